"""A server's uploaded tables, and the versions that they have replaced."""

from typing import NamedTuple

from quidbot.db.database import Transaction
from quidbot.features.common import servers

VERSIONS_KEPT = 20  # Of each file.


class Version(NamedTuple):
    id: int
    file: str
    replaced_at: float


async def replace(tx: Transaction, file: str, text: str | None, now: float) -> bool:
    """With no text, the default applies again. True if an upload became an earlier version."""
    old = (await servers.uploads(tx)).get(file)
    here = "server = :server AND file = :file"
    if text is None:
        await tx.run(f"DELETE FROM uploads WHERE {here}", file=file)
    else:
        await tx.put("uploads", "file", {"file": file, "text": text})
        await tx.run(
            f"DELETE FROM table_versions WHERE {here} AND text = :text", file=file, text=text
        )
    if old in (None, text):
        return False
    row = {"id": await tx.next_id("table_versions"), "file": file, "text": old, "replaced_at": now}
    await tx.put("table_versions", "id", row)
    newest = f"SELECT id FROM table_versions WHERE {here} ORDER BY id DESC LIMIT {VERSIONS_KEPT}"
    await tx.run(f"DELETE FROM table_versions WHERE {here} AND id NOT IN ({newest})", file=file)
    return True


async def versions(tx: Transaction) -> list[Version]:
    """The latest first."""
    sql = "SELECT id, file, replaced_at FROM table_versions WHERE server = :server ORDER BY id DESC"
    return [Version(**row) for row in await tx.run(sql)]


async def version(tx: Transaction, id: int) -> tuple[Version, str] | None:
    row = await tx.one("SELECT * FROM table_versions WHERE server = :server AND id = :id", id=id)
    return (Version(id, row["file"], row["replaced_at"]), row["text"]) if row else None
