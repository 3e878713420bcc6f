"""Reading xlsx, ods and xls."""

import io
import json
import math
import re
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

from quidbot.core.errors import Refusal
from quidbot.core.words import quoted
from quidbot.features.rosters.formats.draft import UNCALCULATED, Draft, Place
from quidbot.features.rosters.formats.grid import Row, find_header, no_header, read_grid, tidy_row

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_UNPACKED = 8_000_000
_MOST_PARTS = 500
_MOST_SECONDS = 20
_READER = Path(__file__).with_name("workbook_reader.py")
# calamine reads a formula that failed, or has no saved result, as empty. These make it text.
_AS_TEXT = {
    rb'( r="\w+"(?: s="\d+")?) t="e"': rb'\1 t="str"',
    rb'( r="\w+")(?: s="\d+")?(?: t="n")?><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>': (
        rb'\1 t="str"><v>%b</v></c>' % UNCALCULATED.encode()
    ),
    rb' office:string-value="" calcext:value-type="error"': b"",
}
# In xls, a formula's record holds an error code where its number would be. This puts infinity.
_XLS_FAILED = re.compile(rb"(?<=\x06\0.{8})\x02\0.\0\0\0\xff\xff", re.DOTALL)
_INFINITY = struct.pack("<d", math.inf)

Sheet = tuple[str, bool, list[tuple[int, list[str]]]]  # Its title, whether hidden, and its rows.


def read_workbook(content: bytes, draft: Draft) -> None:
    """Every visible sheet that has a header. Of several, each is a team unless its rows say."""
    tables = []
    for title, hidden, cells in _sheets(content, draft.file):
        rows = [row for number, texts in cells if (row := tidy_row(Place(number), texts))]
        header = None if hidden else find_header(rows)
        if header is not None:
            tables.append((title, rows, header))
        elif rows:
            cause = "is hidden" if hidden else "has no Name column"
            draft.remark(f"The sheet {quoted(title)} {cause}, so it was not used.")
    if not tables:
        raise no_header(draft.file)
    for title, rows, header in tables:
        team = title if len(tables) > 1 else ""
        read_grid(draft, [Row(r.place._replace(sheet=team), r.cells) for r in rows], header, team)


def _sheets(content: bytes, file: str) -> list[Sheet]:
    too_large = Refusal(
        f"{file} unpacks too large (over {MOST_UNPACKED // 1_000_000} MB, or too many cells). "
        "Copy the roster's own cells to a new workbook, or save it as CSV."
    )
    damaged = Refusal(
        f"{file} is damaged, locked with a password, or not a spreadsheet. "
        "Save it again as xlsx, ods or CSV."
    )
    try:
        book = (
            _repacked(content) if content.startswith(ZIP) else _XLS_FAILED.sub(_INFINITY, content)
        )
    except Exception:  # A damaged archive raises almost anything.
        raise damaged from None
    if book is None:
        raise too_large
    try:
        read = subprocess.run(
            [sys.executable, "-P", _READER], input=book, capture_output=True, timeout=_MOST_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise too_large from None
    if read.returncode:
        raise too_large if re.search(rb"(?i)memory|cell limit", read.stderr) else damaged
    sheets: list[Sheet] = json.loads(read.stdout)
    return sheets


def _repacked(content: bytes) -> bytes | None:
    """With its failed formulas as text, or None if it would swell."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(copy, "w") as repacked:
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
            return None
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as stream:
                text = stream.read(part.file_size + 1)  # Bounded, in case the size is a lie.
            for failed, as_text in _AS_TEXT.items():
                text = re.sub(failed, as_text, text)
            repacked.writestr(part.filename, text)
    return copy.getvalue()
