"""The lines of a Discord post, with their Markdown, bullets and emoji taken off."""

import re
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.colours import is_pictorial
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.grid import MOST_ROWS
from quidbot.features.rosters.formats.mentions import split_position
from quidbot.features.rosters.formats.values import roles_in

_LONGEST_LINE = 1000
_LONGEST_LIST = 200_000
_BULLET = re.compile(r"(?:-(?![-#])|[–—•·◦‣+]|\*(?= )|\d{1,4}[.)]) ?")
_HEADING = re.compile(r"#{1,6} ?.+|[*_=]{1,5}[^*_]+[*_=]{1,5}:?|[^:]+:|\[.+\]|--.+--")
_EMPHASIS = re.compile(r"\*+|__+|`+|\|\||^_|_$")
_STRUCK = re.compile(r"~~(.+?)~~")
_SERVER_EMOJI = re.compile(r"<a?:\w+:\d+>")
_SHORT_CODE = re.compile(r"(?<!\w):[a-z0-9_]+:(?!\w)")
_TEAM_LABEL = re.compile(r"(?:team|house) ?: ?(?=.)", re.IGNORECASE)
_EVERYONE = {"name", "names", "players", "characters", "members", "roster", "line-up", "lineup"}


class Line(NamedTuple):
    place: Place
    text: str
    emoji: str
    indent: int
    bulleted: bool
    marked: bool  # Set out as a heading.
    spaced: bool  # After an empty line.
    has_roles: bool

    @property
    def group(self) -> str | None:
        """The roles that a line such as "Chasers" gives the names beneath it."""
        if fold(self.text) in _EVERYONE:
            return ""
        return self.text if len(self.text) > 1 and roles_in(self.text) else None


def read_lines(text: str, draft: Draft) -> list[Line]:
    written = [(n, raw) for n, raw in enumerate(text.split("\n"), 1) if raw.strip()]
    if len(written) > MOST_ROWS or len(text) > _LONGEST_LIST:
        raise Refusal(
            f"{draft.file} is too long for a pasted list. Split it, or use a spreadsheet."
        )
    lines: list[Line] = []
    for number, raw in written:
        place = Place(number, "Line")
        if len(raw.strip()) > _LONGEST_LINE:
            draft.fault(place, "This is too long. Give each character a line.")
            continue
        for struck in _STRUCK.findall(raw):
            draft.remark(f"{place}: {quoted(struck)} is struck out, so it was not used.")
        spaced = not lines or lines[-1].place.number < number - 1
        if line := _line(place, _STRUCK.sub("", raw), spaced):
            lines.append(line)
    return lines


def _line(place: Place, raw: str, spaced: bool) -> Line | None:
    text, emoji = _without_emoji(clean(raw.strip().replace("\t", " | ")).lstrip("> "))
    if text.startswith("```") or not any(map(str.isalnum, text)):
        return None
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    marked = bool(_HEADING.fullmatch(text)) and not bullet
    text = clean(_EMPHASIS.sub("", text.removeprefix("\\"))).strip("#=-–—: ")
    if marked and text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    if label := _TEAM_LABEL.match(text):
        text, marked, bullet = text[label.end() :], True, None
    pieces = re.split(r"[–—→=:,;|()\[\]]|-+>? ", text)
    has_roles = any(map(roles_in, pieces)) or (not marked and bool(split_position(pieces[0])))
    indent = len(raw) - len(raw.lstrip())
    return Line(place, text, emoji, indent, bool(bullet), marked, spaced, has_roles)


def _without_emoji(text: str) -> tuple[str, str]:
    """The text, and the first emoji that it held."""
    text = text.replace("©", "(C)")  # Autocorrect's work.
    runs = "".join(char if is_pictorial(char) else " " for char in text).split()
    found = _SERVER_EMOJI.findall(text) + [run for run in runs if run.strip("\u200d\ufe0f")]
    for emoji in sorted(set(found), key=len, reverse=True):
        text = text.replace(emoji, "")
    return clean(_SHORT_CODE.sub("", text)), found[0] if found else ""
