"""What a roster says of a character beyond their play: a school year, a broom, a wand."""

import re

from quidbot.core.lineup import SCHOOL_YEARS
from quidbot.core.words import fold
from quidbot.features.rosters.formats.abilities import whole_number

MOST_DETAILS = 15
LONGEST_DETAIL = 200
ODD_YEAR = "Year as written"  # The heading for a year that is none of the school's.

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_YEAR = re.compile(r"(?:year|yr|y)?[ .]*(.+?)(?:(?<=\d)(?:st|nd|rd|th))?[ .-]*(?:year|yr)?")
_OF_THE_PLAYER = re.compile(
    r"\b(player|played|ooc|alts?|writer|mun|owner|discord|account|user ?name|e-?mail|contact|phone"
    r"|real|irl|time ?zone|tz|availability|other (characters?|ocs?))\b"
)
_AN_ACCOUNT = re.compile(r"@\w|<@|\d{17}")
_NOTES = re.compile(r"\b(notes?|comments?|remarks?|staff|secrets?|private)\b")


def school_year(typed: str) -> int | None:
    """5, "5th year", "Year 5" or "Fifth"."""
    written = _YEAR.fullmatch(fold(typed))
    word = written[1] if written else ""
    year = _ORDINALS.index(word) + 1 if word in _ORDINALS else whole_number(word)
    return year if year in SCHOOL_YEARS else None


def is_about_player(heading: str) -> bool:
    """Such a column could show who plays whom, and unlinking an account could not reach it."""
    return bool(_OF_THE_PLAYER.search(fold(heading).replace("_", " ")))


def why_not_kept(text: str) -> str | None:
    if len(text) > LONGEST_DETAIL:
        return f"is over {LONGEST_DETAIL} characters"
    return "names an account" if _AN_ACCOUNT.search(text) else None


def is_for_staff(heading: str) -> bool:
    return bool(_NOTES.search(fold(heading).replace("_", " ")))
