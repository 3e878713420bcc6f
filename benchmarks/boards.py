"""How long each game's board takes to draw, and whether drawing holds up the event loop.

    python -m benchmarks.boards

Exits non-zero if a board's 95th percentile, or the loop's worst lag, is 100 ms or more.
"""

import asyncio
import os
import platform
import sys
from collections.abc import Awaitable, Callable
from statistics import median, quantiles
from time import perf_counter, thread_time

import discord

from quidbot import games
from quidbot.bot.messages import compose
from quidbot.core.dice import KeyedDice
from quidbot.core.game import AnyPlay, Play, set_up
from quidbot.core.state import Control
from quidbot.core.view import View
from quidbot.render import to_png
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables

SAMPLES, AT_ONCE, LIMIT_MS, TICK = 40, 4, 100, 0.002


def start(name: str, seed: int) -> AnyPlay:
    game = games.get(name)
    tables = load_tables(game)
    state = set_up(game, tables, practice_lineup(), computer=True)
    return Play(game, tables, state, KeyedDice(str(seed), state.occurrences))


def board(name: str, seed: int) -> Callable[[], View]:
    """The board of a match that has run for `seed` steps."""
    play = start(name, seed)
    for seat in play.state.seats.values():
        seat.control = Control.PERSON
    for _ in range(seed + 1):
        if play.step:
            play.close()
    return lambda: play.game.board(play.state, play.tables)


def card(seed: int) -> Callable[[], View]:
    play = start(games.MAIN, seed)
    play.play_out()
    return lambda: View(picture=play.match_card())


def timed(make: Callable[[], View]) -> tuple[float, float]:
    """From state to PNG, in milliseconds on the clock and of the processor."""
    clock, processor = perf_counter(), thread_time()
    if picture := make().picture:
        to_png(picture)
    return 1000 * (perf_counter() - clock), 1000 * (thread_time() - processor)


async def lags(work: Awaitable[object]) -> list[float]:
    """How late a timer fires, again and again while the work goes on, in milliseconds."""
    task, late = asyncio.ensure_future(work), []
    while not task.done():
        due = perf_counter() + TICK
        await asyncio.sleep(TICK)
        late.append(1000 * (perf_counter() - due))
    await task
    return late


async def as_the_bot_does(views: list[View]) -> None:
    async def channel(share: list[View]) -> None:
        for view in share:
            await compose([view], discord.Permissions.all())

    await asyncio.gather(*(channel(views[n::AT_ONCE]) for n in range(AT_ONCE)))


async def on_the_loop(views: list[View]) -> None:
    """The control: what the lag would be without threads."""
    for view in views[:AT_ONCE]:
        timed(lambda view=view: view)


def main() -> int:
    subjects = {name: [board(name, n) for n in range(SAMPLES)] for name in games.NAMES}
    subjects["match card"] = [card(n) for n in range(SAMPLES)]
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}; ms")
    print(f"{'':12}{'first':>8}{'median':>8}{'p95':>8}{'cpu':>8}")
    slowest = []
    for name, makers in subjects.items():
        first, _ = timed(makers[0])
        clock, processor = zip(*map(timed, makers), strict=True)
        p95 = quantiles(clock, n=20)[-1]
        slowest += [p95] if name in games.NAMES else []
        print(f"{name:12}{first:8.0f}{median(clock):8.1f}{p95:8.1f}{median(processor):8.1f}")
    views = [make() for makers in zip(*subjects.values(), strict=True) for make in makers]
    views = [view for view in views if view.picture]
    late = asyncio.run(lags(as_the_bot_does(views)))
    print(f"Event-loop lag while {len(views)} pictures are drawn, {AT_ONCE} at a time:")
    print(f"  median {median(late):.1f}, p99 {quantiles(late, n=100)[-1]:.1f}, max {max(late):.1f}")
    print(f"  {AT_ONCE} on the loop itself: {max(asyncio.run(lags(on_the_loop(views)))):.1f}")
    return int(max(*slowest, *late) >= LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
