"""What a match leaves behind: its result, its record, and the working behind each roll."""

from typing import Any

from quidbot.core.state import Result
from quidbot.core.text import counted, small
from quidbot.core.view import View
from quidbot.games.common import teams
from quidbot.games.common.views import to_explain
from quidbot.games.grid import orders, pitch
from quidbot.games.grid.commentary import working
from quidbot.games.grid.rules import d20
from quidbot.games.grid.state import SIDES, Contest, GridMatch, Player, Throw
from quidbot.games.grid.tables import Tables


def result(match: GridMatch, _: Tables) -> Result:
    catcher = match.seats.get(match.catcher or "")
    tallies = [*(p.tally(int(p is catcher)) for p in match.seats.values()), *match.departed]
    how = f"The Snitch was still free after {counted(match.round, 'round')}."
    if catcher:
        how = f"{catcher.name} caught the Snitch in round {match.round}."
    return teams.result(match, match.scores, catcher, how, tallies)


def record(match: GridMatch, tables: Tables) -> dict[str, Any]:
    return {
        "game": "grid",
        "teams": [_team(match, side) for side in SIDES],
        "round": match.round,
        "order": match.order,
        "quaffle": {"square": match.quaffle, "carrier": match.carrier_id},
        "bludgers": match.bludgers,
        "snitch": {"square": match.seen_snitch, "catcher": match.catcher},
        "fouls": [offence._asdict() for offence in match.offences],
        "contests": [_contest(contest) for contest in match.contests],
    }


def _team(match: GridMatch, side: int) -> dict[str, Any]:
    players = [
        {
            "seat": player.id,
            "name": player.name,
            "position": player.position,
            "stats": player.stats._asdict(),
            "square": player.at,
            "out": player.out,
            "goals": player.goals,
        }
        for player in match.seats.values()
        if player.side == side
    ]
    name, end = match.sides[side].name, pitch.ENDS[side].lower()
    replaced = [{"name": t.name, "goals": t.goals} for t in match.departed if t.side == side]
    score = match.scores[side]
    return {"name": name, "end": end, "score": score, "players": players, "replaced": replaced}


def _contest(contest: Contest) -> dict[str, Any]:
    against = _throw(contest.against) if contest.against else None
    return contest._asdict() | {"acting": _throw(contest.acting), "against": against}


def _throw(throw: Throw) -> dict[str, Any]:
    roll = {"key": throw.key, "sides": d20.SIDES, "dice": [throw.die]}
    return {"who": throw.who, **roll, "bonus": throw.bonus}


def explain(
    match: GridMatch, tables: Tables, player: Player, round: int | None
) -> tuple[int, View]:
    theirs = [
        contest
        for contest in match.contests
        if player.id in (contest.acting.who, contest.against and contest.against.who)
    ]
    round, theirs = to_explain(player, theirs, lambda contest: contest.round, round)
    lines = [small(orders.described(player.stats))]
    lines += [working(match, contest) for contest in theirs]
    return round, View(f"{player.name}, round {round}", lines)
