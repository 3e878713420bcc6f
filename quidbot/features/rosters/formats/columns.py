"""What a column's heading, or a YAML key, means."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.model import LONGEST_NAME
from quidbot.core.words import fold, nearest, quoted
from quidbot.features.rosters.formats.abilities import (
    read_ability,
    standard_ability,
    whole_number,
)
from quidbot.features.rosters.formats.details import is_about_player, is_for_staff
from quidbot.features.rosters.formats.values import NOTHING, is_blank, preset_names, roles_in
from quidbot.mechanics.fs3 import SKILL_RANGE, STANDARD

_HEADINGS = {
    "name": "name, names, character, characters, character name, char, char name, full name, "
    "ic name, oc, oc name, student, student name",
    "first_name": "first name, forename, given name",
    "last_name": "last name, surname, family name",
    "team": "team, teams, team name, house, house team, hogwarts house, club, side, squad",
    "position": "position, positions, pos, posn, quidditch position, plays",
    "role": "role",
    "captain": "captain, is captain, team captain, capt, cpt, cap",
    "deputy": "deputy, is deputy, deputy captain, vice captain, vice, co captain, vc",
    "reserve": "reserve, reserves, is reserve, res, sub, substitute, bench, benched, backup",
    "retired": "retired, is retired",
    "player": "player, players, player name",
    "owner": "owner, owner id, discord, discord id, discord name, discord user, discord tag, "
    "discord username, discord handle, discord user id, user, user id, username, handle, "
    "played by, player id, writer, mun, account, member",
    "preset": "preset, template",
    "colour": "colour, color, team colour, team color, house colour, house color",
    "emoji": "emoji, team emoji, house emoji",
    "team_retired": "team retired, retired team",
    "skills": "skills, other skills, further skills, extra skills, abilities, attributes, stats",
    "year": "year, school year, hogwarts year, year group, yr",
    "pronouns": "pronouns, pronoun, character pronouns",
    "broom": "broom, broomstick, broom model",
    # These hold small numbers too, but nobody rolls them.
    "detail": "age, grade, class, number, jersey, shirt, points, games, matches, wins, losses, "
    "goals, season, glory, luck, xp, rank, level, tier, note, notes, comment, comments, date",
    "unused": "no, nr, num, id, row, index, total, sum, timestamp, unnamed",
}
_FIELDS = {
    heading.replace(" ", ""): field
    for field, headings in _HEADINGS.items()
    for heading in headings.split(", ")
}
_MISSPELT = (*_HEADINGS, "character", "house", "discord", *STANDARD)
_AS_TEXT = " (text)"  # After a heading, it keeps a column that would be read as something else.
_HARMLESS = ("year", "broom", "detail", "unused")  # "Room" is no slip.
_SECOND = re.compile(r"2|second|other|also|alt|back.?up", re.IGNORECASE)  # Of positions.
_LONGEST_HEADING = 80


class Column(NamedTuple):
    field: str  # A key of `_HEADINGS`, or "ability".
    label: str = ""  # An ability's name, or a detail's heading.
    ruling: str | None = None


UNUSED = Column("unused")


@lru_cache(maxsize=512)
def known_column(heading: str) -> Column | None:
    """The meaning of a usual heading, whatever its case, punctuation or hint in brackets."""
    if len(heading) > _LONGEST_HEADING:
        return None
    if heading.endswith(_AS_TEXT) and (label := heading.removesuffix(_AS_TEXT)):
        return Column("detail", label)
    bare = re.sub(r"[(\[].*[)\]]", "", heading)
    if ability := standard_ability(bare):
        try:
            return Column("ability", *read_ability(heading))
        except Refusal:
            return Column("ability", ability)  # The brackets hold a hint, such as "(1–4)".
    field = _FIELDS.get(_key(heading)) or _FIELDS.get(_key(bare))
    if field == "detail":
        return _detail(heading)
    return Column(field) if field else None


def guess_column(heading: str, cells: Sequence[str], taken: set[Column]) -> Column:
    """The meaning of any other heading, from what stands under it."""
    values = {cell for cell in cells if not is_blank(cell)}
    if not values or len(heading) > _LONGEST_HEADING:
        return _detail(heading) if NOTHING in cells else UNUSED
    if known_column(heading) is None:
        _check_spelling(heading, taken)
    if all(len(value) > 1 and roles_in(value) for value in values):
        second = Column("position") in taken and _SECOND.search(heading)
        return _detail(heading) if second else Column("role")
    if {fold(value) for value in values} <= set(preset_names()):
        return Column("preset")
    ratings = [cell for cell in cells if whole_number(cell) in SKILL_RANGE]
    mostly_ratings = 2 * len(ratings) > sum(cell in values for cell in cells)
    if known_column(heading) is None and mostly_ratings:
        try:
            return Column("ability", *read_ability(heading))
        except Refusal:
            return _detail(heading)
    return UNUSED if known_column(heading) == UNUSED else _detail(heading)


def _detail(heading: str) -> Column:
    fit = any(map(str.isalpha, heading)) and len(heading) <= LONGEST_NAME
    return Column("detail", heading) if fit and not is_about_player(heading) else UNUSED


def fate(heading: str, column: Column) -> str | None:
    """What became of a column that is none of the usual ones."""
    if column.field == "ability":
        return "was read as a further skill"
    if column.field == "detail":
        readers = "staff alone" if is_for_staff(heading) else "everyone"
        return f"will be on the sheets, for {readers} to read"
    if column == UNUSED:
        return (
            "is about the player, so it was not kept"
            if is_about_player(heading)
            else "was not used"
        )
    return None


def detail_heading(label: str, cells: Sequence[str]) -> str:
    """A heading under which these cells are read back as they are."""
    with suppress(Refusal):
        if (known_column(label) or guess_column(label, cells, set())) == Column("detail", label):
            return label
    return label + _AS_TEXT


def settled(columns: list[Column | None]) -> list[Column | None]:
    """Player means the owner beside a column of names, and otherwise the character."""
    named = any(each and each.field in ("name", "first_name") for each in columns)
    player = Column("owner" if named else "name")
    return [player if each == Column("player") else each for each in columns]


def _check_spelling(heading: str, taken: set[Column]) -> None:
    near = nearest(_key(heading), _MISSPELT, 0.84)
    if near and near not in _HARMLESS and known_column(near) not in {*taken, None}:
        raise Refusal(
            f"The heading {quoted(heading)} looks like a slip for {near.title()}. "
            "Correct it, or rename it if it means something else."
        )


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", fold(heading))
