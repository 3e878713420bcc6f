"""One private panel for all of a person's characters, in every open match."""

from dataclasses import replace

from quidbot.core.errors import Forbidden
from quidbot.core.state import Control, Seat, find_name
from quidbot.core.text import badged, bold, channel, command, small, when
from quidbot.core.view import MENU_SIZE, Choice, Menu, Row, Tone, View, say
from quidbot.core.words import split
from quidbot.features.common.request import Request
from quidbot.features.match import board, buttons, seats, ticks
from quidbot.features.match.current import Match, visible
from quidbot.features.match.store import matches

Held = tuple[Match, Seat]
_MOST_LISTED = 18


def asked(match: Match, among: list[Seat]) -> list[Seat]:
    step = match.play.step
    return [seat for seat in among if step and seat.id in step.waiting]


def team_mates(match: Match) -> list[Seat]:
    """The seats that the actor may act for as their captain."""
    mine = match.seats_of(match.request.user)
    led = {seat.side for seat in mine if seat.captain}
    others = [seat for seat in match.state.seats.values() if seat not in mine]
    return [seat for seat in others if seat.side in led and seat.control is Control.PERSON]


async def panel(request: Request, who: str = "") -> View:
    held = await _held(request)
    if not held:
        return say(
            "You have no seat in an open match. Take one from a match's board, or start your own "
            f"with {command('match practice')}."
        )
    here = [each for each in held if each[0].row.channel == request.actor.channel] or held
    if who:
        names = list(dict.fromkeys(seat.name for _, seat in held))
        former = {old: new for match, _ in held for old, new in match.state.former_names.items()}
        name = find_name(who, names, former, "character of yours in a match")
        here = [each for each in (*here, *held) if each[1].name == name]
    return await _view(held, _most_pressing(here))


async def switch(match: Match, seat_id: str) -> View:
    if not seat_id:
        return await join(match)
    match.require_step()
    mine = [seat for seat in match.seats_of(match.request.user) if seat.id == seat_id]
    if not mine:
        raise Forbidden(
            f"That seat is no longer yours. {command('panel')} shows the ones that are."
        )
    await seats.come_back(match)
    return await _view(await _held(match.request, match), (match, mine[0]))


async def show(match: Match, seat_id: str) -> View:
    """It is not the player's press, so it brings nobody back."""
    match.require_step()
    mine = sorted(match.seats_of(match.request.user), key=lambda seat: seat.id != seat_id)
    if not mine:
        raise Forbidden("You no longer have a seat in that match.")
    focus = _most_pressing([(match, seat) for seat in mine])
    return await _view(await _held(match.request, match), focus)


async def mute(match: Match, seat_id: str, muted: bool) -> View:
    await matches.set_muted(match.request.tx, match.request.user, muted)
    news = f"✓ Turn notices and reminders are {'off' if muted else 'on'}, for all your matches."
    mine = [seat for seat in match.seats_of(match.request.user) if seat.id == seat_id]
    if not (mine and match.play.step):
        label = f"{'Send me' if muted else 'Stop'} turn notices"
        return View(lines=[news], rows=[[buttons.MUTE(label, match.id, "", not muted)]])
    view = await _view(await _held(match.request, match), (match, mine[0]))
    return replace(view, lines=[news, "", *view.lines])


async def join(match: Match, who: str = "") -> View:
    """Take a seat or check in, and open the panel."""
    greeting = await seats.take(match, who)
    mine = match.seats_of(match.request.user)
    if not mine:
        return greeting
    seat = next((each for each in mine if each.id == who), None)
    seat = seat or _most_pressing([(match, each) for each in mine])[1]
    news = greeting.lines if who or not match.state.started else []
    return await after_move(match, seat, news, stay=True)


async def after_move(
    match: Match, seat: Seat, confirmations: list[str], *, stay: bool = False
) -> View:
    """The panel again, turned to whichever character is needed next unless it is to `stay`."""
    if match.play.step is None:
        return say(*confirmations)
    held = await _held(match.request, match)
    view = await _view(held, (match, seat) if stay else _most_pressing([(match, seat), *held]))
    view.lines[:0] = [*(f"✓ {line}" for line in confirmations if line), ""] * any(confirmations)
    return view


def acting_for(match: Match, seat: Seat) -> View:
    """Someone else's seat, with the board's public buttons and none of its secrets."""
    play = match.play
    rows = play.game.board(play.state, play.tables).rows if match.state.started else []
    theirs = [
        [
            replace(choice, seat="")
            for choice in row
            if split(choice.action)[0] in play.game.verbs and choice.seat in ("", seat.id)
        ]
        for row in rows
        if not isinstance(row, Menu)
    ]
    lines = [
        f"What you do here is recorded under your name. {command('move')} makes any other move."
    ]
    tied = buttons.addressed(
        [*filter(None, theirs)], match.id, match.step_id, buttons.ON_BEHALF + seat.id
    )
    return View(f"Acting for {seat.name}", lines, tied)


