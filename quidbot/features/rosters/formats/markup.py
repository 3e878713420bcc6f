"""A forum's BBCode or HTML, as the Markdown of a Discord post."""

import re

_TAG = re.compile(r"[\[<](/?)([a-z][a-z0-9]{0,11}|\*)(?:[= ][^\[\]<>\n]{0,300})?/?[\]>]", re.I)
_PICTURE = re.compile(r"\[img[^\[\]]{0,300}\][^\[\]]{0,2000}\[/img\]", re.IGNORECASE)
_UNCLOSED = {"*", "list", "br", "hr", "li"}
_MARKDOWN = {  # What opens, and what closes.
    **dict.fromkeys(("b", "u", "strong"), ("**", "**")),
    **dict.fromkeys(("h1", "h2", "h3", "h4"), ("\r**", "**\r")),
    **dict.fromkeys(("s", "strike", "del"), ("~~", "~~")),
    **dict.fromkeys(("td", "th"), ("", " | ")),
    **dict.fromkeys(("*", "li"), ("\r- ", "")),
    **dict.fromkeys(("list", "ul", "ol", "br", "tr", "p"), ("\r", "\r")),
}


def without_tags(text: str) -> str:
    """Brackets are a tag only if they are closed somewhere, so that [C] and [open] stay."""
    tags = _UNCLOSED | {name.lower() for closing, name in _TAG.findall(text) if closing}

    def markdown(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        return _MARKDOWN.get(name, ("", ""))[bool(tag[1])] if name in tags else tag[0]

    # "\r" asks for a new line only where there is none, which keeps the lines' numbers.
    lines = _TAG.sub(markdown, _PICTURE.sub("", text)).split("\n")
    return "\n".join("\n".join(filter(str.strip, line.split("\r"))) for line in lines)
