"""Writing CSV in which no cell becomes a formula when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable

Cell = str | int | float | None

# Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
_CELL_START = r"(^|[;\t\r\n])"
_FORMULA = r"""(?=['" ]*[=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(f"{_CELL_START}'{_FORMULA}")


def write_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs. Pass numbers as numbers, so −2 stays one."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def guarded(text: str) -> str:
    """With an apostrophe before whatever could start a formula."""
    return _UNGUARDED.sub(r"\1'", text)


def unguarded(cell: str) -> str:
    """The text that `guarded` was given."""
    return _GUARDED.sub(r"\1", cell)
