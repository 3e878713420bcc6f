"""A program that takes a workbook on standard input, and prints its sheets as JSON.

calamine holds a sheet as one full rectangle, so a small file with one far-off cell takes gigabytes,
and it aborts the process if they are not there. On its own, it can be given limits.
"""

import io
import json
import math
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetVisibleEnum

_MOST_MEMORY = 1 << 30
_MOST_CELLS = 2_000_000  # Counting the empty ones that lie between the others.
_MOST_TEXT = 4_000_000  # One shared string can stand in any number of cells.
_EXACT_DIGITS = 15


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets, cells, text = [], 0, 0
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        if (cells := cells + (last_row + 1) * (last_column + 1)) > _MOST_CELLS:
            raise MemoryError
        rows = enumerate(([*map(_text, row)] for row in sheet.to_python(skip_empty_area=False)), 1)
        filled = [(number, row) for number, row in rows if any(row)]
        if (text := text + sum(len(cell) for _, row in filled for cell in row)) > _MOST_TEXT:
            raise MemoryError
        sheets.append((about.name, about.visible != SheetVisibleEnum.Visible, filled))
    print(json.dumps(sheets))


def _text(value: object) -> str:
    if value == math.inf:  # How `workbook` marks a failed formula in xls.
        return "#ERROR!"
    if isinstance(value, float):
        return f"{value:.5E}" if abs(value) >= 10**_EXACT_DIGITS else f"{value:.15g}"
    return str(value)


if __name__ == "__main__":
    main()
