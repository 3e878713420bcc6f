"""The arithmetic of deadlines."""

from quidbot.core.game import LOBBY, Step
from quidbot.features.common.durations import DAY, HOUR, MINUTE
from quidbot.features.common.servers import Pace
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Clock, MatchRow, Pause, Tick

EVERY_STEP = "all"
TICK_GAPS = {Pace.LIVE: (5, 30), Pace.POST: (10 * MINUTE, 3 * HOUR)}
_REMIND_AFTER = 2 / 3
_TOO_SHORT_TO_REMIND = 30


def limit(clock: Clock, step: Step) -> int | None:
    usual = DAY if clock.pace is Pace.POST else step.seconds
    for_all = (
        None if step.kind == "lobby" and usual is None else clock.limits.get(EVERY_STEP, usual)
    )
    return clock.limits.get(step.kind, for_all) or None


def start(clock: Clock, seconds: float | None, now: float, *, remind: bool = True) -> None:
    """Counted from now, so that after an outage the next step still gets its full time."""
    clock.deadline = clock.reminder = None
    clock.left = seconds if clock.paused else None
    if seconds and not clock.paused:
        clock.deadline = now + seconds
        if remind and seconds > _TOO_SHORT_TO_REMIND:
            clock.reminder = now + seconds * _REMIND_AFTER


def pause(clock: Clock, why: Pause, now: float) -> None:
    left = clock.left if clock.deadline is None else max(clock.deadline - now, 1)
    clock.paused = why
    start(clock, left, now)


def resume(clock: Clock, step: Step, now: float) -> None:
    """A step gets what it had left, but never less than the last third of its time."""
    least = (limit(clock, step) or 0) * (1 - _REMIND_AFTER)
    clock.paused = None
    start(clock, clock.left and max(clock.left, least), now, remind=(clock.left or 0) > least)


def follow(row: MatchRow, entry: Entry, step: Step | None, round: int, *, moved_on: bool) -> None:
    """Bring the clock up to date with an entry, which has left play at this step and round."""
    clock, now, touched = row.clock, entry.at, entry.by is not By.CLOCK
    if touched:
        clock.touched_round, clock.timeouts = round, 0
        if clock.paused is Pause.IDLE and step:
            resume(clock, step, now)
    if moved_on or entry.kind in (Kind.UNDO, Kind.OPENING):
        start(clock, limit(clock, step) if step else None, now)
        clock.warned, clock.held, clock.done = False, False, []
    if moved_on:
        clock.answered = False
        # Live, everyone answers a new board promptly. By post, a prompt answer is the same person.
        lately = now - TICK_GAPS[Pace.POST][1] if clock.pace is Pace.POST else now
        clock.ticks = {
            seat: Tick(at=t.at) for seat, t in clock.ticks.items() if lately < t.at <= now
        }
    clock.hurried = [seat for seat in clock.hurried if seat not in entry.handed_over]
    if round != entry.round or (moved_on and step and step.posing):
        clock.posed = []
    if step is not LOBBY:
        clock.lapses = None
    elif touched:
        start_lapsing(row, now)


def set_pace(clock: Clock, pace: Pace, now: float) -> None:
    for tick in clock.held_back(now).values():
        tick.at = now + (tick.at - now) * TICK_GAPS[pace][1] / TICK_GAPS[clock.pace][1]
    clock.pace, clock.limits = pace, {}


def start_lapsing(row: MatchRow, now: float) -> None:
    """A lobby with no deadline closes if nobody touches it, with a day's warning."""
    row.clock.lapses = now + (14 if row.official else 3) * DAY
    if row.clock.deadline is None:
        row.clock.reminder = row.clock.lapses - DAY
