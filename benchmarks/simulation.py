"""The simulator's speed and memory. Exits non-zero if a target is missed.

python -m benchmarks.simulation [engine] [workers] [memory]
"""

import sys
import time
import tracemalloc
from random import Random

from quidbot.analysis.simulation import Trial, simulate
from quidbot.games.abstract import GAME
from quidbot.mechanics.fs3 import SIDES, Level
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import compile_tables, load_tables

TRIAL = Trial(GAME.name, compile_tables(GAME), practice_lineup())


def rolls_of(number):
    """A match's FS3 rolls: each pool's size, and the table and column where there is one."""
    play = TRIAL.match(number)
    play.play_out()
    tables, rolls = play.tables.determination, []
    for round in play.state.rounds:
        others = [team.strategy for team in round.teams]
        others += [c for m in round.moments for r in m.rolls for c in (r.check, r.rival) if c]
        rolls += [(len(check.dice), None, 0) for check in others]
        for seat, flight in round.flights.items():
            status = round.teams[play.state.seats[seat].side].status
            column = tables.columns[status][flight.style] - 1
            rolls.append((len(flight.check.dice), flight.position, column))
    return rolls


def bare_loop(tables, matches):
    """Rolls those pools with `random.choices` and reads the tables, with no rules or state."""
    faces, total = range(1, SIDES + 1), 0
    rules = tables.fs3.rules
    grids = tables.determination.grids
    hit_from, levels, botch = rules.hit_from, rules.level_by_hits, Level.EMBARRASSING_FAILURE
    started = time.process_time()
    for number, rolls in enumerate(matches):
        choices = Random(number).choices
        for size, position, column in rolls:
            dice = choices(faces, k=size)
            hits = sum(face >= hit_from for face in dice)
            level = botch if not hits and dice.count(1) >= min(2, size) else levels[hits]
            if position:
                cell = grids[position][level][column]
                total += cell.performance + cell.fatigue + cell.star
    return time.process_time() - started


def timed(clock, function, *arguments):
    started = clock()
    function(*arguments)
    return clock() - started


def engine(count=200, batch=20, turns=20):
    """CPU time. The two take turns on each batch, and the best turn of each counts."""
    tables, bare, full = load_tables(GAME), 0, 0
    for start in range(0, count, batch):
        numbers = range(start, start + batch)
        matches = [rolls_of(number) for number in numbers]
        times = [
            (bare_loop(tables, matches), timed(time.process_time, TRIAL.run, numbers))
            for _ in range(turns)
        ]
        bare += min(loop for loop, _ in times)
        full += min(simulator for _, simulator in times)
    print(f"Bare loop {count / bare:,.0f} matches a second, simulator {count / full:,.0f}:")
    print(f"  {full / bare:.2f} times as long (target: at most 5)")
    return full <= 5 * bare


def workers(count=10_000):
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
    parts = {part.__name__: part for part in (engine, workers, memory)}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(met) else "A target was missed.")
