"""A match with the computer in every seat."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from quidbot.cli.terminal.hosting import KEYBOARD, Fixture, news, serving
from quidbot.cli.terminal.screen import Screen
from quidbot.core.view import View
from quidbot.features.common.request import Request
from quidbot.features.match import record, timing

_WATCHER = replace(KEYBOARD, channel=2)  # So that a match left open at the keyboard can stay so.


async def watch(fixture: Fixture, database: Path | None, *, as_json: bool) -> None:
    async with serving(database, stopped_clock=fixture.seed is not None) as service:
        views, document = await service.do(_WATCHER, _play_out, fixture)
    if as_json:
        print(json.dumps(document, indent=1))
        return
    screen = Screen()
    for view in views:
        screen.show(view)


async def _play_out(request: Request, fixture: Fixture) -> tuple[list[View], dict[str, Any]]:
    """In one transaction, so that an interrupted run leaves no match open."""
    match = await fixture.open(request)
    while match.play.step:
        await timing.move_on(match)
    await record.seal(match)
    told, board, _ = await news(request, match.row.id)
    return [*told, board], await record.document(match)
