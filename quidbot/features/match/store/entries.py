"""A match's history: one entry for each accepted action, with the whole state after it.

A state's past changes only once a round, so it is kept in `pasts`, under the entry that changed it.

A sealed match cannot be undone, so it keeps only the states at the whistle and at the end. Its
other entries are compressed together in `histories`, and their rows keep only who made them.
"""

import json
import zlib
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from quidbot.core.dice import Roll
from quidbot.core.errors import Refusal
from quidbot.core.game import Note
from quidbot.core.model import Model
from quidbot.db.database import Row, Transaction
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import MatchRow

STEPPED_AWAY = "(steps away)"  # In place of a move.
_OF_MATCH = "FROM entries WHERE server = :server AND match = :match"
_INSERT = (
    "INSERT INTO entries "
    "VALUES (:server, :match, :number, :request, :user, :user_name, :body, :state)"
)
_PASTS = "FROM pasts WHERE server = :server AND match = :match"
_PAST = f"(SELECT past {_PASTS} AND entry <= number ORDER BY entry DESC LIMIT 1) AS past"
_HOLDERS = (
    "(SELECT json_group_object(seat, user) FROM holders WHERE server = :server AND match = :match) "
    "AS holders"
)
_WHISTLE = f"SELECT max(number) {_OF_MATCH} AND json_extract(nullif(body, ''), '$.step') = 'lobby'"


class By(StrEnum):
    PLAYER = "player"
    CAPTAIN = "captain"
    REFEREE = "referee"
    CLOCK = "clock"


class Kind(StrEnum):
    OPENING = "opening"
    SEATING = "seating"
    MOVE = "move"
    CLOSE = "close"
    RULING = "ruling"
    UNDO = "undo"
    NOTICE = "notice"
    REMINDER = "reminder"


class Entry(Model):
    kind: Kind
    by: By
    number: int = 0
    at: float = 0
    user: int | None = None
    user_name: str = ""
    round: int = 0  # This and `step` are as they stood before the action.
    step: str = ""
    seats: list[str] = Field(default_factory=list)
    handed_over: list[str] = Field(default_factory=list)  # Seats whose holder it changed.
    move: str = ""
    announcement: str = ""
    reason: str = ""
    rolls: list[Roll] = Field(default_factory=list)
    notes: list[Note] = Field(default_factory=list)
    turning: bool = False  # It changed the step or was a ruling, so undo stops here.
    ended: bool = False  # It brought full time.
    undo_to: int | None = None  # The entry whose state an undo would now bring back.
    restored: int | None = None  # For an undo, the entry whose state it brought back.
    kept: list[int] = Field(default_factory=list)  # For an undo, later moves that it made again.
    amends: bool = False  # It changed or withdrew a result that had been announced.


class Head(NamedTuple):
    """A match as of its last entry. Every press reads it, so it takes one statement."""

    row: MatchRow
    last: Entry
    state: bytes
    holders: dict[str, int]


def _from_row(row: Row) -> Entry:
    entry = Entry.model_validate_json(row["body"])
    entry.user, entry.user_name = row["user"], row["user_name"]
    return entry


async def append(
    tx: Transaction, match: int, entry: Entry, state: bytes, before: bytes, request: int | None
) -> None:
    """`before` is the state after the last entry."""
    present, past = _halves(state)
    if not await tx.run(
        f"{_INSERT} ON CONFLICT DO NOTHING RETURNING 1",
        match=match,
        number=entry.number,
        request=request,
        user=entry.user,
        user_name=entry.user_name,
        body=entry.model_dump_json(exclude={"user", "user_name"}),
        state=zlib.compress(present, 1),
    ):
        raise Refusal("That has been done already.")
    if past != _halves(before)[1]:
        sql = "INSERT INTO pasts VALUES (:server, :match, :entry, :past)"
        await tx.run(sql, match=match, entry=entry.number, past=zlib.compress(past, 1))


def _halves(state: bytes) -> tuple[bytes, bytes]:
    present, _, past = state.partition(b"\n")
    return present, past


def _whole(row: Row) -> bytes:
    halves = (zlib.decompress(row[half]) for half in ("state", "past") if row[half])
    return b"\n".join(filter(None, halves))


async def head(tx: Transaction, match: int) -> Head | None:
    row = await tx.one(
        f"SELECT matches.*, user, user_name, body, state, {_PAST}, {_HOLDERS} "
        "FROM matches JOIN entries USING (server) "
        "WHERE server = :server AND id = :match AND match = :match AND number = head",
        match=match,
    )
    if row is None:
        return None
    own = {key: row.pop(key) for key in ("user", "user_name", "body", "state", "past", "holders")}
    return Head(matches.from_row(row), _from_row(own), _whole(own), json.loads(own["holders"]))


