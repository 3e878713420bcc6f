"""The game explained: its primer, its help, its record and each player's rolls."""

from typing import Any

from quidbot.core.game import HouseRule, StepHelp
from quidbot.core.text import RULING, counted, small
from quidbot.core.view import View
from quidbot.games.common.views import to_explain
from quidbot.games.grid import orders, pitch
from quidbot.games.grid.commentary import working
from quidbot.games.grid.rules import d20
from quidbot.games.grid.state import SIDES, Contest, GridMatch, Player, Throw
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import Ask

PRIMER = (
    "Everyone flies by themselves, and play stops only when one of your players has a choice.",
    "Each button shows its chance of working. If you do not answer, the first one is played.",
    "Chasers steal the Quaffle and shoot, Beaters aim Bludgers, and a Seeker's catch ends it.",
)
STEP_HELP: dict[str, StepHelp] = {
    Ask.TURN: StepHelp(
        "A player's turn",
        "One player flies, and then takes an action.",
        "Press an action on the board. Other moves… reaches every square and action.",
    ),
    Ask.SAVE: StepHelp("A shot", "The Keeper rolls to save it.", "Press Roll the save."),
    Ask.FREE_MOVE: StepHelp(
        "A free move", "Whoever won the tussle breaks away.", "Fly toward goal, or stay."
    ),
    Ask.HUDDLE: StepHelp(
        "A team talk", "Play waits while people change their orders.", "Press Play on when ready."
    ),
}
HOUSE_RULES = {
    "snitch": HouseRule("rules.snitch.points", ours=True),
    "injuries": HouseRule("rules.lasting_injuries", ours=True),
}


def summary(tables: Tables) -> dict[str, str]:
    rules = tables.rules
    return {
        "A turn": f"Fly up to {counted(rules.flight, 'square')}, and take one action with a "
        f"d20. {RULING} Your position gives your stats.",
        "Goals": f"Beat the Keeper from within {rules.quaffle.range} squares, for "
        f"{rules.quaffle.goal_points}.",
        "Lost turns": f"Bludgers and fouls cost turns. A natural 1 costs {rules.critical_miss}.",
        "The end": f"A Seeker spots the Snitch, and then catches it. {RULING} Or round "
        f"{rules.last_round} is over.",
    }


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
