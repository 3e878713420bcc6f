"""What each of a match's buttons does. Old messages keep their buttons, so none may go away."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from quidbot.core.errors import Stale
from quidbot.core.view import View
from quidbot.core.words import find, number, split
from quidbot.features.common.request import Answers, Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import desk, moves, panel, record, rulings, seats, timing, undo
from quidbot.features.match.current import Match
from quidbot.features.match.store.matches import Status


@dataclass(frozen=True)
class Press:
    match: Match
    step: str
    seat: str
    word: str
    words: str
    answers: Answers


Handler = Callable[[Press], Awaitable[View]]


async def _read(request: Request, address: str, answers: Answers) -> Press:
    parts = address.split(":", 3)
    if len(parts) != 4:
        raise Stale
    match = await Match.numbered(request, number(parts[0], "A match", 1, 10**9))
    return Press(match, parts[1], parts[2], *split(parts[3]), answers)


async def press_game(request: Request, address: str, answers: Answers) -> View:
    press = await _read(request, address, answers)
    return await moves.press(press.match, press.step, press.seat, f"{press.word} {press.words}")


async def press_match(request: Request, address: str, answers: Answers) -> View:
    press = await _read(request, address, answers)
    if press.word not in HANDLERS:
        raise Stale
    return await HANDLERS[press.word](press)


def _at_desk(handler: Handler) -> Handler:
    """Do it, and show the desk again with the news on top."""

    async def handle(press: Press) -> View:
        news = await handler(press)
        if news.form or press.match.row.status is Status.SEALED:
            return news
        return await desk.desk(press.match, news)

    return handle


def _with_reason(title: str, act: Callable[[Press, str], Awaitable[View]]) -> Handler:
    async def handle(press: Press) -> View:
        if press.answers is None:
            return await desk.ask(press.match, title, f"{press.word} {press.words}".strip())
        press.match.require_same_step(press.step)
        return await act(press, press.answers.get("reason", ""))

    return _at_desk(handle)


async def _correct(press: Press) -> View:
    if press.answers is not None:
        press.match.require_same_step(press.step)
    return await desk.correction(press.match, press.words, press.answers)


def _end_of(press: Press) -> str:
    return "home" if press.words == "0" else "away"


HANDLERS: dict[str, Handler] = {
    "join": lambda p: panel.join(p.match, p.seat),
    "leave": lambda p: seats.step_away(p.match, p.seat),
    "panel": lambda p: panel.switch(p.match, p.seat) if p.seat else panel.join(p.match),
    "record": lambda p: record.download(p.match),
    "next": lambda p: timing.move_on(p.match, p.step),
    "desk": lambda p: desk.desk(p.match),
    "act": lambda p: desk.player(p.match, p.seat),
    "onward": _at_desk(lambda p: timing.move_on(p.match, p.step)),
    "pause": _at_desk(lambda p: timing.pause(p.match)),
    "resume": _at_desk(lambda p: timing.resume(p.match)),
    "extend": _at_desk(lambda p: timing.extend(p.match, p.words)),
    "pace": _at_desk(lambda p: timing.set_pace(p.match, find(p.words, Pace, "pace"))),
    "offline": _at_desk(lambda p: rulings.set_presence(p.match, p.seat, False)),
    "back": _at_desk(lambda p: rulings.set_presence(p.match, p.seat, True)),
    "seal": _at_desk(lambda p: record.seal(p.match)),
    "rule": _at_desk(_correct),
    "undo": _with_reason("Undo", lambda p, why: undo.undo(p.match, why)),
    "end": _with_reason("End the match", lambda p, why: rulings.end(p.match, why)),
    "abandon": _with_reason("Abandon the match", lambda p, why: rulings.abandon(p.match, why)),
    "forfeit": _with_reason("Forfeit", lambda p, why: rulings.forfeit(p.match, _end_of(p), why)),
}
