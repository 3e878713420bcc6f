"""How many days a match by post takes, in simulated time, with a person in all fourteen seats."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from quidbot import games
from quidbot.db.database import Database
from quidbot.features.common.durations import DAY, HOUR
from quidbot.features.common.request import Actor, Service
from quidbot.features.common.servers import Pace
from quidbot.features.match import moves, opening, posing, seats, timing
from quidbot.features.match.current import Match, here
from quidbot.rulebooks.practice import practice_lineup

MATCHES = 40
REFEREE = Actor(server=1, channel=1, user=1, name="Referee", manager=True)


@dataclass
class Calendar:
    now: float = 1_800_000_000


async def play(
    service: Service, calendar: Calendar, seed: str, pace: Pace, delay: Callable[[], float]
) -> Match:
    """Each person answers as the computer would, `delay` seconds after they are asked."""
    game = games.get(games.MAIN)
    match = await service.do(REFEREE, opening.start, game, practice_lineup(), pace=pace, seed=seed)
    starters = [seat.id for seat in match.state.seats.values() if not seat.benched]
    people = {
        seat: Actor(1, 1, user, name=f"Person {user}") for user, seat in enumerate(starters, 2)
    }
    for seat, person in people.items():
        await service.do(person, here(seats.take), seat)
    due: dict[tuple[str, str], float] = {}
    while step := (match := await service.do(REFEREE, Match.here)).play.step:
        writing = [seat.id for seat in match.writers() if seat.id not in match.row.clock.done]
        asked = [seat for seat in (writing if step.posing else step.waiting) if seat in people]
        if not asked:
            calendar.now = match.row.wake_at or calendar.now
            await service.do(Actor(1), timing.wake, match.id)
            continue
        seat = min(asked, key=lambda s: due.setdefault((step.id, s), calendar.now + delay()))
        calendar.now = due.pop((step.id, seat))
        if step.posing:
            await service.do(people[seat], here(posing.done), step.id)
        else:
            move = game.policy(match.play, match.state.seats[seat])
            await service.do(people[seat], here(moves.move), move)
    return match


async def main() -> None:
    chance, calendar = random.Random(1), Calendar()
    habits = {
        "at any time within 12 hours": lambda: chance.uniform(0, 12 * HOUR),
        "always at the 12th hour": lambda: 12 * HOUR,
    }
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "quidbot.db")
        service = Service(database, lambda: calendar.now)
        for habit, delay in habits.items():
            days = []
            for number in range(MATCHES):
                began = calendar.now
                await play(service, calendar, f"seed-{number}", Pace.POST, delay)
                days.append((calendar.now - began) / DAY)
            print(
                f"Everyone answers {habit}: median {median(days):.1f} days from the whistle, "
                f"9 in 10 within {quantiles(days, n=10)[-1]:.1f} ({MATCHES} matches)"
            )
        await database.close()


if __name__ == "__main__":
    asyncio.run(main())
