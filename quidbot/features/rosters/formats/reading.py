"""Telling which kind of roster a file is, by its content before its name."""

import re

from quidbot.core.encoding import decode
from quidbot.core.errors import Refusal
from quidbot.core.text import clean, shorten
from quidbot.core.words import quoted
from quidbot.features.rosters.formats.draft import Draft
from quidbot.features.rosters.formats.grid import Row, no_header, read_grid
from quidbot.features.rosters.formats.markup import without_tags
from quidbot.features.rosters.formats.nested import read_nested
from quidbot.features.rosters.formats.pasted import read_pasted
from quidbot.features.rosters.formats.roster import Roster
from quidbot.features.rosters.formats.text_tables import split_aligned, split_table
from quidbot.features.rosters.formats.workbook import OLD_OFFICE, ZIP, read_workbook
from quidbot.rulebooks.yaml_reader import unfenced

MOST_BYTES = 1_000_000
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<!DOCTYPE": "a web page",
    b"<html": "a web page",
    b"<?xml": "XML",
}
_TERMINAL_CODES = re.compile("\x1b\\[[0-9;]*m|\x1a")  # Discord's coloured code blocks use these.
_YAML_KEY = re.compile(r"^ {0,8}(teams:|(- )?name: )", re.MULTILINE)


def read_roster(file_name: str, content: bytes) -> Roster:
    """The whole roster, or one `Refusal` with a line for each problem."""
    draft = Draft(shorten(clean(file_name), 80) or "The roster")
    if len(content) > MOST_BYTES:
        raise Refusal(f"{draft.file} is over 1 MB. Keep only the roster itself, or save it as CSV.")
    for start, kind in _OTHER_FILES.items():
        if content.startswith(start):
            raise Refusal(f"{draft.file} is {kind}. Save it as xlsx or CSV, or paste the list.")
    if content.startswith((ZIP, OLD_OFFICE)):
        read_workbook(content, draft)
    else:
        text, guessed = decode(content, draft.file)
        if guessed and (
            word := next((w for w in re.split(r"[\s,;]", text) if not w.isascii()), "")
        ):
            draft.remark(
                f"The file is not UTF-8, so I had to guess at its accents. If {quoted(word)} looks "
                "wrong, save it as “CSV UTF-8”."
            )
        _read_text(text, file_name.lower(), draft)
    return draft.finish()


def read_typed(text: str) -> Roster:
    """The same for what was pasted into a form."""
    draft = Draft("The list")
    _read_text(text, "", draft)
    return draft.finish()


def _read_text(text: str, file_name: str, draft: Draft) -> None:
    if not text.strip():
        raise Refusal(f"{draft.file} is empty. Check that it was saved, and send it again.")
    if "\0" in text:
        raise Refusal(f"{draft.file} holds NUL bytes, so it is damaged. Save it as CSV or xlsx.")
    text = unfenced(re.sub("\r{1,2}\n|\r", "\n", _TERMINAL_CODES.sub("", text)))
    tabular = file_name.endswith((".csv", ".tsv", ".xlsx", ".xls", ".ods"))
    if file_name.endswith((".yaml", ".yml", ".json")):
        read_nested(text, draft)
        return
    text = text if tabular else without_tags(text)
    if table := _table(text, draft.file, tabular):
        read_grid(draft, *table)
    elif _YAML_KEY.search(text):
        read_nested(text, draft)
    elif tabular:
        raise no_header(draft.file)
    else:
        read_pasted(text, draft)


def _table(text: str, file: str, tabular: bool) -> tuple[list[Row], int] | None:
    """A lone heading such as "Players" starts a table only in a file that claims to be one."""
    table = split_table(text, file)
    if table and len(table[0][table[1]].filled) > 1:
        return table
    return split_aligned(text) or (table if tabular else None)
