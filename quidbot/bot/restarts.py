"""Slowing a crash loop down. At 1,000 logins in a day, Discord resets the bot's token."""

import time
from contextlib import suppress
from pathlib import Path

from quidbot.features.common.durations import HOUR, MINUTE

_FREE_STARTS = 3
_FIRST_WAIT, _LONGEST_WAIT = 5, 5 * MINUTE


class Starts:
    """The times of the last hour's starts since a clean stop, kept beside the database."""

    def __init__(self, database: Path) -> None:
        self._file = Path(f"{database}.starts")

    def add(self) -> int:
        """Count this start, and return the seconds that it should wait."""
        now, recent = time.time(), []
        with suppress(OSError, ValueError):
            recent = [at for at in map(float, self._file.read_text().split()) if now - at < HOUR]
        with suppress(OSError):
            self._file.write_text("\n".join(map(str, [*recent, now])))
        beyond = len(recent) - _FREE_STARTS
        return min(_FIRST_WAIT << beyond, _LONGEST_WAIT) if beyond >= 0 else 0

    def clear(self) -> None:
        with suppress(OSError):
            self._file.unlink()
