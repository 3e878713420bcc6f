"""Making and changing characters, by command or by form."""

from collections.abc import Mapping

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean, command, listed
from quidbot.core.view import Blank, Form, View
from quidbot.core.words import quoted
from quidbot.features.common import alarms
from quidbot.features.common.request import Person, Request
from quidbot.features.rosters import builds, buttons, finding, forms, limits, sheets
from quidbot.features.rosters.builds import Typed
from quidbot.features.rosters.finding import Which, require_owner
from quidbot.features.rosters.formats import write_abilities
from quidbot.features.rosters.formats.details import school_year, why_not_kept
from quidbot.features.rosters.formats.values import is_blank, preset_names
from quidbot.features.rosters.limits import free_name
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import Build, StoredCharacter
from quidbot.mechanics.fs3 import STANDARD


async def create(request: Request, name: str, typed: Typed, owner: Person | None = None) -> View:
    """Staff's character is ready at once. A player's is their own, and waits for approval."""
    if owner and owner.id != request.user:
        await request.require_staff("make a character for someone else")
    await _require_room(request)
    name = free_name(name, "character", await rosters.labels(request.tx))
    build = await builds.read_build(request, typed, None)
    stored = StoredCharacter(sheet=Character(name=name), approved=False)
    _describe(stored.sheet, typed)
    if await request.is_staff():
        stored.owner = owner.human() if owner else None
        await builds.put_to_use(request, stored, build)
    else:
        stored.owner = request.user
        stored.ask_for(build)
    return await sheets.saved(request, stored, f"Created {name}.")


async def _require_room(request: Request) -> None:
    labels = await rosters.labels(request.tx)
    limits.check_sheets(len(labels) + 1)
    theirs = [each.name for each in labels if each.owner == request.user and not each.approved]
    if len(theirs) >= limits.MOST_UNAPPROVED and not await request.is_staff():
        raise Refusal(
            f"{listed(theirs)} are not approved yet, and {limits.MOST_UNAPPROVED} at a time is the "
            f"limit. Wait for staff, or drop one with {command('character delete')}."
        )


async def edit(request: Request, which: Which, typed: Typed, name: str | None = None) -> View:
    """A player's new team, position and stats wait for staff. The rest holds at once."""
    stored = await _editable(request, which)
    if name is not None:
        await _name(request, stored, name)
    _describe(stored.sheet, typed)
    build = await builds.read_build(request, typed, await _working_build(request, stored))
    if stored.approved and await request.is_staff():
        await builds.put_to_use(request, stored, build)
        return await sheets.saved(request, stored, "Saved.")
    stored.ask_for(build)
    return await sheets.saved(
        request, stored, "Saved for approval." if stored.waiting else "Saved."
    )


async def _editable(request: Request, which: Which) -> StoredCharacter:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "edit")
    if stored.retired and not await request.is_staff():
        raise Refusal(f"{stored.name} is retired. Use {command('character restore')} first.")
    return stored


async def _working_build(request: Request, stored: StoredCharacter) -> Build:
    """What an edit starts from: for a player, whatever they last asked for."""
    return stored.build if await request.is_staff() else stored.wanted


def _describe(sheet: Character, typed: Typed) -> None:
    if typed.year is not None:
        sheet.year = school_year(typed.year)
        if sheet.year is None and not is_blank(typed.year.strip()):
            raise Refusal(f"A school year is from 1 to 7, or none, not {quoted(typed.year)}.")
    for field, text in (("pronouns", typed.pronouns), ("broom", typed.broom)):
        if text is not None:
            if problem := why_not_kept(text):
                raise Refusal(f"{quoted(text)} {problem}. Give just the {field}.")
            setattr(sheet, field, "" if is_blank(text.strip()) else clean(text))


async def rename(request: Request, which: Which, name: str) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "rename")
    old = stored.name
    await _name(request, stored, name)
    return await sheets.saved(request, stored, f"{old} is now {stored.name}.")


async def _name(request: Request, stored: StoredCharacter, typed: str) -> None:
    old = stored.name
    stored.rename(free_name(typed, "character", await rosters.labels(request.tx), stored.id))
    if stored.name != old:
        await alarms.set(request, buttons.RENAMED.id(), request.now)


async def new_form(request: Request) -> View:
    if (answers := request.answers) is None:
        await _require_room(request)
        return await _form(request, "New character", buttons.NEW.id(), {})
    with forms.handing_back(answers):
        return await create(request, answers.get("name", ""), _typed(answers, False))


async def edit_form(request: Request, which: Which) -> View:
    stored = await _editable(request, which)
    build = await _working_build(request, stored)
    rated = {
        k: v for k, v in build.abilities.items() if v or k not in STANDARD or k in build.ruling
    }
    values = {
        "name": stored.name,
        "team": (await finding.team_names(request)).get(build.team, ""),
        "position": (build.position or "").title(),
        "stats": write_abilities(rated, build.ruling),
    }
    return await _form(
        request, stored.name, buttons.SAVE.id(stored.id, sheets.version(stored)), values
    )


async def save_form(request: Request, which: Which, seen: str) -> View:
    stored, answers = await _editable(request, which), request.answers or {}
    with forms.handing_back(answers):
        forms.require_unchanged(stored.name, seen, sheets.version(stored))
        return await edit(request, which, _typed(answers, True), answers.get("name"))


def _typed(answers: Mapping[str, str], every_stat: bool) -> Typed:
    team, position, preset, stats = map(answers.get, ("team", "position", "preset", "stats"))
    return Typed(team, position, preset, stats, every_stat=every_stat and stats is not None)


async def _form(request: Request, title: str, action: str, values: dict[str, str]) -> View:
    playing = listed((side.name for side in await rosters.teams(request.tx)), "or")
    asked = {
        "name": ("Name", "", LONGEST_NAME),
        "team": ("Team", playing, LONGEST_NAME),
        "position": ("Position", "Chaser, Beater, Keeper or Seeker", LONGEST_NAME),
        "stats": ("Stats (attributes 1–4, skills 0–12)", "Body 3, Potions (Mind) 4", forms.LONGEST),
        "preset": ("Take stats from a preset", listed(preset_names(), "or"), LONGEST_NAME),
    }
    blanks = [
        Blank(name, label, values.get(name, ""), hint, required=name == "name", longest=longest)
        for name, (label, hint, longest) in asked.items()
    ]
    return View(form=Form(title, action, blanks))
