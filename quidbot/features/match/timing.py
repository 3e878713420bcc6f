"""Moving a match on, by the referee's word or by the clock."""

from quidbot.core.errors import Refusal
from quidbot.core.game import LOBBY, Step
from quidbot.core.state import Control, Ending
from quidbot.core.text import command, when
from quidbot.core.view import Tone, View, say
from quidbot.core.words import find
from quidbot.features.common import servers
from quidbot.features.common.durations import MINUTE, read_duration, spell
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import buttons, clock, record, seats, ticks, turns
from quidbot.features.match.current import Match
from quidbot.features.match.rulings import announce
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Pause, Status

IDLE_ROUNDS = 3
_IDLE_TIMEOUTS = {Pace.LIVE: 5, Pace.POST: 3}
_TIME_TO_NOTICE = 3
_RETRY_AFTER = 10 * MINUTE


async def move_on(match: Match, step: str | None = None) -> View:
    """Close the open step. A button names the step that it was drawn for; a command cannot."""
    await match.require_referee("move the match on")
    match.require_step()
    shown = await ticks.as_shown(match)
    if step is not None:
        match.require_same_step(step)
        if not match.state.started and seats.unattended(match):
            return _offer_seats(shown)
    elif _has_only_just_moved(match):
        match.row.clock.warned = True
        await matches.save(match.request.tx, match.row)
        return say("The match moved on just as you asked. To close the new step too, ask again.")
    waiting = shown.require_step().waiting
    await seats.require_impartial(match, [match.state.seats[seat] for seat in waiting])
    await _close(match, By.REFEREE)
    return say("Moved on." if step is None else "")


def _offer_seats(match: Match) -> View:
    row = [
        *[buttons.PANEL("Check in", match.id, "", tone=Tone.MAIN)] * bool(seats.owned(match)),
        buttons.WATCH("Watch the computer play", match.id),
    ]
    line = "Nobody has taken a seat, so the computer would play the whole game at once."
    return View(lines=[line], rows=[*seats.menu(match), row])


async def start_anyway(match: Match) -> View:
    await match.require_referee("start the match")
    match.require_same_step(LOBBY.id)
    await _close(match, By.REFEREE)
    return say("Started.")


async def _close(match: Match, by: By) -> None:
    """In a game with no standing defaults, the computer moves for the late, which is marked."""
    late = [match.state.seats[seat] for seat in match.require_step().waiting]
    people = [seat for seat in late if seat.control is Control.PERSON]
    forced = [] if match.play.game.covers_absence else people
    if forced:
        cause = "Time ran out" if by is By.CLOCK else "The referee moved on"
        match.play.log(f"⏭ {cause}, so a move was made for {seats.in_brief(match, forced)}.")
    match.play.close()
    await match.save(Entry(kind=Kind.CLOSE, by=by, seats=[seat.id for seat in forced]))


def _has_only_just_moved(match: Match) -> bool:
    last, request = match.last, match.request
    by_another = last.kind is Kind.CLOSE and last.user != request.user
    fresh = request.now - last.at < _TIME_TO_NOTICE
    return by_another and fresh and not match.row.clock.warned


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
    step = match.require_step()
    clock.set_pace(match.row.clock, pace, match.request.now)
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
    elif timer.may_close(request.now):
        await ticks.go_on(match)
    elif timer.deadline and timer.deadline <= request.now:
        await _time_out(match)
    elif timer.reminder and timer.reminder <= request.now:
        await _remind(match)
    elif timer.lapses and timer.lapses <= request.now and not timer.deadline:
        await _lapse(match, "Nobody has touched this lobby for days")
    else:
        if match.step_id == LOBBY.id and not timer.lapses:
            clock.start_lapsing(row, request.now)
        await match.save_row()


async def _remind(match: Match) -> None:
    request, row = match.request, match.row
    row.clock.reminder = None
    if row.clock.lapses and not row.clock.deadline:
        news = f"This lobby will lapse {when(row.clock.lapses)}, unless someone joins or starts it."
        await match.save(Entry(kind=Kind.NOTICE, by=By.CLOCK, announcement=news))
    elif (await servers.settings(request.tx)).show_owners:
        await match.save(Entry(kind=Kind.REMINDER, by=By.CLOCK))
    else:
        await turns.remind(request, row, match.require_step(), match.people(match.missing()))
        await match.save_row()


async def _lapse(match: Match, cause: str, *, can_return: bool = True) -> None:
    match.play.finish(Ending.ABANDONED)
    way_back = f" For a day, {command('match undo')} opens it again." * can_return
    news = f"{cause}, so it has lapsed.{way_back}"
    await match.save(Entry(kind=Kind.RULING, by=By.CLOCK, announcement=news))


async def make_way(request: Request, channel: int) -> None:
    """For an official match that was booked there. A game that people are playing is left alone."""
    row = await matches.in_channel(request.tx, channel)
    if row and row.status is Status.OPEN and not row.official:
        match = await Match.load(request, row)
        if not match.state.started or (row.practice and row.clock.paused):
            cause = "A scheduled match needs the channel that this one is in"
            await _lapse(match, cause, can_return=False)


async def put_off(request: Request, number: int) -> None:
    """For a match that failed to wake, so that it cannot hold up the others."""
    if row := await matches.get(request.tx, number):
        row.wake_at = request.now + _RETRY_AFTER
        await matches.save(request.tx, row)


def _nobody_came(match: Match) -> bool:
    """An official match whose game covers for the absent is played whoever turns up."""
    empty = all(seat.control is not Control.PERSON for seat in match.state.seats.values())
    return seats.unattended(match) or (empty and not match.row.official)


async def _time_out(match: Match) -> None:
    if not match.state.started and _nobody_came(match):
        await _lapse(match, "Nobody has taken a seat in this lobby")
        return
    timer = match.row.clock
    idle_rounds = match.state.round - timer.touched_round
    if idle_rounds >= IDLE_ROUNDS and timer.timeouts >= _IDLE_TIMEOUTS[timer.pace]:
        timer.paused = Pause.IDLE
        _restart(match, match.require_step())
        news = "Nobody has played for several rounds, so the match is paused. Any move resumes it."
        await match.save(Entry(kind=Kind.NOTICE, by=By.CLOCK, announcement=news))
        return
    timer.timeouts += 1
    await _close(match, By.CLOCK)
