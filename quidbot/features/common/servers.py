"""A server's settings, and the tables that it has uploaded."""

from enum import StrEnum
from functools import lru_cache
from typing import cast

from pydantic import Field

from quidbot import games
from quidbot.core.model import Model
from quidbot.db.database import Transaction
from quidbot.mechanics.fs3 import Fs3
from quidbot.rulebooks.tables import load_tables

_FS3_FILE = "common/fs3.yaml"


class Pace(StrEnum):
    LIVE = "live"
    POST = "post"


class ServerSettings(Model):
    referee_role: int | None = None
    pace: Pace = Pace.LIVE
    show_owners: bool = False
    time_zone: str = "UTC"
    results_channel: int | None = None
    staff_channel: int | None = None  # Where staff hear of what waits for them.
    growth: bool = False  # Official matches earn XP.
    # For each game, values by their path in its tables.
    house_rules: dict[str, dict[str, bool | int | str]] = Field(default_factory=dict)


async def settings(tx: Transaction) -> ServerSettings:
    row = await tx.one("SELECT settings FROM servers WHERE server = :server")
    return ServerSettings.model_validate_json(row["settings"]) if row else ServerSettings()


async def save_settings(tx: Transaction, settings: ServerSettings) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO servers VALUES (:server, :settings)",
        settings=settings.model_dump_json(),
    )


async def uploads(tx: Transaction) -> dict[str, str]:
    rows = await tx.run("SELECT file, text FROM uploads WHERE server = :server")
    return {row["file"]: row["text"] for row in rows}


async def fs3_of(tx: Transaction) -> Fs3:
    """The dice as this server plays them."""
    rules = (await settings(tx)).house_rules.get(games.MAIN, {})
    own = tuple((path, value) for path, value in rules.items() if path.startswith("fs3."))
    return _fs3((await uploads(tx)).get(_FS3_FILE), own)


@lru_cache(maxsize=64)
def _fs3(upload: str | None, settings: tuple[tuple[str, object], ...]) -> Fs3:
    uploads = {_FS3_FILE: upload} if upload else {}
    return cast(Fs3, load_tables(games.get(games.MAIN), uploads, dict(settings)).fs3)
