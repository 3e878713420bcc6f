"""Processor time to read a season, as the history behind it grows tenfold and tenfold again."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from quidbot.core.lineup import Character, Side
from quidbot.core.state import Ending, Result, Tally, leader
from quidbot.db.database import Database
from quidbot.features.common.request import Actor, Request, Service
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import MatchRow, Status
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.seasons import career, glory, organising, standings
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Fixture, Format
from quidbot.render import to_png

STAFF = Actor(server=1, user=1, manager=True)
TEAMS, SQUAD, REPEATS = 8, 7, 21
BY_SEASON = {
    "table": standings.show,
    "fixtures": standings.fixtures,
    "glory": glory.show,
    "leaders": glory.leaders,
}
ALL_TIME = {
    "career": lambda request: career.show(request, 1),
    "all-time glory": lambda request: glory.show(request, "All time"),
}


async def add_teams(request: Request) -> None:
    for team in range(1, TEAMS + 1):
        await rosters.save_team(request.tx, Side(name=f"Team {team}"))
        sheets = [Character(name=f"Player {team}.{n}") for n in range(SQUAD)]
        squad = [StoredCharacter(sheet=sheet, team=team) for sheet in sheets]
        await rosters.save_characters(request.tx, squad)


async def add_season(request: Request) -> None:
    """A whole double round robin, with made-up results in place of play."""
    number = await request.tx.last_id("seasons") + 1
    if number > 1:
        await organising.close(request)
    await organising.create(request, f"Season {number}", format=Format.DOUBLE)
    teams = {team.id: team for team in await rosters.teams(request.tx)}
    for fixture in await seasons.fixtures(request.tx, number):
        row = MatchRow(
            id=await request.tx.next_id("matches"),
            channel=1,
            game="abstract",
            title="",
            rulebook="",
            seed="",
            practice=False,
            official=True,
            referee=None,
        )
        await matches.save(request.tx, row)
        pair = teams[fixture.home], teams[fixture.away]
        await seasons.add_meeting(request.tx, number, fixture.number, pair, row.id)
        row.status, row.result = Status.SEALED, _result(fixture)
        await matches.save(request.tx, row)


def _result(fixture: Fixture) -> Result:
    scores = [fixture.number * 70 % 300, fixture.number * 110 % 290]
    tallies = [
        Tally(name="", side=side, character=(team - 1) * SQUAD + n + 1, glory=n, performance=n)
        for side, team in enumerate((fixture.home, fixture.away))
        for n in range(SQUAD)
    ]
    return Result(
        scores=scores, winner=leader(scores), ending=Ending.PLAYED, tallies=tallies, glory_worth=5
    )


async def _milliseconds(work) -> str:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        await work()
        times.append(time.process_time() - start)
    return f"{1000 * median(times):.1f} ms"


async def measure(service: Service) -> None:
    readings, held = BY_SEASON | ALL_TIME, 0
    await service.do(STAFF, add_teams)
    print("matches", *readings, sep=" | ")
    for wanted in (2, 20, 200):
        for _ in range(wanted - held):
            await service.do(STAFF, add_season)
        held = wanted
        times = [await _milliseconds(lambda a=a: service.do(STAFF, a)) for a in readings.values()]
        print(f"{held * TEAMS * (TEAMS - 1):,}", *times, sep=" | ", flush=True)
    picture = (await service.do(STAFF, standings.show)).picture
    print("painting the table:", await _milliseconds(lambda: asyncio.to_thread(to_png, picture)))


async def main() -> None:
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "standings.db"))
        try:
            await measure(Service(database, time.time))
        finally:
            await database.close()


if __name__ == "__main__":
    asyncio.run(main())
