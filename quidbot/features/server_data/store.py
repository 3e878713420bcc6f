"""All that is stored for one server, whatever the table: reading it out, and forgetting it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from quidbot.core.words import fold
from quidbot.db import layout
from quidbot.db.database import Database, Row, Transaction
from quidbot.db.layout import ACCOUNT_COLUMNS, BOOKKEEPING, Column, Table, names
from quidbot.features.common.request import Service
from quidbot.features.rosters.store import drafts

PAGE = 500
# A match's record gives its own in a safe form.
SECRET = {
    "matches": {"seed"},
    "entries": {"body", "state"},
    "histories": {"entries"},
    "pasts": {"past"},
}
NOT_DOWNLOADED = {*BOOKKEEPING, "notices", "alarms"}
_HOLD_TEXT = ("TEXT", "BLOB")  # Every blob is compressed text.
_LARGE_ROWS = {
    "histories": 10,
    "pasts": 50,
    "rulebooks": 20,
    "table_versions": 20,
}  # How many make a page.
_NOBODY = "someone"
_SMALLEST_DISCORD_ID = 1 << 22  # The terminal's matches are kept under a lower one.

Key = Sequence[object]


class Page(NamedTuple):
    rows: list[Row]
    last: Key | None  # The key to go on from, if there may be more.


async def page(tx: Transaction, table: Table, after: Key | None, *, keys: bool = False) -> Page:
    """Some of a table's rows, less the columns that hold a match's secrets."""
    shown = [] if keys else [c for c in table.columns if c not in SECRET.get(table.name, ())]
    size = _LARGE_ROWS.get(table.name, PAGE)
    where, values = _between(table, after, None)
    rows = await tx.run(
        f"SELECT {names(*dict.fromkeys([*shown, *_key(table)]))} FROM {names(table.name)} "
        f"WHERE {where} ORDER BY {names(*_key(table))} LIMIT {size}",
        **values,
    )
    return Page(rows, [rows[-1][name] for name in _key(table)] if len(rows) == size else None)


def _key(table: Table) -> list[str]:
    return [name for name in table.key if name != "server"] or ["server"]


def _between(table: Table, after: Key | None, last: Key | None) -> tuple[str, dict[str, object]]:
    where, values = "server = :server", dict[str, object]()
    for end, sign, key in (("after", ">", after), ("last", "<=", last)):
        if key:
            blanks = {f"{end}{n}": value for n, value in enumerate(key)}
            where += f" AND ({names(*_key(table))}) {sign} (:{', :'.join(blanks)})"
            values |= blanks
    return where, values


async def count(tx: Transaction, table: str) -> int:
    [row] = await tx.run(f"SELECT count(*) AS rows FROM {table} WHERE server = :server")
    return int(row["rows"])


async def poses_by(tx: Transaction, user: int) -> int:
    sql = (
        "SELECT count(*) AS poses FROM poses WHERE server = :server AND user = :user AND text != ''"
    )
    return int((await tx.run(sql, user=user))[0]["poses"])


async def holds_anything(tx: Transaction) -> bool:
    tables = [names(t.name) for t in await layout.tables(tx) if t.name not in BOOKKEEPING]
    each = (f"EXISTS (SELECT 1 FROM {table} WHERE server = :server)" for table in tables)
    return bool(await tx.run(f"SELECT 1 WHERE {' OR '.join(each)}"))


async def servers(service: Service) -> list[int]:
    """Those on this process's shards."""
    rows = await service.database.across_servers(
        "SELECT server FROM (SELECT server FROM numbers UNION SELECT server FROM servers "
        f"UNION SELECT server FROM uploads) WHERE server >= :least AND {service.shards.sql}",
        least=_SMALLEST_DISCORD_ID,
    )
    return [row["server"] for row in rows]


async def with_alarm(database: Database, button: str) -> set[int]:
    sql = "SELECT server FROM alarms WHERE button = :button"
    return {row["server"] for row in await database.across_servers(sql, button=button)}


async def alarm_time(tx: Transaction, button: str) -> float | None:
    sql = "SELECT at FROM alarms WHERE server = :server AND button = :button"
    return float(row["at"]) if (row := await tx.one(sql, button=button)) else None


