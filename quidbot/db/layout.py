"""The tables as the file itself describes them, so that a new one is never overlooked."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from quidbot.db.database import Transaction

# A column that holds an account's id takes one of these names, and `_name` after it if it holds
# the account's name. Unlinking blanks them, or deletes the row where the id is NOT NULL.
ACCOUNT_COLUMNS = ("user", "owner", "referee")

# These outlive a server's data, and say nothing of its people or matches.
BOOKKEEPING = ("numbers", "erasures")

DESCRIBE = r"""
    SELECT t.name AS of_table, c.name, c.type, c."notnull", c.pk
    FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite\_%' ESCAPE '\'
    ORDER BY t.name, c.cid
"""


class Column(NamedTuple):
    name: str
    type: str
    required: bool
    place_in_key: int  # 0 outside the primary key.


class Table(NamedTuple):
    name: str
    columns: dict[str, Column]

    @property
    def key(self) -> list[str]:
        ordered = sorted(self.columns.values(), key=lambda column: column.place_in_key)
        return [column.name for column in ordered if column.place_in_key] or ["rowid"]


def read(described: Iterable[Mapping[str, Any]]) -> list[Table]:
    """From the rows of `DESCRIBE`."""
    return [
        Table(name, {c["name"]: Column(c["name"], c["type"], c["notnull"], c["pk"]) for c in rows})
        for name, rows in groupby(described, lambda row: row["of_table"])
    ]


async def tables(tx: Transaction) -> list[Table]:
    return read(await tx.run(DESCRIBE))


def names(*identifiers: str) -> str:
    """Tables or columns, quoted for SQL."""
    return ", ".join('"' + each.replace('"', '""') + '"' for each in identifiers)
