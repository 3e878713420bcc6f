"""Starting and stopping `quidbot run`, alone and in shards."""

import asyncio
import logging
import signal
import socket
import subprocess
import sys

from pydantic import ValidationError

from quidbot.bot.running import Discreet, Starts
from quidbot.features.match.opening import new_seed
from quidbot.features.match.store.entries import Entry
from tests.process import audit
from tests.process.api import TOKEN
from tests.process.host import ROOT, Bot
from tests.process.launch import HOST
from tests.process.standin import stand_in
from tests.process.world import BOT, GRANTED

INVITED = GRANTED | 1 << 44  # Create Events

REFEREE = 7


async def refusal(bot):
    with bot:
        assert await bot.launch().ended() == 1
    assert "Traceback" not in bot.log
    return bot.log


async def test_two_shards_play_side_by_side_and_stop_cleanly(tmp_path):
    async with stand_in(window=0.1) as discord:
        channels = [await discord.add_channel(shard=n) for n in range(2)]
        even, odd = bots = [
            Bot(discord, tmp_path / str(n), shard_count=2, shard_ids=[n], edit_delay=0)
            for n in range(2)
        ]
        with even, odd:
            await asyncio.gather(even.start(), odd.start())
            assert (
                f"client_id={BOT}&scope=bot+applications.commands&permissions={INVITED}" in even.log
            )
            assert "Another quidbot is running" in await refusal(
                Bot(discord, even.folder, name="2")
            )
            for bot, channel in zip(bots, channels, strict=True):
                await discord.slash(channel, REFEREE, "match practice")
                await discord.slash(channel, REFEREE, "match next")
                await bot.caught_up(channel)
                assert audit.faults_in(bot, channel) == []
                assert bot.query("SELECT server FROM matches") == [(channel.guild.id,)]

            even.process.send_signal(signal.SIGTERM)
            assert await even.ended() == 0
            assert even.log.endswith("Stopped. Every match is saved.\n")
            assert not {"quidbot.db-wal", "quidbot.db.starts"} & {
                each.name for each in even.folder.iterdir()
            }
            assert "Moved on" in (await discord.slash(channels[1], REFEREE, "match next")).text

            await discord.gateway.drop(4004)  # The token has been reset.
            assert await odd.ended() == 1
            assert "Reset Token" in odd.log
            assert "Traceback" not in even.log + odd.log
        assert discord.api.broken_limits == []


async def test_a_start_that_cannot_work_says_why(tmp_path):
    async with stand_in() as discord:
        (tmp_path / "damaged").mkdir()
        (tmp_path / "damaged" / "quidbot.db").write_text("name,team\n" * 500)
        damaged, rejected = await asyncio.gather(
            refusal(Bot(discord, tmp_path / "damaged")),
            refusal(Bot(discord, tmp_path / "rejected", token="some.wrong.token")),
        )
        assert "quidbot.db is damaged" in damaged
        assert "Discord rejected DISCORD_TOKEN" in rejected
        assert "some.wrong.token" not in rejected
        assert discord.api.calls == 1


async def test_a_crash_loop_is_told_that_it_waits_and_can_be_stopped_meanwhile(tmp_path):
    async with stand_in() as discord:
        with Bot(discord, tmp_path) as bot:
            for _ in range(20):
                Starts(bot.database).add()
            await bot.launch().says("waits 300 seconds")
            bot.process.send_signal(signal.SIGTERM)
            assert await bot.ended() == 0
        assert discord.api.calls == 0


def test_a_day_of_crashes_stays_far_below_discords_1000_logins(tmp_path, monkeypatch):
    now, waits = 0, []
    monkeypatch.setattr("quidbot.bot.running.time", type("Clock", (), {"time": lambda: now}))
    while now < 86_400:
        waits.append(Starts(tmp_path / "quidbot.db").add())
        now += waits[-1] + 1
    assert waits[:6] == [0, 0, 0, 5, 10, 20]
    assert len(waits) < 300


def test_the_log_blanks_the_token_seeds_and_refused_states():
    seed = new_seed()
    try:
        Entry.model_validate({"move": "declare reckless"})
    except ValidationError:
        line = logging.makeLogRecord({"msg": f"Bot {TOKEN} {seed}", "exc_info": sys.exc_info()})
    written = Discreet(TOKEN).format(line)
    assert "Field required" in written
    assert not any(secret in written for secret in (TOKEN, seed, "'declare reckless'"))


def test_a_confined_process_cannot_reach_even_another_port_of_ours():
    with socket.create_server((HOST, 0)) as allowed, socket.create_server((HOST, 0)) as other:
        ports = [each.getsockname()[1] for each in (allowed, other)]
        script = (
            f"import socket; from tests.process.launch import confine; confine({ports[0]})\n"
            f"for port in {ports}: socket.create_connection(({HOST!r}, port), 5); print(port)"
        )
        command = [sys.executable, "-c", script]
        ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert ran.stdout.split() == [str(ports[0])]
    assert "is not the stand-in" in ran.stderr
