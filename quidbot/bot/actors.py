"""Who is acting, and which channels Discord lets them see."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord

from quidbot.bot import errors
from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.features.common.request import Actor

_MOST_LOOK_UPS = 25  # For one action. Any further archived thread stays unseen until the next.


class _Place(NamedTuple):
    channel: int  # For a thread, the one that it belongs to.
    private: bool = False


_GONE = _Place(0)
# What each client has looked up. A thread never moves or changes kind, so none goes stale.
_looked_up = WeakKeyDictionary[discord.Client, dict[int, _Place]]()


def actor_of(interaction: discord.Interaction) -> Actor:
    if not isinstance(interaction.user, discord.Member) or interaction.channel_id is None:
        raise Refusal("I only work in a server's channels. Try it there.")
    granted, client, user = interaction.permissions, interaction.client, interaction.user
    in_thread = isinstance(interaction.channel, discord.Thread)
    speaks = granted.send_messages_in_threads if in_thread else granted.send_messages
    return _actor(client, user, interaction.channel_id, interaction.id, granted, speaks)


def author_of(client: discord.Client, message: discord.Message) -> Actor:
    """For a member's own message in a server."""
    assert isinstance(message.author, discord.Member)
    granted = message.author.guild_permissions
    return _actor(client, message.author, message.channel.id, message.id, granted)


async def member_in(client: discord.Client, server: int, user: int, request_id: int) -> Actor:
    """Someone who acts from a DM, as they now stand in that server."""
    if guild := client.get_guild(server):
        with suppress(discord.NotFound):
            member = await guild.fetch_member(user)
            return _actor(client, member, 0, request_id, member.guild_permissions)
    raise Refusal("I cannot do that from here. Try it in the server.")


async def sees(client: discord.Client, server: int, user: int, channel: int) -> bool:
    if the_bot(client, server).is_public(channel):
        return True
    try:
        member = await member_in(client, server, user, 0)
    except Refusal:
        return False
    if member.sight and not member.can_see(channel):
        await member.sight.look_up()
    return member.can_see(channel)


def the_bot(client: discord.Client, server: int, channel: int = 0) -> Actor:
    guild = client.get_guild(server)
    return Actor(server, channel, sight=Sight(client, guild) if guild else None)


def _actor(
    client: discord.Client,
    member: discord.Member,
    channel: int,
    request_id: int,
    granted: discord.Permissions,
    can_speak: bool = True,
) -> Actor:
    return Actor(
        server=member.guild.id,
        channel=channel,
        user=member.id,
        name=clean(member.display_name),
        user_name=member.name,
        manager=granted.manage_guild or granted.administrator,
        roles=frozenset(role.id for role in member.roles if not role.is_default()),
        request_id=request_id,
        can_speak=can_speak or granted.administrator,
        sight=Sight(client, member.guild, member),
    )


class Sight:
    """Discord tells a bot nothing of archived threads, or of who is in a private one, unasked."""

    def __init__(
        self, client: discord.Client, guild: discord.Guild, member: discord.Member | None = None
    ) -> None:
        self._guild, self._member = guild, member
        self._places = _looked_up.setdefault(client, {})
        self.unsure: set[int] = set()
        self._joined: dict[int, bool] = {}  # For each channel that has been looked up.

    def can_see(self, channel: int) -> bool:
        place = self._place(channel)
        home = self._guild.get_channel(place.channel)
        if home is None or self._member is None:
            return False
        allowed = home.permissions_for(self._member)
        if not (allowed.view_channel and place.private) or allowed.manage_threads:
            return allowed.view_channel
        self._wonder(channel)
        return self._joined.get(channel, False)

    def is_public(self, channel: int, beside: int) -> bool:
        place = self._place(channel)
        here = self._guild.get_channel(place.channel)
        if here is None or place.private:
            return False
        there = self._guild.get_channel(self._place(beside).channel) if beside else None
        if there is None:
            return here.permissions_for(self._guild.default_role).view_channel
        return not any(_exceptions(here, there)) and all(
            here.permissions_for(role).view_channel
            for role in self._guild.roles
            if there.permissions_for(role).view_channel and not role.is_bot_managed()
        )

    def is_gone(self, channel: int) -> bool:
        return self._place(channel) is _GONE

    async def look_up(self) -> None:
        while self.unsure:
            channel = self.unsure.pop()
            try:
                self._joined[channel] = await self._has_joined(channel)
            except errors.FAILED_CALL as error:
                self._joined[channel] = False
                if getattr(error, "code", 0) == errors.UNKNOWN_CHANNEL:
                    self._places[channel] = _GONE

    async def _has_joined(self, channel: int) -> bool:
        thread = self._guild.get_thread(channel) or await self._guild.fetch_channel(channel)
        if not isinstance(thread, discord.Thread):
            return False
        self._places[channel] = _Place(thread.parent_id, thread.is_private())
        member = self._member
        return bool(thread.is_private() and member and await thread.fetch_member(member.id))

    def _place(self, channel: int) -> _Place:
        found = self._guild.get_channel_or_thread(channel)
        if isinstance(found, discord.Thread):
            return _Place(found.parent_id, found.is_private())
        if found is None and channel not in self._places:
            self._wonder(channel)
        return _Place(channel) if found else self._places.get(channel, _Place(channel))

    def _wonder(self, channel: int) -> None:
        if channel not in self._joined and len(self._joined) + len(self.unsure) < _MOST_LOOK_UPS:
            self.unsure.add(channel)


def _exceptions(here: discord.abc.GuildChannel, there: discord.abc.GuildChannel) -> Iterator[bool]:
    """For each rule that roles taken one at a time would miss: does it show `there` alone?"""
    ours, theirs = (
        {who.id: rule.view_channel for who, rule in each.overwrites.items()}
        for each in (here, there)
    )
    guild = here.guild
    for who, shown in ours.items():
        yield shown is False and who != guild.id and theirs.get(who) is not False
    if not here.permissions_for(guild.default_role).view_channel:
        for who, shown in theirs.items():
            is_person = guild.get_role(who) is None and who != guild.me.id
            yield bool(shown and is_person and not ours.get(who))
