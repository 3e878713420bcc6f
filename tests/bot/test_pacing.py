"""Discord allows 50 calls in any second."""

import heapq
import random

import pytest

from quidbot.bot.client import CALLS_A_SECOND, FEW_SENDERS
from quidbot.bot.pacing import Pacer


def calls(errands, round_trip=0.1):
    """When each call is made. An errand is its start, its sender and its number of calls."""
    pacer, made = Pacer(CALLS_A_SECOND, FEW_SENDERS), []
    heapq.heapify(errands)
    while errands:
        now, sender, left = heapq.heappop(errands)
        made.append(pacer.book(sender, now))
        if left > 1:
            heapq.heappush(errands, (made[-1] + round_trip, sender, left - 1))
    return sorted(made)


@pytest.mark.parametrize("a_second", [2, 6, 12, 40])
def test_bursts_of_boards_and_dms_never_make_more_than_fifty_calls_in_a_second(a_second):
    luck = random.Random(a_second)
    errands = [(luck.uniform(0, 60), n, luck.choice([1, 1, 3, 18])) for n in range(60 * a_second)]
    made = calls(errands)
    assert min(later - first for first, later in zip(made, made[50:], strict=False)) >= 1


def test_a_crowd_uses_the_whole_allowance_and_a_few_do_not_wait():
    assert calls([(0, n, 1) for n in range(451)])[-1] == pytest.approx(10)
    assert calls([(0, n, 5) for n in range(4)], round_trip=0) == [0] * 20
