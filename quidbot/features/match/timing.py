"""Moving a match on, by the referee's word or by the clock."""

from quidbot.core.errors import Refusal
from quidbot.core.game import Step
from quidbot.core.state import Control
from quidbot.core.text import command, when
from quidbot.core.view import View, say
from quidbot.core.words import find
from quidbot.features.common.durations import MINUTE, read_duration, spell
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import clock, record
from quidbot.features.match.current import Match
from quidbot.features.match.rulings import announce
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Pause, Status

IDLE_ROUNDS, IDLE_TIMEOUTS = 3, 5
_TIME_TO_NOTICE = 3
_RETRY_AFTER = 10 * MINUTE


async def move_on(match: Match, step: str | None = None) -> View:
    """Close the open step. A button names the step that it was drawn for; a command cannot."""
    await match.require_referee("move the match on")
    match.require_step()
    if step is not None:
        match.require_same_step(step)
    elif _has_only_just_moved(match):
        match.row.clock.warned.append(match.request.user)
        await matches.save(match.request.tx, match.row)
        return say("The match moved on just as you asked. To close the new step too, ask again.")
    match.play.close()
    await match.save(Entry(kind=Kind.CLOSE, by=By.REFEREE))
    return say("Moved on." if step is None else "")


def _has_only_just_moved(match: Match) -> bool:
    last, request = match.last, match.request
    by_another = last.kind is Kind.CLOSE and last.user != request.user
    fresh = request.now - last.at < _TIME_TO_NOTICE
    return by_another and fresh and request.user not in match.row.clock.warned


async def pause(match: Match, reason: str = "") -> View:
    await match.require_referee("pause the match")
    match.require_step()
    if match.row.clock.paused is Pause.REFEREE:
        raise Refusal(f"The clock is stopped already. {command('match resume')} starts it.")
    clock.pause(match.row.clock, Pause.REFEREE, match.request.now)
    return await announce(match, "The clock is stopped.", reason, Kind.NOTICE)


async def resume(match: Match) -> View:
    await match.require_referee("resume the match")
    step = match.require_step()
    if not match.row.clock.paused:
        raise Refusal(f"The clock is running already. {command('match pause')} stops it.")
    clock.resume(match.row.clock, step, match.request.now)
    match.row.board.trouble = ""
    return await announce(match, "The clock is running again.", "", Kind.NOTICE)


async def extend(match: Match, time: str) -> View:
    await match.require_referee("extend a deadline")
    match.require_step()
    timer, now, seconds = match.row.clock, match.request.now, read_duration(time)
    left = timer.left if timer.deadline is None else max(0, timer.deadline - now)
    if left is None:
        raise Refusal(f"This step has no deadline. {command('match deadline')} sets one.")
    clock.start(timer, left + seconds, now, remind=timer.reminder is not None)
    return await announce(match, f"This step has {spell(seconds)} more.", "", Kind.NOTICE)


def step_kinds(match: Match) -> list[str]:
    return [clock.EVERY_STEP, "lobby", *match.play.game.step_kinds]


async def set_deadline(match: Match, time: str, kind: str = clock.EVERY_STEP) -> View:
    await match.require_referee("set deadlines")
    step, timer = match.require_step(), match.row.clock
    kind = str(find(kind, step_kinds(match), "step"))
    seconds = 0 if time.strip().lower() in ("off", "none", "0") else read_duration(time)
    timer.limits = {kind: seconds} if kind == clock.EVERY_STEP else timer.limits | {kind: seconds}
    if kind in (clock.EVERY_STEP, step.kind):
        _restart(match, step)
    which = "Every step" if kind == clock.EVERY_STEP else f"The {kind} step"
    lasts = f"now lasts {spell(seconds)}" if seconds else "now waits for as long as it takes"
    return await announce(match, f"{which} {lasts}.", "", Kind.NOTICE)


async def set_pace(match: Match, pace: Pace) -> View:
    await match.require_referee("change the pace")
    step, timer = match.require_step(), match.row.clock
    timer.pace, timer.limits = pace, {}
    _restart(match, step)
    now = "by post, with a day for each step" if pace is Pace.POST else "live"
    return await announce(match, f"This match is now played {now}.", "", Kind.NOTICE)


def _restart(match: Match, step: Step) -> None:
    clock.start(match.row.clock, clock.limit(match.row.clock, step), match.request.now)


async def wake(request: Request, number: int) -> None:
    """Do whatever has fallen due, which is at most one thing."""
    match = await Match.numbered(request, number)
    row, timer = match.row, match.row.clock
    if row.wake_at is None or row.wake_at > request.now:
        return
    if row.status is Status.FINISHED:
        await record.reveal(match, By.CLOCK)
    elif timer.deadline and timer.deadline <= request.now:
        await _time_out(match)
    else:
        timer.reminder = None
        await match.save(Entry(kind=Kind.REMINDER, by=By.CLOCK))


async def put_off(request: Request, number: int) -> None:
    """For a match that failed to wake, so that it cannot hold up the others."""
    if row := await matches.get(request.tx, number):
        row.wake_at = request.now + _RETRY_AFTER
        await matches.save(request.tx, row)


async def _time_out(match: Match) -> None:
    timer = match.row.clock
    idle_rounds = match.state.round - timer.touched_round
    if idle_rounds >= IDLE_ROUNDS and timer.timeouts >= IDLE_TIMEOUTS:
        timer.paused = Pause.IDLE
        _restart(match, match.require_step())
        news = "Nobody has played for several rounds, so the match is paused. Any move resumes it."
        await match.save(Entry(kind=Kind.NOTICE, by=By.CLOCK, announcement=news))
        return
    timer.timeouts += 1
    match.play.close()
    await match.save(Entry(kind=Kind.CLOSE, by=By.CLOCK))


def reminder(match: Match) -> View | None:
    step, deadline = match.play.step, match.row.clock.deadline
    if step is None or deadline is None:
        return None
    absent = [seat.id for seat in match.state.seats.values() if seat.control is not Control.PERSON]
    missing = step.waiting if match.state.started else absent
    users = sorted({match.holders[seat] for seat in missing if seat in match.holders})
    line = f"⏰ {match.row.title} is waiting for you, and moves on {when(deadline)}."
    return View(lines=[line], pings=users) if users else None
