"""All that is stored for one server, whatever the table: reading it out, and forgetting it."""

from collections.abc import Sequence
from typing import NamedTuple

from quidbot.core.words import fold
from quidbot.db import layout
from quidbot.db.database import Row, Transaction
from quidbot.db.layout import ACCOUNT_COLUMNS, Column, Table, names
from quidbot.features.match.store import matches
from quidbot.features.rosters.store import drafts

PAGE = 1000
# A match's record gives these in a safe form.
_SECRET = {("matches", "seed"), ("entries", "body"), ("entries", "state")}
_NOBODY = "someone"


class Page(NamedTuple):
    rows: list[Row]
    last: Sequence[object] | None  # The key to go on from, if there may be more.


async def page(tx: Transaction, table: Table, after: Sequence[object] | None) -> Page:
    """Some of a table's rows, less the columns that hold a match's secrets."""
    shown = [name for name in table.columns if (table.name, name) not in _SECRET]
    key, values = names(*table.key), {f"k{n}": value for n, value in enumerate(after or ())}
    beyond = f"AND ({key}) > (:{', :'.join(values)})" if after else ""
    rows = await tx.run(
        f"SELECT {names(*dict.fromkeys([*shown, *table.key]))} FROM {names(table.name)} "
        f"WHERE server = :server {beyond} ORDER BY {key} LIMIT {PAGE}",
        **values,
    )
    return Page(rows, [rows[-1][name] for name in table.key] if len(rows) == PAGE else None)


async def match_numbers(tx: Transaction) -> list[int]:
    rows = await tx.run("SELECT id FROM matches WHERE server = :server ORDER BY id")
    return [row["id"] for row in rows]


async def poses_by(tx: Transaction, user: int) -> int:
    sql = "SELECT count(*) AS poses FROM poses WHERE server = :server AND user = :user"
    return int((await tx.run(sql, user=user))[0]["poses"])


async def erase(tx: Transaction) -> None:
    tables = await layout.tables(tx)
    for table in tables * 2:  # A trigger may refill a table that the first pass has emptied.
        await _at_length(tx, f"DELETE FROM {names(table.name)} WHERE server = :server")


async def forget(tx: Transaction, user: int, user_name: str) -> None:
    """Take an account's id and names out of every row."""
    await _drop_drafts(tx, user, fold(user_name))
    for row in await matches.select(tx, "instr(clock, :id)", id=str(user)):
        row.clock.warned = [each for each in row.clock.warned if each != user]
        await matches.save(tx, row)
    for table in await layout.tables(tx):
        for column in table.columns.values():
            if column.name in ACCOUNT_COLUMNS:
                await _at_length(tx, _unlinking(table, column), user=user)
            elif column.type == "TEXT":
                await _blank_mentions(tx, table, column, user)


def _unlinking(table: Table, account: Column) -> str:
    where = f"WHERE server = :server AND {names(account.name)} = :user"
    if account.required:
        return f"DELETE FROM {names(table.name)} {where}"
    beside = table.columns.get(f"{account.name}_name")
    blanks = [
        f"{names(column.name)} = " + ("''" if column.required else "NULL")
        for column in (account, beside)
        if column
    ]
    return f"UPDATE {names(table.name)} SET {', '.join(blanks)} {where}"


async def _blank_mentions(tx: Transaction, table: Table, column: Column, user: int) -> None:
    """Discord turns a typed @name into the account's id."""
    text = names(column.name)
    await _at_length(
        tx,
        f"UPDATE OR IGNORE {names(table.name)} "
        f"SET {text} = replace(replace({text}, :mention, :nobody), :old_style, :nobody) "
        f"WHERE server = :server AND instr({text}, :ending)",
        mention=f"<@{user}>",
        old_style=f"<@!{user}>",
        ending=f"{user}>",
        nobody=_NOBODY,
    )


async def _drop_drafts(tx: Transaction, user: int, name: str) -> None:
    owners = await tx.run(
        "SELECT draft, owner FROM roster_draft_owners WHERE server = :server UNION "
        "SELECT roster_drafts.key, json_extract(value, '$.owner') "
        "FROM roster_drafts, json_each(roster, '$.entries') WHERE server = :server"
    )
    theirs = {
        r["draft"] for r in owners if r["owner"] and fold(str(r["owner"])) in (str(user), name)
    }
    for draft in theirs:
        await drafts.drop(tx, draft)


async def _at_length(tx: Transaction, sql: str, **values: object) -> None:
    """A statement that may go through a server's whole history, so it leaves the event loop."""
    await tx.run(sql, **values)
