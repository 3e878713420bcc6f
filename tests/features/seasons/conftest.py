import pytest


@pytest.fixture
async def school(server):
    """A server with the four houses."""
    await server.import_roster()
    return server
