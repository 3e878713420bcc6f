"""A roster being gathered from any format, with every problem that turns up on the way."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from string import capwords
from typing import Any, NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.text import counted, listed
from quidbot.core.words import fold, quoted, unaccented
from quidbot.features.rosters.formats import details, values
from quidbot.features.rosters.formats.abilities import check_count, read_abilities, read_rating
from quidbot.features.rosters.formats.columns import Column
from quidbot.features.rosters.formats.roster import MOST_SHEETS, Entry, Roster, TeamEntry
from quidbot.features.rosters.formats.values import FLAGS, Facts, read_colour, read_emoji
from quidbot.mechanics.fs3 import ATTRIBUTES

UNCALCULATED = "#UNCALCULATED!"
_FORMULA_ERROR = re.compile(
    rf"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|ERROR!|NULL!)|Err:5\d\d|{UNCALCULATED}"
)
_MOST_PROBLEMS = 5000
_MOST_REMARKS = 40
_NEED_A_NAME = set(Entry.model_fields) - {"team", "position", "reserve", "details"}
_DESCRIPTIONS = ("year", "pronouns", "broom", "detail")
_OF_THE_TEAM = {"colour": "colour", "emoji": "emoji", "team_retired": "retired"}
_READERS: dict[str, Callable[[str], object]] = {
    "name": values.read_name,
    "first_name": values.read_name,
    "last_name": values.read_name,
    "team": values.read_name,
    "owner": values.read_owner,
    "preset": values.read_preset,
    "colour": read_colour,
    "emoji": read_emoji,
    "team_retired": partial(values.read_flag, "retired"),
}
_MOST_NAMED = 5
_MOST_COMPARED = 50

Cells = Iterable[tuple[Column, str]]


class Place(NamedTuple):
    number: int
    unit: str = "Row"
    sheet: str = ""

    def __str__(self) -> str:
        return f"{self.unit} {self.number}" + (f" of {quoted(self.sheet)}" if self.sheet else "")


class _Overflow(Refusal):
    """Past a limit, where reading on would help nobody."""


class Draft:
    def __init__(self, file: str) -> None:
        self.file = file
        self._entries: dict[str, tuple[Place, Entry]] = {}
        self._teams: dict[str, TeamEntry] = {}
        self._spellings: dict[str, str] = {}
        self._problems: list[tuple[Place, str]] = []
        self._doubts: list[str] = []  # Remarks that go first, since a preview shows only a few.
        self._remarks: dict[str, None] = {}

    def remark(self, remark: str) -> None:
        self._remarks[remark] = None
        if len(self._remarks) > _MOST_PROBLEMS:
            raise _Overflow(f"Most of {self.file} is not a roster. Keep only the roster itself.")

    def doubt(self, place: Place, doubt: str) -> None:
        """Says how a row was read, when it could mean something else."""
        self._doubts.append(f"{place}: {doubt}")

    def fault(self, place: Place, problem: str) -> None:
        self._problems.append((place, problem))
        if len(self._problems) == _MOST_PROBLEMS:
            raise _Overflow(f"{self._report()}\nReading stopped there.")

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Notes a refusal against its row, and carries on."""
        try:
            yield
        except _Overflow:
            raise
        except Refusal as refusal:
            self.fault(place, str(refusal))

    def add(self, place: Place, cells: Cells) -> None:
        """One row: a character, or just a team with its colours."""
        before = len(self._problems)
        facts = self._facts(place, cells)
        with self.at(place):
            self._add_team(facts)
        with self.at(place):
            name = values.read_name(_full_name(facts))
            if values.is_vacancy(name) and not _is_exported(facts):
                self.remark(f"{place}: {quoted(name)} was skipped as an empty place.")
            elif name:
                self._add_entry(place, Entry(row=place.number, name=name, **facts))
            elif len(self._problems) == before and any(facts.get(k) for k in _NEED_A_NAME):
                raise Refusal("The character has no name. Add one, or clear the row.")
            elif "position" in facts:
                self.remark(f"{place} has no name, so it was skipped as an empty place.")

    def finish(self) -> Roster:
        entries = [entry for _, entry in self._entries.values()]
        for entry in entries:
            if entry.team and fold(entry.team) in self._teams:
                entry.team = self._teams[fold(entry.team)].name
        self._check_offices()
        if self._problems:
            raise Refusal(self._report())
        if not entries and not self._teams:
            raise Refusal(
                f"{self.file} holds no characters. Give each a row under the headings Name, Team "
                "and Position, or a line such as “Chaser: Ann” under their team's name."
            )
        remarks = [*self._doubts, *_likely_mistakes(entries), *self._remarks]
        if len(remarks) > _MOST_REMARKS:
            remarks[_MOST_REMARKS:] = [f"…and {len(remarks) - _MOST_REMARKS} more remarks."]
        return Roster(entries=entries, teams=list(self._teams.values()), remarks=remarks)

    def _facts(self, place: Place, cells: Cells) -> Facts:
        facts: Facts = {"abilities": {}, "ruling": {}, "details": {}}
        unticked = {}
        for column, text in cells:
            if column.field in _DESCRIPTIONS:
                self._describe(place, facts, column, text)
            elif text if column.field == "name" else not values.is_blank(text):
                with self.at(place):
                    for other in _read_cell(facts, column, text):
                        self.remark(f"{place} also gives {other}. The first position was taken.")
            elif column.field in FLAGS:
                unticked[column.field] = False
        return unticked | facts

    def _describe(self, place: Place, facts: Facts, column: Column, text: str) -> None:
        """What no rule reads never stops an import."""
        if text == values.NOTHING and column.field != "year":
            text = ""
        elif values.is_blank(text):
            return
        if column.field == "year" and (year := details.school_year(text)):
            facts["year"] = year
        elif _FORMULA_ERROR.fullmatch(text):
            self.remark(f"{place}: {quoted(text)} is a failed formula, so it was not kept.")
        elif why := details.why_not_kept(text):
            self.remark(f"{place}: {quoted(text)} {why}, so it was not kept.")
        elif column.field in ("pronouns", "broom"):
            facts[column.field] = text
        elif len(facts["details"]) == details.MOST_DETAILS:
            self.remark(
                f"A sheet keeps {details.MOST_DETAILS} other columns, "
                f"so those that are full leave out {quoted(column.label)}."
            )
        else:
            if column.field == "year":
                self.remark(f"The year {quoted(text)} is not from 1 to 7, so it is kept as text.")
            facts["details"][column.label or details.ODD_YEAR] = text

    def _add_team(self, facts: Facts) -> None:
        looks = {field: facts.pop(key) for key, field in _OF_THE_TEAM.items() if key in facts}
        name = facts.get("team")
        if not name:
            if looks:
                raise Refusal(f"There is no team to have this {listed(looks)}. Name the team.")
            return
        twin = self._spellings.setdefault(re.sub(r"[ .,;:'-]", "", unaccented(name)), name)
        if fold(twin) != fold(name):
            raise Refusal(f"{quoted(name)} is almost the team {quoted(twin)}. Spell them the same.")
        team = self._teams.setdefault(fold(name), TeamEntry(name=name))
        self.check_room(len(self._teams), "teams")
        if team.name in (team.name.upper(), team.name.lower()) and name.istitle():
            team.name = name
        for key, value in looks.items():
            if getattr(team, key) not in (None, value):
                both = f"{_said(getattr(team, key))} and {_said(value)}"
                raise Refusal(f"{team.name}'s {key} is given as both {both}. Keep one.")
            setattr(team, key, value)

    def _add_entry(self, place: Place, entry: Entry) -> None:
        first, other = self._entries.setdefault(fold(entry.name), (place, entry))
        self.check_room(len(self._entries), "characters")
        if other is not entry:
            raise Refusal(
                f"{quoted(entry.name)} is listed twice: see {_within(first)}. "
                "Keep one, or give them different names."
            )
        check_count(entry.abilities)
        if values.is_vacancy(entry.name):
            self.doubt(
                place,
                f"{quoted(entry.name)} has a full sheet, so was taken as a character. "
                "If it is an empty place, take it out.",
            )
        elif values.may_hold_more(entry.name):
            self.doubt(place, f"all of {quoted(entry.name)} was taken as one name.")

    def check_room(self, count: int, things: str) -> None:
        if count > MOST_SHEETS:
            raise _Overflow(
                f"{self.file} lists over {MOST_SHEETS:,} {things}, "
                "which is the most that a server holds. Leave some out."
            )

    def _check_offices(self) -> None:
        holders: dict[tuple[str, str], tuple[Place, Entry]] = {}
        for place, entry in self._entries.values():
            for office in ("captain", "deputy"):
                if entry.team and getattr(entry, office) and not entry.retired:
                    first, holder = holders.setdefault((entry.team, office), (place, entry))
                    if holder is not entry:
                        self.fault(
                            place,
                            f"{entry.team} already has a {office}, {holder.name} on "
                            f"{_within(first)}. A team has one captain and one deputy.",
                        )

    def _report(self) -> str:
        problems = sorted(self._problems, key=lambda each: (each[0].sheet, each[0].number))
        heading = f"{self.file} has {counted(len(problems), 'problem')}, so none of it was used."
        return "\n".join([heading, *(f"{place}: {problem}" for place, problem in problems)])


