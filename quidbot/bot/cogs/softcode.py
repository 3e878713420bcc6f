"""`+` commands in messages. A message is public, so whatever may be secret goes by DM."""

import logging
import re
from collections import OrderedDict
from dataclasses import replace
from typing import Any, cast

import discord
from discord.ext import commands

from quidbot.bot.answering import attempt, roles_of
from quidbot.bot.cogs.base import Cog, Host, person
from quidbot.bot.messages import compose
from quidbot.core.text import channel, clean, code, command, small
from quidbot.core.view import Choice, View, say
from quidbot.features.common.request import Actor
from quidbot.softcode import language
from quidbot.softcode.choices import numbered
from quidbot.softcode.language import Context, Line, Reply, respelt

log = logging.getLogger(__name__)

_COMMAND = re.compile(r"\s*(?:<@!?([0-9]+)>[\s,:]*)?(\+[^\W\d_].*)", re.DOTALL)
_SPOILER = "||"
_MOST_REMEMBERED = 5000
_UNSENT = (discord.HTTPException, OSError)
_STILL_THERE = (
    "I could not delete your message, so anyone can read it. Delete it yourself, or ask a "
    "moderator to give me Manage Messages."
)


class Softcode(Cog):
    def __init__(self, bot: commands.AutoShardedBot) -> None:
        super().__init__(bot)
        self._offered: OrderedDict[tuple[int, int], list[Choice]] = OrderedDict()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        line = self._line_in(message)
        if line is None:
            return
        if line.private:
            hidden = await _delete(message)
            await self._whisper(message, await self._run(message, line), hidden or not line.words)
        elif (view := (await self._run(message, line)).view) != View():
            await _answer(message, view)

    def _line_in(self, message: discord.Message) -> Line | None:
        """After a mention, anything that starts with + is ours. In chat, only our own words."""
        if message.author.bot or message.webhook_id or message.is_system() or not message.guild:
            return None
        found = _COMMAND.fullmatch(message.content.replace(_SPOILER, ""))
        if found is None:
            return None
        mentioned, line = found[1], Line.read(found[2])
        if mentioned:
            return line if self.bot.user and mentioned == str(self.bot.user.id) else None
        return line if cast(Host, self.bot).options.message_content and line.familiar else None

    async def _run(self, message: discord.Message, line: Line) -> Reply:
        actor, reply = _actor(message), Reply(View())
        people = {each.id: person(each) for each in message.mentions}
        context = Context(self._offered.get(_typist(message), ()), people)

        async def work() -> View:
            nonlocal reply
            reply = await self.service.do(actor, language.run, line, context)
            return reply.view

        view, _ = await attempt(work(), f"server {actor.server}")
        return Reply(respelt(view), reply.changed)

    async def _whisper(self, message: discord.Message, reply: Reply, hidden: bool) -> None:
        """Buttons in a DM would belong to no server, so the choices are numbered instead."""
        offered: list[Choice] = []
        view, here = numbered(reply.view, offered), channel(message.channel.id)
        notes = [f"You typed {code(clean(message.clean_content))} in {here}."]
        notes += [f"Answer there with {code('+choose')} and a number."] * bool(offered)
        warning = [] if hidden else [_STILL_THERE]
        lines = [*(view.lines or ["Done."]), *warning, small(" ".join(notes))]
        try:
            for part in await compose([replace(view, lines=lines)], discord.Permissions.all()):
                await message.author.send(**part.to_send())
        except _UNSENT:
            await _answer(message, _without_secrets(message, reply))
            return
        if offered:
            self._remember(_typist(message), offered)

    def _remember(self, typist: tuple[int, int], offered: list[Choice]) -> None:
        self._offered[typist] = offered
        self._offered.move_to_end(typist)
        if len(self._offered) > _MOST_REMEMBERED:
            self._offered.popitem(last=False)


def _typist(message: discord.Message) -> tuple[int, int]:
    return message.channel.id, message.author.id


def _actor(message: discord.Message) -> Actor:
    author = message.author
    assert message.guild is not None
    return Actor(
        server=message.guild.id,
        channel=message.channel.id,
        user=author.id,
        name=clean(author.display_name),
        user_name=author.name,
        manager=isinstance(author, discord.Member) and author.guild_permissions.manage_guild,
        roles=roles_of(author),
        request_id=message.id,
    )


def _allowed(message: discord.Message) -> discord.Permissions:
    place = message.channel
    known = isinstance(place, discord.abc.GuildChannel | discord.Thread)
    me = message.guild.me if message.guild else None
    return place.permissions_for(me) if known and me else discord.Permissions.text()


async def _delete(message: discord.Message) -> bool:
    """Asking without the permission would count towards Discord's limit on refused requests."""
    if not _allowed(message).manage_messages:
        return False
    try:
        await message.delete()
    except _UNSENT as error:
        return isinstance(error, discord.NotFound)
    return True


def _without_secrets(message: discord.Message, reply: Reply) -> View:
    outcome = "that is done" if reply.changed else "nothing was changed"
    return say(
        f"{clean(message.author.display_name)}: {outcome}. My answer is private, and I cannot "
        f"message you. Allow direct messages from this server, or use {command('panel')}."
    )


async def _answer(message: discord.Message, view: View) -> None:
    allowed = _allowed(message)
    quote = message.to_reference(fail_if_not_exists=False)
    replying: dict[str, Any] = {"reference": quote} if allowed.read_message_history else {}
    try:
        for part in await compose([view], allowed):
            await message.channel.send(**part.to_send() | replying)
    except _UNSENT as error:
        log.warning("channel %s: could not answer (%s)", message.channel.id, error)
