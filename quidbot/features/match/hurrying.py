"""A player's own choice to let their characters be seen to move together, for one match."""

from quidbot.core.errors import Forbidden
from quidbot.core.text import listed
from quidbot.core.view import Tone, View, say
from quidbot.features.match import seats, ticks
from quidbot.features.match.buttons import HURRY
from quidbot.features.match.current import Match


async def hurry(match: Match, sure: bool) -> View:
    match.require_step()
    mine, timer = match.seats_of(match.request.user), match.row.clock
    if not mine:
        raise Forbidden("That is for the players, and you have no seat.")
    names = listed(seat.name for seat in mine)
    if not sure:
        warning = (
            f"For the rest of this match the board would tick {names} at once, so others may "
            "guess that they share a player."
        )
        return seats.confirmation(match, warning, HURRY("Confirm", match.id, True, tone=Tone.RISKY))
    timer.hurried = sorted({*timer.hurried, *(seat.id for seat in mine)})
    await ticks.catch_up(match, *(seat.id for seat in mine))
    return say(f"✓ In this match, the board now ticks {names} as soon as you answer.")
