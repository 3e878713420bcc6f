"""The public board, and a player's private panel and its pages."""

from collections.abc import Iterator
from dataclasses import replace

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.core.text import bold, italic, shorten, small
from quidbot.core.view import Choice, Menu, Row, View
from quidbot.core.words import number
from quidbot.games.common.seats import AUTO
from quidbot.games.common.views import in_rows
from quidbot.games.duel.arena import written
from quidbot.games.duel.rules import abilities, rounds, wording
from quidbot.games.duel.rules.abilities import Destinations
from quidbot.games.duel.state import Duel, Phase, Wizard
from quidbot.games.duel.tables import ASK, NOTHING, Tables
from quidbot.games.duel.views import picture, prompts

ORDERS = Choice("⚙️ Orders", "standing")
_LATEST = 6
_FIRST_MOVE = (
    "has the gold ring, and can reach the pale squares. 🪄 is this round's Will from the wand. "
    "The blue button is a sound choice."
)


def board(duel: Duel, tables: Tables) -> View:
    waiting = rounds.waiting(duel, tables)
    up = waiting[0] if waiting else None
    lines = [*_latest(duel), ""]
    lines += [line for wizard in duel.seats.values() for line in status(duel, tables, wizard)]
    lines += ["", heading(duel, tables), *([question(duel, tables, up)] if up else [])]
    if up and duel.round == 1 and duel.phase is Phase.MOVE:
        lines.append(small(f"{up.name} {_FIRST_MOVE}"))
    rows = choices(duel, tables, up, waiting[1:]) if up else []
    return View(
        title=f"{duel.side_name(0)} v {duel.side_name(1)}",
        lines=lines,
        rows=rows if len(waiting) > 1 else [_unseated(row) for row in rows],
        picture=picture.draw(duel, tables, up),
        colour=duel.sides[up.side].colour if up else None,
    )


def _latest(duel: Duel) -> list[str]:
    """The last blows, and only enough of the walking about to leave the picture on a phone."""
    recent = duel.recent[-_LATEST:]
    blows = [n for n, line in enumerate(recent) if line.startswith(("⚡", "👊"))][-2:]
    asides = [n for n, line in enumerate(recent) if line.startswith("⏭") or n == len(recent) - 1]
    return [recent[n] if n in blows else small(recent[n]) for n in sorted({*blows, *asides})]


def _unseated(row: Row) -> Row:
    """A button that names its seat is answered with a panel, which would bury the board."""
    if isinstance(row, Menu):
        return Menu(row.prompt, [replace(choice, seat="") for choice in row.choices])
    return [replace(choice, seat="") for choice in row]


def heading(duel: Duel, tables: Tables) -> str:
    phase = "Counter Curse" if duel.pending else duel.phase.title()
    text = bold(f"Round {duel.round} · {'The duel is over' if duel.ending else phase}")
    if abilities.bare(duel, tables) and not duel.ending:
        text += f" · no cover or healing; ends after round {tables.rules.last_round}"
    return text


def question(duel: Duel, tables: Tables, wizard: Wizard) -> str:
    name = bold(wizard.name)
    if clash := duel.pending:
        effect = wording.curse_effect(tables.spells.curses[clash.curse.spell])
        return (
            f"{duel.seats[clash.attacker].name} casts {bold(wording.spell(clash.curse))} "
            f"({effect}) at {name}. A counter costs {wording.cost(wizard, 1)}. "
            f"{italic('Risk')} is the chance to suffer it, and {italic('hit')} to hit back."
        )
    if duel.phase is Phase.SHOOT:
        return f"{name} may cast one Curse. Each shows its chance to land, if it is not countered."
    if duel.phase is Phase.FIGHT:
        return f"{name} may choose whom to fight."
    if wizard.dancing:
        return f"{name} is dancing, so may cast Charms but not move."
    charms = "cast Charms, then " * (wizard.charm_dice > 0 and not wizard.dropped_wand)
    return f"{name} may {charms}move up to {abilities.reach(tables, wizard)} squares."


def choices(duel: Duel, tables: Tables, wizard: Wizard, others: list[Wizard]) -> list[Row]:
    """One wizard's prompt, with a way in for each team-mate who need not wait for them."""
    menus, buttons = prompts.rows(duel, tables, wizard)
    buttons += [Choice(f"{shorten(other.name, 20)}'s turn…", "turn", other.id) for other in others]
    buttons.append(ORDERS)
    return [*menus, *in_rows(buttons)]


