"""Where every number in a round came from."""

from collections.abc import Iterator

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.text import bold, counted, signed, small, titled
from quidbot.core.view import View
from quidbot.games.abstract.commentary import phrases
from quidbot.games.abstract.state import MatchState, Phase, Player, Round
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import Check

_TABLES = {Position.KEEPER: "Keeper", Position.SEEKER: "Seeker"}


def explain(
    match: MatchState, tables: Tables, player: Player, number: int | None
) -> tuple[int, View]:
    disclosed = match.rounds if match.phase in (Phase.MOMENT, Phase.POSING) else match.rounds[:-1]
    flown = [r for r in disclosed if player.id in r.flights and number in (None, r.number)]
    if not flown:
        which = f"in round {number}" if number else "yet"
        raise Refusal(f"{player.name} has no roll {which}. Ask about a round that they have flown.")
    round = flown[-1]
    lines = [
        *_strategy(match, tables, round),
        *_flight(tables, round, player),
        *_clashes(match, round, player),
        *_moments(match, tables, round, player),
        *_luck(match, tables, round, player),
        *_score(match, tables, round, player.side),
    ]
    return round.number, View(f"{player.name}, round {round.number}", lines)


def _working(check: Check) -> str:
    size, rolled = sum(check.parts.values()), len(check.dice)
    held = (
        ""
        if size == rolled
        else f", which comes to {signed(size).lstrip('+')} and is held to the limit"
    )
    dice = counted(rolled, "die", "dice")
    return small(f"{dice}: {check.working()}{held}. {counted(check.hits, 'hit')}.")


def _strategy(match: MatchState, tables: Tables, round: Round) -> Iterator[str]:
    home, away = (team.strategy for team in round.teams)
    assert home and away
    yield f"{bold('Strategy')}: {tables.fs3.contest(home, away).verdict}"
    for side, team, check in zip(match.sides, round.teams, (home, away), strict=True):
        who = match.seats[team.strategist].name if team.strategist else "the stand-in"
        call = f", calling {team.call.title()}" if team.call else ""
        yield f"{side.name}, {who}{call}: {check.shown()} → {team.status.title()}"
        yield _working(check)


def _flight(tables: Tables, round: Round, player: Player) -> Iterator[str]:
    flight, status = round.flights[player.id], round.teams[player.side].status
    yield f"{bold('Broomflying')}: {flight.check.shown()}"
    yield _working(flight.check)
    row = titled(flight.check.level)
    if flight.style is None:
        yield f"Off-line, so the stand-in rolled. Off-line table, {status.title()} and {row}."
    else:
        column = tables.determination.columns[status][flight.style]
        table = _TABLES.get(flight.position, "Chaser and Beater")
        why = f"{status.title()} and {flight.style.title()}"
        yield f"{table} table, row {row}, column {column} ({why})."
    if flight.style and not flight.online:
        yield "An off-line Seeker rolls only to see whether a Star Moment comes."
    star = ", and a Star Moment" if flight.star else ""
    yield f"Fatigue {signed(flight.fatigue)}, Performance {signed(flight.performance)}{star}."
    if flight.second_wind:
        yield "A second wind shed that Fatigue."
    if flight.strain:
        yield f"Star Moments and rulings changed Fatigue by {signed(flight.strain)}."
    if flight.earned:
        yield f"Clashes and parts in scenes changed Performance by {signed(flight.earned)}."


def _clashes(match: MatchState, round: Round, player: Player) -> Iterator[str]:
    for clash in round.clashes:
        if player.id in (clash.attacker, clash.defender):
            yield phrases.clash_line(match, clash)
            yield from map(_working, (clash.attack, clash.defence))


def _moments(match: MatchState, tables: Tables, round: Round, player: Player) -> Iterator[str]:
    for moment in (each for each in round.moments if player.id in each.seats):
        verdict = "won" if moment.won else "won by the rival" if moment.stolen else "lost"
        yield f"{bold(moment.card)}: {moment.option}, {verdict}"
        for part in moment.parts:
            if part.chosen and part.chosen != [moment.option]:
                yield f"{match.seats[part.seat].name} chose {', then '.join(part.chosen)}."
        options = tables.deck.by_title[moment.card].options
        attempts = next(each.rolls for each in options if each.label == moment.option)
        for number, roll in enumerate(moment.rolls):
            yield phrases.roll_line(match, moment, roll, attempts[min(number, len(attempts) - 1)])
            yield from map(_working, filter(None, (roll.check, roll.rival)))


def _luck(match: MatchState, tables: Tables, round: Round, player: Player) -> Iterator[str]:
    for pledge in round.pledges:
        if pledge.spent and player.id in (pledge.on, pledge.by):
            yield phrases.pledge(match, tables, pledge)
            yield from map(small, phrases.tries(pledge))


def _score(match: MatchState, tables: Tables, round: Round, side: int) -> Iterator[str]:
    if round.scored:
        yield f"{bold(match.sides[side].name)}: {counted(round.teams[side].points, 'point')}"
        yield small(phrases.goal_sum(match, tables, round, side))
