"""A mention that does not ping can show as an unknown user, so each is followed by a name."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace

import discord

from quidbot.core.text import clean, mention, mentioned
from quidbot.core.view import View

_MOST_KEPT, _MOST_ASKED = 20_000, 100
_PATIENCE = 1


class Names:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known = OrderedDict[tuple[int, int], str]()  # By server and account.

    def learn(self, server: int, user: int, name: str) -> None:
        self._known[server, user] = name
        self._known.move_to_end((server, user))
        if len(self._known) > _MOST_KEPT:
            self._known.popitem(last=False)

    async def added_to(self, view: View, server: int) -> View:
        users = mentioned("".join(view.lines)) - set(view.pings)
        if not users:
            return view
        await self._ask(server, [user for user in users if (server, user) not in self._known])

        def named(line: str) -> str:
            for user in mentioned(line) & users:
                if name := clean(self._known.get((server, user), "")):
                    line = line.replace(mention(user), f"{mention(user)} ({name})")
            return line

        return replace(view, lines=[named(line) for line in view.lines])

    async def _ask(self, server: int, users: list[int]) -> None:
        guild, asked = self._client.get_guild(server), users[:_MOST_ASKED]
        if not (guild and asked):
            return
        with suppress(TimeoutError, RuntimeError, OSError, discord.DiscordException):
            async with asyncio.timeout(_PATIENCE):
                found = await guild.query_members(user_ids=asked, limit=_MOST_ASKED, cache=False)
            names = {member.id: member.display_name for member in found}
            for user in asked:  # Someone who has left has none, and is not asked for again.
                self.learn(server, user, names.get(user, ""))
