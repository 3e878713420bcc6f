"""Rosters that have been previewed and wait for Confirm."""

from typing import NamedTuple

from quidbot.db.database import Transaction


class Draft(NamedTuple):
    roster: str  # JSON, with no account's id in it.
    owners: dict[int, int]  # By the entry's place in the roster.


async def save(tx: Transaction, key: str, draft: Draft, now: float) -> None:
    await drop(tx, key)
    await tx.put("roster_drafts", "key", {"key": key, "made_at": now, "roster": draft.roster})
    await tx.run_many(
        "INSERT INTO roster_draft_owners VALUES (:server, :key, :entry, :owner)",
        [{"key": key, "entry": entry, "owner": owner} for entry, owner in draft.owners.items()],
    )


async def get(tx: Transaction, key: str) -> Draft | None:
    sql = "SELECT roster FROM roster_drafts WHERE server = :server AND key = :key"
    row = await tx.one(sql, key=key)
    sql = "SELECT entry, owner FROM roster_draft_owners WHERE server = :server AND draft = :key"
    owners = {each["entry"]: each["owner"] for each in await tx.run(sql, key=key)}
    return Draft(row["roster"], owners) if row else None


async def drop(tx: Transaction, key: str) -> None:
    await tx.run("DELETE FROM roster_drafts WHERE server = :server AND key = :key", key=key)
    await tx.run("DELETE FROM roster_draft_owners WHERE server = :server AND draft = :key", key=key)


async def keep_newest(tx: Transaction, count: int) -> None:
    sql = "SELECT key FROM roster_drafts WHERE server = :server ORDER BY made_at DESC"
    for row in (await tx.run(sql))[count:]:
        await drop(tx, row["key"])
