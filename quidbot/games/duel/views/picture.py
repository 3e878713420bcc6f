"""The table as a drawing, and as fixed-width text."""

from collections.abc import Iterator

from quidbot.core.drawing import Box, Drawing, Label, Line, Oval, Point, Shape, disc
from quidbot.core.text import counted
from quidbot.games.common import pictures
from quidbot.games.duel.arena import Arena, Square, written
from quidbot.games.duel.rules import abilities
from quidbot.games.duel.state import Duel, Phase, Wizard
from quidbot.games.duel.tables import Tables

_CELL, _LEFT, _TOP, _EDGE = 34, 42, 36, 12
_TOKEN = 21  # Wider than its square, to be legible on a phone.
_FRAME, _CHALK, _INK = "#23262b", "#f2f0e8", "#15171a"
_GRASS, _PALE, _ASH, _PALE_ASH, _GRID = "#9dbb7c", "#c4d6b0", "#b3a58f", "#d1c9bc", "#00000022"
_LEAF, _STUMP, _ICE, _SPARK, _WOOD = "#2d5a34", "#54483c", "#c9f0ff", "#ffd23f", "#5b3413"


def draw(duel: Duel, tables: Tables, up: Wizard | None) -> Drawing:
    """`up` is the wizard being asked, whose reach or range is shown."""
    arena, bare = tables.ground, abilities.bare(duel, tables)
    width, foot = _LEFT + arena.columns * _CELL + _EDGE, _TOP + arena.rows * _CELL
    shapes: list[Shape] = [Box((_LEFT, _TOP), (width - _EDGE, foot), _ASH if bare else _GRASS)]
    shapes += [_square(square, _PALE_ASH if bare else _PALE) for square in _lit(duel, tables, up)]
    shapes += _grid(arena)
    if up:
        shapes.append(Oval(_centre(up.square), (_TOKEN + 11, _TOKEN + 11), _SPARK, _INK, 2))
    shapes += [shape for tree in arena.trees for shape in _tree(tree, bare)]
    shapes += _wizards(duel)
    alt, text = _alt(duel), _text(duel, arena, bare)
    return Drawing(alt=alt, text=text, size=(width, foot + _EDGE), background=_FRAME, shapes=shapes)


def _centre(square: Square) -> Point:
    return _LEFT + (square[0] - 0.5) * _CELL, _TOP + (square[1] - 0.5) * _CELL


def _square(square: Square, fill: str) -> Box:
    (x, y), half = _centre(square), _CELL / 2
    return Box((x - half, y - half), (x + half - 0.5, y + half - 0.5), fill)


def _lit(duel: Duel, tables: Tables, up: Wizard | None) -> list[Square]:
    if up and duel.phase is Phase.MOVE:
        return tables.ground.around(up.square, abilities.reach(tables, up))
    if up and duel.phase is Phase.SHOOT:
        return tables.ground.around(up.square, tables.rules.range)
    return []


def _grid(arena: Arena) -> Iterator[Shape]:
    """Only even columns are numbered: at a phone's width, all of them would run together."""
    right, foot = _LEFT + arena.columns * _CELL, _TOP + arena.rows * _CELL
    for column in range(1, arena.columns + 1):
        x, _ = _centre((column, 1))
        yield Line(((x + _CELL / 2, _TOP), (x + _CELL / 2, foot)), _GRID, 1.5)
        if column % 2 == 0:
            yield Label((x, _TOP / 2), str(column), _CHALK, 24)
    for row in range(1, arena.rows + 1):
        _, y = _centre((1, row))
        yield Line(((_LEFT, y + _CELL / 2), (right, y + _CELL / 2)), _GRID, 1.5)
        if row % 2 == 0:
            yield Label((_LEFT / 2, y), str(row), _CHALK, 24)


def _tree(square: Square, bare: bool) -> Iterator[Shape]:
    x, y = _centre(square)
    if bare:
        yield Box((x - 9, y - 2), (x + 9, y + 12), _STUMP, radius=3)
        yield Oval((x, y - 2), (9, 5), _ASH, _STUMP, 2)
    else:
        yield Box((x - 4, y), (x + 4, y + 17), _WOOD)
        for across, down in ((-8, 0), (8, 0), (0, -9)):
            yield Oval((x + across, y + down), (11, 10), _LEAF)


def _wizards(duel: Duel) -> Iterator[Shape]:
    for wizard in duel.standing():
        if wizard.came_from:
            yield Line((_centre(wizard.came_from), _centre(wizard.square)), "#00000055", 3)
            yield Oval(_centre(wizard.came_from), (5, 5), "#00000077")
        if wizard.dropped_wand:
            x, y = _centre(wizard.dropped_wand)
            yield Line(((x - 14, y + 14), (x + 12, y - 12)), _WOOD, 6)
            yield Oval((x + 12, y - 12), (6, 6), _SPARK, _INK, 1.5)
            yield Label((x - 9, y - 9), wizard.mark, _INK, 22, bold=True)
    if clash := duel.pending:
        start, end = (_centre(duel.seats[seat].square) for seat in (clash.attacker, clash.target))
        yield pictures.arrow(start, end, "#7a1fa2", _TOKEN + 10, 6)
    for wizard in sorted(duel.seats.values(), key=lambda each: each.wounds > 0):
        yield from _token(duel, wizard)


def _token(duel: Duel, wizard: Wizard) -> Iterator[Shape]:
    x, y = at = _centre(wizard.square)
    if not wizard.wounds:
        yield from pictures.piece(at, wizard.side, "#777777", "×", _TOKEN)
        return
    if wizard.frozen:
        yield disc(at, _TOKEN + 9, _ICE, "#2b6f94", 2)
    yield from pictures.piece(at, wizard.side, duel.sides[wizard.side].colour, wizard.mark, _TOKEN)
    if wizard.dancing:
        yield disc((x + _TOKEN, y - _TOKEN + 4), 12, _CHALK, _INK, 1.5)
        yield Label((x + _TOKEN, y - _TOKEN + 4), "♪", _INK, 22, bold=True)


def _alt(duel: Duel) -> str:
    places = [
        f"{wizard.name} is on {written(wizard.square)} with {counted(wizard.wounds, 'Wound')}."
        for wizard in duel.standing()
    ]
    return " ".join([f"The duelling table in round {duel.round}.", *places])


def _text(duel: Duel, arena: Arena, bare: bool) -> str:
    marks = dict.fromkeys(arena.trees, "+" if bare else "#")
    marks |= {w.dropped_wand: w.mark.lower() for w in duel.standing() if w.dropped_wand}
    marks |= {wizard.square: wizard.mark for wizard in duel.standing()}
    columns = range(1, arena.columns + 1)
    lines = ["  " + "".join(f"{column:>4}" for column in columns[1::2])]
    for row in range(1, arena.rows + 1):
        lines.append(f"{row:>2} " + " ".join(marks.get((column, row), ".") for column in columns))
    return "\n".join([*lines, f"{'+ stump' if bare else '# tree'}; a small letter is a lost wand"])
