"""Numbered migrations: each folder under `migrations/` raises `user_version` by one."""

import sqlite3
from pathlib import Path

import aiosqlite

from quidbot.core.errors import Refusal

MIGRATIONS = Path(__file__).parent / "migrations"


def _steps() -> list[Path]:
    return sorted(each for each in MIGRATIONS.iterdir() if each.name.isdigit())


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < (3, 37):  # For STRICT tables.
        raise Refusal(
            f"This Python has SQLite {sqlite3.sqlite_version}, and quidbot needs 3.37 or later. "
            "Install a newer Python, or use Docker."
        )


def require_readable(version: int, path: Path) -> None:
    if version > (newest := len(_steps())):
        raise Refusal(
            f"{path} was saved by a newer quidbot (format {version}; this one reads up to "
            f"{newest}). Upgrade quidbot. Nothing has been changed."
        )


async def migrate(connection: aiosqlite.Connection, path: Path, keep_copy: bool) -> None:
    """Take every step or none. A file that is refused is not written to at all."""
    require_sqlite()
    steps = _steps()
    version = await _version(connection, path)
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
    )
    if version == len(steps):
        return
    if version and keep_copy:
        await _keep_copy(connection, Path(f"{path}.format-{version}"))
    files = [file for step in steps[version:] for file in sorted(step.glob("*.sql"))]
    script = "\n".join(file.read_text("utf-8") for file in files)
    await connection.executescript(
        f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {len(steps)};\nCOMMIT;"
    )
    if version:
        await connection.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")


async def _version(connection: aiosqlite.Connection, path: Path) -> int:
    [(version, tables)] = await connection.execute_fetchall(
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version"
    )
    require_readable(version, path)
    if tables and version < 1:
        raise Refusal(
            f"{path} is another program's database. Name another file with --db. "
            "The file has not been changed."
        )
    return int(version)


async def _keep_copy(connection: aiosqlite.Connection, copy: Path) -> None:
    """It gets its name only once it is whole."""
    partial = Path(f"{copy}.partial")
    try:
        partial.touch(0o600)  # noqa: ASYNC240
        async with aiosqlite.connect(partial) as target:
            await connection.backup(target)
        partial.replace(copy)  # noqa: ASYNC240
    finally:
        partial.unlink(missing_ok=True)  # noqa: ASYNC240
