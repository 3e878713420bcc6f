"""Busy matches on a bot that is killed again and again, and what is found afterwards."""

import asyncio
import json
import random
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from tests.process import audit
from tests.process.host import Bot
from tests.process.standin import stand_in, until
from tests.process.world import buttons, text_of

TEAMS = ["Gryffindor", "Slytherin"]
_KINDS = ["move"] * 6 + ["next"] * 4 + ["ruling", "status", "talk", "pose", "schedule", "delete"]
_MOVE = re.compile(r"play:.*:(declare|call|moment) ")
_MOST_ACTIONS = 500  # In one match, between two kills.
_MOST_BOOKINGS = 20  # Their lobbies stay open, and a server holds only so many.
_NOTICE = 4  # Seconds before a scheduled match, so that kills fall on either side of it.


@dataclass
class Findings:
    kills: int = 0
    matches: int = 0
    confirmed: int = 0
    repeated: int = 0
    posts: int = 0
    scenes: int = 0
    poses: int = 0
    bookings: int = 0
    faults: list = field(default_factory=list)


class Crowd:
    """The people in one server, playing match after match."""

    def __init__(self, bot, channel, luck):
        self.bot, self.discord, self.channels, self.luck = bot, bot.discord, [channel], luck
        self.referee, *self.players = (channel.id + n for n in range(1, 2 + len(TEAMS)))
        channel.guild.staff.add(self.referee)
        self.asked = []  # Each interaction that changes the match, and the answer that confirms it.
        self.typed, self.forms = [], []  # Poses: their words, and any interaction that sent them.
        self.bookings = []  # Each with a channel of its own.
        self.unanswered = None
        self.repeated = 0
        self._numbers = count()

    async def ask_again(self):
        if self.unanswered and self.unanswered.seconds is None:
            self.repeated += 1
            await self.discord.ask(self.unanswered)  # It may or may not have been saved.

    async def play(self):
        await self.ask_again()
        for _ in range(_MOST_ACTIONS):
            await self._act(self.channels[-1])
            await asyncio.sleep(self.luck.uniform(0, 0.08))

    async def _act(self, channel):
        discord, board = self.discord, next(reversed(channel.boards()), None)
        if not channel.last:
            await self._ask(discord.command(channel, self.referee, "match practice"), "is open")
        elif board and "Full time" in text_of(board):
            self.channels.append(await discord.add_channel(channel.guild))
        elif board and "Check in" in buttons(board):
            for player, team in zip(self.players, TEAMS, strict=True):
                await discord.slash(channel, player, "match join", seat=team)
            await self._next(channel)
        elif board:
            await getattr(self, f"_{self.luck.choice(_KINDS)}")(channel)
        else:
            await self._status(channel)

    async def _move(self, channel):
        """Whatever their panel offers: a Style, a call, or their part in a scene."""
        player = self.luck.choice(self.players)
        for panel in (await self.discord.slash(channel, player, "panel")).answers[:1]:
            if moves := [label for label, id in buttons(panel).items() if _MOVE.match(id)]:
                await self._ask(
                    self.discord.press(channel, player, self.luck.choice(moves), panel), "✓"
                )

    async def _next(self, channel):
        await self._ask(self.discord.command(channel, self.referee, "match next"), "Moved on")

    async def _ruling(self, channel):
        ruling = {"ruling": "score home 10", "reason": f"r{next(self._numbers)}"}
        await self._ask(self.discord.command(channel, self.referee, "referee rule", **ruling), "✓")

    async def _status(self, channel):
        await self.discord.slash(channel, self.referee, "match status")

    async def _talk(self, channel):
        if self.bot.of_match(channel, "status") == "open":
            self.typed.append(words := f"The wind rises, gust {next(self._numbers)}.")
            await self.discord.write(channel, self.referee, {"content": words})

    async def _pose(self, channel):
        asked = await self.discord.slash(channel, self.players[0], "pose add", character="Ada")
        if asked.form:
            words = f"She dives, loop {next(self._numbers)}."
            sent = self.discord.submit(channel, self.players[0], asked.form, pose=words)
            self.forms.append((words, sent))
            await self.discord.ask(sent)

    async def _schedule(self, channel):
        discord, sql = self.discord, "SELECT 1 FROM teams WHERE server = ?"
        if len(self.bot.query(sql, channel.guild.id)) < len(TEAMS):
            for team in TEAMS:
                await discord.slash(channel, self.referee, "team create", name=team)
        elif len(self.bookings) < _MOST_BOOKINGS:
            given = {"fixture": " v ".join(TEAMS), "when": f"<t:{int(time.time()) + _NOTICE}>"}
            place = await discord.add_channel(channel.guild)
            self.bookings.append(discord.command(place, self.referee, "season schedule", **given))
            await discord.ask(self.bookings[-1])

    async def _delete(self, channel):
        if self.luck.random() < 0.3:
            await self.discord.delete(channel, channel.boards()[-1])
            # Had the bot died before it heard, only the next action could tell it.
            self.unanswered = self.discord.command(channel, self.referee, "match status")
            await self.discord.ask(self.unanswered)

    async def _ask(self, interaction, confirmation):
        self.asked.append((interaction, confirmation))
        self.unanswered = interaction
        await self.discord.ask(interaction)


