"""The hurts that matches have left, and how they have been treated since."""

from typing import NamedTuple

from pydantic import Field

from quidbot.core.health import Health
from quidbot.core.model import Model
from quidbot.db.database import Transaction


class Aftermath(NamedTuple):
    match: int
    at: float
    character: int
    health: Health


class Treatment(Model):
    healed_at: float = 0
    descriptions: dict[str, str] = Field(default_factory=dict)  # By the Scar's origin.
    removed: list[str] = Field(default_factory=list)


async def aftermaths(tx: Transaction) -> list[Aftermath]:
    """Oldest first. Practice, abandoned and void matches leave no mark."""
    rows = await tx.run(
        """
        SELECT matches.id, finished_at, json_extract(value, '$.character') AS character,
               json_extract(value, '$.health') AS health
        FROM matches, json_each(result, '$.tallies')
        WHERE server = :server AND NOT practice AND instr(result, '"health":{')
          AND json_extract(result, '$.ending') != 'abandoned'
          AND matches.id NOT IN (SELECT match FROM voided_matches WHERE server = :server)
          AND character NOTNULL AND health NOTNULL
        ORDER BY finished_at, matches.id
        """
    )
    return [
        Aftermath(
            r["id"], r["finished_at"], r["character"], Health.model_validate_json(r["health"])
        )
        for r in rows
    ]


async def treatments(tx: Transaction) -> dict[int, Treatment]:
    rows = await tx.run("SELECT character, treatment FROM treatments WHERE server = :server")
    return {row["character"]: Treatment.model_validate_json(row["treatment"]) for row in rows}


async def save_treatment(tx: Transaction, character: int, treatment: Treatment) -> None:
    row = {"character": character, "treatment": treatment.model_dump_json()}
    await tx.put("treatments", "character", row)
