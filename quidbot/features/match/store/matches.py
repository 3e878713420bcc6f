"""Matches: where each is played, its clock, and who holds its seats."""

import hashlib
from collections import OrderedDict
from enum import StrEnum
from typing import NamedTuple

from pydantic import ConfigDict, Field

from quidbot.core.model import Model
from quidbot.core.state import Result
from quidbot.db.database import Database, Row, Transaction
from quidbot.features.common.servers import Pace

_PARTS = {"clock", "board", "result"}
_RULEBOOKS_KEPT = 64
_rulebooks: OrderedDict[str, str] = OrderedDict()  # By digest, so an entry can never go stale.


class Status(StrEnum):
    OPEN = "open"
    FINISHED = "finished"  # Can still be undone.
    SEALED = "sealed"  # Its seed is public.


class Pause(StrEnum):
    REFEREE = "referee"
    IDLE = "idle"
    TROUBLE = "trouble"  # The bot cannot post in the channel.


class Clock(Model):
    pace: Pace = Pace.LIVE
    limits: dict[str, int] = Field(default_factory=dict)  # Seconds by kind of step; 0 is none.
    deadline: float | None = None
    reminder: float | None = None
    paused: Pause | None = None
    left: float | None = None  # Seconds on the clock while it is paused.
    touched_round: int = 0
    timeouts: int = 0  # Steps that the clock has closed since anyone acted.
    warned: list[int] = Field(default_factory=list)  # Told that this step has only just opened.


class Board(Model):
    message: int | None = None
    step: str = ""  # The step that it showed last.
    sent: int = 0
    summoned: bool = False  # It is owed at the foot of the channel.
    newest: int = 0  # The last message that is known to have been sent for this match.
    litter: list[tuple[int, int]] = Field(default_factory=list)  # Old boards: channel and message.
    trouble: str = ""  # Why the bot has stopped posting.
    written: str = ""  # The trouble that the referee has had a DM about.
    told: bool = False  # An answer to the referee has mentioned it.


class Shards(NamedTuple):
    """The servers that are this process's to look after, by Discord's own rule."""

    total: int
    ids: tuple[int, ...]

    @property
    def sql(self) -> str:
        return f"(server >> 22) % {self.total:d} IN ({', '.join(f'{n:d}' for n in self.ids)})"


EVERY_SHARD = Shards(1, (0,))


class MatchRow(Model):
    model_config = ConfigDict(hide_input_in_errors=True)  # An error would quote the seed.

    id: int
    channel: int
    game: str
    title: str
    rulebook: str
    seed: str = Field(repr=False)
    practice: bool
    status: Status = Status.OPEN
    referee: int | None
    head: int = 0  # The number of its last entry.
    posted: int = 0  # The last entry that the channel has seen.
    wake_at: float | None = None
    finished_at: float | None = None
    clock: Clock = Field(default_factory=Clock)
    board: Board = Field(default_factory=Board)
    result: Result | None = None


def _from_row(row: Row) -> MatchRow:
    del row["server"]
    row["clock"] = Clock.model_validate_json(row["clock"])
    row["board"] = Board.model_validate_json(row["board"])
    row["result"] = row["result"] and Result.model_validate_json(row["result"])
    return MatchRow(**row)


async def select(tx: Transaction, where: str, **values: object) -> list[MatchRow]:
    """For this package only: `where` is SQL."""
    rows = await tx.run(f"SELECT * FROM matches WHERE server = :server AND {where}", **values)
    return [_from_row(row) for row in rows]


async def get(tx: Transaction, match: int) -> MatchRow | None:
    return next(iter(await select(tx, "id = :id", id=match)), None)


async def in_channel(tx: Transaction, channel: int) -> MatchRow | None:
    """The open match here, else the last to finish."""
    where = "channel = :channel ORDER BY status = 'open' DESC, finished_at DESC, id DESC LIMIT 1"
    return next(iter(await select(tx, where, channel=channel)), None)


async def still_open(tx: Transaction) -> list[MatchRow]:
    return await select(tx, "status = 'open'")


