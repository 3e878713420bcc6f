"""A match's story as a web page, as Markdown, or as text for MediaWiki or Wikidot."""

import html
import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from quidbot.core.drawing import ink_on
from quidbot.core.text import PLAIN, Mark, render
from quidbot.features.stories.formats.story import Story


class Wiki(StrEnum):
    MEDIAWIKI = "mediawiki"
    WIKIDOT = "wikidot"


def files(story: Story, wiki: Wiki | None) -> dict[str, str]:
    """By name: the web page and Markdown, unless a wiki's own text is wanted."""
    endings = {wiki.value: f"{wiki}.txt"} if wiki else {"html": "html", "md": "md"}
    return {f"match-{story.number}.{end}": _write(story, kind) for kind, end in endings.items()}


def _write(story: Story, kind: str) -> str:
    text = _templates().get_template(f"log.{kind}").render(story=story)
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__name__, "templates"),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    page = _speller(html.escape, _HTML)
    templates.filters |= {
        "html": lambda text: Markup(page(text)),
        "md": _speller(_escape_markdown, _MARKDOWN),
        "mw": _speller(_escape_mediawiki, _MEDIAWIKI),
        "wd": _speller(_escape_wikidot, _WIKIDOT),
        "heading": lambda round: f"Round {round}" if round else "Before the whistle",
        "ink": ink_on,
    }
    return templates


def _speller(escape: Callable[[str], str], tags: dict[Mark, str]) -> Callable[[str], str]:
    def wrap(tag: str) -> Callable[[str], str]:
        return lambda text: text and tag.format(text)

    # An account's id would say who is who, and no id means anything outside Discord.
    marks = {
        **PLAIN,
        Mark.CODE: escape,
        Mark.COMMAND: lambda name: escape(f"/{name}"),
        Mark.MENTION: lambda _: "someone",
        Mark.ROLE: lambda _: "a role",
        Mark.CHANNEL: lambda _: "a channel",
        **{mark: wrap(tag) for mark, tag in tags.items()},
    }
    return lambda text: render(text, marks, escape)


_BLACKED_OUT = 'style="background: #333; color: #333"'
_HTML = {
    Mark.BOLD: "<strong>{}</strong>",
    Mark.ITALIC: "<em>{}</em>",
    Mark.SMALL: "<small>{}</small>",
    Mark.STRUCK: "<s>{}</s>",
    Mark.SPOILER: '<span class="spoiler" tabindex="0" title="Spoiler">{}</span>',
}
_MARKDOWN = {
    Mark.BOLD: "**{}**",
    Mark.ITALIC: "*{}*",
    Mark.STRUCK: "~~{}~~",
    # At the start of a line, the tag would begin a block of raw HTML.
    Mark.SPOILER: "&#8203;<details><summary>Spoiler</summary>{}</details>",
}
_MEDIAWIKI = {
    Mark.BOLD: "'''{}'''",
    Mark.ITALIC: "''{}''",
    Mark.SMALL: "<small>{}</small>",
    Mark.STRUCK: "<s>{}</s>",
    Mark.SPOILER: f'<span class="spoiler" {_BLACKED_OUT}>{{}}</span>',
}
_WIKIDOT = {
    Mark.BOLD: "**{}**",
    Mark.ITALIC: "//{}//",
    Mark.SMALL: "[[size smaller]]{}[[/size]]",
    Mark.STRUCK: "--{}--",
    Mark.SPOILER: f'[[span class="spoiler" {_BLACKED_OUT}]]{{}}[[/span]]',
}

_PUNCTUATION = re.compile(r"[\\`*_\[\]#]")
_LINE_START = re.compile(r"^(\s*\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+](?=[- ]|$))")
# Not every wiki honours a backslash before these, and some read braces as a template.
_MARKDOWN_ENTITIES = re.compile(r"[|~{}$=]")
# A piece of text may stand at the start of a line, or beside a mark, so its ends count too.
_MEDIAWIKI_MARKUP = re.compile(r"[&<>\[\]{}|~=]|''+|__+|!!+|(?<=[A-Za-z]):(?=\S)|^[*#:;'!-]|'$")
_WIKIDOT_MARKUP = re.compile(r"[\[\]@<>|{}\\]+|([*/_^,#~%`'(=-])\1+|^[*/#+=:_~-]|[*/_-]$")


def _entities(found: re.Match[str]) -> str:
    return "".join(f"&#{ord(char)};" for char in found[0])


def _escape_markdown(text: str) -> str:
    text = _LINE_START.sub(r"\1\\\2", _PUNCTUATION.sub(r"\\\g<0>", text))
    return _MARKDOWN_ENTITIES.sub(_entities, html.escape(text, quote=False))


def _escape_mediawiki(text: str) -> str:
    return _MEDIAWIKI_MARKUP.sub(_entities, text)


def _escape_wikidot(text: str) -> str:
    return _WIKIDOT_MARKUP.sub(lambda found: f"@<{_entities(found)}>@", text)
