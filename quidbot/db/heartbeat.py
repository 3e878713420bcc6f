"""A file beside the database, which stays fresh for as long as the bot is connected."""

import time
from pathlib import Path

from quidbot.core.errors import Refusal
from quidbot.db.failures import Unavailable
from quidbot.db.lock import exclusive

EVERY = 15
STALE_AFTER = 4 * EVERY


def _file(database: Path) -> Path:
    return Path(f"{database.resolve()}.heartbeat")


def beat(database: Path) -> None:
    _file(database).touch()


def clear(database: Path) -> None:
    _file(database).unlink(missing_ok=True)


def check(database: Path) -> None:
    """Refuses unless a bot is running on this database and connected to Discord."""
    try:
        age = time.time() - _file(database).stat().st_mtime
    except OSError:
        raise Refusal(
            f"No bot on {database} is connected to Discord. If one is running, see its log."
        ) from None
    if age > STALE_AFTER:
        raise Refusal(f"The bot on {database} has been silent for {age:.0f} seconds. Restart it.")
    if not is_alive(database):
        raise Refusal(f"The bot on {database} has stopped. Start it with `quidbot run`.")


def is_alive(database: Path) -> bool:
    if not _file(database).exists():  # Asking for the lock would leave a file beside a backup.
        return False
    try:
        with exclusive(database):
            return False
    except Unavailable:
        raise
    except Refusal:
        return True
