"""Seasons, their fixtures, and the matches and entries that settle those."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from quidbot.core.lineup import Side
from quidbot.core.model import Model
from quidbot.core.state import Ending, Result
from quidbot.core.words import fold
from quidbot.db.database import Row, Transaction
from quidbot.features.match.store.matches import Status


class Format(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"
    KNOCKOUT = "knockout"


class Ranking(StrEnum):
    WINS = "wins"
    POINTS = "points"


class Stage(StrEnum):
    RUNNING = "running"
    CLOSED = "closed"
    DELETED = "deleted"  # The row stays, so that old buttons never reach a later season.


class Change(StrEnum):
    DOCK = "dock"
    GLORY = "glory"  # House Points.
    ANNUL = "annul"
    FORFEIT = "forfeit"

    @property
    def withdraws(self) -> bool:
        return self in (Change.ANNUL, Change.FORFEIT)


class Adjustment(NamedTuple):
    id: int
    season: int | None
    kind: Change
    team: int
    points: int
    reason: str


class Span(Model):
    """The numbers of the matches opened while a season ran. Reopening it starts another."""

    first: int
    last: int | None = None


class Season(Model):
    id: int
    name: str
    game: str
    format: Format
    ranking: Ranking
    forfeit_score: int
    teams: list[Side]  # In seeding order, named as they were when it was made or last closed.
    spans: list[Span]
    options: dict[str, str] = Field(default_factory=dict)
    snitch: int | None = None  # Its worth in this season, in place of the house rule.
    stage: Stage = Stage.RUNNING
    champions: list[str] = Field(default_factory=list)  # Named when it closes.


class Fixture(NamedTuple):
    """Each end is a team's id, or else the number of the fixture whose winner goes there."""

    number: int
    round: int
    home: int | None
    away: int | None
    home_from: int | None = None
    away_from: int | None = None


class Meeting(NamedTuple):
    """One try at settling a fixture: a match, or with no `match` a result entered by hand."""

    id: int
    fixture: int
    home: int
    away: int
    match: int | None
    status: Status | None
    channel: int | None
    result: Result | None  # Without its tallies.
    void: str | None  # The reason, which may be empty.

    @property
    def counts(self) -> bool:
        abandoned = self.result is not None and self.result.ending is Ending.ABANDONED
        return self.void is None and not abandoned


async def save(tx: Transaction, season: Season) -> None:
    row = {"id": season.id, "key": fold(season.name), "stage": season.stage.value}
    await tx.put("seasons", "id", row | {"body": season.model_dump_json()})


async def _select(tx: Transaction, where: str, **values: object) -> list[Season]:
    sql = f"SELECT body FROM seasons WHERE server = :server AND stage != 'deleted' AND {where}"
    return [Season.model_validate_json(row["body"]) for row in await tx.run(sql, **values)]


async def get(tx: Transaction, season: int) -> Season | None:
    return next(iter(await _select(tx, "id = :id", id=season)), None)


async def named(tx: Transaction, name: str) -> Season | None:
    return next(iter(await _select(tx, "key = :key", key=fold(name))), None)


async def latest(tx: Transaction, stage: Stage, most: int = -1) -> list[Season]:
    """Newest first."""
    where = "stage = :stage ORDER BY id DESC LIMIT :most"
    return await _select(tx, where, stage=stage.value, most=most)


async def names(tx: Transaction) -> dict[int, str]:
    """Running seasons first, and then the newest."""
    rows = await tx.run(
        "SELECT id, json_extract(body, '$.name') AS name FROM seasons "
        "WHERE server = :server AND stage != 'deleted' ORDER BY stage = 'closed', id DESC"
    )
    return {row["id"]: row["name"] for row in rows}


async def delete(tx: Transaction, season: Season) -> None:
    season.stage = Stage.DELETED
    await save(tx, season)
    await tx.run(
        "UPDATE adjustments SET season = NULL "
        "WHERE server = :server AND season = :id AND kind = 'glory'",
        id=season.id,
    )
    for table in ("fixtures", "meetings", "adjustments"):
        await tx.run(f"DELETE FROM {table} WHERE server = :server AND season = :id", id=season.id)


