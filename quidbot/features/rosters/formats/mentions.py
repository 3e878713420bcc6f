"""The characters on one line of a pasted list, with whatever is said about each."""

import re
from dataclasses import dataclass, field

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.words import fold, nearest, quoted
from quidbot.features.rosters.formats.abilities import standard_ability
from quidbot.features.rosters.formats.columns import Column
from quidbot.features.rosters.formats.details import school_year
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.values import (
    Facts,
    has_symbols,
    is_blank,
    is_vacancy,
    preset_names,
    roles_in,
    small_words,
)

_PIECES = re.compile(
    r"(\([^()]*\)|\[[^\[\]]*\]|<@[^<>]*>|(?<!\S)@[\w.#]+"
    r"|[,;:|–—→=•·»~]| -+>? | (?:[/&+]|//|and) |(?<=[a-z])[/&](?=[A-Z]))"
)
_BETWEEN_NAMES = {",", ";", "/", "//", "&", "+", "•", "·", "and"}
_SEPARATORS = {*_BETWEEN_NAMES, ":", "|", "–", "—", "-", "--", "->", "→", "=", "»", "~"}
_ROLE = Column("role")
_POSITION = "(?:reserve )?(?:chaser|beater|keeper|seeker)"
_POSITION_FIRST = re.compile(
    rf"(?P<role>{_POSITION}s?|reserves|(?:vice.)?captain|deputy)(?: [x#]?\d\b)?[ .-]+(?P<name>.+)",
    re.IGNORECASE,
)
_POSITION_LAST = re.compile(
    f"(?P<name>.+?)(?: as| at| plays)?[ .-]+(?P<role>{_POSITION})", re.IGNORECASE
)
_JUNIOR = re.compile(r",(?= [JS]n?r\b)")
_BETWEEN_ENTRIES = re.compile(r"([;,|] ?|\. )(?![^()]*\))")
_ABBREVIATED = re.compile(r"(?:\b[^\W\d]|\b[JS]n?r|\bEsq)\.$")
# In lower case only, since Will and Hope are names.
_SENTENCE = re.compile(r" (?:is|are|were|be|will|has|have|our|we|you|your|this|here|everyone)\b")
_PRONOUNS = re.compile(r"(?:she|he|they)(?: ?/ ?\w+){1,2}", re.IGNORECASE)
_WEIGHTY = ("captain", "deputy", "reserve", "retired", *Position)


@dataclass
class Mention:
    name: str
    cells: list[tuple[Column, str]]
    asides: list[str] = field(default_factory=list)
    group: str = ""  # The roles on a line above, such as "Chasers".
    kin: str = ""  # A later name whose surname this one may share: "Fred and George Weasley".

    @property
    def roles(self) -> list[Facts]:
        return [*roles_in(self.group), *roles_in(self.own_roles())]

    @property
    def has_position(self) -> bool:
        return any("position" in role for role in self.roles)

    def all_cells(self) -> list[tuple[Column, str]]:
        others = [cell for cell in self.cells if cell[0] != _ROLE]
        return [
            (Column("name"), self.name),
            (_ROLE, self.group),
            (_ROLE, self.own_roles()),
            *others,
        ]

    def own_roles(self) -> str:
        return " ".join(text for column, text in self.cells if column == _ROLE)

    def remark(self, place: Place, draft: Draft) -> None:
        for aside in self.asides:
            draft.remark(f"{place}: {quoted(aside)} was not used.")
        if self.kin:
            draft.doubt(
                place,
                f"{quoted(self.name)} was taken as a whole name. "
                f"If they share a surname with {quoted(self.kin)}, write it out for each.",
            )


def read_line(text: str, group: str = "") -> list[Mention]:
    return [
        mention
        for entry in _entries(_JUNIOR.sub("", text))
        for mention in _read_entry(entry, group)
    ]


def is_sentence(text: str) -> bool:
    return bool(_SENTENCE.search(re.sub(r"\([^()]*\)", "", text)))


def without_stop(text: str) -> str:
    """Without the full stop that ends its sentence, but with the one in "Bo Finch Jr."."""
    return text if _ABBREVIATED.search(text) else text.rstrip(".! ")


def split_position(text: str) -> re.Match[str] | None:
    """The `role` and `name` in "Chaser Ann" or "Ann Chaser"."""
    return _POSITION_FIRST.fullmatch(text.strip()) or _POSITION_LAST.fullmatch(text.strip())


def leading_roles(text: str) -> list[Facts]:
    """What the label says in "Chasers: Ann" or "Chasers Ann"; nothing if no name follows."""
    first, *rest = _pieces(text) or [""]
    named = any(piece not in _SEPARATORS and not _cell(piece, named=True) for piece in rest)
    return roles_in(first) if named and len(first) > 1 and first[0] not in "([" else []


