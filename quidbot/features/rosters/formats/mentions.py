"""The characters on one line of a pasted list, with whatever is said about each."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.abilities import standard_ability
from quidbot.features.rosters.formats.columns import Column
from quidbot.features.rosters.formats.values import Facts, is_blank, preset_names, roles_in

_PIECES = re.compile(
    r"(\([^()]*\)|\[[^\[\]]*\]|<@[^<>]*>|(?<!\S)@[\w.#]+|[,;:|–—→=]| -+>? | [/&] | and )"
)
_BETWEEN_NAMES = {",", ";", "/", "&", "and"}
_SEPARATORS = {*_BETWEEN_NAMES, ":", "|", "–", "—", "-", "--", "->", "→", "="}
_VACANT = {"open", "vacant", "tbd", "tba", "empty", "nobody", "?", "??", "???"}
_ROLE = Column("role")
_POSITION = "(?:reserve )?(?:chaser|beater|keeper|seeker)"
_POSITION_FIRST = re.compile(f"(?P<role>{_POSITION})[ -]+(?P<name>.+)", re.IGNORECASE)
_POSITION_LAST = re.compile(f"(?P<name>.+?)[ -]+(?P<role>{_POSITION})", re.IGNORECASE)
_WEIGHTY = ("captain", "deputy", "reserve", "retired", *Position)


@dataclass
class Mention:
    name: str  # Empty for a vacant place.
    cells: list[tuple[Column, str]]
    asides: list[str] = field(default_factory=list)

    @property
    def roles(self) -> list[Facts]:
        return [role for column, text in self.cells if column == _ROLE for role in roles_in(text)]

    @property
    def has_position(self) -> bool:
        return any("position" in role for role in self.roles)

    def all_cells(self) -> list[tuple[Column, str]]:
        return [(Column("name"), self.name), *self.cells]


def read_line(text: str, group: str = "") -> list[Mention]:
    """Roles before the first name, like those of the `group` above, apply to every name."""
    label = [(_ROLE, group)] if group else []
    mentions: list[Mention] = []
    before = ""
    for piece in filter(None, map(str.strip, _PIECES.split(text))):
        if piece in _SEPARATORS:
            before = piece
        elif piece[0] in "([" and piece[-1] in ")]":
            _read_brackets(piece[1:-1], mentions[-1] if mentions else Mention("", label))
        elif cell := _cell(piece, named=bool(mentions)):
            (mentions[-1].cells if mentions else label).append(cell)
        elif not mentions or (before in _BETWEEN_NAMES and _is_plural(label)):
            mentions.append(_mention(piece, label))
        else:
            raise _unclear(mentions[-1], piece)
    if not mentions:
        raise Refusal(f"{quoted(text)} names no character. Write it like “Chaser: Ann”.")
    for mention in mentions:
        if not mention.has_position and (parts := split_position(mention.name)):
            mention.name = parts["name"]
            mention.cells.append((_ROLE, parts["role"]))
    return mentions


def split_position(text: str) -> re.Match[str] | None:
    """The `role` and `name` in "Chaser Ann" or "Ann Chaser"."""
    return _POSITION_FIRST.fullmatch(text.strip()) or _POSITION_LAST.fullmatch(text.strip())


def _mention(piece: str, label: list[tuple[Column, str]]) -> Mention:
    if is_blank(piece) or fold(piece) in _VACANT:
        return Mention("", [], [piece])
    return Mention(piece, list(label))


def _read_brackets(inside: str, mention: Mention) -> None:
    for piece in filter(None, map(str.strip, re.split("[,;]", inside))):
        if cell := _cell(piece, named=True):
            mention.cells.append(cell)
        elif any(get_close_matches(word, _WEIGHTY, cutoff=0.8) for word in _words(piece)):
            raise Refusal(
                f"{quoted(piece)} may be a position or a mark such as (C) or (reserve). "
                "Write just that in the brackets, or remove them."
            )
        else:
            mention.asides.append(piece)


def _words(piece: str) -> list[str]:
    return re.findall(r"[a-z]{5,10}", fold(piece))[:5]


def _cell(piece: str, *, named: bool) -> tuple[Column, str] | None:
    """What a piece says about a character. Only after their name can it be a preset or a rating."""
    if piece.startswith(("@", "<@")):
        return Column("owner"), piece
    if named and piece[-1].isdigit() and standard_ability(re.split(r"\d", piece)[0]):
        return Column("skills"), piece
    if roles_in(piece) and (named or len(piece) > 1):
        return _ROLE, f"({piece})"
    if named and fold(piece) in preset_names():
        return Column("preset"), piece
    return None


def _is_plural(label: list[tuple[Column, str]]) -> bool:
    return any(re.search(r"s\b|bench", fold(text)) for column, text in label if column == _ROLE)


def _unclear(mention: Mention, piece: str) -> Refusal:
    return Refusal(
        f"{quoted(piece)} after {quoted(mention.name)} is not a position, and could be a team, an "
        "owner or another character. Put a team on a line above, @ before an owner, a note in "
        "brackets, and several names after a plural such as “Chasers:”. "
        "For a table, start with a header such as: Name, Team, Position."
    )
