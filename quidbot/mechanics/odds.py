"""Exact chances for FS3 rolls, counted rather than sampled, and shown to people and scripts."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Any, NamedTuple

from quidbot.core.text import bold, counted, small, titled
from quidbot.core.view import View
from quidbot.mechanics.fs3 import SIDES, Contest, Edition, Fs3, Level, Pool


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


def odds_view(fs3: Fs3, pool: Pool, rival: Pool | None = None) -> View:
    """A plain roll, or with `rival` an opposed one as its first roller sees it."""
    title = " against ".join(_dice(fs3, each) for each in (pool, rival) if each)
    lines = _opposed(fs3, pool, rival) if rival else _plain(fs3, pool)
    lines.append(small(f"Exact chances in FS3 {fs3.edition}."))
    return View(f"Odds for {title}", lines)


def odds_json(fs3: Fs3, pool: Pool, rival: Pool | None = None) -> dict[str, Any]:
    rules, hand = fs3.rules, Hand.of(pool)
    head = {"edition": fs3.edition, "dice": rules.clamp(pool.size), "attribute": pool.attribute}
    if rival is None:
        return {**head, "levels": _floats(levels(rules, hand))}
    outcomes = _floats(contests(rules, hand, Hand.of(rival)))
    return {**head, "vs": rules.clamp(rival.size), "outcomes": outcomes}


def _floats(chances: dict[Any, Fraction]) -> dict[str, float]:
    return {str(name): float(chance) for name, chance in chances.items()}


def _dice(fs3: Fs3, pool: Pool) -> str:
    dice = fs3.rules.clamp(pool.size)
    return counted(dice, "die", "dice") + ("" if dice == pool.size else " (the limit)")


def _plain(fs3: Fs3, pool: Pool) -> list[str]:
    lines, so_far = [], Fraction()
    for level, chance in reversed(levels(fs3.rules, Hand.of(pool)).items()):
        so_far += chance
        adds_up = level.reaches(Level.SUCCESS) and so_far != chance
        or_better = f" · {percent(so_far, 1)} for this or better" if adds_up else ""
        lines.append(f"{titled(level)}: {bold(percent(chance, 1))}{or_better}")
    return lines


def _opposed(fs3: Fs3, pool: Pool, rival: Pool) -> list[str]:
    chances = contests(fs3.rules, Hand.of(pool), Hand.of(rival))
    won = sum(chance for contest, chance in chances.items() if contest.won)
    lost = sum(chance for contest, chance in chances.items() if contest.lost)
    return [
        bold(f"Win {percent(won, 1)}, lose {percent(lost, 1)}"),
        *(f"{titled(contest)}: {percent(chance, 1)}" for contest, chance in chances.items()),
    ]
