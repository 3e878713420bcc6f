"""One bot to a database file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from quidbot.core.errors import Refusal
from quidbot.db.failures import explained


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
            raise Refusal(
                f"Another quidbot is running on {database}. Stop it first, or use another file "
                "with --db. Nothing has been changed."
            ) from None
    try:
        yield
    finally:
        lock.release()
