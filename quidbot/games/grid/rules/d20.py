"""Contests, criticals and their odds."""

from functools import cache
from itertools import product

from quidbot.games.grid.state import Contest, Grid, Player, Throw
from quidbot.games.grid.tables import PerStat, Tables

SIDES = 20
MISS, HIT = 1, 20
FACES = range(1, SIDES + 1)
TIE_WINS = 0  # The margin needed where a table has a band from 0.
_BALLS = frozenset({"Bludger", "Snitch"})


def bonus(tables: Tables, player: Player, weights: PerStat) -> int:
    return weights.of(player.stats) + tables.injuries.penalty(player.health) + player.next_roll


def throw(play: Grid, player: Player, purpose: str, weights: PerStat) -> Throw:
    roll = play.roll(player.id, purpose, 1, SIDES)
    added, player.next_roll = bonus(play.tables, player, weights), 0
    return Throw(player.id, roll.key, roll.dice[0], added)


def throw_for(play: Grid, who: str, purpose: str, added: int) -> Throw:
    """A d20 with a fixed bonus, which uses up no Scar or Inspiration."""
    roll = play.roll(who.lower(), purpose, 1, SIDES)
    return Throw(who, roll.key, roll.dice[0], added)


def margin(acting: Throw, against: Throw, needs: int = 1) -> int:
    """The difference of the totals, or the narrowest result if a critical overturns them."""
    totals = acting.total - against.total
    if acting.die == MISS and acting.who not in _BALLS:
        return min(totals, needs - 1)
    if against.die == MISS and against.who not in _BALLS:
        return max(totals, needs)
    if (acting.die == HIT) == (against.die == HIT):
        return totals
    return max(totals, needs) if acting.die == HIT else min(totals, needs - 1)


def judge(play: Grid, what: str, acting: Throw, against: Throw, needs: int = 1) -> Contest:
    by = margin(acting, against, needs)
    return Contest(play.state.round, what, by >= needs, by, acting, against)


def contest(play: Grid, what: str, acting: Throw, against: Throw, needs: int = 1) -> Contest:
    return publish(play, judge(play, what, acting, against, needs))


def check(play: Grid, what: str, acting: Throw, total: int) -> Contest:
    """A roll against a fixed total."""
    won = reaches(acting.die, acting.bonus, total)
    return publish(play, Contest(play.state.round, what, won, acting.total - total, acting))


def reaches(die: int, added: int, total: int) -> bool:
    return die == HIT or (die != MISS and die + added >= total)


def publish(play: Grid, result: Contest) -> Contest:
    """Keep it for the record and for explanations."""
    play.state.contests.append(result)
    return result


def check_chance(added: int, total: int) -> float:
    return sum(reaches(die, added, total) for die in FACES) / SIDES


@cache
def chance(added: int, against: int, needs: int = 1, *, who: str = "", lowest: int = 1) -> float:
    """Of winning a contest against `who`, with a die of at least `lowest`."""
    wins = sum(
        margin(Throw("", "", ours, added), Throw(who, "", theirs, against), needs) >= needs
        for ours, theirs in product(range(lowest, SIDES + 1), FACES)
    )
    return wins / SIDES**2
