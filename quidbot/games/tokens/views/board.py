"""The public board, and each person's private menus for changing the plan."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from quidbot.core.lineup import Position
from quidbot.core.state import Control
from quidbot.core.text import bold, counted, listed, small
from quidbot.core.view import MENU_SIZE, Choice, Menu, Row, Tone, View
from quidbot.core.words import find
from quidbot.games.common.seats import AUTO, held_with
from quidbot.games.common.teams import scoreline
from quidbot.games.common.views import menu
from quidbot.games.tokens import commentary, computer, moves, pitch, rules, turns
from quidbot.games.tokens.commentary import with_role
from quidbot.games.tokens.pitch import Space
from quidbot.games.tokens.state import Bludger, Piece, TokenMatch
from quidbot.games.tokens.tables import Tables
from quidbot.games.tokens.views import picture

GO = Choice("Go", "go", tone=Tone.GOOD)
_RECENT = 3
_FEW = 3  # Pieces that are worth a line each, whatever they do.


def board(match: TokenMatch, tables: Tables) -> View:
    score = scoreline(match.sides, match.scores)
    view = View(score, match.recent[-_RECENT:], picture=picture.draw(match))
    if match.ending or not match.turns:
        return view
    if match.swing:
        side, prompt = match.beater.side, _swing_prompt(match)
        rows = _swing_rows(match, tables)
    else:
        side, prompt = match.turn.side, _plan_prompt(match, tables)
        held = [piece for piece in match.flying(side) if piece.person is not None]
        rows = [[GO, AUTO], *_piece_menu(match, tables, held)]
    if any(p.person is not None and p.control is Control.COMPUTER for p in match.seats.values()):
        rows.append([Choice("Take back from Auto", "auto off")])
    view.lines += ["", *prompt, *map(small, _state_of_play(match))]
    view.rows, view.colour = rows, match.sides[side].colour
    return view


def _plan_prompt(match: TokenMatch, tables: Tables) -> Iterator[str]:
    turn = match.turn
    team = match.sides[turn.side].label
    yield bold(f"Turn {turn.number} · {team} roll 🎲 {turn.throw.total}")
    if turn.placed:
        yield f"⚫ {match.seats[turn.placed.seat].name} puts a new Bludger on {turn.placed.at}."
    flying, waiting = match.flying(turn.side), turns.step(match, tables).waiting
    yield from _plan_lines(match, tables, flying, waiting)


def _plan_lines(
    match: TokenMatch, tables: Tables, pieces: list[Piece], own: Collection[str]
) -> Iterator[str]:
    """Only what the arrows do not show, so that picture and buttons share a phone's screen."""
    obvious = {commentary.FLIPS} if match.under_way else set()
    for piece in pieces:
        changed = piece.order and piece.order.pinned and not piece.ready
        busy = piece.id == match.carrier or {*commentary.deeds(match, piece)} - obvious
        if changed or busy or (piece.id in own and len(own) <= _FEW):
            name = with_role(piece) + commentary.badges(match, piece)
            yield f"{name}: {commentary.order(match, tables, piece)}"


def _piece_menu(match: TokenMatch, tables: Tables, pieces: list[Piece]) -> list[Row]:
    choices = [
        Choice(with_role(each), "spaces", each.id, detail=commentary.order(match, tables, each))
        for each in pieces
    ]
    return menu("Change a piece", choices)


def _swing_prompt(match: TokenMatch) -> Iterator[str]:
    assert match.swing
    bludger = match.aimed
    yield bold(f"⚫ {match.beater.name} aims the Bludger on {bludger.at} · 🎲 {bludger.die}")
    yield f"Suggested: it {commentary.route(match, match.swing.route)}."


def _swing_rows(match: TokenMatch, tables: Tables, seat: str = "") -> list[Row]:
    bludger = match.aimed
    attacks = computer.attacks(match, tables, bludger)[: MENU_SIZE - 1]
    choices = [_route_choice(match, bludger, route, seat) for route in attacks]
    choices.append(Choice("Leave it where it is", "send stay", seat))
    buttons = [replace(GO, seat=seat), Choice("Steer by hand", "steer", seat, Tone.MAIN), AUTO]
    return [buttons, Menu("Choose its victims", choices)]


def _route_choice(match: TokenMatch, bludger: Bludger, route: rules.Route, seat: str) -> Choice:
    names = (
        "your own " * (each.side != match.turn.side) + with_role(each)
        for each in rules.victims(match, route)
    )
    action, label = f"send {' '.join(route)}", listed(names)
    return Choice(label, action, seat, detail=" → ".join([bludger.at, *route]))


def _state_of_play(match: TokenMatch) -> Iterator[str]:
    if match.snitch:
        yield f"✨ The Snitch ({match.snitch_points} points) is face up on {match.snitch}."
    elif not match.under_way:
        tokens = counted(len(match.hidden), "token")
        yield f"✨ The Snitch ({match.snitch_points} points) is under one of {tokens}."
    if match.planning and any(each.die and each.fresh for each in match.bludgers):
        yield "⚫ A numbered Bludger flies that far, at you, after this move."
    if absent := [piece.name for piece in match.team(match.turn.side) if not piece.at]:
        yield f"Sitting out: {listed(absent)}."


def panel(match: TokenMatch, tables: Tables, piece: Piece) -> View:
    held = held_with(match, piece)
    beater = match.beater if match.swing else None
    if match.planning and piece.side == match.turn.side:
        view = _plan_panel(match, tables, piece)
    elif beater and beater in held and not match.ending:
        rows = _swing_rows(match, tables, beater.id)
        view = View(lines=[*_swing_prompt(match)], rows=rows)
    else:
        view = View(lines=[_whereabouts(match, p) for p in held if p is piece or not p.at])
    orders = [
        Choice(ask.title(), f"ask {ask}", detail=f"Ask me {text}")
        for ask, text in commentary.ASKS.items()
    ]
    view.rows.append(Menu(f"When to ask me: {piece.ask.title()}", orders))
    return view


