"""Finds the action that a button, menu entry or form was made for."""

from importlib import import_module
from pathlib import Path
from typing import NoReturn

from quidbot.core.errors import Stale
from quidbot.core.view import View, say
from quidbot.features.common.buttons import Handlers, Press, declared
from quidbot.features.common.request import Answers, Request
from quidbot.features.match import board
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status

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


async def press(request: Request, id: str, answers: Answers = None) -> View:
    request.answers = answers
    area, _, rest = id.partition(":")
    verb, *words = rest.split(":")
    if not declared(id) and verb in AREAS.get(area, {}):
        return await AREAS[area][verb](Press(request, words, answers))
    try:
        button, carried = declared(id) or _unknown()
        parts = button.read(carried)
    except Stale:
        return await _fresh_board(request)
    if not hasattr(button, "action"):  # Until every feature has bound its own.
        if verb in AREAS.get(area, {}):
            return await AREAS[area][verb](Press(request, words, answers))
        raise Stale
    return await button.action(request, *parts)


def _unknown() -> NoReturn:
    raise Stale


async def _fresh_board(request: Request) -> View:
    """The button may be on a board that an earlier release drew."""
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row is None or row.status is Status.SEALED or request.actor.user is None:
        raise Stale
    await board.summon(await Match.load(request, row))
    return say("That button is out of date, so here is a fresh board. Nothing else was changed.")