async def state(tx: Transaction, match: int, number: int) -> bytes:
    sql = f"SELECT state, {_PAST} {_OF_MATCH} AND number = :number"
    return _whole((await tx.run(sql, match=match, number=number))[0])


async def at_whistle(tx: Transaction, match: int) -> bytes:
    """The state after the last entry that was made in the lobby."""
    sql = f"SELECT state, {_PAST} {_OF_MATCH} AND number = ({_WHISTLE})"
    return _whole((await tx.run(sql, match=match))[0])


async def after(tx: Transaction, match: int, number: int = 0, most: int = -1) -> list[Entry]:
    return [_from_row(row) for row in await _unpacked(tx, match, number, most)]


async def _unpacked(tx: Transaction, match: int, number: int, most: int) -> list[Row]:
    rows = await tx.run(
        f"SELECT number, body, user, user_name {_OF_MATCH} AND number > :number "
        "ORDER BY number LIMIT :most",
        match=match,
        number=number,
        most=most,
    )
    if packed := [row for row in rows if not row["body"]]:
        sql = "SELECT entries FROM histories WHERE server = :server AND match = :match"
        [history] = await tx.run(sql, match=match)
        bodies = zlib.decompress(history["entries"]).decode().split("\n")
        for row in packed:
            row["body"] = bodies[row["number"] - 1]
    return rows


async def pack(tx: Transaction, match: int) -> None:
    """The rows are written afresh, since SQLite frees no page for rows that only shrink."""
    rows = await _unpacked(tx, match, 0, -1)
    brief = (Entry.model_validate_json(row["body"]) for row in rows)
    bodies = "\n".join(entry.model_dump_json(exclude_defaults=True) for entry in brief).encode()
    await tx.put("histories", "match", {"match": match, "entries": zlib.compress(bodies, 9)})
    whole = await tx.run(
        f"SELECT * {_OF_MATCH} AND number IN (:last, ({_WHISTLE}))", match=match, last=len(rows)
    )
    kept = {
        row["number"]: row | {"state": zlib.compress(zlib.decompress(row["state"]), 9)}
        for row in whole
    }
    bare = {"match": match, "request": None, "body": "", "state": b""}
    await tx.run(f"DELETE {_OF_MATCH}", match=match)
    in_use = (
        f"SELECT (SELECT coalesce(max(entry), 0) {_PASTS} AND entry <= value) FROM json_each(:kept)"
    )
    await tx.run(
        f"DELETE {_PASTS} AND entry NOT IN ({in_use})", match=match, kept=json.dumps([*kept])
    )
    await tx.run(
        "UPDATE pasts SET past = deflate(inflate(past)) WHERE server = :server AND match = :match",
        match=match,
    )
    await tx.run_many(_INSERT, [kept.get(row["number"], row | bare) for row in rows])


async def seats_played(tx: Transaction, match: int) -> dict[str, set[int | None]]:
    """For each seat, everyone who has checked it in or made a move of their own for it."""
    rows = await tx.run(
        "SELECT DISTINCT value AS seat, user FROM entries, json_each(body, '$.seats') "
        "WHERE server = :server AND match = :match "
        "AND (json_extract(body, '$.by') = 'player' OR json_extract(body, '$.kind') = 'opening') "
        "AND json_extract(body, '$.move') != :away",
        match=match,
        away=STEPPED_AWAY,
    )
    return {row["seat"]: {r["user"] for r in rows if r["seat"] == row["seat"]} for row in rows}


async def seats_left(tx: Transaction, match: int) -> set[str]:
    """Those whose player's last word was to step away."""
    rows = await tx.run(
        "SELECT value AS seat, json_extract(body, '$.move') AS move, max(number) "
        "FROM entries, json_each(body, '$.seats') WHERE server = :server AND match = :match "
        "AND json_extract(body, '$.by') = 'player' GROUP BY value",
        match=match,
    )
    return {row["seat"] for row in rows if row["move"] == STEPPED_AWAY}


def undone(history: list[Entry]) -> set[int]:
    """The numbers of the entries whose effect a later undo took back."""
    numbers: set[int] = set()
    for undo in history:
        if undo.restored is not None:
            since = [each for each in history if undo.restored < each.number < undo.number]
            numbers |= {each.number for each in since if each.turning or each.kind is Kind.MOVE}
            numbers -= set(undo.kept)
    return numbers
