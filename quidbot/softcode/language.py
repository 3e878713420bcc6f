"""Reading a typed line and running it, and naming commands as they are typed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from quidbot.core.errors import Refusal, Unknown
from quidbot.core.text import clean, code, command
from quidbot.core.view import Choice, View
from quidbot.core.words import find, quoted, split
from quidbot.features.common.request import Person, Request
from quidbot.softcode import choices, help
from quidbot.softcode.command import Command
from quidbot.softcode.table import ALIASES, TOPICS

COMMANDS = {each.name: each for topic in (*TOPICS.values(), [help.HELP]) for each in topic}
_SWITCHES = [name.partition("/")[2] for name in (*COMMANDS, *ALIASES) if "/" in name]
_ROOTS = {name.partition("/")[0] for name in (*COMMANDS, *ALIASES)}
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_NAMES = {
    **{name.replace("/", " "): name for name in COMMANDS},
    **{name.replace("match/", "referee "): name for name in COMMANDS},
    "play": "match/play",
    "match": "help match",
    "referee": "help referee",
}
_SPELLINGS = {command(slash): code(f"+{name}") for slash, name in _NAMES.items()}


@dataclass(frozen=True)
class Context:
    """What a line's words can point at."""

    offered: Sequence[Choice] = ()  # The typist's last numbered choices.
    people: Mapping[int, Person] = field(default_factory=dict)  # Whom the message mentions.


class Reply(NamedTuple):
    view: View
    changed: bool = False  # It changed a match.


@dataclass(frozen=True)
class Line:
    name: str
    words: str

    @classmethod
    def read(cls, typed: str) -> "Line":
        name, words = split(clean(typed))
        return cls(name.removeprefix("+").lower(), words)

    @property
    def familiar(self) -> bool:
        """Whether it was meant for this bot, even if its switch is misspelt."""
        return self.name.partition("/")[0] in _ROOTS

    @property
    def private(self) -> bool:
        """A misspelt switch on a private command is as secret as the command."""
        try:
            return self.command().private
        except Refusal:
            root = COMMANDS.get(self.name.partition("/")[0])
            return root is not None and root.private

    def command(self) -> Command:
        root, _, switch = self.name.partition("/")
        name = self.name.removesuffix("/")
        try:
            if switch and root in ("match", "referee"):
                name = f"match/{find(switch, _SWITCHES, 'switch')}"
            elif f"match/{name}" in COMMANDS:
                name = f"match/{name}"
            elif name not in ALIASES:
                name = find(name, (each for each in COMMANDS if "/" not in each), "command")
        except Unknown as unknown:
            raise Unknown(f"{unknown} {code('+help')} lists them all.") from None
        return COMMANDS[ALIASES.get(name, name)]


async def run(request: Request, line: Line, context: Context) -> Reply:
    command = line.command()
    filled = zip(command.blanks, command.read(line.words), strict=True)
    view = await command.run(request, *(_meaning(*blank, context) for blank in filled))
    changed = bool(request.changed)
    # A public change to a match is told by the match's own posts and board.
    return Reply(View() if changed and not command.private else view, changed)


def _meaning(blank: str, typed: str, context: Context) -> object:
    if blank == "choice":
        return choices.pick(context.offered, typed)
    if blank != "@person":
        return typed
    mention = _MENTION.fullmatch(typed)
    if mention and int(mention[1]) in context.people:
        return context.people[int(mention[1])]
    raise Refusal(f"{quoted(typed)} is not a mention. In Discord, type @ and pick the person.")


def respelt(view: View) -> View:
    """A command with no `+` form is left for the front end to spell."""
    return replace(view, lines=[_respelt(line) for line in view.lines])


def _respelt(line: str) -> str:
    for slash, plus in _SPELLINGS.items():
        line = line.replace(slash, plus)
    return line
