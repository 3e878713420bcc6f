"""Work for later. At its time, or as soon after as it runs, the bot presses a button itself."""

from typing import NamedTuple

from quidbot.features.common.request import Request, Service


class Alarm(NamedTuple):
    at: float
    server: int
    channel: int
    button: str


async def set(request: Request, button: str, at: float, *, channel: int | None = None) -> None:
    """A button has one alarm, so setting it again moves it. It is pressed in this channel."""
    channel = request.actor.channel if channel is None else channel
    await request.tx.put("alarms", "button", {"button": button, "channel": channel, "at": at})
    request.alarms.append(at)


async def cancel(request: Request, button: str) -> None:
    sql = "DELETE FROM alarms WHERE server = :server AND button = :button"
    await request.tx.run(sql, button=button)


async def take(request: Request, alarm: Alarm) -> bool:
    """False if it has been moved or cancelled since it was read."""
    sql = "DELETE FROM alarms WHERE server = :server AND button = :button AND at = :at RETURNING 1"
    return bool(await request.tx.run(sql, button=alarm.button, at=alarm.at))


async def earliest(service: Service) -> Alarm | None:
    rows = await service.database.across_servers(
        f"SELECT * FROM alarms WHERE {service.shards.sql} ORDER BY at, rowid LIMIT 1"
    )
    return Alarm(**rows[0]) if rows else None
