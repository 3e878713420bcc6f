"""Rosters that have been previewed and wait for Confirm."""

from typing import NamedTuple, Self

from quidbot.db.database import Transaction
from quidbot.features.rosters.buttons import stamp
from quidbot.features.rosters.formats import Roster

_KEPT = 10


class Draft(NamedTuple):
    key: str
    roster: str  # JSON, with no account's id in it.
    owners: dict[int, int]  # By the entry's place in the roster.

    @classmethod
    def of(cls, roster: Roster) -> Self:
        owners = {n: e.owner for n, e in enumerate(roster.entries) if isinstance(e.owner, int)}
        written = roster.model_dump_json(exclude={"entries": {n: {"owner"} for n in owners}})
        return cls(stamp(written, str(owners)), written, owners)

    def read(self) -> Roster:
        roster = Roster.model_validate_json(self.roster)
        for number, owner in self.owners.items():
            roster.entries[number].owner = owner
        return roster


async def save(tx: Transaction, draft: Draft, now: float) -> None:
    key = draft.key
    await drop(tx, key)
    await tx.put("roster_drafts", "key", {"key": key, "made_at": now, "roster": draft.roster})
    await tx.run_many(
        "INSERT INTO roster_draft_owners VALUES (:server, :key, :entry, :owner)",
        [{"key": key, "entry": entry, "owner": owner} for entry, owner in draft.owners.items()],
    )
    sql = "SELECT key FROM roster_drafts WHERE server = :server ORDER BY made_at DESC"
    for row in (await tx.run(sql))[_KEPT:]:
        await drop(tx, row["key"])


async def get(tx: Transaction, key: str) -> Draft | None:
    sql = "SELECT roster FROM roster_drafts WHERE server = :server AND key = :key"
    row = await tx.one(sql, key=key)
    sql = "SELECT entry, owner FROM roster_draft_owners WHERE server = :server AND draft = :key"
    owners = {each["entry"]: each["owner"] for each in await tx.run(sql, key=key)}
    return Draft(key, row["roster"], owners) if row else None


async def drop(tx: Transaction, key: str) -> None:
    await tx.run("DELETE FROM roster_drafts WHERE server = :server AND key = :key", key=key)
    await tx.run("DELETE FROM roster_draft_owners WHERE server = :server AND draft = :key", key=key)
