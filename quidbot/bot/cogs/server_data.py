"""`/data`, and the chores that nobody has to ask for."""

import asyncio
import logging
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import cast

import discord
from discord import Interaction
from discord.app_commands import Group, describe
from discord.ext import commands

from quidbot.bot.actors import actor_of
from quidbot.bot.answering import Host, answer
from quidbot.bot.cogs.base import Cog, person
from quidbot.core.errors import Refusal
from quidbot.db import running
from quidbot.db.backups import Rotation
from quidbot.features.common.request import Actor
from quidbot.features.server_data import asking, departures, download, erasing

log = logging.getLogger(__name__)

_CHORES_EVERY = timedelta(hours=1)
_SCRUB_EVERY = timedelta(days=1)


class DataCommands(Cog):
    group = Group(name="data", description="Download, erase or unlink what the bot holds")

    @group.command(name="download", description="Manage Server: download this server's data")
    @describe(start="Only for a server too big for one file: where the last download stopped")
    async def pack(self, interaction: Interaction, start: str = "") -> None:
        await answer(interaction, download.gather(self.service, actor_of(interaction), start))

    @group.command(description="Manage Server: erase all of this server's data. It asks first")
    async def erase(self, interaction: Interaction) -> None:
        await self.do(interaction, asking.ask_to_erase)

    @group.command(description="Remove your account from this server's data. It asks first")
    @describe(account="Manage Server: someone else. For one who has left, paste their id")
    async def unlink(self, interaction: Interaction, account: discord.User | None = None) -> None:
        whose = account or interaction.user
        await self.do(interaction, asking.ask_to_unlink, person(whose), whose.name)


class Departures(Cog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await departures.take_stock(self.service, {guild.id for guild in self.bot.guilds})

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.service.do(Actor(guild.id), departures.left)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.service.do(Actor(guild.id), departures.came_back)


class Chores(Cog):
    """The heartbeat, the backups, and what erasing leaves to be done.

    They follow the wall clock, so a thread keeps time. A timer on the event loop would ring
    thousands of times whenever a simulated Discord skips a few days.
    """

    def __init__(self, bot: commands.AutoShardedBot) -> None:
        super().__init__(bot)
        options = cast(Host, bot).options
        self._database = options.database
        self._heartbeat = running.heartbeat(self._database)
        every = timedelta(hours=options.backup_hours)
        self._rotation = Rotation(self._database, options.backups, every, options.backups_kept)
        self._stopped = threading.Event()
        self._working: asyncio.Task[None] | None = None
        self._not_before = self._scrub_after = datetime.min.replace(tzinfo=UTC)

    async def cog_load(self) -> None:
        if self._database.is_file():  # One in memory has nothing to back up, and no folder.
            await erasing.catch_up(self.service)
            self._show_pulse()
            loop = asyncio.get_running_loop()
            threading.Thread(target=self._keep_time, args=[loop], daemon=True).start()
        else:
            self._stopped.set()

    async def cog_unload(self) -> None:
        if not self._stopped.is_set():
            self._stopped.set()
            with suppress(OSError):
                self._heartbeat.unlink()
        if self._working:
            await self._working

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_disconnect")
    async def on_connection_change(self, _shard: int = 0) -> None:
        self._show_pulse()

    def tick(self, now: datetime) -> None:
        """It runs on the event loop, so a bot that has hung shows no pulse."""
        if self.service.database.closed:
            self._stopped.set()
        self._show_pulse()
        idle = self._working is None or self._working.done()
        if idle and now >= self._not_before and not self._stopped.is_set():
            self._not_before = now + _CHORES_EVERY
            self._working = asyncio.create_task(self._do_chores(now))

    def _keep_time(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            while not self._stopped.wait(running.BEAT_EVERY):
                loop.call_soon_threadsafe(lambda: self.tick(datetime.now(UTC)))

    def _show_pulse(self) -> None:
        if self._stopped.is_set():
            return
        shards = self.bot.shards.values()
        connected = self.bot.is_ready() and not any(shard.is_closed() for shard in shards)
        with suppress(OSError):  # The heartbeat then goes stale, which is the right report.
            (self._heartbeat.touch if connected else self._heartbeat.unlink)()

    async def _do_chores(self, now: datetime) -> None:
        for chore in (self._back_up, self._finish_erasing):
            try:
                await chore(now)
            except Exception as error:
                unexpected = not isinstance(error, Refusal | OSError)
                if not self.service.database.closed:
                    log.error("I will try this again in an hour: %s", error, exc_info=unexpected)

    async def _back_up(self, now: datetime) -> None:
        if self._rotation.kept and (taken := await asyncio.to_thread(self._rotation.keep_up, now)):
            log.info("Backed up to %s", taken)

    async def _finish_erasing(self, now: datetime) -> None:
        await erasing.catch_up(self.service)
        if now >= self._scrub_after:
            await erasing.scrub(self.service.database)
            self._scrub_after = now + _SCRUB_EVERY
        for copy in await asyncio.to_thread(self._rotation.age_out, now):
            log.info("Deleted %s, which held data that has been erased", copy)


COGS: list[type[Cog]] = [DataCommands, Departures, Chores]
