"""Two files beside the database: a lock that one bot holds, and a heartbeat that it keeps fresh."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from quidbot.core.errors import Refusal
from quidbot.db.failures import explained

BEAT_EVERY = 15
STALE_AFTER = 4 * BEAT_EVERY


class InUse(Refusal):
    pass


@contextmanager
def exclusive(database: Path) -> Iterator[None]:
    """Held by a running bot, and by whatever replaces its file. Readers need not ask.

    The operating system lets go when the process ends, so a crash leaves nothing to clear up.
    """
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{database.resolve()}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InUse(
                f"Another quidbot is running on {database}. Stop it first, or use another file "
                "with --db. Nothing has been changed."
            ) from None
    try:
        yield
    finally:
        lock.release()


def heartbeat(database: Path) -> Path:
    return Path(f"{database.resolve()}.heartbeat")


def require_healthy(database: Path) -> None:
    try:
        age = time.time() - heartbeat(database).stat().st_mtime
    except OSError:
        raise Refusal(
            f"No bot on {database} is connected to Discord. If one is running, see its log."
        ) from None
    if age > STALE_AFTER:
        raise Refusal(f"The bot on {database} has been silent for {age:.0f} seconds. Restart it.")
    if not is_alive(database):
        raise Refusal(f"The bot on {database} has stopped. Start it with `quidbot run`.")


def is_alive(database: Path) -> bool:
    if not heartbeat(database).exists():  # Asking for the lock would leave a file beside a backup.
        return False
    try:
        with exclusive(database):
            return False
    except InUse:
        return True
