import pytest

from tests.bot.server import Server
from tests.features.server_data.support import small_database


@pytest.fixture(autouse=True)
def away_from_the_hosts_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QUIDBOT_BACKUP_FOLDER", raising=False)


@pytest.fixture
def database(tmp_path):
    """With a row each for servers 1 and 2."""
    return small_database(tmp_path / "data" / "quid bot #1.db", 1, 2)


@pytest.fixture
async def neighbour(server):
    """Another server on the same bot, with a match of its own."""
    other = Server(server.env, server.database, "Beauxbatons")
    await server.env.settle()
    await other.slash("match practice")
    return other
