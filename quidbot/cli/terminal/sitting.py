"""One sitting at the keyboard: each line is run, and then the match's news is shown."""

import re
from collections import deque
from collections.abc import Container
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from quidbot.cli.terminal.hosting import KEYBOARD, Fixture, News, news
from quidbot.cli.terminal.screen import Screen
from quidbot.core.errors import Refusal
from quidbot.core.text import code, plain, small
from quidbot.core.view import Choice, Download, View, say
from quidbot.features.common.request import Request, Service
from quidbot.features.match import record, timing
from quidbot.features.match.current import Match, here
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status
from quidbot.softcode import language
from quidbot.softcode.choices import numbered
from quidbot.softcode.language import Context, Line, Reply

_BARE_CHOICE = re.compile(r"\+?(?=[0-9])")
_LOG_KEPT = 20
_WELCOME = (
    f"Type a choice's number, or a command: {code('+match/join')} and a name takes a seat, "
    f"{code('+match/next')} moves on, {code('+help')} lists the rest, and {code('+quit')} leaves."
)


class Sitting:
    def __init__(self, service: Service, screen: Screen) -> None:
        self.service = service
        self._screen = screen
        self._offered: list[Choice] = []
        self._step = ""
        self._logged = deque[str](maxlen=_LOG_KEPT)

    async def begin(self, fixture: Fixture) -> None:
        greeting = await self.service.do(KEYBOARD, _open_or_resume, fixture)
        await self._show(Reply(greeting, changed=True))
        self._screen.line(small(_WELCOME))

    async def obey(self, typed: str) -> None:
        if bare := _BARE_CHOICE.match(typed):
            typed = f"+choose {typed[bare.end() :]}"
        line, context = Line.read(typed or "+match/status"), Context(self._offered)
        try:
            reply = await self.service.do(KEYBOARD, language.run, line, context)
        except Refusal as refusal:
            reply = Reply(say(str(refusal)))
        await self._show(reply)

    async def document(self) -> dict[str, Any]:
        return await self.service.do(KEYBOARD, here(record.document))

    async def _show(self, reply: Reply) -> None:
        """An answer with choices comes last, beside the prompt; a mere confirmation comes first."""
        told, board, step = await self.service.do(KEYBOARD, _catch_up)
        logged = [plain(line) for view in told if not view.title for line in view.lines]
        self._logged.extend(logged)
        answer, asks = _without(reply.view, logged), bool(reply.view.rows)
        board = _without(board, self._logged)
        moved, self._step = step != self._step, step
        views = [*told, board] if moved or (reply.changed and not asks) else told
        offered: list[Choice] = []
        for view in [*views, answer] if asks else [answer, *views]:
            self._screen.show(numbered(view, offered))
        self._offered = offered or self._offered
        for download in answer.downloads:
            self._screen.line(_save(download))


async def _open_or_resume(request: Request, fixture: Fixture) -> View:
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row and row.status is Status.OPEN:
        instead = f"To play another, {code('+match/abandon')} it and run this again."
        return say(f"Resuming match {row.id}: {row.title}.", small(instead))
    await fixture.open(request)
    return View()


async def _catch_up(request: Request) -> News:
    """Nobody is kept waiting at one keyboard, so a match starts with no deadlines.

    One that the referee then sets is checked here, after each line.
    """
    row = await matches.in_channel(request.tx, request.actor.channel)
    assert row is not None
    if not row.posted and row.status is Status.OPEN:
        await timing.set_deadline(await Match.load(request, row), "off")
    elif row.wake_at:
        await timing.wake(request, row.id)
    return await news(request, row.id)


def _without(view: View, logged: Container[str]) -> View:
    """Boards and confirmations repeat the log, which a terminal prints in full."""
    fresh = [line for line in view.lines if not line or plain(line) not in logged]
    return replace(view, lines=fresh)


def _save(download: Download) -> str:
    first = Path(Path(download.name).name)
    names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    path = next(each for each in names if not each.exists())
    try:
        path.write_bytes(download.content)
    except OSError as error:
        return f"Cannot write {path}: {error.strerror}. Run quidbot in a folder that you can."
    return f"Saved as {code(str(path))}."
