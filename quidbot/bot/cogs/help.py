"""`/help` and `/setup`."""

from discord import Interaction, Role, StageChannel, TextChannel, Thread, VoiceChannel
from discord.app_commands import (
    Choice,
    autocomplete,
    choices,
    command,
    default_permissions,
    describe,
)

from quidbot.bot import errors
from quidbot.bot.actors import actor_of
from quidbot.bot.answering import answer
from quidbot.bot.cogs.base import Cog, suggest
from quidbot.core.errors import Refusal
from quidbot.core.text import listed
from quidbot.core.view import View
from quidbot.features.help import help, setup, topics

_TO_POST = ("view_channel", "send_messages", "embed_links", "attach_files")


class HelpCommands(Cog):
    @command(description="Manage Server: choose how this server plays, and check my permissions")
    @default_permissions(manage_guild=True)
    @describe(
        referee_role="Who may import rosters, approve sheets and step into any match",
        results_channel="Where official results and the table are posted",
        staff_channel="Where staff hear of sheets that wait for approval",
        time_zone="The zone in which people type times, such as Europe/London",
    )
    @autocomplete(time_zone=suggest(setup.zones))
    async def setup(
        self,
        interaction: Interaction,
        referee_role: Role | None = None,
        results_channel: TextChannel | None = None,
        staff_channel: TextChannel | None = None,
        time_zone: str | None = None,
    ) -> None:
        async def work() -> View:
            role = referee_role.id if referee_role else None
            given = setup.Given(role, _usable(results_channel), _usable(staff_channel), time_zone)
            actor = actor_of(interaction)
            return await self.service.do(actor, setup.setup, given, _lacking(interaction))

        await answer(interaction, work())

    @command(description="What you can do here, right now")
    @describe(topic="A list of commands instead")
    @choices(topic=[Choice(name=topic.title, value=key) for key, topic in topics.TOPICS.items()])
    async def help(self, interaction: Interaction, topic: str = "") -> None:
        await self.do(interaction, help.here, topic)


def _usable(channel: TextChannel | None) -> int | None:
    if channel is None:
        return None
    allowed = channel.permissions_for(channel.guild.me)
    if lacking := [setup.PERMISSIONS[name] for name in _TO_POST if not getattr(allowed, name)]:
        raise Refusal(f"In that channel I lack {listed(lacking)}. Give me that, and try again.")
    return channel.id


def _lacking(interaction: Interaction) -> list[str]:
    granted = dict(interaction.app_permissions) | {
        "view_channel": interaction.app_permissions.view_channel,
        "membership": not errors.is_shut_out(interaction),
    }
    granted["send_messages"] |= isinstance(interaction.channel, Thread)
    granted["connect"] |= not isinstance(interaction.channel, VoiceChannel | StageChannel)
    return [name for name in setup.PERMISSIONS if not granted[name]]


COGS: list[type[Cog]] = [HelpCommands]
