"""`quidbot health`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from quidbot.core.errors import Refusal
from quidbot.db.running import exclusive, heartbeat
from tests.features.server_data.support import host, quidbot


async def test_health_follows_the_connection(server):
    async def health():
        await server.env.settle()
        return await host("health", "--db", server.database)

    with exclusive(server.database):
        assert "running and connected" in await health()
        await server.env.bot.get_shard(0).disconnect()
        with pytest.raises(Refusal, match="No bot"):
            await health()
        await server.env.bot.get_shard(0).reconnect()
        await server.env.advance_time(1)  # discord.py waits a moment for servers to arrive.
        assert "running and connected" in await health()
        await server.env.bot.remove_cog("Chores")
        with pytest.raises(Refusal, match="No bot"):
            await health()


def test_a_bot_that_has_hung_or_been_killed_is_unhealthy(database):
    heartbeat(database).touch()
    with pytest.raises(Refusal, match="has stopped"):
        quidbot("health", "--db", database)
    [file] = database.parent.glob("*.heartbeat")
    os.utime(file, (0, file.stat().st_mtime - 61))
    with exclusive(database), pytest.raises(Refusal, match="silent for"):
        quidbot("health", "--db", database)


def test_with_no_bot_it_exits_non_zero_and_creates_nothing(tmp_path):
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
    command = [sys.executable, "-m", "quidbot", "health"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr[:6]) == (1, "No bot")
    assert list(tmp_path.iterdir()) == []
