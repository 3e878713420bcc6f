"""The longest that each action holds the database, in processor time, as the history grows."""

import asyncio
import time
from functools import partial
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
from quidbot.features.years import next_year

STAFF = Actor(server=1, user=1, manager=True)
TEAMS, SQUAD, PUPILS, REPEATS = 8, 7, 2000, 7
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


class Timed(Service):
    longest = 0.0

    async def _commit(self, actor, action):
        start = time.process_time()
        answer = await super()._commit(actor, action)
        self.longest = max(self.longest, time.process_time() - start)
        return answer


async def _longest_hold(service: Timed, work, repeats: int = REPEATS) -> str:
    holds = []
    for _ in range(repeats):
        service.longest = 0
        await service.do(STAFF, work)
        holds.append(service.longest)
    return f"{1000 * median(holds):.0f} ms"


async def fill_the_school(request: Request) -> None:
    sheets = [Character(name=f"Pupil {n}", year=1 + n % 7) for n in range(PUPILS - TEAMS * SQUAD)]
    await rosters.save_characters(request.tx, [StoredCharacter(sheet=s, team=1) for s in sheets])


async def measure(service: Timed) -> None:
    readings, held = BY_SEASON | ALL_TIME, 0
    await service.do(STAFF, add_teams)
    print("matches", *readings, sep=" | ")
    for wanted in (2, 200):
        for _ in range(wanted - held):
            await service.do(STAFF, add_season)
        held = wanted
        holds = [await _longest_hold(service, each) for each in readings.values()]
        print(f"{held * TEAMS * (TEAMS - 1):,}", *holds, sep=" | ", flush=True)
    await service.do(STAFF, fill_the_school)
    print("closing:", await _longest_hold(service, organising.close, 1))
    stamp = (await service.do(STAFF, next_year.Plan.after, held)).stamp
    turn = partial(next_year.begin, season=held, previewed=stamp)
    print(f"next year, for {PUPILS:,} characters:", await _longest_hold(service, turn, 1))
    back = partial(next_year.take_back, id=1, confirmed=True)
    print("taking it back:", await _longest_hold(service, back, 1))


async def main() -> None:
    with TemporaryDirectory() as folder:
        async with await Database.open(Path(folder, "standings.db")) as database:
            await measure(Timed(database, time.time))


if __name__ == "__main__":
    asyncio.run(main())
