"""The calls that the bot makes to a channel."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

import discord

from quidbot.bot import errors
from quidbot.bot.messages import Message

_MOST_READ = 1000  # Messages, in search of the bot's own.
_SPENT_NONCES = 5
_EDITS_RATIONED_AFTER = timedelta(hours=1)


async def pause(client: discord.Client, seconds: float) -> None:
    """SimCord sits through a plain sleep in real time, but leaves this to its own clock."""
    with suppress(TimeoutError):
        await client.wait_for("nothing", timeout=seconds)


class Channel:
    """`sender` keeps one sender's nonces apart from another's. `pace` comes before each call."""

    def __init__(
        self,
        client: discord.Client,
        server: int | None,
        channel: int,
        sender: object,
        pace: Callable[[], Awaitable[None]],
    ) -> None:
        self._client = client
        self.id, self._sender = channel, sender
        self._pace = pace
        self._target = client.get_partial_messageable(channel, guild_id=server)
        self._known = _permissions(cached_channel(client, server or 0, channel))
        self.allowed = discord.Permissions.all() if self._known is None else self._known

    async def send(self, message: Message, *name: object, tried: int = 0) -> int:
        """Within a few minutes, Discord answers a repeated `name` with the first message."""
        await self._pace()
        named = repr((self._sender, self.id, *name, tried)).encode()
        nonce = hashlib.sha256(named).hexdigest()[:24]
        try:
            return (await self._target.send(**message.to_send(), nonce=nonce)).id
        except discord.NotFound as error:
            if error.code != errors.UNKNOWN_MESSAGE or tried == _SPENT_NONCES:
                raise
        return await self.send(message, *name, tried=tried + 1)  # The first has been deleted.

    async def edit(self, message_id: int, message: Message) -> bool:
        """False if only a new message will do."""
        await self._pace()
        old = self._target.get_partial_message(message_id)
        try:
            await old.edit(**message.to_edit())
        except discord.RateLimited:  # A long 429, of which discord.py drops the code.
            if discord.utils.utcnow() - old.created_at < _EDITS_RATIONED_AFTER:
                raise
            return False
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
        after = discord.Object(since - 1) if since else None
        history = self._target.history(
            limit=_MOST_READ if since else 100, after=after, oldest_first=False
        )
        try:
            found = [each async for each in history if each.author == self._client.user]
        except discord.Forbidden:
            return []
        posts = [each for each in found if not (each.interaction_metadata or each.reference)]
        return sorted(posts, key=lambda each: each.id)

    def rejects(self, error: Exception, message: Message) -> bool:
        """Whether a plainer message is worth trying."""
        guessed = self._known is None and bool(message.files)
        forbidden = getattr(error, "code", None) == errors.MISSING_PERMISSION
        return errors.is_rejection(error) or (guessed and forbidden)


def cached_channel(client: discord.Client, server: int, channel: int) -> object:
    """`client.get_channel` would ask every server in turn."""
    guild = client.get_guild(server)
    return guild and guild.get_channel_or_thread(channel)


def _permissions(channel: object) -> discord.Permissions | None:
    """Unknown for an archived thread, and just after a start. A thread's are its parent's."""
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if isinstance(home, discord.abc.GuildChannel) and home.guild.me:
        allowed = home.permissions_for(home.guild.me)
        # discord.py takes Attach Files away with Send Messages, which a thread does not need.
        return allowed if allowed.send_messages else None
    return None
