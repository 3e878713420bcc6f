"""Exact chances for FS3 rolls, counted rather than sampled."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from quidbot.mechanics.fs3 import SIDES, Contest, Edition, Level, Pool


class Hand(NamedTuple):
    """All that the odds of a pool depend on. The dice are not yet clamped."""

    dice: int
    attribute: int | None = None

    @staticmethod
    def of(pool: Pool) -> "Hand":
        return Hand(pool.size, pool.attribute)

    def plus(self, dice: int) -> "Hand":
        return Hand(self.dice + dice, self.attribute)


Way = tuple[int, Level, int]  # Hits as an opposed roll counts them, the level, and how many ways.


def ways(rules: Edition, hand: Hand) -> tuple[list[Way], int]:
    """Each result of a roll with the ways in which the dice can give it, and the ways in all."""
    dice = rules.clamp(hand.dice)
    hit, miss = SIDES + 1 - rules.hit_from, rules.hit_from - 1
    ones = range(rules.ones_to_botch(dice, hand.attribute))
    plain = sum(comb(dice, n) * (miss - 1) ** (dice - n) for n in ones)  # No hit, too few 1s.
    results = [
        (rules.botch_counts_as, Level.EMBARRASSING_FAILURE, miss**dice - plain),
        (0, Level.FAILURE, plain),
    ]
    for n, level in enumerate(rules.level_by_hits[1 : dice + 1], 1):
        results.append((n, level, comb(dice, n) * hit**n * miss ** (dice - n)))
    return results, SIDES**dice


def levels(rules: Edition, hand: Hand) -> dict[Level, Fraction]:
    results, total = ways(rules, hand)
    counts = dict.fromkeys(Level, 0)
    for _, level, count in results:
        counts[level] += count
    return {level: Fraction(count, total) for level, count in counts.items()}


def contests(rules: Edition, hand: Hand, rival: Hand) -> dict[Contest, Fraction]:
    (ours, total), (theirs, rival_total) = ways(rules, hand), ways(rules, rival)
    counts = dict.fromkeys(Contest, 0)
    for hits, _, count in ours:
        for rival_hits, _, rival_count in theirs:
            counts[rules.contest(hits, rival_hits)] += count * rival_count
    return {contest: Fraction(count, total * rival_total) for contest, count in counts.items()}


@lru_cache(maxsize=1024)
def chances(rules: Edition, hand: Hand) -> tuple[tuple[int, Level, float], ...]:
    """`ways` as floats, for weighing choices quickly."""
    results, total = ways(rules, hand)
    return tuple((hits, level, count / total) for hits, level, count in results)


def percent(chance: float | Fraction, places: int = 0) -> str:
    """Never rounds a slim chance to none, or a likely one to certainty."""
    least = 10**-places
    if 0 < 100 * chance < least:
        return f"<{least}%"
    if 1e-9 < 100 - 100 * chance < least:
        return f">{100 - least}%"
    return f"{float(chance):.{places}%}"
