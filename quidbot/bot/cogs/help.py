"""`/help` and `/setup`."""

from discord import Interaction, Role
from discord.app_commands import Choice, choices, command, describe

from quidbot.bot.cogs.base import Cog
from quidbot.features.help import help, setup, topics


class HelpCommands(Cog):
    @command(description="Manage Server: choose how this server plays, and check my permissions")
    @describe(referee_role="Who may import rosters, approve sheets and step into any match")
    async def setup(self, interaction: Interaction, referee_role: Role | None = None) -> None:
        lacking = [n for n in setup.PERMISSIONS if not getattr(interaction.app_permissions, n)]
        await self.do(interaction, setup.setup, referee_role.id if referee_role else None, lacking)

    @command(description="What you can do here, right now")
    @describe(topic="A list of commands instead")
    @choices(topic=[Choice(name=topic.title, value=key) for key, topic in topics.TOPICS.items()])
    async def help(self, interaction: Interaction, topic: str = "") -> None:
        await self.do(interaction, help.here, topic)


COGS: list[type[Cog]] = [HelpCommands]
