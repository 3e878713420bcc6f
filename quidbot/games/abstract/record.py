"""A match's result, and its public record as JSON."""

from dataclasses import fields
from typing import Any

from quidbot.core.state import Result, Tally, leader
from quidbot.games.abstract.state import SIDES, Flight, Match, Moment, Player, Round
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import SIDES as DIE_SIDES
from quidbot.mechanics.fs3 import Check


def result(match: Match, tables: Tables) -> Result:
    catcher = match.seats[match.catcher] if match.catcher else None
    scores = match.scores
    winner = leader(scores, catcher.side if catcher else None)
    verdict = "It is a draw." if winner is None else f"{match.sides[winner].name} win."
    catch = f"{catcher.name} catches the Snitch in round {match.round}." if catcher else ""
    return Result(
        scores=scores,
        winner=winner,
        summary=f"{catch or 'The Snitch was never caught.'} {verdict}",
        tallies=_tallies(match),
        glory_worth=tables.rules.glory.worth,
    )


def _tallies(match: Match) -> list[Tally]:
    """For everyone who took part."""
    performance: dict[str, int] = {}
    for round in match.rounds:
        for seat, flight in round.flights.items():
            performance[seat] = performance.get(seat, 0) + flight.performance
    moments = [moment for round in match.rounds for moment in round.moments]
    for moment in moments:
        performance[moment.seat] = performance.get(moment.seat, 0) + moment.performance
    tallies = {
        seat: Tally(
            name=player.character.name,
            side=player.side,
            character=player.character.id,
            glory=player.glory,
            performance=performance.get(seat, 0),
            snitches=int(match.catcher == seat),
            injuries=int(player.injured),
            health=player.health,
        )
        for seat, player in match.seats.items()
        if seat in performance or player.glory or player.injured
    }
    for moment in moments:
        tallies[moment.seat].moments += 1
        tallies[moment.seat].moments_won += moment.won
    return list(tallies.values())


def record(match: Match, tables: Tables) -> dict[str, Any]:
    return {
        "edition": tables.fs3.edition,
        "teams": [
            {"name": side.name, "score": score, "adjustment": adjustment}
            for side, score, adjustment in zip(
                match.sides, match.scores, match.adjustments, strict=True
            )
        ],
        "caught_by": match.seats[match.catcher].name if match.catcher else None,
        "rounds": [_round(match, each) for each in match.rounds if each.scored],
    }


def _round(match: Match, round: Round) -> dict[str, Any]:
    return {
        "number": round.number,
        "teams": [_team(match, round, side) for side in SIDES],
        "moments": [_moment(match, moment) for moment in round.moments],
        "luck": [
            {
                "by": match.seats[p.by].name,
                "on": match.seats[p.on].name,
                "roll": p.roll,
                "use": p.kind,
            }
            for p in round.pledges
            if p.spent
        ],
    }


def _team(match: Match, round: Round, side: int) -> dict[str, Any]:
    team = round.teams[side]
    flights = [(match.seats[seat], flight) for seat, flight in round.flights.items()]
    return {
        "name": match.sides[side].name,
        "status": team.status,
        "strategy": _check(team.strategy) if team.strategy else None,
        "performance": team.performance,
        "goals": team.goals,
        "points": team.points,
        "players": [_flight(player, flight) for player, flight in flights if player.side == side],
    }


def _flight(player: Player, flight: Flight) -> dict[str, Any]:
    return {"name": player.name, **_fields(flight, "check"), **_check(flight.check)}


def _moment(match: Match, moment: Moment) -> dict[str, Any]:
    player = match.seats[moment.seat]
    return {
        "player": player.name,
        "team": match.sides[player.side].name,
        "rival": match.seats[moment.rival].name if moment.rival else None,
        **_fields(moment, "seat", "rival", "chaser", "rolls"),
        "rolls": [
            {
                "name": roll.name,
                "player": match.seats[roll.seat].name,
                "made": roll.made,
                **_check(roll.check),
                "against": _check(roll.rival) if roll.rival else None,
            }
            for roll in moment.rolls
        ],
    }


def _fields(part: Flight | Moment, *left_out: str) -> dict[str, Any]:
    return {f.name: getattr(part, f.name) for f in fields(part) if f.name not in left_out}


def _check(check: Check) -> dict[str, Any]:
    figures = {"dice": check.dice, "level": check.level, "pool": check.parts}
    return {**figures, "key": check.key, "sides": DIE_SIDES}
