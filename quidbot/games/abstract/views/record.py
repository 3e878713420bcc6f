"""A match's result, and its public record as JSON."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from quidbot.core.errors import Refusal
from quidbot.core.state import Result, Tally, leader
from quidbot.games.abstract.state import SIDES, Flight, MatchState, Moment, Player, Round
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.terms import Role
from quidbot.games.common.views import tally
from quidbot.mechanics.fs3 import SIDES as DIE_SIDES
from quidbot.mechanics.fs3 import Check


def result(match: MatchState, tables: Tables) -> Result:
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


def _tallies(match: MatchState) -> list[Tally]:
    """For everyone who took part."""
    tallies = {
        seat: tally(
            player,
            glory=player.glory,
            snitches=int(match.catcher == seat),
            injuries=int(player.injured),
            health=player.health,
        )
        for seat, player in match.seats.items()
    }
    took_part = {seat for seat, player in match.seats.items() if player.glory or player.injured}
    for round in match.rounds:
        took_part |= round.flights.keys()
        for seat, flight in round.flights.items():
            tallies[seat].performance += flight.performance + flight.earned
            tallies[seat].saves += flight.saves * round.scored
        for seat in (seat for team in round.teams if round.scored for seat in team.scorers):
            tallies[seat].goals += 1
        for moment in round.moments:
            tallies[moment.winner or moment.seat].performance += moment.performance
            for seat in {moment.seat, moment.winner or moment.seat}:
                took_part.add(seat)
                tallies[seat].moments += 1
                tallies[seat].moments_won += seat == moment.winner
    return [each for seat, each in tallies.items() if seat in took_part]


def record(match: MatchState, tables: Tables) -> dict[str, Any]:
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


def _round(match: MatchState, round: Round) -> dict[str, Any]:
    return {
        "number": round.number,
        "teams": [_team(match, round, side) for side in SIDES],
        "moments": [_moment(match, moment) for moment in round.moments],
        "clashes": [
            {
                "attacker": {"name": match.seats[each.attacker].name, **_check(each.attack)},
                "defender": {"name": match.seats[each.defender].name, **_check(each.defence)},
                "winner": match.seats[each.winner].name if each.winner else None,
            }
            for each in round.clashes
        ],
        "luck": [
            {
                "by": match.seats[p.by].name,
                "on": match.seats[p.on].name,
                "roll": p.roll,
                "use": p.kind,
                "tries": [_check(each) for each in p.tries],
            }
            for p in round.pledges
            if p.spent
        ],
    }


def _team(match: MatchState, round: Round, side: int) -> dict[str, Any]:
    team = round.teams[side]
    flights = [(match.seats[seat], flight) for seat, flight in round.flights.items()]
    return {
        "name": match.sides[side].name,
        "status": team.status,
        "strategy": _check(team.strategy) if team.strategy else None,
        "call": team.call,
        "performance": team.performance,
        "scorers": [match.seats[seat].name for seat in team.scorers],
        "goals": team.goals,
        "prevented": team.saves,
        "points": team.points,
        "players": [
            _flight(match, player, flight) for player, flight in flights if player.side == side
        ],
    }


def _flight(match: MatchState, player: Player, flight: Flight) -> dict[str, Any]:
    cue = flight.cue and match.with_current_names(flight.cue)
    return {"name": player.name, **_fields(flight, "check"), "cue": cue, **_check(flight.check)}


def _moment(match: MatchState, moment: Moment) -> dict[str, Any]:
    player = match.seats[moment.seat]
    return {
        "player": player.name,
        "team": match.sides[player.side].name,
        "rival": match.seats[moment.rival].name if moment.rival else None,
        **_fields(moment, "seat", "rival", "chaser", "rolls", "parts", "next_dice"),
        "cast": [
            {"name": each.name, "team": match.sides[each.side].name, "part": role, "option": option}
            for each, role, option in _cast(match, moment)
        ],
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


def _cast(match: MatchState, moment: Moment) -> Iterator[tuple[Player, Role, str | None]]:
    """A Seeker's option in a chase is their choice at each stage."""
    roles = {moment.seat: Role.STAR} | ({moment.rival: Role.RIVAL} if moment.rival else {})
    for seat, role in (roles | {part.seat: part.role for part in moment.parts}).items():
        part = moment.part(seat)
        yield match.seats[seat], role, "; ".join(part.chosen) if part and part.chosen else None


def _fields(part: Flight | Moment, *left_out: str) -> dict[str, Any]:
    return {f.name: getattr(part, f.name) for f in fields(part) if f.name not in left_out}


def _check(check: Check) -> dict[str, Any]:
    figures = {"dice": check.dice, "level": check.level, "pool": check.parts}
    return {**figures, "key": check.key, "sides": DIE_SIDES}


def check(record: dict[str, Any]) -> None:
    """True dice must also stand where they were rolled: in that round, and for that player."""
    names: dict[str, str] = {}
    for round in record["rounds"]:
        for side, team in enumerate(round["teams"], 1):
            rolls = [(team["strategy"], "strategy"), *((p, "broomflying") for p in team["players"])]
            for roll, wanted in rolls:
                number, seat, purpose, _ = roll["key"].split("/")
                name = roll.get("name", team["name"])
                own = seat == f"team{side}" or names.setdefault(seat, name) == name
                if not (own and number == str(round["number"]) and purpose.startswith(wanted)):
                    raise Refusal(
                        f"The dice in round {round['number']} were changed: {name} has some that "
                        "belong elsewhere."
                    )
