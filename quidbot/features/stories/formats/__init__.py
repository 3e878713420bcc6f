"""A match's story as one HTML page, or as Markdown."""

import html
import re
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from quidbot.core.drawing import ink_on
from quidbot.core.text import PLAIN, Mark, Marks, bold, italic, render
from quidbot.features.stories.formats.story import Passage, Story

if TYPE_CHECKING:
    from jinja2 import Environment

# An account's id would say who is who, and no id means anything outside Discord.
_OFF_DISCORD: Marks = {
    **PLAIN,
    Mark.COMMAND: lambda name: f"/{html.escape(name)}",
    Mark.MENTION: lambda _: "someone",
    Mark.ROLE: lambda _: "a role",
    Mark.CHANNEL: lambda _: "a channel",
}
_PUNCTUATION = re.compile(r"[\\`*_\[\]#]")
_LINE_START = re.compile(r"^(\s*\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+](?=[- ]|$))")
# Not every wiki honours a backslash before these, and some read braces as a template.
_ENTITIES = {ord(char): f"&#{ord(char)};" for char in "|~{}$="} | {
    ord(char): html.escape(char) for char in "<>&"
}
# The body stops at the next delimiter, so a line of stray stars is not searched again for each.
_STARRED = r"(?<![\w*]){0}(?=[^\s*_])((?:(?!{0}).)+)(?<=[^\s*_]){0}(?![\w*])"
_EMPHASIS: dict[re.Pattern[str], Callable[[str], str]] = {
    re.compile(_STARRED.format(r"\*\*\*")): lambda text: bold(italic(text)),
    re.compile(_STARRED.format(r"\*\*")): bold,
    re.compile(_STARRED.format(r"\*")): italic,
    re.compile(_STARRED.format("_")): italic,
}


def as_html(story: Story) -> str:
    return _templates().get_template("log.html").render(story=story)


def as_markdown(story: Story) -> str:
    text = _templates().get_template("log.md").render(story=story)
    return re.sub(r"\n{3,}", "\n\n", text) + "\n"


@cache
def _templates() -> "Environment":
    """Jinja2 is imported here, so that it costs nothing until someone asks for a log."""
    from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
    from markupsafe import Markup

    templates = Environment(
        loader=PackageLoader(__name__, "templates"),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {
        "html": lambda text: Markup(render(text, _HTML, html.escape)),
        "md": lambda text: render(text, _MARKDOWN, _escape_markdown),
        "paragraphs": _paragraphs,
        "heading": lambda round: f"Round {round}" if round else "Before the whistle",
        "ink": ink_on,
    }
    return templates


def _paragraphs(passage: Passage) -> list[list[str]]:
    lines = map(_emphasised, passage.lines) if passage.kind == "pose" else passage.lines
    return [list(group) for written, group in groupby(lines, key=bool) if written]


def _emphasised(line: str) -> str:
    """People write poses with Discord's bold and italics. Any other Markdown stays text."""
    for pattern, mark in _EMPHASIS.items():
        line = pattern.sub(mark(r"\1"), line)
    return line


def _escape_markdown(text: str) -> str:
    return _LINE_START.sub(r"\1\\\2", _PUNCTUATION.sub(r"\\\g<0>", text)).translate(_ENTITIES)


def _between(before: str, after: str) -> Callable[[str], str]:
    return lambda text: text and f"{before}{text}{after}"


_HTML: Marks = {
    **_OFF_DISCORD,
    Mark.BOLD: _between("<strong>", "</strong>"),
    Mark.ITALIC: _between("<em>", "</em>"),
    Mark.SMALL: _between("<small>", "</small>"),
    Mark.CODE: lambda text: f"<code>{html.escape(text)}</code>",
}
_MARKDOWN: Marks = {
    **_OFF_DISCORD,
    Mark.BOLD: _between("**", "**"),
    Mark.ITALIC: _between("*", "*"),
    Mark.CODE: _escape_markdown,
}
