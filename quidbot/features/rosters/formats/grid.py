"""Reading rows and columns, whether they came from CSV or a workbook."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.columns import (
    UNUSED,
    Column,
    fate,
    guess_column,
    known_column,
    settled,
)
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.roster import MOST_SHEETS
from quidbot.features.rosters.formats.values import is_blank, roles_in

MOST_COLUMNS = 200
MOST_ROWS = 3 * MOST_SHEETS
HEADER_WITHIN = 50
_NAME, _TEAM = Column("name"), Column("team")
_NAMES = {_NAME, Column("first_name"), Column("player")}
_SUMMARY = re.compile(r"((grand |sub)?totals?|sum|average|mean|count):?", re.IGNORECASE)
_RULE = re.compile(r"[-=:+_ ]*")
_LONGEST_CELL = 5000  # Longer than anything valid, and spares cleaning a whole essay.


class Row(NamedTuple):
    place: Place
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def tidy_row(place: Place, cells: Sequence[str]) -> Row | None:
    """None for a row that is empty, or only a rule drawn across a table."""
    row = Row(place, [clean(cell[:_LONGEST_CELL]) if cell else "" for cell in cells])
    return None if _RULE.fullmatch("".join(row.cells)) else row


def headings_known(row: Row) -> int:
    """How many usual headings a row has, if a name is among them."""
    known = [known_column(cell) for cell in row.filled[:MOST_COLUMNS]]
    return sum(each is not None for each in known) if _NAMES.intersection(known) else 0


def find_header(rows: Sequence[Row]) -> int | None:
    counts = [headings_known(row) for row in rows[:HEADER_WITHIN]]
    fullest = next((n for n, count in enumerate(counts) if count > 1), None)
    return 0 if fullest is None and counts and counts[0] else fullest


def no_header(file: str) -> Refusal:
    return Refusal(
        f"{file} has no header row with a Name or Character column. "
        "Put one above the characters, such as: Name, Team, Position."
    )


def read_grid(draft: Draft, rows: list[Row], header: int, team: str = "") -> None:
    """`team` is for rows that name none."""
    if len(rows) > MOST_ROWS or len(rows[header].filled) > MOST_COLUMNS:
        raise Refusal(
            f"{draft.file} is too big: a roster has at most {MOST_SHEETS:,} characters "
            f"and {MOST_COLUMNS} columns. Leave some out."
        )
    _Grid(draft, rows, header, team).read()


class _Grid:
    def __init__(self, draft: Draft, rows: list[Row], header: int, team: str) -> None:
        self.draft = draft
        self.header = rows[header]
        self.titles = rows[:header]
        self.body = rows[header + 1 :]
        self.columns = self._columns(self.header, self.body)
        self.teams = {fold(self._cell(row, _TEAM)) for row in self.body if len(row.filled) > 1}
        self.fills_down = self._names_teams_once()
        self.sectioned = self._has_team_headings()
        self.team = "" if _TEAM in self.columns.values() else team
        self.notes_from = self._first_note()

    def read(self) -> None:
        for row in self.titles:
            self._read_title(row)
        for row in self.body:
            if self._is_header(row):
                self._check_repeated(row)
            elif not self._read_aside(row):
                self._read_character(row)

    def _columns(self, header: Row, body: list[Row]) -> dict[int, Column]:
        headings = {n: cell for n, cell in enumerate(header.cells) if cell}
        known = settled([known_column(heading) for heading in headings.values()])
        taken = {each for each in known if each}
        columns: dict[int, Column] = {}
        for (n, heading), column in zip(headings.items(), known, strict=True):
            with self.draft.at(header.place):
                spare_role = column == Column("role") and Column("position") in taken
                if column is None or column == UNUSED or spare_role:
                    column = self._guess(heading, [row.at(n) for row in body], taken)
                elif column.field == "detail":
                    self.draft.remark(f"The column {quoted(heading)} {fate(heading, column)}.")
                self._check_single(column, heading, {c: headings[m] for m, c in columns.items()})
                columns[n] = column
        return columns

    def _guess(self, heading: str, cells: list[str], taken: set[Column]) -> Column:
        cells = [cell for cell in cells if cell and cell != heading]
        column = guess_column(heading, cells, taken)
        if cells and (became := fate(heading, column)):
            self.draft.remark(f"The column {quoted(heading)} {became}.")
        return column

    def _check_single(self, column: Column, heading: str, earlier: dict[Column, str]) -> None:
        if column in earlier and column.field not in ("unused", "role", "skills"):
            raise Refusal(
                f"The columns {quoted(earlier[column])} and {quoted(heading)} both give the "
                f"{column.label or column.field.replace('_', ' ')}. Remove or rename one."
            )

    def _cell(self, row: Row, column: Column) -> str:
        return row.at(next((n for n, each in self.columns.items() if each == column), None))

    def _names_teams_once(self) -> bool:
        """As merged cells leave it: each team on its first row only, with blanks beneath."""
        teams = [self._cell(row, _TEAM) for row in self.body]
        named = [fold(team) for team in teams if team]
        spaced = not any(a and b for a, b in pairwise([*teams, "end"]))
        return len(set(named)) == len(named) > 1 and bool(teams[0]) and spaced

    def _has_team_headings(self) -> bool:
        """With no team column, a lone cell above each group of fuller rows names its team."""
        if _TEAM in self.columns.values():
            return False
        rows = [row for row in self.body if not self._is_header(row)]
        lone = [len(row.filled) == 1 for row in rows]
        if len(rows) < len(self.body) and self.titles:
            lone.insert(0, True)
        return len(lone) > 1 and lone[0] and not lone[1] and sum(lone) > 1

    def _is_header(self, row: Row) -> bool:
        first = row.filled[0]
        plausible = first in self.header.cells or known_column(first) is not None
        return plausible and headings_known(row) == headings_known(self.header) > 1

    def _first_note(self) -> float:
        """Lone cells at the foot of a fuller table are notes, once an empty row has passed."""
        full = [n for n, row in enumerate(self.body) if len(row.filled) > 1]
        foot = [row.place.number for row in self.body[full[-1] :]] if full else []
        return next((below for above, below in pairwise(foot) if below > above + 1), math.inf)

    def _check_repeated(self, header: Row) -> None:
        if list(map(fold, header.cells)) != list(map(fold, self.header.cells)):
            self.draft.fault(
                header.place, "This header differs from the first. Put the tables under one header."
            )

    def _read_title(self, row: Row) -> None:
        if roles_in(self._cell(row, Column("position"))) and self._cell(row, _NAME):
            self.draft.fault(row.place, "This character is above the header. Move the header up.")
        elif self.sectioned and row is self.titles[-1] and len(self.body[0].filled) > 1:
            self._start_team(row)
        else:
            self._skip(row, "a title")

    def _read_aside(self, row: Row) -> bool:
        """Deals with a row that is no character: a team's heading, a note or a total."""
        first, lone = row.filled[0], len(row.filled) == 1
        if _SUMMARY.fullmatch(first) and self._has_only_figures(row):
            self._skip(row, "a total")
        elif lone and row.place.number >= self.notes_from:
            self._skip(row, "a note")
        elif lone and (self.sectioned or fold(first) in self.teams or self._cell(row, _TEAM)):
            self._start_team(row)
        elif lone and first.startswith(("# ", "//")):
            self._skip(row, "a note")
        else:
            return False
        return True

    def _has_only_figures(self, row: Row) -> bool:
        return not any(map(str.isalpha, "".join(row.filled[1:])))

    def _start_team(self, row: Row) -> None:
        self.team = row.filled[0]
        self.draft.add(row.place, [(_TEAM, self.team)])

    def _skip(self, row: Row, what: str) -> None:
        self.draft.remark(f"{row.place}: {quoted(' '.join(row.filled))} was skipped as {what}.")

    def _read_character(self, row: Row) -> None:
        if any(row.cells[len(self.header.cells) :]):
            self.draft.fault(
                row.place,
                "This row has more cells than the header. Put quotes round a cell that holds "
                "the separator, or add the missing heading.",
            )
            return
        self._remark_on_strays(row)
        cells = [(column, row.at(n)) for n, column in self.columns.items()]
        team = self._cell(row, _TEAM)
        if team and self.fills_down:
            self.team = team
        if not team and self.team:
            self.draft.remark(f"Rows under {quoted(self.team)} that name no team were put in it.")
            cells.append((_TEAM, self.team))
        self.draft.add(row.place, cells)

    def _remark_on_strays(self, row: Row) -> None:
        for n, cell in enumerate(row.cells):
            if cell and not self.header.at(n) and not is_blank(cell):
                self.draft.remark(f"Column {n + 1} has no heading, so it was not used.")
        if len(row.cells) <= max(self.columns, default=0):
            self.draft.remark(f"{row.place} ends early, so its last cells were read as empty.")
