"""A match's history: one entry for each accepted action, with the whole state after it."""

import sqlite3
import zlib
from enum import StrEnum

from pydantic import Field

from quidbot.core.dice import Roll
from quidbot.core.errors import Refusal
from quidbot.core.game import Note
from quidbot.core.model import Model
from quidbot.db.database import Row, Transaction

_OF_MATCH = "FROM entries WHERE server = :server AND match = :match"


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
    kept: list[int] = Field(
        default_factory=list
    )  # For an undo, the later moves that it made again.


def _from_row(row: Row) -> Entry:
    entry = Entry.model_validate_json(row["body"])
    entry.user, entry.user_name = row["user"], row["user_name"]
    return entry


async def append(
    tx: Transaction, match: int, entry: Entry, state: str, request: int | None
) -> None:
    try:
        await tx.run(
            "INSERT INTO entries "
            "VALUES (:server, :match, :number, :request, :user, :name, :body, :state)",
            match=match,
            number=entry.number,
            request=request,
            user=entry.user,
            name=entry.user_name,
            body=entry.model_dump_json(exclude={"user", "user_name"}),
            state=zlib.compress(state.encode(), 1),
        )
    except sqlite3.IntegrityError:
        raise Refusal("That has been done already.") from None


async def get(tx: Transaction, match: int, number: int) -> tuple[Entry, bytes]:
    """An entry, and the JSON of the state after it."""
    [row] = await tx.run(f"SELECT * {_OF_MATCH} AND number = :number", match=match, number=number)
    return _from_row(row), zlib.decompress(row["state"])


async def after(tx: Transaction, match: int, number: int = 0) -> list[Entry]:
    sql = f"SELECT body, user, user_name {_OF_MATCH} AND number > :number ORDER BY number"
    return [_from_row(row) for row in await tx.run(sql, match=match, number=number)]


def undone(history: list[Entry]) -> set[int]:
    """The numbers of the entries whose effect a later undo took back."""
    numbers: set[int] = set()
    for undo in history:
        if undo.restored is not None:
            since = history[undo.restored : undo.number - 1]
            numbers |= {each.number for each in since if each.turning or each.kind is Kind.MOVE}
            numbers -= set(undo.kept)
    return numbers
