"""Text with emphasis that no user can forge.

Every string in a view is plain text, and each front end escapes all of it. Emphasis travels
between two Unicode non-characters, which `clean` strips from whatever a user supplies.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from enum import StrEnum

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_TOKENS = re.compile(f"({_OPEN}.|{_CLOSE})")
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these two format characters.


class Mark(StrEnum):
    BOLD = "b"
    ITALIC = "i"
    SMALL = "s"
    STRUCK = "~"
    SPOILER = "|"
    BADGED = "_"
    CODE = "c"
    COMMAND = "/"
    MENTION = "@"
    ROLE = "&"
    CHANNEL = "#"
    WHEN = "t"
    DATE = "d"
    EMOJI = ":"


_STYLES = {Mark.BOLD, Mark.ITALIC, Mark.SMALL, Mark.STRUCK, Mark.SPOILER, Mark.BADGED}
LITERAL_MARKS = frozenset(Mark) - _STYLES
Marks = Mapping[Mark, Callable[[str], str]]


def _mark(mark: Mark, body: object) -> str:
    return f"{_OPEN}{mark}{body}{_CLOSE}"


def bold(text: object) -> str:
    return _mark(Mark.BOLD, text)


def italic(text: str) -> str:
    return _mark(Mark.ITALIC, text)


def struck(text: str) -> str:
    return _mark(Mark.STRUCK, text)


def spoiler(text: str) -> str:
    return _mark(Mark.SPOILER, text)


def small(line: str) -> str:
    """A whole line of fine print."""
    return _mark(Mark.SMALL, line)


def badged(badge: str, name: str) -> str:
    """For a run of names, where a phone must not wrap a badge onto its neighbour's line."""
    return _mark(Mark.BADGED, f"{badge} {name}")


def code(text: str) -> str:
    return _mark(Mark.CODE, text)


def command(name: str) -> str:
    """A command such as "match next", which each front end spells in its own way."""
    return _mark(Mark.COMMAND, name)


def mention(user: int) -> str:
    return _mark(Mark.MENTION, user)


def role(role_id: int) -> str:
    return _mark(Mark.ROLE, role_id)


def channel(channel_id: int) -> str:
    return _mark(Mark.CHANNEL, channel_id)


def emoji(picture: str) -> str:
    """A server's own emoji, such as <:lion:123>, can be shown only in Discord."""
    return _mark(Mark.EMOJI, picture) if picture.startswith("<") else picture


def when(timestamp: float) -> str:
    """A moment, shown in each reader's own time where the front end can."""
    return _mark(Mark.WHEN, int(timestamp))


def date(timestamp: float) -> str:
    """Like `when`, but with the day in full, for something that is planned."""
    return _mark(Mark.DATE, int(timestamp))


def render(text: str, marks: Marks, escape: Callable[[str], str] = str) -> str:
    """Escape the text and spell its marks. The body of a literal mark is left to its speller."""
    stack: list[tuple[Mark | None, list[str]]] = [(None, [])]
    for token in _TOKENS.split(text):
        mark, parts = stack[-1]
        if token.startswith(_OPEN):
            stack.append((_MARKS.get(token[1:]), []))
        elif token != _CLOSE:
            parts.append(token if mark in LITERAL_MARKS else escape(token))
        elif len(stack) > 1:
            stack.pop()
            body = "".join(parts)
            stack[-1][1].append(marks[mark](body) if mark and mark in marks else body)
    return "".join(part for _, parts in stack for part in parts)


def mentioned(text: str) -> set[int]:
    return {int(user) for user in re.findall(f"{_OPEN}{Mark.MENTION}([0-9]+){_CLOSE}", text)}


def halves(text: str) -> tuple[str, str]:
    """Cut near the middle, between words if there are any. Marks span the cut."""
    middle = len(text) // 2
    cut = max(text.rfind(gap, middle // 2, middle) for gap in " \n") + 1 or middle
    cut += text[cut - 1] == _OPEN
    marks: list[str] = []
    for token in _TOKENS.findall(text[:cut]):
        marks = marks[:-1] if token == _CLOSE else [*marks, token]
    return text[:cut].rstrip() + _CLOSE * len(marks), "".join(marks) + text[cut:]


def _in_utc(at: str) -> str:
    return f"{datetime.fromtimestamp(int(at), UTC):%Y-%m-%d %H:%M} UTC"


_MARKS = {mark.value: mark for mark in Mark}
PLAIN: Marks = {
    Mark.COMMAND: lambda name: f"/{name}",
    Mark.MENTION: lambda user: f"@{user}",
    Mark.ROLE: lambda role_id: f"@{role_id}",
    Mark.CHANNEL: lambda channel_id: f"#{channel_id}",
    Mark.EMOJI: lambda _: "",
    Mark.WHEN: _in_utc,
    Mark.DATE: _in_utc,
    Mark.SPOILER: lambda _: "(spoiler)",
}


def plain(text: str) -> str:
    return render(text, PLAIN)


def clean(text: str) -> str:
    """A user's text as one line, without control characters, direction overrides or marks."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return line if line.isprintable() else " ".join("".join(filter(_printable, line)).split())


def _printable(char: str) -> bool:
    if char in _JOINERS:
        return True
    return char not in (_OPEN, _CLOSE) and unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def titled(name: str) -> str:
    """`good_success` as "Good Success"."""
    return name.replace("_", " ").title()


RULING, CHANGED = "⚖️", "✏️"  # In the rules: our own ruling, and a server's change.
