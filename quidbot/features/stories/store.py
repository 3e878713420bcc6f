"""Poses, cheers and picks. They stand beside a match's entries, so undo and sealing leave them."""

from collections import Counter, defaultdict
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from quidbot.core.model import Model
from quidbot.core.state import Seat
from quidbot.db.database import Transaction

_OF_MATCH = "WHERE server = :server AND match = :match"


class Voice(StrEnum):
    PLAYER = "player"
    REFEREE = "referee"
    STANDS = "stands"


class Via(StrEnum):
    FORM = "form"
    TYPED = "typed"  # Under the writer's own account.
    PROXY = "proxy"


class Pose(Model):
    id: int = 0
    match: int
    entry: int | None = None  # The last before it. With none, it closes its round.
    round: int = 0
    in_scene: bool = False  # Written while a scene waited for its outcome.
    voice: Voice = Voice.PLAYER
    via: Via
    seat: str = ""
    name: str = ""  # As it was then, since an undo can take a seat away.
    signed: bool = True  # Its writer has put that name to it in public.
    text: str  # Empty once it is removed.
    at: float
    user: int | None
    channel: int | None = None  # Set while the channel shows the same words.
    message: int | None = None

    def give_to(self, seat: Seat) -> None:
        self.voice, self.seat, self.name = Voice.PLAYER, seat.id, seat.name


class Speaker(NamedTuple):
    """One way in which a person has posed."""

    voice: Voice
    via: Via
    seat: str
    name: str


class Logged(NamedTuple):
    match: int
    channel: int
    first: int  # The earliest message that may be read.


async def _select(tx: Transaction, where: str, **values: object) -> list[Pose]:
    columns = ", ".join(Pose.model_fields)
    sql = f"SELECT {columns} FROM poses WHERE server = :server AND {where} ORDER BY at, id"
    return [Pose(**row) for row in await tx.run(sql, **values)]


async def of_match(tx: Transaction, match: int) -> list[Pose]:
    return await _select(tx, "match = :match AND text != ''", match=match)


async def get(tx: Transaction, id: int) -> Pose | None:
    return next(iter(await _select(tx, "id = :id AND text != ''", id=id)), None)


async def of_message(tx: Transaction, message: int) -> Pose | None:
    """Even one that has been removed."""
    return next(iter(await _select(tx, "message = :message", message=message)), None)


async def typed_between(tx: Transaction, match: int, start: float, end: float) -> list[Pose]:
    where = "match = :match AND via = 'typed' AND text != '' AND at BETWEEN :start AND :end"
    return await _select(tx, where, match=match, start=start, end=end)


async def unattributed(tx: Transaction, match: int, user: int) -> list[Pose]:
    where = "match = :match AND user = :user AND voice = 'player' AND name = '' AND text != ''"
    return await _select(tx, where, match=match, user=user)


async def speakers(tx: Transaction, match: int, user: int) -> list[Speaker]:
    """The latest first."""
    rows = await tx.run(
        f"SELECT voice, via, seat, name FROM poses {_OF_MATCH} AND user = :user AND text != '' "
        "GROUP BY voice, via, seat, name ORDER BY max(id) DESC",
        match=match,
        user=user,
    )
    return [Speaker(Voice(r["voice"]), Via(r["via"]), r["seat"], r["name"]) for r in rows]


async def signatures(tx: Transaction, match: int) -> set[tuple[int, str]]:
    """Each account and seat that the account's own messages have linked in public."""
    where = f"{_OF_MATCH} AND via = 'typed' AND signed AND text != '' AND user NOTNULL"
    rows = await tx.run(f"SELECT DISTINCT user, seat FROM poses {where}", match=match)
    return {(row["user"], row["seat"]) for row in rows}


