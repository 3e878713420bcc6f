"""Every button, menu and form."""

import discord
from discord.ext import commands

from quidbot.bot.answering import read_component
from quidbot.bot.cogs.base import Cog
from quidbot.features import presses

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Presses(Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES:
            await self.do(interaction, presses.press, *read_component(interaction))
