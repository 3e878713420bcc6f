"""The exact chance of winning a Star Moment."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from quidbot.games.abstract import luck, moments
from quidbot.games.abstract.deck import Attempt, Option
from quidbot.games.abstract.state import BOOST, RETRY, Luck, Match, Moment
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics import odds
from quidbot.mechanics.fs3 import Edition, Pool
from quidbot.mechanics.odds import Hand


class Chances(NamedTuple):
    own: float
    rivals: float  # That the rival takes the moment over, and wins it.


def of_moment(match: Match, tables: Tables, moment: Moment, option: Option) -> Chances:
    """With the luck that is pledged on it."""
    player, rival = moments.cast(match, moment)
    pledged = luck.bearing_on(match, player.id, "moment")

    def chance(step: Attempt, taken_over: bool) -> float:
        roller, other = (rival, player) if rival and taken_over else (player, rival)
        mine, theirs = moments.pools(match, tables, moment, step, roller, other)
        if pledged and step is option.rolls[-1] and not taken_over:
            return _of_pools(tables, step, mine, theirs, *pledged)
        return _of_pools(tables, step, mine, theirs)

    return of_rolls(option, chance)


def best_luck(match: Match, tables: Tables, moment: Moment, option: Option) -> Luck:
    """Luck bears only on the deciding roll, so no other needs weighing."""
    step = option.rolls[-1]
    mine, theirs = moments.pools(match, tables, moment, step, *moments.cast(match, moment))
    return max((RETRY, BOOST), key=partial(_of_pools, tables, step, mine, theirs))


@lru_cache(maxsize=8192)
def _of_pools(tables: Tables, step: Attempt, mine: Pool, theirs: Pool | None, *uses: Luck) -> float:
    hand = Hand.of(mine).plus(luck.dice_from(tables, uses))
    rival = Hand.of(theirs) if theirs else None
    return of_roll(tables.fs3.rules, step, hand, rival, RETRY in uses)


def of_rolls(option: Option, chance: Callable[[Attempt, bool], float]) -> Chances:
    """`chance` gives one roll's, for the player or, once they have taken over, for the rival."""
    own, rivals = 1.0, 0.0
    for step in option.rolls:
        made = own * chance(step, False)
        rival_made = rivals and rivals * chance(step, True)
        if step.takeover:
            own, rivals = made + (rivals - rival_made), rival_made + (own - made)
        else:
            own, rivals = made, rival_made
    return Chances(own, rivals)


@lru_cache(maxsize=8192)
def of_roll(rules: Edition, step: Attempt, hand: Hand, rival: Hand | None, retry: bool) -> float:
    """A second try faces the same roll by the rival."""

    def against(rival_hits: int | None) -> float:
        results = odds.chances(rules, hand)
        once = sum(p for hits, level, p in results if step.is_made(rules, hits, level, rival_hits))
        return 1 - (1 - once) ** 2 if retry else once

    if rival is None:
        return against(None)
    return sum(p * against(hits) for hits, _, p in odds.chances(rules, rival))
