"""What a player may type, when the buttons are not enough."""

from discord import Interaction
from discord.app_commands import autocomplete, command, describe

from quidbot.bot.cogs.base import Cog, suggest
from quidbot.features.match import moves, panel, suggestions
from quidbot.features.match.current import here

_players = suggest(suggestions.players)
_WHO = "Which character, if you play several"


class PlayerCommands(Cog):
    @command(description="Your private panel for all your characters, in every match")
    @describe(character=_WHO)
    async def panel(self, interaction: Interaction, character: str = "") -> None:
        await self.do(interaction, panel.panel, character)

    @command(description="Type a move in this channel's match")
    @describe(move="Such as “declare reckless”", character=_WHO)
    @autocomplete(move=suggest(suggestions.moves), character=_players)
    async def move(self, interaction: Interaction, move: str, character: str = "") -> None:
        await self.do(interaction, here(moves.move), move, character)

    @command(description="Leave standing orders, for whenever you have not chosen")
    @describe(orders="Such as “aggressive -3 cautious bold”, or “none”", character=_WHO)
    @autocomplete(character=_players)
    async def orders(self, interaction: Interaction, orders: str, character: str = "") -> None:
        await self.do(interaction, here(moves.move), f"orders {orders}", character)
