"""Reading a list as it is posted: a team's name, then lines such as "Chaser: Ann (C)"."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.columns import Column
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.grid import MOST_ROWS
from quidbot.features.rosters.formats.mentions import (
    Mention,
    is_sentence,
    leading_roles,
    read_line,
    split_position,
    without_stop,
)
from quidbot.features.rosters.formats.values import Facts, is_pictorial, is_vacancy, roles_in

_LONGEST_LINE = 1000
_LONGEST_LIST = 200_000
_BULLET = re.compile(r"(?:-(?![-#])|[–—•·◦‣+]|\*(?= )|\d{1,4}[.)]) ?")
_HEADING = re.compile(r"#{1,6} ?.+|[*_=]{1,5}[^*_]+[*_=]{1,5}:?|[^:]+:|\[.+\]|--.+--")
_EMPHASIS = re.compile(r"\*+|__+|`+|\|\||^_|_$")
_STRUCK = re.compile(r"~~(.+?)~~")
_SERVER_EMOJI = re.compile(r"<a?:\w+:\d+>")
_SHORT_CODE = re.compile(r"(?<!\w):[a-z0-9_]+:(?!\w)")
_TEAM_LABEL = re.compile(r"(?:team|house) ?: ?(?=.)", re.IGNORECASE)
_TITLED = re.compile(
    r"(?:['’]s)? (?:quidditch team|(?:quidditch )?(?:roster|line-?up))$", re.IGNORECASE
)
_GREETING = re.compile(
    r"(here|hi|hello|hey|welcome|please|congrat\w+|well done|good luck|thanks?|we|our|this"
    r"|these|meet|attention|announcing|introducing|presenting)(?![\w-])",
    re.IGNORECASE,
)
_PARTICLES = {
    "and",
    "of",
    "the",
    "de",
    "del",
    "la",
    "le",
    "du",
    "da",
    "di",
    "van",
    "von",
    "der",
    "den",
}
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
    is_prose: bool

    @property
    def group(self) -> str | None:
        """The roles that a line such as "Chasers" gives the names beneath it."""
        if fold(self.text) in _EVERYONE:
            return ""
        return self.text if len(self.text) > 1 and roles_in(self.text) else None


def _read_lines(text: str, draft: Draft) -> list[Line]:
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
    labelled = any(map(roles_in, pieces))
    is_prose = not (labelled or label) and _is_prose(text, marked)
    has_roles = labelled or (
        not (marked or is_prose) and bool(split_position(without_stop(pieces[0])))
    )
    vacant = is_vacancy(text)  # "[open]" is an entry, however it is set out.
    indent = len(raw) - len(raw.lstrip())
    return Line(
        place,
        text,
        emoji,
        indent,
        bool(bullet) or vacant,
        marked and not vacant,
        spaced,
        has_roles,
        is_prose,
    )


def _is_prose(text: str, marked: bool) -> bool:
    """A name has few words, and either all are in lower case or hardly any."""
    words = re.sub(r"\([^()]*\)|@\S+", "", text).split()
    small = sum(word.islower() and word not in _PARTICLES for word in words)
    written_out = text.endswith((".", "!", "?")) or (text[:1].isupper() and not marked)
    return bool(
        is_sentence(text)
        or _GREETING.match(text)
        or small > 3
        or (small > 1 and (written_out or len(words) > 3))
    )


def _without_emoji(text: str) -> tuple[str, str]:
    """The text, and the first emoji that it held."""
    text = text.replace("©", "(C)")  # Autocorrect's work.
    runs = "".join(char if is_pictorial(char) else " " for char in text).split()
    found = _SERVER_EMOJI.findall(text) + [run for run in runs if run.strip("\u200d\ufe0f")]
    for emoji in sorted(set(found), key=len, reverse=True):
        text = text.replace(emoji, "")
    return clean(_SHORT_CODE.sub("", text)), found[0] if found else ""


@dataclass
class _Section:
    """A heading, and the characters beneath it."""

    heading: Line | None
    mentions: list[tuple[Place, Mention]] = field(default_factory=list)
    group: str = ""  # Such as "Chasers", until the next such line.
    group_filled: bool = False

    def read(self, line: Line, draft: Draft) -> None:
        if line.has_roles and line.spaced and self.group_filled and not line.bulleted:
            self.group = ""
        if _has_position(roles_in(self.group)) and _has_position(leading_roles(line.text)):
            self.group = ""  # The place above was left empty.
        self.group_filled = True
        if line.emoji:
            draft.remark("Emoji beside characters' names were not used.")
        with draft.at(line.place):
            self.mentions += [(line.place, each) for each in read_line(line.text, self.group)]
        draft.check_room(len(self.mentions) // 2, "characters")  # "Captain: Ann" names Ann again.

    def ends_at(self, line: Line, following: Line | None) -> bool:
        """Whether this line is the next team's name."""
        if line.has_roles or following is None:
            return line.marked and not line.has_roles
        if line.bulleted:
            return following.bulleted and following.indent > line.indent
        if line.marked:
            return True
        if self.heading and self.heading.marked and (self.mentions or self.group):
            return False  # This list sets its teams out as headings, and the line is not one.
        if self.group:
            return line.spaced and self.group_filled and following.has_roles
        return following.bulleted or following.has_roles


