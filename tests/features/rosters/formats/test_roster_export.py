import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.text import clean
from quidbot.core.words import fold
from quidbot.features.common.spreadsheet import guarded, unguarded, write_csv
from quidbot.features.rosters.exporting import as_roster
from quidbot.features.rosters.formats import Entry, Roster, TeamEntry, write_roster
from quidbot.features.rosters.formats.values import is_vacancy, read_name
from quidbot.features.rosters.store.rosters import StoredCharacter, to_row
from tests.features.rosters.formats.support import CLEAN, read, said

FORMATS = ["csv", "xlsx", "yaml"]
AWKWARD = ["=1+1", "+A1", "-2", "@SUM(A1)", "a;=1+1", "'=x", 'Ann "Red", Jr', "007", "no", "Total"]
AWKWARD += ["null", "Name", "Chaser", "# 1", "a|b", "<<"]
TEAMS = [
    TeamEntry(name="=Reds", colour="#ae0001", emoji="🦁"),
    TeamEntry(name="Total Eclipse", emoji="<:moon:123456789012345678>"),
    TeamEntry(name="Blues", retired=True),
]


def can_be_stored(name):
    with suppress(Refusal):
        return read_name(name) and not is_vacancy(name)


names = st.sampled_from(AWKWARD) | st.text(max_size=12).map(clean).filter(can_be_stored)
entries = st.builds(
    Entry,
    name=names,
    team=st.sampled_from([None, *(team.name for team in TEAMS)]),
    position=st.none() | st.sampled_from(Position),
    reserve=st.booleans(),
    retired=st.booleans(),
    owner=st.none() | st.integers(1, 2**63 - 1) | st.sampled_from(["ann.q", "npc", "1" * 18]),
    preset=st.sampled_from([None, "star"]),
    abilities=st.fixed_dictionaries(
        {"chaser": st.integers(0, 12)},
        optional=dict.fromkeys(["body", "year", "wand-making", "зелья"], st.integers(1, 4)),
    ),
    year=st.none() | st.integers(1, 7),
    pronouns=st.sampled_from([None, "she/her"]),
    details=st.dictionaries(
        st.sampled_from(["Wand", "Age", "Role", "Status", "Postion"]),
        st.sampled_from(["Oak, 9 inches", "3", "Reserve", "=1+1"]),
    ),
    ruling=st.sampled_from([{}, {"chaser": "body"}]),
)


@pytest.mark.parametrize("format", FORMATS)
def test_the_sample_reads_back_the_same(format):
    again = read(write_roster(read(CLEAN), format), f"roster.{format}")
    assert (said(again), again.remarks) == (said(read(CLEAN)), [])


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=20)
@given(st.lists(entries, max_size=6, unique_by=lambda e: fold(e.name)), st.permutations(TEAMS))
def test_any_roster_reads_back_the_same(format, characters, teams):
    roster = Roster(entries=characters, teams=teams)
    assert said(read(write_roster(roster, format), f"roster.{format}")) == said(roster)


def test_no_cell_is_a_formula_or_a_rounded_id():
    roster = Roster(entries=[Entry(name=name, owner=2**62) for name in AWKWARD], teams=TEAMS)
    sheet = load_workbook(io.BytesIO(write_roster(roster, "xlsx"))).active
    assert {cell.data_type for row in sheet.rows for cell in row if cell.value} == {"s"}
    for separator in ",;":
        text = io.StringIO(write_roster(roster, "csv").decode())
        starts = {cell[:1] for row in csv.reader(text, delimiter=separator) for cell in row}
        assert not starts & set("=+-@")


def test_numbers_stay_numbers():
    assert write_csv([[-2, "-2", None]]) == b"\xef\xbb\xbf-2,'-2,\r\n"


@given(st.text("='+-@;\t \"a"))
def test_guarding_loses_nothing(text):
    assert unguarded(guarded(text)) == text


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", ["Open", "NPC", "NPC 2", "[TBD]", "No One"])
def test_a_stored_character_named_like_an_empty_place_reads_back(format, name):
    sheet = Entry(name=name).over(None)
    sheet.id = 1
    row = to_row(StoredCharacter(sheet=sheet))
    roster = as_roster([], [{key: row[key] for key in StoredCharacter.model_fields}])
    again = read(write_roster(roster, format), f"roster.{format}")
    assert said(again) == said(roster)
    assert f"“{name}” has a full sheet, so was taken as a character" in again.remarks[0]


@pytest.mark.parametrize(
    "table",
    [
        "Name,Body,Mind,Reaction,Presence\nAnn,2,2,2,2\nNPC,2,2,2,2\nNPC,2,2,2,2",
        "Name,Retired,Body,Mind,Reaction,Presence\nAnn,,2,2,2,2\nOpen,,,,,",
    ],
)
def test_less_than_an_exported_row_is_still_an_empty_place(table):
    assert [entry.name for entry in read(table).entries] == ["Ann"]
