"""What each Style promises a player: exact figures for this round, and a worth that looks ahead.

Worth is counted in points of Performance. It is an estimate, which the computer plays by and
advises from, and `benchmarks/balance.py` measures.
"""

from collections import defaultdict
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from quidbot.core.lineup import Character, Position
from quidbot.games.abstract.computer import chances
from quidbot.games.abstract.computer.temperaments import Temperament, temperament_called
from quidbot.games.abstract.rules import luck, pools, strategy
from quidbot.games.abstract.rules.determination import opposite_number
from quidbot.games.abstract.state import MatchState, Player
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.terms import ENGAGEMENT, Status, Style
from quidbot.mechanics import odds
from quidbot.mechanics.fs3 import Level, rating
from quidbot.mechanics.odds import Hand

_ROUNDS_AHEAD = 2
_CATCH = 150  # The worth of the catch that wins the match.
_SUPPORT = 2  # What Performance gains in worth once it is sure to become Support.
_RIVAL_STARS = 0.4  # About how often a hunting Seeker earns a Star Moment.
_MATCH_ENDS = 0.5  # About how often a round with the Snitch in play is the last.
_PART_WON = 0.05  # About how often one is cast in a scene and wins it, for each step of engagement.
_CAST = 2.5  # About what the rest of the cast add to a moment that is won.
_USUAL_FATIGUE = -1


class Situation(NamedTuple):
    """What a whole team has in common."""

    round: int
    statuses: tuple[float, ...]  # The chance of each Status.
    catch_wins: bool


class Flier(NamedTuple):
    """A player's dice before Fatigue."""

    position: Position
    flying: Hand
    playing: Hand  # In their position's skill.
    temperament: Temperament


class Prospect(NamedTuple):
    style: Style
    performance: float
    fatigue: float
    star: float
    worth: float
    attacks: float = 0  # The chance of starting a clash.
    wind_if_attacking: float = 0  # What a second wind would be worth.
    wind: float = 0


def prospects(
    match: MatchState, tables: Tables, player: Player, temperament: str = ""
) -> tuple[Prospect, ...]:
    """One for each Style, the best first."""
    flier, team = _flier(tables, player, temperament), situation(match, tables, player.side)
    extra = luck.dice_on(match, tables, player.id, "broomflying") + player.grit_dice
    marker: Flier | Hand | None = None
    marker_fatigue, clashes = 0, tables.additions.clashes
    if clashes and player.position in clashes.positions:
        other = opposite_number(match, player)
        marker_fatigue = other.fatigue
        if other.online:
            marker = _flier(tables, other, "")
        else:
            marker = Hand.of(pools.skill(tables, other, other.position))
    return _best_first(
        tables, flier, team, player.fatigue, extra, marker, marker_fatigue, _ROUNDS_AHEAD
    )


def situation(match: MatchState, tables: Tables, side: int) -> Situation:
    def captain(side: int) -> Hand:
        if (player := match.strategist(side)) is None:
            return Hand.of(pools.strategy(tables, None))
        lucky = luck.dice_on(match, tables, player.id, "strategy")
        return _hand(player.character, "mind", "presence", lucky)

    statuses = _statuses(tables, captain(side), captain(1 - side))
    return Situation(match.round, statuses, catch_wins(tables, match.scores, side))


def catch_wins(tables: Tables, scores: list[int], side: int) -> bool:
    return scores[side] + tables.rules.snitch.points >= scores[1 - side]


def performance_worth(tables: Tables, round: int) -> float:
    lasting = tables.additions.support.carried / 100
    return 1 + _SUPPORT * max(lasting, tables.rules.snitch.in_play(round))


def _flier(tables: Tables, player: Player, temperament: str) -> Flier:
    sheet, position, ruling = player.character, player.position, tables.fs3.ruling_attribute
    hurt = tables.injuries.penalty(player.health) if player.health else 0
    flying = _hand(sheet, "broomflying", ruling(sheet, "broomflying"), hurt)
    playing = _hand(sheet, position, ruling(sheet, position), hurt)
    return Flier(position, flying, playing, temperament_called(temperament))


def _hand(sheet: Character, ability: str, attribute: str, extra: int) -> Hand:
    ruling = rating(sheet, attribute)
    return Hand(rating(sheet, ability) + ruling + extra, ruling)


@lru_cache(maxsize=256)
def _statuses(tables: Tables, captain: Hand, rival: Hand) -> tuple[float, ...]:
    totals = dict.fromkeys(Status, 0.0)
    for contest, chance in odds.contests(tables.fs3.rules, captain, rival).items():
        totals[strategy.statuses(contest)[0]] += float(chance)
    return tuple(totals.values())


