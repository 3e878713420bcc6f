"""Carrying a match on in another channel."""

from quidbot.core.errors import Refusal
from quidbot.core.text import command
from quidbot.core.view import Tone, View, say
from quidbot.features.common.request import Request
from quidbot.features.match.buttons import BRING
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Board, Status


async def bring_here(request: Request, number: int | None = None, sure: bool = False) -> View:
    """Carry an open match on in the actor's channel, with whatever the old one missed."""
    number = number or await _stranded(request)
    found = await matches.get(request.tx, number)
    if found and found.board.trouble and found.referee == request.user:
        match = await Match.load(request, found)  # Shut out of a thread, the bot cannot ask.
    else:
        match = await Match.numbered(request, number)
    await match.require_referee("move the match")
    match.require_step()
    row, old = match.row, match.row.board
    here = await matches.in_channel(request.tx, request.actor.channel)
    if here and here.status is Status.OPEN:
        raise Refusal(
            f"{here.title} is being played here already. Use another channel or a thread, or "
            f"{command('match status')} to see its board."
        )
    public = request.actor.is_public(row.channel, beside=request.actor.channel)
    if row.posted and not (public or sure):
        warning = (
            f"Match {row.id} is in a channel that is private or gone. Once it is here, anyone who "
            "can see this one can read all of it, poses included."
        )
        yes = BRING("Confirm", row.id, True, tone=Tone.RISKY)
        return View(lines=[warning], rows=[[yes]], private=True)
    litter = [*old.litter, *([(row.channel, old.message)] if old.message else [])]
    row.channel = request.actor.channel
    row.board = Board(sent=old.sent, summoned=True, litter=litter)
    await match.save_row()
    return say(f"{row.title} carries on in this channel.")


async def _stranded(request: Request) -> int:
    troubled = [row for row in await matches.in_trouble(request.tx) if row.status is Status.OPEN]
    likely = [row for row in troubled if row.referee == request.user] or troubled
    if len(likely) != 1:
        raise Refusal(f"Give the match's number. {command('match list')} shows them.")
    return likely[0].id
