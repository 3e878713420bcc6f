"""`/roster`: whole rosters, in and out."""

import asyncio
from contextlib import suppress

import discord
from discord import Attachment, Interaction
from discord.app_commands import Group, describe

from quidbot.bot.actors import actor_of
from quidbot.bot.answering import answer
from quidbot.bot.attachments import fetch
from quidbot.bot.cogs.base import Cog
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.core.words import fold
from quidbot.features.rosters import exporting, importing
from quidbot.features.rosters.formats import Format, read_roster

_FORMAT = "The kind of file; by default csv"
# Each search is a gateway message, and a shard may send only 120 a minute.
_MOST_SEARCHES = 50
_PATIENCE = 20


class RosterCommands(Cog):
    group = Group(name="roster", description="Import and export characters and teams")

    @group.command(name="import", description="Staff: preview a roster file, then confirm it")
    @describe(file="A spreadsheet (CSV, xlsx, ods, xls), YAML or a list in a text file, up to 1 MB")
    async def upload(self, interaction: Interaction, file: Attachment) -> None:
        await answer(interaction, self._preview(interaction, file))

    @group.command(description="Staff: paste a list of teams and players, then confirm it")
    async def paste(self, interaction: Interaction) -> None:
        await self.do(interaction, importing.paste)

    @group.command(description="Staff: download every character and team")
    @describe(format=_FORMAT)
    async def export(self, interaction: Interaction, format: Format = "csv") -> None:
        await self.do(interaction, exporting.export, format)

    @group.command(description="Download an example roster to fill in")
    @describe(format=_FORMAT)
    async def template(self, interaction: Interaction, format: Format = "csv") -> None:
        await answer(interaction, asyncio.to_thread(exporting.template, format))

    async def _preview(self, interaction: Interaction, file: Attachment) -> View:
        actor = actor_of(interaction)
        await self.service.do(actor, importing.admit, file.filename, file.size)
        try:
            roster = await asyncio.to_thread(read_roster, file.filename, await fetch(file))
        except Refusal as refusal:
            return importing.problems(refusal)
        accounts = await _accounts_named(interaction.guild, importing.user_names(roster))
        return await importing.offer(actor, roster, self.service, accounts)


async def _accounts_named(guild: discord.Guild | None, user_names: list[str]) -> dict[str, int]:
    """Needs no members intent. Only a user name counts, since anyone can take any nickname."""
    accounts: dict[str, int] = {}
    if guild is None:
        return accounts
    with suppress(TimeoutError, RuntimeError, OSError, discord.DiscordException):
        async with asyncio.timeout(_PATIENCE):
            for name in user_names[:_MOST_SEARCHES]:
                found = await guild.query_members(name, limit=100, cache=False)
                accounts |= {fold(member.name): member.id for member in found if not member.bot}
    return accounts
