"""The time to write: who has posed, who is done, and the referee's hold."""

from quidbot.core.errors import Refusal
from quidbot.core.view import View, say
from quidbot.features.match import clock, seats, ticks
from quidbot.features.match.current import Match
from quidbot.features.match.rulings import announce
from quidbot.features.match.store.entries import Kind


async def done(match: Match, step: str) -> View:
    """The actor has posed, or passes, for all of their characters."""
    match.require_same_step(step)
    _require_posing(match)
    mine, timer = match.seats_of(match.request.user), match.row.clock
    if not mine:
        return await seats.invitation(match, "That is for the players, and you have no seat.")
    await seats.come_back(match)
    await ticks.mark_done(match)
    if match.step_id != step:
        return say("✓ Done. That was everyone, so play goes on.")
    once = "the referee is ready" if timer.held else "the board shows that everyone is"
    return ticks.explained(match, f"✓ Done. Play goes on once {once}.")


async def hold(match: Match, held: bool) -> View:
    await match.require_referee("hold posing open")
    _require_posing(match)
    timer = match.row.clock
    if timer.held == held:
        raise Refusal(f"Posing is {'' if held else 'not '}held open already.")
    timer.held = held
    clock.start(
        timer, None if held else clock.limit(timer, match.require_step()), match.request.now
    )
    news = "stays open until the referee moves on" if held else "ends once everyone is done"
    return await announce(match, f"Posing {news}.", "", Kind.NOTICE)


def _require_posing(match: Match) -> None:
    if not match.require_step().posing:
        raise Refusal("Play is not waiting for poses just now. The board shows what it waits for.")
