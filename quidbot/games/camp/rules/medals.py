"""Medals, glory and the result, all derived from the events' podiums."""

from collections.abc import Iterator
from typing import NamedTuple

from quidbot.core.state import Result, Tally
from quidbot.core.text import bold, counted, listed, small
from quidbot.games.camp.events.base import Event
from quidbot.games.camp.events.creaothceann import Creaothceann
from quidbot.games.camp.events.rolls import Camper
from quidbot.games.camp.state import Camp
from quidbot.games.camp.tables import Tables
from quidbot.games.common.views import tally

MEDALS = ("🥇", "🥈", "🥉")


class Placing(NamedTuple):
    camper: Camper
    points: int
    medals: tuple[int, ...]  # Golds, silvers and bronzes.

    @property
    def rank(self) -> tuple[int, ...]:
        return self.points, *self.medals


def awarded(event: Event) -> dict[str, int]:
    """Each medallist's place, from 0. Equals share a place, and last place has no medal."""
    places: dict[str, int] = {}
    for level in event.podium[:-1]:
        if len(places) < len(MEDALS):
            places |= dict.fromkeys(level, len(places))
    return places


def table(camp: Camp, tables: Tables) -> list[Placing]:
    """Best first: by points, then golds, silvers and bronzes."""
    awards = [awarded(event) for event in camp.events]
    placings = []
    for camper in camp.seats.values():
        places = [award[camper.id] for award in awards if camper.id in award]
        points = camper.adjustment + sum(tables.rules.medal_points[place] for place in places)
        placings.append(Placing(camper, points, tuple(map(places.count, range(len(MEDALS))))))
    return sorted(placings, key=lambda placing: placing.rank, reverse=True)


def champions(camp: Camp, tables: Tables) -> list[Camper]:
    placings = table(camp, tables)
    if not placings[0].points:
        return []
    return [placing.camper for placing in placings if placing.rank == placings[0].rank]


def podium(camp: Camp, event: Event) -> Iterator[str]:
    places = awarded(event)
    for place, medal in enumerate(MEDALS):
        if names := [bold(camp.seats[seat].name) for seat in places if places[seat] == place]:
            yield f"{medal} {listed(names)}"


def ceremony(camp: Camp, tables: Tables) -> Iterator[str]:
    yield ""
    yield from podium(camp, camp.event)
    if camp.length > 1:
        best = table(camp, tables)[: len(MEDALS)]
        leaders = ", ".join(f"{placing.camper.name} {placing.points}" for placing in best)
        yield small(f"Medal points after {len(camp.events)} of {camp.length}: {leaders}.")


def result(camp: Camp, tables: Tables) -> Result:
    placings = sorted(table(camp, tables), key=lambda placing: placing.camper.side)
    best = champions(camp, tables)
    return Result(
        scores=[placing.points for placing in placings],
        winner=_winner(camp, best),
        summary=_summary(camp, tables, best),
        tallies=[_tally(camp, tables, placing, placing.camper in best) for placing in placings],
        glory_worth=tables.rules.glory.worth,
    )


def _winner(camp: Camp, best: list[Camper]) -> int | None:
    """A lone event that a team wins goes down to its top scorer, since it is no draw."""
    if len(best) > 1 and camp.length == 1 and camp.events and camp.event.podium:
        first = camp.seats[camp.event.podium[0][0]]
        return first.side if first in best else None
    return best[0].side if len(best) == 1 else None


def _summary(camp: Camp, tables: Tables, best: list[Camper]) -> str:
    if not best:
        return "Camp broke up before any medal was won."
    names, alone = listed(camper.name for camper in best), len(best) == 1
    if camp.length == 1 and camp.events:
        return f"{names} {'wins' if alone else 'win'} at {tables.of(camp.event.name).title}."
    points = counted(table(camp, tables)[0].points, "medal point")
    return f"{names} {'is Camp Champion' if alone else 'share the camp title'}, with {points}."


def _tally(camp: Camp, tables: Tables, placing: Placing, champion: bool) -> Tally:
    camper, glory = placing.camper, tables.rules.glory
    titled = champion and sum(bool(event.podium) for event in camp.events) > 1
    return tally(
        camper,
        glory=placing.medals[0] * glory.event + titled * glory.champion,
        injuries=sum(isinstance(e, Creaothceann) and camper.id in e.out for e in camp.events),
    )