def _whereabouts(match: TokenMatch, piece: Piece) -> str:
    where = f"on {piece.at}" if piece.at else f"off the board, {commentary.absence(piece)}"
    return f"{with_role(piece)}{commentary.badges(match, piece)}: {where}"


def _plan_panel(match: TokenMatch, tables: Tables, piece: Piece) -> View:
    held = held_with(match, piece)
    flying = [each for each in held if each.at]
    lines = [*_plan_lines(match, tables, flying, [each.id for each in held])]
    lines += [_whereabouts(match, each) for each in held if not each.at]
    rows = _piece_menu(match, tables, flying) + menu(
        "Which Chaser flips", _flip_choices(match, piece)
    )
    buttons = [GO, AUTO]
    others = (p for p in match.flying(piece.side) if p.control is Control.PERSON and not p.ready)
    if moves.is_captain(match, piece) and any(each.person != piece.person for each in others):
        buttons.insert(1, Choice("Go for the whole team", "go all"))
    return View(lines=lines, rows=[buttons, *rows])


def _flip_choices(match: TokenMatch, piece: Piece) -> list[Choice]:
    able = [p for p in match.flying(piece.side, Position.CHASER) if rules.may_flip(match, p)]
    if not able or not moves.is_captain(match, piece):
        return []
    choices = [Choice(f"{p.name} flips on {p.to}", f"flip {p.id}", piece.id) for p in able]
    return [*choices, Choice("No Chaser flips", "flip nobody", piece.id)]


def spaces_page(match: TokenMatch, tables: Tables, piece: Piece, words: str) -> View:
    """The most useful spaces and a menu of columns, or else the rows of one column."""
    moves.require_plan(match, piece)
    moves.require_flying(piece)
    legal = rules.legal_spaces(match, piece)
    columns = sorted({at[0] for at in legal})
    if words:
        column = find(words, columns, "column in reach")
        prompt, shown = f"Row in column {column}", sorted(at for at in legal if at[0] == column)
    else:
        prompt, shown = "Go to a useful space", sorted(legal, key=computer.ranking(match, piece))
    shots = _shots(match, tables, piece) if piece.id == match.carrier and not words else []
    rows = menu(prompt, shots + [_space_choice(match, tables, piece, at) for at in shown])
    rows += menu(
        "Or pick a column", (Choice(f"Column {c}", f"spaces {c}", piece.id) for c in columns)
    )
    rows += menu("Other choices", _extras(match, piece))
    return View(
        f"{with_role(piece)} has {counted(piece.reach, 'step')}",
        [f"Any blue space will do. Planned: {commentary.order(match, tables, piece)}."],
        [*rows, [GO, Choice("Back", "change", piece.id)]],
        picture.draw(match, lit=legal),
    )


def _shots(match: TokenMatch, tables: Tables, piece: Piece) -> list[Choice]:
    hoops = rules.open_hoops(match, tables, piece.side, piece.space)
    return [
        Choice(f"Shoot {commentary.aim(match, tables, piece, hoop)}", f"shoot {hoop}", piece.id)
        for hoop in hoops
    ]


def _space_choice(match: TokenMatch, tables: Tables, piece: Piece, at: Space) -> Choice:
    label = f"Stay on {at}" if at == piece.at else at
    detail = " · ".join(commentary.prospects(match, tables, piece, at))
    return Choice(label, f"fly {at}", piece.id, detail=detail)


def _extras(match: TokenMatch, piece: Piece) -> Iterator[Choice]:
    if piece.id in match.turn.returned:
        for at in rules.entries(match, piece):
            yield Choice(f"Come back on {at}", f"enter {at}", piece.id)
    if match.turn.placed and piece.position is Position.BEATER:
        for at in rules.placements(match, piece):
            yield Choice(f"Put the Bludger on {at}", f"place {at}", piece.id)
    if piece.position is Position.SEEKER:
        label, answer = ("Do not flip", "no") if match.seeker_flips else ("Flip", "yes")
        yield Choice(f"{label} the token", f"search {answer}", piece.id)
    if piece.position is Position.CHASER:
        yield from _flip_choices(match, piece)


def steer_page(match: TokenMatch, tables: Tables, piece: Piece, words: str) -> View:
    """A Bludger's route, built one step at a time."""
    bludger = moves.require_swing(match, piece)
    route = moves.read_route(match, tables, words) if words else []
    here, left = [bludger.at, *route][-1], bludger.die - len(route)
    ahead = set(pitch.neighbours(piece.side, here) if left else ()) - rules.walls(match, bludger)
    onward = [_step_choice(match, piece, [*route, at]) for at in sorted(ahead)]
    buttons = [
        Choice("Send it", f"send {' '.join(route) or 'stay'}", piece.id, Tone.GOOD),
        Choice("One step back", " ".join(["steer", *route[:-1]]), piece.id, enabled=bool(route)),
    ]
    return View(
        f"The Bludger has {counted(left, 'step')} left",
        [f"So far it {commentary.route(match, route)}."],
        [*menu("Next step", onward), buttons],
        picture.draw(match, lit=ahead, route=route),
    )


def _step_choice(match: TokenMatch, beater: Piece, route: rules.Route) -> Choice:
    hits = [
        f"Hits {'your own ' * (each.side == beater.side)}{with_role(each)}"
        for each in rules.victims(match, route[-1:])
    ]
    return Choice(route[-1], f"steer {' '.join(route)}", beater.id, detail="".join(hits))
