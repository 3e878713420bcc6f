"""The SQLite file, and transactions on it.

Actions take turns on one connection. Those that queue up during a commit share the next one, each
behind its own savepoint, so a slow disk does not limit how many are done a second.
"""

import asyncio
import sqlite3
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from quidbot.db.failures import Unavailable, damaged, explained, not_saved, primary_code
from quidbot.db.schema import migrate

Row = dict[str, Any]

PATIENCE = 5.0  # Seconds that a transaction waits for another program's lock.
_KNOCK_EVERY = 0.02


class Transaction:
    """One server's view of the database. Every query can use `:server`, and must."""

    def __init__(
        self, connection: aiosqlite.Connection, server: int, begin: Callable[[], Awaitable[None]]
    ) -> None:
        self.server = server
        self.writing = False
        self._connection = connection
        self._begin = begin

    async def run(self, sql: str, **values: object) -> list[Row]:
        if not sql.lstrip().startswith("SELECT"):
            await self._start_writing()
        rows = await self._connection.execute_fetchall(sql, {**values, "server": self.server})
        return [dict(row) for row in rows]

    async def run_many(self, sql: str, rows: Iterable[Mapping[str, object]]) -> None:
        await self._start_writing()
        await self._connection.executemany(sql, ({**row, "server": self.server} for row in rows))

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

    async def next_id(self, table: str, count: int = 1) -> int:
        """The first of `count` new ids. Old buttons carry ids, so none is ever given twice."""
        [row] = await self.run(
            "INSERT INTO numbers VALUES (:server, :table, :count) "
            "ON CONFLICT (server, name) DO UPDATE SET last = last + :count RETURNING last",
            table=table,
            count=count,
        )
        return int(row["last"]) - count + 1

    async def last_id(self, table: str) -> int:
        sql = "SELECT last FROM numbers WHERE server = :server AND name = :table"
        return int(row["last"]) if (row := await self.one(sql, table=table)) else 0

    async def _start_writing(self) -> None:
        """Put off until now: many actions only read, and each statement is a trip to a thread."""
        if not self.writing:
            await self._begin()
            self.writing = True


