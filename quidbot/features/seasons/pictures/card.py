"""A career card."""

from collections import Counter
from dataclasses import dataclass

from quidbot.core.drawing import Box, Drawing, ink_on
from quidbot.features.seasons.pictures.sheet import (
    FAINT,
    FINE,
    GOLD,
    INK,
    MARGIN,
    RIGHT,
    STRIPE,
    Column,
    Sheet,
    as_text,
    room_before,
)

_ACROSS, _GAP, _TILE = 3, 12, 136
_COLUMNS = {
    "Played": ("matches", "outings"),
    "Won": ("won", "outings_won"),
    "Perf.": ("performance",),
    "Glory": ("glory",),
}


@dataclass(frozen=True)
class Career:
    name: str
    place: str
    colour: str | None
    points_name: str
    figures: Counter[str]
    scars: int
    periods: list[tuple[str, Counter[str]]]


def draw(career: Career) -> Drawing:
    sheet, tiles, band = Sheet(), _tiles(career), career.colour or STRIPE
    sheet.heading(career.name, career.place, band, ink_on(band))
    sheet.row(3, GOLD)
    sheet.row(18)
    for start in range(0, len(tiles), _ACROSS):
        _draw_tiles(sheet, tiles[start : start + _ACROSS])
    facts = [f"{title}: {value}" + f" ({note})" * bool(note) for title, value, note in tiles]
    periods = _draw_periods(sheet, career) if career.periods else []
    alt = f"Career card of {career.name}, {career.place}. {'. '.join(facts)}."
    return sheet.drawing(alt, [career.place, *facts, *periods])


def _tiles(career: Career) -> list[tuple[str, str, str]]:
    """Only what this character has had the chance of, so that no row of noughts leads the card."""
    figures, tiles = career.figures, []

    def add(title: str, figure: str, note: str = "", *, even_none: bool = False) -> None:
        if figures[figure] or even_none:
            tiles.append((title, _shown(figures[figure]), note))

    quidditch = bool(figures["matches"] or not (figures["outings"] or career.scars))
    average = _shown(round(figures["performance"] / max(1, figures["matches"]), 1))
    add("Matches", "matches", f"{figures['won']} won", even_none=quidditch)
    add("Performance", "performance", f"{average} a match", even_none=quidditch)
    add("Star Moments", "moments", f"{figures['moments_won']} won", even_none=quidditch)
    add("Goals", "goals")
    add("Saves", "saves")
    add("Snitches", "snitches", even_none=quidditch and not (figures["goals"] or figures["saves"]))
    add("Outings", "outings", f"{figures['outings_won']} won")
    add("Injuries", "injuries", even_none=quidditch and not career.scars)
    tiles += [("Scars", str(career.scars), "")] * bool(career.scars)
    add(career.points_name, "points", f"{_shown(figures['glory'])} glory", even_none=True)
    return tiles


def _shown(figure: float) -> str:
    return f"{figure:,}".replace("-", "−")


def _draw_tiles(sheet: Sheet, tiles: list[tuple[str, str, str]]) -> None:
    top, width = sheet.bottom, (RIGHT - MARGIN - _GAP * (_ACROSS - 1)) / _ACROSS
    sheet.row(_TILE + _GAP)
    for n, (title, value, note) in enumerate(tiles):
        left = MARGIN + n * (width + _GAP)
        middle = left + width / 2
        sheet.shapes.append(Box((left, top), (left + width, top + _TILE), STRIPE, radius=10))
        sheet.write(middle, top + 24, title, GOLD, 23, align="centre", room=width)
        sheet.write(middle, top + 69, value, INK, 44, bold=True, align="centre", room=width)
        sheet.write(middle, top + 113, note, FAINT, FINE, align="centre", room=width)


def _draw_periods(sheet: Sheet, career: Career) -> list[str]:
    """Returns the same rows as text."""
    columns = [
        Column(heading, [_shown(sum(each[part] for part in parts)) for _, each in career.periods])
        for heading, parts in _COLUMNS.items()
    ]
    names = [name for name, _ in career.periods]
    sheet.headings(columns)
    for n, name in enumerate(names):
        y = sheet.row(54, None if n % 2 else STRIPE)
        sheet.name(MARGIN, y, name, room_before(columns, MARGIN), bold=False)
        sheet.cells(y, columns, n)
    return ["", *as_text(columns, names)]
