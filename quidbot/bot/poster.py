"""Keeping each match's channel up to date: whose trip goes next, and what follows a failed one."""

import asyncio
import logging
from collections.abc import Collection, Coroutine
from contextlib import suppress
from functools import partial

import discord

from quidbot.bot import errors
from quidbot.bot.channel import Channel, cached_channel, pause
from quidbot.bot.delivery import MatchKey, Trip, Watch
from quidbot.bot.mentions import Names
from quidbot.bot.pacing import Pacer
from quidbot.bot.panels import Panels
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.db.failures import Unavailable
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import outbox
from quidbot.features.match.store.matches import MatchRow, Status

log = logging.getLogger(__name__)

HICCUP = 1.0  # Seconds. A failure is tried again at once, and then after this long.
OUTAGE = 10.0  # The next wait, after which the clock stops and each wait doubles.
GIVE_UP_AFTER = HOUR
_MOST_WAITS = 8


class Poster:
    def __init__(
        self,
        client: discord.Client,
        service: Service,
        names: Names,
        panels: Panels,
        pacer: Pacer,
        edit_delay: float,
    ) -> None:
        self._client, self._service = client, service
        self._names, self._panels, self._pacer = names, panels, pacer
        self._edit_delay = edit_delay
        self._watches: dict[int, Watch] = {}  # By channel.
        self._news: set[MatchKey] = set()  # Changed since they were last looked at.
        self._new_steps: set[MatchKey] = set()
        self._busy: set[MatchKey] = set()  # Waiting for quiet, in the queue, or on a trip.
        self._queue: dict[MatchKey, None] = {}
        self._travelling: set[MatchKey] = set()
        self._returning: set[MatchKey] = set()  # Buried, and soon to come back.
        self._unsure: set[MatchKey] = set()  # Their last trip may have been cut short.
        self._failing: dict[MatchKey, tuple[float, asyncio.TimerHandle]] = {}  # Since, and a retry.
        self._troubled: set[int] = set()  # Servers that may have a match that cannot be posted.
        self._tasks: set[asyncio.Task[None]] = set()
        self._dispatching = self._stopped = False

    async def prepare(self) -> None:
        """Before the first interaction, learn where the last run left off."""
        self._unsure = set(await outbox.behind(self._service, troubled=True))
        self._troubled = await outbox.troubled_servers(self._service)
        for server, match, channel, board in await outbox.open_boards(self._service):
            self._watches[channel] = Watch((server, match), board)

    async def catch_up(self) -> None:
        for channel, watch in self._watches.items():
            cached = cached_channel(self._client, watch.key[0], channel)
            watch.catch_up(getattr(cached, "last_message_id", None))
        for key in await outbox.behind(self._service):
            self.nudge(key)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def nudge(self, key: MatchKey, new_step: bool = False) -> None:
        self._news.add(key)
        if new_step:
            self._new_steps.add(key)
        if key not in self._busy:
            self._busy.add(key)
            self._wait_for_quiet(key, _MOST_WAITS)

    def redraw(self, board: discord.Message) -> bool:
        """False if this is no open match's board."""
        watch = self._watches.get(board.channel.id)
        if watch is None or watch.board != board.id:
            return False
        self.nudge(watch.key)
        return True

    def notice(self, message: discord.Message) -> None:
        if not (watch := self._watches.get(message.channel.id)):
            return
        watch.notice(message)
        is_own = watch.key in self._travelling and message.author == self._client.user
        if is_own or (wait := watch.returns_in(self._service.now())) is None:
            return
        if not wait:
            self.nudge(watch.key)
        elif watch.key not in self._returning:
            self._returning.add(watch.key)
            self._start(self._bring_back(watch, wait))

    def notice_deleted(self, channel: int, messages: Collection[int] | None = None) -> None:
        """Some messages, or the whole channel. The trip will find out what is missing."""
        watch = self._watches.get(channel)
        if watch and (messages is None or watch.board in messages):
            self.nudge(watch.key)

    async def notice_removed(self, server: int) -> None:
        for key in {watch.key for watch in self._watches.values() if watch.key[0] == server}:
            await self._give_up(key, errors.REMOVED)

    async def notice_let_in(self, server: int, channel: int = 0) -> None:
        """To a server, or just one of its threads."""
        if server in self._troubled:
            await self._service.do(Actor(server, channel), outbox.try_again)

    async def aside(self, actor: Actor) -> View | None:
        """To follow an answer, while a match cannot be posted."""
        if actor.server not in self._troubled:
            return None
        view = await self._service.do(actor, outbox.about_trouble)
        if view is None:
            self._troubled.discard(actor.server)
        return view if view and view.lines else None

    def _start(self, work: Coroutine[object, object, None]) -> None:
        if self._stopped:
            work.close()
        else:
            self._tasks.add(task := asyncio.create_task(work))
            task.add_done_callback(self._tasks.discard)

    async def _bring_back(self, watch: Watch, wait: float) -> None:
        await pause(self._client, wait + 1)
        self._returning.remove(watch.key)
        if watch.returns_in(self._service.now()) == 0:
            self.nudge(watch.key)

    def _wait_for_quiet(self, key: MatchKey, waits: int) -> None:
        """So that a burst of presses costs one edit."""
        if key in self._news and waits:
            self._news.remove(key)
            loop = asyncio.get_running_loop()
            loop.call_later(self._edit_delay, self._wait_for_quiet, key, waits - 1)
            return
        self._queue[key] = None
        if not self._dispatching:
            self._dispatching = True
            self._start(self._dispatch())

    async def _dispatch(self) -> None:
        """It reads one match at a time, so under load the answers get the database first."""
        while self._queue:
            await self._pacer.has_room()
            urgent = (key for key in self._queue if key in self._new_steps)
            key = next(urgent, next(iter(self._queue)))
            del self._queue[key]
            self._news.discard(key)
            self._new_steps.discard(key)
            read = asyncio.Event()
            self._start(self._travel(key, read))
            await read.wait()
        self._dispatching = False

    async def _travel(self, key: MatchKey, read: asyncio.Event) -> None:
        self._travelling.add(key)
        try:
            with suppress(Unavailable):  # Not even the failure could be saved.
                await self._attempt(key, read)
        finally:
            self._travelling.remove(key)
            self._busy.remove(key)
        if key in self._news:
            self.nudge(key)

    async def _attempt(self, key: MatchKey, read: asyncio.Event) -> None:
        channel = 0
        try:
            try:
                delivery = await self._service.do(Actor(key[0]), outbox.pending, key[1])
            finally:
                read.set()
            channel = delivery.row.channel
            if not delivery.row.board.trouble:
                await self._deliver(key, delivery)
        except errors.FAILED_TRIP as error:
            await self._try_later(key, error, channel)
        except Refusal as refusal:  # Such as a match that has just been erased.
            log.warning("server %s match %s: not posted: %s", *key, refusal)
        except Exception:
            log.exception("server %s match %s: could not be posted", *key)
            await self._give_up(key, errors.FAULT, channel)
        else:
            self._stop_trying(key)

    async def _deliver(self, key: MatchKey, delivery: outbox.Delivery) -> None:
        row, unsure = delivery.row, key in self._unsure
        watch = self._watch(key, row)
        pace = partial(self._pacer.wait, key)
        channel = Channel(self._client, key[0], row.channel, row.seed, pace)
        self._unsure.add(key)
        await Trip(self._service, self._names, channel, watch, delivery, unsure).make()
        self._unsure.remove(key)
        if delivery.step != row.board.step:
            self._start(self._panels.refresh(row.channel, delivery.mover))
        if row.status is not Status.OPEN:
            self._unwatch(key, row.channel)

    def _watch(self, key: MatchKey, row: MatchRow) -> Watch:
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

    async def _try_later(self, key: MatchKey, error: Exception, channel: int) -> None:
        """Waits go by time, not by tries, as every press in a busy match brings another try."""
        log.warning("server %s match %s: could not post: %s", *key, errors.describe(error))
        loop, failed_before = asyncio.get_running_loop(), self._stop_trying(key)
        since = failed_before or loop.time()
        lasted, asked = loop.time() - since, getattr(error, "retry_after", 0)
        cause = errors.lasting(error, cached_channel(self._client, key[0], channel))
        if cause or lasted >= GIVE_UP_AFTER:
            await self._give_up(key, cause or errors.OUTAGE, channel)
            return
        wait = 0 if not failed_before else HICCUP if lasted < HICCUP else max(lasted, OUTAGE)
        wait = min(max(wait, asked), GIVE_UP_AFTER - lasted + HICCUP)
        self._failing[key] = since, loop.call_later(wait, self.nudge, key)
        if max(lasted, asked) >= OUTAGE:
            await self._service.do(Actor(key[0]), outbox.stalled, key[1])

    def _stop_trying(self, key: MatchKey) -> float | None:
        """Since when its trips have been failing, if they have."""
        if key not in self._failing:
            return None
        since, retry = self._failing.pop(key)
        retry.cancel()
        return since

    async def _give_up(self, key: MatchKey, cause: str, channel: int = 0) -> None:
        self._stop_trying(key)
        log.warning("server %s match %s: paused. %s", *key, cause)
        await self._service.do(Actor(key[0]), outbox.undeliverable, key[1], cause, channel)
        self._troubled.add(key[0])
