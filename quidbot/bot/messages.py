"""Views as Discord messages, split to fit Discord's limits.

A view with a title or a picture is a card, drawn with Components V2. Any other is ordinary text,
which is all that a phone's notification can show.
"""

import asyncio
import logging
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from quidbot.bot.components import action_rows, components
from quidbot.bot.markdown import block, in_pieces, markdown
from quidbot.core.drawing import Picture
from quidbot.core.text import mention, plain, shorten
from quidbot.core.view import Menu, Row, View
from quidbot.render import to_png

log = logging.getLogger(__name__)

CONTENT, LAYOUT_TEXT, LAYOUT_PARTS, TITLE, ALT = 2000, 4000, 40, 256, 1024
_GOLD = "#d4a017"
_FOOT_LINES = 3
_BOARDS_FROM = 1000  # A board's first component has this id, plus its match's number.
_PAINTER = ThreadPoolExecutor(1, "painter")  # More would draw no faster, and each keeps its memory.
_NAME_AFTER_MENTION = re.compile(r"(?<=\d>) \(.*?\)")


class Upload(NamedTuple):
    name: str
    content: bytes
    alt: str | None = None


@dataclass
class Section:
    """One view, or as much of it as one message holds. Its text is Markdown."""

    lines: list[str]
    heading: str = ""
    colour: str | None = None  # With one, it is a card.
    picture: Upload | None = None
    downloads: list[Upload] = field(default_factory=list)
    in_place_of_files: list[str] = field(default_factory=list)  # Lines, should they be refused.
    rows: list[Row] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join([self.heading, *self.lines]).strip("\n")

    @property
    def parts(self) -> int:
        """No fewer than the components that it takes."""
        buttons = sum(1 if isinstance(row, Menu) else len(row) for row in self.rows)
        return 4 + len(self.downloads) + len(self.rows) + buttons

    def items(self, ids: set[str]) -> list[ui.Item[Any]]:
        """The words come after the picture, so that whose turn it is stands by the buttons."""
        texts = [self.heading, "\n".join(self.lines)] if self.picture else [self.text]
        items: list[ui.Item[Any]] = [ui.TextDisplay(text) for text in texts if text.strip()]
        if picture := self.picture:
            shown = discord.MediaGalleryItem(
                f"attachment://{picture.name}", description=picture.alt
            )
            items.insert(bool(self.heading), ui.MediaGallery(shown))
        items += [ui.File(f"attachment://{each.name}") for each in self.downloads]
        items += [ui.ActionRow(*row) for row in action_rows(self.rows, ids)]
        if self.colour is None:
            return items
        return [ui.Container(*items, accent_colour=discord.Colour.from_str(self.colour))]


@dataclass
class Message:
    sections: list[Section]
    pings: list[int] = field(default_factory=list)
    board_of: int = 0  # The number of the match whose board it is.

    @classmethod
    def saying(cls, text: str, rows: list[Row] | None = None) -> "Message":
        return cls([Section([text], rows=rows or [])])

    @property
    def content(self) -> str:
        return "\n".join(section.text for section in self.sections)

    @property
    def files(self) -> list[Upload]:
        return [file for each in self.sections for file in (each.picture, *each.downloads) if file]

    @property
    def is_layout(self) -> bool:
        return bool(self.board_of) or any(section.colour for section in self.sections)

    def to_send(self) -> dict[str, Any]:
        return {**self._common(self.is_layout), "files": self._files()}

    def to_edit(self, *, of_layout: bool = True) -> dict[str, Any]:
        """Any message can become a layout, but none can go back."""
        common = self._common(of_layout or self.is_layout)
        return {"content": None, "embeds": [], **common, "attachments": self._files()}

    def _common(self, as_layout: bool) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.pings]
        pings = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users
        )
        if as_layout:
            return {"view": self._layout(), "allowed_mentions": pings}
        view = components(self.sections[-1].rows)
        return {"content": self.content or None, "view": view, "allowed_mentions": pings}

    def _layout(self) -> ui.LayoutView:
        layout, ids = ui.LayoutView(timeout=None), set[str]()
        for section in self.sections:
            for item in section.items(ids):
                layout.add_item(item)
        if self.board_of:
            layout.children[0].id = _BOARDS_FROM + self.board_of
        layout.stop()  # So that discord.py does not keep it: one listener hears every press.
        return layout

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(data), name, description=alt) for name, data, alt in self.files
        ]

    def absorb(self, other: "Message") -> bool:
        """Take in the next message's card, if it fits."""
        joined = Message(self.sections + other.sections)
        if not other.is_layout or self.pings or (self.files and other.files):
            return False
        if (
            len(joined.content) > LAYOUT_TEXT
            or sum(s.parts for s in joined.sections) > LAYOUT_PARTS
        ):
            return False
        self.sections, self.pings = joined.sections, other.pings
        return True


