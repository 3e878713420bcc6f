"""Treating a stored character between matches."""

from quidbot.core.errors import Refusal
from quidbot.core.health import Health
from quidbot.core.view import View, say
from quidbot.features.common.request import Request
from quidbot.features.rosters import finding
from quidbot.features.rosters.injuries import fill_in
from quidbot.features.rosters.store import treatments
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.rosters.store.treatments import Treatment
from quidbot.mechanics.injuries import describe_scar, find_scar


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
