"""`/roster`, `/character`, `/team` and `/injury`."""

from quidbot.bot.cogs.base import Cog
from quidbot.bot.cogs.rosters.character import CharacterCommands, InjuryCommands
from quidbot.bot.cogs.rosters.roster import RosterCommands
from quidbot.bot.cogs.rosters.team import TeamCommands

COGS: list[type[Cog]] = [RosterCommands, CharacterCommands, TeamCommands, InjuryCommands]
