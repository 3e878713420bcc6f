"""Finds the action that a button, menu entry or form was made for."""

# Importing a feature's `presses` gives its buttons their actions.
import quidbot.features.help.presses
import quidbot.features.house_rules.presses
import quidbot.features.match.presses
import quidbot.features.rolls.presses
import quidbot.features.rosters.presses
import quidbot.features.schedules.presses
import quidbot.features.seasons.presses
import quidbot.features.server_data.presses
import quidbot.features.stories.presses
import quidbot.features.tryouts.presses
import quidbot.features.years.presses  # noqa: F401
from quidbot.core.errors import Stale
from quidbot.core.view import View, say
from quidbot.features.common.buttons import declared
from quidbot.features.common.request import Answers, Request
from quidbot.features.match import board
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status


async def press(request: Request, id: str, answers: Answers = None) -> View:
    request.answers = answers
    if found := declared(id):
        button, carried = found
        try:
            parts = button.read(carried)
        except Stale:
            return await _fresh_board(request)
        return await button.action(request, *parts)
    return await _fresh_board(request)


async def _fresh_board(request: Request) -> View:
    """The button may be on a board that an earlier release drew."""
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row is None or row.status is Status.SEALED or request.actor.user is None:
        raise Stale
    await board.summon(await Match.load(request, row))
    return say("That button is out of date, so here is a fresh board. Nothing else was changed.")
