"""The public board, and each person's private menus for changing the plan."""

from collections.abc import Iterator
from dataclasses import replace

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.state import Control
from quidbot.core.text import bold, code, counted, listed, shorten, small
from quidbot.core.view import Choice, Menu, Row, Tone, View
from quidbot.core.words import find
from quidbot.games.common.seats import AUTO
from quidbot.games.common.teams import scoreline
from quidbot.games.tokens import commentary, computer, moves, pitch, rules
from quidbot.games.tokens.commentary import with_role
from quidbot.games.tokens.pitch import Space
from quidbot.games.tokens.state import Bludger, Piece, TokenMatch
from quidbot.games.tokens.tables import Tables
from quidbot.games.tokens.views import picture

GO = Choice("Go", "go", tone=Tone.GOOD)
MENU_SIZE = 25
_PRIMER = (
    "The arrows are a suggested plan, and Go plays it. One Chaser and the Seeker flip the token "
    "that they land on. Quaffles let Chasers shoot, and a Seeker with the Snitch ends the game."
)
_RECENT = 4
_RECENT_LENGTH = 1200


def board(match: TokenMatch, tables: Tables) -> View:
    view = View(scoreline(match.sides, match.scores), _recent(match), picture=picture.draw(match))
    if match.ending or not match.turns:
        return view
    if match.swing:
        beater = match.batter(match.aimed)
        side, prompt = beater.side, _swing_prompt(match)
        rows = _swing_rows(match, tables)
    else:
        side, prompt = match.turn.side, _plan_prompt(match, tables)
        rows = [[GO, Choice("Change a piece", "change", tone=Tone.MAIN), AUTO]]
    if any(p.person is not None and p.control is Control.COMPUTER for p in match.seats.values()):
        rows.append([Choice("Take back from Auto", "auto off")])
    view.lines += ["", *prompt, *map(small, _state_of_play(match))]
    view.rows, view.colour = rows, match.sides[side].colour
    return view


def _recent(match: TokenMatch) -> list[str]:
    lines = match.recent[-_RECENT:]
    while len(lines) > 1 and sum(map(len, lines)) > _RECENT_LENGTH:
        lines = lines[1:]
    return lines


def _plan_prompt(match: TokenMatch, tables: Tables) -> Iterator[str]:
    turn = match.turn
    team = match.sides[turn.side].label
    yield bold(f"Turn {turn.number} · {team} roll 🎲 {turn.throw.total}")
    if turn.placed:
        yield f"⚫ {match.seats[turn.placed.seat].name} puts a new Bludger on {turn.placed.at}."
    yield from (_plan_line(match, tables, piece) for piece in match.flying(turn.side))


def _plan_line(match: TokenMatch, tables: Tables, piece: Piece) -> str:
    name = f"{bold(piece.role[0])} {piece.name}{commentary.badges(match, piece)}"
    return f"{name}: {commentary.order(match, tables, piece)}{' ✅' * piece.ready}"


def _swing_prompt(match: TokenMatch) -> Iterator[str]:
    assert match.swing
    bludger = match.aimed
    beater = match.batter(bludger)
    yield bold(f"⚫ {beater.name} aims the Bludger on {bludger.at} · 🎲 {bludger.die}")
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
        "your own " * (each.side != match.turn.side) + commentary.with_role(each)
        for each in rules.victims(match, route)
    )
    action, label = f"send {' '.join(route)}", shorten(listed(names), 100)
    return Choice(label, action, seat, detail=" → ".join([bludger.at, *route]))


def _state_of_play(match: TokenMatch) -> Iterator[str]:
    if match.snitch:
        yield f"✨ The Snitch ({match.snitch_points}) is face up on {match.snitch}."
    else:
        tokens = counted(len(match.hidden), "token")
        yield f"✨ The Snitch ({match.snitch_points}) is under one of {tokens}."
    if match.carrier:
        yield f"🟠 {match.seats[match.carrier].name} has the Quaffle."
    if match.bludgers:
        yield "⚫ " + " · ".join(_bludger(match, each) for each in match.bludgers)
    for side, team in enumerate(match.sides):
        if absent := [f"{p.name} ({commentary.absence(p)})" for p in match.team(side) if not p.at]:
            yield f"Off for {team.name}: {', '.join(absent)}"
    if match.round <= len(match.sides):
        yield _PRIMER


