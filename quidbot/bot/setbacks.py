"""After a trip fails: try again for a while, or pause the match and tell its referee."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

import discord

from quidbot.bot import errors
from quidbot.bot.messages import compose
from quidbot.bot.watching import MatchKey
from quidbot.core.text import clean
from quidbot.core.view import View
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import outbox, trouble

log = logging.getLogger(__name__)

HICCUP = 1.0  # Seconds. A failure is tried again at once, and then after this long.
OUTAGE = 10.0  # The next wait, after which the clock stops and each wait doubles.
GIVE_UP_AFTER = HOUR


@dataclass
class _Spell:
    since: float
    timer: asyncio.TimerHandle


class Setbacks:
    def __init__(
        self, client: discord.Client, service: Service, retry: Callable[[int, int], None]
    ) -> None:
        self._client = client
        self._service = service
        self._retry = retry
        self._spells: dict[MatchKey, _Spell] = {}

    def forget(self, key: MatchKey) -> None:
        if spell := self._spells.pop(key, None):
            spell.timer.cancel()

    async def failed(self, key: MatchKey, error: Exception, channel: int) -> None:
        """Waits go by time, not by tries, as every press in a busy match brings another try."""
        log.warning("server %s match %s: could not post: %s", *key, errors.describe(error))
        loop, spell = asyncio.get_running_loop(), self._spells.get(key)
        since = spell.since if spell else loop.time()
        lasted = loop.time() - since
        if cause := errors.lasting(error) or (errors.OUTAGE if lasted >= GIVE_UP_AFTER else ""):
            await self.give_up(key, cause, channel)
            return
        wait = max(_wait(lasted) if spell else 0, getattr(error, "retry_after", 0))
        wait = min(wait, GIVE_UP_AFTER - lasted + HICCUP)
        self.forget(key)
        self._spells[key] = _Spell(since, loop.call_later(wait, self._retry, *key))
        if max(lasted, getattr(error, "retry_after", 0)) >= OUTAGE:
            await self._service.do(Actor(key[0]), outbox.stalled, key[1])

    async def give_up(self, key: MatchKey, cause: str, channel: int = 0) -> None:
        self.forget(key)
        log.warning("server %s match %s: paused. %s", *key, cause)
        actor = Actor(key[0])
        await self._service.do(actor, outbox.undeliverable, key[1], cause, channel)
        if letter := await self._service.do(actor, trouble.letter, key[1]):
            await self._write(key, *letter)

    async def _write(self, key: MatchKey, referee: int, view: View) -> None:
        """Many people refuse DMs, so the referee's next command tells them too."""
        if guild := self._client.get_guild(key[0]):
            view.title = clean(guild.name)
        try:
            inbox = await self._client.create_dm(discord.Object(referee))
            for message in await compose([view], discord.Permissions.none()):
                await inbox.send(**message.to_send())
        except errors.FAILED_CALL as error:
            why = errors.describe(error)
            log.warning("server %s match %s: could not DM the referee: %s", *key, why)


def _wait(lasted: float) -> float:
    return HICCUP if lasted < HICCUP else max(lasted, OUTAGE)
