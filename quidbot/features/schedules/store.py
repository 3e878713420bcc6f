"""Scheduled matches, and who has said that they will come."""

import json
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from quidbot.core.model import Model
from quidbot.db.database import Transaction
from quidbot.features.common.servers import Pace

WATCHING = 0  # In place of a character.
_LISTS = ("offers", "called_up")


class Stage(StrEnum):
    VOTING = "voting"
    FIXED = "fixed"
    OVERTAKEN = "overtaken"  # Its fixture cannot be played just now, but staff may undo that.
    OVER = "over"


class Answer(StrEnum):
    GOING = "going"
    MAYBE = "maybe"
    CANT = "cant"


class Booking(Model):
    id: int = 0  # Until it is saved.
    season: int | None = None
    fixture: int | None = None
    home: int
    away: int
    channel: int
    user: int | None = None  # Who will referee it.
    official: bool
    pace: Pace | None = None
    stage: Stage = Stage.VOTING
    at: int | None = None
    offers: list[int] = Field(default_factory=list)  # Times being voted on, beside any fixed one.
    called_up: list[int] = Field(default_factory=list)
    note: str = ""  # What became of it, or what holds it up.

    @property
    def live(self) -> bool:
        return self.stage in (Stage.VOTING, Stage.FIXED)

    def is_between(self, home: int, away: int) -> bool:
        return (self.home, self.away) == (home, away)


class Reply(NamedTuple):
    at: int
    user: int
    character: int
    answer: Answer
    shown_at: float = 0
    was: Answer | None = None  # What others are shown until then.


async def save(tx: Transaction, booking: Booking) -> None:
    booking.id = booking.id or await tx.next_id("bookings")
    row = booking.model_dump(mode="json")
    await tx.put("bookings", "id", row | {name: json.dumps(row[name]) for name in _LISTS})


async def get(tx: Transaction, id: int) -> Booking | None:
    return next(iter(await _select(tx, "id = :id", id=id)), None)


async def live(tx: Transaction) -> list[Booking]:
    """Soonest first, and votes last."""
    return await _select(tx, "stage IN ('voting', 'fixed') ORDER BY at NULLS LAST, id")


async def of_season(tx: Transaction, season: int) -> list[Booking]:
    return await _select(tx, "season = :season AND stage != 'over'", season=season)


async def _select(tx: Transaction, where: str, **values: object) -> list[Booking]:
    sql = (
        f"SELECT {', '.join(Booking.model_fields)} FROM bookings WHERE server = :server AND {where}"
    )
    rows = await tx.run(sql, **values)
    return [Booking(**row | {name: json.loads(row[name]) for name in _LISTS}) for row in rows]


async def replies(tx: Transaction, booking: int) -> list[Reply]:
    rows = await tx.run(
        "SELECT at, user, character, answer, shown_at, was FROM booking_replies "
        "WHERE server = :server AND booking = :booking",
        booking=booking,
    )
    for row in rows:
        row["answer"], row["was"] = Answer(row["answer"]), row["was"] and Answer(row["was"])
    return [Reply(**row) for row in rows]


async def save_reply(tx: Transaction, booking: int, reply: Reply) -> None:
    row = {"booking": booking, **reply._asdict()}
    await tx.put("booking_replies", "booking, at, user, character", row)


async def drop_replies(
    tx: Transaction, booking: int, at: int | None = None, user: int | None = None
) -> None:
    """One person's for one time, or else all."""
    await tx.run(
        "DELETE FROM booking_replies WHERE server = :server AND booking = :booking "
        "AND (:user ISNULL OR (user = :user AND at = :at))",
        booking=booking,
        at=at,
        user=user,
    )
