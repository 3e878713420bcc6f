"""`python -m benchmarks.load`: the real bot under load, beside a bare discord.py button.

Exits non-zero if a target is missed. It needs Linux, two idle cores and 2 GB of temporary space.
"""

import argparse
import asyncio
import gc
import math
import os
import sys
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.process.loading import MATCHES_A_SERVER, league
from tests.process.scripts import rehearse

FLOOR, BOT, LONG = "floor", "quidbot", "history × 10"
KINDS = {FLOOR: {"floor": True}, BOT: {}, LONG: {"history": 10}}
CALM, SCRIPTS, WARM_UP = 10, 8, 50
LONGEST_LAG = 150  # Seconds for which it waits for the boards.
SHARES = {"median ms": 0.5, "p99 ms": 0.99, "slowest ms": 1}


async def measure(name, running, rate, seconds):
    cpu, slowed = running.cpu_seconds, running.bot.discord.api.slowed
    presses = await running.play(rate, rate * seconds)
    ended = time.monotonic()
    waits = sorted(1000 * each.waited if each.is_answered else math.inf for each in presses)
    figures = {label: waits[int(share * (len(waits) - 1))] for label, share in SHARES.items()}
    figures["CPU ms/click"] = 1000 * (running.cpu_seconds - cpu) / len(presses)
    figures["peak MB"] = running.peak_megabytes
    if name == BOT:
        calls, figures["boards lag s"] = running.bot.discord.api.calls, math.inf
        with suppress(TimeoutError):
            await running.caught_up(LONGEST_LAG)
            figures["boards lag s"] = time.monotonic() - ended
        lag = time.monotonic() - ended
        figures["calls/s then"] = (running.bot.discord.api.calls - calls) / lag
        figures["429s"] = running.bot.discord.api.slowed - slowed
    return presses, figures


def report(rate, leagues, runs):
    rows = {name: figures for name, (_, figures) in runs.items()}
    floor, bot, long = rows[FLOOR], rows[BOT], rows[LONG]
    print(f"\n{f'{rate} clicks/s':<14}", *(f"{label:>12}" for label in bot))
    for name, row in rows.items():
        print(f"{name:<14}", *(f"{figure:>12.1f}" for figure in row.values()))
    near_floor = {"median ms": 3} | ({"p99 ms": 3} if rate == CALM else {"CPU ms/click": 2})
    alike = ["peak MB", "median ms" if rate == CALM else "CPU ms/click"]
    return [
        *(check(f"{n} ÷ floor", bot[n] / floor[n], most) for n, most in near_floor.items()),
        *(check(f"{n}, {LONG} ÷ {BOT}", long[n] / bot[n], 1.2) for n in alike),
        check("slowest ms", max(bot["slowest ms"], long["slowest ms"]), 3000),
        check("peak MB", max(bot["peak MB"], long["peak MB"]), 250),
        check("clicks not saved", sum(leagues[n].unsaved(runs[n][0]) for n in (BOT, LONG)), 0),
    ]


def check(what, figure, most):
    print(f"  {what}: {figure:.4g}, {'within' if figure <= most else 'MISSES'} {most}", flush=True)
    return figure <= most


async def run(folder, matches, rate, seconds):
    played = await rehearse(folder / "scripts.db", SCRIPTS)
    async with AsyncExitStack() as stack:
        leagues = {
            name: await stack.enter_async_context(league(folder / name, played, matches, **kind))
            for name, kind in KINDS.items()
        }
        os.sync()
        gc.disable()  # The stand-in's own pauses would count against all three.
        await asyncio.gather(*(each.play(CALM, WARM_UP) for each in leagues.values()))
        # At once, so that all three meet the same noise. At the full rate they would be the noise.
        calm = await asyncio.gather(*(measure(*e, CALM, 2 * seconds) for e in leagues.items()))
        met = report(CALM, leagues, dict(zip(leagues, calm, strict=True)))
        busy = {name: await measure(name, each, rate, seconds) for name, each in leagues.items()}
        return met + report(rate, leagues, busy)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=200, help="clicks a second")
    parser.add_argument("--seconds", type=int, default=20)
    chosen = parser.parse_args()
    print(f"{chosen.matches} open matches over {chosen.matches // MATCHES_A_SERVER} servers")
    with TemporaryDirectory(prefix="quidbot-load-") as folder:
        met = asyncio.run(run(Path(folder), chosen.matches, chosen.rate, chosen.seconds))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
