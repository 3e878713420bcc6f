"""`/injury`: lasting Injuries and Scars, between matches."""

from discord import Interaction
from discord.app_commands import Group, autocomplete, describe

from quidbot.bot.cogs.base import Cog, suggest
from quidbot.features.match import suggestions
from quidbot.features.rosters import infirmary

_characters = suggest(suggestions.stored_characters)
_WHO = "Which character"
_SCAR = "Its number on the sheet, or its place; by default the newest"


class InjuryCommands(Cog):
    group = Group(name="injury", description="Lasting Injuries and Scars")

    @group.command(description="Staff: clear a character's Injuries")
    @describe(character=_WHO)
    @autocomplete(character=_characters)
    async def heal(self, interaction: Interaction, character: str) -> None:
        await self.do(interaction, infirmary.heal, character)

    @group.command(description="Staff: take away a Scar")
    @describe(character=_WHO, scar=_SCAR)
    @autocomplete(character=_characters)
    async def remove(self, interaction: Interaction, character: str, scar: str = "") -> None:
        await self.do(interaction, infirmary.remove_scar, character, scar)

    @group.command(name="describe", description="Say what one of your character's Scars looks like")
    @describe(description="As slight or as grim as you please", character=_WHO, scar=_SCAR)
    @autocomplete(character=_characters)
    async def describe_scar(
        self, interaction: Interaction, description: str, character: str = "", scar: str = ""
    ) -> None:
        await self.do(interaction, infirmary.describe, character, description, scar)