@lru_cache(maxsize=16384)
def _best_first(
    tables: Tables,
    flier: Flier,
    team: Situation,
    fatigue: int,
    extra: int,
    marker: Flier | Hand | None,
    marker_fatigue: int,
    ahead: int,
) -> tuple[Prospect, ...]:
    """`marker` is the opposite number: only a hand if off-line, and None with no clashes."""
    mine = _alone(tables, flier, team, fatigue, extra, ahead)
    if marker is not None:
        if isinstance(marker, Flier):
            opposed = team._replace(statuses=team.statuses[::-1])
            theirs = _alone(tables, marker, opposed, marker_fatigue, 0, ahead)
            hands = flier.playing.plus(fatigue), marker.playing.plus(marker_fatigue)
            gains = [[_clash(tables, team, hands, own, other) for other in theirs] for own in mine]
            likely = _likely_styles(theirs, gains)
        else:
            hands = flier.playing.plus(fatigue), marker
            gains, likely = [[_clash(tables, team, hands, own, None)] for own in mine], [1.0]
        weight = flier.temperament.scenes
        mine = tuple(
            own._replace(worth=own.worth + weight * sum(map(mul, row, likely)))
            for own, row in zip(mine, gains, strict=True)
        )
    return tuple(sorted(mine, key=lambda each: -each.worth))


def _likely_styles(theirs: tuple[Prospect, ...], gains: list[list[float]]) -> list[float]:
    """The opposite number leans to whatever is good for them against any Style of ours."""
    worths = [p.worth - sum(row[n] for row in gains) / len(gains) for n, p in enumerate(theirs)]
    leanings = [exp((worth - max(worths)) / (1 + _SUPPORT)) for worth in worths]
    return [leaning / sum(leanings) for leaning in leanings]


def _clash(
    tables: Tables, team: Situation, hands: tuple[Hand, Hand], own: Prospect, other: Prospect | None
) -> float:
    """What the chance of a clash is worth, less what it is worth to the opposite number."""
    scenes, attacked = tables.additions, other.attacks if other else 0
    happens = 1 - (1 - own.attacks) * (1 - attacked)
    if not (happens and scenes.clashes):
        return 0.0
    hand, rival = hands[0].plus(scenes.clash_dice(own.style)), hands[1]
    rival = rival.plus(scenes.clash_dice(other.style)) if other else rival
    won, lost = chances.of_contest(tables.fs3.rules, hand, rival)
    prize = scenes.clashes.performance * performance_worth(tables, team.round)

    def gain(side: Prospect, attacked: float) -> float:
        unprovoked = side.attacks * side.wind_if_attacking
        return happens * prize + unprovoked + attacked * (side.wind - unprovoked)

    return won * gain(own, attacked) - (lost * gain(other, own.attacks) if other else 0)


@lru_cache(maxsize=16384)
def _alone(
    tables: Tables, flier: Flier, team: Situation, fatigue: int, extra: int, ahead: int
) -> tuple[Prospect, ...]:
    """Each Style's prospect before any clash."""
    scenes, temperament = tables.additions, flier.temperament
    point = performance_worth(tables, team.round)
    stakes = {star: _snitch_stakes(tables, flier, team, fatigue, star) for star in (False, True)}
    skill = odds.chances(tables.fs3.rules, flier.playing.plus(fatigue))
    wins_moment = sum(p for _, level, p in skill if level.reaches(Level.SUCCESS))
    winded = temperament.scenes * scenes.second_wind

    def prospect(style: Style) -> Prospect:
        performance, ends = _read_table(
            tables, flier.position, flier.flying.plus(fatigue + extra), team.statuses, style
        )
        part_won = _PART_WON * (1 + ENGAGEMENT[style]) * bool(scenes.cast)
        extras = _CAST * bool(scenes.cast) + scenes.stakes(flier.position, style, star=True)
        prize = temperament.star + temperament.scenes * extras
        worth = point * (performance + temperament.daring * ENGAGEMENT[style])
        attacks = wind = wind_if_attacking = 0.0
        for (star, attacking, tired_to), p in ends.items():
            chase, snitch, goes_on = stakes[star]
            won = star * (1 - chase) * wins_moment
            helped = (not star) * part_won
            cost = goes_on * _cost_of_fatigue(tables, flier, team, tired_to, ahead)
            cost *= 1 - winded * (won + helped)
            parts = temperament.scenes * helped * scenes.stakes(flier.position, style, star=False)
            worth += p * (point * (won * prize + parts) + snitch - cost)
            attacks += p * attacking
            wind += p * winded * cost
            wind_if_attacking += p * attacking * winded * cost
        return Prospect(
            style,
            performance,
            fatigue=sum(p * tired_to for (_, _, tired_to), p in ends.items()),
            star=sum(p for (star, _, _), p in ends.items() if star),
            worth=worth,
            attacks=attacks,
            wind_if_attacking=attacks and wind_if_attacking / attacks,
            wind=wind,
        )

    return tuple(map(prospect, Style))


