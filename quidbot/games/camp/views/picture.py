"""The scoreboard and the medal table as pictures: a line for each camper, with their tokens."""

from collections.abc import Iterator
from itertools import groupby
from math import cos, pi, sin

from quidbot.core.drawing import Box, Drawing, Label, Oval, Point, Polygon, Shape, ink_on
from quidbot.core.text import counted, shorten
from quidbot.games.camp.events.base import ScoreLine
from quidbot.games.camp.rules import medals
from quidbot.games.camp.state import Camp
from quidbot.games.camp.tables import Tables, Token

_WIDTH, _HEAD, _LINE, _GROUP, _MARGIN = 700, 60, 48, 32, 16
_TOKENS_FROM, _TOKENS_ROOM, _PITCH, _RADIUS = 300, 215, 36, 14
_PAPER, _STRIPE, _INK, _FADED = "#1e2126", "#2b2f36", "#f4f4f4", "#969ca6"
_METALS = ("#f2c230", "#c9d1d9", "#cd7f4a")
_OUTLINES: dict[Token, tuple[Point, ...]] = {
    "star": tuple(
        (reach * sin(n * pi / 5), -reach * cos(n * pi / 5))
        for n, reach in enumerate((1.15, 0.5) * 5)
    ),
    "barrel": ((-0.6, -1), (0.6, -1), (0.9, 0), (0.6, 1), (-0.6, 1), (-0.9, 0)),
    "rock": ((-1, 0.3), (-0.6, -0.6), (0.2, -0.9), (0.9, -0.3), (1, 0.6), (-0.4, 0.9)),
    "pennant": ((-0.8, -1), (1.1, 0), (-0.8, 1)),
}


def scoreboard(camp: Camp, tables: Tables) -> Drawing:
    event, rules = camp.event, tables.of(camp.event.name)
    rows, places = event.score_lines(camp.sheets(tables)), medals.awarded(event)
    heading = f"{rules.title}: final" if event.podium else rules.title
    shapes, middles, height = _frame(camp, heading, rules.colour, rows)
    for row, y in zip(rows, middles, strict=True):
        shapes += _tokens(row, rules.token, _FADED if row.out else rules.colour, y)
        if row.seat in places:
            place = places[row.seat]
            shapes += _medal((_TOKENS_FROM - 24, y), place, place + 1)
    return _drawing(camp, heading, rows, shapes, height)


def medal_table(camp: Camp, tables: Tables) -> Drawing:
    placings = medals.table(camp, tables)
    rows = [ScoreLine(placing.camper.id, counted(placing.points, "point")) for placing in placings]
    shapes, middles, height = _frame(camp, "Medal table", "#3d4450", rows)
    columns = [_TOKENS_FROM + 24 + 76 * place for place in range(len(_METALS))]
    for x, word, metal in zip(columns, ("1st", "2nd", "3rd"), _METALS, strict=True):
        shapes.append(Label((x, _HEAD / 2), word, metal, 24, bold=True))
    for placing, y in zip(placings, middles, strict=True):
        for place, won in enumerate(placing.medals):
            shapes += _medal((columns[place], y), place, won) if won else []
    spelt = [
        row._replace(figure="{} ({} gold, {} silver, {} bronze)".format(*placing.rank))
        for row, placing in zip(rows, placings, strict=True)
    ]
    return _drawing(camp, "Medal table", spelt, shapes, height)


def _frame(
    camp: Camp, heading: str, colour: str, rows: list[ScoreLine]
) -> tuple[list[Shape], list[float], int]:
    """The heading, names and figures; then each line's middle, and the whole height."""
    shapes: list[Shape] = [
        Box((0, 0), (_WIDTH, _HEAD), colour),
        Label((_MARGIN, _HEAD / 2), heading, ink_on(colour), 32, True, "left", _WIDTH - 32),
    ]
    middles: list[float] = []
    y = _HEAD + 8
    for group, members in groupby(rows, lambda row: row.group):
        if group:
            shapes.append(Label((_MARGIN, y + _GROUP / 2), group, _FADED, 23, True, "left"))
            y += _GROUP
        for row in members:
            shapes += _name_plate(camp, row, y)
            middles.append(y + _LINE / 2 - 2)
            y += _LINE
    return shapes, middles, y + 6


def _name_plate(camp: Camp, row: ScoreLine, top: float) -> Iterator[Shape]:
    camper, ink = camp.seats[row.seat], _FADED if row.out else _INK
    bottom, middle = top + _LINE - 4, top + _LINE / 2 - 2
    yield Box((8, top), (_WIDTH - 8, bottom), _STRIPE, radius=6)
    yield Box((8, top), (16, bottom), camp.sides[camper.side].colour)
    yield Label((26, middle), camper.name, ink, 27, not row.out, "left", _TOKENS_FROM - 70)
    yield Label((_WIDTH - _MARGIN, middle), row.figure, ink, 26, align="right", room=165)


def _tokens(row: ScoreLine, token: Token, colour: str, y: float) -> Iterator[Shape]:
    """Tokens overlap when there are too many for the room."""
    count = max(row.tokens, row.slots)
    pitch = min(_PITCH, (_TOKENS_ROOM - 2 * _RADIUS) / max(1, count - 1))
    for n in range(count):
        x = _TOKENS_FROM + _RADIUS + n * pitch
        fill, outline = (colour, _PAPER) if n < row.tokens else (None, _FADED)
        if corners := _OUTLINES.get(token):
            points = tuple((x + _RADIUS * across, y + _RADIUS * down) for across, down in corners)
            yield Polygon(points, fill, outline, 2)
        else:
            yield Oval((x, y), (_RADIUS, _RADIUS), fill, outline, 2)
        if token == "coin":
            yield Oval((x, y), (_RADIUS / 2, _RADIUS / 2), None, outline, 2)


def _medal(at: Point, place: int, figure: int) -> list[Shape]:
    return [Oval(at, (18, 18), _METALS[place]), Label(at, str(figure), "#111111", 24, bold=True)]


def _drawing(
    camp: Camp, heading: str, rows: list[ScoreLine], shapes: list[Shape], height: int
) -> Drawing:
    lines, spoken = [], []
    for group, members in groupby(rows, lambda row: row.group):
        named = [(camp.seats[each.seat].name, each.figure) for each in members]
        lines += [group] * bool(group)
        lines += [f"  {shorten(name, 20):<20} {figure}".rstrip() for name, figure in named]
        told = "; ".join(f"{shorten(name, 20)} {figure}".strip() for name, figure in named)
        spoken.append(f"{group}. {told}." if group else f"{told}.")
    alt, text = " ".join([f"{heading}.", *spoken]), "\n".join(lines)
    return Drawing(alt=alt, text=text, size=(_WIDTH, height), background=_PAPER, shapes=shapes)
