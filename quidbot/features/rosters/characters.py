"""Making, changing, retiring and deleting characters."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character
from quidbot.core.text import command, listed
from quidbot.core.view import Tone, View
from quidbot.features.common.request import Person, Request
from quidbot.features.rosters import builds, finding, limits, sheets
from quidbot.features.rosters.addresses import button
from quidbot.features.rosters.builds import Typed
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.naming import free_name
from quidbot.features.rosters.rights import require_owner
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import Build, StoredCharacter


async def create(request: Request, name: str, typed: Typed, owner: Person | None = None) -> View:
    """Staff's character is ready at once. A player's is their own, and waits for approval."""
    if owner and owner.id != request.user:
        await request.require_staff("make a character for someone else")
    await require_room(request)
    name = free_name(name, "character", await rosters.labels(request.tx))
    build = await builds.read_build(request, typed, None)
    stored = StoredCharacter(sheet=Character(name=name), approved=False)
    if await request.is_staff():
        stored.owner = owner.human() if owner else None
        await builds.put_to_use(request, stored, build)
    else:
        stored.owner = request.user
        _propose(stored, build)
    return await sheets.saved(request, stored, f"Created {name}.")


async def require_room(request: Request) -> None:
    labels = await rosters.labels(request.tx)
    limits.check_sheets(len(labels) + 1)
    theirs = [each.name for each in labels if each.owner == request.user and not each.approved]
    if len(theirs) >= limits.MOST_UNAPPROVED and not await request.is_staff():
        raise Refusal(
            f"{listed(theirs)} are not approved yet, and {limits.MOST_UNAPPROVED} at a time is the "
            f"limit. Wait for staff, or drop one with {command('character delete')}."
        )


async def edit(request: Request, which: Which, typed: Typed, name: str | None = None) -> View:
    """A player's new name holds at once. Their team, position and stats wait for staff."""
    stored = await editable(request, which)
    if name is not None:
        await _name(request, stored, name)
    build = await builds.read_build(request, typed, await working_build(request, stored))
    if stored.approved and await request.is_staff():
        await builds.put_to_use(request, stored, build)
        return await sheets.saved(request, stored, "Saved.")
    _propose(stored, build)
    return await sheets.saved(
        request, stored, "Saved for approval." if stored.proposal else "Saved."
    )


async def editable(request: Request, which: Which) -> StoredCharacter:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "edit")
    if stored.retired and not await request.is_staff():
        raise Refusal(f"{stored.name} is retired. Use {command('character restore')} first.")
    return stored


async def working_build(request: Request, stored: StoredCharacter) -> Build:
    """What an edit starts from: for a player, whatever they last asked for."""
    return stored.proposal if stored.proposal and not await request.is_staff() else stored.build


def _propose(stored: StoredCharacter, build: Build) -> None:
    if not stored.approved:
        stored.rebuild(build)
    stored.proposal = None if stored.approved and build == stored.build else build
    stored.feedback = ""


async def rename(request: Request, which: Which, name: str) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "rename")
    old = stored.name
    await _name(request, stored, name)
    return await sheets.saved(request, stored, f"{old} is now {stored.name}.")


async def _name(request: Request, stored: StoredCharacter, typed: str) -> None:
    stored.sheet.name = free_name(typed, "character", await rosters.labels(request.tx), stored.id)


async def retire(request: Request, which: Which) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "retire")
    if not stored.approved:
        raise Refusal(f"{stored.name} has never played. Use {command('character delete')} instead.")
    if stored.retired:
        raise Refusal(
            f"{stored.name} is already retired. {command('character restore')} undoes it."
        )
    stored.retired, stored.proposal, stored.feedback = True, None, ""
    stored.sheet.captain = stored.sheet.deputy = False
    news = f"{stored.name} has retired and joins no new match. Their sheet and record are kept."
    return await sheets.saved(request, stored, news)


async def restore(request: Request, which: Which) -> View:
    """A player can bring their own back, but rejoining a team takes staff's approval."""
    stored = await finding.character(request, which)
    await require_owner(request, stored, "bring back")
    if not stored.retired:
        raise Refusal(f"{stored.name} is not retired, so there is nothing to undo.")
    stored.retired = stored.sheet.captain = stored.sheet.deputy = False
    if stored.team and not await request.is_staff():
        stored.proposal, stored.team = stored.build, None
    await builds.find_room(request, stored)
    return await sheets.saved(request, stored, f"{stored.name} is back.")


async def delete(request: Request, which: Which, confirmed: bool = False) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "delete")
    if stored.active:
        raise Refusal(
            f"{stored.name} is in play. Use {command('character retire')}, which keeps the sheet. "
            "Staff can delete a retired character."
        )
    if stored.approved:
        await request.require_staff("delete a character who has been approved")
    if not confirmed:
        erase = button("Delete for good", "erase", stored.id, tone=Tone.RISKY)
        question = f"Delete {stored.name}? This frees the name, and cannot be undone."
        return View(lines=[question], rows=[[erase, button("Keep", "sheet", stored.id)]])
    await rosters.delete_character(request.tx, stored.id)
    return View(lines=[f"Deleted {stored.name}."])