def _read_cell(facts: Facts, column: Column, text: str) -> list[str]:
    """Returns any positions beyond the first."""
    if _FORMULA_ERROR.fullmatch(text):
        cause = "has no saved result" if text == UNCALCULATED else f"gives {text}"
        what = capwords(column.label or column.field.replace("_", " "))
        raise Refusal(f"{what} is a formula that {cause}. Type the value instead.")
    if column.field == "ability":
        _state(facts["abilities"], {column.label: read_rating(column.label, text)})
        _state(facts["ruling"], {column.label: column.ruling})
    elif column.field == "skills":
        abilities, ruling = read_abilities(text)
        _state(facts["abilities"], abilities)
        _state(facts["ruling"], ruling)
    elif column.field in ("position", "role"):
        roles, others = values.read_position(text)
        for role in roles:
            _state(facts, role)
        return others
    elif column.field in FLAGS:
        _state(facts, {column.field: values.read_flag(column.field, text)})
    elif column.field in _READERS:
        _state(facts, {column.field: _READERS[column.field](text)})
    return []


def _state(known: Facts, facts: Facts) -> None:
    for key, value in facts.items():
        if value is not None and known.setdefault(key, value) != value:
            both = f"{_said(known[key])} and {_said(value)}"
            raise Refusal(f"{capwords(key)} is given as both {both}. Keep one.")


def _said(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else quoted(str(value))


def _is_exported(facts: Facts) -> bool:
    """Every export gives these. A name such as "Open" could once be stored, and must come back."""
    return "retired" in facts and all(each in facts["abilities"] for each in ATTRIBUTES)


def _full_name(facts: Facts) -> str:
    return " ".join(facts.pop(part, "") for part in ("first_name", "name", "last_name"))


def _within(place: Place) -> str:
    return str(place._replace(unit=place.unit.lower()))


def _likely_mistakes(entries: list[Entry]) -> Iterator[str]:
    """What a roster may say, but staff should look at twice."""
    playing = [entry for entry in entries if not entry.retired]
    for field in ("team", "position"):
        if names := [entry.name for entry in playing if getattr(entry, field) is None]:
            if len(names) > _MOST_NAMED + 1:
                names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} others"]
            yield f"No {field} is given for {listed(names)}."
    sizes = Counter(entry.team for entry in entries if entry.team).most_common(_MOST_COMPARED)
    for team, size in sizes:
        larger = [other for other, members in sizes if members > 2 * size]
        if near := values.similar_team(team, larger):
            yield f"{quoted(team)} was read as a team of its own. Did you mean {near}?"
