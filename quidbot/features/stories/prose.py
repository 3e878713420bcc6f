"""Reading what people write: which part is a pose, whom it is about, and its Discord markup."""

import re
from collections.abc import Callable
from datetime import datetime, tzinfo

from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import bold, clean, italic, shorten, spoiler, struck
from quidbot.core.words import matching, unaccented

# Ours may hide in a spoiler or follow a mention. The others are the usual prefixes of other bots.
_COMMAND = re.compile(r"[|\s]*(?:[+/!?$%.][^\W\d_]|(?:pk|tul)[!;]|[a-z][!;][a-z])", re.IGNORECASE)
_ASIDE = re.compile(r" ?\(\(.*?(?:\)\)+|\Z)", re.DOTALL)
_OUT_OF_CHARACTER = re.compile(
    r"^(?:-# |[|*_]*)(?://|[(\[]?ooc[*_]*\s*[:\])]|\(ooc\b).*\n?", re.IGNORECASE | re.MULTILINE
)
# Tupperbox puts the message that is answered, and the account that wrote it, above a reply.
_REPLY = re.compile(r"\A(?=(?:>.*\n)?>.*discord(?:app)?\.com/channels/)(?:>.*\n)+")

_BRACKETED = re.compile(r"[\[({<【「][^\])}>】」]*[\])}>】」]")
_TAG = re.compile(r"\s[-–—]\s|[|/~*•·:\u200a\u2190-\u2bff\U0001f000-\U0001faff]")
_SUBJECT = re.compile(r"(?:^|[.!?,…][\"”*_]* )[*_]*(?=([^\W\d_][^,.!?:]{0,80}))", re.MULTILINE)

_SPOILER = re.compile(r"(?<!\\)\|\|(.+?)\|\|", re.DOTALL)
# The body stops at the next delimiter, so a line of stray stars is not searched again for each.
_STARRED = r"(?<![\w*\\]){0}(?=[^\s*_])((?:(?!{0}).)+)(?<=[^\s*_\\]){0}(?![\w*])"
_EMPHASIS: dict[re.Pattern[str], Callable[[str], str]] = {
    re.compile(_STARRED.format(r"\*\*\*")): lambda text: bold(italic(text)),
    re.compile(_STARRED.format(r"\*\*")): bold,
    re.compile(_STARRED.format(r"\*")): italic,
    re.compile(_STARRED.format("__")): italic,
    re.compile(_STARRED.format("_")): italic,
    re.compile(_STARRED.format("~~")): struck,
}
_IDS = {
    re.compile(r"<@!?\d+>"): "@someone",
    re.compile(r"<@&\d+>"): "@role",
    re.compile(r"<#\d+>"): "#channel",
    re.compile(r"<a?(:\w+:)\d+>"): r"\1",
    re.compile(r"<(/[\w -]+):\d+>"): r"\1",
}
_TIMESTAMP = re.compile(r"<t:(\d{1,10})(?::(\w))?>")


def tidy(text: str) -> str:
    """Clean, but with its lines and paragraphs kept."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(clean, text.splitlines()))).strip()


def in_character(message: str) -> str:
    """What a message has for the log, which may be nothing."""
    text = tidy(message)
    if _COMMAND.match(text):
        return ""
    text = tidy(_OUT_OF_CHARACTER.sub("", _ASIDE.sub("", _REPLY.sub("", text))))
    return text if text.strip("|*_ \n") else ""


def untagged(proxy_name: str) -> str:
    """A tag, as in "Effie | The Burrow", would say which characters share a writer."""
    parts = (clean(part).strip("\ufe0f ") for part in _TAG.split(_BRACKETED.sub("|", proxy_name)))
    return shorten(next((part for part in parts if _words(part)), clean(proxy_name)), LONGEST_NAME)


def called(given: str, names: list[str]) -> list[str]:
    """The names that a proxy or a nickname could mean. It may add a tag, or give only a part."""
    words = set(_words(given))
    return (
        matching(given, names, whole_words=True)
        or matching(untagged(given), names, whole_words=True)
        or [name for name in names if len(own := set(_words(name))) > 1 and own < words]
    )


def subject(text: str, names: list[str]) -> str | None:
    """The first character to open a clause and go on, as in "Laughing, Effie dives"."""
    known = {name: set(_words(name)) - {"the"} for name in names}
    for opening in _SUBJECT.findall(_SPOILER.sub("", text)[:500]):
        fitting = names
        for place, word in enumerate(_words(opening)):
            if narrower := [name for name in fitting if word in known[name]]:
                fitting = narrower
            elif place and len(fitting) == 1:
                return fitting[0]
            else:
                break
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unaccented(text).replace("_", " "))


def marked(text: str, zone: tzinfo) -> list[str]:
    """A pose's lines, with emphasis and spoilers as marks, and no ids. The rest stays as typed."""
    for pattern, name in _IDS.items():
        text = pattern.sub(name, text)
    text = _TIMESTAMP.sub(lambda found: _date(int(found[1]), found[2], zone), text)
    hidden: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        """Emphasis that began outside a spoiler could otherwise close it early."""
        lines = found[1].split("\n")
        hidden.extend(spoiler(_emphasised(line)) for line in lines if line)
        return "\n".join(line and "\0" for line in lines)

    text = "\n".join(map(_emphasised, _SPOILER.sub(set_aside, text).split("\n")))
    return re.sub("\0", lambda _: hidden.pop(0), text).split("\n")


def _emphasised(line: str) -> str:
    if not re.search(r"[*_~\\]", line):
        return line
    for pattern, mark in _EMPHASIS.items():
        line = pattern.sub(mark(r"\1"), line)
    return re.sub(r"\\([*_~|\\])", r"\1", line)


def _date(seconds: int, style: str | None, zone: tzinfo) -> str:
    moment = datetime.fromtimestamp(seconds, zone)
    day, time = f"{moment.day} {moment:%B %Y}", f"{moment:%H:%M %Z}"
    return {"t": time, "T": time, "d": day, "D": day}.get(style or "", f"{day}, {time}")
