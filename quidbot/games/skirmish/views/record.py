"""An expedition's result, its public record as JSON, and the working behind each roll."""

from collections.abc import Iterator
from typing import Any

from quidbot.core.health import Health, Severity
from quidbot.core.state import Ending, Result
from quidbot.core.text import counted, listed
from quidbot.core.view import View
from quidbot.games.common.views import tally, to_explain
from quidbot.games.skirmish.rules import wording
from quidbot.games.skirmish.state import HEROES, MONSTERS, Check, Expedition, Hero
from quidbot.games.skirmish.tables import Tables
from quidbot.mechanics import injuries


def result(state: Expedition, tables: Tables) -> Result:
    won = state.fights_won == len(state.threats(tables)) and not state.lost
    winner = HEROES if won else MONSTERS if state.lost else None
    return Result(
        scores=[state.fights_won, int(state.lost)],
        winner=winner,
        summary=" ".join(_summary(state, winner)),
        tallies=[
            tally(hero, injuries=hero.injuries_taken, health=_going_home(state, hero))
            for hero in state.seats.values()
        ],
    )


def _summary(state: Expedition, winner: int | None) -> Iterator[str]:
    won = counted(state.fights_won, "fight")
    if winner == HEROES:
        yield f"The heroes win {won} and come home to Town."
    elif winner == MONSTERS:
        yield f"The expedition is lost in fight {len(state.fights)}."
    else:
        yield f"The expedition is called off with {won} won."
    if dead := [hero.name for hero in state.seats.values() if hero.dead]:
        yield f"{listed(dead)} did not come back."
    if scarred := [hero.name for hero in state.living if hero.new_scars]:
        yield f"{listed(scarred)} will carry the Scars."


def _going_home(state: Expedition, hero: Hero) -> Health:
    """A death is for the story to keep or undo: the sheet gains no Scar from it."""
    health = hero.health.model_copy(deep=True)
    if hero.dead:
        health.injuries = [i for i in health.injuries if i.severity is not Severity.GRIEVOUS]
    injuries.stabilise(health)
    if state.ending is Ending.PLAYED:
        injuries.heal_fully(health)
    return health


def record(state: Expedition, tables: Tables) -> dict[str, Any]:
    return {
        "referee": "person" if state.refereed else "bot",
        "heroes": [_hero(tables, hero) for hero in state.seats.values()],
        "fights": [
            {
                "monsters": [{"name": m.name, "strength": m.strength} for m in fight.monsters],
                **fight.model_dump(mode="json", exclude={"monsters"}),
            }
            for fight in state.fights
        ],
        "rolls": [_check(state, check) for check in state.checks],
    }


def _hero(tables: Tables, hero: Hero) -> dict[str, Any]:
    return {
        "name": hero.name,
        "kind": hero.role,
        "strength": tables.injuries.strength_of(hero.health),
        **hero.health.model_dump(mode="json", exclude={"damage"}),
        "dead": hero.dead,
        "injuries_taken": hero.injuries_taken,
        "damage_dealt": hero.damage_dealt,
    }


def _check(state: Expedition, check: Check) -> dict[str, Any]:
    figures = check.model_dump(mode="json", exclude={"seat", "key", "dice"})
    dice = {"key": check.key, "sides": injuries.D6, "dice": check.dice} if check.dice else {}
    return {"hero": state.seats[check.seat].name, **figures, **dice}


def explain(state: Expedition, _: Tables, hero: Hero, round: int | None) -> tuple[int, View]:
    """Rounds are counted through the whole expedition, as the log counts them."""
    theirs = (check for check in state.checks if check.seat == hero.id)
    round, checks = to_explain(hero, theirs, lambda check: check.round, round)
    lines = [line for check in checks for line in wording.working(check)]
    return round, View(f"{hero.name}, round {round} of the expedition", lines)
