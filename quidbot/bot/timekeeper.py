"""One timer for every deadline. Deadlines live in the database, so they survive restarts."""

import asyncio
import logging
import math
from contextlib import suppress

import discord

from quidbot.db.failures import Unavailable
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import timing
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import EVERY_SHARD, Shards

log = logging.getLogger(__name__)
_RETRY_AFTER = 30
# Waiting on a client's event, unlike a plain sleep, is something that SimCord does not sit out.
# Otherwise the demo would freeze for the last seconds before each deadline.
_LOOK_AGAIN = "deadlines_changed"


class Timekeeper:
    def __init__(
        self, client: discord.Client, service: Service, shards: Shards = EVERY_SHARD
    ) -> None:
        self._client = client
        self._service = service
        self._shards = shards
        self._running = False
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
        self.hold()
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

    async def _wake_all(self) -> None:
        try:
            database = self._service.database
            while (found := await matches.next_wake(database, self._shards)) and self._running:
                wake_at, server, match = found
                if wake_at > self._service.now():
                    self.expect(wake_at)
                    return
                await self._wake(Actor(server), match)
        except Exception as error:
            expected = isinstance(error, Unavailable)
            log.warning("The clock will try again: %s", error, exc_info=not expected)
            self._due = self._service.now() + _RETRY_AFTER

    async def _wake(self, actor: Actor, match: int) -> None:
        try:
            await self._service.do(actor, timing.wake, match)
        except Unavailable:
            raise
        except Exception:
            log.exception("server %s match %s: its deadline failed", actor.server, match)
            await self._service.do(actor, timing.put_off, match)
