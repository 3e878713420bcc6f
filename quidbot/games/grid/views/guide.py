"""The game explained: its primer, its help, its record and each player's rolls."""

from typing import Any

from quidbot.core.text import bold, signed, small
from quidbot.core.view import View
from quidbot.games.common.views import to_explain
from quidbot.games.grid import orders, pitch
from quidbot.games.grid.rules import d20
from quidbot.games.grid.state import SIDES, Contest, GridMatch, Player, Throw
from quidbot.games.grid.tables import Tables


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
    return {"name": name, "end": end, "score": match.scores[side], "players": players}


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
    lines += [_working(match, contest) for contest in theirs]
    return round, View(f"{player.name}, round {round}", lines)


def _working(match: GridMatch, contest: Contest) -> str:
    throws = [each for each in (contest.acting, contest.against) if each]
    sums = " against ".join(_sum(match, throw) for throw in throws)
    verdict = "It works" if contest.won else "It fails"
    if contest.against:
        verdict += f", with a margin of {signed(contest.margin)}"
        if contest.margin != contest.acting.total - contest.against.total:
            verdict += ", because a critical overturns the totals"
    return f"{bold(contest.what.capitalize())}: {sums}. {verdict}."


def _sum(match: GridMatch, throw: Throw) -> str:
    who = match.seats[throw.who].name if throw.who in match.seats else f"the {throw.who}"
    added = f"{'−' if throw.bonus < 0 else '+'} {abs(throw.bonus)}"
    return f"{who}'s 🎲 {throw.die} {added} = {throw.total}"
