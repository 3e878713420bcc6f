"""How long another server waits while one with a long history unlinks someone, or is erased."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.by_post import REFEREE, Calendar, play
from quidbot.core.view import View
from quidbot.db import layout
from quidbot.db.database import Database
from quidbot.features.common import servers
from quidbot.features.common.request import Actor, Request, Service
from quidbot.features.common.servers import Pace
from quidbot.features.match import record
from quidbot.features.match.current import here
from quidbot.features.server_data import asking, erasing

MATCHES = 2500


async def repeat_the_match(request: Request) -> None:
    for table in await layout.tables(request.tx):
        key = "id" if table.name == "matches" else "match"
        if key in table.columns:
            values = ", ".join("n" if name == key else f'"{name}"' for name in table.columns)
            await request.tx.run(
                f"WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies "
                f"WHERE n < {MATCHES}) INSERT OR IGNORE INTO {table.name} "
                f'SELECT {values} FROM copies, {table.name} WHERE "{key}" = 1'
            )


async def erase(request: Request) -> View:
    request.answers = {"phrase": asking.PHRASE}
    return await asking.erase(request)


async def neighbour(request: Request) -> None:
    await servers.save_settings(request.tx, await servers.settings(request.tx))


async def beside(service: Service, name: str, work: asyncio.Future) -> None:
    began, waits = time.perf_counter(), [0.0]
    while not work.done():
        asked = time.perf_counter()
        await service.do(Actor(REFEREE.server + 1), neighbour)
        waits.append(time.perf_counter() - asked)
    await work
    took = time.perf_counter() - began
    print(f"{name}: {took:.1f} s in all; the longest wait was {1000 * max(waits):.0f} ms")


async def main() -> None:
    calendar = Calendar()
    with TemporaryDirectory() as folder:
        async with await Database.open(Path(folder) / "quidbot.db") as database:
            service = Service(database, lambda: calendar.now)
            match = await play(service, calendar, "seed", Pace.LIVE, lambda: 20)
            await service.do(REFEREE, here(record.seal))
            await service.do(REFEREE, repeat_the_match)
            await database.rewrite()
            print(f"{MATCHES} matches, {await database.size() / 1e6:.0f} MB")
            manager = Actor(REFEREE.server, user=REFEREE.user, manager=True)
            user = next(iter(match.holders.values()))
            for name, work in {
                "unlink": lambda: service.do(manager, asking.unlink, user, "player"),
                "the daily rewrite": lambda: erasing.scrub(database),
                "erase": lambda: service.do(manager, erase),
            }.items():
                await beside(service, name, asyncio.ensure_future(work()))


if __name__ == "__main__":
    asyncio.run(main())