async def note_done(tx: Transaction, entry: str, *, scrubbed: bool) -> None:
    await tx.put("erasures", "entry", {"entry": entry, "scrubbed": scrubbed})


async def erase(database: Database, server: int, tables: list[Table]) -> None:
    for table in tables * 2:  # A trigger may refill a table that the first pass has emptied.
        if table.name not in BOOKKEEPING:
            await _sweep(database, server, table, [f"DELETE FROM {names(table.name)} WHERE TRUE"])


async def forget(database: Database, server: int, tables: list[Table], user: int) -> None:
    """Take an account's id and names out of every row."""
    for table in tables:
        columns = table.columns.values()
        statements = [_unlinking(table, c) for c in columns if c.name in ACCOUNT_COLUMNS]
        statements += [_unmentioning(table, c) for c in columns if c.type in _HOLD_TEXT]
        await _sweep(database, server, table, statements, user=user)


async def _sweep(
    database: Database, server: int, table: Table, statements: list[str], **values: object
) -> None:
    """Run statements that end in a WHERE clause over all of a table, a page to a transaction."""
    after, more = None, bool(statements)
    while more:
        async with database.transaction(server) as tx:
            rows, last = await page(tx, table, after, keys=True)
            where, ends = _between(table, after, last)
            for statement in statements if rows else ():
                await tx.run(f"{statement} AND {where}", **values, **ends)
        after, more = last, last is not None


def _unlinking(table: Table, account: Column) -> str:
    where = f"WHERE {names(account.name)} = :user"
    if account.required or table.name == "notices":  # A DM to nobody cannot be sent.
        return f"DELETE FROM {names(table.name)} {where}"
    beside = table.columns.get(f"{account.name}_name")
    blanks = [
        f"{names(column.name)} = " + ("''" if column.required else "NULL")
        for column in (account, beside)
        if column
    ]
    return f"UPDATE {names(table.name)} SET {', '.join(blanks)} {where}"


def _unmentioning(table: Table, column: Column) -> str:
    """Discord turns a typed @name into the account's id."""
    text = new = _as_text(column)
    for opening in ("<@", "<@!"):
        new = f"replace({new}, '{opening}' || :user || '>', '{_NOBODY}')"
    new = f"deflate({new})" if column.type == "BLOB" else new
    return (
        f"UPDATE OR IGNORE {names(table.name)} SET {names(column.name)} = {new} "
        f"WHERE instr({text}, :user || '>')"
    )


def _as_text(column: Column) -> str:
    return f"inflate({names(column.name)})" if column.type == "BLOB" else names(column.name)


async def accounts(tx: Transaction) -> tuple[set[int], set[str]]:
    """Every account id that is held for the server, and every user name that a roster gave."""
    users: set[int] = set()
    for table in await layout.tables(tx):
        for column in table.columns.values():
            held = _as_text(column)
            sql = f"SELECT DISTINCT {held} AS held FROM {names(table.name)} WHERE server = :server"
            if column.name in ACCOUNT_COLUMNS:
                users |= {row["held"] for row in await tx.run(f"{sql} AND {held} NOTNULL")}
            elif column.type in _HOLD_TEXT:
                for row in await tx.run(f"{sql} AND instr({held}, '<@')"):
                    users |= set(map(int, re.findall(r"<@!?([0-9]{1,19})>", row["held"])))
    kept_for = await tx.run("SELECT owner_name AS owner FROM characters WHERE server = :server")
    return users, {str(row["owner"]) for row in kept_for + await _draft_owners(tx) if row["owner"]}


async def drop_drafts(tx: Transaction, user: int, name: str) -> None:
    owners = await _draft_owners(tx)
    theirs = {
        r["draft"] for r in owners if r["owner"] and fold(str(r["owner"])) in (str(user), name)
    }
    for draft in theirs:
        await drafts.drop(tx, draft)


async def _draft_owners(tx: Transaction) -> list[Row]:
    return await tx.run(
        "SELECT draft, owner FROM roster_draft_owners WHERE server = :server UNION "
        "SELECT roster_drafts.key, json_extract(value, '$.owner') "
        "FROM roster_drafts, json_each(roster, '$.entries') WHERE server = :server"
    )
