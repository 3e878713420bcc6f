"""A small Discord on 127.0.0.1, for what SimCord cannot show: real sockets, time and processes."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress

import discord
from aiohttp import web

from tests.process import world
from tests.process.api import ANSWER_WITHIN, Api, Fault
from tests.process.gateway import Gateway
from tests.process.launch import HOST
from tests.process.world import BOT, Channel, Guild

COMMAND, PRESS, SUBMIT = 2, 3, 5
_STAFF = world.GRANTED | discord.Permissions(manage_guild=True).value
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


async def until(condition, seconds=30):
    """Every wait in these tests ends, one way or the other."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return result


class Interaction:
    def __init__(self, channel, person, kind, data, message=None):
        staff = person in channel.guild.staff
        self.id, self.channel = world.snowflake(), channel
        self.at, self.seconds, self.deferred, self.answers = 0.0, None, False, []
        self.waited = None  # Unlike `seconds`, this runs on past a deferral to the answer itself.
        self.original, self.form, self.thinking = None, None, False
        self.acknowledged = asyncio.Event()
        self.wire = {
            "id": str(self.id),
            "application_id": str(BOT),
            "type": kind,
            "token": f"token{self.id}",
            "version": 1,
            "data": data,
            "guild_id": str(channel.guild.id),
            "channel": channel.wire(),
            "member": world.member(person)
            | {"permissions": str(_STAFF if staff else world.GRANTED)},
            "app_permissions": str(channel.allowed.value),
            "attachment_size_limit": 10 * 2**20,
            **({"message": message} if message else {}),
        }

    def acknowledge(self, deferred):
        self.seconds, self.deferred = time.perf_counter() - self.at, deferred
        self.waited = self.seconds
        self.acknowledged.set()

    def show(self, answer):
        if not self.answers:
            self.waited = time.perf_counter() - self.at
        self.answers.append(answer)

    @property
    def is_answered(self):
        """A press whose result is on the board is only ever acknowledged."""
        return bool(self.answers or (self.seconds and not self.deferred))

    @property
    def text(self):
        return "\n".join(map(world.text_of, self.answers))


class Discord:
    def __init__(self, latency, window):
        self.guilds, self.channels, self.inboxes, self.interactions = [], {}, {}, {}
        self.filters = {}  # Words that no message may hold, and the error for each.
        self.picked = {}  # What each message's menu is left showing.
        self.message_content = True
        self.gateway, self.api = Gateway(self.guilds), Api(self, latency, window)
        self.port = 0

    async def add_channel(self, guild=None, parent=None, shard=0, type=None):
        """By default in a new server, on that shard of two."""
        home = guild or (parent.guild if parent else Guild(2 * world.snowflake() + (shard << 22)))
        type = type or (world.THREAD if parent else world.TEXT)
        channel = Channel(home, parent=parent, type=type, has_bot=type != world.PRIVATE_THREAD)
        self.channels[channel.id] = channel
        channel.guild.channels.append(channel)
        if not channel.has_bot:
            return channel
        if guild or parent:
            event = "THREAD_CREATE" if parent else "CHANNEL_CREATE"
            await self.gateway.dispatch(channel.guild, event, channel.wire())
        else:
            self.guilds.append(channel.guild)
            await self.invite(channel.guild)
        return channel

    def inbox(self, person):
        inbox = self.inboxes.setdefault(person, Channel(None))
        return self.channels.setdefault(inbox.id, inbox)

    async def invite(self, guild):
        guild.has_bot = True
        await self.gateway.dispatch(guild, "GUILD_CREATE", guild.wire())

    async def kick(self, guild):
        guild.has_bot = False
        await self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    async def deny(self, channel, *permissions):
        channel.denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        await self.gateway.dispatch(channel.guild, "CHANNEL_UPDATE", channel.wire())

    async def archive(self, thread, locked=False):
        thread.archived, thread.locked = True, locked
        await self.gateway.dispatch(thread.guild, "THREAD_UPDATE", thread.wire())

    async def remove(self, channel):
        channel.guild.channels.remove(self.channels.pop(channel.id))
        await self.gateway.dispatch(channel.guild, "CHANNEL_DELETE", channel.wire())

    async def write(self, channel, author, body):
        message = world.message(channel, author, body)
        channel.last = int(message["id"])
        channel.messages[channel.last] = message
        if not channel.has_bot and f"<@{BOT}>" in message["content"]:
            channel.has_bot = True
            await self.gateway.dispatch(channel.guild, "THREAD_CREATE", channel.wire())
        if channel.guild and channel.has_bot:
            await self.gateway.dispatch(channel.guild, "MESSAGE_CREATE", message)
        return message

    async def delete(self, channel, message):
        del channel.messages[int(message["id"])]
        gone = {key: message[key] for key in ("id", "channel_id", "guild_id")}
        await self.gateway.dispatch(channel.guild, "MESSAGE_DELETE", gone)

    def plant(self, *args, **kwargs):
        self.api.faults.append(fault := Fault(*args, **kwargs))
        return fault

    async def slash(self, channel, person, name, /, **given):
        return await self.ask(self.command(channel, person, name, **given))

    def command(self, channel, person, name, /, **given):
        options = [
            {"name": k, "type": _OPTION_TYPES[type(v)], "value": v} for k, v in given.items()
        ]
        root, _, sub = name.partition(" ")
        options = [{"name": sub, "type": 1, "options": options}] if sub else options
        data = {"id": "1", "name": root, "type": 1, "options": options}
        return Interaction(channel, person, COMMAND, data)

    def press(self, channel, person, label, message=None):
        message = message or channel.boards()[-1]
        data = {"component_type": 2, "custom_id": world.buttons(message)[label]}
        return Interaction(channel, person, PRESS, data, message)

    def submit(self, channel, person, form, **given):
        boxes = [{"type": 4, "custom_id": name, "value": value} for name, value in given.items()]
        labels = [{"type": 18, "component": box} for box in boxes]
        data = {"custom_id": form["custom_id"], "components": labels}
        return Interaction(channel, person, SUBMIT, data)

    async def pick(self, channel, person, label, message):
        """None if the menu shows that entry already, as a client then sends nothing."""
        menus = [part for part in world.walk(message["components"]) if "options" in part]
        [(menu, value)] = [
            (m, e["value"]) for m in menus for e in m["options"] if e["label"] == label
        ]
        if self.picked.get(message["id"]) == value:
            return None
        self.picked[message["id"]] = value
        data = {"component_type": 3, "custom_id": menu["custom_id"], "values": [value]}
        return await self.ask(Interaction(channel, person, PRESS, data, message))

    async def send(self, interaction):
        self.interactions[interaction.wire["token"]] = interaction
        interaction.at = time.perf_counter()
        guild = interaction.channel.guild
        await self.gateway.dispatch(guild, "INTERACTION_CREATE", interaction.wire)

    async def ask(self, interaction):
        """Send it, and wait for as long as Discord would. With no answer, `seconds` stays None."""
        await self.send(interaction)
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_WITHIN):  # wait_for can swallow a cancellation.
                await interaction.acknowledged.wait()
            if interaction.deferred:
                await until(lambda: interaction.answers, 10)
        return interaction


@asynccontextmanager
async def stand_in(latency=0.0, window=5.0):
    """Each channel takes five calls of a kind in `window` seconds."""
    fake = Discord(latency, window)
    app = web.Application(client_max_size=2**27)
    app.add_routes([web.get("/gateway", fake.gateway.serve), *fake.api.routes()])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, backlog=1024).start()
        fake.port = runner.addresses[0][1]
        yield fake
    finally:
        await runner.cleanup()
