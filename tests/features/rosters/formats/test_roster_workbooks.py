import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from tests.features.rosters.formats.support import CLEAN, DATA, outline, read, refusal, said

SHEET = "xl/worksheets/sheet1.xml"
SMALL = [["name", "body"], ["Ann", 3]]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Old" else "visible"
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def altered(content, old, new):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert old in source.read(SHEET)
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(old, new) if name == SHEET else part)
    return saved.getvalue()


def test_a_workbook_reads_as_its_csv_whatever_it_is_called():
    rows = [
        [None, *(float(c) if c.isdigit() else c == "yes" or c or None for c in line.split(","))]
        for line in CLEAN.splitlines()
    ]
    roster = read(workbook(Notes=[["Read me"]], Cup=[["Cup"], [], *rows], Old=SMALL), "cup.csv")
    assert said(roster) == said(read(CLEAN))
    assert "“Notes” has no Name column" in roster.remarks[0]
    assert "“Old” is hidden" in roster.remarks[1]


def test_each_sheet_may_be_a_team():
    header = ["name", "position"]
    roster = read(workbook(Reds=[header, ["Ann", "Chaser"]], Blues=[header, ["Bo", "Keeper"]]))
    assert outline(roster) == [("Ann", "Reds", "chaser"), ("Bo", "Blues", "keeper")]
    assert "Row 2 of “Blues”" in refusal(workbook(Reds=SMALL, Blues=[header, ["Bo", "Coach"]]))


def test_a_formula_gives_its_saved_result():
    book = altered(workbook(Cup=SMALL), b"<v>3</v>", b"<f>1+2</f><v>3</v>")
    assert read(book).entries[0].abilities == {"body": 3}


def test_a_wrong_stated_size_hides_nothing():
    book = altered(workbook(Cup=SMALL), b'ref="A1:B2"', b'ref="A1:A1"')
    assert read(book).entries[0].abilities == {"body": 3}


@pytest.mark.parametrize(
    ("heading", "value", "cause"),
    [
        ("body", "=1+2", "no saved result"),
        ("body", "#REF!", "formula that gives #REF!"),
        ("body", date(2026, 3, 4), "not “2026-03-04"),
        ("owner", 123456789012345678, "rounded the owner's id"),
        ("owner", 123456789012345000.0, "rounded the owner's id"),
    ],
)
def test_a_cell_that_the_spreadsheet_spoiled_is_refused(heading, value, cause):
    assert cause in refusal(workbook(Cup=[["name", heading], ["Ann", value]]))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 9_000_000, "unpacks too large"),
        (b'<c r="B2"', b'<c r="XFD1048576"', "unpacks too large"),
        (b'<c r="B2"', b'<c r="XFD3000"', "unpacks too large"),
        (b"</sheetData>", b"", "damaged"),
    ],
    ids=["padding", "far corner", "gigabytes", "broken"],
)
def test_a_swollen_or_damaged_workbook_is_refused(old, new, cause):
    assert cause in refusal(altered(workbook(Cup=SMALL), old, new))


@pytest.mark.parametrize("name", ["four-houses.ods", "four-houses.xls"])
def test_what_libreoffice_saves_reads_as_its_csv(name):
    assert said(read((DATA / name).read_bytes(), name)) == said(read(CLEAN))


def test_empty_cells_at_the_end_of_a_row_get_no_remark():
    rows = [["name", "team", "position", "captain"], ["Ann", "Reds", "Chaser"]]
    assert read(workbook(Cup=rows)).remarks == []


@pytest.mark.parametrize("name", ["failed-formulas.ods", "failed-formulas.xls"])
def test_a_formula_that_failed_in_libreoffice_is_no_empty_cell(name):
    problems = refusal((DATA / name).read_bytes(), name)
    for cell in ("Row 2: Body", "Row 3: Name", "Row 4: Team", "Row 4: Captain"):
        assert f"{cell} is a formula that gives #" in problems
