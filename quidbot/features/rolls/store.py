"""The rolls that a server has made outside its matches."""

import json
from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from quidbot.db.database import Transaction

ROLLS_KEPT = 20_000


class Audience(StrEnum):
    EVERYONE = "everyone"
    REFEREE = "referee"
    ROLLER = "roller"


class KeptRoll(NamedTuple):
    at: float
    audience: Audience
    match: int | None  # Whose referee may see it.
    told: str


async def keep(tx: Transaction, roll: KeptRoll, dice: list[list[int]]) -> int:
    id = await tx.next_id("rolls")
    await tx.put("rolls", "id", {"id": id, "dice": json.dumps(dice), **roll._asdict()})
    await tx.run("DELETE FROM rolls WHERE server = :server AND id <= :old", old=id - ROLLS_KEPT)
    counts = Counter(face for pool in dice for face in pool)
    await tx.run_many(
        "INSERT INTO roll_faces VALUES (:server, :face, :count) "
        "ON CONFLICT (server, face) DO UPDATE SET count = count + :count",
        [{"face": face, "count": count} for face, count in counts.items()],
    )
    return id


async def for_referee(tx: Transaction, id: int) -> KeptRoll | None:
    row = await tx.one(
        "SELECT at, audience, match, told FROM rolls "
        "WHERE server = :server AND id = :id AND audience = 'referee'",
        id=id,
    )
    return KeptRoll(**row) if row else None


async def faces(tx: Transaction) -> Counter[int]:
    rows = await tx.run("SELECT face, count FROM roll_faces WHERE server = :server")
    return Counter({row["face"]: row["count"] for row in rows})
