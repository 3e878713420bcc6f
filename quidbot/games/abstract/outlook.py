"""What each Style promises a player: exact figures for this round, and a worth that looks ahead.

Worth is counted in points of Performance. It is an estimate, which the computer plays by and
advises from, and `benchmarks/balance.py` measures.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from quidbot.core.lineup import SEEKER, Character, Position
from quidbot.games.abstract import bench, chances, luck, snitch, strategy
from quidbot.games.abstract.deck import Attempt
from quidbot.games.abstract.state import Match, Player
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.temperaments import Temperament, temperament_called
from quidbot.games.abstract.terms import Status, Style
from quidbot.mechanics import odds
from quidbot.mechanics.fs3 import Pool
from quidbot.mechanics.odds import Hand

Statuses = tuple[tuple[Status, float], ...]  # Each with its chance.

_ROUNDS_AHEAD = 2
_CATCH = 150  # The worth of the catch that wins the match.
_SUPPORT = 2  # What Performance gains in worth once it is sure to become Support.
_RIVAL_STARS = 0.4  # About how often a hunting Seeker earns a Star Moment.
_MATCH_ENDS = 0.5  # About how often a round with the Snitch in play is the last.


@dataclass(frozen=True, eq=False)
class Situation:
    """What a whole team has in common."""

    round: int
    statuses: Statuses
    catch_wins: bool


@dataclass(frozen=True, eq=False)
class Flier:
    """A player's dice before Fatigue."""

    position: Position
    flying: Hand
    seeking: Hand | None
    temperament: Temperament


# Equal ones are made once and hashed by identity, so that prospects are quick to look up.
_situation = lru_cache(maxsize=4096)(Situation)
_flier = lru_cache(maxsize=1024)(Flier)


@dataclass(frozen=True, slots=True)
class Prospect:
    style: Style
    performance: float
    fatigue: float
    star: float
    worth: float


def situations(match: Match, tables: Tables) -> tuple[Situation, Situation]:
    """One for each side."""
    home, away = _captain(match, tables, 0), _captain(match, tables, 1)
    scores = match.scores
    return (
        _size_up_team(tables, match.round, home, away, catch_wins(tables, scores, 0)),
        _size_up_team(tables, match.round, away, home, catch_wins(tables, scores, 1)),
    )


def catch_wins(tables: Tables, scores: list[int], side: int) -> bool:
    return scores[side] + tables.rules.snitch.points >= scores[1 - side]


def _captain(match: Match, tables: Tables, side: int) -> Pool:
    captain = bench.strategist(match, side)
    pool = strategy.pool(tables, captain)
    return (
        pool.plus("luck", luck.dice_on(match, tables, captain.id, "strategy")) if captain else pool
    )


@lru_cache(maxsize=1024)
def _size_up_team(
    tables: Tables, round: int, captain: Pool, rival: Pool, catch_wins: bool
) -> Situation:
    return _situation(round, _statuses(tables, Hand.of(captain), Hand.of(rival)), catch_wins)


@lru_cache(maxsize=256)
def _statuses(tables: Tables, captain: Hand, rival: Hand) -> Statuses:
    totals = dict.fromkeys(Status, 0.0)
    for contest, chance in odds.contests(tables.fs3.rules, captain, rival).items():
        totals[strategy.statuses(contest)[0]] += float(chance)
    return tuple(totals.items())


def prospects(
    match: Match, tables: Tables, player: Player, team: Situation, temperament: str = ""
) -> tuple[Prospect, ...]:
    """One for each Style, the best first."""
    hurt = tables.injuries.penalty(player.health) if player.health else 0
    flier = _size_up(tables, player.character, player.position, hurt, temperament)
    extra = luck.dice_on(match, tables, player.id, "broomflying") + player.grit_dice
    return _prospects(tables, flier, team, player.fatigue, extra, _ROUNDS_AHEAD)


@lru_cache(maxsize=1024)
def _size_up(
    tables: Tables, sheet: Character, position: Position, hurt: int, temperament: str
) -> Flier:
    def hand(skill: str) -> Hand:
        return Hand.of(tables.fs3.pool(sheet, skill)).plus(hurt)

    seeking = hand("seeker") if position is SEEKER else None
    return _flier(position, hand("broomflying"), seeking, temperament_called(temperament))


