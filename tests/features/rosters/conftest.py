import pytest


@pytest.fixture
async def houses(server):
    """The server, with the four sample teams imported."""
    await server.import_roster()
    return server


@pytest.fixture
def sam(server):
    return server.member("sam")


@pytest.fixture
def kit(server):
    return server.member("kit")
