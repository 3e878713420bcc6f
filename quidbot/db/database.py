"""The SQLite file, and transactions on it.

A statement takes microseconds, far less than a trip to another thread and back, so statements run
on the event loop. A commit waits for the disk, so it goes to aiosqlite's thread. One lock keeps
the two apart. Actions that queue up meanwhile share the next commit, each in its own savepoint, so
a slow disk does not limit how many are done a second.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import aiosqlite

from quidbot.db.failures import Unavailable, damaged, explained, not_saved, primary_code
from quidbot.db.schema import migrate

Row = dict[str, Any]

PATIENCE = 5.0  # Seconds that a transaction waits for another program's lock.
_KNOCK_EVERY = 0.02


@dataclass(frozen=True)
class Transaction:
    """One server's view of the database. Every query can use `:server`, and must."""

    connection: aiosqlite.Connection
    server: int
    _direct: sqlite3.Connection

    async def run(self, sql: str, **values: object) -> list[Row]:
        return [dict(row) for row in self._direct.execute(sql, {**values, "server": self.server})]

    async def one(self, sql: str, **values: object) -> Row | None:
        return next(iter(await self.run(sql, **values)), None)

    async def put(self, table: str, key: str, row: Mapping[str, object]) -> None:
        """Insert a row, or update the one with the same `key` columns. Names are never a user's."""
        await self.run(
            f"INSERT INTO {table} (server, {', '.join(row)}) VALUES (:server, :{', :'.join(row)}) "
            f"ON CONFLICT (server, {key}) DO UPDATE SET "
            + ", ".join(f"{column} = excluded.{column}" for column in row),
            **row,
        )

    async def next_id(self, table: str) -> int:
        rows = await self.run(f"SELECT max(id) AS last FROM {table} WHERE server = :server")
        return int(rows[0]["last"] or 0) + 1


class Database:
    def __init__(self, path: Path, direct: sqlite3.Connection) -> None:
        self._path = path
        self._direct = direct
        self._connection = aiosqlite.Connection(lambda: direct, iter_chunk_size=64)
        # On a shared connection, one coroutine's commit would save another's half-finished work.
        self._lock = asyncio.Lock()
        self._saving: asyncio.Task[None] | None = None  # The commit that is still to be made.
        self._closed = False

    @classmethod
    async def open(cls, path: Path | str) -> Self:
        """Open the file, creating or upgrading it as needed."""
        with explained(path := Path(path)):
            path.parent.mkdir(parents=True, exist_ok=True)
            direct = sqlite3.connect(
                path, timeout=PATIENCE, isolation_level=None, check_same_thread=False
            )
            direct.row_factory = sqlite3.Row
            database = cls(path, direct)
            try:
                await migrate(await database._connection, path)
            except BaseException:
                await database.close()
                raise
        direct.execute("PRAGMA busy_timeout = 0")  # From here on, waiting would stall the loop.
        return database

    async def check(self) -> None:
        """Refuse a file that is damaged or cannot be written to. It reads every page."""
        async with self._lock:
            with explained(self._path):
                [(verdict,)] = await self._connection.execute_fetchall("PRAGMA quick_check(1)")
                if verdict != "ok":
                    raise damaged(self._path)
                await self._begin(asyncio.get_running_loop().time() + PATIENCE)
                await self._connection.rollback()

    @asynccontextmanager
    async def transaction(self, server: int) -> AsyncIterator[Transaction]:
        """It is on the disk when the block ends. Never await Discord inside one."""
        give_up_at = asyncio.get_running_loop().time() + PATIENCE
        async with self._lock:
            self._require_open()
            with explained():
                if not self._saving:
                    await self._begin(give_up_at)
                with self._joining() if self._saving else self._leading():
                    try:
                        yield Transaction(self._connection, server, self._direct)
                    except asyncio.CancelledError:
                        # A statement in the thread must end before it can be taken back.
                        await self._connection.execute_fetchall("SELECT 1")
                        raise
            saving = self._saving
        if saving:
            await asyncio.shield(saving)

    async def across_servers(self, sql: str, **values: object) -> list[Row]:
        """For the clock and for catching up, which ask only where work is waiting."""
        async with self._lock:
            self._require_open()
            with explained():
                return [dict(row) for row in self._direct.execute(sql, values)]

    async def close(self) -> None:
        """Whatever is already waiting for the database goes first."""
        async with self._lock:
            self._closed = True
        if self._saving:
            await asyncio.wait([self._saving])
        async with self._lock:
            await self._connection.close()

    @contextmanager
    def _leading(self) -> Iterator[None]:
        changes = self._direct.total_changes
        try:
            yield
        except BaseException:
            self._direct.rollback()
            raise
        if self._direct.total_changes == changes:
            self._direct.commit()
        else:
            self._saving = asyncio.create_task(self._save())

    @contextmanager
    def _joining(self) -> Iterator[None]:
        self._direct.execute("SAVEPOINT action")
        try:
            yield
        except BaseException:
            if self._direct.in_transaction:
                self._direct.execute("ROLLBACK TO action")
            raise
        finally:
            if self._direct.in_transaction:
                self._direct.execute("RELEASE action")
            else:  # On a full or failing disk, SQLite may take back the earlier actions too.
                self._saving = None

    async def _save(self) -> None:
        """It queues for the lock like an action, so all that are ahead of it share its commit."""
        async with self._lock:
            if self._saving is not asyncio.current_task():
                raise not_saved()
            self._saving = None
            with explained():
                try:
                    await self._connection.commit()
                except BaseException:
                    # In the thread, so that it follows a commit that was cancelled under way.
                    await self._connection.rollback()
                    raise

    async def _begin(self, give_up_at: float) -> None:
        while True:
            try:
                self._direct.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                late = asyncio.get_running_loop().time() >= give_up_at
                if late or primary_code(error) != sqlite3.SQLITE_BUSY:
                    raise
            await asyncio.sleep(_KNOCK_EVERY)

    def _require_open(self) -> None:
        if self._closed:
            raise Unavailable("The bot is stopping, so nothing was changed. Try again in a minute.")
