"""One timer for every deadline and alarm. They live in the database, so they survive restarts."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from quidbot.bot import actors
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.db.failures import Unavailable
from quidbot.features import presses
from quidbot.features.common import alarms
from quidbot.features.common.alarms import Alarm
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Request, Service
from quidbot.features.match import outbox, timing

log = logging.getLogger(__name__)
_RETRY_AFTER = 30
# Waiting on a client's event, unlike a plain sleep, is something that SimCord does not sit out.
# Otherwise the demo would freeze for the last seconds before each deadline.
_LOOK_AGAIN = "deadlines_changed"


class Timekeeper:
    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client = client
        self._service = service
        self._running = self._stopped = False
        self._due = math.inf
        self._keeping: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._running = True
        if self._keeping is None:
            self._keeping = asyncio.create_task(self._keep_time())
        else:
            self.expect(-math.inf)

    def hold(self) -> None:
        """Let no deadline fall while nobody's presses can reach the bot."""
        self._running = False

    def expect(self, wake_at: float | None) -> None:
        """Ring no later than this."""
        if self._running and wake_at is not None and wake_at < self._due:
            self._due = wake_at
            self._client.dispatch(_LOOK_AGAIN)

    async def stop(self) -> None:
        self._running, self._stopped = False, True
        if self._keeping:
            self._keeping.cancel()
            await asyncio.gather(self._keeping, return_exceptions=True)

    async def _keep_time(self) -> None:
        while True:
            self._due = math.inf
            await self._wake_all()
            while (delay := self._due - self._service.now()) > 0:
                timeout = None if delay == math.inf else delay + 0.001
                with suppress(TimeoutError):
                    await self._client.wait_for(_LOOK_AGAIN, timeout=timeout)
                if self._stopped:  # Python 3.11 loses a cancellation that comes with the event.
                    return

    async def _wake_all(self) -> None:
        try:
            while (first := await self._first()) and self._running:
                at, ring = first
                if at > self._service.now():
                    self.expect(at)
                    return
                await ring()
        except Exception as error:
            expected = isinstance(error, Unavailable)
            log.warning("The clock will try again: %s", error, exc_info=not expected)
            self._due = self._service.now() + _RETRY_AFTER

    async def _first(self) -> tuple[float, Callable[[], Awaitable[None]]] | None:
        waiting = []
        if alarm := await alarms.earliest(self._service):
            waiting.append((alarm.at, partial(self._ring, alarm)))
        if deadline := await outbox.next_wake(self._service):
            waiting.append((deadline[0], partial(self._wake, *deadline[1:])))
        return min(waiting, key=lambda each: each[0], default=None)

    async def _wake(self, server: int, match: int) -> None:
        actor = actors.the_bot(self._client, server)
        try:
            await self._service.do(actor, timing.wake, match)
        except Unavailable:
            raise
        except Exception:
            log.exception("server %s match %s: its deadline failed", server, match)
            await self._service.do(actor, timing.put_off, match)

    async def _ring(self, alarm: Alarm) -> None:
        """One that is refused is dropped. One that fails must not hold up the others."""
        actor = actors.the_bot(self._client, alarm.server, alarm.channel)
        try:
            await self._service.do(actor, _press, alarm)
        except Unavailable:
            raise
        except Refusal as refusal:
            log.warning("server %s: alarm %s was refused: %s", alarm.server, alarm.button, refusal)
            await self._service.do(actor, alarms.take, alarm)
        except Exception:
            log.exception("server %s: alarm %s failed", alarm.server, alarm.button)
            await self._service.do(actor, alarms.set, alarm.button, self._service.now() + HOUR)


async def _press(request: Request, alarm: Alarm) -> View | None:
    return await presses.press(request, alarm.button) if await alarms.take(request, alarm) else None
