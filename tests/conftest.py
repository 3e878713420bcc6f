import logging
import random

import pytest
from hypothesis import settings

from quidbot.features.common.durations import DAY
from tests.bot.server import Server, make_bot

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_chores_unasked(monkeypatch):
    """They follow the wall clock, so in a slow test they would write where SimCord cannot see."""
    monkeypatch.setattr("quidbot.db.running.BEAT_EVERY", DAY)


@pytest.fixture
def simcord_bot(tmp_path):
    return make_bot(tmp_path / "quidbot.db")


@pytest.fixture
async def server(simcord_env, tmp_path, caplog, monkeypatch):
    """A simulated server with seeded dice. Any error that the bot logs fails the test."""
    seeds = (f"seed-{n}" for n in range(1, 10_000))
    monkeypatch.setattr("quidbot.features.match.opening.new_seed", lambda: next(seeds))
    monkeypatch.setattr("quidbot.features.match.ticks.luck", random.Random(1))
    # What survives a crash is tested in tests/process. Here, waiting for the disk shows nothing.
    await simcord_env.bot.service.database.connection.execute("PRAGMA synchronous = OFF")
    server = Server(simcord_env, tmp_path / "quidbot.db")
    await simcord_env.settle()
    with pytest.MonkeyPatch.context() as server.patches:
        server.patches.setattr("quidbot.bot.panels.TOKEN_LASTS", 0)  # See `tidy_panels`.
        yield server
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors
