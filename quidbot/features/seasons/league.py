"""A season as it now stands. Nothing here is stored: it is worked out from the matches."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from quidbot.core.lineup import Side
from quidbot.core.state import Ending, Result
from quidbot.features.common.request import Request
from quidbot.features.rosters.store import rosters
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import (
    Adjustment,
    Change,
    Fixture,
    Format,
    Meeting,
    Season,
    Stage,
)

Teams = Mapping[int | None, Side]


class Score(NamedTuple):
    points: tuple[int, int]  # The fixture's home team first.
    winner: int | None  # 0 for home, 1 for away.
    forfeit: bool  # With no winner, both teams did.


class Waiver(StrEnum):
    """Why a fixture needs no match."""

    ANNULLED = "annulled"
    WITHDRAWAL = "withdrawal"
    WALKOVER = "walkover"  # Nobody came through an earlier tie.


@dataclass
class Tie:
    """A fixture, with whatever is known of it."""

    fixture: Fixture
    ends: tuple[Side | None, Side | None]  # None until an earlier tie has a winner.
    meetings: list[Meeting] = field(default_factory=list)  # Between these two teams.
    set_aside: list[Meeting] = field(default_factory=list)  # Between teams no longer drawn here.
    latest: Meeting | None = None  # The last that counts.
    score: Score | None = None
    winner: Side | None = None
    waiver: Waiver | None = None
    settled: bool = False

    @property
    def number(self) -> int:
        return self.fixture.number

    @property
    def teams(self) -> list[Side]:
        return [end for end in self.ends if end]

    @property
    def in_play(self) -> Meeting | None:
        return self.latest if self.latest and not self.latest.result else None

    @property
    def can_open(self) -> bool:
        return all(self.ends) and not (self.in_play or self.settled)

    @property
    def entries(self) -> list[Meeting]:
        return [each for each in self.meetings if each.match is None]


@dataclass
class League:
    season: Season
    teams: Teams
    adjustments: list[Adjustment]
    withdrawn: dict[int | None, Change]
    ties: list[Tie] = field(default_factory=list)

    @classmethod
    async def load(cls, request: Request, season: Season) -> Self:
        known, held = await teams_of(request, season), defaultdict[int, list[Meeting]](list)
        made = [
            each
            for each in await seasons.adjustments(request.tx, season.id)
            if each.kind is not Change.GLORY
        ]
        teams = {team.id: known[team.id] for team in season.teams}
        league = cls(
            season, teams, made, {each.team: each.kind for each in made if each.kind.withdraws}
        )
        for meeting in await seasons.meetings(request.tx, season.id):
            held[meeting.fixture].append(meeting)
        for fixture in await seasons.fixtures(request.tx, season.id):
            league.ties.append(league._settle(fixture, held[fixture.number]))
        return league

    @property
    def knock_out(self) -> bool:
        return self.season.format is Format.KNOCKOUT

    def tie(self, number: int) -> Tie:
        return self.ties[number - 1]

    def unsettled(self) -> list[Tie]:
        return [tie for tie in self.ties if not tie.settled]

    def matches(self) -> list[int]:
        """Those that are part of this season still: not void, annulled or set aside."""
        ties = [tie for tie in self.ties if tie.waiver is not Waiver.ANNULLED]
        return [each.match for tie in ties for each in tie.meetings if each.match and each.counts]

    def byes(self, round: int) -> list[Side]:
        if self.knock_out and round > 1:
            return []
        busy = [team.id for tie in self.ties if tie.fixture.round == round for team in tie.teams]
        return [team for team in self.teams.values() if team.id not in busy]

    def _settle(self, fixture: Fixture, meetings: list[Meeting]) -> Tie:
        feeders = [self.tie(n) for n in (fixture.home_from, fixture.away_from) if n]
        home = self._end(fixture.home, fixture.home_from)
        tie = Tie(fixture, (home, self._end(fixture.away, fixture.away_from)))
        drawn = [team.id for team in tie.teams]
        for meeting in meetings:
            if {meeting.home, meeting.away} == set(drawn):
                tie.meetings.append(meeting)
            elif meeting.counts:
                tie.set_aside.append(meeting)
        staying = [team for team in tie.teams if team.id not in self.withdrawn]
        if any(self.withdrawn.get(team) is Change.ANNUL for team in drawn):
            tie.waiver, tie.settled = Waiver.ANNULLED, True
        elif all(tie.ends):
            tie.latest = next((each for each in reversed(tie.meetings) if each.counts), None)
            if tie.latest and tie.latest.result:
                self._score(tie, tie.latest.result, swapped=tie.latest.home != drawn[0])
            if tie.can_open and staying != tie.teams:
                won = tie.teams.index(staying[0]) if staying else None
                self._score(tie, Result(scores=[0, 0], winner=won, ending=Ending.FORFEIT))
                tie.waiver = Waiver.WITHDRAWAL
        elif all(feeder.settled for feeder in feeders):
            tie.waiver, tie.settled, tie.winner = Waiver.WALKOVER, True, next(iter(staying), None)
        return tie

    def _end(self, team: int | None, winner_of: int | None) -> Side | None:
        return self.tie(winner_of).winner if winner_of else self.teams[team]

    def _score(self, tie: Tie, result: Result, swapped: bool = False) -> None:
        """`swapped` if the fixture's home team played as the away side."""
        points, forfeit = result.scores, result.ending is Ending.FORFEIT
        if forfeit:
            least = self.season.forfeit_score
            points = [max(points[n], least) if n == result.winner else 0 for n in (0, 1)]
        winner = None if result.winner is None else result.winner ^ swapped
        tie.score = Score((points[swapped], points[not swapped]), winner, forfeit)
        tie.winner = None if winner is None else tie.ends[winner]
        tie.settled = bool(tie.winner) or forfeit or not self.knock_out  # Else it needs a replay.


async def teams_of(request: Request, season: Season | None) -> Teams:
    """Every team as it is now, but a closed season's own teams as they were then."""
    teams = [each.side for each in await rosters.every_team(request.tx)]
    if season and season.stage is Stage.CLOSED:
        teams += season.teams
    return {team.id: team for team in teams}
