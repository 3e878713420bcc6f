"""`/roll` and `/odds`."""

from discord import Interaction
from discord.app_commands import Range, command, describe

from quidbot.bot.cogs.base import Cog
from quidbot.features.rolls import rolls
from quidbot.features.rolls.store import Audience


class RollCommands(Cog):
    @command(description="Make an FS3 roll, plain or opposed")
    @describe(
        roll="Such as Broomflying-2, Chaser+Body, 6, or Ann=Chaser vs Bo=Keeper",
        private="Show it only to you",
        referee="Show it only to you and the referee",
        reason="What the roll is for",
    )
    async def roll(
        self,
        interaction: Interaction,
        roll: str,
        private: bool = False,
        referee: bool = False,
        reason: Range[str, 1, rolls.LONGEST_REASON] | None = None,
    ) -> None:
        audience = (
            Audience.REFEREE if referee else Audience.ROLLER if private else Audience.EVERYONE
        )
        answer = self.show if audience is Audience.EVERYONE else self.do
        await answer(interaction, rolls.roll, roll, audience, reason or "")

    @command(description="The exact chances of an FS3 roll; with none, how this server's dice fell")
    @describe(roll="Such as 7, Broomflying-2 or Ann/Chaser vs Bo/Keeper")
    async def odds(self, interaction: Interaction, roll: str = "") -> None:
        await (
            self.do(interaction, rolls.odds, roll) if roll else self.do(interaction, rolls.tally)
        )


COGS: list[type[Cog]] = [RollCommands]
