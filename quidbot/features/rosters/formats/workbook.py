"""Reading and writing xlsx. openpyxl is slow to import, so it is loaded only when needed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import repeat
from typing import Any, NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.words import quoted
from quidbot.features.common.spreadsheet import Cell
from quidbot.features.rosters.formats.draft import UNCALCULATED, Draft, Place
from quidbot.features.rosters.formats.grid import Row, find_header, no_header, read_grid, tidy_row

MOST_UNPACKED = 8_000_000
_MOST_PARTS = 500
_MOST_CELLS = 2_000_000  # Counting the empty ones that lie between the others.
_ROW_COST = 20  # In cells.
_MOST_TEXT = 4_000_000  # One shared string can stand in any number of cells.
_EXACT_DIGITS = 15
_FORMULA = re.compile(rb"<(\w{1,20}:)?f[ >]")


class _Sheet(NamedTuple):
    title: str
    hidden: bool
    rows: list[Row]


def read_workbook(content: bytes, draft: Draft) -> None:
    """Every visible sheet that has a header. Of several, each is a team unless its rows say."""
    tables = []
    for sheet in _open(content, draft.file):
        header = None if sheet.hidden else find_header(sheet.rows)
        if header is not None:
            tables.append((sheet, header))
        elif sheet.rows:
            cause = "is hidden" if sheet.hidden else "has no Name column"
            draft.remark(f"The sheet {quoted(sheet.title)} {cause}, so it was not used.")
    if not tables:
        raise no_header(draft.file)
    for sheet, header in tables:
        title = sheet.title if len(tables) > 1 else ""
        width = max(len(row.cells) for row in sheet.rows)
        rows = [Row(row.place._replace(sheet=title), row.cells) for row in sheet.rows]
        rows[header].cells.extend(repeat("", width - len(rows[header].cells)))
        read_grid(draft, rows, header, title)


def write_workbook(rows: Iterable[Iterable[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Roster", "B2"
    for row in rows:
        sheet.append(list(row))
    for column in sheet.columns:
        column[0].font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in column) + 2
        sheet.column_dimensions[column[0].coordinate.removesuffix("1")].width = min(width, 42)
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"  # Text, even when edited.
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _open(content: bytes, file: str) -> list[_Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _sheets(content, file, has_formulas=_inspect(content, file))
    except Refusal:
        raise
    except Exception:  # A damaged file raises almost anything from zip, XML or openpyxl.
        raise Refusal(
            f"{file} is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV."
        ) from None


def _inspect(content: bytes, file: str) -> bool:
    """Refuses a workbook that would swell, and says whether it has formulas."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise _too_large(file)
        if any(p.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for p in parts):
            raise zipfile.BadZipFile
        texts = [_unpacked(archive, part) for part in parts]
    if any(b"<!ENTITY" in text.replace(b"\0", b"") for text in texts):
        raise _too_large(file)
    return any(_FORMULA.search(text) for text in texts)


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    with archive.open(part) as stream:
        return stream.read(part.file_size + 1)  # Bounded, in case the stated size is a lie.


def _too_large(file: str) -> Refusal:
    return Refusal(
        f"{file} unpacks too large (over {MOST_UNPACKED // 1_000_000} MB, or too many cells). "
        "Copy the roster's own cells to a new workbook, or save it as CSV."
    )


def _sheets(content: bytes, file: str, *, has_formulas: bool) -> list[_Sheet]:
    from openpyxl import load_workbook

    def load(results: bool) -> Any:
        return load_workbook(io.BytesIO(content), read_only=True, data_only=results)

    sheets, cells_left, text_left = [], _MOST_CELLS, _MOST_TEXT
    with closing(load(True)) as book, closing(load(False) if has_formulas else book) as written:
        for sheet, source in zip(book.worksheets, written.worksheets, strict=True):
            rows = []
            for number, cells in enumerate(_texts(sheet, source), 1):
                cells_left -= len(cells) + _ROW_COST
                text_left -= sum(map(len, cells))
                if min(cells_left, text_left) < 0:
                    raise _too_large(file)
                if any(cells) and (row := tidy_row(Place(number), cells)):
                    rows.append(row)
            sheets.append(_Sheet(sheet.title, sheet.sheet_state != "visible", rows))
    return sheets


def _texts(sheet: Any, source: Any) -> Iterator[list[str]]:
    """`source` is the same sheet with its formulas, which shows up any that has no result."""
    sheet.reset_dimensions()  # Some programs state a wrong size, which would hide rows.
    source.reset_dimensions()
    if source is sheet:
        yield from ([_text(value) for value in row] for row in sheet.values)
        return
    for results, formulas in zip(sheet.rows, source.rows, strict=True):
        yield [
            UNCALCULATED
            if formula.data_type == "f" and result.value is None and result.data_type == "n"
            else _text(result.value)
            for result, formula in zip(results, formulas, strict=True)
        ]


def _text(value: object) -> str:
    if isinstance(value, int | float) and abs(value) >= 10**_EXACT_DIGITS:
        digits = str(value)
        return digits if isinstance(value, int) and not digits.endswith("00") else f"{value:.5E}"
    return "" if value is None else str(value)