def status(duel: Duel, tables: Tables, wizard: Wizard) -> Iterator[str]:
    """One line that fits a phone, and small print for whatever is out of the ordinary."""
    name = f"{wizard.mark} · {bold(wizard.name)}" + " 🤖" * (wizard.control is Control.COMPUTER)
    if not wizard.wounds:
        yield f"{name} · out"
        return
    hearts = "❤️" * wizard.wounds + "🖤" * (abilities.profile(tables, wizard).wounds - wizard.wounds)
    yield f"{name} {hearts} Will {wizard.will}{'+🪄' * wizard.wand_will}"
    mixed = any(other.role != wizard.role for other in duel.seats.values())
    if notes := [*[wizard.role] * mixed, *wording.conditions(wizard)]:
        yield small(" · ".join(notes))


def panel(duel: Duel, tables: Tables, wizard: Wizard, _: str = "") -> View:
    if not duel.started:
        return _in_the_lobby(tables, wizard)
    view = View(wizard.name, [*status(duel, tables, wizard)], colour=duel.sides[wizard.side].colour)
    view.lines += [small(wording.profile(abilities.profile(tables, wizard))), _order(wizard)]
    view.lines += ["", *_latest(duel)]
    waiting = rounds.waiting(duel, tables)
    others = [w for w in waiting if w is not wizard and w.person == wizard.person]
    if wizard in waiting:
        view.lines += ["", heading(duel, tables), question(duel, tables, wizard)]
        view.rows = choices(duel, tables, wizard, others)
        view.picture = picture.draw(duel, tables, wizard)
    elif not duel.ending:
        turns = [Choice(f"{other.name}'s turn…", "turn", other.id) for other in others]
        view.rows = [[*turns, Choice("Refresh", "turn", wizard.id), ORDERS]]
    return view


def _in_the_lobby(tables: Tables, wizard: Wizard) -> View:
    profiles = [
        Choice(name, f"profile {name}", wizard.id, detail=wording.profile(profile))
        for name, profile in tables.profiles.items()
    ]
    lines = [
        f"{bold(wizard.role)}: {wording.profile(abilities.profile(tables, wizard))}.",
        small("Courage is the Strength of your Curses. Your own Will never comes back."),
        _order(wizard),
    ]
    return View(wizard.name, lines, [Menu("Choose a profile…", profiles), _orders(tables, wizard)])


def orders_page(_: Duel, tables: Tables, wizard: Wizard, __: str) -> View:
    if not wizard.wounds:
        raise Refusal(f"{wizard.name} is out of this duel, and needs no orders.")
    lines = [
        _order(wizard),
        small("An order is secret, and is followed at once whenever you have the Will for it."),
        small("On Auto, the computer plays this wizard until your next move."),
    ]
    buttons = [Choice("Back", "turn", wizard.id), replace(AUTO, seat=wizard.id)]
    return View(f"Orders for {wizard.name}", lines, [_orders(tables, wizard), buttons])


def _order(wizard: Wizard) -> str:
    return f"When cursed, you will {wording.order(wizard)}."


def _orders(tables: Tables, wizard: Wizard) -> Menu:
    spells = [*abilities.curses_known(tables, wizard), tables.spells.shield.name]
    labels = {ASK: "Ask me each time", **{s: f"Always {s}" for s in spells}}
    labels[NOTHING] = "Never counter"
    choices = [Choice(label, f"orders {order}", wizard.id) for order, label in labels.items()]
    return Menu("When I am cursed…", choices)


def squares_page(duel: Duel, tables: Tables, wizard: Wizard, words: str) -> View:
    """A menu of the columns within reach or, given a column, of its squares."""
    if duel.phase is not Phase.MOVE or wizard not in rounds.waiting(duel, tables):
        raise Refusal(f"It is not {wizard.name}'s move. The board says whose turn it is.")
    reachable = sorted(Destinations(duel, tables, wizard).reachable)
    columns = sorted({column for column, _ in reachable})
    choices = [Choice(f"Column {column}", f"squares {column}", wizard.id) for column in columns]
    rows: list[Row] = [Menu("Column…", choices)]
    if words:
        column = number(words, "The column", columns[0], columns[-1])
        squares = [prompts.going(duel, tables, wizard, s) for s in reachable if s[0] == column]
        if not squares:
            raise Refusal(f"{wizard.name} can reach no empty square in that column. Try another.")
        rows.append(Menu(f"Row, in column {column}…", squares))
    return View(
        f"Where will {wizard.name} go?",
        [f"You are on {written(wizard.square)}, and can reach the pale squares."],
        [*rows, [Choice("Back", "turn", wizard.id)]],
        picture.draw(duel, tables, wizard),
    )
