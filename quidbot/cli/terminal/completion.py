"""Tab completion, from a command's blanks and the match in hand."""

import re
from collections.abc import Iterator, Mapping, Sequence

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.words import fold
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import suggestions
from quidbot.features.match.current import Match
from quidbot.mechanics.fs3 import ATTRIBUTES
from quidbot.softcode import actions
from quidbot.softcode.language import COMMANDS, Line
from quidbot.softcode.table import OF_MATCH, TOPICS

Vocabulary = Mapping[str, Sequence[str]]
_BETWEEN_BLANKS = re.compile(r"[=/+]| vs ")


async def vocabulary(request: Request) -> Vocabulary:
    """What could go in each kind of blank."""
    match = await Match.here(request)
    players, sides = await suggestions.players(request), await suggestions.sides(request)
    skills = {name for seat in match.state.seats.values() for name in seat.character.abilities}
    return {
        "character": players,
        "team": sides,
        "seat": sides + players,
        "whose": sides + players,
        "reserve": await suggestions.reserves(request),
        "roll": players + [name.title() for name in sorted({*ATTRIBUTES, *skills})],
        "move": [*await suggestions.moves(request), *match.play.game.pages],
        "ruling": await suggestions.rulings(request),
        "card": await suggestions.cards(request),
        "step": await suggestions.steps(request),
        "figure": actions.figures(match),
        **{each.blank.strip("[<>]"): each.words for each in match.play.game.shortcuts.values()},
        "pace": list(Pace),
        "game": games.NAMES,
        "topic": list(TOPICS),
    }


class Commands(Completer):
    def __init__(self, words: Vocabulary) -> None:
        self._words = words

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        name, space, words = document.text_before_cursor.lstrip().partition(" ")
        if space:
            begun = _BETWEEN_BLANKS.split(words)[-1].lstrip()
            fitting = [
                w for w in self._words_for(name, words) if f" {fold(begun)}" in f" {fold(w)}"
            ]
            yield from (Completion(str(word), -len(begun)) for word in dict.fromkeys(fitting))
            return
        for each in COMMANDS.values():
            if each.name.startswith(name.lower().removeprefix("+")):
                yield Completion(f"+{each.name}", -len(name), display_meta=each.summary)

    def _words_for(self, name: str, words: str) -> list[str]:
        try:
            command = Line.read(name).command()
        except Refusal:
            return []
        blanks = [blank for blank in command.blanks if blank != "number"]
        usage = command.usage.removeprefix(OF_MATCH)
        if blanks[1:] and "/" in words:
            return []
        if blanks[1:] and "=" in words:
            blanks = blanks[1:2]
        else:
            blanks = blanks[1::-1] if usage.startswith("[") else blanks[:1]
        return [word for blank in blanks for word in self._words.get(blank, ())]
