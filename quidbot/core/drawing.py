"""Pictures as data. Games describe them, and `quidbot.render` turns them into PNG."""

from dataclasses import dataclass, field
from typing import Literal

Point = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Picture:
    alt: str  # For screen readers.
    text: str  # Fixed-width lines, for the terminal and for channels that forbid files.


@dataclass(frozen=True)
class Box:
    corner: Point
    opposite: Point
    fill: str | None = None
    outline: str | None = None
    width: float = 1
    radius: float = 0


@dataclass(frozen=True)
class Oval:
    centre: Point
    radii: Point
    fill: str | None = None
    outline: str | None = None
    width: float = 1


@dataclass(frozen=True)
class Polygon:
    points: tuple[Point, ...]
    fill: str | None = None
    outline: str | None = None
    width: float = 1


@dataclass(frozen=True)
class Line:
    points: tuple[Point, ...]
    colour: str
    width: float = 1
    arrow: bool = False


@dataclass(frozen=True)
class Label:
    at: Point
    text: str
    colour: str
    size: float
    bold: bool = False
    align: Literal["left", "centre", "right"] = "centre"
    room: float | None = None  # Text wider than this is shortened.


Shape = Box | Oval | Polygon | Line | Label


@dataclass(frozen=True, kw_only=True)
class Drawing(Picture):
    """Shapes painted in order. Lengths are pixels from the top left, and colours `#rrggbb`."""

    size: tuple[int, int]
    background: str
    shapes: list[Shape] = field(default_factory=list)


def disc(
    at: Point, radius: float, fill: str | None, outline: str | None = None, width: float = 3
) -> Oval:
    return Oval(at, (radius, radius), fill, outline, width)


def square(
    at: Point, half: float, fill: str | None, outline: str | None = None, width: float = 3
) -> Box:
    x, y = at
    return Box((x - half, y - half), (x + half, y + half), fill, outline, width, half / 4)


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on this colour."""
    red, green, blue = (int(colour[n : n + 2], 16) for n in (1, 3, 5))
    return "#111111" if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else "#ffffff"
