"""The league table, and the tie-break that put each team where it is."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from quidbot.core.lineup import Side
from quidbot.core.words import fold
from quidbot.features.seasons.league import League, Score
from quidbot.features.seasons.store.seasons import Ranking


@dataclass
class TableRow:
    team: Side
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    halves: Counter[int | None] = field(default_factory=Counter)  # Half-wins against each team.
    docked: int = 0
    withdrawn: bool = False
    place: int = 0
    shared: bool = False
    above_on: str = ""  # The tie-break that keeps it above the next team.

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> int:
        return self.scored - self.conceded

    def points(self, ranking: Ranking) -> int:
        """Table points, which staff can dock. Ranked by wins, a win is two and a draw is one."""
        return (self.halves.total() if ranking is Ranking.WINS else self.scored) - self.docked


_MEASURES: dict[str, Callable[[TableRow, Sequence[TableRow]], int]] = {
    "wins": lambda row, _: row.halves.total(),
    "head-to-head": lambda row, level: sum(row.halves[rival.team.id] for rival in level),
    "points difference": lambda row, _: row.difference,
    "points scored": lambda row, _: row.scored,
}
ORDER = {
    Ranking.WINS: ("wins", "head-to-head", "points difference", "points scored"),
    Ranking.POINTS: ("points scored", "wins", "head-to-head", "points difference"),
}


def table(league: League) -> list[TableRow]:
    """A team that has withdrawn comes last."""
    ranking, ranked = league.season.ranking, list[TableRow]()

    def merit(row: TableRow) -> tuple[bool, int]:
        return row.withdrawn, -row.points(ranking)

    for _, rows in groupby(sorted(_add_up(league), key=merit), merit):
        for level in _split(list(rows), ORDER[ranking][1:]):
            for row in level:
                row.place, row.shared = len(ranked) + 1, len(level) > 1
            ranked += level
    return ranked


def champions(league: League) -> list[Side]:
    """Whoever would be named if the season closed now."""
    if league.knock_out:
        best = [winner] if (winner := league.ties[-1].winner) else []
    else:
        best = [row.team for row in table(league) if row.place == 1 and row.won + row.drawn]
    return [team for team in best if team.id not in league.withdrawn]


def _add_up(league: League) -> list[TableRow]:
    rows = {
        id: TableRow(team, withdrawn=id in league.withdrawn) for id, team in league.teams.items()
    }
    for adjustment in league.adjustments:
        rows[adjustment.team].docked += adjustment.points
    for tie in league.ties:
        if tie.score:
            for end, team in enumerate(tie.teams):
                _add(rows[team.id], tie.score, end, tie.teams[1 - end])
    return sorted(rows.values(), key=lambda row: fold(row.team.name))


def _add(row: TableRow, score: Score, end: int, rival: Side) -> None:
    won, drawn = score.winner == end, score.winner is None and not score.forfeit
    row.won += won
    row.drawn += drawn
    row.lost += not (won or drawn)
    row.scored += score.points[end]
    row.conceded += score.points[1 - end]
    row.halves[rival.id] += 2 * won + drawn


def _split(level: list[TableRow], measures: Sequence[str]) -> Iterator[list[TableRow]]:
    """Best first, in groups that no measure can part."""
    if len(level) == 1 or not measures:
        yield level
        return

    def worth(row: TableRow) -> int:
        return -_MEASURES[measures[0]](row, level)

    above = None
    for _, rows in groupby(sorted(level, key=worth), worth):
        if above:
            above.above_on = measures[0]
        for group in _split(list(rows), measures[1:]):
            above = group[-1]
            yield group
