"""What every cog shares: running a service action, and autocomplete."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from quidbot import games
from quidbot.bot.actors import actor_of
from quidbot.bot.answering import Host, answer
from quidbot.core.errors import Refusal
from quidbot.core.view import MENU_SIZE, View
from quidbot.core.words import fold
from quidbot.features.common.request import Action, P, Person, Request, Service

Choices = list[app_commands.Choice[str]]

GAMES = [app_commands.Choice(name=name, value=name) for name in games.NAMES]
PACE = "Live, or by post with a day for each step"
REASON = "Why; everyone will see it"
SHARE = "Post it for all to see"


class Cog(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot) -> None:
        self.bot = bot

    @property
    def service(self) -> Service:
        return cast(Host, self.bot).service

    async def do(
        self,
        interaction: discord.Interaction,
        action: Action[P, View],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run an action, and answer privately."""
        await answer(interaction, self.service.do(actor_of(interaction), action, *args, **kwargs))

    async def show(
        self,
        interaction: discord.Interaction,
        action: Action[P, View],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run an action, and answer for all to see. A refusal is still private."""
        work = self.service.do(actor_of(interaction), action, *args, **kwargs)
        await answer(interaction, work, public=True)


def suggest(
    source: Callable[[Request], Awaitable[Sequence[str]]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]:
    """Autocomplete from a service action that lists names."""

    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        try:
            names = await cast(Host, interaction.client).service.do(actor_of(interaction), source)
        except Refusal:
            return []
        wanted = fold(typed)
        keys = {name: fold(name) for name in names if len(name) <= 100}
        fitting = [name for name, key in keys.items() if wanted in key]
        fitting.sort(key=lambda name: not keys[name].startswith(wanted))
        return [app_commands.Choice(name=name, value=name) for name in fitting[:MENU_SIZE]]

    return complete


def person(member: discord.Member | discord.User) -> Person:
    return Person(member.id, member.bot)