async def _held(request: Request, loaded: Match | None = None) -> list[Held]:
    held: list[Held] = []
    for row in await matches.held_by(request.tx, request.user):
        if not visible(request, row):
            continue
        match = loaded if loaded and loaded.row.id == row.id else await Match.load(request, row)
        held += [(match, seat) for seat in match.seats_of(request.user)]
    return held


def _is_asked(held: Held) -> bool:
    return bool(asked(held[0], [held[1]]))


def _most_pressing(held: list[Held]) -> Held:
    return min(held, key=lambda each: (not _is_asked(each), each[1].benched))


async def _view(held: list[Held], focus: Held) -> View:
    match, seat = await ticks.as_shown(focus[0]), focus[1]
    seat = match.state.seats[seat.id]
    own = match.play.game.panel(match.state, match.play.tables, seat)
    side = match.state.sides[seat.side]
    others = [each for each in held if (each[0].row.id, each[1].id) != (match.row.id, seat.id)]
    others.sort(key=lambda each: not _is_asked(each))
    title = own.title if own.title.startswith(seat.name) else seat.name
    lines = [
        small(" · ".join([*seats.place(match, seat), _where(match)])),
        *([bold(own.title)] if own.title not in ("", title) else []),
        *own.lines,
        *_prompt(match, seat),
        *_others(others, match),
        *ticks.explanation(match),
    ]
    rows = [*buttons.addressed(own.rows, match.id, match.step_id, seat.id), *_posing(match)][:4]
    shortcut = ticks.shortcut(match)
    if shortcut and len(rows) < 4:
        rows, shortcut = [*rows, shortcut], []
    rows.append(await _more((match, seat), others[:_MOST_LISTED], shortcut))
    again = buttons.SHOW.id(match.id, seat.id)
    return replace(own, title=title, lines=lines, rows=rows, colour=side.colour, again=again)


def _posing(match: Match) -> list[Row]:
    step = match.require_step()
    pose = buttons.POSE("Pose", match.id, "", tone=Tone.MAIN)
    return [[pose, buttons.DONE("Done", match.id, step.id, tone=Tone.GOOD)]] if step.posing else []


def _where(match: Match) -> str:
    """The panel may hide the board beside it, so there it gives the board's title."""
    if match.row.channel != match.request.actor.channel:
        return channel(match.row.channel)
    title = match.state.started and match.play.game.board(match.state, match.play.tables).title
    return title or match.row.title


def _prompt(match: Match, seat: Seat) -> list[str]:
    if seat.control is Control.NOBODY:
        return [small("Off-line. Any button brings you back.")]
    if not asked(match, [seat]):
        return [small(board.waiting_for(match, match.require_step()))]
    deadline = match.row.clock.deadline
    return [f"⏳ Your answer is due {when(deadline)}."] if deadline else []


def _others(others: list[Held], shown: Match) -> list[str]:
    names = [_summary(each, shown) for each in others[:_MOST_LISTED]]
    more = [f"and more: name one in {command('panel')}"] * (len(others) > _MOST_LISTED)
    return [f"{bold('Also yours:')} {' · '.join(names + more)}"] if others else []


def _summary(held: Held, shown: Match) -> str:
    match, seat = held
    mark = "⏳" if _is_asked(held) else "💤" if seat.control is not Control.PERSON else "✅"
    where = "" if match.id == shown.id else f" in {channel(match.row.channel)}"
    return badged(mark, seat.name + " (benched)" * seat.benched + where)


async def _more(focus: Held, others: list[Held], extras: list[Choice]) -> Menu:
    match, seat = focus
    switches = [buttons.PANEL(s.name, m.id, s.id, detail=m.row.title) for m, s in others]
    for_mates = [
        buttons.ACT(f"Act for {mate.name}", match.id, mate.id, detail="As captain")
        for mate in asked(match, team_mates(match))
    ]
    muted = match.request.user in await matches.muted(match.request.tx)
    always = [
        *extras,
        buttons.MUTE(
            f"{'Send me' if muted else 'Stop'} turn notices", match.id, seat.id, not muted
        ),
        buttons.LEAVE(f"Step away from {seat.name}", match.id, seat.id),
    ]
    choices = (switches + for_mates)[: MENU_SIZE - len(always)] + always
    return Menu("Switch character…" if others else "More…", choices)
