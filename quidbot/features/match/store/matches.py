"""Matches: where each is played, its clock, and who holds its seats."""

import hashlib
import json
from collections import OrderedDict
from enum import StrEnum
from typing import NamedTuple

from pydantic import ConfigDict, Field

from quidbot.core.model import Model
from quidbot.core.state import Ending, Result
from quidbot.db.database import Row, Transaction
from quidbot.features.common.servers import Pace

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


class Tick(Model):
    at: float  # When the board may show a seat's last press.
    since: int | None = None  # Until then, it shows the seat as it was after this entry, if any.
    awaited: bool = False  # Until then, it says that the step is waiting for the seat.


class Clock(Model):
    pace: Pace = Pace.LIVE
    limits: dict[str, int] = Field(default_factory=dict)  # Seconds by kind of step; 0 is none.
    deadline: float | None = None
    reminder: float | None = None
    paused: Pause | None = None
    left: float | None = None  # Seconds on the clock while it is paused.
    touched_round: int = 0
    timeouts: int = 0  # Steps that the clock has closed since anyone acted.
    warned: bool = False  # A referee has been told that this step has only just opened.
    lapses: float | None = None  # When a lobby closes, if nobody touches it.
    posed: list[str] = Field(default_factory=list)  # Seats, since the last time to pose began.
    done: list[str] = Field(default_factory=list)
    held: bool = False  # The referee keeps posing open.
    ticks: dict[str, Tick] = Field(default_factory=dict)  # For seats that secretly share a player.
    hurried: list[str] = Field(default_factory=list)  # Seats whose player has waived that.
    answered: bool = False  # Everyone has, so the step is open only until their ticks have shown.

    def held_back(self, now: float) -> dict[str, Tick]:
        """One that has been shown stays so, should the host's clock be put back."""
        return {
            s: tick for s, tick in self.ticks.items() if tick.since is not None and tick.at > now
        }

    def may_close(self, now: float) -> bool:
        return self.answered and not any(tick.awaited for tick in self.held_back(now).values())


class Board(Model):
    message: int | None = None
    step: str = ""  # The step that it showed last.
    sent: int = 0
    full_time: int | None = None  # The message that announced the result.
    summoned: bool = False  # It is owed at the foot of the channel.
    newest: int = 0  # The last message that is known to have been sent for this match.
    litter: list[tuple[int, int]] = Field(default_factory=list)  # Old boards: channel and message.
    trouble: str = ""  # Why the bot has stopped posting.
    written: str = ""  # The trouble that the referee has had a DM about.
    told: bool = False  # An answer to the referee has mentioned it.


class MatchRow(Model):
    model_config = ConfigDict(hide_input_in_errors=True)  # An error would quote the seed.

    id: int
    channel: int
    game: str
    title: str
    rulebook: str
    seed: str = Field(repr=False)
    practice: bool
    official: bool = False  # Opened by staff, or counted by them since.
    void: str | None = None  # Staff's reason, perhaps empty, for striking it out.
    overruled: bool = False  # Staff have since entered another result for its fixture.
    status: Status = Status.OPEN
    referee: int | None
    head: int = 0  # The number of its last entry.
    posted: int = 0  # The last entry that the channel has seen.
    wake_at: float | None = None
    finished_at: float | None = None
    clock: Clock = Field(default_factory=Clock)
    board: Board = Field(default_factory=Board)
    result: Result | None = None
    on_disk: Row = Field(default_factory=dict, exclude=True, repr=False)

    @property
    def abandoned(self) -> bool:
        return self.result is not None and self.result.ending is Ending.ABANDONED

    @property
    def counts(self) -> bool:
        return self.official and self.void is None and not self.abandoned


_PARTS: dict[str, type[Model]] = {"clock": Clock, "board": Board, "result": Result}


class Stored(NamedTuple):
    """A character as the roster has them now."""

    name: str
    owner: int | None
    owner_name: str | None
    claimed: bool


def from_row(row: Row) -> MatchRow:
    del row["server"]
    parts = {
        name: row[name] and kind.model_validate_json(row[name]) for name, kind in _PARTS.items()
    }
    return MatchRow(**row | parts, on_disk=row)


async def select(tx: Transaction, where: str, **values: object) -> list[MatchRow]:
    """For this package only: `where` is SQL."""
    rows = await tx.run(f"SELECT * FROM matches WHERE server = :server AND {where}", **values)
    return [from_row(row) for row in rows]


