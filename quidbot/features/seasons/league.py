"""A season as it now stands. Nothing here is stored: it is worked out from the matches."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from quidbot.core.lineup import Side
from quidbot.core.state import Ending, Result
from quidbot.features.common.request import Request
from quidbot.features.rosters.store import rosters
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Fixture, Format, Meeting, Season, Stage

Teams = Mapping[int | None, Side]


class Score(NamedTuple):
    points: tuple[int, int]  # The fixture's home team first.
    winner: int | None  # 0 for home, 1 for away.
    forfeit: bool  # With no winner, both teams did.


@dataclass
class Tie:
    """A fixture, with whatever is known of it."""

    fixture: Fixture
    ends: tuple[Side | None, Side | None]  # None until an earlier tie has a winner.
    meetings: list[Meeting] = field(default_factory=list)  # Between these two teams.
    set_aside: list[Meeting] = field(default_factory=list)  # Between teams no longer drawn here.
    latest: Meeting | None = None  # The latest that counts.
    score: Score | None = None

    @property
    def number(self) -> int:
        return self.fixture.number

    @property
    def teams(self) -> list[Side]:
        return [end for end in self.ends if end]

    @property
    def winner(self) -> Side | None:
        won = self.score.winner if self.score else None
        return None if won is None else self.ends[won]

    @property
    def in_play(self) -> Meeting | None:
        return None if self.score else self.latest

    @property
    def entries(self) -> list[Meeting]:
        return [each for each in self.meetings if each.match is None]


@dataclass
class League:
    season: Season
    teams: Teams
    ties: list[Tie] = field(default_factory=list)

    @classmethod
    async def load(cls, request: Request, season: Season) -> Self:
        known = await teams_of(request, season)
        league = cls(season, {team.id: known[team.id] for team in season.teams})
        fixtures = await seasons.fixtures(request.tx, season.id)
        league._settle(fixtures, await seasons.meetings(request.tx, season.id))
        return league

    @property
    def knock_out(self) -> bool:
        return self.season.format is Format.KNOCKOUT

    def tie(self, number: int) -> Tie:
        return self.ties[number - 1]

    def is_settled(self, tie: Tie) -> bool:
        """A knock-out needs a winner, so a draw there settles nothing."""
        return bool(tie.winner if self.knock_out else tie.score)

    def can_open(self, tie: Tie) -> bool:
        return all(tie.ends) and not (tie.in_play or self.is_settled(tie))

    def unsettled(self) -> list[Tie]:
        return [tie for tie in self.ties if not self.is_settled(tie)]

    def byes(self, round: int) -> list[Side]:
        if self.knock_out and round > 1:
            return []
        busy = [team.id for tie in self.ties if tie.fixture.round == round for team in tie.teams]
        return [team for team in self.teams.values() if team.id not in busy]

    def _settle(self, fixtures: Iterable[Fixture], meetings: Iterable[Meeting]) -> None:
        held: dict[int, list[Meeting]] = {}
        for meeting in meetings:
            held.setdefault(meeting.fixture, []).append(meeting)
        for fixture in fixtures:
            home = self._end(fixture.home, fixture.home_from)
            away = self._end(fixture.away, fixture.away_from)
            tie = Tie(fixture, (home, away))
            _weigh(tie, held.get(fixture.number, []), self.season.forfeit_score)
            self.ties.append(tie)

    def _end(self, team: int | None, winner_of: int | None) -> Side | None:
        return self.tie(winner_of).winner if winner_of else self.teams[team]


async def teams_of(request: Request, season: Season | None) -> Teams:
    """Every team as it is now, but a closed season's own teams as they were then."""
    teams = [each.side for each in await rosters.every_team(request.tx)]
    if season and season.stage is Stage.CLOSED:
        teams += season.teams
    return {team.id: team for team in teams}


def _weigh(tie: Tie, meetings: list[Meeting], forfeit_score: int) -> None:
    drawn = [team.id for team in tie.teams]
    for meeting in meetings:
        if {meeting.home, meeting.away} == set(drawn):
            tie.meetings.append(meeting)
        elif meeting.counts:
            tie.set_aside.append(meeting)
    tie.latest = next((each for each in reversed(tie.meetings) if each.counts), None)
    if tie.latest and tie.latest.result:
        tie.score = _score(tie.latest.result, int(tie.latest.home != drawn[0]), forfeit_score)


def _score(result: Result, home: int, forfeit_score: int) -> Score:
    """`home` is the side of the result that the fixture's home team played as."""
    points, forfeit = list(result.scores), result.ending is Ending.FORFEIT
    if forfeit:
        points = [max(points[n], forfeit_score) if n == result.winner else 0 for n in (0, 1)]
    winner = None if result.winner is None else int(result.winner != home)
    return Score((points[home], points[1 - home]), winner, forfeit)