def _has_position(roles: list[Facts]) -> bool:
    return any("position" in role for role in roles)


def read_pasted(text: str, draft: Draft) -> None:
    lines = _without_prose(_read_lines(text, draft), draft)
    names_only = not any(line.has_roles or line.bulleted for line in lines)
    sections = [_Section(None)]
    for line, following in zip_longest(lines, lines[1:]):
        section = sections[-1]
        if (group := line.group) is not None:
            section.group, section.group_filled = group, False
        elif section.ends_at(line, following):
            sections.append(_Section(line))
        elif line.bulleted or line.has_roles or section.group or (names_only and section.heading):
            section.read(line, draft)
        else:
            _stray(line, draft)
    for section in sections:
        _add(section, draft)


def _without_prose(lines: list[Line], draft: Draft) -> list[Line]:
    kept: list[Line] = []
    for line, following in zip_longest(lines, lines[1:]):
        if not line.is_prose:
            kept.append(line)
        elif (
            kept
            and following
            and _is_entry(kept[-1])
            and _is_entry(following)
            and (line.spaced or line.marked)
        ):
            draft.fault(
                line.place,
                f"{quoted(line.text)} may introduce another team. Put that team's name on a "
                "line of its own, or remove the sentence.",
            )
        else:
            draft.remark(f"{line.place}: {quoted(line.text)} was skipped as a note.")
    return kept


def _is_entry(line: Line) -> bool:
    return line.has_roles or line.bulleted


def _stray(line: Line, draft: Draft) -> None:
    if line.spaced or line.text.endswith((".", "!", "?")) or len(line.text.split()) > 4:
        draft.remark(f"{line.place}: {quoted(line.text)} was skipped as a note.")
    else:
        draft.fault(
            line.place,
            f"{quoted(line.text)} could be a team or a character. Put a team's name in bold or "
            "end it with a colon, and give a character a position, as in “Chaser: Ann”.",
        )


def _add(section: _Section, draft: Draft) -> None:
    heading = section.heading
    if heading and not section.mentions:
        draft.remark(f"{heading.place}: {quoted(heading.text)} was skipped as a title.")
        return
    team = [(Column("team"), _TITLED.sub("", without_stop(heading.text)))] if heading else []
    if heading:
        draft.add(heading.place, [*team, (Column("emoji"), heading.emoji)])
    mentions = _merged(section.mentions)
    # A mark that a team's list uses at all is meant to be missing from the others.
    used = {key for _, each in mentions for role in each.roles for key in role} - {"position"}
    for place, mention in mentions:
        for aside in mention.asides:
            draft.remark(f"{place}: {quoted(aside)} was not used.")
        draft.add(place, [*team, *mention.all_cells(), *((Column(key), "") for key in used)])


def _merged(mentions: list[tuple[Place, Mention]]) -> list[tuple[Place, Mention]]:
    """A line such as "Captain: Ann" adds to Ann's own line."""
    placed = {
        fold(each.name): each
        for _, each in mentions
        if each.has_position and not is_vacancy(each.name)
    }
    kept = []
    for place, mention in mentions:
        if mention.roles and not mention.has_position and fold(mention.name) in placed:
            placed[fold(mention.name)].cells += mention.cells
        else:
            kept.append((place, mention))
    return kept
