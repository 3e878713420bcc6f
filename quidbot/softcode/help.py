"""`+help`."""

import re

from quidbot.core.text import bold, code, small
from quidbot.core.view import View
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.softcode.command import Command
from quidbot.softcode.table import TOPICS

_BY_WORD = {each.name.removeprefix("match/"): each for topic in TOPICS.values() for each in topic}
_ROLLS = {
    "Broomflying-2": "a skill, its ruling attribute and a modifier",
    "Chaser+Body": "a skill with another attribute",
    "Mind+Presence": "two attributes",
    "6": "a bare number, for an NPC",
    "Ann/Chaser vs 5": "opposed, as AresMUSH writes it",
}


async def explain(request: Request, typed: str) -> View:
    if not typed:
        return _contents()
    word = re.sub(r"(?i)^\+?((match|referee)/)?", "", typed)
    word = find(word, [*TOPICS, *_BY_WORD, "help"], "help topic")
    if word in TOPICS:
        return View(
            f"+help {word}", [f"{code(each.shape)} {each.summary}" for each in TOPICS[word]]
        )
    command = _BY_WORD.get(word, HELP)
    lines = [code(command.shape), f"{command.summary}."]
    lines += [f"For example: {code(command.sample)}"] * bool(command.example)
    return View(f"+help {word}", lines + await _more(request, word))


def _contents() -> View:
    lines = [
        f"{bold(topic.title())}: {' '.join(code(f'+{each.name}') for each in commands)}"
        for topic, commands in TOPICS.items()
    ]
    more = f"For more, name a topic or a command: {code('+help referee')}, {code('+help roll')}."
    return View("+help", [*lines, small(more)])


async def _more(request: Request, word: str) -> list[str]:
    """The forms of a roll, or the moves or rulings of the game that is being played here."""
    if word == "roll":
        return [f"{code(f'+roll {roll}')} {meaning}" for roll, meaning in _ROLLS.items()]
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row is None or word not in ("move", "act", "rule"):
        return []
    game = (await Match.load(request, row)).play.game
    usages = [each.usage for each in (game.rulings if word == "rule" else game.verbs).values()]
    pages = list(game.pages) if word == "move" else []
    return [bold(f"In {game.title}"), *map(code, usages + pages)]


HELP = Command("help", "[<topic>]", explain, "Help on a topic or a command", "referee", looks=True)
