"""Reading a season takes the database the same number of steps, however much came before."""

from itertools import count

import pytest

from benchmarks.standings import BY_SEASON, STAFF, add_season, add_teams
from quidbot.db.database import Database
from quidbot.features.common.request import Service


@pytest.fixture
async def service(tmp_path):
    database = await Database.open(tmp_path / "quidbot.db")
    yield Service(database, lambda: 0)
    await database.close()


async def steps(request, connection, reading):
    taken = count()
    await connection.set_progress_handler(lambda: next(taken) < 0, 1)
    await reading(request)
    await connection.set_progress_handler(None, 1)
    return next(taken)


async def test_ten_times_the_history_costs_a_season_no_more(service):
    await service.do(STAFF, add_teams)
    costs = []
    for seasons in (1, 9):
        for _ in range(seasons):
            await service.do(STAFF, add_season)
        costs.append(
            {
                name: await service.do(STAFF, steps, service.database.connection, r)
                for name, r in BY_SEASON.items()
            }
        )
    short, long = costs
    assert all(1000 < long[name] < 1.05 * short[name] for name in BY_SEASON), costs
