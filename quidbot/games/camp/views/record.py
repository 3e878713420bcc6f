"""The public record as JSON, and the working behind a camper's rolls."""

from typing import Any

from quidbot.core.view import View
from quidbot.games.camp.events.base import Event
from quidbot.games.camp.events.rolls import Camper, Throw
from quidbot.games.camp.rules import medals
from quidbot.games.camp.state import Camp
from quidbot.games.camp.tables import Tables
from quidbot.games.common.views import to_explain
from quidbot.mechanics.fs3 import SIDES, Check


def record(camp: Camp, tables: Tables) -> dict[str, Any]:
    return {
        "edition": tables.fs3.edition,
        "medal_table": [
            {
                "name": placing.camper.name,
                "points": placing.points,
                "adjustment": placing.camper.adjustment,
                **dict(zip(("gold", "silver", "bronze"), placing.medals, strict=True)),
            }
            for placing in medals.table(camp, tables)
        ],
        "events": [_event(camp, event) for event in camp.events],
    }


def _event(camp: Camp, event: Event) -> dict[str, Any]:
    return {
        "event": event.name,
        "lots": [camp.seats[seat].name for seat in event.lots],
        "places": [[camp.seats[seat].name for seat in level] for level in event.podium],
        "rolls": [_throw(camp, throw) for throw in event.throws],
    }


def _throw(camp: Camp, throw: Throw) -> dict[str, Any]:
    return {
        "round": throw.round,
        "player": camp.seats[throw.seat].name,
        "approach": throw.approach,
        "mishap": throw.mishap,
        **_check(throw.check),
        "rival": camp.seats[throw.rival].name if throw.rival else None,
        "against": _check(throw.against) if throw.against else None,
    }


def _check(check: Check) -> dict[str, Any]:
    figures = {"dice": check.dice, "hits": check.hits, "level": check.level, "pool": check.parts}
    return {"key": check.key, **figures, "sides": SIDES}


def explain(camp: Camp, tables: Tables, camper: Camper, round: int | None) -> tuple[int, View]:
    theirs = ((e, throw) for e in camp.events for throw in e.throws if throw.seat == camper.id)
    round, thrown = to_explain(camper, theirs, lambda each: each[1].round, round)
    lines = [line for _, throw in thrown for line in camp.sheets(tables).working(throw)]
    return round, View(f"{camper.name} at {tables.of(thrown[0][0].name).title}", lines)
