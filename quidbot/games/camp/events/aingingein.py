"""Aingingein: a race through burning barrels, with a shot at the end."""

from math import sqrt
from typing import Literal

from pydantic import Field

from quidbot.core.text import counted
from quidbot.games.camp.events.base import Merit, ScoreLine, SingleRoll, hope
from quidbot.games.camp.events.rolls import Attempt, Bar, Call, Outcome, Round, Sheets


class Aingingein(SingleRoll):
    name: Literal["aingingein"] = "aingingein"
    cleared: dict[str, int] = Field(default_factory=dict)
    seconds: dict[str, int] = Field(default_factory=dict)
    scored: list[str] = Field(default_factory=list)

    def start(self, round: Round) -> None:
        self.cleared = dict.fromkeys(self.lots, 0)
        self.seconds = dict.fromkeys(self.lots, 0)

    def shooting(self, sheets: Sheets) -> bool:
        """A tie-break is always one more barrel."""
        return self.played == sheets.tables.aingingein.barrels and not self.ties

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        if self.shooting(sheets):
            return Attempt(seat, sheets.pool(seat, "chaser"))
        rules = sheets.tables.aingingein
        flight = sheets.pool(seat, "broomflying").plus("one_handed", rules.flying_dice)
        return Attempt(seat, flight, bar=Bar(fewest=rules.daring_needs))

    def resolve(self, round: Round) -> None:
        for seat in self.asked():
            if self.shooting(round):
                self._shoot(round, seat)
            else:
                self._fly(round, seat)

    def _fly(self, round: Round, seat: str) -> None:
        outcome = round.roll(self.attempt(round, seat, ""))
        if outcome.mishap:
            self.out.append(seat)
            round.tell("mishap", seat)
            return
        taken = self._time(round, outcome)
        self.cleared[seat] += 1
        self.seconds[seat] += taken
        round.tell("clear" if outcome.made else "slow", seat, n=counted(taken, "second"))

    def _shoot(self, round: Round, seat: str) -> None:
        """One approach covers every try."""
        for _ in range(round.tables.aingingein.tries):
            outcome = round.roll(self.attempt(round, seat, ""))
            lost = self._time(round, outcome)
            self.seconds[seat] += lost
            if outcome.made:
                self.scored.append(seat)
                round.tell("goal", seat, n=counted(self.seconds[seat], "second"))
                return
            round.tell("drop" if outcome.mishap else "miss", seat, n=counted(lost, "second"))

    def _time(self, sheets: Sheets, outcome: Outcome) -> int:
        rules = sheets.tables.aingingein
        if self.shooting(sheets):
            missed = rules.drop_seconds if outcome.mishap else rules.miss_seconds
            return 0 if outcome.made else missed
        flown = max(1, rules.barrel_seconds - outcome.margin)
        return flown if outcome.made else rules.failure_seconds

    def done(self, sheets: Sheets) -> bool:
        return self.played > sheets.tables.aingingein.barrels or len(self.asked()) < 2

    def merit(self, seat: str) -> Merit:
        return seat in self.scored, self.cleared[seat], -self.seconds[seat]

    def revive(self, tied: list[str]) -> None:
        self.out = [seat for seat in self.out if seat not in tied]

    def stage(self, sheets: Sheets) -> str:
        barrel = f"Barrel {self.played + 1} of {sheets.tables.aingingein.barrels}"
        return "The shot" if self.shooting(sheets) else barrel

    def score_lines(self, sheets: Sheets) -> list[ScoreLine]:
        barrels = sheets.tables.aingingein.barrels
        return [
            ScoreLine(seat, "alight", self.cleared[seat], barrels, out=True)
            if seat in self.out
            else ScoreLine(seat, f"{self.seconds[seat]} s", self.cleared[seat], barrels)
            for seat in self.ranked()
        ]

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return "score" if self.shooting(sheets) else "fly the barrel cleanly"

    def worth(self, sheets: Sheets, seat: str, call: Call, outcome: Outcome) -> float:
        rules, shooting = sheets.tables.aingingein, self.shooting(sheets)
        if outcome.mishap and not shooting:
            return 0
        usual = 1 if shooting else rules.barrel_seconds - 1
        rivals = (-self.seconds[each] - usual for each in self.others(seat))
        spread = 2 * sqrt(max(1, rules.barrels + 1 - self.played))
        return hope(-self.seconds[seat] - self._time(sheets, outcome), rivals, spread)
