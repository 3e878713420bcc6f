"""What backing up and moving share: opening a saved file, and writing one whole or not at all.

All of it blocks, on a connection of its own. The bot calls it from a thread.
"""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from quidbot.core.errors import Refusal
from quidbot.db.database import PATIENCE, Database
from quidbot.db.failures import explained, primary_code
from quidbot.db.schema import require_readable, require_sqlite

PARTIAL = ".partial"
ONE_SERVER = int.from_bytes(b"Quid")  # The `application_id` of a file that holds a moving server.
_UNREADABLE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path, mode: str = "rw") -> closing[sqlite3.Connection]:
    """It never creates the file."""
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    connection = sqlite3.connect(uri, uri=True, timeout=PATIENCE, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return closing(connection)


def pragma(connection: sqlite3.Connection, name: str) -> object:
    return connection.execute(f"PRAGMA {name}").fetchone()[0]


@contextmanager
def opened(database: Path) -> Iterator[sqlite3.Connection]:
    """An installation's database, which must be there already."""
    if not database.is_file():
        raise Refusal(f"There is no database at {database}. Name yours with --db.")
    with explained(database), connect(database) as connection:
        _require_readable_format(connection, database)
        yield connection


@contextmanager
def checked(copy: Path) -> Iterator[sqlite3.Connection]:
    """A backup or an export, read-only, once every page of it has been found sound."""
    if not copy.is_file():
        raise Refusal(f"There is no file at {copy}. Check the path.")
    if not os.access(copy, os.R_OK):
        raise Refusal(
            f"This account may not read {copy}. Name the file as - and send it to standard input."
        )
    with explained(copy), connect(copy, "ro") as connection:
        if not _is_sound(connection):
            raise Refusal(
                f"{copy} is damaged, or is not a quidbot file. Try another copy. "
                "Nothing has been changed."
            )
        _require_readable_format(connection, copy)
        yield connection


def _is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return pragma(connection, "integrity_check(1)") == "ok"
    except sqlite3.DatabaseError as error:
        if primary_code(error) not in _UNREADABLE:
            raise
        return False


def _require_readable_format(connection: sqlite3.Connection, path: Path) -> None:
    require_sqlite()
    [version, ours] = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema WHERE name = 'rulebooks') "
        "FROM pragma_user_version"
    ).fetchone()
    if version < 1 or not ours:
        raise Refusal(f"{path} is not a quidbot file. Check the path. Nothing has been changed.")
    require_readable(version, path)


@contextmanager
def upgraded(source: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """A passing copy, in today's format."""
    with tempfile.TemporaryDirectory(prefix="quidbot-") as folder:
        snapshot(source, copy := Path(folder, "copy.db"))
        upgrade(copy, keep_copy=False)
        with opened(copy) as connection:
            yield connection


def upgrade(path: Path, *, keep_copy: bool) -> None:
    async def open_and_close() -> None:
        await (await Database.open(path, keep_copy=keep_copy)).close()

    asyncio.run(open_and_close())


def raise_numbers(target: sqlite3.Connection, numbers: Iterable[Sequence[object]]) -> None:
    """Take note of ids that were given out elsewhere, or after the copy was made."""
    target.executemany(
        "INSERT INTO numbers VALUES (?, ?, ?) "
        "ON CONFLICT (server, name) DO UPDATE SET last = max(last, excluded.last)",
        numbers,
    )


def require_vacant(target: Path) -> None:
    if target.exists():
        raise Refusal(f"{target} is there already. Choose another name, or delete it first.")


@contextmanager
def writing(target: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It takes the target's name once it is whole."""
    with explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(PARTIAL, f"{target.name}.", target.parent)
        os.close(handle)
        partial = Path(name)
        try:
            yield partial
            flush(partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
        with suppress(OSError):  # Windows cannot open a folder.
            flush(target.parent, os.O_RDONLY)


def flush(path: Path, flags: int = os.O_RDWR) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def snapshot(source: sqlite3.Connection, empty: Path) -> None:
    """One moment of the source, whoever is writing to it. Nothing deleted comes along."""
    source.execute("VACUUM INTO ?", [str(empty.resolve())])
    verify(empty)


def verify(written: Path) -> None:
    with connect(written, "ro") as connection:
        if not _is_sound(connection):
            raise Refusal(
                "The copy failed its check, so it was not kept. The database or the disk may be "
                "damaged. Keep your older backups safe."
            )
