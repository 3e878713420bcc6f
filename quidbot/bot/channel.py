"""The calls that one trip makes to a channel."""

import hashlib

import discord

from quidbot.bot import errors
from quidbot.bot.messages import Message
from quidbot.bot.pacing import Pacer


class Channel:
    def __init__(
        self,
        client: discord.Client,
        server: int | None,
        channel: int,
        sender: object,
        pacer: Pacer | None = None,
    ) -> None:
        self._client = client
        self.id, self._sender = channel, sender
        self._pacer = pacer
        self._calls = 0
        self._target = client.get_partial_messageable(channel, guild_id=server)
        self._known = _permissions(cached_channel(client, server or 0, channel))
        self.allowed = discord.Permissions.all() if self._known is None else self._known

    async def send(self, message: Message, *name: object) -> int:
        """Within a few minutes, Discord answers a repeated `name` with the first message."""
        await self._pace()
        named = repr((self._sender, self.id, *name)).encode()
        nonce = hashlib.sha256(named).hexdigest()[:24]
        return (await self._target.send(**message.to_send(), nonce=nonce)).id

    async def edit(self, message_id: int, message: Message) -> bool:
        """False if only a new message will do."""
        await self._pace()
        try:
            await self._target.get_partial_message(message_id).edit(**message.to_edit())
        except discord.HTTPException as error:
            if error.code not in errors.CANNOT_EDIT:
                raise
            return False
        return True

    async def delete(self, channel: int, message_id: int) -> None:
        """An old board that must stay is harmless: its buttons work, or say why not."""
        await self._pace()
        target = self._client.get_partial_messageable(channel)
        try:
            await target.get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if not errors.lasting(error):
                raise

    async def own_posts(self, since: int) -> list[discord.Message]:
        """From that message on, or else the latest. Answers to people are left out."""
        await self._pace()
        history = self._target.history(after=discord.Object(since - 1) if since else None)
        try:
            found = [each async for each in history if each.author == self._client.user]
        except discord.Forbidden:
            return []
        posts = [each for each in found if not (each.interaction_metadata or each.reference)]
        return sorted(posts, key=lambda each: each.id)

    def rejects(self, error: Exception, message: Message) -> bool:
        """Whether a plainer message is worth trying."""
        guessed = self._known is None and bool(message.embeds or message.files)
        forbidden = getattr(error, "code", None) == errors.MISSING_PERMISSION
        return errors.is_rejection(error) or (guessed and forbidden)

    async def _pace(self) -> None:
        if self._pacer and self._calls:  # The trip's turn paid for its first call.
            await self._pacer.cut_in()
        self._calls += 1


def cached_channel(client: discord.Client, server: int, channel: int) -> object:
    """`client.get_channel` would ask every server in turn."""
    guild = client.get_guild(server)
    return guild and guild.get_channel_or_thread(channel)


def _permissions(channel: object) -> discord.Permissions | None:
    """Unknown for an archived thread, and just after a start."""
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        return channel.permissions_for(channel.guild.me)
    return None