async def crash(folder, kills, seed, servers=4):
    luck, found = random.Random(seed), Findings()
    async with stand_in(latency=0.01, window=0.25) as discord:
        with Bot(discord, folder, edit_delay=0.01) as bot:
            crowds = [
                Crowd(bot, await discord.add_channel(), random.Random(luck.random()))
                for _ in range(servers)
            ]
            for _ in range(kills):
                await _live_and_die(discord, bot, crowds, luck)
                found.kills += 1
                if bot.query("PRAGMA integrity_check") != [("ok",)]:
                    found.faults.append(f"damaged after kill {found.kills}")
                if "Traceback" in bot.log:
                    found.faults.append(bot.log)
            await bot.start()
            await asyncio.gather(*(crowd.ask_again() for crowd in crowds))
            soon = "SELECT 1 FROM alarms WHERE at < unixepoch() + ?"
            owed = f"{soon} UNION SELECT 1 FROM notices WHERE body NOT NULL"
            await until(lambda: not bot.query(owed, _NOTICE + 1), 120)
            for crowd in crowds:
                await _inspect(bot, crowd, found)
                await _inspect_poses(bot, crowd, found)
                await _inspect_bookings(bot, crowd, found)
        found.faults += discord.api.broken_limits
    return found


async def _live_and_die(discord, bot, crowds, luck):
    logins = discord.gateway.logins
    bot.launch()
    await until(lambda: discord.gateway.logins > logins, 60)
    playing = [asyncio.create_task(crowd.play()) for crowd in crowds]
    enough = len(discord.interactions) + luck.randint(10, 120)  # However fast the machine is.
    await until(lambda: len(discord.interactions) >= enough or any(t.done() for t in playing), 120)
    if luck.random() < 0.5:  # The worst moment: Discord has acted, and the bot will never hear.
        call = luck.choice(["POST /api/channels", "PATCH /api/channels", "DELETE", "callback"])
        trap = discord.plant(call, applied=True, then=bot.kill)
        for _ in range(100):
            await asyncio.sleep(0.01 * trap.times)
        trap.times = 0
    bot.kill()
    for task in playing:
        task.cancel()
    for outcome in await asyncio.gather(*playing, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome
    if luck.random() < 0.5:  # As if the bot stayed down for longer than Discord remembers.
        discord.api.nonces.clear()
    (bot.folder / "quidbot.db.starts").unlink()  # Or it would back off, as it should.


async def _inspect(bot, crowd, found):
    entries = bot.query(
        "SELECT request, body FROM entries WHERE server = ?", crowd.channels[0].guild.id
    )
    saved = Counter(request for request, _ in entries)
    confirmed = [asked for asked, words in crowd.asked if words in asked.text]
    found.confirmed += len(confirmed)
    found.repeated += crowd.repeated
    found.faults += [f"lost: {each.wire['data']}" for each in confirmed if not saved[each.id]]
    reasons = Counter(json.loads(body)["reason"] for _, body in entries)
    found.faults += [f"applied twice: {k}" for k, n in (saved + reasons).items() if k and n > 1]
    found.scenes += sum(json.loads(body)["move"].startswith("moment") for _, body in entries)
    for channel in crowd.channels:
        if bot.of_match(channel, "id"):
            await bot.caught_up(channel, 60)
            found.matches += 1
            found.posts += len(audit.owed(bot, channel))
            found.faults += audit.faults_in(bot, channel)


async def _inspect_poses(bot, crowd, found):
    """Each is in the log once, and each that the form saved is in the channel once."""

    def logged():
        sql = "SELECT text FROM poses WHERE server = ?"
        return Counter(text for (text,) in bot.query(sql, crowd.channels[0].guild.id))

    with suppress(TimeoutError):  # What was typed while it was down is still being read.
        await until(lambda: set(crowd.typed) <= set(logged()))
    kept, shown = logged(), "\n".join(channel.text() for channel in crowd.channels)
    confirmed = crowd.typed + [words for words, sent in crowd.forms if "✓" in sent.text]
    found.poses += len(confirmed)
    found.faults += [f"logged {kept[w]} times: {w}" for w in confirmed if kept[w] != 1]
    for words, _ in crowd.forms:
        if shown.count(words) != kept[words]:
            found.faults.append(f"posted {shown.count(words)} times: {words}")


async def _inspect_bookings(bot, crowd, found):
    """One that was saved has one post and has opened one lobby. Any other left nothing."""
    for asked in crowd.bookings:
        place = asked.channel
        saved = len(bot.query("SELECT 1 FROM bookings WHERE channel = ?", place.id))
        opened = len(bot.query("SELECT 1 FROM matches WHERE channel = ?", place.id))
        if opened:
            await bot.caught_up(place, 60)
            found.faults += audit.faults_in(bot, place)
        counts = (saved, opened, place.text().count("opened as match"))
        found.bookings += saved
        if counts not in ((1, 1, 1), (0, 0, 0)) or ("<t:" in asked.text and not saved):
            found.faults.append(f"a booking was saved, opened and posted {counts} times")
