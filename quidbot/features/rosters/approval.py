"""Staff's verdict on what players have asked for."""

from quidbot.core.errors import Refusal
from quidbot.core.text import bold, clean, command, shorten, small
from quidbot.core.view import Blank, Form, Menu, View, say
from quidbot.features.common.request import Request
from quidbot.features.rosters import builds, buttons, finding, queue, sheets, wording
from quidbot.features.rosters.finding import Which, require_owner
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter

_LONGEST_FEEDBACK = 300
_CHANGED = "This has changed since you looked at it, so nothing was done. Check it again."


async def waiting(request: Request, news: str = "") -> View:
    """The first sheet that waits, and a menu of the others."""
    await request.require_staff("approve characters")
    asking = await rosters.waiting(request.tx)
    if not asking:
        return say(news, "Nobody is waiting for approval.")
    view = await sheets.private(request, asking[0], f"{news} {len(asking)} waiting.".strip())
    if others := [buttons.SHEET(each.name, each.id) for each in asking[1:26]]:
        view.rows.append(Menu("Also waiting", others))
    return view


async def approve(request: Request, which: Which, seen: str) -> View:
    stored = await _proposed(request, which)
    if seen != sheets.version(stored):
        return await sheets.private(request, stored, _CHANGED)
    what = f"your changes to {bold(stored.name)}" if stored.approved else bold(stored.name)
    await builds.put_to_use(request, stored, stored.wanted)
    stored.end_request()
    place = wording.place(stored, await finding.team_names(request))
    await _answer(request, stored, f"Staff have approved {what} ({place}).")
    return await waiting(request, f"Approved {stored.name}{', a reserve' * stored.sheet.reserve}.")


async def decline(request: Request, which: Which, seen: str) -> View:
    """Send a proposal back with a reason. The player keeps it, to correct and send again."""
    stored = await _proposed(request, which)
    if seen != sheets.version(stored):
        return await sheets.private(request, stored, _CHANGED)
    if (answers := request.answers) is None:
        blank = Blank("reason", "What should change?", required=True, longest=_LONGEST_FEEDBACK)
        return View(
            form=Form(f"Send back {stored.name}", buttons.DECLINE.id(stored.id, seen), [blank])
        )
    reason = shorten(clean(answers.get("reason", "")), _LONGEST_FEEDBACK)
    stored.feedback = reason or "No reason was given."
    news = f"Staff have sent back the sheet for {bold(stored.name)}: {stored.feedback}"
    await _answer(request, stored, news, small("Saving an edit sends it to them again."))
    return await waiting(request, f"Sent back {stored.name}, and told their player why.")


async def _answer(request: Request, stored: StoredCharacter, *lines: str) -> None:
    await rosters.save_character(request.tx, stored)
    await queue.tell_player(request, stored, *lines)
    await queue.tell_staff(request)


async def withdraw(request: Request, which: Which) -> View:
    stored = await finding.character(request, which)
    await require_owner(request, stored, "withdraw changes to")
    if not stored.approved or stored.proposal is None:
        raise Refusal(f"No change to {stored.name} is waiting, so there is nothing to withdraw.")
    stored.end_request()
    return await sheets.saved(request, stored, "The changes are withdrawn.")


async def _proposed(request: Request, which: Which) -> StoredCharacter:
    await request.require_staff("approve characters")
    stored = await finding.character(request, which)
    if stored.proposal is None:
        raise Refusal(
            f"{stored.name} is no longer waiting. {command('character waiting')} shows who is."
        )
    return stored
