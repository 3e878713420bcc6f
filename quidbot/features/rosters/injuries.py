"""A character's health, worked out from their matches, so that undoing one undoes its hurts."""

from quidbot.core.health import Health, Scar
from quidbot.core.lineup import Character
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Request
from quidbot.features.rosters.store import treatments as health
from quidbot.features.rosters.store.treatments import Aftermath, Treatment
from quidbot.mechanics.injuries import Injuries, heal_fully
from quidbot.rulebooks.tables import load_common


async def fill_in(request: Request, sheets: list[Character]) -> None:
    """Set `health` on each sheet that has anything to show."""
    aftermaths = await health.aftermaths(request.tx)
    treatments = await health.treatments(request.tx) if aftermaths else {}
    for sheet in sheets:
        if theirs := [each for each in aftermaths if each.character == sheet.id]:
            now = _health(theirs, treatments.get(theirs[0].character, Treatment()), request.now)
            sheet.health = None if now == Health() else now


def _health(aftermaths: list[Aftermath], treatment: Treatment, now: float) -> Health:
    table, last = load_common(Injuries, "injuries"), aftermaths[-1]
    current = last.health.model_copy(deep=True)
    table.rest(current)
    if treatment.healed_at >= last.at or now >= last.at + table.quidditch.hours_to_town * HOUR:
        heal_fully(current)
    current.scars = _scars(aftermaths, treatment)
    return current


def _scars(aftermaths: list[Aftermath], treatment: Treatment) -> list[Scar]:
    """Each Scar belongs to the match that left it, though a later one may describe it."""
    scars: dict[str, Scar] = {}
    for aftermath in aftermaths:
        treated = aftermath.health.model_copy(deep=True)
        heal_fully(treated)  # Whoever ended a match Dying has a Scar to come.
        for number, scar in enumerate(treated.scars):
            if not scar.origin or scar.origin in scars:
                scar.origin = scar.origin or f"{aftermath.match}.{number}"
                scars[scar.origin] = scar
    for origin, scar in scars.items():
        scar.description = treatment.descriptions.get(origin, scar.description)
    return [scar for origin, scar in scars.items() if origin not in treatment.removed]
