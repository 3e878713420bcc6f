"""Many matches under way on one bot, and people pressing their buttons at a steady rate."""

import asyncio
import os
import random
import re
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from quidbot.bot.messages import Message, Section
from quidbot.core.view import Choice
from quidbot.features.match.store.matches import Board
from tests.process import scripts
from tests.process.host import Bot
from tests.process.standin import PRESS, Interaction, stand_in, until
from tests.process.world import BOT, Channel

MATCHES_A_SERVER = 2


def _board(number):
    """Discord sends a button's message with each press. The bot's first edit replaces it."""
    lines = ["⏳ Ada Thorne · Chaser"] * 12
    rows = [[Choice("Style", f"{row}:{n}") for n in range(4)] for row in range(2)]
    message = Message(
        [Section(lines, "### Lions 10 – 20 Snakes", "#d4a017", rows=rows)], [], number
    )
    return {"components": message.to_send()["view"].to_components(), "flags": 1 << 15}


@dataclass
class Pitch:
    channel: Channel
    number: int
    script: scripts.Script
    made: int

    def press(self):
        person, button = scripts.press_in_copy(self.script, self.made, self.number, self.channel.id)
        self.made += 1
        board = self.channel.posts()[-1]
        data = {"component_type": 2, "custom_id": button}
        return Interaction(self.channel, person, PRESS, data, board)


class League:
    """A running bot, and its open matches."""

    def __init__(self, bot, pitches, luck, is_floor):
        self.bot, self.pitches, self._luck, self.is_floor = bot, pitches, luck, is_floor

    async def play(self, per_second, count):
        """Presses arrive at random and wait for no answer, so a slow bot falls behind."""
        loop, presses = asyncio.get_running_loop(), []
        due = loop.time()
        for _ in range(count):
            due += self._luck.expovariate(per_second)
            await asyncio.sleep(due - loop.time())
            pitch = self._luck.choice(self.pitches)
            presses.append(pitch.press())
            if pitch.made == len(pitch.script.presses):
                self.pitches.remove(pitch)
            await self.bot.discord.send(presses[-1])
        await self.answered(presses)
        return presses

    async def answered(self, presses):
        with suppress(TimeoutError):
            await until(lambda: all(each.is_answered for each in reversed(presses)), 10)
        if not self.is_floor:  # A deferral looks like an answer.
            with suppress(TimeoutError):
                await until(lambda: not self.unsaved(presses[-1:]), 30)

    def unsaved(self, presses):
        sql = "SELECT 1 FROM entries WHERE server = ? AND request = ?"
        return sum(not self.bot.query(sql, each.channel.guild.id, each.id) for each in presses)

    async def caught_up(self, seconds=60):
        sql = "SELECT 1 FROM matches WHERE posted < head OR json_extract(board, '$.summoned')"
        await until(lambda: not self.bot.query(sql), seconds)

    @property
    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", self._proc("status"))[1]) * 1024 / 1e6

    @property
    def cpu_seconds(self):
        user, system = self._proc("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def _proc(self, name):
        return Path(f"/proc/{self.bot.process.pid}/{name}").read_text()


@asynccontextmanager
async def league(folder, played, matches, *, history=1, floor=False, seed=1):
    """With a `history` above 1, sealed matches bring the entries up to that many times as many."""
    luck = random.Random(seed)
    async with stand_in() as discord:
        pitches, copies = [], []
        for n, script in zip(range(matches), cycle(played)):
            number = n % MATCHES_A_SERVER + 1
            channel = await discord.add_channel(pitches[-1].channel.guild if number > 1 else None)
            await discord.write(channel, BOT, _board(number))
            made = n * len(script.presses) // matches  # From the whistle to the last round.
            pitches.append(Pitch(channel, number, script, made))
            board = Board(message=channel.last, newest=channel.last, sent=1).model_dump_json()
            place = {"server": channel.guild.id, "id": number, "channel": channel.id}
            copies.append((script, made, place | {"board": board}))
        with Bot(discord, folder, backups_kept=0) as bot:
            if floor:
                await bot.launch("tests.process.floor").says("Ready, in")
            else:
                await scripts.fill(bot.database, [*copies, *_sealed(copies, history - 1)])
                await bot.launch().says("Ready, in", 600)
            yield League(bot, pitches, luck, floor)


def _sealed(copies, times):
    owed = times * sum(script.rows[made]["head"] for script, made, _ in copies)
    for number, (script, _, place) in enumerate(cycle(copies), MATCHES_A_SERVER + 1):
        if owed <= 0:
            return
        owed -= script.rows[-1]["head"]
        yield script, -1, place | {"id": number, "status": "sealed", "wake_at": None}
