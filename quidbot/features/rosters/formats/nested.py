"""Reading a roster kept as YAML: characters in a list, or under their teams."""

from collections.abc import Iterator
from typing import Any

from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.abilities import read_ability
from quidbot.features.rosters.formats.columns import (
    UNUSED,
    Column,
    fate,
    guess_column,
    known_column,
    settled,
)
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.grid import MOST_COLUMNS
from quidbot.features.rosters.formats.mentions import read_line
from quidbot.features.rosters.formats.values import roles_in
from quidbot.rulebooks.yaml_reader import Document

Path = tuple[str | int, ...]
Cells = list[tuple[Column, str]]

_TEAMS = {"teams", "houses"}
_MEMBERS = {"characters", "players", "members", "roster"}
_NAME, _TEAM, _ROLE = Column("name"), Column("team"), Column("role")


def read_nested(text: str, draft: Draft) -> None:
    document = Document(text, draft.file, as_text=True)
    _Tree(document, draft).read(document.data, ())


class _Tree:
    def __init__(self, document: Document, draft: Draft) -> None:
        self.document, self.draft = document, draft
        self.offices: dict[str, Cells] = {}  # What the present team says of its members, by name.

    def read(self, data: Any, path: Path) -> None:
        if not isinstance(data, dict):
            for name, item, at in _items(data, path):
                (self._team if _has_members(item) else self._character)(name, item, at)
            return
        for key, value, at in _items(data, path):
            if fold(key) in _TEAMS:
                for each in _items(value, at):
                    self._team(*each)
            elif fold(key) == "roster":
                self.read(value, at)
            elif fold(key) in _MEMBERS:
                self._members(value, at, [])
            elif isinstance(value, list) or _has_members(value):
                self._team(key, value, at)
            elif isinstance(value, dict) and any(map(known_column, value)):
                self._character(key, value, at)
            else:
                self._unused(key, at)

    def _team(self, name: str, data: Any, path: Path) -> None:
        with self.draft.at(self._place(path)):
            if isinstance(data, str) and not name:
                name, data = data, {}
            if isinstance(data, list):
                self._members(data, path, [(_TEAM, clean(name))])
            elif isinstance(data, dict | None):
                self._team_mapping(name, data or {}, path)
            else:
                raise Refusal(f"List the characters of {quoted(name)} beneath it, one to a line.")

    def _team_mapping(self, name: str, data: dict[str, Any], path: Path) -> None:
        names = [key for key in data if known_column(key) in (_NAME, _TEAM)]
        name = _text(names[0], data[names[0]]) if names else clean(name)
        if not name:
            raise Refusal("The team has no name. Add one, as in “name: Gryffindor”.")
        self.offices = {}
        own = {key: self._team_fact(key, value) for key, value in data.items()}
        self.draft.add(
            self._place(path), [(_TEAM, name), *(c for f in own.values() for c in f or [])]
        )
        for key, value, at in _items(data, path):
            if fold(key) in _MEMBERS:
                self._members(value, at, [(_TEAM, name)])
            elif own[key] is not None or key in names[:1]:
                continue
            elif roles_in(key) or isinstance(value, dict) or roles_in(str(value)):
                self._character(key, value, at, [(_TEAM, name)])
            else:
                self._unused(key, at)
        absent, self.offices = list(self.offices), {}
        if absent:
            raise Refusal(f"{quoted(absent[0])} is not in this team's list. Check the spelling.")

    def _team_fact(self, key: str, value: Any) -> Cells | None:
        """What a key says of the team itself; None if it is about something else."""
        column = known_column(key) or UNUSED
        if column.field in ("captain", "deputy") and isinstance(value, str):
            self.offices.setdefault(fold(value), []).append((column, "yes"))
            return []
        is_own = column.field in ("colour", "emoji", "team_retired")
        return [(column, _text(key, value))] if is_own else None

    def _members(self, data: Any, path: Path, shared: Cells) -> None:
        for name, item, at in _items(data, path):
            if isinstance(item, dict) and len(item) == 1 and not name and not _has_name(item):
                name, item, at = next(_items(item, at))
            self._character(name, item, at, shared)

    def _character(self, name: str, data: Any, path: Path, shared: Cells | None = None) -> None:
        place, shared = self._place(path), shared or []
        with self.draft.at(place):
            if isinstance(data, list | dict) and roles_in(name) and not _has_name(data):
                self._members(data, path, [*shared, (_ROLE, name)])
            elif isinstance(data, dict):
                key = [(_ROLE if roles_in(name) else _NAME, clean(name))] if name else []
                named = bool(name) and not roles_in(name)
                self._add(place, [*shared, *key, *self._cells(data, path, named)])
            elif name or data:
                line = f"{name}: {_text(name, data)}" if name else _text("A character", data)
                for mention in read_line(clean(line[:1000])):
                    mention.remark(place, self.draft)
                    self._add(place, [*shared, *mention.all_cells()])

    def _add(self, place: Place, cells: Cells) -> None:
        name = next((text for column, text in cells if column == _NAME), "")
        self.draft.add(place, [*cells, *self.offices.pop(fold(name), [])])

    def _cells(self, data: dict[str, Any], path: Path, named: bool) -> Iterator[tuple[Column, str]]:
        if len(data) > MOST_COLUMNS:
            raise Refusal(f"A character has at most {MOST_COLUMNS} keys. Check the indents.")
        known = settled([*map(known_column, data), _NAME if named else None])
        for (key, value, at), column in zip(_items(data, path), known, strict=False):
            with self.draft.at(self._place(at)):
                if column == Column("skills") and not isinstance(value, str):
                    yield from _skills(value)
                    continue
                if column is None or column == UNUSED:
                    cells = [value] if isinstance(value, str) else []
                    column = guess_column(clean(key), cells, {each for each in known if each})
                    if became := fate(key, column):
                        self.draft.remark(f"The key {quoted(key)} {became}.")
                if column.field == "detail" and not isinstance(value, str):
                    self._unused(key, at)
                elif column != UNUSED:
                    yield column, _text(key, value)

    def _place(self, path: Path) -> Place:
        return Place(self.document.line_of(path), "Line")

    def _unused(self, key: str, path: Path) -> None:
        self.draft.remark(f"{self._place(path)}: {quoted(key)} was not used.")


