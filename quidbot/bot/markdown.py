"""Marked text as Discord's Markdown, with everything else escaped."""

import re

from quidbot.core.text import Mark, Marks, render

# discord.py's own escape_markdown lets through mentions, timestamps, lists and some masked links.
_ANYWHERE = re.compile(r"[\\*_~|`<>\[\]#]")
_LINE_START = re.compile(r"^(\s*\d*)((?<=\d)\.(?= )|(?<!\d)[-+](?= ))", re.MULTILINE)
_LIVE_TEXT = re.compile(r"@|:(?=//)|discord\.(?=gg)", re.IGNORECASE)
_MENTION = re.compile(r"<(@&?|#)\d+>")
_EMOJI = re.compile(r"<a?:\w{2,32}:\d{1,20}>", re.ASCII)
_BREAK = "\u200b"
_SMALL = "-# "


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
    Mark.STRUCK: lambda text: f"~~{text}~~" if text else "",
    Mark.SPOILER: lambda text: f"||{text}||" if text else "",
    Mark.SMALL: lambda line: _SMALL + line,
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


def has_mention(line: str) -> bool:
    return _MENTION.search(line) is not None


def for_embed(line: str) -> str:
    """An embed has no fine print, and may drop an empty line."""
    return f"_{line.removeprefix(_SMALL).strip()}_" if line.startswith(_SMALL) else line or _BREAK