class Database:
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.path = path
        self.connection = connection
        # On a shared connection, one coroutine's commit would save another's half-finished work.
        self._lock = asyncio.Lock()
        self._turnstile = asyncio.Lock()  # Keeps newcomers back while the last commit is made.
        self._saving: asyncio.Task[None] | None = None  # The commit that is still to be made.
        self._reserved: dict[int, asyncio.Task[Any] | None] = {}  # By server.
        self.closed = False
        self.erasing = asyncio.Lock()  # One at a time.

    @classmethod
    async def open(cls, path: Path | str, *, keep_copy: bool = True) -> Self:
        """Open the file, creating or upgrading it as needed."""
        with explained(path := Path(path)):
            path.parent.mkdir(parents=True, exist_ok=True)
            sqlite3.connect(path).close()  # Should aiosqlite fail to, its thread outlives the loop.
            connection = await aiosqlite.connect(path, timeout=PATIENCE, isolation_level=None)
            connection.row_factory = sqlite3.Row
            try:
                await connection.create_function("deflate", 1, _deflate, deterministic=True)
                await connection.create_function("inflate", 1, _inflate, deterministic=True)
                await migrate(connection, path, keep_copy)
                # From here on, each action counts its own patience from when it arrived.
                await connection.execute_fetchall("PRAGMA busy_timeout = 0")
            except BaseException:
                await connection.close()
                raise
        return cls(path, connection)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        """Left open, its thread would keep the process from ending."""
        await self.close()

    async def check(self) -> None:
        """Refuse a file that is damaged or cannot be written to. It reads every page."""
        async with self._lock:
            with explained(self.path):
                [(verdict,)] = await self.connection.execute_fetchall("PRAGMA quick_check(1)")
                if verdict != "ok":
                    raise damaged(self.path)
                await self._begin(asyncio.get_running_loop().time() + PATIENCE)
                await self.connection.rollback()

    @asynccontextmanager
    async def transaction(self, server: int) -> AsyncIterator[Transaction]:
        """It is on the disk when the block ends. Never await Discord inside one."""
        give_up_at = asyncio.get_running_loop().time() + PATIENCE
        tx = Transaction(self.connection, server, lambda: self._begin(give_up_at))
        if self._turnstile.locked():
            async with self._turnstile:
                pass
        async with self._lock:
            self._require_open(server)
            with explained():
                try:
                    yield tx
                except BaseException:
                    await self._take_back(tx)
                    raise
            if tx.writing and not self._saving:
                self._saving = asyncio.create_task(self._save())
            saving = self._saving  # Even a reader waits, since it may have seen unsaved work.
        if saving:
            await asyncio.shield(saving)

    @contextmanager
    def reserved(self, server: int) -> Iterator[None]:
        """Only this task may use the server's rows. If it fails, they stay shut until a retry."""
        self._reserved[server] = asyncio.current_task()
        yield
        del self._reserved[server]

    async def size(self) -> int:
        sql = "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size"
        return int((await self.across_servers(sql))[0]["bytes"])

    async def rewrite(self) -> bool:
        """Leave nothing in the file but its rows. False if a reader has kept old pages alive."""
        async with self._turnstile:
            async with self._lock:
                saving = self._saving
            if saving:
                await asyncio.wait([saving])
            async with self._lock:
                self._require_open()
                with explained():
                    await self.connection.execute_fetchall("VACUUM")
                    emptying = "PRAGMA wal_checkpoint(TRUNCATE)"
                    [(busy, *_)] = await self.connection.execute_fetchall(emptying)
        return not busy

    async def across_servers(self, sql: str, **values: object) -> list[Row]:
        """For the clock and for catching up, which ask only where work is waiting."""
        async with self._lock:
            self._require_open()
            with explained():
                return [dict(row) for row in await self.connection.execute_fetchall(sql, values)]

    async def close(self) -> None:
        """Whatever is already waiting for the database goes first."""
        async with self._lock:
            self.closed = True
        if self._saving:
            await asyncio.wait([self._saving])
        async with self._lock:
            await self.connection.close()

    async def _begin(self, give_up_at: float) -> None:
        statement = "SAVEPOINT action" if self._saving else "BEGIN IMMEDIATE"
        while True:
            try:
                await self.connection.execute_fetchall(statement)
                return
            except sqlite3.OperationalError as error:
                late = asyncio.get_running_loop().time() >= give_up_at
                if late or primary_code(error) != sqlite3.SQLITE_BUSY:
                    raise
            await asyncio.sleep(_KNOCK_EVERY)

    async def _take_back(self, tx: Transaction) -> None:
        """It queues in the connection's thread, behind any statement that was cancelled there."""
        if not self._saving:
            await self.connection.rollback()
        elif not self.connection.in_transaction:
            self._saving = None  # On a failing disk, SQLite takes back the earlier actions too.
        elif tx.writing:
            await self.connection.execute_fetchall("ROLLBACK TO action")

    async def _save(self) -> None:
        """It queues for the lock like an action, so all that are ahead of it share its commit."""
        async with self._lock:
            if self._saving is not asyncio.current_task():
                raise not_saved()
            self._saving = None
            with explained():
                try:
                    await self.connection.commit()
                except BaseException:
                    await self.connection.rollback()
                    raise

    def _require_open(self, server: int | None = None) -> None:
        if self.closed:
            raise Unavailable("The bot is stopping, so nothing was changed. Try again in a minute.")
        if server in self._reserved and self._reserved[server] is not asyncio.current_task():
            raise Unavailable("This server's data is being erased. Try again in a minute.")


def _deflate(text: str) -> bytes:
    return zlib.compress(text.encode(), 9)


def _inflate(packed: bytes) -> str:
    return zlib.decompress(packed).decode() if packed else ""
