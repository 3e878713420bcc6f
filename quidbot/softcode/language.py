"""Reading a typed line and running it, and naming commands as they are typed."""

import difflib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from quidbot.core.errors import Personal, Refusal, Unknown
from quidbot.core.text import Mark, clean, code, command, render, shorten
from quidbot.core.view import Choice, View
from quidbot.core.words import find, number, quoted, split
from quidbot.features.common.request import Actor, Person, Request, Service
from quidbot.softcode import choices, help
from quidbot.softcode.command import LONGEST_WORDS, Command
from quidbot.softcode.table import ALIASES, TOPICS

COMMANDS = {each.name: each for topic in (*TOPICS.values(), [help.HELP]) for each in topic}
_ROOTS = {name.partition("/")[0] for name in (*COMMANDS, *ALIASES)}
_LONGEST_NAME = 40
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_NAMES = {
    **{name.replace("/", " "): name for name in COMMANDS},
    **{name.replace("match/", "referee "): name for name in COMMANDS},
    "play": "match/play",
    "match": "help match",
    "referee": "help referee",
}
_SPELLINGS = {command(slash): code(f"+{name}") for slash, name in _NAMES.items()}


class Source(Enum):
    CHANNEL = auto()  # Where others read the line and its answer.
    DIRECT_MESSAGE = auto()
    KEYBOARD = auto()
    SCRIPT = auto()  # Which cannot answer a question.


@dataclass(frozen=True)
class Context:
    """Where a line came from, and what its words can point at."""

    offered: Sequence[Choice] = ()  # The typist's last numbered choices.
    people: Mapping[int, Person] = field(default_factory=dict)  # Whom the message mentions.
    source: Source = Source.CHANNEL


class Reply(NamedTuple):
    view: View
    changed: bool = False  # It changed a match, or had something posted.


@dataclass(frozen=True)
class Line:
    name: str
    words: str

    @classmethod
    def read(cls, typed: str) -> "Line":
        """A bare number is a choice."""
        typed = clean(typed[: 4 * LONGEST_WORDS]).removeprefix("+")  # Still too long to obey.
        name, words = ("choose", typed) if typed[:1].isdigit() else split(typed)
        return cls(shorten(name.lower(), _LONGEST_NAME), words)

    @property
    def familiar(self) -> bool:
        """Whether it was meant for this bot, even if its switch is misspelt."""
        return self.name.partition("/")[0] in _ROOTS

    @property
    def private(self) -> bool:
        """A misspelling of a private command is as secret as the command."""
        try:
            return self.command().private
        except Refusal:
            meant = [
                self.name.partition("/")[0],
                *difflib.get_close_matches(self.name, COMMANDS, 1),
            ]
            return any(COMMANDS[name].private for name in meant if name in COMMANDS)

    def command(self) -> Command:
        root, _, switch = self.name.partition("/")
        name, root = self.name.removesuffix("/"), root.replace("referee", "match")
        try:
            if switch and (switches := _switches(root)):
                name = f"{root}/{find(switch, switches, 'switch')}"
            elif f"match/{name}" in COMMANDS:
                name = f"match/{name}"
            elif name not in ALIASES:
                name = find(name, (each for each in COMMANDS if "/" not in each), "command")
        except Unknown as unknown:
            raise Unknown(f"{unknown} {code('+help')} lists them all.") from None
        return COMMANDS[ALIASES.get(name, name)]


def _switches(root: str) -> list[str]:
    return [name.partition("/")[2] for name in (*COMMANDS, *ALIASES) if name.startswith(f"{root}/")]


class _Onlooker(Actor):
    """Nobody in particular, who sees only what everyone in the channel can."""

    def can_see(self, channel: int) -> bool:
        return self.is_public(channel, beside=self.channel)


async def obey(service: Service, actor: Actor, line: Line, context: Context) -> Reply:
    """Its view is marked private unless the whole channel may read it."""
    changed = private = False

    async def run(request: Request) -> View:
        nonlocal changed, private
        command, source = line.command(), context.source
        if source is Source.DIRECT_MESSAGE:
            _require_remote(actor, command)
        filled = dict(zip(command.blanks, command.read(line.words), strict=True))
        # Whoever asks for a match by its number may be able to see more than this channel can.
        private = command.private or bool(filled.get("number"))
        if command.looks and source is Source.CHANNEL and not private:
            request.actor = _Onlooker(actor.server, actor.channel, user=0, sight=actor.sight)
        action = command.unasked if command.unasked and source is Source.SCRIPT else command.run
        meant = [_meaning(command, blank, typed, context) for blank, typed in filled.items()]
        view = await action(request, *meant)
        changed = bool(request.changed) or request.has_notices
        return view

    try:
        view = await service.do(actor, run)
    except Refusal as refusal:
        secret = private or line.private or _tells_too_much(refusal)
        return Reply(View(lines=[str(refusal)], private=secret))
    if changed and not private:  # The match's own posts and board tell of it.
        return Reply(View(), changed)
    return Reply(replace(view, private=private or view.private), changed)


def _require_remote(actor: Actor, command: Command) -> None:
    if not (command.private or command.looks):
        raise Refusal(f"Type {code(f'+{command.name}')} in the channel, where others see it done.")
    if not replace(actor, channel=0).can_see(actor.channel):
        raise Refusal("You can no longer see that channel, so nothing was changed.")


def _tells_too_much(refusal: Refusal) -> bool:
    """It is about the typist's own character, or it names another channel."""
    without_channels = render(str(refusal), {Mark.CHANNEL: lambda _: ""})
    return isinstance(refusal, Personal) or without_channels != render(str(refusal), {})


def _meaning(command: Command, blank: str, typed: str, context: Context) -> object:
    if blank == "choice" and command.run is choices.choose:
        return choices.pick(context.offered, typed)
    if blank == "number":
        return number(typed, "A match", 1, 10**9) if typed else None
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