def _items(data: Any, path: Path) -> Iterator[tuple[str, Any, Path]]:
    """The key (or none), value and path of everything in a mapping, a list or a lone value."""
    if isinstance(data, dict):
        yield from ((key, value, (*path, key)) for key, value in data.items())
    elif isinstance(data, list):
        yield from (("", value, (*path, n)) for n, value in enumerate(data))
    elif data is not None:
        yield "", data, path


def _skills(data: Any) -> Iterator[tuple[Column, str]]:
    for label, value, _ in _items(data, ()):
        if label:
            yield Column("ability", *read_ability(label)), _text(label, value)
        elif isinstance(value, dict):
            yield from _skills(value)
        else:
            yield Column("skills"), _text("A skill", value)


def _has_members(data: Any) -> bool:
    return isinstance(data, dict) and any(
        fold(key) in _MEMBERS or (roles_in(key) and isinstance(value, list))
        for key, value in data.items()
    )


def _has_name(data: Any) -> bool:
    return isinstance(data, dict) and _NAME in settled(list(map(known_column, data)))


def _text(key: str, value: Any) -> str:
    if isinstance(value, dict | list):
        raise Refusal(f"{quoted(key)} needs one value, not a list. Put quotes round any brackets.")
    if value is None and known_column(key) == Column("colour"):
        raise Refusal('The colour is empty, because # starts a comment. Quote it: "#ae0001".')
    return clean(value or "")
