"""`/character`, and `/injury` for their lasting Injuries and Scars."""

from discord import Interaction, Member
from discord.app_commands import Choice, Group, Range, autocomplete, choices, describe

from quidbot.bot.cogs.base import SHARE, Cog, person, suggest
from quidbot.core.lineup import Position
from quidbot.features.match import scars
from quidbot.features.match.suggestions import stored_teams
from quidbot.features.rosters import (
    approval,
    buttons,
    characters,
    injuries,
    listing,
    owners,
    sheets,
    suggestions,
)
from quidbot.features.rosters.builds import Typed

_WHO = "Which character"
_OWN = "Which character; by default your own"
_BUILD = {
    "team": "The team that they play for",
    "position": "The position that they play",
    "preset": "Ready-made stats for that position",
    "stats": "Ratings to set, such as Body 3, Chaser 6, Potions 4, or a pasted +sheet",
    "year": "Their school year, from 1 to 7, or none",
    "pronouns": "Such as she/her",
    "broom": "The broom that they fly",
}
_POSITIONS = [Choice(name=each.title(), value=each.value) for each in Position]
_teams, _presets = suggest(stored_teams), suggest(suggestions.presets)
_visible, _changeable = suggest(suggestions.visible), suggest(suggestions.changeable)
_characters = suggest(suggestions.playing)
_SCAR = "Its number on the sheet, or its place; by default the newest"


class CharacterCommands(Cog):
    group = Group(name="character", description="Make, show and look after characters")

    @group.command(description="Make a character; with no options, it opens a form")
    @describe(name="Their name", owner="Staff: who plays them", **_BUILD)
    @autocomplete(team=_teams, preset=_presets)
    @choices(position=_POSITIONS)
    async def create(
        self,
        interaction: Interaction,
        name: str = "",
        team: str | None = None,
        position: str | None = None,
        preset: str | None = None,
        stats: Range[str, 1, 4000] | None = None,
        year: str | None = None,
        pronouns: str | None = None,
        broom: str | None = None,
        owner: Member | None = None,
    ) -> None:
        typed = Typed(team, position, preset, stats, year, pronouns, broom)
        if name or owner or typed != Typed():
            player = person(owner) if owner else None
            await self.do(interaction, characters.create, name, typed, player)
        else:
            await self.do(interaction, characters.new_form)

    @group.command(name="show", description="Show a character's sheet")
    @describe(name=_OWN, share=SHARE)
    @autocomplete(name=_visible)
    async def sheet(self, interaction: Interaction, name: str = "", share: bool = False) -> None:
        if share:
            await self.show(interaction, sheets.share, name)
        else:
            await self.do(interaction, sheets.inspect, name)

    @group.command(name="list", description="List characters")
    @describe(show="Which ones; by default all who are playing", team="Just this team's")
    @autocomplete(team=suggest(suggestions.every_team))
    async def browse(
        self, interaction: Interaction, show: buttons.Group = buttons.Group.PLAYING, team: str = ""
    ) -> None:
        await self.do(interaction, listing.characters, show, team)

    @group.command(description="Change a character; with only a name, it opens a form")
    @describe(name=_OWN, **_BUILD)
    @autocomplete(name=_changeable, team=_teams, preset=_presets)
    @choices(position=_POSITIONS)
    async def edit(
        self,
        interaction: Interaction,
        name: str = "",
        team: str | None = None,
        position: str | None = None,
        preset: str | None = None,
        stats: Range[str, 1, 4000] | None = None,
        year: str | None = None,
        pronouns: str | None = None,
        broom: str | None = None,
    ) -> None:
        typed = Typed(team, position, preset, stats, year, pronouns, broom)
        if typed != Typed():
            await self.do(interaction, characters.edit, name, typed)
        else:
            await self.do(interaction, characters.edit_form, name)

    @group.command(description="Give a character a new name")
    @describe(name=_WHO, to="Their new name")
    @autocomplete(name=_changeable)
    async def rename(self, interaction: Interaction, name: str, to: str) -> None:
        await self.do(interaction, characters.rename, name, to)

    @group.command(description="Take a character out of play, keeping their sheet and record")
    @describe(name=_WHO)
    @autocomplete(name=_changeable)
    async def retire(self, interaction: Interaction, name: str) -> None:
        await self.do(interaction, owners.retire, name)

    @group.command(description="Bring back a retired character")
    @describe(name=_WHO)
    @autocomplete(name=suggest(suggestions.retired))
    async def restore(self, interaction: Interaction, name: str) -> None:
        await self.do(interaction, owners.restore, name)

    @group.command(description="Delete a character who was never approved, or (staff) is retired")
    @describe(name=_WHO)
    @autocomplete(name=suggest(suggestions.deletable))
    async def delete(self, interaction: Interaction, name: str) -> None:
        await self.do(interaction, owners.delete, name)

    @group.command(description="Take a character whom nobody plays")
    @describe(name="Which character; leave it out to see who is free or kept for you")
    @autocomplete(name=suggest(suggestions.unowned))
    async def claim(self, interaction: Interaction, name: str = "") -> None:
        await self.do(interaction, owners.claim, name)

    @group.command(description="Give up a character, for someone else to claim")
    @describe(name=_WHO)
    @autocomplete(name=_changeable)
    async def release(self, interaction: Interaction, name: str) -> None:
        await self.do(interaction, owners.release, name)

    @group.command(description="Staff: give a character to someone")
    @describe(name=_WHO, to="Who will play them")
    @autocomplete(name=_visible)
    async def give(self, interaction: Interaction, name: str, to: Member) -> None:
        await self.do(interaction, owners.give, name, person(to))

    @group.command(description="Staff: approve new characters and changes to stats")
    async def waiting(self, interaction: Interaction) -> None:
        await self.do(interaction, approval.waiting)


class InjuryCommands(Cog):
    group = Group(name="injury", description="Lasting Injuries and Scars")

    @group.command(description="Staff: clear a character's Injuries")
    @describe(character=_WHO)
    @autocomplete(character=_characters)
    async def heal(self, interaction: Interaction, character: str) -> None:
        await self.do(interaction, injuries.ask_to_heal, character)

    @group.command(description="Staff: take away a Scar")
    @describe(character=_WHO, scar=_SCAR)
    @autocomplete(character=_characters)
    async def remove(self, interaction: Interaction, character: str, scar: str = "") -> None:
        await self.do(interaction, injuries.ask_to_remove_scar, character, scar)

    @group.command(name="describe", description="Say what one of your character's Scars looks like")
    @describe(description="As slight or as grim as you please", character=_WHO, scar=_SCAR)
    @autocomplete(character=_characters)
    async def describe_scar(
        self, interaction: Interaction, description: str, character: str = "", scar: str = ""
    ) -> None:
        await self.do(interaction, scars.describe, character, description, scar)
