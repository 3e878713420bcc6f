"""Every erasure and unlinking, in a file beside the database, so that no restore can undo one.

The database notes which of them it has had, in `erasures`. An account appears only as a digest.
"""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from quidbot.db.failures import explained

COPIES_GO_IN_DAYS = 30


class Erasure(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    server: int
    at: float
    account: str | None = None  # With none, all of the server was erased.
    name: str | None = None

    def digest(self, known_as: object) -> str:
        return hashlib.sha256(f"{self.id}/{known_as}".encode()).hexdigest()


def _file(database: Path) -> Path:
    return Path(f"{database.resolve()}.erasures")


def add(database: Path, erasure: Erasure) -> None:
    if database.is_file():  # One in memory has no backups.
        with explained(database), _file(database).open("a", encoding="utf-8") as file:
            file.write(f"\n{erasure.model_dump_json()}")
            file.flush()
            os.fsync(file.fileno())


def read(database: Path) -> list[Erasure]:
    erasures = []
    with explained(database), suppress(FileNotFoundError):
        for line in _file(database).read_bytes().splitlines():
            with suppress(ValidationError):  # Cut short by a crash, so it was never confirmed.
                erasures.append(Erasure.model_validate_json(line))
    return erasures
