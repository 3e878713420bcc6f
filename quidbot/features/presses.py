"""Finds the action that a button, menu entry or form was made for."""

from quidbot.core.errors import Stale
from quidbot.core.view import View
from quidbot.features.common.buttons import Handlers, Press, declared
from quidbot.features.common.request import Answers, Request
from quidbot.features.house_rules import buttons as house_rules
from quidbot.features.match import buttons as match
from quidbot.features.match.addresses import GAME, MATCH
from quidbot.features.rosters import buttons as rosters
from quidbot.features.seasons import buttons as seasons
from quidbot.features.server_data import buttons as server_data
from quidbot.features.stories import buttons as stories

_AREAS = {
    "roster": rosters,
    "season": seasons,
    "server": house_rules,
    "story": stories,
    "data": server_data,
}
AREAS: dict[str, Handlers] = {
    area: getattr(module, "HANDLERS", {}) for area, module in _AREAS.items()
}
_IN_PLAY = {GAME: match.press_game, MATCH: match.press_match}


async def press(request: Request, address: str, answers: Answers = None) -> View:
    request.answers = answers
    if found := declared(address):
        button, carried = found
        return await button.action(request, *button.read(carried))
    area, _, rest = address.partition(":")
    if area in _IN_PLAY:
        return await _IN_PLAY[area](request, rest, answers)
    verb, *parts = rest.split(":")
    if verb not in AREAS.get(area, {}):
        raise Stale
    return await AREAS[area][verb](Press(request, parts, answers))