def _pieces(text: str) -> list[str]:
    pieces = [piece for each in _PIECES.split(text) if (piece := without_stop(each.strip()))]
    if pieces and not roles_in(pieces[0]) and (parts := _POSITION_FIRST.fullmatch(pieces[0])):
        pieces[:1] = parts["role"], ":", parts["name"]
    return pieces


def _entries(text: str) -> list[str]:
    """The parts of "Chasers: Ann, Bo; Keeper: Cy", or of "Ann (Chaser), Cy (Keeper)"."""
    first, *rest = _BETWEEN_ENTRIES.split(text)
    entries = [first]
    for mark, part in zip(rest[::2], rest[1::2], strict=True):
        last = entries[-1]
        if not (leading_roles(part) or _is_placed(part)):
            is_new = False
        elif leading_roles(last):
            is_new = bool(leading_roles(part)) and not _carries_on(last, mark, part)
        else:
            is_new = _is_placed(last) and _is_placed(part)
        entries[-1:] = [last, part] if is_new else [last + mark + part]
    return entries


def _carries_on(entry: str, mark: str, part: str) -> bool:
    """In "Reserves: Chaser Ann, Keeper Bo", Bo is a reserve too."""
    placed = any("position" in role for role in leading_roles(entry))
    return not placed and _is_plural(_pieces(entry)[0]) and ":" not in part and mark != ". "


def _is_placed(text: str) -> bool:
    """Whether it has both a name and a position."""
    pieces = [piece for piece in _pieces(text) if piece not in _SEPARATORS]
    roles = [role for piece in pieces for role in roles_in(piece)]
    return any("position" in role for role in roles) and not all(map(roles_in, pieces))


def _read_entry(text: str, group: str) -> list[Mention]:
    """Roles before the first name, like those of the `group` above, apply to every name."""
    label = Mention("", [], group=group)
    mentions: list[Mention] = []
    before = ""
    for piece in _pieces(text):
        last = mentions[-1] if mentions else label
        takes_another = before in _BETWEEN_NAMES and _is_plural(f"{group} {label.own_roles()}")
        if piece in _SEPARATORS:
            before = piece
        elif piece[0] in "([" and piece[-1] in ")]" and (mentions or not is_vacancy(piece)):
            _read_brackets(piece[1:-1], last)
        elif cell := _cell(piece, named=bool(mentions)):
            last.cells.append(cell)
        elif not mentions or takes_another:
            mentions.append(_mention(piece, label))
        else:
            raise _unclear(last, piece)
    if not mentions:
        raise Refusal(f"{quoted(text)} names no character. Write it like “Chaser: Ann”.")
    _find_kin(mentions)
    return mentions


def _find_kin(mentions: list[Mention]) -> None:
    fuller = ""
    for mention in reversed([each for each in mentions if not is_vacancy(each.name)]):
        if " " in mention.name:
            fuller = mention.name
        else:
            mention.kin = fuller


def _mention(piece: str, label: Mention) -> Mention:
    mention = Mention("vacant" if is_blank(piece) else piece, list(label.cells), group=label.group)
    if not mention.has_position and (parts := split_position(piece)):
        mention.name = parts["name"]
        mention.cells.append((_ROLE, parts["role"]))
    name = mention.name
    worded = is_sentence(name) or (small_words(name) and not name.islower())
    if (worded or has_symbols(name)) and not is_vacancy(name):
        raise Refusal(
            f"{quoted(name)} looks like more than a name. Put commas between names, and any note "
            "in brackets. If it is all one name, import it in a table."
        )
    return mention


def _read_brackets(inside: str, mention: Mention) -> None:
    for piece in filter(None, map(str.strip, re.split("[,;]", inside))):
        if cell := _cell(piece, named=True):
            mention.cells.append(cell)
        elif any(nearest(word, _WEIGHTY, 0.8) for word in _words(piece)):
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
    if named and "year" in fold(piece) and school_year(piece):
        return Column("year"), piece
    if named and _PRONOUNS.fullmatch(piece):
        return Column("pronouns"), piece
    return None


def _is_plural(label: str) -> bool:
    return bool(re.search(r"s\b|bench", fold(label)))


def _unclear(mention: Mention, piece: str) -> Refusal:
    return Refusal(
        f"{quoted(piece)} after {quoted(mention.name)} is not a position, and could be a team, an "
        "owner or another character. Put a team on a line above, @ before an owner, a note in "
        "brackets, and several names after a plural such as “Chasers:”. "
        "For a table, start with a header such as: Name, Team, Position."
    )
