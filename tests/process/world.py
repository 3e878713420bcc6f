"""The stand-in's servers, channels and messages, and their shapes on the wire."""

import re
import time
from dataclasses import dataclass, field

import discord

from tests.process.limits import walk

BOT = 900_000_000_000_000_001
JOINED = "2025-01-01T00:00:00+00:00"
GRANTED = 274878024704  # What the invite link asks for.
EVERYONE = GRANTED | discord.Permissions(connect=True).value
EPHEMERAL = 64
TEXT, VOICE, THREAD, PRIVATE_THREAD = 0, 2, 11, 12
_last_tick = 0


class Refused(Exception):
    def __init__(self, status, code, message="Refused by the stand-in"):
        self.status, self.body = status, {"code": code, "message": message}


def snowflake():
    global _last_tick
    _last_tick = max(_last_tick + 1, int(time.time() * 1000) - discord.utils.DISCORD_EPOCH)
    return _last_tick << 22


def user(user_id):
    name = {"username": f"user{user_id}", "discriminator": "0", "avatar": None}
    return {"id": str(user_id), "bot": user_id == BOT, **name}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": JOINED, "flags": 0}


def message(channel, author, body, message_id=None):
    for part in walk(body.get("components") or []):
        for media in [item["media"] for item in part.get("items", [])] + [part.get("file", {})]:
            media["proxy_url"] = ""
    return {
        "id": str(message_id or snowflake() - (1000 * channel.backdated << 22)),
        "channel_id": str(channel.id),
        **({"guild_id": str(channel.guild.id)} if channel.guild else {}),
        "author": user(author),
        "member": {"roles": [], "joined_at": JOINED, "flags": 0},
        "type": 0,
        "timestamp": JOINED,
        "edited_timestamp": None,
        "flags": body.get("flags", 0),
        "content": (body.get("content") or "").strip(),
        "embeds": body.get("embeds") or [],
        "components": body.get("components") or [],
        "attachments": [
            {"id": "1", "filename": name, "size": size, "url": "", "proxy_url": ""}
            for name, size in body.get("files", {}).items()
        ],
    }


def text_of(shown):
    parts = [part.get("content") for part in walk(shown["components"])]
    text = "\n".join(filter(None, [shown["content"], *parts])).replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"\\(.)|[*_\u200b]", r"\1", text)


def buttons(shown):
    """Ids by label."""
    parts = walk(shown["components"])
    return {part["label"]: part["custom_id"] for part in parts if part["type"] == 2}


def is_board(shown):
    return "Referee" in buttons(shown) or "Record" in buttons(shown)


@dataclass(eq=False)
class Channel:
    guild: "Guild | None"
    id: int = field(default_factory=snowflake)
    parent: "Channel | None" = None  # For a thread.
    type: int = TEXT
    has_bot: bool = True  # A private thread hides from the bot until it is mentioned there.
    denied: int = 0
    archived: bool = False
    locked: bool = False
    last: int | None = None
    messages: dict = field(default_factory=dict)
    private: dict = field(default_factory=dict)  # Answers that only one person sees.
    backdated: int = 0  # Seconds by which its new messages are already old.
    calls: list = field(default_factory=list)  # The method of each request that reached it.

    @property
    def allowed(self):
        return discord.Permissions(EVERYONE & ~(self.parent or self).denied)

    @property
    def is_open_to_bot(self):
        connected = self.type != VOICE or self.allowed.connect
        return self.guild.has_bot and self.has_bot and self.allowed.view_channel and connected

    def posts(self):
        return [each for each in self.messages.values() if each["author"]["bot"]]

    def boards(self):
        return [each for each in self.posts() if is_board(each)]

    def text(self):
        return "\n".join(map(text_of, self.posts()))

    def wire(self):
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": "pitch"}
        common["last_message_id"] = self.last and str(self.last)
        if self.parent is None:
            denial = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(self.denied)}
            place = {"type": self.type, "position": 0, "bitrate": 64000, "user_limit": 0}
            return common | place | {"permission_overwrites": [denial]}
        state = {"archived": self.archived, "locked": self.locked, "archive_timestamp": JOINED}
        return common | {
            "type": self.type,
            "parent_id": str(self.parent.id),
            "owner_id": "1",
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": state | {"auto_archive_duration": 60},
        }


@dataclass(eq=False)
class Guild:
    id: int
    channels: list = field(default_factory=list)
    has_bot: bool = True
    staff: set = field(default_factory=set)
    uploads_limited: bool = False

    def wire(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}
        return {
            "id": str(self.id),
            "name": "Hogwarts",
            "owner_id": "1",
            "member_count": 20,
            "roles": [everyone | {"colors": {"primary_color": 0}}],
            "members": [member(BOT)],
            "channels": [each.wire() for each in self.channels if not each.parent],
            "threads": [
                c.wire() for c in self.channels if c.parent and c.has_bot and not c.archived
            ],
        }
