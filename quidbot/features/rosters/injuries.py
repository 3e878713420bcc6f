"""Health between matches. It is worked out from them, so that undoing one undoes its hurts."""

from quidbot.core.errors import Refusal
from quidbot.core.health import Health, Scar
from quidbot.core.lineup import Character
from quidbot.core.view import View, say
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Request
from quidbot.features.rosters import finding
from quidbot.features.rosters.store import treatments
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.rosters.store.treatments import Aftermath, Treatment
from quidbot.mechanics.injuries import Injuries, describe_scar, find_scar, heal_fully
from quidbot.rulebooks.tables import load_common


async def fill_in(request: Request, sheets: list[Character]) -> None:
    """Set `health` on each sheet that has anything to show."""
    aftermaths = await treatments.aftermaths(request.tx)
    treated = await treatments.treatments(request.tx) if aftermaths else {}
    for sheet in sheets:
        if theirs := [each for each in aftermaths if each.character == sheet.id]:
            now = _health(theirs, treated.get(theirs[0].character, Treatment()), request.now)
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


async def heal(request: Request, who: str) -> View:
    await request.require_staff("heal a character")
    patient, hurts, treatment = await _admit(request, who)
    if not (hurts.injuries or hurts.damage):
        raise Refusal(f"{patient.name} has no Injury to heal.")
    treatment.healed_at = request.now
    return await _discharge(request, patient, treatment, "is healed")


async def remove_scar(request: Request, who: str, which: str = "") -> View:
    await request.require_staff("remove a Scar")
    patient, hurts, treatment = await _admit(request, who)
    scar = find_scar(hurts, which)
    treatment.removed.append(scar.origin)
    return await _discharge(request, patient, treatment, f"no longer has a {scar.shown()}")


async def describe(request: Request, who: str, description: str, which: str = "") -> View:
    patient, hurts, treatment = await _admit(request, who)
    if patient.owner != request.user:
        await request.require_staff("describe a Scar on someone else's character")
    scar = find_scar(hurts, which)
    describe_scar(scar, description)
    treatment.descriptions[scar.origin] = scar.description
    return await _discharge(request, patient, treatment, f"has a {scar.shown()}")


async def _admit(request: Request, who: str) -> tuple[StoredCharacter, Health, Treatment]:
    patient = await finding.character(request, who)
    await fill_in(request, [patient.sheet])
    treatment = (await treatments.treatments(request.tx)).get(patient.id, Treatment())
    return patient, patient.sheet.health or Health(), treatment


async def _discharge(
    request: Request, patient: StoredCharacter, treatment: Treatment, news: str
) -> View:
    await treatments.save_treatment(request.tx, patient.id, treatment)
    return say(f"✓ {patient.name} {news}.")
