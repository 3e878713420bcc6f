"""A simulated Discord server with the real bot in it. SimCord's private hooks stay in this file."""

import re
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import AsyncMock

import discord
import simcord
from simcord.results import to_discord_message

from quidbot.bot.actors import the_bot
from quidbot.bot.client import QuidBot
from quidbot.bot.messages import board_of
from quidbot.bot.options import Options

DATA = Path(__file__).parents[1] / "data"


def make_bot(database, message_content=False, **options):
    options = {"edit_delay": 0, **options}
    return QuidBot(Options(database=database, **options), message_content)


def text_of(thing):
    """All that a message or an answer says, without Markdown's emphasis or escapes."""
    text = markdown_of(thing).replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"\\(.)|[*_\u200b]|^### ", r"\1", text, flags=re.MULTILINE)


def markdown_of(thing):
    if isinstance(thing, simcord.InteractionResult):
        assert thing.acknowledged
        return "\n".join(markdown_of(each) for each in [thing.response, *thing.followups] if each)
    parts = [thing.content, *(part.get("content") for part in _parts(thing))]
    return "\n".join(filter(None, parts))


def titles_of(thing):
    found = re.findall(r"^### (.*)", markdown_of(thing), re.MULTILINE)
    return [re.sub(r"\\(.)|[*_\u200b]", r"\1", title) for title in found]


def title_of(thing):
    return next(iter(titles_of(thing)), "")


def colour_of(message):
    """Its first card's, as "#rrggbb"."""
    return next(f"#{part['accent_color']:06x}" for part in _parts(message) if part["type"] == 17)


def _parts(message):
    message = getattr(message, "response", message)
    return walk([each if isinstance(each, dict) else each.to_dict() for each in message.components])


def walk(components):
    for each in components:
        yield each
        yield from walk(each.get("components", []))


def _items(message):
    return [part for part in _parts(message) if "custom_id" in part]


def ids(message):
    """What each of a message's buttons carries, by its label."""
    return {item["label"]: item["custom_id"] for item in _items(message) if item["type"] == 2}


def labels(message):
    """The labels of a message's enabled buttons."""
    return [
        item["label"] for item in _items(message) if item["type"] == 2 and not item.get("disabled")
    ]


def options(message):
    """The entries of a message's menus: label -> (the menu's id, the entry's value)."""
    return {
        option["label"]: (item["custom_id"], option["value"])
        for item in _items(message)
        for option in item.get("options", [])
    }


def refused(result):
    """The text of an answer that must have been private."""
    assert result.response.ephemeral
    return text_of(result)


class Server:
    """One guild, with a `channel`, and a `referee` who has Manage Server."""

    def __init__(self, env, database, name="Hogwarts"):
        self.env, self.database = env, database
        self.guild = env.create_guild(name)
        self.channel = self.guild.create_text_channel("pitch")
        staff = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        self.staff_role = staff
        self.referee = self.member("Hooch", staff)

    def member(self, name, *roles):
        return self.guild.add_member(self.env.create_user(name), roles=list(roles))

    async def slash(self, name, by=None, channel=None, /, **given):
        result = await (by or self.referee).slash(channel or self.channel, name, **given)
        assert result.acknowledged
        return result

    async def press(self, actor, label, message=None):
        """Press a button or choose a menu entry, by default on the board."""
        message = getattr(message, "response", message) or self.board()
        if label in options(message):
            menu, value = options(message)[label]
            result = await actor.select(message, [value], custom_id=menu)
        else:
            result = await actor.click(message, label=label)
        assert result.acknowledged
        return result

    @asynccontextmanager
    async def inside(self):
        """SimCord waits only for the tasks and timers that begin within the bot."""
        with self.env._bot_scope():
            yield self.env.bot
        await self.env.settle()

    async def do(self, action, /, *args, **kwargs):
        """Run a feature's action as the bot itself, in `channel`."""
        async with self.inside() as bot:
            actor = the_bot(bot, self.guild.id, self.channel.id)
            return await bot.service.do(actor, action, *args, **kwargs)

    def events(self):
        return list(self.env.backend.guilds[self.guild.id].scheduled_events.values())

    def posts(self, channel=None):
        return list(self._latest_posts(channel))[::-1]

    def board(self, channel=None):
        """The last one in the channel."""
        return next(post for post in self._latest_posts(channel) if board_of(post))

    def _latest_posts(self, channel):
        """`history` would build every message, and tests look at the board at each step."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        public = (stored[id] for id in sorted(stored, reverse=True) if not stored[id].is_ephemeral)
        built = (to_discord_message(self.env, each) for each in public)
        return (each for each in built if each.author.bot)

    def private(self, member, channel=None):
        """The private answers that this member can still see."""
        history = (channel or self.channel).history(viewer=member)
        return [each for each in history if each.flags.ephemeral]

    def tidy_panels(self):
        """Delete stale private answers, as on Discord. Most tests want to go back to theirs."""
        self.patches.undo()

    def board_text(self, channel=None):
        return text_of(self.board(channel))

    def channel_text(self, channel=None):
        return "\n".join(text_of(post) for post in self.posts(channel))

    def dms(self, member):
        """The messages that the bot has sent this member directly."""
        return member.user.dm_channel.history()

    def close_dms(self):
        """Everyone's."""
        self.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)

    def private_channel(self, name, *roles):
        """One that only these roles and the bot can see."""
        shown = discord.PermissionOverwrite(view_channel=True)
        hidden = {self.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        let_in = [*roles, self.env.bot.user]
        return self.guild.create_text_channel(
            name, overwrites=hidden | dict.fromkeys(let_in, shown)
        )

    def is_over(self, channel=None):
        return "Full time" in self.board_text(channel)

    async def move_on_until(self, text, channel=None):
        for _ in range(400):
            if text in self.board_text(channel):
                return
            await self.slash("match next", None, channel)
        raise AssertionError(f"The board never said {text}")

    async def import_roster(self, name="four-houses.csv", content=None):
        file = (name, content or (DATA / name).read_bytes())
        return await self.press(
            self.referee, "Confirm", await self.slash("roster import", file=file)
        )

    def download(self, result):
        [attachment] = result.response.attachments
        return self.env.backend.cdn.get(attachment.url)

    def files(self):
        """Every file that anyone has attached to anything."""
        return list(self.env.backend.cdn._blobs.values())

    async def restart(self, downtime=0):
        """Stop the bot, let time pass, and start a new one on the same database."""
        message_content = self.env.bot.intents.message_content
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
        await self.env.advance_time(downtime)
        await self.env.restart_bot(make_bot(self.database, message_content))

    @asynccontextmanager
    async def burst(self):
        """Everything done inside reaches the bot before it has answered any of it."""
        settle, self.env._settle_internal = self.env._settle_internal, AsyncMock()
        try:
            yield
        finally:
            self.env._settle_internal = settle
        await self.env.settle()

    def requests(self, method, since=0):
        """The bot's calls of this kind to the messages of `channel`."""
        path = f"/channels/{self.channel.id}/messages"
        calls = self.env.http_requests[since:]
        return [call for call in calls if call.method == method and call.path.startswith(path)]


async def _settle_quickly(env, _settle=simcord.Env._settle_internal, **options):
    """SimCord polls every 50 ms, which would be most of the suite's time. A machine may be busy."""
    env.settle_timeout = 25
    await _settle(env, **options | {"idle": 0.001})


simcord.Env._settle_internal = _settle_quickly
