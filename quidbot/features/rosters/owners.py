"""Who plays a character, and whether they are in play: claim, give, release, retire, delete."""

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.text import command, listed, mention
from quidbot.core.view import Tone, View, say
from quidbot.features.common.request import Person, Request
from quidbot.features.rosters import builds, buttons, finding, limits, listing, queue, sheets
from quidbot.features.rosters.buttons import Group
from quidbot.features.rosters.finding import Which, require_owner
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter


async def claim(request: Request, which: Which = "") -> View:
    """With no name, take what was kept for the actor, or else list who is free."""
    linked = await rosters.link_owner(request.tx, request.actor.user_name, request.user)
    if which == "":
        if linked:
            return say(f"The roster kept {listed(linked)} for you. They are yours now.")
        return await listing.characters(request, Group.UNOWNED)
    stored = await finding.character(request, which)
    if stored.owner != request.user:
        await _require_free(request, stored)
        stored.hand_to(request.user)
        stored.claimed = not await request.is_staff()
    others = [name for name in linked if name != stored.name]
    return await sheets.saved(request, stored, f"You play {listed([stored.name, *others])}.")


async def _require_free(request: Request, stored: StoredCharacter) -> None:
    ask = f"ask staff for {command('character give')}"
    if stored.owner or not stored.approved:
        raise Forbidden(f"Someone else plays {stored.name}. Choose another, or {ask}.")
    if stored.owner_name:
        raise Forbidden(
            f"The roster keeps {stored.name} for a user name. If it is yours, "
            f"{command('character claim')} hands them over. Otherwise {ask}."
        )
    if stored.retired:
        raise Refusal(f"{stored.name} is retired. Choose another, or {ask}.")
    held = len(await rosters.characters(request.tx, owner=request.user))
    if held >= limits.MOST_CLAIMED and not await request.is_staff():
        raise Refusal(f"You already have {held} characters. For more, {ask}.")


async def give(request: Request, which: Which, person: Person) -> View:
    await request.require_staff("give a character to someone")
    stored = await finding.character(request, which)
    stored.hand_to(person.human())
    stored.claimed = False
    return await sheets.saved(request, stored, f"{mention(person.id)} now plays {stored.name}.")


async def release(request: Request, which: Which, confirmed: bool = False) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "release")
    if not stored.approved:
        raise Refusal(f"{stored.name} is not approved. Use {command('character delete')} instead.")
    if not confirmed:
        yes = buttons.RELEASE("Confirm", stored.id, tone=Tone.RISKY)
        question = (
            f"Release {stored.name}? Anyone can then claim them, and only staff can undo that."
        )
        return View(lines=[question], rows=[[yes, buttons.SHEET("Keep", stored.id)]])
    stored.hand_to(None)
    return await sheets.saved(request, stored, f"Nobody plays {stored.name} now.")


async def retire(request: Request, which: Which) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "retire")
    if not stored.approved:
        raise Refusal(f"{stored.name} has never played. Use {command('character delete')} instead.")
    if stored.retired:
        raise Refusal(
            f"{stored.name} is already retired. {command('character restore')} undoes it."
        )
    stored.retire()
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
        stored.proposal, stored.team = {"team": stored.team}, None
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
        erase = buttons.ERASE("Delete for good", stored.id, tone=Tone.RISKY)
        question = f"Delete {stored.name}? This frees the name, and cannot be undone."
        return View(lines=[question], rows=[[erase, buttons.SHEET("Keep", stored.id)]])
    await rosters.delete_character(request.tx, stored.id)
    await queue.tell_staff(request)
    return View(lines=[f"Deleted {stored.name}."])
