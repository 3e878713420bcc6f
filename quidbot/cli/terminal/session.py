"""A match at the keyboard, from a script, or with the computer in every seat."""

import asyncio
import json
import sys
from collections import deque
from collections.abc import Callable, Container, Iterator
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from quidbot.cli.terminal.screen import Screen
from quidbot.cli.terminal.server import KEYBOARD, Fixture, News, news, serving
from quidbot.core.text import bold, clean, code, plain, small
from quidbot.core.view import Choice, Download, View, say
from quidbot.features.common.request import Request, Service
from quidbot.features.match import record, timing
from quidbot.features.match.current import Match, here
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status
from quidbot.softcode import language
from quidbot.softcode.choices import numbered
from quidbot.softcode.language import Context, Line, Reply, Source

_WATCHER = replace(KEYBOARD, channel=2)  # So that a match left open at the keyboard can stay so.
_PROMPT = "> "
_LOG_KEPT = 20
_WELCOME = (
    f"Type a choice's number, or a command: {code('+match/join')} and a name takes a seat, "
    f"{code('+match/next')} moves on, {code('+help')} lists the rest, and {code('+quit')} leaves."
)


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


def play(fixture: Fixture, database: Path | None, *, as_json: bool) -> None:
    """With `as_json`, the play goes to standard error and the record to standard output."""
    in_person, screen, stack = sys.stdin.isatty(), Screen(stderr=as_json), AsyncExitStack()
    stopped = fixture.seed is not None and not in_person
    with asyncio.Runner() as loop:
        try:
            service = loop.run(stack.enter_async_context(serving(database, stopped_clock=stopped)))
            session = Session(service, screen, Source.KEYBOARD if in_person else Source.SCRIPT)
            loop.run(session.begin(fixture))
            for line in _typed(_prompter(loop, session)) if in_person else _scripted(screen):
                if line.lower().removeprefix("+") in ("quit", "exit"):
                    break
                loop.run(session.obey(line))
            if as_json:
                print(json.dumps(loop.run(session.document()), indent=1))
        finally:
            loop.run(stack.aclose())


def _scripted(screen: Screen) -> Iterator[str]:
    for raw in sys.stdin.buffer:
        line = clean(raw.decode(errors="replace"))
        if line and not line.startswith("#"):
            screen.line(f"\n{bold(_PROMPT + line)}")
            yield line


def _typed(prompt: Callable[[], str]) -> Iterator[str]:
    while True:
        try:
            yield clean(prompt())
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _prompter(loop: asyncio.Runner, session: "Session") -> Callable[[], str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    from quidbot.cli.terminal.completion import Commands, vocabulary

    prompter = PromptSession[str](
        _PROMPT, complete_while_typing=False, output=create_output(always_prefer_tty=True)
    )
    return lambda: prompter.prompt(
        completer=Commands(loop.run(session.service.do(KEYBOARD, vocabulary)))
    )


class Session:
    def __init__(self, service: Service, screen: Screen, source: Source) -> None:
        self.service, self._source = service, source
        self._screen = screen
        self._offered: list[Choice] = []
        self._step = ""
        self._logged = deque[str](maxlen=_LOG_KEPT)

    async def begin(self, fixture: Fixture) -> None:
        greeting = await self.service.do(KEYBOARD, _open_or_resume, fixture)
        await self._show(Reply(greeting, changed=True))
        self._screen.line(small(_WELCOME))

    async def obey(self, typed: str) -> None:
        line, context = (
            Line.read(typed or "+match/status"),
            Context(self._offered, {}, self._source),
        )
        await self._show(await language.obey(self.service, KEYBOARD, line, context))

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
