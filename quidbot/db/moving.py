"""Taking one server from one installation to another.

It travels as a database that holds nothing else. So every row keeps its id, which is what old
buttons carry, and an export from an older quidbot is upgraded by the ordinary migrations.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.db import copies, layout, ledger
from quidbot.db.layout import Table, names
from quidbot.db.running import exclusive


class Summary(NamedTuple):
    server: int
    characters: int
    matches: int
    open_matches: int


def servers(database: Path) -> list[Summary]:
    with copies.opened(database) as connection:
        return [_summary(connection, server) for server in _servers(connection)]


def export(database: Path, server: int, target: Path) -> Summary:
    copies.require_vacant(target)
    with copies.opened(database) as source:
        source.execute("BEGIN")
        _require_present(source, server, database)
        with copies.writing(target) as partial:
            with copies.connect(partial) as copy:
                _fill(copy, source, server)
            copies.verify(partial)
        return _summary(source, server)


def take_in(file: Path, database: Path, *, despite_erasure: bool = False) -> Summary:
    """The unlinkings that the export has missed are left owed, for the caller to catch up on."""
    with _unpacked(file) as (source, server), exclusive(database):
        copies.upgrade(database, keep_copy=True)
        had = {entry for (entry,) in source.execute("SELECT entry FROM erasures")}
        missed = [e for e in ledger.read(database) if e.server == server and e.id not in had]
        if (undone := [e for e in missed if not e.account]) and not despite_erasure:
            day = datetime.fromtimestamp(undone[-1].at, UTC).date()
            raise Refusal(
                f"Server {server} was erased here on {day}. If its managers want this data back, "
                "say --despite-erasure. Nothing has been changed."
            )
        with copies.opened(database) as target, _changing(target):
            if server in _servers(target):
                raise Refusal(
                    f"{database} already has data for server {server}. To replace it, run "
                    "`quidbot servers remove` first. Nothing has been changed."
                )
            if _tables(source) != _tables(target):
                raise Refusal(
                    f"The tables in {file} are not those in {database}. Run the same version of "
                    "quidbot in both places, and export again. Nothing has been changed."
                )
            given = target.execute("DELETE FROM numbers WHERE server = ? RETURNING *", [server])
            numbers = given.fetchall()
            target.execute("DELETE FROM erasures WHERE server = ?", [server])
            _copy_rows(source, target, server)
            copies.raise_numbers(target, numbers)
            target.executemany(
                "INSERT INTO erasures VALUES (?, ?, 1)", [(server, e.id) for e in undone]
            )
        return _summary(source, server)


def remove(database: Path, server: int, exported: Path | None) -> Summary:
    """Given an export, it refuses unless that holds exactly what would be removed."""
    with copies.opened(database) as connection, exclusive(database):
        _require_present(connection, server, database)
        if exported and exported.exists() and exported.samefile(database):
            raise Refusal(f"{exported} is the database itself. Name the server's export.")
        if exported:
            _require_same(connection, server, exported)
        summary = _summary(connection, server)
        copies.upgrade(database, keep_copy=True)  # An older format forgets its ids with its rows.
        with _changing(connection):
            for table in _data(connection):
                connection.execute(f"DELETE FROM {names(table.name)} WHERE server = ?", [server])
        connection.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
        return summary


def _fill(copy: sqlite3.Connection, source: sqlite3.Connection, server: int) -> None:
    copy.execute(f"PRAGMA user_version = {copies.pragma(source, 'user_version')}")
    copy.execute(f"PRAGMA application_id = {copies.ONE_SERVER}")
    schema = "SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
    for (statement,) in source.execute(schema):
        copy.execute(statement)
    with _changing(copy):
        _copy_rows(source, copy, server)


@contextmanager
def _changing(connection: sqlite3.Connection) -> Iterator[None]:
    """One transaction without triggers, since the rows that they derive travel with the rest."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        sql = "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' ORDER BY rowid"
        triggers = connection.execute(sql).fetchall()
        for trigger in triggers:
            connection.execute(f"DROP TRIGGER {names(trigger['name'])}")
        yield
        for trigger in triggers:
            connection.execute(trigger["sql"])


@contextmanager
def _unpacked(file: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    """A copy of an export in today's format, and its server."""
    with copies.checked(file) as source:
        if copies.pragma(source, "application_id") != copies.ONE_SERVER:
            raise Refusal(
                f"{file} is a whole database. To take one server out of it, run "
                f"`quidbot servers export SERVER NEW_FILE --db {file}`."
            )
        with copies.upgraded(source) as copy:
            if len(found := _servers(copy)) != 1:
                raise Refusal(f"{file} has been changed since it was exported. Export it again.")
            yield copy, found[0]


def _require_present(connection: sqlite3.Connection, server: int, database: Path) -> None:
    if server not in _servers(connection):
        raise Refusal(f"{database} has no server {server}. `quidbot servers list` shows them.")


def _require_same(connection: sqlite3.Connection, server: int, exported: Path) -> None:
    with copies.checked(exported) as copy:
        tables = _tables(connection)
        same = tables == _tables(copy) and all(
            ours == theirs
            for table in tables
            for ours, theirs in zip_longest(
                _rows(connection, table, server), _rows(copy, table, server)
            )
        )
    if not same:
        raise Refusal(
            f"{exported} does not hold server {server} as it now stands, so something would be "
            "lost. Export it again while the bot is stopped. Nothing has been changed."
        )


def _tables(connection: sqlite3.Connection) -> list[Table]:
    return layout.read(connection.execute(layout.DESCRIBE))


def _data(connection: sqlite3.Connection) -> list[Table]:
    return [table for table in _tables(connection) if table.name not in layout.BOOKKEEPING]


def _rows(connection: sqlite3.Connection, table: Table, server: int) -> sqlite3.Cursor:
    return connection.execute(
        f"SELECT {names(*table.columns)} FROM {names(table.name)} WHERE server = ? "
        f"ORDER BY {names(*table.key)}",
        [server],
    )


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection, server: int) -> None:
    for table in _tables(source):
        blanks = ", ".join("?" * len(table.columns))
        target.executemany(
            f"INSERT INTO {names(table.name)} ({names(*table.columns)}) VALUES ({blanks})",
            _rows(source, table, server),
        )


def _servers(connection: sqlite3.Connection) -> list[int]:
    every = " UNION ".join(f"SELECT server FROM {names(t.name)}" for t in _data(connection))
    return [server for (server,) in connection.execute(f"{every} ORDER BY server")]


def _summary(connection: sqlite3.Connection, server: int) -> Summary:
    counts = connection.execute(
        "SELECT (SELECT count(*) FROM characters WHERE server = :server), count(*), "
        "count(*) FILTER (WHERE status = 'open') FROM matches WHERE server = :server",
        {"server": server},
    )
    return Summary(server, *counts.fetchone())
