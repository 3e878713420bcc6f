"""Looking into a database without changing what it holds, even while a bot is running on it."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from quidbot.core.errors import Refusal
from quidbot.db import copies
from quidbot.db.failures import damaged, explained


@dataclass
class Inspection:
    open_matches: int
    settings: dict[int, str]  # As JSON, by server.
    uploads: dict[int, dict[str, str]] = field(default_factory=dict)


def inspect(path: Path) -> Inspection | None:
    """None if the bot has yet to create it. Whatever would stop the bot is refused."""
    with explained(path):
        _require_writable(path)
        if not path.exists() or not path.stat().st_size:
            return None
    with copies.opened(path) as connection:
        if copies.pragma(connection, "quick_check(1)") != "ok":
            raise damaged(path)
        [(playing,)] = connection.execute("SELECT count(*) FROM matches WHERE status = 'open'")
        found = Inspection(
            playing, dict(connection.execute("SELECT server, settings FROM servers"))
        )
        for server, file, text in connection.execute("SELECT server, file, text FROM uploads"):
            found.uploads.setdefault(server, {})[file] = text
    return found


def nearest_folder(path: Path) -> Path:
    """The bot makes any folders that are missing below it."""
    return next(each for each in path.resolve().parents if each.exists())


def _require_writable(path: Path) -> None:
    if path.is_dir() or not (folder := nearest_folder(path)).is_dir():
        raise Refusal(f"{path} cannot be a database, which is a file in a folder. Check the path.")
    for each in (folder, path):
        if each.exists() and not os.access(each, os.W_OK):
            raise Refusal(f"This account may not write to {each}. Check who owns it.")
