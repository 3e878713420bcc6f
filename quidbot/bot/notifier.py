"""Sending each server's notices in order, with a worker only while there are any."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import discord

from quidbot.bot import errors
from quidbot.bot.actors import sees
from quidbot.bot.channel import Channel, pause
from quidbot.bot.components import for_dm
from quidbot.bot.mentions import Names
from quidbot.bot.messages import Message, as_text, compose, wording
from quidbot.bot.pacing import Pacer
from quidbot.core.text import clean, plain, shorten, small
from quidbot.core.view import View
from quidbot.db.failures import Unavailable
from quidbot.features.common import notices
from quidbot.features.common.durations import MINUTE
from quidbot.features.common.notices import Kind, Notice
from quidbot.features.common.request import Actor, Service

log = logging.getLogger(__name__)

RETRY_AFTER = (0, MINUTE, 10 * MINUTE)  # The last is kept up for as long as it takes.
_CLOCKS_DIFFER_BY = MINUTE
_FEW_SERVERS = 2
_DMS_A_SECOND = 5  # Each takes two calls, and the boards need the rest.


class Notifier:
    def __init__(
        self, client: discord.Client, service: Service, names: Names, pacer: Pacer
    ) -> None:
        self._client = client
        self._service = service
        self._names = names
        self._pacer = pacer
        self._dm_pacer = Pacer(_DMS_A_SECOND, _FEW_SERVERS)
        self._workers: dict[int, asyncio.Task[None]] = {}  # By server, as is the news.
        self._news: set[int] = set()
        self._unsure: set[tuple[int, int]] = set()  # Still owed, but Discord may have them.
        self._closed_dms: set[tuple[int, int | None]] = set()
        self._stopped = False

    async def prepare(self) -> None:
        self._unsure = set(await notices.owed(self._service))
        self._closed_dms = {*await notices.yet_to_be_told(self._service)}

    async def catch_up(self) -> None:
        for server, _ in await notices.owed(self._service):
            self.nudge(server)

    def nudge(self, server: int) -> None:
        self._news.add(server)
        if server not in self._workers and not self._stopped:
            self._workers[server] = asyncio.create_task(self._work(server))

    async def aside(self, actor: Actor) -> View | None:
        """To follow an answer to someone whom a DM could not reach."""
        if (actor.server, actor.user) not in self._closed_dms:
            return None
        self._closed_dms.remove((actor.server, actor.user))
        return await self._service.do(actor, notices.about_closed_dms)

    async def stop(self) -> None:
        self._stopped = True
        workers = list(self._workers.values())
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, server: int) -> None:
        failures = 0
        try:
            while server in self._news:
                self._news.remove(server)
                try:
                    while notice := await self._service.do(Actor(server), notices.next_owed):
                        await self._attempt(server, notice)
                        failures = 0
                except errors.FAILED_TRIP as error:
                    log.warning("server %s: a notice waits: %s", server, errors.describe(error))
                    self._news.add(server)
                    await pause(self._client, RETRY_AFTER[min(failures, len(RETRY_AFTER) - 1)])
                    failures += 1
        finally:
            del self._workers[server]

    async def _attempt(self, server: int, notice: Notice) -> None:
        """One that can never be sent is passed over, so that it does not hold up the rest."""
        unsure, messages = (server, notice.id) in self._unsure, list(notice.messages)
        self._unsure.add((server, notice.id))
        try:
            if notice.kind is Kind.EVENT:
                messages = await self._keep_event(server, notice, unsure)
            elif notice.user:
                messages = await self._write(server, notice.user, notice, unsure)
            else:
                sender, pace = (notice.id, notice.at), partial(self._pacer.wait, server)
                channel = Channel(self._client, server, notice.channel, sender, pace)
                messages = await self._post(server, channel, notice, unsure)
        except errors.FAILED_CALL as error:
            if not errors.lasting(error):
                raise
            log.warning("server %s: a notice was dropped: %s", server, errors.describe(error))
        except Unavailable:
            raise
        except Exception:
            log.exception("server %s: notice %s could not be sent", server, notice.id)
        await self._service.do(Actor(server), notices.sent, notice, messages)
        self._unsure.remove((server, notice.id))

    async def _post(self, server: int, channel: Channel, notice: Notice, unsure: bool) -> list[int]:
        arrived = await self._arrived(server, channel, notice) if unsure else []
        messages, posted = await self._compose(server, channel, notice.view), list[int]()
        old = await self._begin(server, channel, notice, arrived, len(messages))
        arrived = [each for each in arrived if each.id not in old]

        async def place(message: Message) -> None:
            if old and await channel.edit(old[0], message):
                posted.append(old.pop(0))
            elif twin := next((m for m in arrived if wording(m) == wording(message)), None):
                arrived.remove(twin)
                posted.append(twin.id)
            else:
                posted.append(await channel.send(message, notice.messages, len(posted)))
                if unsure and notice.version > 1:  # The nonce may have brought an earlier wording.
                    await channel.edit(posted[-1], message)

        for message in messages:
            try:
                await place(message)
            except (discord.HTTPException, ValueError) as error:
                if not channel.rejects(error, message):
                    raise
                for plainer in as_text(message):
                    await place(plainer)
        for surplus in old:
            await channel.delete(channel.id, surplus)
        return posted

    async def _begin(
        self,
        server: int,
        channel: Channel,
        notice: Notice,
        arrived: list[discord.Message],
        parts: int,
    ) -> list[int]:
        """Note what is about to be sent. Returns its messages so far, even those never recorded."""
        tried = [wording(each) for each in await self._compose(server, channel, notice.tried)]
        old = [*notice.messages, *(each.id for each in arrived if wording(each) in tried)]
        if notice.can_change and (parts > len(notice.messages) or notice.tried):
            await self._service.do(Actor(server), notices.trying, notice, old)
        return old

    async def _compose(self, server: int, channel: Channel, view: View | None) -> list[Message]:
        views = [await self._names.added_to(view, server)] if view else []
        return await compose(views, channel.allowed)

    async def _arrived(
        self, server: int, channel: Channel, notice: Notice
    ) -> list[discord.Message]:
        known = await self._service.do(Actor(server), notices.newest_message, notice.channel)
        written = discord.utils.time_snowflake(_moment(notice.at - _CLOCKS_DIFFER_BY))
        return await channel.own_posts(max(known + 1, written))

    async def _write(self, server: int, user: int, notice: Notice, unsure: bool) -> list[int]:
        hidden = notice.about and not await sees(self._client, server, user, notice.about)
        if notice.view is None or hidden:
            return []
        guild = self._client.get_guild(server)
        lines = [*notice.view.lines, *([small(f"From {clean(guild.name)}")] if guild else [])]
        letter = replace(notice, view=for_dm(replace(notice.view, lines=lines), server))
        messages, pace = [], partial(self._pacer.wait, server)
        try:
            await self._dm_pacer.wait(server)
            await pace()
            inbox = await self._client.create_dm(discord.Object(user))
            sender = server, notice.id, notice.at
            channel = Channel(self._client, None, inbox.id, sender, pace)
            messages = await self._post(server, channel, letter, unsure)
        except discord.Forbidden:
            self._closed_dms.add((server, user))
        await self._service.do(Actor(server), notices.found_dms, user, closed=not messages)
        return messages

    async def _keep_event(self, server: int, notice: Notice, unsure: bool) -> list[int]:
        """An event that has changed is made anew only if the old one is gone."""
        guild, event = self._client.get_guild(server), notice.event
        if guild is None or not guild.me.guild_permissions.create_events:
            return notice.messages
        await self._pacer.wait(server)
        old = None
        if notice.messages:
            with suppress(discord.NotFound):
                old = await guild.fetch_scheduled_event(notice.messages[0])
        if event is None or event.starts <= self._service.now():
            if old and event is None:
                await old.delete()
            return notice.messages if event else []
        name, starts = shorten(plain(event.name), 100), _moment(event.starts)
        for each in await guild.fetch_scheduled_events() if unsure and not old else []:
            if (each.name, each.start_time, each.creator_id) == (name, starts, guild.me.id):
                old = each
        made = await (old.edit if old else guild.create_scheduled_event)(
            name=name,
            start_time=starts,
            end_time=_moment(event.starts + event.lasts),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=shorten(plain(event.place), 100),
            description=shorten(plain(event.about), 1000),
        )
        return [made.id]


def _moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(int(timestamp), UTC)
