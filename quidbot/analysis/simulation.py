"""Playing many matches by the real rules, with plain dice and no text."""

import os
import random
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context

from quidbot import games
from quidbot.analysis.summary import Summary
from quidbot.core.dice import Roll
from quidbot.core.game import AnyPlay, Play, set_up
from quidbot.core.lineup import Lineup
from quidbot.rulebooks.tables import parse

_SMALLEST_BATCH = 50
_MOST_BATCHES = 500
MOST_WORKERS = 61  # Windows allows no more.


class PlainDice:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def roll(self, round: int, seat: str, purpose: str, count: int, sides: int) -> Roll:
        return Roll("", sides, [int(self._random() * sides) + 1 for _ in range(count)])


@dataclass(frozen=True)
class Trial:
    """A fixture to play again and again. Each match's dice depend on the seed and its number."""

    game: str
    tables: str  # As `compile_tables` gives them.
    lineup: Lineup
    seed: int = 0
    prepare: Callable[[AnyPlay], None] | None = None  # Alters each match before its whistle.

    def match(self, number: int) -> AnyPlay:
        game = games.get(self.game)
        tables = parse(game.tables_type, self.tables)
        state = set_up(game, tables, self.lineup, computer=True)
        play = Play(game, tables, state, PlainDice(f"{self.seed}/{number}"), narrated=False)
        if self.prepare:
            self.prepare(play)
        return play

    def run(self, numbers: Iterable[int]) -> Summary:
        summary = Summary([side.name for side in self.match(0).state.sides])
        for number in numbers:
            play = self.match(number)
            play.play_out()
            summary.count(play)
        return summary


def simulate(
    trial: Trial, matches: int, workers: int = 1, progress: Callable[[int], None] | None = None
) -> Summary:
    """The result is the same on any number of workers. `progress` is told of each batch's size."""
    size = max(_SMALLEST_BATCH, matches // _MOST_BATCHES)
    batches = [range(start, min(start + size, matches)) for start in range(0, matches, size)]
    summary = trial.run([])
    for part in _run(trial, batches, min(workers, len(batches), MOST_WORKERS)):
        summary.absorb(part)
        if progress:
            progress(part.matches)
    return summary


def _run(trial: Trial, batches: list[range], workers: int) -> Iterator[Summary]:
    if workers <= 1:
        yield from map(trial.run, batches)
        return
    pool = worker_pool(workers)
    try:
        yield from pool.map(trial.run, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_pool(workers: int) -> ProcessPoolExecutor:
    """Spawned, since forking is unsafe beside threads. Ctrl-C is left to the parent."""
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    return ProcessPoolExecutor(workers, get_context("spawn"), ignore_interrupts)
