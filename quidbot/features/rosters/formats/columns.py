"""What a column's heading, or a YAML key, means."""

import difflib
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.abilities import (
    read_ability,
    standard_ability,
    whole_number,
)
from quidbot.features.rosters.formats.values import is_blank, preset_names, roles_in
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
    "skills": "skills, other skills, further skills, extra skills, abilities, attributes, stats",
    # These hold small numbers too, but nobody rolls them.
    "unused": "year, school year, age, grade, class, no, nr, num, number, jersey, shirt, id, row, "
    "index, total, sum, points, games, matches, wins, losses, goals, season, glory, luck, xp, "
    "rank, level, tier, note, notes, comment, comments, date, timestamp, unnamed",
}
_FIELDS = {
    heading.replace(" ", ""): field
    for field, headings in _HEADINGS.items()
    for heading in headings.split(", ")
}
_MISSPELT = (*_HEADINGS, "character", "house", "discord", *STANDARD)
_LONGEST_HEADING = 80


class Column(NamedTuple):
    field: str  # A key of `_HEADINGS`, or "ability".
    ability: str = ""
    ruling: str | None = None


UNUSED = Column("unused")


@lru_cache(maxsize=512)
def known_column(heading: str) -> Column | None:
    """The meaning of a usual heading, whatever its case, punctuation or hint in brackets."""
    if len(heading) > _LONGEST_HEADING:
        return None
    bare = re.sub(r"[(\[].*[)\]]", "", heading)
    if ability := standard_ability(bare):
        try:
            return Column("ability", *read_ability(heading))
        except Refusal:
            return Column("ability", ability)  # The brackets hold a hint, such as "(1–4)".
    field = _FIELDS.get(_key(heading)) or _FIELDS.get(_key(bare))
    return Column(field) if field else None


def guess_column(heading: str, cells: Sequence[str], taken: set[Column]) -> Column:
    """The meaning of any other heading, from what stands under it."""
    values = {cell for cell in cells if not is_blank(cell)}
    if not values or len(heading) > _LONGEST_HEADING:
        return UNUSED
    if known_column(heading) is None:
        _check_spelling(heading, taken)
    if all(len(value) > 1 and roles_in(value) for value in values):
        return Column("role")
    if {fold(value) for value in values} <= set(preset_names()):
        return Column("preset")
    ratings = [cell for cell in cells if whole_number(cell) in SKILL_RANGE]
    mostly_ratings = 2 * len(ratings) > sum(cell in values for cell in cells)
    if known_column(heading) is None and mostly_ratings:
        try:
            return Column("ability", *read_ability(heading))
        except Refusal:
            return UNUSED
    return UNUSED


def settled(columns: list[Column | None]) -> list[Column | None]:
    """Player means the owner beside a column of names, and otherwise the character."""
    named = any(each and each.field in ("name", "first_name") for each in columns)
    player = Column("owner" if named else "name")
    return [player if each == Column("player") else each for each in columns]


def _check_spelling(heading: str, taken: set[Column]) -> None:
    near = difflib.get_close_matches(_key(heading), _MISSPELT, n=1, cutoff=0.84)
    if near and known_column(near[0]) not in {*taken, None}:
        raise Refusal(
            f"The heading {quoted(heading)} looks like a slip for {near[0].title()}. "
            "Correct it, or rename it if it means something else."
        )


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", fold(heading))
