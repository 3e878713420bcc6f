"""Posts, DMs and scheduled events, saved with the action that calls for them and sent after it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from quidbot.core.drawing import Drawing
from quidbot.core.match_card import MatchCard
from quidbot.core.view import View, say
from quidbot.features.common.durations import DAY, HOUR
from quidbot.features.common.request import Request, Service

_DMS_REMEMBERED_FOR = 30 * DAY
_THIS = "server = :server AND id = :id"
_DMS_CLOSED = (
    "I tried to send you a direct message, but yours are closed. To hear when something waits "
    "for you, allow direct messages from this server, under its Privacy Settings."
)


class Kind(StrEnum):
    POST = "post"
    DM = "dm"
    EVENT = "event"


@dataclass(frozen=True)
class Event:
    """An entry in the server's list of events. Its text is shown without marks."""

    name: str
    starts: float
    place: str
    about: str = ""
    lasts: float = 2 * HOUR


class Body(BaseModel):
    """With neither a view nor an event, whatever was sent is taken down."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    view: View | None = None
    picture: Drawing | MatchCard | None = None  # As a view's, it would lose all but its text.
    event: Event | None = None
    about: int = 0

    @property
    def whole_view(self) -> View | None:
        return self.view and replace(self.view, picture=self.picture)


@dataclass(frozen=True)
class Notice:
    id: int
    kind: Kind
    channel: int
    user: int | None
    at: float
    version: int
    messages: list[int]
    view: View | None
    event: Event | None
    about: int
    can_change: bool
    tried: View | None  # What it said when it was last sent, if that went unrecorded.


async def post(request: Request, channel: int, view: View, *, key: str | None = None) -> None:
    """The same key edits that post in place, or moves it to another channel."""
    await _save(request, Kind.POST, key, channel, _body_of(view))


async def tell(
    request: Request, user: int, view: View, *, key: str | None = None, about: int = 0
) -> None:
    """A DM. Within 30 days, a person gets only one for a key.

    One `about` what goes on in a channel is not sent to someone who cannot see that channel.
    """
    await tell_each(request, {user: view}, key=key, about=about)


async def tell_each(
    request: Request, views: Mapping[int, View], *, key: str | None = None, about: int = 0
) -> None:
    """The same for several people, by their accounts."""
    told = await request.tx.run(
        "SELECT user FROM notices WHERE server = :server AND key = :key AND at >= :then",
        key=key,
        then=request.now - _DMS_REMEMBERED_FOR,
    )
    users = sorted(views.keys() - {row["user"] for row in told})
    if users:
        await _add(request, Kind.DM, key, 0, {user: _body_of(views[user], about) for user in users})


async def event(request: Request, event: Event, *, key: str) -> None:
    """The same key changes it. Without the permission to create events, nothing happens."""
    await _save(request, Kind.EVENT, key, 0, Body(event=event))


async def withdraw(request: Request, key: str) -> None:
    """Delete the post and the event with this key, and any DM that has not gone yet."""
    await _withdraw(request, "key = :key", key=key)


async def posted(request: Request, key: str) -> bool:
    """Whether a post has this key, sent yet or not."""
    sql = "SELECT 1 FROM notices WHERE server = :server AND key = :key AND kind = 'post'"
    return bool(await request.tx.run(sql, key=key))


def _body_of(view: View, about: int = 0) -> Body:
    parts = {"view": replace(view, picture=None), "picture": view.picture, "about": about}
    return Body.model_validate(parts)


async def _save(request: Request, kind: Kind, key: str | None, channel: int, body: Body) -> None:
    same, which = "key = :key AND kind = :kind", {"key": key, "kind": kind, "channel": channel}
    await _withdraw(request, f"{same} AND channel != :channel", **which)
    if not await request.tx.run(
        "UPDATE notices SET body = :body, version = version + 1, at = iif(body IS NULL, :at, at) "
        f"WHERE server = :server AND {same} RETURNING 1",
        **which,
        body=body.model_dump_json(),
        at=request.now,
    ):
        await _add(request, kind, key, channel, {None: body})


async def _add(
    request: Request, kind: Kind, key: str | None, channel: int, bodies: dict[int | None, Body]
) -> None:
    same = {"kind": kind, "key": key, "channel": channel, "at": request.now}
    numbered = enumerate(bodies.items(), await request.tx.next_id("notices", len(bodies)))
    await request.tx.run_many(
        "INSERT INTO notices "
        "VALUES (:server, :id, :kind, :key, :channel, :user, :at, 1, :body, '[]', NULL)",
        [
            same | {"id": id, "user": user, "body": body.model_dump_json()}
            for id, (user, body) in numbered
        ],
    )
    request.has_notices = True


async def _withdraw(request: Request, where: str, **values: object) -> None:
    await request.tx.run(
        "UPDATE notices SET body = '{}', key = NULL, version = version + 1 "
        f"WHERE server = :server AND {where} AND (kind != 'dm' OR body IS NOT NULL)",
        **values,
    )
    request.has_notices = True


async def owed(service: Service) -> list[tuple[int, int]]:
    """The server and id of each."""
    sql = f"SELECT server, id FROM notices WHERE body IS NOT NULL AND {service.shards.sql}"
    return [(row["server"], row["id"]) for row in await service.database.across_servers(sql)]


async def next_owed(request: Request) -> Notice | None:
    """The oldest, but a pose does not wait for a round of DMs."""
    row = await request.tx.one(
        "SELECT id, kind, channel, user, at, version, messages, body, tried, key "
        "FROM notices INDEXED BY notices_owed "
        "WHERE server = :server AND body IS NOT NULL ORDER BY kind = 'dm', id LIMIT 1"
    )
    if row is None:
        return None
    body = Body.model_validate_json(row.pop("body"))
    row |= {"kind": Kind(row["kind"]), "messages": json.loads(row["messages"])}
    row["tried"] = row["tried"] and Body.model_validate_json(row["tried"]).whole_view
    row["can_change"] = row.pop("key") is not None and row["kind"] is Kind.POST
    return Notice(**row, view=body.whole_view, event=body.event, about=body.about)


async def trying(request: Request, notice: Notice, messages: list[int]) -> None:
    """Before a send, so that the post can be known again if it is changed before it is recorded."""
    await request.tx.run(
        f"UPDATE notices SET messages = :messages, tried = :tried WHERE {_THIS}",
        id=notice.id,
        messages=json.dumps(messages),
        tried=notice.view and _body_of(notice.view).model_dump_json(),
    )


async def newest_message(request: Request, channel: int) -> int:
    """Whatever came after it in that channel is no earlier notice's."""
    row = await request.tx.one(
        "SELECT max(value) AS newest FROM notices, json_each(messages) "
        "WHERE server = :server AND channel = :channel",
        channel=channel,
    )
    return int((row and row["newest"]) or 0)