def performance_worth(tables: Tables, round: int) -> float:
    return 1 + _SUPPORT * snitch.in_play(tables.rules.snitch, round)


@lru_cache(maxsize=16384)
def _prospects(
    tables: Tables, flier: Flier, team: Situation, fatigue: int, extra: int, ahead: int
) -> tuple[Prospect, ...]:
    stakes = {star: _stakes(tables, flier, team, fatigue, star) for star in (False, True)}
    next_round = _situation(team.round + 1, team.statuses, team.catch_wins)

    def next_best(tired_to: int) -> float:
        return _prospects(tables, flier, next_round, tired_to, 0, ahead - 1)[0].worth

    def worth(star: bool, tired_to: int) -> float:
        gain, goes_on = stakes[star]
        if ahead and team.round < tables.rules.last_round:
            gain -= goes_on * flier.temperament.foresight * (next_best(0) - next_best(tired_to))
        return gain

    def prospect(style: Style) -> Prospect:
        hand = flier.flying.plus(fatigue + extra)
        performance, ends = _read_table(tables, flier.position, hand, team.statuses, style)
        relish = flier.temperament.daring * list(Style).index(style)
        return Prospect(
            style,
            performance,
            fatigue=sum(p * tired_to for (_, tired_to), p in ends.items()),
            star=sum(p for (star, _), p in ends.items() if star),
            worth=(performance + relish) * performance_worth(tables, team.round)
            + sum(p * worth(*end) for end, p in ends.items()),
        )

    return tuple(sorted(map(prospect, Style), key=lambda each: -each.worth))


@lru_cache(maxsize=4096)
def _read_table(
    tables: Tables, position: Position, hand: Hand, statuses: Statuses, style: Style
) -> tuple[float, dict[tuple[bool, int], float]]:
    """The mean Performance, and the chance of each pairing of star and Fatigue."""
    performance, ends = 0.0, defaultdict[tuple[bool, int], float](float)
    for _, level, rolled in odds.chances(tables.fs3.rules, hand):
        for status, held in statuses:
            cell = tables.determination.cell(position, level, status, style)
            performance += rolled * held * cell.performance
            ends[cell.star, cell.fatigue] += rolled * held
    return performance, ends


def _stakes(
    tables: Tables, flier: Flier, team: Situation, fatigue: int, star: bool
) -> tuple[float, float]:
    """The worth of a round's moments and chases, and the chance that the match outlasts them."""
    rules = tables.rules.snitch
    in_play, dusk = snitch.in_play(rules, team.round), team.round >= rules.dusk
    moment = star * flier.temperament.star * performance_worth(tables, team.round)
    if flier.seeking is None:
        return moment, 1 - _MATCH_ENDS * in_play
    we_chase, they_chase = (1, 1) if dusk else (star * in_play, _RIVAL_STARS * in_play)
    ours, theirs = (_chase(tables, flier, team, *tired) for tired in ((fatigue, 0), (0, fatigue)))
    caught = we_chase * ours.own + they_chase * theirs.rivals
    lost = we_chase * ours.rivals + they_chase * theirs.own
    snitch_worth = _CATCH * ((caught if team.catch_wins else -caught) - lost)
    goes_on = (1 - we_chase * sum(ours)) * (1 - they_chase * sum(theirs))
    return (1 - we_chase) * moment + snitch_worth, goes_on


def _chase(
    tables: Tables, flier: Flier, team: Situation, fatigue: int, rival_fatigue: int
) -> chances.Chances:
    """A chase between two Seekers as good as this one, with luck for whoever starts it."""
    dusk, chase = snitch.dusk_dice(tables.rules.snitch, team.round), tables.deck.chase.options[0]

    def hand(skill: str | None, modifier: int) -> Hand:
        fresh = flier.seeking if flier.seeking and skill != "broomflying" else flier.flying
        return fresh.plus(modifier + dusk)

    def chance(step: Attempt, taken_over: bool) -> float:
        own, other = (rival_fatigue, fatigue) if taken_over else (fatigue, rival_fatigue)
        rival = hand(step.against, other) if step.against else None
        roller = hand(step.skill, own + step.modifier)
        retry = tables.rules.luck > 0 and step is chase.rolls[-1] and not taken_over
        return chances.of_roll(tables.fs3.rules, step, roller, rival, retry)

    return chances.of_rolls(chase, chance)
