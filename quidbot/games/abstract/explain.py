"""Where every number in a round came from."""

from collections.abc import Iterator

from quidbot.core.errors import Refusal
from quidbot.core.lineup import KEEPER, SEEKER
from quidbot.core.text import bold, counted, signed, small, titled
from quidbot.core.view import View
from quidbot.games.abstract import luck, report
from quidbot.games.abstract.state import MOMENT, POSING, Match, Player, Round
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import Check

_TABLES = {KEEPER: "Keeper", SEEKER: "Seeker"}


def explain(match: Match, tables: Tables, player: Player, number: int | None) -> tuple[int, View]:
    disclosed = match.rounds if match.phase in (MOMENT, POSING) else match.rounds[:-1]
    flown = [r for r in disclosed if player.id in r.flights and number in (None, r.number)]
    if not flown:
        which = f"in round {number}" if number else "yet"
        raise Refusal(f"{player.name} has no roll {which}. Ask about a round that they have flown.")
    round = flown[-1]
    lines = [
        *_strategy(match, tables, round),
        *_flight(tables, round, player),
        *_moments(match, round, player),
        *(luck.describe(match, tables, p) for p in round.pledges if p.spent and p.on == player.id),
        *_score(match, tables, round, player.side),
    ]
    return round.number, View(f"{player.name}, round {round.number}", lines)


def _working(check: Check) -> str:
    size, rolled = sum(check.parts.values()), len(check.dice)
    held = "" if size == rolled else f", which comes to {size} and is held to the limit"
    dice = counted(rolled, "die", "dice")
    return small(f"{dice}: {check.working()}{held}. {counted(check.hits, 'hit')}.")


def _strategy(match: Match, tables: Tables, round: Round) -> Iterator[str]:
    home, away = (team.strategy for team in round.teams)
    assert home and away
    yield f"{bold('Strategy')}: {tables.fs3.contest(home, away).verdict}"
    for side, team, check in zip(match.sides, round.teams, (home, away), strict=True):
        who = match.seats[team.strategist].name if team.strategist else "the stand-in"
        yield f"{side.name}, {who}: {check.shown()} → {team.status.title()}"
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
    if flight.strain:
        yield f"Star Moments changed that Fatigue by {signed(flight.strain)}."


def _moments(match: Match, round: Round, player: Player) -> Iterator[str]:
    for moment in round.moments:
        if player.id in (moment.seat, moment.rival):
            yield f"{bold(moment.card)}: {moment.option}, {'won' if moment.won else 'lost'}"
            for roll in moment.rolls:
                yield report.roll_line(match, moment, roll)
                yield _working(roll.check)
                if roll.rival:
                    yield f"Against: {roll.rival.shown()}"
                    yield _working(roll.rival)


def _score(match: Match, tables: Tables, round: Round, side: int) -> Iterator[str]:
    if not round.scored:
        return
    team, each = round.teams[side], tables.rules.performance_per_goal
    flown = [f.performance for seat, f in round.flights.items() if match.seats[seat].side == side]
    earned = max(0, team.performance) // each
    yield f"{bold(match.sides[side].name)}: {counted(team.points, 'point')}"
    yield small(
        f"Performance {' '.join(map(signed, flown))}, and {signed(team.performance - sum(flown))} "
        f"from Star Moments, is {team.performance}. One goal for each full {each} is {earned}, and "
        f"goals scored or saved in Star Moments make it {team.goals}."
    )