async def signed_in(tx: Transaction, pose: Pose) -> list[int]:
    """The channels in which its writer last signed its name, in other matches."""
    rows = await tx.run(
        "SELECT p.channel FROM poses AS p "
        "JOIN matches AS m ON m.server = p.server AND m.id = p.match "
        "WHERE p.server = :server AND p.user = :user AND p.name = :name AND via = 'typed' "
        "AND signed AND text != '' AND match != :match AND NOT practice AND p.channel NOTNULL "
        "GROUP BY p.channel ORDER BY max(p.id) DESC LIMIT 5",
        **pose.model_dump(include={"user", "name", "match"}),
    )
    return [row["channel"] for row in rows]


async def latest(tx: Transaction, match: int, user: int, seat: str) -> Pose | None:
    """Leaving out any that was filed in an earlier round."""
    where = f"{_OF_MATCH} AND user = :user AND seat = :seat AND text != '' AND entry NOTNULL"
    last = f"id = (SELECT id FROM poses {where} ORDER BY at DESC LIMIT 1)"
    return next(iter(await _select(tx, last, match=match, user=user, seat=seat)), None)


async def detach(tx: Transaction, messages: Collection[int]) -> None:
    """Their poses no longer follow them, so catching up does not take them for deleted."""
    await tx.run_many(
        "UPDATE poses SET message = NULL WHERE server = :server AND message = :message",
        [{"message": each} for each in messages],
    )


async def messages(tx: Transaction, match: int, channel: int) -> set[int]:
    sql = f"SELECT message FROM poses {_OF_MATCH} AND channel = :channel AND message NOTNULL"
    return {row["message"] for row in await tx.run(sql, match=match, channel=channel)}


async def count(tx: Transaction, match: int, voice: Voice) -> int:
    sql = f"SELECT count(*) AS poses FROM poses {_OF_MATCH} AND voice = :voice AND text != ''"
    return int((await tx.run(sql, match=match, voice=voice))[0]["poses"])


async def save(tx: Transaction, pose: Pose) -> None:
    pose.id = pose.id or await tx.next_id("poses")
    await tx.put("poses", "id", pose.model_dump(mode="json"))


async def remove(tx: Transaction, pose: Pose) -> None:
    gone = {"text": "", "seat": "", "name": "", "user": None, "channel": None}
    await save(tx, pose.model_copy(update=gone))


async def logged(tx: Transaction, match: int) -> Logged | None:
    row = await tx.one(
        f"SELECT match, channel, first FROM logged_channels {_OF_MATCH}", match=match
    )
    return Logged(**row) if row else None


async def start_logging(tx: Transaction, match: int, channel: int, first: int) -> None:
    await tx.put("logged_channels", "match", {"match": match, "channel": channel, "first": first})


async def being_logged(tx: Transaction, finished_after: float) -> list[Logged]:
    """For each channel, its open match or else its last."""
    rows = await tx.run(
        "SELECT match, channel, first FROM logged_channels "
        "JOIN matches AS m USING (server, channel) "
        "WHERE server = :server AND id = match AND (status = 'open' OR finished_at > :after "
        "AND NOT EXISTS (SELECT 1 FROM matches WHERE server = :server AND channel = m.channel "
        "AND (id > m.id OR status = 'open')))",
        after=finished_after,
    )
    return [Logged(**row) for row in rows]


async def cheer(tx: Transaction, match: int, round: int, user: int, side: int) -> None:
    row = {"match": match, "round": round, "user": user, "side": side}
    await tx.put("cheers", "match, round, user", row)


async def cheers(tx: Transaction, match: int) -> dict[int, Counter[int]]:
    """For each round, how many cheered each side."""
    rounds = defaultdict[int, Counter[int]](Counter)
    for row in await tx.run(f"SELECT round, side FROM cheers {_OF_MATCH}", match=match):
        rounds[row["round"]][row["side"]] += 1
    return rounds


async def pick(tx: Transaction, match: int, user: int, side: int) -> None:
    await tx.put("picks", "match, user", {"match": match, "user": user, "side": side})


async def picks(tx: Transaction, match: int) -> dict[int, int]:
    """The side that each account picked."""
    rows = await tx.run(f"SELECT user, side FROM picks {_OF_MATCH}", match=match)
    return {row["user"]: row["side"] for row in rows}
