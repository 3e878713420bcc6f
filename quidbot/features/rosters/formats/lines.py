"""What each line of a pasted list is: a heading, a label such as "Reserves", names or prose."""

import re
from dataclasses import dataclass

from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.grid import MOST_ROWS
from quidbot.features.rosters.formats.mentions import is_sentence, split_position, without_stop
from quidbot.features.rosters.formats.values import is_pictorial, is_vacancy, roles_in, small_words

_LONGEST_LINE = 1000
_LONGEST_LIST = 200_000
_BULLET = re.compile(r"(?:-(?![-#])|[–—•·◦‣+]|\*(?= )|\d{1,4}[.)]) ?")
_HEADING = re.compile(r"#{1,6} ?.+|[*_=~]{1,5}[^*_]+[*_=~]{1,5}:?|[^:]+:|\[.+\]|--.+--")
_EMPHASIS = re.compile(r"\*+|__+|`+|\|\||^_|_$")
_STRUCK = re.compile(r"~~(.+?)~~")
_SERVER_EMOJI = re.compile(r"<a?:\w+:\d+>")
_SHORT_CODE = re.compile(r"(?<!\w):[a-z0-9_]+:(?!\w)")
_PUNCTUATION = re.compile(r"[–—→=:,;|()\[\]•·»~]|-+>? | // ")
_TEAM_LABEL = re.compile(r"(?:team|house) ?: ?(?=.)", re.IGNORECASE)
_ORNAMENT = re.compile(r"^[Aa]nd |^[^\w'‘\"“(]+|[ ~<>⋆｡»«•·]+$")
_FIGURES = re.compile(r"(?: [-–—|]|,)? (?:\d{4}[-–/]\d{2,4}|\(\d[^()]*\))$")  # "(3 wins)".
_TITLED = re.compile(
    r"(?:['’]s)? (?:(?:quidditch|house) team|(?-i:team|squad)|(?:quidditch )?(?:roster|line-?up))$",
    re.IGNORECASE,
)
_GREETING = re.compile(
    r"(here|hi|hello|hey|welcome|please|congrat\w+|well done|good luck|thanks?|we|our|this"
    r"|these|meet|attention|announcing|introducing|presenting)(?![\w-])",
    re.IGNORECASE,
)
_CAPTION = re.compile(
    r"\b(term|season|results?|updated?|try-?outs?|trials|notes?|news|announcements?|vs"
    r"|follows|applicants)\b|\d:\d\d| .*([!?…]|\.\.)$",
    re.IGNORECASE,
)
_GROUPS = {
    "": "((the|current|full|team) ){0,2}"
    "(names?|players|characters|members|positions|roster|line-?up|team|squad)",
    "Starters": r"(starting|first|1st|main) (seven|line-?up|team|string|squad|players)",
    "Reserves": r"(reserve|second|2nd) (team|string|squad|players)|(on )?the (bench|reserves)",
    "Retired": r"(former|past|retired) (players|members)",
}


@dataclass
class Line:
    place: Place
    text: str
    emoji: str
    indent: int
    spaced: bool  # After an empty line.
    bulleted: bool
    marked: bool  # Set out as a heading.
    has_roles: bool = False
    is_prose: bool = False

    @property
    def group(self) -> str | None:
        """The roles that a line such as "Chasers" gives the names beneath it."""
        for roles, wordings in _GROUPS.items():
            if re.fullmatch(wordings, fold(self.text)):
                return roles
        return self.text if len(self.text) > 1 and roles_in(self.text) else None

    @property
    def team(self) -> str:
        """The name in "~ Owls Quidditch Team 1997/98 ~"."""
        name = _ORNAMENT.sub("", without_stop(self.text))
        return _TITLED.sub("", _FIGURES.sub("", name))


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
    if all(line.spaced for line in lines):  # Copied from a web page, so its gaps mean nothing.
        for line in lines[1:]:
            line.spaced = False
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
    line = Line(place, text, emoji, len(raw) - len(raw.lstrip()), spaced, bool(bullet), marked)
    pieces = _PUNCTUATION.split(text)
    if label := _TEAM_LABEL.match(text):
        line.text, line.marked, line.bulleted = text[label.end() :], True, False
    elif any(map(roles_in, pieces)):
        line.has_roles = True
    elif is_vacancy(text):  # "[open]" is an entry, however it is set out.
        line.bulleted, line.marked = True, False
    elif line.group is None and _is_prose(line):
        line.is_prose = True
    else:
        line.has_roles = not marked and bool(split_position(without_stop(pieces[0])))
    return line


def _is_prose(line: Line) -> bool:
    """A name has few words, and either all are in lower case or hardly any."""
    text = line.text
    bare = re.sub(r"\([^()]*\)|@\S+| and ", " ", text)
    small = len(small_words(bare))
    written_out = text.endswith((".", "!", "?")) or (text[:1].isupper() and not line.marked)
    return bool(
        is_sentence(text)
        or _GREETING.match(text)
        or (_CAPTION.search(bare) and not line.bulleted)
        or small > 3
        or (small > 1 and (written_out or len(bare.split()) > 3))
    )


def _without_emoji(text: str) -> tuple[str, str]:
    """The text, and the first emoji that it held."""
    text = text.replace("©", "(C)")  # Autocorrect's work.
    runs = "".join(char if is_pictorial(char) else " " for char in text).split()
    found = _SERVER_EMOJI.findall(text) + [run for run in runs if run.strip("\u200d\ufe0f")]
    for emoji in sorted(set(found), key=len, reverse=True):
        text = text.replace(emoji, "")
    return clean(_SHORT_CODE.sub("", text)), found[0] if found else ""
