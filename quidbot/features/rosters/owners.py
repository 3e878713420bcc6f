"""Whose each character is."""

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.text import command, listed, mention
from quidbot.core.view import View, say
from quidbot.features.common.request import Person, Request
from quidbot.features.rosters import finding, limits, listing, sheets
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.rights import require_owner
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter


async def claim(request: Request, which: Which = "") -> View:
    """With no name, take what was kept for the actor, or else list who is free."""
    linked = await rosters.link_owner(request.tx, request.actor.user_name, request.user)
    if which == "":
        if linked:
            return say(f"The roster kept {listed(linked)} for you. They are yours now.")
        return await listing.characters(request, listing.Group.UNOWNED)
    stored = await finding.character(request, which)
    if stored.owner != request.user:
        await _require_free(request, stored)
        stored.owner = request.user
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
    stored.owner, stored.owner_name = person.human(), None
    return await sheets.saved(request, stored, f"{mention(person.id)} now plays {stored.name}.")


async def release(request: Request, which: Which) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "release")
    if not stored.approved:
        raise Refusal(f"{stored.name} is not approved. Use {command('character delete')} instead.")
    stored.owner = stored.owner_name = stored.proposal = None
    stored.feedback = ""
    return await sheets.saved(request, stored, f"Nobody plays {stored.name} now.")
