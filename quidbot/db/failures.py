"""What can go wrong with the file itself, in words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quidbot.core.errors import Refusal

_DAMAGED = ("is damaged, or is not a quidbot database", "Put a backup back with `quidbot restore`.")
_LOCKED = ("is locked by another program", "Close that program.")
_FORBIDDEN = ("cannot be opened for writing", "Check its path, and who may write in its folder.")
_CAUSES = {
    sqlite3.SQLITE_FULL: ("is on a full disk", "Free some space."),
    sqlite3.SQLITE_IOERR: ("is on a full or failing disk", "Free some space, or check the disk."),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
}


class Unavailable(Refusal):
    """The database cannot be used just now, through no fault of whoever asked."""


def primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def damaged(path: Path) -> Unavailable:
    return _for_host(path, *_DAMAGED)


def not_saved() -> Unavailable:
    return _for_player(_CAUSES[sqlite3.SQLITE_IOERR][0])


@contextmanager
def explained(path: Path | None = None) -> Iterator[None]:
    """Turn a failure of the file into a refusal: for the host with a `path`, else for a player."""
    try:
        yield
    except sqlite3.Error as error:
        if primary_code(error) not in _CAUSES:
            raise
        cause, remedy = _CAUSES[primary_code(error)]
        if path:
            raise _for_host(path, cause, remedy) from error
        raise _for_player(cause) from error
    except OSError as error:
        if path is None:
            raise
        raise _for_host(path, f"{_FORBIDDEN[0]} ({error.strerror})", _FORBIDDEN[1]) from error


def _for_player(cause: str) -> Unavailable:
    return Unavailable(
        f"The bot's database {cause}, so nothing was changed. Try again in a minute; if it "
        "keeps happening, tell whoever hosts the bot."
    )


def _for_host(path: Path, cause: str, remedy: str) -> Unavailable:
    return Unavailable(f"{path} {cause}. {remedy} Nothing has been changed.")
