"""Quidditch's tables as pictures, since a phone wraps any table that is typed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from quidbot.core.drawing import Box, Drawing, Label, Shape
from quidbot.core.lineup import Position
from quidbot.core.text import signed, titled
from quidbot.games.abstract.tables import Cell, Tables
from quidbot.games.abstract.tables.terms import Status, Style
from quidbot.mechanics.fs3 import Level

T = TypeVar("T")

_WIDTH, _STUB, _HEAD, _ROW = 760, 136, 44, 76
_PAPER, _STRIPE, _BAND, _STAR, _CHANGED = "#ffffff", "#eef0f4", "#2b3550", "#ffe08a", "#c2185b"
_INK, _LIGHT = "#16181d", "#ffffff"
_LEVELS = dict(
    zip(Level, ("Embarr.", "Failure", "Success", "Good", "Great", "Amazing"), strict=True)
)
_STYLES = dict(zip(Style, ("Caut.", "Def.", "Aggr.", "Reck."), strict=True))
_COLUMNS = range(1, 7)


class Entry(NamedTuple):
    text: str
    star: bool = False
    changed: bool = False

    @property
    def typed(self) -> str:
        return self.text + "★" * self.star + "!" * self.changed


Heads = Sequence[tuple[str, list[str]]]
Body = dict[Level, list[Entry]]


def determination(tables: Tables, usual: Tables, position: Position, title: str) -> Drawing:
    columns, grid = tables.determination.columns, tables.determination.grids[position]
    heads = [(titled(each), [_styles_at(columns[each], n) for n in _COLUMNS]) for each in Status]
    usual_grid = usual.determination.grids[position]
    body = {level: list(map(_entry, grid[level], usual_grid[level])) for level in Level}
    return _chart(title, heads, body)


def offline(tables: Tables, usual: Tables, title: str) -> Drawing:
    earned, usually = tables.offline.performance, usual.offline.performance
    body = {
        level: [
            Entry(str(earned[s][level]), changed=earned[s][level] != usually[s][level])
            for s in Status
        ]
        for level in Level
    }
    return _chart(title, [("Roll", [titled(status) for status in Status])], body)


def _styles_at(columns: dict[Style, int], column: int) -> str:
    styles = [_STYLES[style] for style in Style if columns[style] == column]
    return "/".join(style[0] for style in styles) if styles[1:] else "".join(styles)


def _entry(cell: Cell, usual: Cell) -> Entry:
    performance = signed(cell.performance).removeprefix("+")
    return Entry(f"{signed(cell.fatigue)}/{performance}", cell.star, cell != usual)


def _chart(title: str, heads: Heads, body: Body) -> Drawing:
    top = _HEAD * len(heads) + 8
    shapes: list[Shape] = [Box((0, 0), (_WIDTH, top), _BAND)]
    for row, (stub, names) in enumerate(heads):
        y = _HEAD * (row + 0.5) + 4
        shapes.append(Label((10, y), stub, _STAR, 25, bold=True, align="left"))
        shapes += [Label((x, y), name, _LIGHT, 27) for name, x, _ in _spread(names)]
    for row, (level, entries) in enumerate(body.items()):
        y = top + _ROW * row
        shapes.append(Box((0, y), (_WIDTH, y + _ROW), _STRIPE if row % 2 else _PAPER))
        shapes.append(Label((10, y + _ROW / 2), _LEVELS[level], _INK, 26, align="left"))
        for entry, x, width in _spread(entries):
            shapes += _cell(entry, x, y, width)
    rows = (f"{titled(level)}: {', '.join(e.typed for e in body[level])}" for level in Level)
    return Drawing(
        alt=f"{title}. {'. '.join(rows)}.",
        text=_typed(heads, body),
        size=(_WIDTH, top + _ROW * len(body)),
        background=_PAPER,
        shapes=shapes,
    )


def _spread(things: Sequence[T]) -> Iterator[tuple[T, float, float]]:
    """Each with the middle and the width of its column."""
    width = (_WIDTH - _STUB) / len(things)
    return ((thing, _STUB + width * (n + 0.5), width) for n, thing in enumerate(things))


def _cell(entry: Entry, x: float, y: float, width: float) -> Iterator[Shape]:
    corner, opposite = (x - width / 2 + 2, y + 2), (x + width / 2 - 2, y + _ROW - 2)
    if entry.star or entry.changed:
        fill, outline = _STAR if entry.star else None, _CHANGED if entry.changed else None
        yield Box(corner, opposite, fill, outline, width=4, radius=8)
    size = 25 if len(entry.text) < 6 else 20
    yield Label((x, y + _ROW * (0.36 if entry.star else 0.5)), entry.text, _INK, size, bold=True)
    if entry.star:
        yield Label((x, y + _ROW * 0.74), "★", _INK, 24)


def _typed(heads: Heads, body: Body) -> str:
    """Each row's name stands above it, to keep the lines short."""
    rows = [*heads, *((titled(level), [e.typed for e in body[level]]) for level in Level)]
    widths = [max(map(len, column)) for column in zip(*(cells for _, cells in rows), strict=True)]
    lines = [(stub, " ".join(map(str.ljust, cells, widths)).rstrip()) for stub, cells in rows]
    return "\n".join(line for pair in lines for line in pair)
