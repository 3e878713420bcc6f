"""Match logs and poses, and the listeners that read a match's channel."""

import logging
from collections.abc import Awaitable
from datetime import UTC, datetime

import discord
from discord import Interaction, app_commands
from discord.app_commands import ContextMenu, Group, Range, autocomplete, describe
from discord.ext import commands

from quidbot.bot.actors import the_bot
from quidbot.bot.cogs.base import Cog, suggest
from quidbot.core.errors import Refusal
from quidbot.features.common.request import Actor
from quidbot.features.match import suggestions
from quidbot.features.stories import capture, editing, log, writing
from quidbot.features.stories.formats import Wiki
from quidbot.features.stories.store import Logged

logger = logging.getLogger(__name__)

_NUMBER = "A match's number; by default the one in this channel"
_PROXY_BOTS = {431544605209788416, 466378653216014359}  # Tupperbox and PluralKit.
_BATCH = 20  # Messages caught up on in one transaction.
_players = suggest(suggestions.players)


class StoryCommands(Cog):
    pose = Group(name="pose", description="Your characters' poses in a match's log")

    async def cog_load(self) -> None:
        menu = ContextMenu(name="Add to match log", callback=self.add_message)
        self.bot.tree.add_command(menu, override=True)

    @app_commands.command(name="log", description="Download a match's story, with its poses")
    @describe(number=_NUMBER, format="Text for a wiki; by default, a web page and Markdown")
    async def download(
        self,
        interaction: Interaction,
        number: Range[int, 1] | None = None,
        format: Wiki | None = None,
    ) -> None:
        await self.do(interaction, log.download, number, format)

    @pose.command(description="Write a pose, which I post under your character's name")
    @describe(character="Whose", round="By default, where play stands", number=_NUMBER)
    @autocomplete(character=_players)
    async def add(
        self,
        interaction: Interaction,
        character: str = "",
        round: Range[int, 0, 10_000] | None = None,
        number: Range[int, 1] | None = None,
    ) -> None:
        await self.do(interaction, writing.add, character, round, number)

    @pose.command(name="list", description="Edit or remove your poses; the referee can remove any")
    @describe(character="Just this character's", round="Just this round's", number=_NUMBER)
    @autocomplete(character=_players)
    async def listing(
        self,
        interaction: Interaction,
        character: str = "",
        round: Range[int, 0] | None = None,
        number: Range[int, 1] | None = None,
    ) -> None:
        await self.do(interaction, editing.listing, character, round, number)

    async def add_message(self, interaction: Interaction, message: discord.Message) -> None:
        await self.do(interaction, capture.add_message, _read(message))


class ChannelReader(Cog):
    """It does nothing unless the application has the Message Content intent."""

    async def cog_load(self) -> None:
        self._started = self.service.now()
        self._ready = set[int]()  # Shards.

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not (self.service.message_content and message.guild):
            return
        place = the_bot(self.bot, message.guild.id, message.channel.id)
        if message.author == self.bot.user and not message.flags.ephemeral:
            # A match's first post shows where it is played.
            await _quietly(self.service.do(place, capture.listen, message.id, self._started))
        elif self._is_writing(message):
            await _quietly(self.service.do(place, capture.hear_new, _read(message), self._started))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if self.service.message_content and event.guild_id and self._is_writing(event.message):
            place = the_bot(self.bot, event.guild_id, event.channel_id)
            await _quietly(self.service.do(place, capture.hear, [_read(event.message)]))

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if self.service.message_content and event.guild_id:
            place = Actor(event.guild_id, event.channel_id)
            await _quietly(self.service.do(place, capture.forget, [event.message_id]))

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if self.service.message_content and event.guild_id:
            place = Actor(event.guild_id, event.channel_id)
            await _quietly(self.service.do(place, capture.keep_purged, event.message_ids))

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._ready.discard(shard)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """A new session, so Discord will not send what was written since the last one."""
        self._ready.add(shard)
        for guild in self.bot.guilds:
            if guild.shard_id == shard and not guild.unavailable:
                await self.on_guild_available(guild)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A server may also load late, or come back from an outage of its own."""
        if self.service.message_content and guild.shard_id in self._ready:
            channels = await self.service.do(Actor(guild.id), capture.to_catch_up)
            for logged, ends in channels.items():
                await _quietly(self._catch_up(guild, logged, ends))

    async def _catch_up(self, guild: discord.Guild, logged: Logged, ends: float | None) -> None:
        """Back to the beginning, since any message may have been edited or deleted."""
        channel = guild.get_channel_or_thread(logged.channel)
        channel = channel or await guild.fetch_channel(logged.channel)
        if not isinstance(channel, discord.abc.Messageable):
            return
        place, seen = the_bot(self.bot, guild.id, logged.channel), set[int]()
        newest = discord.utils.time_snowflake(discord.utils.utcnow())
        written: list[capture.Message] = []
        async for message in channel.history(
            limit=None,
            before=datetime.fromtimestamp(ends, UTC) if ends else None,
            after=discord.Object(logged.first - 1),
            oldest_first=False,  # SimCord skips messages when paging forwards.
        ):
            seen.add(message.id)
            if self._is_writing(message):
                written.append(_read(message))
        for batch in discord.utils.as_chunks(reversed(written), _BATCH):
            await self.service.do(place, capture.hear, batch)
        if seen:  # Without Read Message History, Discord answers with nothing.
            await self.service.do(place, capture.forget_missing, logged, seen, newest)

    def _is_writing(self, message: discord.Message) -> bool:
        if (
            not message.guild
            or message.is_system()
            or (message.author.bot and not _is_proxied(message))
        ):
            return False
        me = self.bot.user
        assert me
        mine = [me.id, *(role.id for role in [message.guild.self_role] if role)]
        addressed = tuple(f"<@{kind}{each}>" for each in mine for kind in ("", "!", "&"))
        return not message.content.lstrip("| ").startswith(addressed)


def _is_proxied(message: discord.Message) -> bool:
    """A bot's answer to a command also comes by webhook, whose id is then the bot's own."""
    return message.webhook_id not in (None, message.application_id)


def _read(message: discord.Message) -> capture.Message:
    return capture.Message(
        id=message.id,
        channel=message.channel.id,
        at=message.created_at.timestamp() + 0.001,  # An id rounds its time down.
        text=message.clean_content,
        name=message.author.display_name,
        author=None if _is_proxied(message) else message.author.id,
        by_proxy_bot=message.application_id in _PROXY_BOTS,
    )


async def _quietly(work: Awaitable[object]) -> None:
    """Nobody is waiting for an answer, and the next catching up makes good what is missed."""
    try:
        await work
    except (Refusal, discord.HTTPException, discord.RateLimited, OSError) as error:
        logger.warning("A match's channel could not be logged: %s", error)


COGS: list[type[Cog]] = [StoryCommands, ChannelReader]
