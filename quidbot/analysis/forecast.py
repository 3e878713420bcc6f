"""A simulation small enough to run beside live matches."""

import asyncio
import os
from itertools import takewhile
from math import ceil
from time import monotonic

from quidbot.analysis.simulation import Trial, cores, worker_pool
from quidbot.analysis.summary import Summary
from quidbot.core.lineup import Lineup

MOST_MATCHES = 1000
MOST_SECONDS = 10.0
_SMALLEST_SHARE = 250  # Fewer matches are not worth starting another process for.


async def forecast_aside(
    game: str, tables: str, lineup: Lineup, matches: int = MOST_MATCHES
) -> Summary:
    """Shared among the cores, in processes of low priority, so that no match waits for it."""
    trial, numbers = Trial(game, tables, lineup), range(max(1, min(matches, MOST_MATCHES)))
    workers = min(cores(), ceil(len(numbers) / _SMALLEST_SHARE))
    pool = worker_pool(workers)
    try:
        jobs = [
            await asyncio.to_thread(
                pool.submit, _politely, trial, numbers[n::workers], MOST_SECONDS
            )
            for n in range(workers)
        ]
        summary, *others = await asyncio.gather(*map(asyncio.wrap_future, jobs))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    for other in others:
        summary.absorb(other)
    return summary


def _politely(trial: Trial, numbers: range, seconds: float) -> Summary:
    """Stops when the time is up, though never before one match."""
    if hasattr(os, "nice"):  # Windows has none.
        os.nice(19)
    deadline = monotonic() + seconds
    return trial.run(takewhile(lambda n: n == numbers[0] or monotonic() < deadline, numbers))
