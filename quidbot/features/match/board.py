"""The public board: the game's own, with the lobby before it and full time after."""

from collections.abc import Iterator
from dataclasses import replace

from quidbot.core.game import LOBBY, Step
from quidbot.core.state import Control, Seat
from quidbot.core.text import badged, bold, channel, code, command, small, when
from quidbot.core.view import Row, Tone, View, say
from quidbot.features.common.request import Request
from quidbot.features.match import buttons, posts, seats
from quidbot.features.match.current import SEALS_AFTER, Match, visible
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import Kind
from quidbot.features.match.store.matches import MatchRow, Pause, Status

_FREE = "🪑"
_MOST_FREE_NAMED = 2
_MOST_ROWS = 5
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


async def show_new_names(request: Request) -> View:
    for row in await matches.still_open(request.tx):
        match = await Match.load(request, row)
        if match.state.former_names:
            await match.save_row()
    return View()


async def listing(request: Request) -> View:
    lines = [_listed(row) for row in await matches.latest(request.tx) if visible(request, row)]
    return View("Matches", lines or [f"None yet. Try {command('match practice')}."])


def _listed(row: MatchRow) -> str:
    score = " – ".join(map(str, row.result.scores[:2])) if row.result else "open"
    mark = " · void" if row.void is not None else " · official" * row.official
    score = "abandoned" if row.abandoned else "result replaced" if row.overruled else score
    return f"{row.id}. {row.title} · {channel(row.channel)} · {score}{mark}"


def board(match: Match) -> View:
    step = match.play.step
    if step is None:
        return _after_full_time(match)
    if not match.state.started:
        return _lobby(match, step)
    view = match.play.game.board(match.state, match.play.tables)
    rows = buttons.addressed(view.rows, match.id, step.id)
    footer = [line for line in _footer(match, step) if not any(line in own for own in view.lines)]
    rows += _common_rows(match, step, room=_MOST_ROWS - len(rows))
    return replace(view, lines=[*view.lines, "", *footer], rows=rows)


def _common_rows(match: Match, step: Step, room: int) -> list[Row]:
    """Everyone sees the board, so only what it is waiting for stands out."""
    number, writing = match.id, step.posing and bool(match.waiting.writers())
    pose, panel = buttons.POSE("Pose", number, ""), buttons.PANEL("My panel", number, "")
    if step.posing:
        done = buttons.DONE("Done", number, step.id, tone=Tone.GOOD if writing else Tone.PLAIN)
        players = [pose, done, panel]
    else:
        players = [panel, pose] if step.scene or match.by_post else [panel]
    details = [buttons.RECENT_DETAILS("Details", number)] * match.state.detailed
    onward = Tone.PLAIN if step.waiting or writing else Tone.MAIN
    others = [
        buttons.STANDS("Stands", number),
        buttons.NEXT("Move on", number, step.id, tone=onward),
        buttons.DESK("Referee", number),
    ]
    if len(players + details + others) <= 5:
        return [players + details + others]
    return [players + details, others] if room > 1 else [[panel, *(details or [pose]), *others]]


def waiting_for(match: Match, step: Step) -> str:
    timer, waiting, doing = match.row.clock, match.waiting.seats(), ""
    if timer.answered and not waiting:
        return f"Waiting for {bold('the board')} to catch up."
    if step is LOBBY or timer.held:
        waiting = []
    if step.posing:
        all_posed = all(seat.id in timer.posed for seat in waiting)
        doing = " to press Done" if all_posed else " to pose or pass, and press Done"
    # After an undo even the computer's seat can be waiting, and it waits for the referee.
    names = seats.in_brief(match, [s for s in waiting if s.control is not Control.COMPUTER])
    return f"Waiting for {bold(names)}{doing}." if names else f"Waiting for {bold('the referee')}."


def _footer(match: Match, step: Step) -> Iterator[str]:
    timer, last = match.row.clock, match.last
    yield from posts.struck_out(match.row)
    if last.kind is Kind.CLOSE and last.seats:
        yield last.notes[0].lines[0]  # That their move was forced.
    posed = [seat.name for seat in match.state.seats.values() if seat.id in timer.posed]
    if posed and (step.posing or match.by_post):
        yield f"✍️ Posed: {', '.join(posed)}"
    yield waiting_for(match, step) + (
        f" Moves on {when(timer.deadline)}." if timer.deadline else ""
    )
    if timer.paused:
        yield _PAUSES[timer.paused]


def _lobby(match: Match, step: Step) -> View:
    state, game = match.state, match.play.game
    cover = "is off-line" if state.cover is Control.NOBODY else "is played by the computer"
    pace = "by post" if match.by_post else "live"
    lines = [
        f"{bold(game.title)}, {pace}. Take a seat or check in. Whoever doesn't {cover}.",
        *map(small, game.primer),
    ]
    for number, side in enumerate(state.sides):
        team = [seat for seat in state.seats.values() if seat.side == number]
        starters = _in_lobby(match, [seat for seat in team if not seat.benched])
        alone = [seat.name for seat in team] == [side.name]
        if team:
            lines.append(starters if alone else f"{bold(side.label)}: {starters}")
        if reserves := [seat for seat in team if seat.benched and seats.is_taken(match, seat)]:
            lines.append(small(f"Reserves: {_in_lobby(match, reserves)}"))
    row = [
        buttons.PANEL("Check in", match.id, "", tone=Tone.MAIN),
        buttons.NEXT("Start", match.id, step.id, tone=Tone.GOOD),
        buttons.STANDS("Stands", match.id),
        buttons.DESK("Referee", match.id),
    ]
    return View(match.row.title, [*lines, "", *_footer(match, step)], [*seats.menu(match), row])


def _in_lobby(match: Match, team: list[Seat]) -> str:
    """Short enough that Start shows on a phone. The menu names the free seats."""
    marks = {seat.id: _lobby_mark(match, seat) for seat in team}
    named = [seat for seat in team if marks[seat.id] != _FREE]
    free = len(team) - len(named)
    if free <= _MOST_FREE_NAMED:
        named, free = team, 0
    names = [badged(marks[seat.id], seat.name + " (C)" * seat.captain) for seat in named]
    return " · ".join([*names, f"{free} seats free"] if free else names)


def _lobby_mark(match: Match, seat: Seat) -> str:
    if seat.control is Control.PERSON:
        return "✅"
    return "⏳" if seats.is_taken(match, seat) else _FREE


def _after_full_time(match: Match) -> View:
    row, number = match.row, match.id
    choices = [
        buttons.LOG("Log", number, ""),
        buttons.POSE("Pose", number, ""),
        buttons.RECORD("Record", number),
        *[buttons.RANKING("Ranking", number)] * (match.is_training and not row.abandoned),
    ]
    if row.status is Status.SEALED:
        line = f"Sealed. The dice's seed was {code(row.seed)}."
    else:
        seals = when((row.finished_at or 0) + SEALS_AFTER)
        undoing = "The referee can still undo until the match is"
        line = f"{'The match will be' if row.overruled else undoing} sealed {seals}."
        choices.append(buttons.DESK("Referee", number))
    [outcome] = posts.struck_out(row) or [match.play.result().summary]
    return View(lines=[f"{bold('Full time.')} {outcome}", small(line)], rows=[choices])
