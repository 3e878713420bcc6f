"""`/season`, the records that seasons leave, and `/forecast`."""

from quidbot.bot.cogs.base import Cog
from quidbot.bot.cogs.seasons.forecast import ForecastCommand
from quidbot.bot.cogs.seasons.seasons import GloryCommands, SeasonCommands

COGS: list[type[Cog]] = [SeasonCommands, GloryCommands, ForecastCommand]
