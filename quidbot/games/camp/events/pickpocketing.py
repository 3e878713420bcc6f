"""Pickpocketing: lift trinkets from each other's pockets."""

from math import sqrt
from typing import Literal

from pydantic import Field

from quidbot.core.text import counted
from quidbot.games.camp.events.base import NEIGHBOURS, Merit, ScoreLine, SingleRoll, hope
from quidbot.games.camp.events.rolls import Attempt, Bar, Call, Outcome, Round, Sheets


class Pickpocketing(SingleRoll):
    name: Literal["pickpocketing"] = "pickpocketing"
    trinkets: dict[str, int] = Field(default_factory=dict)

    def start(self, round: Round) -> None:
        self.trinkets = dict.fromkeys(self.lots, round.tables.pickpocketing.purse)

    def targets(self, seat: str) -> list[str]:
        return self.others(seat)

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        wariness = sheets.pool(target, "reaction", "mind")
        bar = Bar(fewest=sheets.tables.pickpocketing.daring_needs)
        return Attempt(seat, sheets.pool(seat, "seeker"), target, wariness, bar)

    def resolve(self, round: Round) -> None:
        """The quickest hand goes first, and may leave a pocket empty for the next."""
        marks = {seat: round.calls[seat].target for seat in self.asked()}
        outcomes = {seat: round.roll(self.attempt(round, seat, marks[seat])) for seat in marks}
        for seat in sorted(outcomes, key=lambda seat: -outcomes[seat].margin):
            taken = self._taken(round, seat, marks[seat], outcomes[seat])
            self.trinkets[seat] += taken
            self.trinkets[marks[seat]] -= taken
            cue = _cue(outcomes[seat], taken)
            round.tell(cue, seat, marks[seat], counted(abs(taken), "trinket"))

    def _taken(self, sheets: Sheets, seat: str, mark: str, outcome: Outcome) -> int:
        rules = sheets.tables.pickpocketing
        if outcome.mishap:
            return -min(rules.forfeit, self.trinkets[seat])
        return min(outcome.margin, rules.most_lifted, self.trinkets[mark]) if outcome.made else 0

    def done(self, sheets: Sheets) -> bool:
        return self.played >= sheets.tables.pickpocketing.rounds

    def merit(self, seat: str) -> Merit:
        return (self.trinkets[seat],)

    def stage(self, sheets: Sheets) -> str:
        return f"Round {self.played + 1} of {sheets.tables.pickpocketing.rounds}"

    def score_lines(self, sheets: Sheets) -> list[ScoreLine]:
        held = self.trinkets
        return [ScoreLine(s, counted(held[s], "trinket"), held[s]) for s in self.ranked()]

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return f"rob {sheets.name(target)}"

    def shortlist(self, seat: str) -> list[str]:
        return self.others(seat)[:NEIGHBOURS]

    def worth(self, sheets: Sheets, seat: str, call: Call, outcome: Outcome) -> float:
        taken = self._taken(sheets, seat, call.target, outcome)
        rivals = (self.trinkets[each] - taken * (each == call.target) for each in self.others(seat))
        to_come = max(1, sheets.tables.pickpocketing.rounds - self.played)
        return hope(self.trinkets[seat] + taken, rivals, sqrt(to_come))


def _cue(outcome: Outcome, taken: int) -> str:
    if not outcome.made:
        return "mishap" if outcome.mishap else "miss"
    return ("empty", "lift", "haul")[min(taken, 2)]
