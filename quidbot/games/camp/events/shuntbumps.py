"""Shuntbumps: broom jousting. A point is a wobble dealt to the other flier."""

from typing import Literal

from quidbot.games.camp.events.base import ScoreLine, hope
from quidbot.games.camp.events.knockout import Bout, Knockout
from quidbot.games.camp.events.rolls import Attempt, Bar, Call, Outcome, Round, Sheets

_DICE_PER_WOBBLE = 2  # How the computer weighs a better sheet against a better position.


class Shuntbumps(Knockout):
    name: Literal["shuntbumps"] = "shuntbumps"

    def passes(self, sheets: Sheets) -> int:
        rules = sheets.tables.shuntbumps
        return rules.early_passes if self.early else rules.passes

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        rival = self.bout_of(seat).rival(seat)
        own, theirs = (sheets.pool(each, "broomflying", "body") for each in (seat, rival))
        return Attempt(seat, own, rival, theirs, Bar(fewest=sheets.tables.shuntbumps.daring_needs))

    def fight(self, round: Round, bout: Bout) -> None:
        first, second = bout.points
        clash = round.clash(self.attempt(round, first, ""), self.attempt(round, second, ""))
        outcomes = dict(zip(bout.points, clash, strict=True))
        for seat in bout.hits:
            bout.hits[seat] += max(0, round.latest(seat).check.hits)
        seat = max(outcomes, key=lambda each: (not outcomes[each].mishap, outcomes[each].margin))
        rival = bout.rival(seat)
        cue = self._land(round, bout, seat, outcomes[seat], outcomes[rival])
        round.say(cue, seat, rival, throws=round.throws[-2:])
        if not bout.winner and bout.played + 1 >= self.passes(round):
            self._count_hits(round, bout)

    def _land(self, sheets: Sheets, bout: Bout, seat: str, own: Outcome, theirs: Outcome) -> str:
        """Settle a pass for whoever had the better of it, and name its cue."""
        if own.mishap:
            return "flounder"
        clean = own.made and self._unseats(sheets, bout, seat, own.margin)
        if clean or theirs.mishap:
            bout.winner = seat
            return "unseat" if clean else "mishap"
        bout.points[seat] += own.made
        return "wobble" if own.made else "miss"

    def _unseats(self, sheets: Sheets, bout: Bout, seat: str, margin: int) -> bool:
        solid = margin >= sheets.tables.fs3.rules.margins.solid
        return solid or bout.points[seat] + 1 >= sheets.tables.shuntbumps.wobbles

    def _count_hits(self, round: Round, bout: Bout) -> None:
        """Level fliers ride again, until the lots must part them."""
        ahead = max(bout.hits, key=bout.hits.__getitem__)
        most, fewest = bout.hits[ahead], bout.hits[bout.rival(ahead)]
        if most > fewest or bout.played + 1 >= self.passes(round) + round.tables.rules.tie_rounds:
            bout.winner = ahead
            verdict = f"{most} hits to {fewest}" if most > fewest else "by lot"
            round.say("points", ahead, bout.rival(ahead), verdict)

    def stage(self, sheets: Sheets) -> str:
        number = max(bout.played for bout in self.bouts) + 1
        extra = number > self.passes(sheets)
        count = "one more pass" if extra else f"pass {number} of {self.passes(sheets)}"
        return f"{self.stage_name}, {count}"

    def score_line(self, sheets: Sheets, bout: Bout, seat: str) -> ScoreLine:
        grip, wobbles = sheets.tables.shuntbumps.wobbles, bout.points[bout.rival(seat)]
        if bout.winner and bout.winner != seat:
            return ScoreLine(seat, "beaten", 0, grip)
        figure = "wins" if bout.winner else "wobbling" if wobbles else "firm"
        return ScoreLine(seat, figure, grip - wobbles, grip)

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return f"shunt {sheets.name(self.bout_of(seat).rival(seat))}"

    def prospect(self, sheets: Sheets, seat: str, call: Call) -> float:
        attempt = self.attempt(sheets, seat, "")
        outcomes = sheets.chances(attempt, call.approach)
        return sum(chance * self._worth(sheets, attempt, outcome) for outcome, chance in outcomes)

    def _worth(self, sheets: Sheets, attempt: Attempt, outcome: Outcome) -> float:
        seat, rival, bout = attempt.seat, attempt.rival, self.bout_of(attempt.seat)
        margin = outcome.margin
        if outcome.mishap or (margin < 0 and self._unseats(sheets, bout, rival, -margin)):
            return 0
        if outcome.made and self._unseats(sheets, bout, seat, margin):
            return 1
        dice = attempt.pool.size - (attempt.against or attempt.pool).size
        ahead = bout.points[seat] + margin + dice / _DICE_PER_WOBBLE
        return hope(ahead, [bout.points[rival]], 1.5)
