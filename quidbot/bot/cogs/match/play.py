"""`/play`."""

from discord import Interaction
from discord.app_commands import Choice, autocomplete, choices, command, describe

from quidbot import games
from quidbot.bot.cogs.base import PACE, Choices, Cog, suggest
from quidbot.core.text import shorten
from quidbot.core.view import MENU_SIZE
from quidbot.features.common.servers import Pace
from quidbot.features.match import opening, suggestions

_GAMES = [Choice(name=shorten(f"{n}: {games.get(n).blurb}", 100), value=n) for n in games.NAMES]
_teams = suggest(suggestions.stored_teams)


async def _options(interaction: Interaction, typed: str) -> Choices:
    name = interaction.namespace.game
    offered = suggestions.options(name, typed) if name in games.NAMES else []
    return [Choice(name=each, value=each) for each in offered if len(each) <= 100][:MENU_SIZE]


class GameCommands(Cog):
    @command(description="Open any game here; the computer takes the seats that nobody does")
    @describe(
        game="Which game",
        home="A stored team; by default the built-in ones play",
        away="The other stored team",
        characters="Stored characters for a duel, skirmish or camp, with commas between",
        options="Such as size=3",
        pace=PACE,
    )
    @choices(game=_GAMES)
    @autocomplete(home=_teams, away=_teams, options=_options)
    async def play(
        self,
        interaction: Interaction,
        game: str,
        home: str = "",
        away: str = "",
        characters: str = "",
        options: str = "",
        pace: Pace | None = None,
    ) -> None:
        await self.do(interaction, opening.play, game, home, away, characters, options, pace)
