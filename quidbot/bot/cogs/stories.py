"""Match logs and poses."""

import re

import discord
from discord import Interaction, app_commands
from discord.app_commands import ContextMenu, Group, Range, autocomplete, describe

from quidbot.bot.cogs.base import Cog, suggest
from quidbot.features.match import suggestions
from quidbot.features.stories import clippings, log, poses
from quidbot.features.stories.store import Draft

_NUMBER = "A match's number; by default the one in this channel"
_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_players = suggest(suggestions.players)


class StoryCommands(Cog):
    pose = Group(name="pose", description="Your characters' poses in a match's log")

    async def cog_load(self) -> None:
        menu = ContextMenu(name="Add to match log", callback=self.clip)
        self.bot.tree.add_command(menu, override=True)

    @app_commands.command(name="log", description="Download a match as a web page and as Markdown")
    @describe(number=_NUMBER)
    async def download(self, interaction: Interaction, number: Range[int, 1] | None = None) -> None:
        await self.do(interaction, log.download, number)

    @pose.command(description="Write a pose for the log, or change one")
    @describe(character="Whose", round="By default, the round last played", number=_NUMBER)
    @autocomplete(character=_players)
    async def add(
        self,
        interaction: Interaction,
        character: str = "",
        round: Range[int, 0] | None = None,
        number: Range[int, 1] | None = None,
    ) -> None:
        await self.do(interaction, poses.add, character, round, number)

    @pose.command(name="list", description="Edit or remove your poses; the referee can remove any")
    @describe(character="Just this character's", round="Just this round's", number=_NUMBER)
    @autocomplete(character=_players)
    async def listing(
        self,
        interaction: Interaction,
        character: str = "",
        round: Range[int, 0] | None = None,
        number: Range[int, 1] | None = None,
    ) -> None:
        await self.do(interaction, poses.listing, character, round, number)

    async def clip(self, interaction: Interaction, message: discord.Message) -> None:
        # A bot's answer to a command also comes by webhook, whose id is then the bot's own.
        proxied = message.webhook_id not in (None, message.application_id)
        text = _CUSTOM_EMOJI.sub(r"\1", message.clean_content)
        draft = Draft(message.id, text, message.created_at.timestamp())
        name = message.author.name if proxied else None
        await self.do(
            interaction, clippings.clip, clippings.Clipping(draft, message.author.id, name)
        )


COGS: list[type[Cog]] = [StoryCommands]
