"""Views as Discord messages, split to fit Discord's limits."""

import asyncio
import logging
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

import discord

from quidbot.bot.components import components
from quidbot.bot.markdown import block, for_embed, has_mention, markdown
from quidbot.core.drawing import Picture
from quidbot.core.text import mention, plain, shorten
from quidbot.core.view import Row, View
from quidbot.render import to_png

log = logging.getLogger(__name__)

CONTENT, TITLE, DESCRIPTION, ALL_EMBEDS, EMBEDS, ALT = 2000, 256, 4096, 6000, 10, 1024
_GOLD = "#d4a017"
_FOOT_LINES = 3
_EASEL = ThreadPoolExecutor(1, "easel")  # More would draw no faster, and each keeps its memory.
_LINE = re.compile(r"^```.*?```$|^[^\n]*", re.MULTILINE | re.DOTALL)  # A code block stays whole.


@dataclass
class Message:
    content: str = ""
    embeds: list[discord.Embed] = field(default_factory=list)
    files: list[tuple[str, bytes, str | None]] = field(default_factory=list)  # With alt text.
    rows: list[Row] = field(default_factory=list)
    pings: list[int] = field(default_factory=list)
    in_place_of_files: list[str] = field(default_factory=list)  # Lines, should they be refused.

    def to_send(self) -> dict[str, Any]:
        return {**self._common(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return {**self._common(), "attachments": self._files()}

    def _common(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.pings]
        return {
            "content": self.content or None,
            "embeds": self.embeds,
            "view": components(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users
            ),
        }

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(data), name, description=alt) for name, data, alt in self.files
        ]

    def absorb(self, other: "Message") -> bool:
        """Take in the next message's embeds, if they fit."""
        embeds = self.embeds + other.embeds
        fits = len(embeds) <= EMBEDS and sum(map(len, embeds)) <= ALL_EMBEDS
        if not fits or other.content or self.rows or (self.files and other.files):
            return False
        self.embeds, self.files, self.rows = embeds, self.files + other.files, other.rows
        self.in_place_of_files += other.in_place_of_files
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
    """The same with no embeds or files, for when Discord refuses it."""
    lines = [*_lines(message), *message.in_place_of_files]
    messages = [Message(text) for text in _pack(lines, CONTENT)]
    messages[-1].rows, messages[-1].pings = message.rows, message.pings
    return messages


def as_one(messages: list[Message]) -> Message:
    """A board is one message. If it is too long, it keeps its top and its foot."""
    if len(messages) == 1:
        return messages[0]
    lines = [line for message in messages for line in _lines(message)]
    foot = next(_pack(["…", *lines[max(len(lines) - _FOOT_LINES, 1) :]], CONTENT * 2 // 3))
    top = next(_pack(lines, CONTENT - len(foot) - 1))
    return replace(messages[-1], content=f"{top}\n{foot}", embeds=[])


def wording(message: Message | discord.Message) -> list[str]:
    """What a message says, which Discord hands back unchanged but for white space."""
    return " ".join(_lines(message)).split()


def _lines(message: Message | discord.Message) -> list[str]:
    texts = [message.content]
    for embed in message.embeds:
        texts += [f"### {embed.title}" if embed.title else "", embed.description or ""]
    return [line for text in texts if text for line in _LINE.findall(text)]


async def _messages(view: View, allowed: discord.Permissions) -> list[Message]:
    lines = [part for line in view.lines for part in markdown(line).split("\n")]
    picture = view.picture
    sketch = [block(shorten(picture.text, CONTENT - 100))] if picture else []
    png = await _draw(picture) if picture and allowed.attach_files else None
    if png is None:
        lines += sketch
    if view.downloads and not allowed.attach_files:
        lines.append("I cannot send the file here. Ask a moderator to give me Attach Files.")
    if view.pings:
        lines.append(" ".join(markdown(mention(user)) for user in view.pings))
    # Not every client resolves a mention inside an embed, and none notifies for one.
    embedded = bool(view.title) and allowed.embed_links and not any(map(has_mention, lines))
    messages = _embedded(view, lines) if embedded else _bare(view, lines)
    last = messages[-1]
    last.rows, last.pings = view.rows, view.pings
    if view.downloads and allowed.attach_files:
        last.files = [(each.name, each.content, None) for each in view.downloads]
        last.in_place_of_files = ["Discord refused the file. It may be too large for this server."]
    if picture and png:
        last.files.append(("picture.png", png, shorten(plain(picture.alt), ALT)))
        last.in_place_of_files += sketch
        for embed in last.embeds:
            embed.set_image(url="attachment://picture.png")
    return messages


async def _draw(picture: Picture) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_EASEL, to_png, picture)
    except Exception:
        log.exception("A picture could not be drawn, so its text is shown")
        return None


def _embedded(view: View, lines: list[str]) -> list[Message]:
    colour = discord.Colour.from_str(view.colour or _GOLD)
    texts = _pack([for_embed(line) for line in lines], DESCRIPTION)
    embeds = [discord.Embed(description=text, colour=colour) for text in texts]
    embeds[0].title = shorten(markdown(view.title), TITLE)
    return [Message(embeds=[embed]) for embed in embeds]


def _bare(view: View, lines: list[str]) -> list[Message]:
    heading = [f"### {markdown(view.title)}"] if view.title else []
    return [Message(content=text) for text in _pack(heading + lines, CONTENT)]


def _pack(lines: list[str], limit: int) -> Iterator[str]:
    """Whole lines, in as few texts as fit the limit. There is always at least one."""
    text = ""
    for line in lines:
        if text and len(text) + len(line) >= limit:
            yield text.strip("\n")
            text = ""
        text += shorten(line, limit - 1) + "\n"
    yield text.strip("\n")
