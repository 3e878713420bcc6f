"""Players' poses. They stand beside a match's entries, so undo and sealing leave them alone."""

from dataclasses import asdict, dataclass

from quidbot.db.database import Transaction

_POSES = "SELECT round, seat, name, text, at, user FROM poses WHERE server = :server"
_ONE = "match = :match AND round = :round AND seat = :seat"


@dataclass(frozen=True)
class Pose:
    round: int
    seat: str
    name: str  # The character's, since an undo can take a seat away.
    text: str
    at: float
    user: int | None


@dataclass(frozen=True)
class Draft:
    message: int
    text: str
    at: float  # When the message was written.


async def of_match(tx: Transaction, match: int) -> list[Pose]:
    rows = await tx.run(f"{_POSES} AND match = :match ORDER BY round, at, seat", match=match)
    return [Pose(**row) for row in rows]


async def count(tx: Transaction, match: int) -> int:
    sql = "SELECT count(*) AS poses FROM poses WHERE server = :server AND match = :match"
    return int((await tx.run(sql, match=match))[0]["poses"])


async def get(tx: Transaction, match: int, round: int, seat: str) -> Pose | None:
    row = await tx.one(f"{_POSES} AND {_ONE}", match=match, round=round, seat=seat)
    return Pose(**row) if row else None


async def save(tx: Transaction, match: int, pose: Pose) -> None:
    await tx.put("poses", "match, round, seat", {"match": match, **asdict(pose)})


async def remove(tx: Transaction, match: int, pose: Pose) -> None:
    sql = f"DELETE FROM poses WHERE server = :server AND {_ONE}"
    await tx.run(sql, match=match, round=pose.round, seat=pose.seat)


async def keep_draft(tx: Transaction, user: int, draft: Draft) -> None:
    await tx.put("pose_drafts", "user", {"user": user, **asdict(draft)})


async def draft(tx: Transaction, user: int) -> Draft | None:
    sql = "SELECT message, text, at FROM pose_drafts WHERE server = :server AND user = :user"
    row = await tx.one(sql, user=user)
    return Draft(**row) if row else None


async def drop_draft(tx: Transaction, user: int) -> None:
    await tx.run("DELETE FROM pose_drafts WHERE server = :server AND user = :user", user=user)
