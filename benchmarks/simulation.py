"""The simulator's speed and memory. Exits non-zero if a target is missed.

python -m benchmarks.simulation [forecast] [workers] [memory]
"""

import asyncio
import sys
import time
import tracemalloc

from quidbot.analysis.forecast import MOST_MATCHES, MOST_SECONDS, forecast_aside
from quidbot.analysis.simulation import Trial, simulate
from quidbot.games.abstract import GAME
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import compile_tables

TRIAL = Trial(GAME.name, compile_tables(GAME), practice_lineup())


def timed(clock, function, *arguments):
    started = clock()
    function(*arguments)
    return clock() - started


def forecast():
    """From cold, between teams whose sheets all differ, so that fewest odds are shared."""
    lineup = practice_lineup()
    for number, each in enumerate(c for team in lineup.teams for c in team.characters):
        each.abilities |= {"broomflying": 3 + number % 5, each.position.value: 3 + number % 4}
    started = time.perf_counter()
    played = asyncio.run(forecast_aside(GAME.name, TRIAL.tables, lineup)).matches
    seconds = time.perf_counter() - started
    alone = timed(time.process_time, Trial(GAME.name, TRIAL.tables, lineup).run, range(played))
    print(f"A forecast plays {played:,} matches in {seconds:.1f} s (target: all {MOST_MATCHES:,})")
    print(f"  In one process, they take {alone:.1f} s of CPU (the limit is {MOST_SECONDS:.0f})")
    return played == MOST_MATCHES


def workers(count=4000):
    one, two = (timed(time.perf_counter, simulate, TRIAL, count, n) for n in (1, 2))
    print(f"{count:,} matches take {one:.1f} s on one worker and {two:.1f} s on two:")
    print(f"  {one / two:.2f} times as fast (target: at least 1.7)")
    return one >= 1.7 * two


def memory(few=100, many=600):
    simulate(TRIAL, many)  # Fills the caches of odds, which are bounded.
    peaks = []
    for count in (few, many):
        tracemalloc.start()
        simulate(TRIAL, count)
        peaks.append(tracemalloc.get_traced_memory()[1] / 1000)
        tracemalloc.stop()
    print(f"Peak memory is {peaks[0]:,.0f} kB for {few} matches and {peaks[1]:,.0f} kB for {many}")
    return peaks[1] < 1.5 * peaks[0]


if __name__ == "__main__":
    parts = {part.__name__: part for part in (forecast, workers, memory)}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(met) else "A target was missed.")
