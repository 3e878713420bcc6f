"""The one public message, and a seat's private controls."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.core.text import bold, code, counted, listed, signed, small
from quidbot.core.view import MENU_SIZE, Choice, Menu, Row, Tone, View
from quidbot.core.words import number
from quidbot.games.common import scars
from quidbot.games.common.seats import AUTO, held_with
from quidbot.games.common.teams import scoreline
from quidbot.games.grid import computer, moves, orders, pitch
from quidbot.games.grid.commentary import out_for
from quidbot.games.grid.computer import ORDERS
from quidbot.games.grid.rules import actions
from quidbot.games.grid.state import SIDES, GridMatch, Player, Question
from quidbot.games.grid.tables import Stats, Tables
from quidbot.games.grid.terms import FOUL_ACTS, Act, Ask, Fouling
from quidbot.games.grid.views import choices, picture

_PLIGHTS = {
    Act.PICKUP: "swoops on the loose Quaffle",
    Act.SHOOT: "bears down on the hoops",
    Act.INTERCEPT: "closes on the Quaffle",
    Act.SWING: "has a Bludger in reach",
    Act.CATCH: "is on the Snitch's tail",
}


def board(match: GridMatch, tables: Tables) -> View:
    score = f"{scoreline(match.sides, match.scores)} · Round {match.round}"
    view = View(score, _news(match), picture=picture.draw(match, tables))
    if (question := match.question) and not match.ending:
        view.lines += ["", *_situation(match, question), _prompt(match, tables, question)]
        more = "Orders…" if question.kind is Ask.HUDDLE else "Other moves…"
        # A button that names its seat is answered with a panel, which would bury the board.
        answers = [replace(each, seat="") for each in choices.answers(match, tables)]
        view.rows = [answers, [Choice(more, "more"), AUTO]]
        if asked := match.seats.get(question.seat):
            view.colour = match.sides[asked.side].colour
    return view


def _news(match: GridMatch) -> list[str]:
    """What came of the last answer, the biggest news since, and how things came to stand so."""
    latest = match.recent[-2:]
    earlier = dict.fromkeys(map(match.with_current_names, match.last_answer[:2] + match.headlines))
    return [line for line in earlier if line not in latest] + latest


def _situation(match: GridMatch, question: Question) -> list[str]:
    """Where the balls are, unless the news or the prompt has just said."""
    holder = f"{match.carrier.name} has the Quaffle." if match.carrier else "The Quaffle is loose."
    facts = [holder] if match.turn + match.round > 1 and match.carrier_id != question.seat else []
    if seeing := [seeker.name for seeker in map(match.seeker, SIDES) if seeker.sight]:
        facts.append(f"{listed(seeing)} can see the Snitch.")
    return [small(" ".join(facts))] if facts else []


def _prompt(match: GridMatch, tables: Tables, question: Question) -> str:
    if question.kind is Ask.HUDDLE and question.first:
        return "Yellow rings mark who is playing. Play on, and it stops when you have a choice."
    if question.kind is Ask.HUDDLE:
        return "A breather. Change your orders if you like, then play on."
    player = match.seats[question.seat]
    if question.kind is Ask.SAVE:
        return f"{bold(player.name)} faces {match.seats[question.shooter].name}'s shot!"
    if question.kind is Ask.FREE_MOVE:
        return f"{bold(player.name)} breaks away, by up to {counted(question.squares, 'square')}."
    plight = "has the Quaffle" if player is match.carrier else f"is on {pitch.named(player.at)}"
    plight = _PLIGHTS.get(computer.plan(match, tables, player).act, plight)
    return f"{bold(player.name)} {plight}. What now?"


def panel(match: GridMatch, tables: Tables, player: Player) -> View:
    question = match.question
    if match.ending or not question or question.seat != player.id:
        return standing_orders(match, tables, player, "")
    view = _headed(match, tables, player)
    view.lines.append(_prompt(match, tables, question))
    view.rows = [[*choices.answers(match, tables), *_grit(tables, player)]]
    links = [Choice("Orders…", "standing", player.id)]
    if question.kind is Ask.FREE_MOVE or (question.kind is Ask.TURN and not match.flown):
        view.rows.append(_compass(match, tables, player))
        links.insert(0, Choice("Fly to a square…", "squares", player.id))
    if question.kind is Ask.TURN:
        offers = _offers(match, tables, player)
        view.rows.append(Menu("Act from this square", offers[:MENU_SIZE]))
        if len(offers) > MENU_SIZE:
            links.append(Choice("Every action…", "actions", player.id))
    view.rows.append([*links, *_attention(player)])
    return view


def more(match: GridMatch, tables: Tables, player: Player, _: str) -> View:
    """The panel, going straight to the seat being asked when its person holds several."""
    asked = match.seats.get(match.question.seat) if match.question else None
    if asked and asked is not player and asked in held_with(match, player):
        raise Refusal(f"The choice is {asked.name}'s. For {player.name}, try {code('standing')}.")
    return panel(match, tables, player)


def standing_orders(match: GridMatch, tables: Tables, player: Player, _: str) -> View:
    view = _headed(match, tables, player)
    known = ORDERS[player.position]
    view.lines.append(f"{bold(f'Order: {player.order}')}. {known[player.order]}.")
    if match.ending:
        return view
    offered = [Choice(o.title(), f"orders {o}", player.id, detail=known[o]) for o in known]
    fouling = [Choice(f"Foul {way}", f"fouling {way}", player.id) for way in Fouling]
    view.rows = [
        Menu("Change the standing order", offered),
        Menu(f"Fouls: {player.fouling}", fouling),
    ]
    if match.started:
        paused = match.question and match.question.kind is Ask.HUDDLE
        onward = choices.answers(match, tables) if paused else []
        view.rows.append([*onward, *_grit(tables, player), *_attention(player)])
    elif shifts := list(_shifts(tables, player)):
        view.rows.append(Menu("Move a point between stats", shifts))
    return view


def squares(match: GridMatch, tables: Tables, player: Player, words: str) -> View:
    """Any square within a flight: first its column, then its row."""
    most, (column, row) = moves.flight_left(match, tables, player), player.at
    columns = range(max(1, column - most), min(pitch.COLUMNS, column + most) + 1)
    if words:
        chosen = number(words, "The column", columns[0], columns[-1])
        rows = range(max(1, row - most), min(pitch.ROWS, row + most) + 1)
        menu = Menu("Row", [_landing(match, tables, player, f"Row {n}", (chosen, n)) for n in rows])
    else:
        menu = Menu("Column", [Choice(f"Column {n}", f"squares {n}", player.id) for n in columns])
    line = f"From {pitch.named(player.at)}, up to {most} each way."
    return View(player.name, [line], [menu, [Choice("Back", "more", player.id)]])


def every_action(match: GridMatch, tables: Tables, player: Player, _: str) -> View:
    """For a scrum with more fouls on offer than one menu holds."""
    if not match.asking(player, Ask.TURN):
        raise Refusal(f"It is not {player.name}'s turn. Wait until the board asks.")
    offers = _offers(match, tables, player)
    rows: list[Row] = [
        Menu(f"Actions from {n + 1}", offers[n : n + MENU_SIZE])
        for n in range(0, len(offers), MENU_SIZE)
    ]
    line = f"From {pitch.named(player.at)}:"
    return View(player.name, [line], [*rows, [Choice("Back", "more", player.id)]])


def _headed(match: GridMatch, tables: Tables, player: Player) -> View:
    side = match.sides[player.side]
    lines = [f"{player.name} is {out_for(player)}."] if player.out else []
    lines.append(small(f"On {pitch.named(player.at)}. {orders.described(player.stats)}"))
    if player.health:
        pending = f" · {signed(player.next_roll)} on the next roll" if player.next_roll else ""
        lines.append(small(f"Health: {tables.injuries.summary(player.health)}{pending}"))
    return View(player.name, lines, colour=side.colour)


def _grit(tables: Tables, player: Player) -> list[Choice]:
    return [] if player.next_roll else scars.choices(tables.injuries, player.health, player.grit)


def _offers(match: GridMatch, tables: Tables, player: Player) -> list[Choice]:
    plans = actions.legal(match, tables, player, player.at)
    return [choices.offer(match, tables, player, plan) for plan in plans]


def _compass(match: GridMatch, tables: Tables, player: Player) -> Menu:
    most = moves.flight_left(match, tables, player)
    ends = {name: pitch.pushed(player.at, way, most) for name, way in pitch.COMPASS.items()}
    flights = [
        _landing(match, tables, player, f"{name.capitalize()} to {pitch.named(to)}", to)
        for name, to in ends.items()
        if to != player.at
    ]
    return Menu("Fly flat out", flights)


def _landing(
    match: GridMatch, tables: Tables, player: Player, label: str, to: pitch.Square
) -> Choice:
    plans = actions.legal(match, tables, player, to) if match.asking(player, Ask.TURN) else []
    acts = dict.fromkeys(
        "foul" if p.act in FOUL_ACTS else p.act for p in plans if p.act is not Act.HOLD
    )
    detail = f"Then: {', '.join(acts)}" if acts else ""
    return Choice(label, f"fly {to[0]} {to[1]}", player.id, detail=detail)


def _attention(player: Player) -> list[Choice]:
    if player.every_turn:
        asking = Choice("Ask only real choices", "ask choices", player.id)
    else:
        asking = Choice("Ask me every turn", "ask always", player.id)
    if player.control is Control.PERSON:
        return [asking, AUTO]
    return [Choice("Take over", "auto off", player.id, Tone.MAIN), asking]


def _shifts(tables: Tables, player: Player) -> Iterator[Choice]:
    now = player.stats._asdict()
    for gains, loses in permutations(now, 2):
        stats = Stats(**{**now, gains: now[gains] + 1, loses: now[loses] - 1})
        if 1 <= min(stats) <= max(stats) <= tables.players.highest_stat:
            label, move = f"+1 {gains.title()}, −1 {loses.title()}", " ".join(map(str, stats))
            yield Choice(label, f"stats {move}", player.id, detail=orders.described(stats))