async def sent(request: Request, notice: Notice, messages: list[int]) -> None:
    """One that was changed on its way is still owed."""
    await request.tx.run(
        "UPDATE notices SET messages = :messages, tried = NULL, "
        f"body = iif(version = :version, NULL, body) WHERE {_THIS}",
        id=notice.id,
        version=notice.version,
        messages=json.dumps(messages),
    )
    # Nothing can change one with no key, so only the latest is kept, for `newest_message`.
    await request.tx.run(
        "DELETE FROM notices WHERE server = :server AND key IS NULL AND body IS NULL "
        "AND channel = :channel AND (messages = '[]' OR (id < :id AND :delivered))",
        id=notice.id,
        channel=notice.channel,
        delivered=bool(messages),
    )
    old = "DELETE FROM notices WHERE server = :server AND kind = 'dm' AND at < :then"
    await request.tx.run(old, then=request.now - _DMS_REMEMBERED_FOR)


async def found_dms(request: Request, user: int, *, closed: bool) -> None:
    opened = "DELETE FROM closed_dms WHERE server = :server AND user = :user"
    shut = "INSERT OR IGNORE INTO closed_dms VALUES (:server, :user, FALSE)"
    await request.tx.run(shut if closed else opened, user=user)


async def yet_to_be_told(service: Service) -> set[tuple[int, int]]:
    """The server and account of each person who has not heard that their DMs are closed."""
    rows = await service.database.across_servers("SELECT * FROM closed_dms WHERE NOT told")
    return {(row["server"], row["user"]) for row in rows}


async def about_closed_dms(request: Request) -> View | None:
    """Said once, and in private: in the channel it would show who plays whom."""
    news = await request.tx.run(
        "UPDATE closed_dms SET told = TRUE "
        "WHERE server = :server AND user = :user AND NOT told RETURNING 1",
        user=request.user,
    )
    return say(_DMS_CLOSED) if news else None
