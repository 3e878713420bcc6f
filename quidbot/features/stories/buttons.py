"""What this area's buttons do. Old messages keep their buttons, so none may go away."""

from collections.abc import Awaitable, Callable

from quidbot.core.view import Choice, Tone, View
from quidbot.features.common.buttons import Handler, Handlers, Press
from quidbot.features.match.current import Match
from quidbot.features.stories import clippings, log, poses
from quidbot.features.stories.addresses import address


def choices(match: Match) -> list[Choice]:
    """For the last row of a match's board."""
    step, pose = match.play.step, address(match, "pose")
    if step is None:
        return [Choice("Log", address(match, "log")), Choice("Pose", pose)]
    return [Choice("Pose", pose, tone=Tone.MAIN)] if step.kind == "posing" else []


def _in_match(act: Callable[[Match, int, str, Press], Awaitable[View]]) -> Handler:
    """Every address starts with the match, the round and the seat."""

    async def handle(press: Press) -> View:
        match = await Match.numbered(press.request, press.number(0))
        return await act(match, press.number(1), press.word(2), press)

    return handle


async def _write(match: Match, round: int, seat: str, press: Press) -> View:
    if press.answers is None:
        return await poses.write(match, seat, round)
    return await poses.save(match, round, seat, press.answers.get("pose", ""))


def _place(how: str) -> Handler:
    return _in_match(lambda m, round, seat, p: clippings.place(m, round, seat, p.number(3), how))


HANDLERS: Handlers = {
    "log": lambda p: log.download(p.request, p.number(0)),
    "pose": _in_match(lambda match, *_: poses.write(match)),
    "write": _in_match(_write),
    "read": _in_match(lambda match, round, seat, _: poses.read(match, round, seat)),
    "remove": _in_match(lambda match, round, seat, _: poses.remove(match, round, seat)),
    **{how: _place(how) for how in ("clip", "append", "replace")},
}
