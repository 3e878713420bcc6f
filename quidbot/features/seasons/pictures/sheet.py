"""A page that is filled from the top, in the style that these pictures share."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from quidbot.core.drawing import Box, Drawing, Label, Shape

WIDTH, MARGIN = 700, 24
RIGHT = WIDTH - MARGIN
PAPER, STRIPE, INK, FAINT, GOLD = "#1d2129", "#2a303b", "#f4f5f7", "#b4bcc9", "#f2c94c"
TEXT, FINE = 26, 21
_DIGIT = 18.2  # The width of a bold figure at `TEXT` size.
_LETTER = 0.66  # Of a typical bold letter, as a share of its size.


class Column(NamedTuple):
    heading: str
    cells: Sequence[str]
    strong: bool = False

    @property
    def width(self) -> float:
        return max(len(self.heading) * 15.5, *(len(cell) * _DIGIT for cell in self.cells)) + 18


class Sheet:
    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.bottom: float = 0

    def row(self, height: float, fill: str | None = None) -> float:
        """Add a band across the page, and return the height of its middle."""
        if fill:
            self.shapes.append(Box((0, self.bottom), (WIDTH, self.bottom + height), fill))
        self.bottom += height
        return self.bottom - height / 2

    def write(
        self,
        x: float,
        y: float,
        text: str,
        colour: str = INK,
        size: float = TEXT,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        room: float | None = None,
    ) -> None:
        self.shapes.append(Label((x, y), text, colour, size, bold, align, room or RIGHT - x))

    def name(
        self, x: float, y: float, text: str, room: float, colour: str = INK, *, bold: bool = True
    ) -> None:
        """A long name shrinks a little, and then takes two lines, before any of it is cut."""
        words = text.split()
        if len(text) * FINE * _LETTER <= room or len(words) == 1:
            size = max(FINE, min(TEXT, room / (len(text) * _LETTER)))
            self.write(x, y, text, colour, size, bold=bold, room=room)
            return
        splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
        lines = min(splits, key=lambda pair: max(map(len, pair)))
        for line, offset in zip(lines, (-12, 12), strict=True):
            self.write(x, y + offset, line, colour, FINE, bold=bold, room=room)

    def heading(self, title: str, detail: str, fill: str | None = None, ink: str = "") -> None:
        y = self.row(112, fill)
        size = max(TEXT, min(38, (RIGHT - MARGIN) / (len(title) * _LETTER)))
        self.write(MARGIN, y - 17, title, ink or GOLD, size, bold=True)
        self.write(MARGIN, y + 26, detail, ink or FAINT, 23)

    def badge(self, x: float, y: float, colour: str) -> None:
        """Outlined, so that a team in black still shows."""
        self.shapes.append(Box((x, y - 17), (x + 16, y + 17), colour, FAINT, 1, 4))

    def headings(self, columns: Sequence[Column]) -> None:
        y = self.row(38)
        for column, x in zip(columns, _edges(columns), strict=True):
            colour = GOLD if column.strong else FAINT
            self.write(x, y, column.heading, colour, FINE, align="right", room=WIDTH)

    def cells(self, y: float, columns: Sequence[Column], row: int) -> None:
        for column, x in zip(columns, _edges(columns), strict=True):
            colour, cell = GOLD if column.strong else INK, column.cells[row]
            self.write(x, y, cell, colour, bold=column.strong, align="right", room=WIDTH)

    def drawing(self, alt: str, text: Iterable[str]) -> Drawing:
        size = WIDTH, round(self.bottom + 16)
        text = "\n".join(text)
        return Drawing(alt=alt, text=text, size=size, background=PAPER, shapes=self.shapes)


def room_before(columns: Sequence[Column], x: float) -> float:
    return RIGHT - sum(column.width for column in columns) - x


def _edges(columns: Sequence[Column]) -> list[float]:
    return [RIGHT - sum(each.width for each in columns[n + 1 :]) for n in range(len(columns))]


def as_text(columns: Sequence[Column], names: Sequence[str]) -> list[str]:
    """Names go last, where a long or wide one cannot push the figures out of line."""
    texts = [[column.heading, *column.cells] for column in columns]
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in texts]
    return [" ".join(row).rstrip() for row in zip(*padded, ["", *names], strict=True)]
