"""Splitting text into rows: at whichever separator its header uses, or where it lines up."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from quidbot.core.errors import Refusal
from quidbot.features.common.spreadsheet import unguarded
from quidbot.features.rosters.formats.draft import Place
from quidbot.features.rosters.formats.grid import (
    HEADER_WITHIN,
    MOST_ROWS,
    Row,
    find_header,
    headings_known,
    tidy_row,
)

_SEPARATORS = ",;\t|"
_PROBED = 50_000
_AS_TEXT = re.compile(r'="([^"]*)"')  # How people stop a spreadsheet from rounding an id.
_CELL = re.compile(r"(?![-–—] )\S+(?: (?![-–—] )\S+)*")


def split_table(text: str, file: str) -> tuple[list[Row], int] | None:
    """The rows and which is the header, or None if the text is not a table."""
    separator = max(_SEPARATORS, key=lambda each: _fit(text, each))
    if not _fit(text, separator):
        return None
    try:
        rows = list(islice(_rows(text, separator, _quotes_pair(text, separator)), MOST_ROWS + 1))
    except csv.Error:
        raise Refusal(f"{file} has an enormous cell. Look for an unclosed quote mark.") from None
    header = find_header(rows)
    return None if header is None else (rows, header)


def _fit(text: str, separator: str) -> tuple[int, int] | tuple[()]:
    rows = list(islice(_rows(text[:_PROBED], separator, quotes_pair=True), HEADER_WITHIN))
    header = find_header(rows)
    return () if header is None else (headings_known(rows[header]), len(rows[header].cells))


def _quotes_pair(text: str, separator: str) -> bool:
    tight = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
    with suppress(csv.Error):
        for _ in _records(tight, separator, strict=True):
            pass
        return True
    return False


def _records(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _rows(text: str, separator: str, quotes_pair: bool) -> Iterator[Row]:
    for number, cells in enumerate(_records(text, separator), 1):
        if not any(cells):
            continue
        if not quotes_pair and any("\n" in cell for cell in cells):
            raise Refusal(
                f"Row {number}: a quote mark is never closed, so the rows after it run together. "
                "Close it or remove it."
            )
        if row := tidy_row(Place(number), [cell and _as_typed(cell) for cell in cells]):
            yield row


def _as_typed(cell: str) -> str:
    wrapped = _AS_TEXT.fullmatch(cell)
    return wrapped[1] if wrapped else unguarded(cell)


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
