"""`/roll` and `/odds`."""

from discord import Interaction
from discord.app_commands import command, describe

from quidbot.bot.cogs.base import Cog
from quidbot.features.rolls import rolls


class RollCommands(Cog):
    @command(description="Make an FS3 roll, plain or opposed, for all to see")
    @describe(roll="Such as Broomflying-2, Chaser+Body, 6, or Ann=Chaser vs Bo=Keeper")
    async def roll(self, interaction: Interaction, roll: str) -> None:
        await self.show(interaction, rolls.roll, roll)

    @command(description="The exact chances of an FS3 roll, plain or opposed")
    @describe(roll="Such as 7, Broomflying-2 or Ann/Chaser vs Bo/Keeper")
    async def odds(self, interaction: Interaction, roll: str) -> None:
        await self.do(interaction, rolls.odds, roll)


COGS: list[type[Cog]] = [RollCommands]
