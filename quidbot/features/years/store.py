"""Each turn of the year, and each skill bought with XP."""

from typing import NamedTuple

from quidbot.core.model import Model
from quidbot.db.database import Transaction


class Graduate(Model):
    id: int
    team: int | None
    captain: bool
    deputy: bool


class Turn(Model):
    id: int
    begun: int  # The season that it drew.
    promoted: dict[int, int]  # The year that each character went up to.
    graduates: list[Graduate]


class Raise(NamedTuple):
    id: int
    character: int
    at: float
    skill: str
    level: int
    cost: int
    held: bool


async def latest_turn(tx: Transaction) -> Turn | None:
    row = await tx.one(
        "SELECT body FROM year_turns WHERE server = :server ORDER BY id DESC LIMIT 1"
    )
    return Turn.model_validate_json(row["body"]) if row else None


async def save_turn(tx: Transaction, turn: Turn) -> None:
    await tx.put("year_turns", "id", {"id": turn.id, "body": turn.model_dump_json()})


async def drop_turn(tx: Transaction, turn: Turn) -> None:
    await tx.run("DELETE FROM year_turns WHERE server = :server AND id = :id", id=turn.id)


async def raises(tx: Transaction, character: int) -> list[Raise]:
    """Oldest first."""
    rows = await tx.run(
        f"SELECT {', '.join(Raise._fields)} FROM raises "
        "WHERE server = :server AND character = :character ORDER BY id",
        character=character,
    )
    return [Raise(**row) for row in rows]


async def buyers(tx: Transaction) -> set[int]:
    rows = await tx.run("SELECT DISTINCT character FROM raises WHERE server = :server")
    return {row["character"] for row in rows}


async def save_raise(tx: Transaction, bought: Raise) -> None:
    await tx.put("raises", "id", bought._asdict())


async def drop_raise(tx: Transaction, bought: Raise) -> None:
    await tx.run("DELETE FROM raises WHERE server = :server AND id = :id", id=bought.id)
