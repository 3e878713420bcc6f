"""How many days a match by post takes, in simulated time, with people in all fourteen seats."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from quidbot import games
from quidbot.db.database import Database
from quidbot.features.common.durations import DAY, HOUR
from quidbot.features.common.request import Actor, Service
from quidbot.features.common.servers import Pace
from quidbot.features.match import moves, opening, posing, seats, ticks, timing
from quidbot.features.match.current import Match, here
from quidbot.rulebooks.practice import practice_lineup

MATCHES = 40
REFEREE = Actor(server=1, channel=1, user=1, name="Referee", manager=True)


@dataclass
class Calendar:
    now: float = 1_800_000_000
    whistle: float = 0


async def play(
    service: Service,
    calendar: Calendar,
    seed: str,
    pace: Pace,
    delay: Callable[[], float],
    each: int = 1,
) -> Match:
    """Each person plays `each` characters as the computer would, `delay` after they are asked."""
    game = games.get(games.MAIN)
    match = await service.do(REFEREE, opening.start, game, practice_lineup(), pace=pace, seed=seed)
    starters = [seat.id for seat in match.state.seats.values() if not seat.benched]
    teams = starters[:7], starters[7:]
    users = {s: 10 * t + n // each for t, team in enumerate(teams, 1) for n, s in enumerate(team)}
    people = {seat: Actor(1, 1, user, name=f"Person {user}") for seat, user in users.items()}
    for seat, person in people.items():
        await service.do(person, here(seats.take), seat)
    calendar.whistle = calendar.now
    due: dict[tuple[str, int], float] = {}
    while step := (match := await service.do(REFEREE, Match.here)).play.step:
        asked = [seat.id for seat in match.waiting.seats() if seat.id in people]
        if not asked:
            calendar.now = match.row.wake_at or calendar.now
            await service.do(Actor(1), timing.wake, match.id)
            calendar.whistle = calendar.whistle if match.state.started else calendar.now
            continue
        seat = min(asked, key=lambda s: due.setdefault((step.id, users[s]), calendar.now + delay()))
        calendar.now = due[step.id, users[seat]]
        if step.posing:
            await service.do(people[seat], here(posing.done), step.id)
        else:
            move = game.policy(match.play, match.state.seats[seat])
            await service.do(people[seat], here(moves.move), move, match.state.seats[seat].name)
    return match


async def main() -> None:
    chance, calendar = random.Random(1), Calendar()
    ticks.luck = random.Random(1)
    habits = {
        "at any time within 12 hours": lambda: chance.uniform(0, 12 * HOUR),
        "always at the 12th hour": lambda: 12 * HOUR,
    }
    with TemporaryDirectory() as folder:
        async with await Database.open(Path(folder) / "quidbot.db") as database:
            service = Service(database, lambda: calendar.now)
            for each, (habit, delay) in product((1, 3), habits.items()):
                days = []
                for number in range(MATCHES):
                    await play(service, calendar, f"seed-{number}", Pace.POST, delay, each)
                    days.append((calendar.now - calendar.whistle) / DAY)
                print(
                    f"Up to {each} each, answering {habit}: median {median(days):.1f} days, "
                    f"9 in 10 within {quantiles(days, n=10)[-1]:.1f} ({MATCHES} matches)"
                )


if __name__ == "__main__":
    asyncio.run(main())
