"""A match that cannot be posted: telling people why, and getting it going again."""

from quidbot.core.errors import Refusal
from quidbot.core.text import channel, command
from quidbot.core.view import View, say
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Board, MatchRow, Status

_MOST_TOLD = 5


async def letter(request: Request, number: int) -> tuple[int, View] | None:
    """The referee and their DM, unless they have had one for this cause."""
    row = await matches.get(request.tx, number)
    if row is None or row.referee is None or row.status is Status.SEALED:
        return None
    if row.board.trouble in ("", row.board.written):
        return None
    row.board.written = row.board.trouble
    await matches.save(request.tx, row)
    return row.referee, say(_explain(row))


async def notice(request: Request) -> View | None:
    """To follow any answer: once for the referee, and always in an open match's own channel."""
    lines = []
    for row in await matches.in_trouble(request.tx):
        if row.referee == request.actor.user and not row.board.told:
            row.board.told = True
            await matches.save(request.tx, row)
        elif row.channel != request.actor.channel or row.status is not Status.OPEN:
            continue
        lines.append(_explain(row))
        if len(lines) == _MOST_TOLD:
            break
    return say(*lines) if lines else None


async def try_again(request: Request) -> None:
    """For a server that has invited the bot back."""
    for row in await matches.in_trouble(request.tx):
        row.board.trouble, row.board.summoned = "", True
        await matches.save(request.tx, row)
        request.changed[row.id] = row.wake_at


async def bring_here(request: Request, number: int | None = None) -> View:
    """Carry an open match on in the actor's channel, with whatever the old one missed."""
    match = await Match.numbered(request, number or await _stranded(request))
    await match.require_referee("move the match")
    match.require_step()
    row, old = match.row, match.row.board
    here = await matches.in_channel(request.tx, request.actor.channel)
    if here and here.status is Status.OPEN:
        raise Refusal(
            f"{here.title} is being played here already. Use another channel or a thread, or "
            f"{command('match status')} to see its board."
        )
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


def _explain(row: MatchRow) -> str:
    match = f"Match {row.id}, {row.title}, in {channel(row.channel)}"
    if row.status is not Status.OPEN:
        return (
            f"{match} is over, but I could not post its end. {row.board.trouble} "
            f"The result is saved, and {command('match record')} has it."
        )
    return (
        f"⏸ {match} is paused, and nothing is lost. {row.board.trouble} "
        f"{command('match status')} there tries again, or the referee can carry on in another "
        f"channel with {command('match here')}."
    )
