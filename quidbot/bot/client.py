"""The bot: its cogs, its database, and the workers that post and keep time."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from quidbot.bot import answering, errors
from quidbot.bot.cogs import COGS
from quidbot.bot.mentions import Names
from quidbot.bot.notifier import Notifier
from quidbot.bot.options import Options
from quidbot.bot.pacing import Pacer
from quidbot.bot.panels import Panels
from quidbot.bot.poster import Poster
from quidbot.bot.timekeeper import Timekeeper
from quidbot.db.database import Database
from quidbot.features.common.durations import DAY
from quidbot.features.common.request import Request, Service, Shards
from quidbot.features.match import outbox

log = logging.getLogger(__name__)

CALLS_A_SECOND = 45  # Of the 50 that all of a bot's shards share. The network bunches them up.
FEW_SENDERS = 4  # So few cannot reach the limit, and need not queue.


class QuidBot(commands.AutoShardedBot):
    service: Service
    names: Names
    panels: Panels
    poster: Poster
    notifier: Notifier
    timekeeper: Timekeeper

    def __init__(self, options: Options, message_content: bool = False) -> None:
        ids = options.shard_ids or range(options.shard_count)
        self._shards = Shards(options.shard_count, tuple(sorted(set(ids))))
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=answering.Commands,
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.5,  # Catching up need not wait for the last server to load.
            shard_count=options.shard_count,
            shard_ids=list(self._shards.ids),
            max_ratelimit_timeout=30,  # A longer wait is an outage, and stops the match's clock.
        )
        self.options = options
        self._keeper: asyncio.Task[None] | None = None
        self._offline: set[int] = set()  # Shards that have lost the gateway.

    async def setup_hook(self) -> None:
        database = await Database.open(self.options.database)
        assert self.application
        contact = self.options.contact or f"@{_owner(self.application).name} on Discord"
        self.service = Service(
            database, _now, self._on_commit, self.intents.message_content, contact, self._shards
        )
        self.names = Names(self)
        self.panels = Panels(self.service, self.names)
        pacer = Pacer(CALLS_A_SECOND * len(self._shards.ids) / self._shards.total, FEW_SENDERS)
        delay = self.options.edit_delay
        self.poster = Poster(self, self.service, self.names, self.panels, pacer, delay)
        self.notifier = Notifier(self, self.service, self.names, pacer)
        self.timekeeper = Timekeeper(self, self.service)
        self._keeper = asyncio.create_task(self._keep(database))
        for cog in COGS:
            await self.add_cog(cog(self), override=True)
        await self.poster.prepare()
        await self.notifier.prepare()
        for server in await outbox.stranded_servers(self.service):
            log.warning("server %s: on another process's shard, so its matches wait here", server)
        try:
            await self.tree.sync()  # Only a command that is new counts towards the daily limit.
        except errors.FAILED_CALL as error:  # The old commands and every button still work.
            log.error("Could not sync the commands; restart to retry: %s", errors.describe(error))

    async def on_ready(self) -> None:
        self._offline.clear()
        self.timekeeper.start()
        await self.poster.catch_up()
        await self.notifier.catch_up()
        log.info("Ready, in %s servers", len(self.guilds))

    async def on_shard_disconnect(self, shard: int) -> None:
        self._offline.add(shard)
        self.timekeeper.hold()

    async def on_shard_resumed(self, shard: int) -> None:
        if self._offline == {shard}:
            self.timekeeper.start()
        self._offline.discard(shard)

    async def on_shard_ready(self, shard: int) -> None:
        await self.on_shard_resumed(shard)

    async def on_message(self, message: discord.Message) -> None:
        self.poster.notice(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.poster.notice_deleted(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.poster.notice_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.poster.notice_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.poster.notice_deleted(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.poster.notice_removed(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.poster.notice_let_in(guild.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.poster.notice_let_in(thread.guild.id, thread.id)

    async def close(self) -> None:
        """Actions that are already waiting are saved and answered. Later ones are refused."""
        if self._keeper:
            self._keeper.cancel()
            await asyncio.gather(self._keeper, return_exceptions=True)
        await answering.finish()
        await super().close()

    def _on_commit(self, request: Request) -> None:
        if request.has_notices:
            self.notifier.nudge(request.actor.server)
        for match in request.changed:
            self.poster.nudge((request.actor.server, match), match in request.new_steps)
        for at in (*request.changed.values(), *request.alarms):
            self.timekeeper.expect(at)

    async def _keep(self, database: Database) -> None:
        """Holds the database open. Whatever cancels the bot's tasks thereby closes it too."""
        try:
            while True:  # noqa: ASYNC110
                await asyncio.sleep(DAY)
        finally:
            await self.timekeeper.stop()
            await self.poster.stop()
            await self.notifier.stop()
            await database.close()


def _now() -> float:
    return discord.utils.utcnow().timestamp()


def _owner(application: discord.AppInfo) -> discord.abc.User:
    return (application.team and application.team.owner) or application.owner