async def in_trouble(tx: Transaction) -> list[MatchRow]:
    return await select(tx, "json_extract(board, '$.trouble') != '' AND status != 'sealed'")


async def held_by(tx: Transaction, user: int) -> list[MatchRow]:
    held = "SELECT 1 FROM holders WHERE server = :server AND match = matches.id AND user = :user"
    return await select(tx, f"status = 'open' AND EXISTS ({held})", user=user)


async def save(tx: Transaction, match: MatchRow) -> None:
    parts = {name: (part := getattr(match, name)) and part.model_dump_json() for name in _PARTS}
    await tx.put("matches", "id", match.model_dump(mode="json", exclude=_PARTS) | parts)


async def holders(tx: Transaction, match: int) -> dict[str, int]:
    rows = await tx.run(
        "SELECT seat, user FROM holders WHERE server = :server AND match = :match", match=match
    )
    return {row["seat"]: row["user"] for row in rows}


async def save_holder(tx: Transaction, match: int, seat: str, user: int | None) -> None:
    if user is None:
        sql = "DELETE FROM holders WHERE server = :server AND match = :match AND seat = :seat"
        await tx.run(sql, match=match, seat=seat)
    else:
        await tx.put("holders", "match, seat", {"match": match, "seat": seat, "user": user})


async def save_rulebook(tx: Transaction, tables: str) -> str:
    digest = hashlib.sha256(tables.encode()).hexdigest()
    sql = "INSERT OR IGNORE INTO rulebooks VALUES (:server, :digest, :tables)"
    await tx.run(sql, digest=digest, tables=tables)
    return digest


async def rulebook(tx: Transaction, digest: str) -> str:
    if digest not in _rulebooks:
        sql = "SELECT tables FROM rulebooks WHERE server = :server AND digest = :digest"
        _rulebooks[digest] = (await tx.run(sql, digest=digest))[0]["tables"]
        if len(_rulebooks) > _RULEBOOKS_KEPT:
            _rulebooks.popitem(last=False)
    _rulebooks.move_to_end(digest)
    return _rulebooks[digest]


async def next_wake(
    database: Database, shards: Shards = EVERY_SHARD
) -> tuple[float, int, int] | None:
    """When the clock is next needed, and by which server's match."""
    rows = await database.across_servers(
        f"SELECT wake_at, server, id FROM matches WHERE wake_at IS NOT NULL AND {shards.sql} "
        "ORDER BY wake_at LIMIT 1"
    )
    return next(((row["wake_at"], row["server"], row["id"]) for row in rows), None)


async def behind(
    database: Database, shards: Shards = EVERY_SHARD, *, troubled: bool = False
) -> list[tuple[int, int]]:
    """The server and id of each match whose channel is owed a post or its board."""
    rows = await database.across_servers(
        "SELECT server, id FROM matches WHERE (posted < head OR json_extract(board, '$.summoned')) "
        f"AND {shards.sql} AND (:troubled OR json_extract(board, '$.trouble') = '')",
        troubled=troubled,
    )
    return [(row["server"], row["id"]) for row in rows]


async def open_boards(database: Database, shards: Shards) -> list[tuple[int, int, int, int | None]]:
    """Each open match's server, id, channel and board message."""
    rows = await database.across_servers(
        "SELECT server, id, channel, json_extract(board, '$.message') AS board FROM matches "
        f"WHERE status = 'open' AND {shards.sql}"
    )
    return [(row["server"], row["id"], row["channel"], row["board"]) for row in rows]


async def stranded_servers(database: Database, shards: Shards) -> list[int]:
    """Those with a match open in this file, whose presses Discord sends to another process."""
    rows = await database.across_servers(
        f"SELECT DISTINCT server FROM matches WHERE status = 'open' AND NOT {shards.sql}"
    )
    return [row["server"] for row in rows]


async def latest(tx: Transaction) -> list[MatchRow]:
    """The open matches, and the last few others."""
    return [*await still_open(tx), *await select(tx, "status != 'open' ORDER BY id DESC LIMIT 10")]
