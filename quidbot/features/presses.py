"""Finds the action that a button, menu entry or form was made for."""

from importlib import import_module
from pathlib import Path

from quidbot.core.errors import Stale
from quidbot.core.view import View
from quidbot.features.common.buttons import Handlers, Press, declared
from quidbot.features.common.request import Answers, Request
from quidbot.features.match import buttons as match
from quidbot.features.match.addresses import GAME, MATCH

_MODULES = {
    (path.parent.name, path.stem): import_module(f"{__package__}.{path.parent.name}.{path.stem}")
    for name in ("buttons", "presses")
    for path in sorted(Path(__file__).parent.glob(f"*/{name}.py"))
}
_AREAS = {
    "roster": "rosters",
    "season": "seasons",
    "server": "house_rules",
    "story": "stories",
    "data": "server_data",
}
AREAS: dict[str, Handlers] = {
    area: getattr(_MODULES.get((feature, "buttons")), "HANDLERS", {})
    for area, feature in _AREAS.items()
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
