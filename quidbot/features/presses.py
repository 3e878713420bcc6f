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
from quidbot.core.view import View
from quidbot.features.common.buttons import declared
from quidbot.features.common.request import Answers, Request
from quidbot.features.match.buttons import as_now


async def press(request: Request, id: str, answers: Answers = None) -> View:
    request.answers = answers
    if (found := declared(as_now(id))) is None:
        raise Stale
    button, carried = found
    return await button.action(request, *button.read(carried))