async def add_fixtures(tx: Transaction, season: int, drawn: Iterable[Fixture]) -> None:
    await tx.run_many(
        "INSERT INTO fixtures VALUES "
        "(:server, :season, :number, :round, :home, :away, :home_from, :away_from)",
        [{"season": season, **fixture._asdict()} for fixture in drawn],
    )


async def fixtures(tx: Transaction, season: int) -> list[Fixture]:
    rows = await tx.run(
        f"SELECT {', '.join(Fixture._fields)} FROM fixtures "
        "WHERE server = :server AND season = :season ORDER BY number",
        season=season,
    )
    return [Fixture(**row) for row in rows]


async def meetings(tx: Transaction, season: int) -> list[Meeting]:
    """Oldest first."""
    rows = await tx.run(
        "SELECT e.id, fixture, home, away, e.match, status, channel, void, "
        "coalesce(entered, json_remove(result, '$.tallies')) AS result "
        "FROM meetings e INDEXED BY meetings_by_season "
        "LEFT JOIN matches m ON m.server = e.server AND m.id = e.match "
        "WHERE e.server = :server AND season = :season ORDER BY e.id",
        season=season,
    )
    return [_meeting(row) for row in rows]


def _meeting(row: Row) -> Meeting:
    row["status"] = row["status"] and Status(row["status"])
    row["result"] = row["result"] and Result.model_validate_json(row["result"])
    return Meeting(**row)


async def add_meeting(
    tx: Transaction, season: int, fixture: int, teams: Iterable[Side], settled_by: int | Result
) -> None:
    """`settled_by` is a match's number or an entry. `teams` are in the order of its scores."""
    home, away = (team.id for team in teams)
    how: Row = {"match": settled_by}
    if isinstance(settled_by, Result):
        how = {"entered": settled_by.model_dump_json()}
    row = {"id": await tx.next_id("meetings"), "season": season, "fixture": fixture}
    await tx.put("meetings", "id", row | {"home": home, "away": away} | how)


async def drop_meeting(tx: Transaction, meeting: int) -> None:
    await tx.run("DELETE FROM meetings WHERE server = :server AND id = :id", id=meeting)


async def fixture_of(tx: Transaction, match: int) -> tuple[int, int] | None:
    """The season and fixture that a match was played for."""
    sql = "SELECT season, fixture FROM meetings WHERE server = :server AND match = :match"
    row = await tx.one(sql, match=match)
    return (row["season"], row["fixture"]) if row else None


async def kick_offs(tx: Transaction, season: int) -> dict[int, float]:
    """The time fixed for each fixture that has one. `schedules` writes them."""
    rows = await tx.run(
        "SELECT fixture, at FROM bookings "
        "WHERE server = :server AND stage = 'fixed' AND season = :season",
        season=season,
    )
    return {row["fixture"]: row["at"] for row in rows}


async def adjustments(tx: Transaction, season: int) -> list[Adjustment]:
    """Oldest first. With season 0, all the House Points that were ever given by hand."""
    where = "season = :season" if season else "kind = 'glory'"
    return await _adjustments(tx, where, season=season)


async def adjustment(tx: Transaction, id: int) -> Adjustment | None:
    return next(iter(await _adjustments(tx, "id = :id", id=id)), None)


async def _adjustments(tx: Transaction, where: str, **values: object) -> list[Adjustment]:
    columns = ", ".join(Adjustment._fields)
    sql = f"SELECT {columns} FROM adjustments WHERE server = :server AND {where} ORDER BY id"
    return [Adjustment(kind=Change(row.pop("kind")), **row) for row in await tx.run(sql, **values)]


async def count_adjustments(tx: Transaction, season: int | None) -> int:
    return len(await _adjustments(tx, "season IS :season", season=season))


async def add_adjustment(tx: Transaction, made: Adjustment) -> None:
    await tx.put("adjustments", "id", made._asdict())


async def drop_adjustment(tx: Transaction, id: int) -> None:
    await tx.run("DELETE FROM adjustments WHERE server = :server AND id = :id", id=id)


async def recent_matches(tx: Transaction, *, void: bool, most: int) -> list[Row]:
    """The id, title and channel of the newest that are not practice, and are void or are not."""
    return await tx.run(
        "SELECT id, title, channel FROM matches WHERE server = :server AND NOT practice "
        "AND (void NOTNULL) = :void ORDER BY id DESC LIMIT :most",
        void=void,
        most=most,
    )
