"""`/rules` and `/houserules`."""

import asyncio

from discord import Attachment, Interaction
from discord.app_commands import Choice, Group, autocomplete, choices, command, describe

from quidbot import games
from quidbot.analysis.proving import prove
from quidbot.bot.actors import actor_of
from quidbot.bot.answering import answer
from quidbot.bot.attachments import fetch
from quidbot.bot.cogs.base import GAMES, Cog, suggest
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.features.house_rules import changing, reading, uploads
from quidbot.features.house_rules.house import SETTINGS, House
from quidbot.rulebooks.copies import read_copies

_PAGES = reading.pages(games.get(games.MAIN))


class RulesCommand(Cog):
    @command(description="The tables, the deck, and the rules in force here")
    @describe(page="A page of Quidditch's rules", game="Another game's summary")
    @choices(page=[Choice(name=label, value=page) for page, label in _PAGES.items()])
    @choices(game=GAMES)
    async def rules(self, interaction: Interaction, page: str = "", game: str = "") -> None:
        await self.do(interaction, reading.rules, page, game)


class HouseRuleCommands(Cog):
    group = Group(name="houserules", description="This server's own rules and tables")

    async def cog_load(self) -> None:
        self._proving = asyncio.Lock()  # One at a time, to leave the threads free for boards.

    @group.command(name="show", description="Show this server's house rules, and change them")
    async def screen(self, interaction: Interaction) -> None:
        await self.do(interaction, changing.show)

    @group.command(name="set", description="Manage Server: change one rule")
    @describe(rule="Which rule", value="A number, on, off or default", game="In just this game")
    @choices(rule=[Choice(name=s.label, value=s.key) for s in SETTINGS.values()], game=GAMES)
    async def change(self, interaction: Interaction, rule: str, value: str, game: str = "") -> None:
        await self.do(interaction, changing.set_rule, rule, value, game)

    @group.command(description="Download a table or deck to read or edit")
    @describe(table="Which one; leave it out to choose among Quidditch's")
    @autocomplete(table=suggest(uploads.names))
    async def download(self, interaction: Interaction, table: str = "") -> None:
        if table:
            await self.do(interaction, uploads.download, table)
        else:
            await self.do(interaction, uploads.of_game)

    @group.command(description="Manage Server: send back an edited table or deck")
    @describe(
        file="The edited file, under the name that it was downloaded with",
        second="Another, if the two only work together",
        game="Which game it is for, if its name does not say",
    )
    @choices(game=GAMES)
    async def upload(
        self,
        interaction: Interaction,
        file: Attachment,
        second: Attachment | None = None,
        game: str = "",
    ) -> None:
        attached = [file, second] if second else [file]
        await answer(interaction, self._upload(interaction, attached, game))

    @group.command(description="Manage Server: go back to the default rules")
    @describe(table="Just this uploaded table")
    @autocomplete(table=suggest(changing.uploaded))
    async def reset(self, interaction: Interaction, table: str = changing.EVERYTHING) -> None:
        await self.do(interaction, changing.reset, table)

    async def _upload(
        self, interaction: Interaction, attached: list[Attachment], game: str
    ) -> View:
        actor = actor_of(interaction)
        house = await self.service.do(actor, House.to_change)
        try:
            files = read_copies([(each.filename, await fetch(each)) for each in attached], game)
            async with self._proving:
                together, settings = house.uploads | files, house.settings.house_rules
                titles = await asyncio.to_thread(prove, files, together, settings)
        except Refusal as refusal:
            return uploads.rejection(refusal)
        return await self.service.do(actor, uploads.accept, files, house, titles)


COGS: list[type[Cog]] = [RulesCommand, HouseRuleCommands]
