"""What this area's buttons carry."""

from math import ceil

from quidbot.core.text import small
from quidbot.core.view import Choice, Tone, View

SEASON = "season"
ALL_TIME = 0  # In place of a season's id.


def button(label: str, verb: str, *ids: int, tone: Tone = Tone.PLAIN, detail: str = "") -> Choice:
    return Choice(label, ":".join(map(str, (SEASON, verb, *ids))), tone=tone, detail=detail)


def tabs(season: int, leaving_out: str) -> list[Choice]:
    """The ways of looking at a season."""
    verbs = (
        ("glory", "leaders") if season == ALL_TIME else ("table", "fixtures", "glory", "leaders")
    )
    return [button(verb.title(), verb, season) for verb in verbs if verb != leaving_out]


class Page:
    """One page of a list. A page that is no longer there becomes the nearest that is."""

    def __init__(self, number: int, things: int, size: int) -> None:
        self.last = max(1, ceil(things / size))
        self.number = max(1, min(number, self.last))
        self.part = slice((self.number - 1) * size, self.number * size)

    def add_turns(self, view: View, verb: str, *ids: int) -> None:
        if self.last > 1:
            view.lines.append(small(f"Page {self.number} of {self.last}"))
            turns = {"Previous": self.number - 1, "Next": self.number + 1}
            view.rows.append(
                [button(word, verb, *ids, to) for word, to in turns.items() if 0 < to <= self.last]
            )
