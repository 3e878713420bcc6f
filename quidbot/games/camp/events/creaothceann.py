"""Creaothceann: catch falling boulders in a cauldron strapped to your head."""

from math import sqrt
from typing import Literal

from pydantic import Field

from quidbot.core.health import Health
from quidbot.core.text import counted
from quidbot.games.camp.events.base import Merit, ScoreLine, SingleRoll, hope
from quidbot.games.camp.events.rolls import Approach, Attempt, Bar, Call, Outcome, Round, Sheets

_INJURY_RISK = 0.6  # About what a first blow carries.


class Creaothceann(SingleRoll):
    name: Literal["creaothceann"] = "creaothceann"
    rocks: dict[str, int] = Field(default_factory=dict)
    health: dict[str, Health] = Field(default_factory=dict)  # Hurts end with the event.

    def start(self, round: Round) -> None:
        self.rocks = dict.fromkeys(self.lots, 0)
        self.health = {seat: Health() for seat in self.lots}

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        bar = Bar(fewest=sheets.tables.creaothceann.daring_needs)
        return Attempt(seat, sheets.pool(seat, "broomflying"), bar=bar)

    def resolve(self, round: Round) -> None:
        for seat in self.asked():
            outcome = round.roll(self.attempt(round, seat, ""))
            if outcome.made:
                self.rocks[seat] += outcome.margin
                round.tell("catch", seat, n=counted(outcome.margin, "rock"))
            elif outcome.mishap:
                self._strike(round, seat)
            else:
                round.tell("miss", seat)

    def _strike(self, round: Round, seat: str) -> None:
        rules = round.tables.creaothceann
        blow = round.tables.injuries.knock(round.play, seat, self.health[seat], rules.damage)
        if blow.wound:
            self.out.append(seat)
            round.tell("injury", seat, n=f"a {blow.wound.injury.shown()}")
        else:
            round.tell("mishap", seat, n=blow.strength)

    def done(self, sheets: Sheets) -> bool:
        return self.played >= sheets.tables.creaothceann.falls or not self.asked()

    def merit(self, seat: str) -> Merit:
        return self.rocks[seat], seat not in self.out

    def stage(self, sheets: Sheets) -> str:
        return f"Fall {self.played + 1} of {sheets.tables.creaothceann.falls}"

    def score_lines(self, sheets: Sheets) -> list[ScoreLine]:
        return [
            ScoreLine(seat, self._figure(seat), self.rocks[seat], out=seat in self.out)
            for seat in self.ranked()
        ]

    def _figure(self, seat: str) -> str:
        rocks = self.rocks[seat]
        return f"{rocks}, injured" if seat in self.out else counted(rocks, "rock")

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return "catch rocks"

    def worth(self, sheets: Sheets, seat: str, call: Call, outcome: Outcome) -> float:
        later = max(0, sheets.tables.creaothceann.falls - self.played - 1)
        outcomes = sheets.chances(self.attempt(sheets, seat, ""), Approach.STEADY)
        usual = sum(each.margin * chance for each, chance in outcomes if each.made)
        rivals = [
            self.rocks[each] + usual * (later + 1) * (each not in self.out)
            for each in self.field
            if each != seat
        ]
        held = self.rocks[seat] + outcome.margin * outcome.made
        spread = 1.2 * sqrt(later + 1)
        risk = _INJURY_RISK * outcome.mishap
        fit = hope(held + usual * later, rivals, spread)
        return (1 - risk) * fit + risk * hope(held - 0.5, rivals, spread)