async def get(tx: Transaction, match: int) -> MatchRow | None:
    return next(iter(await select(tx, "id = :id", id=match)), None)


async def in_channel(tx: Transaction, channel: int) -> MatchRow | None:
    """The open match here, else the last to finish."""
    where = "channel = :channel ORDER BY status = 'open' DESC, finished_at DESC, id DESC LIMIT 1"
    return next(iter(await select(tx, where, channel=channel)), None)


async def last_played(tx: Transaction, channel: int) -> MatchRow | None:
    played = "json_extract(result, '$.ending') != 'abandoned'"
    where = f"channel = :channel AND {played} ORDER BY finished_at DESC, id DESC LIMIT 1"
    return next(iter(await select(tx, where, channel=channel)), None)


async def opened_by(tx: Transaction, user: int) -> list[MatchRow]:
    """The open matches that this person opened, whoever referees them now."""
    opener = "SELECT user FROM entries WHERE server = :server AND match = matches.id AND number = 1"
    return await select(tx, f"status = 'open' AND ({opener}) = :user", user=user)


async def lock(tx: Transaction, match: int) -> str | None:
    """Why a season lets this match's result change no more: "replaced" or "closed"."""
    sql = "SELECT why FROM locked_matches WHERE server = :server AND match = :match"
    return row["why"] if (row := await tx.one(sql, match=match)) else None


async def still_open(tx: Transaction) -> list[MatchRow]:
    return await select(tx, "status = 'open'")


async def in_trouble(tx: Transaction) -> list[MatchRow]:
    return await select(tx, "json_extract(board, '$.trouble') != '' AND status != 'sealed'")


async def held_by(tx: Transaction, user: int) -> list[MatchRow]:
    held = "SELECT 1 FROM holders WHERE server = :server AND match = matches.id AND user = :user"
    return await select(tx, f"status = 'open' AND EXISTS ({held})", user=user)


async def save(tx: Transaction, match: MatchRow) -> None:
    """Only what has changed, since SQLite rewrites the indexes of every column that is set."""
    parts = {name: (part := getattr(match, name)) and part.model_dump_json() for name in _PARTS}
    row = match.model_dump(mode="json", exclude={*_PARTS}) | parts
    if not match.on_disk:
        await tx.put("matches", "id", row)
    elif changes := [f"{name} = :{name}" for name in row if row[name] != match.on_disk[name]]:
        sql = f"UPDATE matches SET {', '.join(changes)} WHERE server = :server AND id = :id"
        await tx.run(sql, **row)
    match.on_disk = row


async def save_holders(tx: Transaction, match: int, seats: dict[str, int]) -> None:
    await tx.run("DELETE FROM holders WHERE server = :server AND match = :match", match=match)
    await tx.run_many(
        "INSERT INTO holders VALUES (:server, :match, :seat, :user)",
        [{"match": match, "seat": seat, "user": user} for seat, user in seats.items()],
    )


async def cast(
    tx: Transaction, characters: list[int], teams: list[int]
) -> tuple[dict[int, Stored], dict[int, str]]:
    """These characters, and these teams' names, in one statement: every press asks."""
    rows = await tx.run(
        "SELECT 0 AS team, id, json_extract(sheet, '$.name') AS name, owner, owner_name, claimed "
        "FROM characters WHERE server = :server AND id IN (SELECT value FROM json_each(:some)) "
        "UNION ALL SELECT 1, id, json_extract(side, '$.name'), NULL, NULL, NULL "
        "FROM teams WHERE server = :server AND id IN (SELECT value FROM json_each(:teams))",
        some=json.dumps(characters),
        teams=json.dumps(teams),
    )
    return (
        {r["id"]: Stored(*(r[name] for name in Stored._fields)) for r in rows if not r["team"]},
        {r["id"]: r["name"] for r in rows if r["team"]},
    )


async def muted(tx: Transaction) -> set[int]:
    """Those who have switched their turn notices off."""
    return {row["user"] for row in await tx.run("SELECT user FROM muted WHERE server = :server")}


async def set_muted(tx: Transaction, user: int, mute: bool) -> None:
    add = "INSERT OR IGNORE INTO muted VALUES (:server, :user)"
    await tx.run(
        add if mute else "DELETE FROM muted WHERE server = :server AND user = :user", user=user
    )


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


async def latest(tx: Transaction) -> list[MatchRow]:
    """The open matches, and the last few others."""
    return [*await still_open(tx), *await select(tx, "status != 'open' ORDER BY id DESC LIMIT 10")]
