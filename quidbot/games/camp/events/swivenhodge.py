"""Swivenhodge: tennis on brooms, with a pig's bladder over a hedge. A prompt is a whole point."""

from functools import lru_cache
from typing import Literal, NamedTuple

from quidbot.core.text import counted
from quidbot.games.camp.events.base import ScoreLine, hope
from quidbot.games.camp.events.knockout import Bout, Knockout
from quidbot.games.camp.events.rolls import (
    Approach,
    Attempt,
    Bar,
    Call,
    Chances,
    Odds,
    Round,
    Sheets,
)

_LONGEST_RALLY = 20  # Shots. Whoever must answer the last loses, so that every point ends.
_SHOTS_FORESEEN = 8


class Rally(NamedTuple):
    """The chance that each player ends a point with a plain miss, and with a mishap."""

    own_miss: float
    own_mishap: float
    their_miss: float
    their_mishap: float


class Swivenhodge(Knockout):
    name: Literal["swivenhodge"] = "swivenhodge"

    def points(self, sheets: Sheets) -> int:
        rules = sheets.tables.swivenhodge
        return rules.early_points if self.early else rules.points

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        return self._stroke(sheets, seat, answering=0)

    def _stroke(self, sheets: Sheets, seat: str, answering: int) -> Attempt:
        bar = Bar(needs=max(1, answering), fewest=max(1, answering))
        return Attempt(seat, sheets.pool(seat, "broomflying"), bar=bar)

    def fight(self, round: Round, bout: Bout) -> None:
        seat, shot = _server(bout), 0
        shots: list[int] = []
        while len(shots) < _LONGEST_RALLY:
            shot, made, mishap = round.roll(self._stroke(round, seat, shot))
            shots.append(shot)
            if not made:
                self._lose_point(round, bout, seat, shots, mishap)
                return
            seat = bout.rival(seat)
        self._lose_point(round, bout, seat, shots, mishap=False)

    def _lose_point(
        self, round: Round, bout: Bout, loser: str, shots: list[int], mishap: bool
    ) -> None:
        winner = bout.rival(loser)
        won = round.tables.swivenhodge.mishap_points if mishap else 1
        bout.points[winner] = min(self.points(round), bout.points[winner] + won)
        cue = "mishap" if mishap else "point" if len(shots) > 1 else "fault"
        score = f"{bout.points[winner]}–{bout.points[loser]}"
        round.say(cue, winner, loser, score, round.throws[-len(shots) :])
        if bout.points[winner] == self.points(round):
            bout.winner = winner
            round.say("game", winner, loser)

    def stage(self, sheets: Sheets) -> str:
        return f"{self.stage_name}, first to {self.points(sheets)}"

    def score_line(self, sheets: Sheets, bout: Bout, seat: str) -> ScoreLine:
        serving = seat == _server(bout) and not bout.winner
        figure = f"{bout.points[seat]}, serving" if serving else counted(bout.points[seat], "point")
        return ScoreLine(seat, figure, bout.points[seat], self.points(sheets))

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return f"win the point from {sheets.name(self.bout_of(seat).rival(seat))}"

    def forecast(self, sheets: Sheets, seat: str, call: Call) -> Odds:
        rally = self._rally(sheets, seat, call.approach)
        return Odds(rally.their_miss + rally.their_mishap, rally.own_mishap)

    def _rally(self, sheets: Sheets, seat: str, approach: Approach) -> Rally:
        """The rival's call is secret, so they are taken to play Steady."""
        bout = self.bout_of(seat)
        own, theirs = (
            tuple(sheets.chances(self._stroke(sheets, who, n), how) for n in range(_SHOTS_FORESEEN))
            for who, how in ((seat, approach), (bout.rival(seat), Approach.STEADY))
        )
        return _rally(own, theirs, serving=seat == _server(bout))

    def prospect(self, sheets: Sheets, seat: str, call: Call) -> float:
        bout, enough = self.bout_of(seat), self.points(sheets)
        own, theirs = bout.points[seat], bout.points[bout.rival(seat)]
        double = sheets.tables.swivenhodge.mishap_points
        gains = ((0, 1), (0, double), (1, 0), (double, 0))  # In the order of a Rally.
        hopes = (_hope(own + won, theirs + lost, enough) for won, lost in gains)
        rally = self._rally(sheets, seat, call.approach)
        return sum(chance * worth for chance, worth in zip(rally, hopes, strict=True))


def _hope(own: int, theirs: int, enough: int) -> float:
    if max(own, theirs) >= enough:
        return own > theirs
    return hope(own, [theirs], 0.55 * (2 * enough - own - theirs) ** 0.5)


def _server(bout: Bout) -> str:
    return list(bout.points)[bout.played % 2]


@lru_cache(maxsize=512)
def _rally(own: tuple[Chances, ...], theirs: tuple[Chances, ...], *, serving: bool) -> Rally:
    """Each player's chances are listed by the hits of the shot that they answer."""
    ends, in_play = [0.0] * 4, {0: 1.0}
    for stroke in range(_LONGEST_RALLY):
        player = (stroke + (not serving)) % 2
        answering, in_play = in_play, {}
        for shot, reached in answering.items():
            for (hits, made, mishap), chance in (own, theirs)[player][shot]:
                if made:
                    hits = min(hits, _SHOTS_FORESEEN - 1)
                    in_play[hits] = in_play.get(hits, 0) + reached * chance
                else:
                    ends[2 * player + mishap] += reached * chance
    return Rally(*ends)
