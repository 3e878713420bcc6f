"""Tables that are lined up with spaces or dashes, as people post them in a code block."""

import re

from quidbot.core.errors import Refusal
from quidbot.features.rosters.formats.draft import Place
from quidbot.features.rosters.formats.grid import (
    HEADER_WITHIN,
    MOST_ROWS,
    Row,
    find_header,
    tidy_row,
)

_CELL = re.compile(r"(?![-–—] )\S+(?: (?![-–—] )\S+)*")


def split_aligned(text: str) -> tuple[list[Row], int] | None:
    """The rows and which is the header, or None if the text is no such table."""
    rows: list[Row] = []
    starts: list[list[int]] = []
    for number, line in enumerate(text.split("\n"), 1):
        cells = list(_CELL.finditer(line))
        if cells and (row := tidy_row(Place(number, "Line"), [cell[0] for cell in cells])):
            rows.append(row)
            starts.append([cell.start() for cell in cells])
        if len(rows) > MOST_ROWS:
            break
    header = find_header(rows[:HEADER_WITHIN])
    if header is None or len(rows[header].cells) < 2:
        return None
    for n in range(header + 1, len(rows)):
        rows[n] = _under_headings(rows[n], starts[n], starts[header])
    return rows, header


def _under_headings(row: Row, starts: list[int], columns: list[int]) -> Row:
    """An empty cell leaves no trace, so a short row must line up for its cells to be placed."""
    if len(starts) >= len(columns) or len(starts) == 1:
        return row
    if not set(starts) <= set(columns):
        raise Refusal(
            f"{row.place} has fewer cells than the header and does not line up with it. "
            "Line it up, or put commas between the cells."
        )
    cells = dict(zip(starts, row.cells, strict=True))
    return Row(row.place, [cells.get(start, "") for start in columns])