@lru_cache(maxsize=16384)
def _cost_of_fatigue(
    tables: Tables, flier: Flier, team: Situation, fatigue: int, ahead: int
) -> float:
    """What starting the next round this tired loses, against a marker as good as oneself."""
    if not (fatigue and ahead and team.round < tables.rules.last_round):
        return 0
    clashes, next_round = tables.additions.clashes, team._replace(round=team.round + 1)
    marker = flier if clashes and flier.position in clashes.positions else None
    fresh, tired = (
        _best_first(tables, flier, next_round, each, 0, marker, _USUAL_FATIGUE, ahead - 1)[0].worth
        for each in (0, fatigue)
    )
    return flier.temperament.foresight * (fresh - tired)


@lru_cache(maxsize=4096)
def _read_table(
    tables: Tables, position: Position, hand: Hand, statuses: tuple[float, ...], style: Style
) -> tuple[float, dict[tuple[bool, bool, int], float]]:
    """The mean Performance, and the chance of each mix of a star, a clash and Fatigue."""
    performance, ends = 0.0, defaultdict[tuple[bool, bool, int], float](float)
    clashes = tables.additions.clashes
    needs = None
    if clashes and style is clashes.style and position in clashes.positions:
        needs = clashes.needs
    for _, level, rolled in odds.chances(tables.fs3.rules, hand):
        for status, held in zip(Status, statuses, strict=True):
            cell = tables.determination.cell(position, level, status, style)
            performance += rolled * held * cell.performance
            ends[cell.star, bool(needs and level.reaches(needs)), cell.fatigue] += rolled * held
    return performance, ends


def _snitch_stakes(
    tables: Tables, flier: Flier, team: Situation, fatigue: int, star: bool
) -> tuple[float, float, float]:
    """The chance that this player chases, the worth of the round's chases to them, and the chance
    that the match outlasts them."""
    rules = tables.rules.snitch
    in_play, dusk = rules.in_play(team.round), team.round >= rules.dusk
    if flier.position is not Position.SEEKER:
        return 0, 0, 1 - _MATCH_ENDS * in_play
    we_chase, they_chase = (1, 1) if dusk else (star * in_play, _RIVAL_STARS * in_play)
    ours, theirs = (_chase(tables, flier, team, tired) for tired in ((fatigue, 0), (0, fatigue)))
    caught = we_chase * ours.own + they_chase * theirs.rivals
    lost = we_chase * ours.rivals + they_chase * theirs.own
    goes_on = (1 - we_chase * sum(ours)) * (1 - they_chase * sum(theirs))
    return we_chase, _CATCH * ((caught if team.catch_wins else -caught) - lost), goes_on


def _chase(
    tables: Tables, flier: Flier, team: Situation, fatigues: tuple[int, int]
) -> chances.Chances:
    """A chase between two Seekers as good as this one, with luck for whoever starts it."""
    dusk, rolls = tables.rules.snitch.dice_for_dusk(team.round), tables.deck.chase.options[0].rolls

    def hand(skill: str | None, dice: int) -> Hand:
        return (flier.flying if skill == "broomflying" else flier.playing).plus(dice + dusk)

    leads = [1.0, 0.0]  # The chance that the chase is still on, and led by each of them.
    for attempt in rolls:
        made = []
        for who in (0, 1):
            rival = hand(attempt.against, fatigues[1 - who]) if attempt.against else None
            roller = hand(attempt.skill, fatigues[who] + attempt.modifier)
            retry = tables.rules.luck > 0 and attempt is rolls[-1] and not who
            made.append(
                leads[who] * chances.of_roll(tables.fs3.rules, attempt, roller, rival, retry)
            )
        leads = [made[n] + attempt.takeover * (leads[1 - n] - made[1 - n]) for n in (0, 1)]
    return chances.Chances(*leads)
