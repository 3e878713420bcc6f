"""The hurts that matches have left, and how they have been treated since."""

import json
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
    official: bool = True


class Treatment(Model):
    healed_at: float = 0
    descriptions: dict[str, str] = Field(default_factory=dict)  # By the Scar's origin.
    removed: list[str] = Field(default_factory=list)


async def aftermaths(tx: Transaction, characters: list[int | None]) -> list[Aftermath]:
    """Oldest first: from official matches, and from others that their own player played."""
    rows = await tx.run(
        """
        SELECT matches.id AS match, finished_at AS at, official,
               json_extract(value, '$.character') AS character,
               json_extract(value, '$.health') AS health
        FROM matches INDEXED BY matches_with_hurts, json_each(result, '$.tallies')
        WHERE server = :server AND instr(result, '"health":{') AND NOT practice AND void ISNULL
          AND json_extract(result, '$.ending') != 'abandoned'
          AND (official OR json_extract(value, '$.own'))
          AND character IN (SELECT value FROM json_each(:characters)) AND health NOTNULL
        ORDER BY finished_at, matches.id
        """,
        characters=json.dumps(characters),
    )
    return [Aftermath(health=Health.model_validate_json(r.pop("health")), **r) for r in rows]


async def treatments(tx: Transaction) -> dict[int, Treatment]:
    rows = await tx.run("SELECT character, treatment FROM treatments WHERE server = :server")
    return {row["character"]: Treatment.model_validate_json(row["treatment"]) for row in rows}


async def save_treatment(tx: Transaction, character: int, treatment: Treatment) -> None:
    row = {"character": character, "treatment": treatment.model_dump_json()}
    await tx.put("treatments", "character", row)