async def compose(views: list[View], allowed: discord.Permissions) -> list[Message]:
    """As few messages as will hold these views, in order."""
    messages: list[Message] = []
    for view in views:
        for message in await _messages(view, allowed):
            if not (messages and messages[-1].absorb(message)):
                messages.append(message)
    return messages


def as_text(message: Message) -> list[Message]:
    """The same with no cards or files, for when Discord refuses it."""
    lines = [
        line[at : at + CONTENT]
        for each in message.sections
        for line in (each.heading, *each.lines, *each.in_place_of_files)
        for at in range(0, len(line), CONTENT)
    ]
    messages = [Message([Section(page)]) for page in _pages(lines, CONTENT)]
    messages[-1].sections[0].rows, messages[-1].pings = message.sections[-1].rows, message.pings
    return messages


def as_one(messages: list[Message], board_of: int = 0) -> Message:
    """If they are too long for one message, it keeps their top and their foot."""
    sections = [section for message in messages for section in message.sections]
    lines, heading = [line for each in sections for line in each.lines], sections[0].heading
    room = LAYOUT_TEXT - len(heading) - 1
    if len("\n".join(lines)) > room:
        foot = next(_pages(["…", *lines[-_FOOT_LINES:]], room // 2))
        lines = next(_pages(lines, room - len("\n".join(foot)) - 1)) + foot
    only = replace(sections[-1], heading=heading, lines=lines)
    return Message([only], messages[-1].pings, board_of)


def board_of(message: discord.Message) -> int:
    """The number of the match whose board this is, or 0."""
    first = getattr(message.components[0], "id", None) if message.components else None
    return max((first or 0) - _BOARDS_FROM, 0)


def wording(message: Message | discord.Message) -> list[str]:
    """What a message says, apart from white space and nicknames, which may differ when resent."""
    texts = [message.content]
    for each in message.components if isinstance(message, discord.Message) else []:
        texts += [getattr(part, "content", "") for part in getattr(each, "children", [each])]
    return _NAME_AFTER_MENTION.sub("", " ".join(texts)).split()


async def _messages(view: View, allowed: discord.Permissions) -> list[Message]:
    picture = view.picture
    png = await _draw(picture) if picture and allowed.attach_files else None
    sketch = [block(shorten(picture.text, CONTENT - 100))] if picture else []
    is_card = bool(png or (view.title and not view.pings))
    heading = f"### {next(in_pieces(view.title, TITLE))}" if view.title else ""
    room = (LAYOUT_TEXT if is_card else CONTENT) - len(heading) - bool(heading)
    lines = [piece for line in view.lines for piece in in_pieces(line, room)]
    lines += [] if png else sketch
    if view.downloads and not allowed.attach_files:
        lines.append("I cannot send the file here. Ask a moderator to give me Attach Files.")
    if view.pings:
        lines.append(" ".join(markdown(mention(user)) for user in view.pings))
    colour = (view.colour or _GOLD) if is_card else None
    sections = [Section(page, colour=colour) for page in _pages(lines, room)]
    sections[0].heading, last = heading, sections[-1]
    last.rows = view.rows
    if view.downloads and allowed.attach_files:
        last.downloads = [Upload(each.name, each.content) for each in view.downloads]
        last.in_place_of_files = ["Discord refused the file. It may be too large for this server."]
    if picture and png:
        last.picture = Upload("picture.png", png, shorten(plain(picture.alt), ALT))
        last.in_place_of_files += sketch
    return [Message([each], view.pings if each is last else []) for each in sections]


async def _draw(picture: Picture) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_PAINTER, to_png, picture)
    except Exception:
        log.exception("A picture could not be drawn, so its text is shown")
        return None


def _pages(lines: list[str], limit: int) -> Iterator[list[str]]:
    """Whole lines, on as few pages as fit the limit. There is always at least one."""
    page: list[str] = []
    size = 0
    for line in lines:
        if page and size + len(line) > limit:
            yield page
            page, size = [], 0
        page.append(shorten(line, limit))
        size += len(line) + 1
    yield page
