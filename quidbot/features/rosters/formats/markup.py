"""A forum's BBCode or HTML, or a wiki's bold, as the Markdown of a Discord post."""

import html
import re

_TAG = re.compile(r"[\[<](/?)([a-z][a-z0-9]{0,11}|\*)(?:[= ][^\[\]<>\n]{0,300})?/?[\]>]", re.I)
_PICTURE = re.compile(r"\[img[^\[\]]{0,300}\][^\[\]]{0,2000}\[/img\]", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\(<?https?://[^()\s]{1,2000}\)")
_FOLDED = re.compile(r'\[spoiler="?([^\[\]"\n]{1,80})"?\]', re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_UNCLOSED = {"*", "list", "br", "hr", "li", "p", "b", "i", "u", "center", "color", "font", "size"}
_MARKDOWN = {  # What opens, and what closes.
    **dict.fromkeys(("b", "u", "strong"), ("**", "**")),
    **dict.fromkeys(("h1", "h2", "h3", "h4"), ("\r**", "**\r")),
    **dict.fromkeys(("s", "strike", "del"), ("~~", "~~")),
    **dict.fromkeys(("td", "th"), ("", " | ")),
    **dict.fromkeys(("*", "li"), ("\r- ", "")),
    **dict.fromkeys(("list", "ul", "ol", "br", "tr", "p", "div"), ("\r", "\r")),
}


def without_tags(text: str) -> str:
    """Brackets are a tag only if they are closed somewhere, so that [C] and [open] stay."""
    tags = _UNCLOSED | {name.lower() for closing, name in _TAG.findall(text) if closing}

    def markdown(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        return _MARKDOWN.get(name, ("", ""))[bool(tag[1])] if name in tags else tag[0]

    # "\r" asks for a new line only where there is none, which keeps the lines' numbers.
    text = _FOLDED.sub("\r**\\1**\r", _LINK.sub(r"\1", _PICTURE.sub("", text)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub(markdown, text))
    lines = text.replace("'''", "**").split("\n")
    return "\n".join("\n".join(filter(str.strip, line.split("\r"))) for line in lines)
