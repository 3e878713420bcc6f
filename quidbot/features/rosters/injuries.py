"""Health between matches. It is worked out from them, so that undoing one undoes its hurts."""

from quidbot.core.errors import Refusal
from quidbot.core.health import Health, Scar
from quidbot.core.lineup import Character
from quidbot.core.view import Choice, Tone, View, say
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Request
from quidbot.features.rosters import buttons, finding
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.store import treatments
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.rosters.store.treatments import Aftermath, Treatment
from quidbot.mechanics.injuries import Injuries, describe_scar, find_scar, heal_fully
from quidbot.rulebooks.tables import load_common


async def fill_in(request: Request, sheets: list[Character]) -> None:
    """Set `health` on each sheet that has anything to show."""
    aftermaths = await treatments.aftermaths(request.tx, [sheet.id for sheet in sheets])
    treated = await treatments.treatments(request.tx) if aftermaths else {}
    for sheet in sheets:
        if theirs := [each for each in aftermaths if each.character == sheet.id]:
            now = _health(theirs, treated.get(theirs[0].character, Treatment()), request.now)
            sheet.health = None if now == Health() else now


def _health(aftermaths: list[Aftermath], treatment: Treatment, now: float) -> Health:
    """Only an official match leaves an Injury, or heals one."""
    table, current = load_common(Injuries, "injuries"), Health()
    if last := next((each for each in reversed(aftermaths) if each.official), None):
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


async def ask_to_heal(request: Request, who: str) -> View:
    await request.require_staff("heal a character")
    patient, hurts, _ = await _patient(request, who)
    if not (hurts.injuries or hurts.damage):
        raise Refusal(f"{patient.name} has no Injury to heal.")
    state = load_common(Injuries, "injuries").summary(hurts)
    return _ask(f"Heal {patient.name} ({state})?", buttons.HEAL("Heal", patient.id), patient)


async def heal(request: Request, who: Which) -> View:
    await request.require_staff("heal a character")
    patient, _, treatment = await _patient(request, who)
    treatment.healed_at = request.now
    return await _treated(request, patient, treatment, "is healed")


async def ask_to_remove_scar(request: Request, who: str, which: str = "") -> View:
    await request.require_staff("remove a Scar")
    patient, hurts, _ = await _patient(request, who)
    scar = find_scar(hurts, which)
    remove = buttons.REMOVE_SCAR("Remove it", patient.id, scar.origin, tone=Tone.RISKY)
    return _ask(f"Remove {patient.name}'s {scar.shown()}?", remove, patient)


async def remove_scar(request: Request, who: Which, origin: str) -> View:
    await request.require_staff("remove a Scar")
    patient, hurts, treatment = await _patient(request, who)
    scar = next((each for each in hurts.scars if each.origin == origin), None)
    if scar is None:
        raise Refusal(f"{patient.name} no longer has that Scar, so nothing was done.")
    treatment.removed.append(origin)
    return await _treated(request, patient, treatment, f"no longer has a {scar.shown()}")


def _ask(question: str, do_it: Choice, patient: StoredCharacter) -> View:
    row = [do_it, buttons.SHEET("Leave it", patient.id)]
    return View(lines=[f"{question} This cannot be undone."], rows=[row])


async def describe(request: Request, who: Which, description: str, which: str = "") -> View:
    patient, hurts, treatment = await _patient(request, who)
    await finding.require_owner(request, patient, "describe a Scar on")
    scar = find_scar(hurts, which)
    describe_scar(scar, description)
    treatment.descriptions[scar.origin] = scar.description
    return await _treated(request, patient, treatment, f"has a {scar.shown()}")


async def _patient(request: Request, who: Which) -> tuple[StoredCharacter, Health, Treatment]:
    patient = await finding.character(request, who)
    await fill_in(request, [patient.sheet])
    treatment = (await treatments.treatments(request.tx)).get(patient.id, Treatment())
    return patient, patient.sheet.health or Health(), treatment


async def _treated(
    request: Request, patient: StoredCharacter, treatment: Treatment, news: str
) -> View:
    await treatments.save_treatment(request.tx, patient.id, treatment)
    return say(f"✓ {patient.name} {news}.")
