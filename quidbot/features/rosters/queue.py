"""Telling staff what waits for approval, and players what staff have said."""

from quidbot.core.text import bold, command, counted, listed, small
from quidbot.core.view import Tone, View
from quidbot.features.common import notices, servers
from quidbot.features.common.request import Request
from quidbot.features.rosters import buttons
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter

_KEY = "approvals"
_MOST_NAMED = 10


async def waiting_for(request: Request) -> int:
    """How many sheets wait for the actor's approval."""
    return len(await rosters.waiting(request.tx)) if await request.is_staff() else 0


async def tell_staff(request: Request, *, anew: bool = False) -> None:
    """One post stands while anything waits. An edit alerts nobody, so news is posted `anew`."""
    names = [each.name for each in await rosters.waiting(request.tx)]
    posted = await notices.posted(request, _KEY)
    if posted and (anew or not names):
        await notices.withdraw(request, _KEY)
    channel = (await servers.settings(request.tx)).staff_channel
    if names and channel and (anew or posted):
        shown = [*map(bold, names[:_MOST_NAMED]), *["others"] * (len(names) > _MOST_NAMED)]
        line = f"{counted(len(names), 'sheet waits', 'sheets wait')} for approval: {listed(shown)}."
        await _post(request, channel, line)
    elif names and anew and request.actor.channel:
        # Members read this channel too, so it names neither the character nor the player.
        way_out = small(f"{command('setup')} can send these notes to a staff channel.")
        await _post(request, request.actor.channel, "Staff: a sheet waits for approval.", way_out)


async def _post(request: Request, channel: int, *lines: str) -> None:
    view = View(lines=list(lines), rows=[[buttons.WAITING("Review", tone=Tone.MAIN)]])
    await notices.post(request, channel, view, key=_KEY)


async def tell_player(request: Request, stored: StoredCharacter, *lines: str) -> None:
    if stored.owner and stored.owner != request.user:
        view = View(lines=list(lines), rows=[[buttons.SHEET("Open the sheet", stored.id)]])
        await notices.tell(request, stored.owner, view)
