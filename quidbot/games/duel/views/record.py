"""What a duel leaves behind: its result, its record, and the working behind each Curse."""

from typing import Any

from quidbot.core.state import Result, leader
from quidbot.core.text import counted, small
from quidbot.core.view import View
from quidbot.games.common.views import tally, to_explain
from quidbot.games.duel.rules import wording
from quidbot.games.duel.state import SIDES, Clash, Duel, Wizard
from quidbot.games.duel.tables import Tables


def result(duel: Duel, tables: Tables) -> Result:
    scores = [duel.wounds(side) for side in SIDES]
    winner = leader(scores)
    tallies = [tally(wizard) for wizard in duel.seats.values()]
    return Result(scores=scores, winner=winner, summary=_summary(duel, winner), tallies=tallies)


def _summary(duel: Duel, winner: int | None) -> str:
    rounds = counted(duel.round, "round")
    if winner is None:
        return f"A draw after {rounds}, with {counted(duel.wounds(0), 'Wound')} left on each side."
    beats = "beats" if len(duel.seats) == len(SIDES) else "beat"
    victory = f"{duel.side_name(winner)} {beats} {duel.side_name(1 - winner)}"
    if duel.standing(1 - winner):
        wounds = f"{duel.wounds(winner)} to {duel.wounds(1 - winner)}"
        return f"{victory} on Wounds left, {wounds}, after {rounds}."
    return f"{victory} in {rounds}."


def record(duel: Duel, tables: Tables) -> dict[str, Any]:
    return {
        "teams": [
            {
                "name": duel.sides[side].name,
                "score": duel.wounds(side),
                "wizards": [_wizard(each) for each in duel.seats.values() if each.side == side],
            }
            for side in SIDES
        ],
        "curses": [_clash(duel, clash) for clash in duel.clashes],
    }


def _wizard(wizard: Wizard) -> dict[str, Any]:
    figures = {"square": list(wizard.square), "wounds": wizard.wounds, "will": wizard.will}
    return {"name": wizard.name, "profile": wizard.role, **figures}


def _clash(duel: Duel, clash: Clash) -> dict[str, Any]:
    return {
        "round": clash.round,
        "attacker": duel.seats[clash.attacker].name,
        "target": duel.seats[clash.target].name,
        "curse": clash.curse._asdict(),
        "counter": clash.counter._asdict() if clash.counter else None,
        "verdict": clash.verdict.value,
        "landed": clash.landed,
    }


def explain(duel: Duel, tables: Tables, wizard: Wizard, round: int | None) -> tuple[int, View]:
    theirs = (clash for clash in duel.clashes if wizard.id in (clash.attacker, clash.target))
    round, clashes = to_explain(wizard, theirs, lambda clash: clash.round, round)
    lines = []
    for clash in clashes:
        lines.append(wording.clash(duel, tables, clash))
        lines += map(small, wording.working(duel, tables, clash))
    return round, View(f"{wizard.name}'s Curses in round {round}", lines)
