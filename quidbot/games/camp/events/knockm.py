"""Knock'M: Bludgers everywhere, until one flier is left conscious."""

from typing import Literal

from pydantic import Field

from quidbot.core.text import bold, counted
from quidbot.games.camp.events.base import NEIGHBOURS, Merit, ScoreLine, SingleRoll, hope
from quidbot.games.camp.events.rolls import Approach, Attempt, Bar, Call, Outcome, Round, Sheets
from quidbot.mechanics.fs3 import rating


class Knockm(SingleRoll):
    name: Literal["knockm"] = "knockm"
    limits: dict[str, int] = Field(default_factory=dict)
    left: dict[str, int] = Field(default_factory=dict)  # Knocks to go. It may fall below 0.
    lasted: dict[str, int] = Field(default_factory=dict)

    def start(self, round: Round) -> None:
        spare = round.tables.knockm.spare_knocks
        self.limits = {s: rating(round.seats[s].character, "body") + spare for s in self.lots}
        self.left = dict(self.limits)
        self.lasted = dict.fromkeys(self.lots, 0)

    def targets(self, seat: str) -> list[str]:
        return self.others(seat)

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        rules = sheets.tables.knockm
        swing = sheets.pool(seat, "beater").plus("bludgers", rules.beater_dice)
        dodge = sheets.pool(target, "broomflying")
        return Attempt(seat, swing, target, dodge, Bar(fewest=rules.daring_needs))

    def resolve(self, round: Round) -> None:
        """Everyone swings at once, so a flier who goes down still has their shot."""
        flying = self.asked()
        lacking = {seat: self.limits[seat] - self.left[seat] for seat in flying}
        for seat in flying:
            self._swing(round, seat, round.calls[seat], lacking[seat])
        swarming = self.played + 1 >= round.tables.knockm.swarm_from
        if swarming:
            round.say("swarm")
        for seat in flying:
            self.left[seat] -= swarming
            if self.left[seat] > 0:
                self.lasted[seat] += 1
            else:
                self.out.append(seat)
                round.say("out", seat)

    def _swing(self, round: Round, seat: str, call: Call, lacking: int) -> None:
        outcome = round.roll(self.attempt(round, seat, call.target))
        own = _own_change(round, call, outcome, lacking)
        self.left[seat] += own
        if outcome.made:
            self.left[call.target] -= outcome.margin
            round.tell("hit", seat, call.target, counted(outcome.margin, "knock"))
        else:
            cue = "mishap" if outcome.mishap else "miss"
            round.tell(cue, seat, call.target, counted(-own, "knock"))
        if own > 0:
            round.log(f"{bold(round.name(seat))} shakes off {counted(own, 'knock')}.")

    def done(self, sheets: Sheets) -> bool:
        return len(self.asked()) < 2

    def merit(self, seat: str) -> Merit:
        return self.lasted[seat], self.left[seat]

    def revive(self, tied: list[str]) -> None:
        self.out = [seat for seat in self.out if seat not in tied]
        self.left |= dict.fromkeys(tied, 1)

    def stage(self, sheets: Sheets) -> str:
        swarming = self.played + 1 >= sheets.tables.knockm.swarm_from
        return f"Round {self.played + 1}{', and the Bludgers swarm' * swarming}"

    def score_lines(self, sheets: Sheets) -> list[ScoreLine]:
        return [
            ScoreLine(seat, "out cold", 0, self.limits[seat], out=True)
            if seat in self.out
            else ScoreLine(seat, f"{self.left[seat]} left", self.left[seat], self.limits[seat])
            for seat in self.ranked()
        ]

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return f"hit {sheets.name(target)}"

    def shortlist(self, seat: str) -> list[str]:
        return self.others(seat)[:NEIGHBOURS]

    def worth(self, sheets: Sheets, seat: str, call: Call, outcome: Outcome) -> float:
        dealt = outcome.margin * outcome.made
        rivals = (max(-1, self.left[s] - dealt * (s == call.target)) for s in self.others(seat))
        own = _own_change(sheets, call, outcome, self.limits[seat] - self.left[seat])
        return hope(self.left[seat] + own, rivals, 1.5)


def _own_change(sheets: Sheets, call: Call, outcome: Outcome, lacking: int) -> int:
    """What a swing does for the swinger, who began the round `lacking` this many knocks."""
    rules = sheets.tables.knockm
    if outcome.made and call.approach is Approach.DARING:
        return min(lacking, rules.daring_recovers)
    return -rules.mishap_knocks * outcome.mishap
