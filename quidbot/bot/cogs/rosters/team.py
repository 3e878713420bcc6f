"""`/team`."""

from discord import Interaction
from discord.app_commands import Group, autocomplete, describe

from quidbot.bot.cogs.base import SHARE, Choices, Cog, suggest
from quidbot.features.match.suggestions import stored_teams
from quidbot.features.rosters import listing, suggestions, teams

_WHICH = "Which team"
_LOOKS = {"colour": "Such as scarlet or #ae0001", "emoji": "Such as 🦁"}
_teams = suggest(suggestions.every_team)


async def _members(interaction: Interaction, typed: str) -> Choices:
    team = interaction.namespace.name or ""
    return await suggest(lambda request: suggestions.members(request, team))(interaction, typed)


class TeamCommands(Cog):
    group = Group(name="team", description="Make, show and look after teams")

    @group.command(description="Staff: make a team")
    @describe(name="Its name", **_LOOKS)
    async def create(
        self, interaction: Interaction, name: str, colour: str = "", emoji: str = ""
    ) -> None:
        await self.do(interaction, teams.create, name, colour, emoji)

    @group.command(name="show", description="Show a team's starting seven and reserves")
    @describe(name=_WHICH, share=SHARE)
    @autocomplete(name=_teams)
    async def squad(self, interaction: Interaction, name: str, share: bool = False) -> None:
        if share:
            await self.show(interaction, teams.show, name)
        else:
            await self.do(interaction, teams.inspect, name)

    @group.command(name="list", description="List this server's teams")
    async def browse(self, interaction: Interaction) -> None:
        await self.do(interaction, listing.teams)

    @group.command(description="Captain or staff: change a team; with only a name, it opens a form")
    @describe(name=_WHICH, captain="Staff: its captain, or none", deputy="Its deputy, or none")
    @describe(**_LOOKS)
    @autocomplete(name=_teams, captain=_members, deputy=_members)
    async def edit(
        self,
        interaction: Interaction,
        name: str,
        colour: str | None = None,
        emoji: str | None = None,
        captain: str | None = None,
        deputy: str | None = None,
    ) -> None:
        typed = teams.Typed(colour, emoji, captain, deputy)
        if typed != teams.Typed():
            await self.do(interaction, teams.edit, name, typed)
        else:
            await self.do(interaction, teams.edit_form, name)

    @group.command(description="Captain or staff: make a player a reserve, or a starter again")
    @describe(character="Which player", reserve="False makes them a starter again")
    @autocomplete(character=suggest(suggestions.playing))
    async def reserve(self, interaction: Interaction, character: str, reserve: bool = True) -> None:
        await self.do(interaction, teams.set_reserve, character, reserve)

    @group.command(description="Staff: give a team a new name")
    @describe(name=_WHICH, to="Its new name")
    @autocomplete(name=_teams)
    async def rename(self, interaction: Interaction, name: str, to: str) -> None:
        await self.do(interaction, teams.rename, name, to)

    @group.command(description="Staff: take a team out of play, keeping its players and record")
    @describe(name=_WHICH)
    @autocomplete(name=suggest(stored_teams))
    async def retire(self, interaction: Interaction, name: str) -> None:
        await self.do(interaction, teams.set_retired, name, True)

    @group.command(description="Staff: bring back a retired team")
    @describe(name=_WHICH)
    @autocomplete(name=suggest(suggestions.retired_teams))
    async def restore(self, interaction: Interaction, name: str) -> None:
        await self.do(interaction, teams.set_retired, name, False)
