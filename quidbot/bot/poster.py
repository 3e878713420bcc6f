"""Keeping each match's channel up to date: one worker for a match, and only while it has news."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import nullcontext, suppress

import discord

from quidbot.bot import errors
from quidbot.bot.channel import Channel, cached_channel
from quidbot.bot.delivery import Courier
from quidbot.bot.pacing import Pacer
from quidbot.bot.setbacks import Setbacks
from quidbot.bot.watching import MatchKey, Watch
from quidbot.core.errors import Refusal
from quidbot.db.failures import Unavailable
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import outbox, trouble
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status

log = logging.getLogger(__name__)

CALLS_A_SECOND = 40  # Of the 50 that all of a bot's shards share.
_A_FEW = 4  # So few matches cannot reach that, and need not queue.
_MOST_WAITS = 8


class Poster:
    def __init__(self, client: discord.Client, service: Service, edit_delay: float) -> None:
        self._client = client
        self._service = service
        self._edit_delay = edit_delay
        self._pacer = Pacer(CALLS_A_SECOND * len(service.shards.ids) / service.shards.total)
        self._setbacks = Setbacks(client, service, self.nudge)
        self._workers: dict[MatchKey, asyncio.Task[None]] = {}
        self._news: set[MatchKey] = set()
        self._unsure: set[MatchKey] = set()  # Their last trip may have been cut short.
        self._watches: dict[int, Watch] = {}  # By channel.
        self._stopped = False

    async def prepare(self) -> None:
        """Before the first interaction, learn where the last run left off."""
        self._unsure = set(await outbox.behind(self._service, troubled=True))
        for server, match, channel, board in await outbox.open_boards(self._service):
            self._watches[channel] = Watch((server, match), board)

    async def catch_up(self) -> None:
        for channel, watch in self._watches.items():
            cached = cached_channel(self._client, watch.key[0], channel)
            watch.newest = getattr(cached, "last_message_id", None)
        for server, match in await outbox.behind(self._service):
            self.nudge(server, match)

    def nudge(self, server: int, match: int) -> None:
        key = server, match
        self._news.add(key)
        if key not in self._workers and not self._stopped:
            self._workers[key] = asyncio.create_task(self._work(key))

    def notice(self, message: discord.Message) -> None:
        watch = self._watches.get(message.channel.id)
        if watch and watch.notice(message):
            self.nudge(*watch.key)

    def notice_deleted(self, channel: int, messages: Collection[int] | None = None) -> None:
        """Some messages, or the whole channel. The trip will find out what is missing."""
        watch = self._watches.get(channel)
        if watch and (messages is None or watch.board in messages):
            self.nudge(*watch.key)

    async def notice_removed(self, server: int) -> None:
        for key in {watch.key for watch in self._watches.values() if watch.key[0] == server}:
            await self._setbacks.give_up(key, errors.REMOVED)

    async def notice_joined(self, server: int) -> None:
        await self._service.do(Actor(server), trouble.try_again)

    async def stop(self) -> None:
        self._stopped = True
        workers = list(self._workers.values())
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, key: MatchKey) -> None:
        try:
            while key in self._news:
                await self._wait_for_quiet(key)
                pacer = self._pacer if len(self._workers) > _A_FEW else None
                with suppress(Unavailable):  # Not even the failure could be saved.
                    await self._attempt(key, pacer)
        finally:
            del self._workers[key]

    async def _wait_for_quiet(self, key: MatchKey) -> None:
        """So that a burst of presses costs one edit."""
        for _ in range(_MOST_WAITS):
            self._news.discard(key)
            await asyncio.sleep(self._edit_delay)
            if key not in self._news:
                return

    async def _attempt(self, key: MatchKey, pacer: Pacer | None) -> None:
        channel = 0
        try:
            # One trip at a time queues for the database, so under load answers go before boards.
            async with pacer.turn() if pacer else nullcontext():
                self._news.discard(key)
                delivery = await self._service.do(Actor(key[0]), outbox.pending, key[1])
            channel = delivery.row.channel
            if not delivery.row.board.trouble:
                await self._deliver(key, delivery, pacer)
        except errors.FAILED_TRIP as error:
            await self._setbacks.failed(key, error, channel)
        except Refusal as refusal:  # Such as a match that has just been erased.
            log.warning("server %s match %s: not posted: %s", *key, refusal)
        except Exception:
            log.exception("server %s match %s: could not be posted", *key)
            await self._setbacks.give_up(key, errors.FAULT, channel)
        else:
            self._setbacks.forget(key)

    async def _deliver(self, key: MatchKey, delivery: outbox.Delivery, pacer: Pacer | None) -> None:
        row, unsure = delivery.row, key in self._unsure
        watch = self._watch(key, row)
        channel = Channel(self._client, key[0], row.channel, row.seed, pacer)
        self._unsure.add(key)
        await Courier(self._service, channel, watch, delivery, unsure).deliver()
        self._unsure.remove(key)
        if row.status is not Status.OPEN:
            self._unwatch(key, row.channel)

    def _watch(self, key: MatchKey, row: matches.MatchRow) -> Watch:
        for channel in {channel for channel, _ in row.board.litter} - {row.channel}:
            self._unwatch(key, channel)
        watch = self._watches.get(row.channel)
        if watch is None or watch.key != key:
            watch = Watch(key, row.board.message)
            if row.status is Status.OPEN:
                self._watches[row.channel] = watch
        return watch

    def _unwatch(self, key: MatchKey, channel: int) -> None:
        if channel in self._watches and self._watches[channel].key == key:
            del self._watches[channel]
