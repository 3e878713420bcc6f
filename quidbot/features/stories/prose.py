"""Reading what people write: which part is a pose, and its Discord markup."""

import re
from collections.abc import Callable
from datetime import datetime, tzinfo
from functools import partial

from quidbot.core.text import bold, clean, italic, spoiler, struck

# Ours may hide in a spoiler or follow a mention. The others are the usual prefixes of other bots.
_COMMAND = re.compile(r"[|\s]*(?:[+/!?$%.][^\W\d_]|(?:pk|tul)[!;]|[a-z][!;][a-z])", re.IGNORECASE)
_ASIDE = re.compile(r" ?\(\(.*?(?:\)\)+|\Z)", re.DOTALL)
_OUT_OF_CHARACTER = re.compile(
    r"^(?:-# |[|*_]*)(?://|[(\[]?ooc[*_]*\s*[:\])]|\(ooc\b).*\n?", re.IGNORECASE | re.MULTILINE
)
# Tupperbox puts the message that is answered, and the account that wrote it, above a reply.
_REPLY = re.compile(r"\A> ?\[Reply to\]\(.*(?:\n>.*)?")

_SPEECH = re.compile(
    r""" "[^"\n]*" | “[^“”\n]*” | (?<!\w)['‘][^\n]{,300}?[,.!?…]['’] """, re.VERBOSE
)
_CHAT = re.compile(
    r"^\W*(?:go|come on|c['’]?mon|nice|great|good|well (?:done|played)|poor|hi|hey|hello|ok|okay)\b"
    r"|\b(?:lol|lmao|omg|(?:ha){2,}|gg|brb|afk|btw|tbh|idk|irl|pls|please|thanks|sorry|you|your)\b"
    r"|\?\W*$",
    re.IGNORECASE,
)
_PERSONAL = re.compile(
    r"""[*_]+[a-z]|[*_]*(?:["“‘']|(?i:(?:[^.!?,\n]*, )?(?:she|he|they|i|her|his|their|my)\b))"""
)
_READ = 1000  # Characters. A pose that has not said whose it is by then is not going to.

_SPOILER = re.compile(r"(?<!\\)\|\|(.+?)\|\|", re.DOTALL)
# The body stops at the next delimiter, so a line of stray stars is not searched again for each.
_STARRED = r"(?s)(?<![\w*\\]){0}(?=[^\s*_])((?:(?!{0}).)+)(?<=[^\s*_\\]){0}(?![\w*])"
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


def narration(text: str) -> list[str]:
    """Its sentences, without speech or spoilers."""
    told = _SPEECH.sub("\n", _SPOILER.sub("", text)[:_READ])
    return [each for each in re.findall(r"[^.!?…\n]+[.!?…]*", told) if re.search(r"\w", each)]


def is_chat(text: str) -> bool:
    """A guess, such as at "good luck all". It errs towards a pose."""
    sentences = narration(text)
    return 2 * sum(bool(_CHAT.search(each)) for each in sentences) > len(sentences)


def is_personal(text: str) -> bool:
    """It opens as one character's doing or speech, and not as scene-setting."""
    return bool(_PERSONAL.match(text)) and not is_chat(text)


def marked(text: str, zone: tzinfo) -> list[str]:
    """A pose's lines, with emphasis and spoilers as marks, and no ids. The rest stays as typed."""
    for pattern, name in _IDS.items():
        text = pattern.sub(name, text)
    text = _TIMESTAMP.sub(lambda found: _date(int(found[1]), found[2], zone), text)
    hidden: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        """Emphasis that began outside a spoiler could otherwise close it early."""
        hidden.extend(spoiler(line) for line in _emphasised(found[1]).split("\n") if line)
        return _each_line(lambda _: "\0", found)

    text = _emphasised(_SPOILER.sub(set_aside, text))
    return re.sub("\0", lambda _: hidden.pop(0), text).split("\n")


def _emphasised(text: str) -> str:
    if not re.search(r"[*_~\\]", text):
        return text
    for pattern, mark in _EMPHASIS.items():
        text = pattern.sub(partial(_each_line, mark), text)
    return re.sub(r"\\([*_~|\\])", r"\1", text)


def _each_line(mark: Callable[[str], str], found: re.Match[str]) -> str:
    return "\n".join(line and mark(line) for line in found[1].split("\n"))


def _date(seconds: int, style: str | None, zone: tzinfo) -> str:
    moment = datetime.fromtimestamp(seconds, zone)
    day, time = f"{moment.day} {moment:%B %Y}", f"{moment:%H:%M %Z}"
    return {"t": time, "T": time, "d": day, "D": day}.get(style or "", f"{day}, {time}")
