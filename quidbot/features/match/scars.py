"""Describing a Scar while the match that left it is still being played."""

from quidbot.core.health import Health
from quidbot.core.view import View, say
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match, visible
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Status
from quidbot.features.rosters import finding, injuries
from quidbot.mechanics.injuries import describe_scar, find_scar


async def describe(request: Request, who: str, description: str, which: str = "") -> View:
    """Such a Scar has no origin yet, and is not on the sheet, so it is described in the match."""
    stored = await finding.character(request, who)
    await finding.require_owner(request, stored, "describe a Scar on")
    here = await matches.in_channel(request.tx, request.actor.channel)
    for row in filter(None, [here, *await matches.held_by(request.tx, stored.owner or 0)]):
        if row.status is not Status.OPEN or not visible(request, row):
            continue
        match = await Match.load(request, row)
        for seat in match.state.seats.values():
            hurts: Health | None = getattr(seat, "health", None)  # In games whose hurts last.
            if seat.character.id == stored.id and hurts and not all(s.origin for s in hurts.scars):
                scar = find_scar(hurts, which)
                if not scar.origin:
                    describe_scar(scar, description)
                    await match.save(Entry(kind=Kind.NOTICE, by=By.PLAYER))
                    return say(f"✓ {stored.name} has a {scar.shown()}.")
    return await injuries.describe(request, stored.id, description, which)
