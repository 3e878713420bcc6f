"""Marked text as Discord's Markdown, with everything else escaped."""

import re
from collections.abc import Iterator

from quidbot.core.text import Mark, Marks, halves, render

# discord.py's own escape_markdown lets through mentions, timestamps, lists and some masked links.
_ANYWHERE = re.compile(r"[\\*_~|`<>\[\]#]")
_LINE_START = re.compile(r"^(\s*\d*)((?<=\d)\.(?= )|(?<!\d)[-+](?= ))", re.MULTILINE)
_LIVE_TEXT = re.compile(r"@|:(?=//)|discord\.(?=gg)", re.IGNORECASE)
_EMOJI = re.compile(r"<a?:\w{2,32}:\d{1,20}>", re.ASCII)
_BREAK = "\u200b"


def escape(text: str) -> str:
    text = _LINE_START.sub(r"\1\\\2", _ANYWHERE.sub(r"\\\g<0>", text))
    return _LIVE_TEXT.sub(rf"\g<0>{_BREAK}", text)


def _inert(text: str) -> str:
    """Safe between backticks, where a backslash would only be shown."""
    return text.replace("`", "ˋ").replace("@", f"@{_BREAK}")


def block(text: str) -> str:
    return f"```\n{_inert(text)}\n```"


_MARKS: Marks = {
    Mark.BOLD: lambda text: f"**{text}**" if text else "",
    Mark.ITALIC: lambda text: f"*{text}*" if text else "",
    Mark.BADGED: lambda text: text.replace(" ", "\N{NO-BREAK SPACE}", 1),
    Mark.STRUCK: lambda text: f"~~{text}~~" if text else "",
    Mark.SPOILER: lambda text: f"||{text}||" if text else "",
    Mark.SMALL: lambda line: f"-# {line}" if line else "",
    Mark.CODE: lambda text: f"`{_inert(text)}`" if text else "",
    Mark.COMMAND: lambda name: f"`/{_inert(name)}`",
    Mark.MENTION: lambda user: f"<@{user}>",
    Mark.ROLE: lambda role: f"<@&{role}>",
    Mark.CHANNEL: lambda channel: f"<#{channel}>",
    Mark.EMOJI: lambda markup: markup if _EMOJI.fullmatch(markup) else "",
    Mark.WHEN: lambda at: f"<t:{at}:R> (<t:{at}:t>)",
    Mark.DATE: lambda at: f"<t:{at}:F> (<t:{at}:R>)",
}


def markdown(text: str) -> str:
    return render(text, _MARKS, escape)


def in_pieces(text: str, limit: int) -> Iterator[str]:
    """Markdown that fits the limit. A spoiler that is cut in two stays hidden in both."""
    whole = markdown(text)
    if len(whole) <= limit:
        yield whole
    else:
        for half in halves(text):
            yield from in_pieces(half, limit)
