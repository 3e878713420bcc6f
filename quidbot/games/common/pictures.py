"""What several games draw alike: pieces, arrows, the Snitch, the score and a key."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from quidbot.core.drawing import Label, Line, Point, Polygon, Shape, disc, ink_on, square
from quidbot.core.lineup import Position, Side

NIGHT, WHITE, GOLD = "#141b22", "#ffffff", "#ffd23f"
Mark = Callable[[Point], list[Shape]]


def piece(at: Point, side: int, colour: str, letter: str = "", size: float = 24) -> list[Shape]:
    """Home is a solid disc and away a white square, so colour is never needed to tell them."""
    if side:
        body = [square(at, size - 1, colour), square(at, size * 0.75, WHITE)]
        return [*body, Label(at, letter, NIGHT, size * 1.25, bold=True)]
    return [disc(at, size, colour, WHITE), Label(at, letter, ink_on(colour), size * 1.25, True)]


def snitch(at: Point, size: float = 1) -> list[Shape]:
    x, y = at
    feathers = ((6, 0), (28, -20), (25, -2), (10, 8))
    wings = [
        Polygon(tuple((x + way * dx * size, y + dy * size) for dx, dy in feathers), WHITE, NIGHT)
        for way in (-1, 1)
    ]
    return [*wings, disc((x, y + 4 * size), 14 * size, GOLD, NIGHT, 2)]


def arrow(start: Point, end: Point, colour: str, short: float = 0, width: float = 4) -> Line:
    """Stops `short` of its end, so that what is there stays in view."""
    (x0, y0), (x, y) = start, end
    back = short / math.dist(start, end)
    return Line((start, (x - (x - x0) * back, y - (y - y0) * back)), colour, width, arrow=True)


def banner(sides: list[Side], scores: list[int], width: int) -> Iterator[Shape]:
    yield Label((width / 2, 36), f"{scores[0]} – {scores[1]}", GOLD, 38, bold=True)
    for side, (team, edge, name) in enumerate(
        zip(sides, (34, width - 34), (62, width - 62), strict=True)
    ):
        yield from piece((edge, 36), side, team.colour, size=18)
        yield Label(
            (name, 36),
            team.name,
            WHITE,
            width / 30,
            True,
            "right" if side else "left",
            width / 2 - 150,
        )


def positions(colour: str) -> dict[str, Mark]:
    home = partial(piece, side=0, colour=colour, size=16)
    return {each.title(): partial(home, letter=each[0].upper()) for each in Position}


def key(marks: Mapping[str, Mark], y: float, width: float) -> Iterator[Shape]:
    """One line of up to five marks, each with its meaning."""
    size = width / 32
    for place, (meaning, mark) in enumerate(marks.items()):
        x = size * 1.1 + place * width / 4.9
        yield from mark((x, y))
        yield Label((x + size, y), meaning, WHITE, size, align="left")