def _bludger(match: TokenMatch, bludger: Bludger) -> str:
    beater = match.batter(bludger)
    flies = f", flies up to {bludger.die}" if bludger.die else ""
    return f"{bludger.at}: {beater.name}'s{flies}{', cannot be taken yet' * bludger.fresh}"


def panel(match: TokenMatch, tables: Tables, piece: Piece) -> View:
    held = moves.held_with(match, piece)
    beater = match.batter(match.aimed) if match.swing else None
    if match.planning and piece.side == match.turn.side:
        view = _plan_panel(match, tables, piece)
    elif beater and beater in held and not match.ending:
        rows = _swing_rows(match, tables, beater.id)
        view = View(lines=[*_swing_prompt(match)], rows=rows)
    else:
        view = View(lines=[_whereabouts(match, each) for each in held])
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
    held = moves.held_with(match, piece)
    lines = [_plan_line(match, tables, p) if p.at else _whereabouts(match, p) for p in held]
    pieces = [
        Choice(with_role(each), "spaces", each.id, detail=commentary.order(match, tables, each))
        for each in held
        if each.at
    ]
    rows = _menus({"Change a piece": pieces, "Which Chaser flips": _flip_choices(match, piece)})
    buttons = [GO, AUTO]
    others = (p for p in match.flying(piece.side) if p.control is Control.PERSON and not p.ready)
    if moves.is_captain(match, piece) and any(each.person != piece.person for each in others):
        buttons.insert(1, Choice("Go for the whole team", "go all"))
    lines.append(small(f"You can also type a move, such as {code('fly seeker D6')}."))
    return View(lines=lines, rows=[*rows, buttons])


def _menus(menus: dict[str, list[Choice]]) -> list[Row]:
    return [Menu(prompt, each[:MENU_SIZE]) for prompt, each in menus.items() if each]


def _flip_choices(match: TokenMatch, piece: Piece) -> list[Choice]:
    able = [p for p in match.flying(piece.side, Position.CHASER) if rules.may_flip(match, p)]
    if not able or not moves.is_captain(match, piece):
        return []
    choices = [Choice(f"{p.name} flips on {p.to}", f"flip {p.id}", piece.id) for p in able]
    return [*choices, Choice("No Chaser flips", "flip nobody", piece.id)]


def change_page(match: TokenMatch, tables: Tables, piece: Piece, _: str) -> View:
    """The board's button. One piece answers for all that a person holds, so none is asked for."""
    moves.require_plan(match, piece)
    held = moves.held_with(match, piece)
    if piece is not held[0]:
        raise Refusal(f"Your pieces are all on {held[0].name}'s list. Open that.")
    if len(held) == 1 and piece.at:
        return spaces_page(match, tables, piece, "")
    return panel(match, tables, piece)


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
        prompt, shown = "Useful spaces", sorted(legal, key=computer.ranking(match, piece))
    menus = {
        prompt: [
            *([] if words else _shots(match, tables, piece)),
            *(_space_choice(match, tables, piece, at) for at in shown),
        ],
        "Or pick a column": [Choice(f"Column {c}", f"spaces {c}", piece.id) for c in columns],
        "More": list(_extras(match, piece)),
    }
    return View(
        f"{with_role(piece)} has {counted(piece.reach, 'step')}",
        [f"Planned: {commentary.order(match, tables, piece)}."],
        [*_menus(menus), [GO, Choice("Back", "plan", piece.id)]],
        picture.draw(match, lit=legal),
    )


def _shots(match: TokenMatch, tables: Tables, piece: Piece) -> list[Choice]:
    hoops = rules.open_hoops(match, tables, piece.side, piece.space)
    return [
        Choice(f"Shoot {commentary.aim(match, tables, piece, hoop)}", f"shoot {hoop}", piece.id)
        for hoop in hoops
        if piece.id == match.carrier
    ]


def _space_choice(match: TokenMatch, tables: Tables, piece: Piece, at: Space) -> Choice:
    label = f"Stay on {at}" if at == piece.at else at
    detail = shorten(" · ".join(commentary.prospects(match, tables, piece, at)), 100)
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
        [*_menus({"Next step": onward}), buttons],
        picture.draw(match, lit=ahead, route=route),
    )


def _step_choice(match: TokenMatch, beater: Piece, route: rules.Route) -> Choice:
    hits = [
        f"Hits {'your own ' * (each.side == beater.side)}{with_role(each)}"
        for each in rules.victims(match, route[-1:])
    ]
    return Choice(route[-1], f"steer {' '.join(route)}", beater.id, detail="".join(hits))
