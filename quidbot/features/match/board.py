"""The public board: the game's own, with the lobby before it and full time after."""

from dataclasses import replace

from quidbot.core.game import Step
from quidbot.core.state import Control, Seat
from quidbot.core.text import bold, channel, code, command, listed, small, when
from quidbot.core.view import Choice, Tone, View, say
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import seats
from quidbot.features.match.addresses import address, addressed
from quidbot.features.match.current import SEALS_AFTER, Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Pause, Status
from quidbot.features.stories import buttons as stories

_MOST_NAMED = 4
_PAUSES = {
    Pause.REFEREE: "⏸ The referee has stopped the clock.",
    Pause.IDLE: "⏸ Paused, as nobody has played for a while. Any move starts the clock again.",
    Pause.TROUBLE: "⏸ Paused, as the bot could not post here. The referee can resume.",
}


async def summon(match: Match) -> View:
    """Bring the board back to the foot of the channel."""
    board = match.row.board
    trouble, board.summoned, board.trouble = board.trouble, True, ""
    await match.save_row()
    return say(f"{trouble} Trying again." if trouble else "The board is back at the foot.")


async def listing(request: Request) -> View:
    lines = [
        f"{row.id}. {row.title} · {channel(row.channel)} · "
        + (" – ".join(map(str, row.result.scores[:2])) if row.result else "open")
        for row in await matches.latest(request.tx)
    ]
    return View("Matches", lines or [f"None yet. Try {command('match practice')}."])


def board(match: Match) -> View:
    step = match.play.step
    if step is None:
        return _after_full_time(match)
    if not match.state.started:
        return _lobby(match, step)
    view = match.play.game.board(match.state, match.play.tables)
    common = [
        Choice("My panel", address(match, "panel")),
        Choice("Move on", address(match, "next")),
        Choice("Referee", address(match, "desk")),
        *stories.choices(match),
    ]
    rows = [*addressed(match, view.rows), common]
    return replace(view, lines=[*view.lines, "", *_footer(match, step)], rows=rows)


def waiting_for(match: Match, step: Step) -> str:
    state, names = match.state, []
    for number, side in enumerate(state.sides):
        team = [seat for seat in state.seats.values() if seat.side == number and not seat.benched]
        # After an undo even the computer's seat can be waiting, and it waits for the referee.
        late = [s.name for s in team if s.id in step.waiting and s.control is not Control.COMPUTER]
        names += [f"all of {side.name}"] if len(late) == len(team) > _MOST_NAMED else late
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = ["others"]
    return f"Waiting for {bold(listed(names) or 'the referee')}."


def _footer(match: Match, step: Step) -> list[str]:
    clock = match.row.clock
    ends = f" Moves on {when(clock.deadline)}." if clock.deadline else ""
    return [waiting_for(match, step) + ends, *([_PAUSES[clock.paused]] if clock.paused else [])]


def _lobby(match: Match, step: Step) -> View:
    state, game = match.state, match.play.game
    cover = "is off-line" if state.cover is Control.NOBODY else "is played by the computer"
    pace = "by post" if match.row.clock.pace is Pace.POST else "live"
    lines = [f"{bold(game.title)}, {pace}. Take a seat or check in. Whoever doesn't {cover}."]
    for number, side in enumerate(state.sides):
        team = [seat for seat in state.seats.values() if seat.side == number]
        if [seat.name for seat in team] not in ([], [side.name]):
            lines += ["", bold(side.label)]
        lines += [_seat_line(match, seat) for seat in team if not seat.benched]
        if reserves := [seat.name for seat in team if seat.benched]:
            lines.append(small(f"Reserves: {', '.join(reserves)}"))
    buttons = [
        Choice("Check in", address(match, "panel"), tone=Tone.MAIN),
        Choice("Start", address(match, "next"), tone=Tone.GOOD),
        Choice("Referee", address(match, "desk")),
    ]
    return View(match.row.title, [*lines, "", *_footer(match, step)], [*seats.menu(match), buttons])


def _seat_line(match: Match, seat: Seat) -> str:
    mark = "✅" if seat.control is Control.PERSON else "⏳" if seat.id in match.holders else "🪑"
    return f"{mark} {seat.name}{' (C)' * seat.captain}{f' · {seat.role}' * bool(seat.role)}"


def _after_full_time(match: Match) -> View:
    row = match.row
    buttons = [*stories.choices(match), Choice("Record", address(match, "record"))]
    if row.status is Status.SEALED:
        line = f"Full time, and sealed. The dice's seed was {code(row.seed)}."
    else:
        seals = when((row.finished_at or 0) + SEALS_AFTER)
        line = f"Full time. The referee can still undo until the match is sealed {seals}."
        buttons.append(Choice("Referee", address(match, "desk")))
    return View(lines=[small(line)], rows=[buttons])
