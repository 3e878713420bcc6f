"""Every button, menu and form."""

import discord
from discord.ext import commands

from quidbot.bot import actors
from quidbot.bot.answering import answer, too_long
from quidbot.bot.cogs.base import Cog
from quidbot.bot.components import LONGEST_ANSWER, for_dm, from_dm, read_component
from quidbot.core.view import View
from quidbot.features import presses

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Presses(Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES:
            await answer(interaction, self._press(interaction))

    async def _press(self, interaction: discord.Interaction) -> View:
        action, answers = read_component(interaction)
        for name, typed in (answers or {}).items():
            if len(typed) > LONGEST_ANSWER:
                return await too_long(name, typed, LONGEST_ANSWER)
        if interaction.guild_id:
            return await self.service.do(
                actors.actor_of(interaction), presses.press, action, answers
            )
        server, action = from_dm(action)
        actor = await actors.member_in(self.bot, server, interaction.user.id, interaction.id)
        return for_dm(await self.service.do(actor, presses.press, action, answers), server)
