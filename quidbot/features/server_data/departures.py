"""A server that has removed the bot keeps its data for a time, in case that was a mistake."""

import logging
from collections.abc import Collection
from datetime import UTC, datetime

from quidbot.core.view import View
from quidbot.features.common import alarms
from quidbot.features.common.durations import DAY
from quidbot.features.common.request import Actor, Request, Service
from quidbot.features.server_data import erasing, store
from quidbot.features.server_data.buttons import EXPIRE

log = logging.getLogger(__name__)

DAYS_KEPT = 30


async def take_stock(service: Service, joined: Collection[int]) -> None:
    """At each start, for servers that came or went while the bot was not listening."""
    leaving = await store.with_alarm(service.database, EXPIRE.id())
    for server in await store.servers(service):
        if server not in joined:
            await service.do(Actor(server), left)
        elif server in leaving:
            await service.do(Actor(server), came_back)


async def left(request: Request) -> None:
    if not await store.holds_anything(request.tx):
        return
    at = await store.alarm_time(request.tx, EXPIRE.id()) or request.now + DAYS_KEPT * DAY
    await alarms.set(request, EXPIRE.id(), at)
    log.warning(
        "server %s: it has removed the bot, so its data will be deleted on %s. To keep it, have "
        "the bot invited again, or run `quidbot servers export`.",
        request.actor.server,
        datetime.fromtimestamp(at, UTC).date(),
    )


async def came_back(request: Request) -> None:
    await alarms.cancel(request, EXPIRE.id())


async def expire(request: Request) -> View:
    if request.actor.sight:  # It is back in the server, and the alarm has outrun the news.
        return View()
    log.warning("server %s: deleting its data, since it removed the bot", request.actor.server)
    return erasing.of_server(request, View())
