"""Quod: two teams, one ball, and a short fuse."""

from typing import Literal

from pydantic import Field

from quidbot.core.text import counted, signed
from quidbot.games.camp.events.base import Merit, ScoreLine, SingleRoll
from quidbot.games.camp.events.rolls import (
    Approach,
    Attempt,
    Bar,
    Call,
    Outcome,
    Round,
    Sheets,
    odds,
)

TEAMS = ("Kegs", "Fuses")

# How the computer weighs, in goals, a flier lost and whatever ends the game.
_BURST, _DECIDER = 0.2, 1.6


class Quod(SingleRoll):
    name: Literal["quod"] = "quod"
    goals: dict[str, int] = Field(default_factory=dict)
    starts: dict[str, int] = Field(default_factory=dict)  # Team-mates take turns with a new ball.
    holder: str = ""
    fuse: int = 0
    edge: int = 0  # Dice on the holder's shot.

    def start(self, round: Round) -> None:
        self.goals = dict.fromkeys(self.lots, 0)
        self.starts = dict.fromkeys(self.lots, 0)
        self._new_ball(round, team=1)  # The smaller team, when they are uneven.
        round.say("ball", self.holder)

    def team_of(self, seat: str) -> int:
        return self.lots.index(seat) % 2

    def flying(self, team: int) -> list[str]:
        return [seat for seat in self.lots[team::2] if seat not in self.out]

    def score(self, team: int) -> int:
        return sum(self.goals[seat] for seat in self.lots[team::2])

    def asked(self) -> list[str]:
        return [self.holder]

    def targets(self, seat: str) -> list[str]:
        mates = [mate for mate in self.flying(self.team_of(seat)) if mate != seat]
        return ["", *mates] if self.fuse > 1 else [""]

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        if target:
            return Attempt(seat, sheets.pool(seat, "chaser"), target, bar=_bar(sheets))
        return self._shot(sheets, seat, self.edge)

    def _shot(self, sheets: Sheets, seat: str, edge: int) -> Attempt:
        rivals = self.flying(1 - self.team_of(seat))
        keeper = max(rivals, key=lambda each: sheets.pool(each, "keeper").size)
        guard = sheets.pool(keeper, "keeper").plus("wide_hoop", sheets.tables.quod.keeper_dice)
        shot = sheets.pool(seat, "chaser").plus("opening", edge)
        return Attempt(seat, shot, keeper, guard, _bar(sheets))

    def resolve(self, round: Round) -> None:
        seat, mate = self.holder, round.calls[self.holder].target
        attempt, rules = self.attempt(round, seat, mate), round.tables.quod
        outcome = round.roll(attempt)
        self.fuse -= 1
        if not outcome.made:
            self._fail(round, attempt, outcome, "no_pass" if mate else "miss")
        elif mate:
            self.holder, self.edge = mate, outcome.margin * rules.pass_dice
            round.tell("pass", seat, mate, signed(self.edge))
        else:
            score = self._goal(seat, _goals(round, round.calls[seat].approach))
            round.tell("goal", seat, attempt.rival, score)
            self._new_ball(round, 1 - self.team_of(seat))

    def _fail(self, round: Round, attempt: Attempt, outcome: Outcome, cue: str) -> None:
        seat, rivals = attempt.seat, 1 - self.team_of(attempt.seat)
        if outcome.mishap:
            thief = self._next_up(rivals)
            round.tell("mishap", seat, thief, self._goal(thief, round.tables.quod.mishap_goals))
        else:
            round.tell(cue, seat, attempt.rival)
        if not (self.fuse or outcome.mishap):
            self.out.append(seat)
            round.say("burst", seat)
        if outcome.mishap or not self.fuse:
            self._new_ball(round, rivals)
        else:
            self.edge = round.tables.quod.rebound_dice

    def _goal(self, seat: str, goals: int) -> str:
        """Returns the new score, the scorer's team first."""
        self.goals[seat] += goals
        return f"{self.score(self.team_of(seat))}–{self.score(1 - self.team_of(seat))}"

    def _next_up(self, team: int) -> str:
        return min(self.flying(team), key=self.starts.__getitem__)

    def _new_ball(self, round: Round, team: int) -> None:
        self.holder = self._next_up(team)
        self.starts[self.holder] += 1
        self.fuse, self.edge = round.tables.quod.fuse, 0

    def done(self, sheets: Sheets) -> bool:
        enough = sheets.tables.quod.goals
        return any(self.score(team) >= enough or not self.flying(team) for team in (0, 1))

    def merit(self, seat: str) -> Merit:
        team = self.team_of(seat)
        return bool(self.flying(team)), self.score(team)

    def conclude(self, round: Round) -> None:
        """A team shares its place, with its top scorer named first."""
        self.podium = [sorted(team, key=lambda seat: -self.goals[seat]) for team in self.places()]

    def stage(self, sheets: Sheets) -> str:
        fuse = f"{self.fuse} rounds on the fuse" if self.fuse > 1 else "last chance"
        edge = f", {signed(self.edge)} dice to shoot" if self.edge else ""
        return f"{sheets.name(self.holder)} has the Quod: {fuse}{edge}"

    def score_lines(self, sheets: Sheets) -> list[ScoreLine]:
        return [
            ScoreLine(
                seat,
                self._figure(seat),
                self.goals[seat],
                group=f"{name}: {self.score(team)} of {sheets.tables.quod.goals}",
                out=seat in self.out,
            )
            for team, name in enumerate(TEAMS)
            for seat in self.lots[team::2]
        ]

    def _figure(self, seat: str) -> str:
        if seat in self.out:
            return "drenched"
        if seat == self.holder and not self.podium:
            return "has it"
        return counted(self.goals[seat], "goal")

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return f"pass to {sheets.name(target)}" if target else "shoot"

    def worth(self, sheets: Sheets, seat: str, call: Call, outcome: Outcome) -> float:
        rules = sheets.tables.quod
        if outcome.mishap:
            return -self._goal_worth(sheets, 1 - self.team_of(seat), rules.mishap_goals)
        if outcome.made and call.target:
            return self._last_shot(sheets, call.target, outcome.margin * rules.pass_dice)
        if outcome.made:
            return self._goal_worth(sheets, self.team_of(seat), _goals(sheets, call.approach))
        if self.fuse > 1:
            return self._last_shot(sheets, seat, rules.rebound_dice)
        return -self._burst_cost(seat)

    def _last_shot(self, sheets: Sheets, seat: str, edge: int) -> float:
        shot, team = self._shot(sheets, seat, edge), self.team_of(seat)
        gift = self._goal_worth(sheets, 1 - team, sheets.tables.quod.mishap_goals)

        def worth(approach: Approach) -> float:
            made, lost = odds(sheets.chances(shot, approach))
            goal = self._goal_worth(sheets, team, _goals(sheets, approach))
            return goal * made - gift * lost - self._burst_cost(seat) * (1 - made - lost)

        return max(map(worth, Approach))

    def _goal_worth(self, sheets: Sheets, team: int, goals: int) -> float:
        lacking = sheets.tables.quod.goals - self.score(team)
        return lacking - 1 + _DECIDER if goals >= lacking else goals

    def _burst_cost(self, seat: str) -> float:
        return _BURST if len(self.flying(self.team_of(seat))) > 1 else _DECIDER


def _bar(sheets: Sheets) -> Bar:
    return Bar(fewest=sheets.tables.quod.daring_needs)


def _goals(sheets: Sheets, approach: Approach) -> int:
    return sheets.tables.quod.daring_goals if approach is Approach.DARING else 1
