"""`+` commands in messages. A channel is public, so whatever may be secret goes by DM."""

import logging
import re
from collections import OrderedDict
from dataclasses import dataclass, field, replace
from typing import Any, cast

import discord
from discord.ext import commands

from quidbot.bot import actors, errors
from quidbot.bot.answering import Host, attempt
from quidbot.bot.cogs.base import Cog, person
from quidbot.bot.messages import compose
from quidbot.core.text import channel, clean, code, command, shorten, small
from quidbot.core.view import Choice, View, say
from quidbot.softcode import language
from quidbot.softcode.choices import numbered
from quidbot.softcode.command import LONGEST_WORDS
from quidbot.softcode.language import Context, Line, Reply, Source, respelt

log = logging.getLogger(__name__)

_COMMAND = re.compile(r"\s*(?:<@[!&]?([0-9]+)>[\s,:]*)?(\+[^\W\d_].*)", re.DOTALL)
_DIRECT = re.compile(r"\s*(\+[^\W_].*|[0-9]+\s*(=.*)?)", re.DOTALL)
_SPOILER = "||"
_MOST_REMEMBERED = 5000
_STILL_THERE = "I could not delete your message, so anyone can read it. Delete it yourself."
_WHERE = say(
    f"I do not know which match you mean. Type {code('+panel')} once in its channel, after a "
    "mention of me. Then you can send me your commands here, where nobody else sees them."
)
_ROLE_ONLY = say(
    "That mentions my role, and Discord shows me a message only when it mentions me. Type @ again "
    "and pick me from the members."
)


@dataclass
class _Typist:
    """The channel that someone's direct messages are about, and their choices in each."""

    server: int
    channel: int
    offered: dict[int, list[Choice]] = field(default_factory=dict)


class Softcode(Cog):
    def __init__(self, bot: commands.AutoShardedBot) -> None:
        super().__init__(bot)
        self._typists = OrderedDict[int, _Typist]()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.is_system():
            return
        if message.guild is None:
            if _DIRECT.fullmatch(message.content):
                await self._in_direct(message)
        elif not message.content and any(map(_is_ours, message.role_mentions)):
            await _answer(message, _ROLE_ONLY)
        elif line := self._line_in(message, message.guild):
            await self._in_channel(message, message.guild.id, line)

    def _line_in(self, message: discord.Message, guild: discord.Guild) -> Line | None:
        """After a mention, anything that starts with + is ours. In chat, only our own words."""
        found = _COMMAND.fullmatch(message.content.replace(_SPOILER, ""))
        if found is None:
            return None
        mentioned, line = found[1], Line.read(found[2])
        if mentioned:
            ours = [guild.me.id, *(role.id for role in guild.me.roles if _is_ours(role))]
            return line if mentioned in map(str, ours) else None
        return line if self.bot.intents.message_content and line.familiar else None

    async def _in_channel(self, message: discord.Message, server: int, line: Line) -> None:
        exposed = line.private and not await _delete(message) and bool(line.words)
        reply = await self._run(message, line, server, message.channel.id)
        view, offered = _numbered(reply.view)
        if not (view.private or line.private):
            if view != View():
                await _answer(message, view)
            if offered:
                self._remember(message, server, offered)
            return
        typed = code(shorten(clean(message.clean_content), LONGEST_WORDS))
        note = (
            f"You typed {typed} in {channel(message.channel.id)}. You can send me your next "
            "command for that channel here, where nobody else sees it."
        )
        if await _whisper(message, view, *[_STILL_THERE] * exposed, small(note)):
            self._remember(message, server, offered)
        else:
            await _answer(message, _without_secrets(message, reply, exposed))

    async def _in_direct(self, message: discord.Message) -> None:
        if (typist := self._typists.get(message.author.id)) is None:
            await _whisper(message, _WHERE)
            return
        line, place = Line.read(message.content.replace(_SPOILER, "")), typist.channel
        view, offered = _numbered((await self._run(message, line, typist.server, place)).view)
        if await _whisper(message, view, small(f"In {channel(place)}.")) and offered:
            typist.offered[place] = offered

    async def _run(self, message: discord.Message, line: Line, server: int, place: int) -> Reply:
        typist, reply = self._typists.get(message.author.id), Reply(View())
        context = Context(
            typist.offered.get(place, ()) if typist else (),
            {each.id: person(each) for each in message.mentions},
            Source.CHANNEL if message.guild else Source.DIRECT_MESSAGE,
        )

        async def work() -> View:
            nonlocal reply
            if message.guild:
                actor = actors.author_of(self.bot, message)
            else:
                member = await actors.member_in(self.bot, server, message.author.id, message.id)
                actor = replace(member, channel=place, can_speak=False)
            reply = await language.obey(self.service, actor, line, context)
            return reply.view

        view, _ = await attempt(work(), f"server {server}")
        return reply._replace(view=respelt(await cast(Host, self.bot).names.added_to(view, server)))

    def _remember(self, message: discord.Message, server: int, offered: list[Choice]) -> None:
        place, last = message.channel.id, self._typists.pop(message.author.id, None)
        lists = (last.offered if last else {}) | ({place: offered} if offered else {})
        self._typists[message.author.id] = _Typist(server, place, lists)
        if len(self._typists) > _MOST_REMEMBERED:
            self._typists.popitem(last=False)


def _is_ours(role: discord.Role) -> bool:
    """The role that Discord made for the bot, which its picker offers under the bot's name."""
    return role.managed and role in role.guild.me.roles


def _numbered(view: View) -> tuple[View, list[Choice]]:
    offered: list[Choice] = []
    view = numbered(view, offered)
    view.lines += [small(f"Answer with {code('+choose')} and a number.")] * bool(offered)
    return view, offered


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
    except errors.FAILED_CALL as error:
        return isinstance(error, discord.NotFound)
    return True


async def _whisper(message: discord.Message, view: View, *notes: str) -> bool:
    view = replace(view, lines=[*(view.lines or ["Done."]), *notes])
    try:
        for part in await compose([view], discord.Permissions.all()):
            await message.author.send(**part.to_send())
    except errors.FAILED_CALL:
        return False
    return True


def _without_secrets(message: discord.Message, reply: Reply, exposed: bool) -> View:
    outcome = "that is done" if reply.changed else "nothing was changed"
    return say(
        f"{clean(message.author.display_name)}: {outcome}. My answer is private, and I cannot "
        f"message you. Allow direct messages from this server, or use {command('panel')}.",
        _STILL_THERE * exposed,
    )


async def _answer(message: discord.Message, view: View) -> None:
    allowed = _allowed(message)
    quote = message.to_reference(fail_if_not_exists=False)
    replying: dict[str, Any] = {"reference": quote} if allowed.read_message_history else {}
    try:
        for part in await compose([view], allowed):
            await message.channel.send(**part.to_send() | replying)
    except errors.FAILED_CALL as error:
        log.warning("channel %s: could not answer (%s)", message.channel.id, error)
