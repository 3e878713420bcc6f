"""`/match`, `/referee`, `/play`, and what a player may type."""

from quidbot.bot.cogs.base import Cog
from quidbot.bot.cogs.match.match import MatchCommands
from quidbot.bot.cogs.match.play import GameCommands
from quidbot.bot.cogs.match.player import PlayerCommands
from quidbot.bot.cogs.match.referee import RefereeCommands

COGS: list[type[Cog]] = [MatchCommands, RefereeCommands, PlayerCommands, GameCommands]
