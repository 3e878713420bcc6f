"""`/referee`: the referee's desk as commands."""

from typing import Literal

from discord import Interaction, Member
from discord.app_commands import Group, Range, autocomplete, describe

from quidbot.bot.cogs.base import REASON, Cog, person, suggest
from quidbot.bot.cogs.match.match import NUMBER
from quidbot.features.match import desk, moves, rulings, suggestions
from quidbot.features.match.current import here

_players = suggest(suggestions.players)
_rule = here(rulings.rule)
_WHO = "Which character"
_STAR = "Whose moment, if several are open"
_MOMENT_RULINGS = {"draw again": "redraw", "skip": "skip", "won": "rule won", "lost": "rule lost"}


def _for(ruling: str, star: str) -> str:
    return f"{ruling} for {star}" if star else ruling


class RefereeCommands(Cog):
    group = Group(name="referee", description="The referee's desk")

    @group.command(description="Open your private panel for this match")
    async def desk(self, interaction: Interaction) -> None:
        await self.do(interaction, here(desk.desk))

    @group.command(description="Act for a player; captains may, for their own team")
    @describe(character=_WHO, move="Such as “declare reckless”; leave it out for buttons")
    @autocomplete(character=_players, move=suggest(suggestions.moves))
    async def act(self, interaction: Interaction, character: str, move: str = "") -> None:
        if move:
            await self.do(interaction, here(moves.move), move, character)
        else:
            await self.do(interaction, here(desk.player), character)

    @group.command(description="Mark a player off-line")
    @describe(character=_WHO, reason=REASON)
    @autocomplete(character=_players)
    async def offline(self, interaction: Interaction, character: str, reason: str = "") -> None:
        await self.do(interaction, here(rulings.set_presence), character, False, reason)

    @group.command(description="Mark a player as back")
    @describe(character=_WHO, reason=REASON)
    @autocomplete(character=_players)
    async def back(self, interaction: Interaction, character: str, reason: str = "") -> None:
        await self.do(interaction, here(rulings.set_presence), character, True, reason)

    @group.command(description="Bring a reserve on")
    @describe(on="Who comes on", off="Who comes off", reason=REASON)
    @autocomplete(on=suggest(suggestions.reserves), off=_players)
    async def substitute(
        self, interaction: Interaction, on: str, off: str, reason: str = ""
    ) -> None:
        await self.do(interaction, here(rulings.substitute), on, off, reason)

    @group.command(description="Change a team's captain or deputy for this match")
    @describe(character=_WHO, office="Captain or deputy", reason=REASON)
    @autocomplete(character=_players)
    async def appoint(
        self,
        interaction: Interaction,
        character: str,
        office: Literal["captain", "deputy"] = "captain",
        reason: str = "",
    ) -> None:
        await self.do(interaction, _rule, f"{office} {character}", reason)

    @group.command(description="Give a character to someone else for this match")
    @describe(character=_WHO, to="Their new player", reason=REASON)
    @autocomplete(character=_players)
    async def give(
        self, interaction: Interaction, character: str, to: Member, reason: str = ""
    ) -> None:
        await self.do(interaction, here(rulings.give), character, person(to), reason)

    @group.command(description="Take a player out injured, by that player's own choice")
    @describe(character=_WHO)
    @autocomplete(character=_players)
    async def injury(self, interaction: Interaction, character: str) -> None:
        await self.do(interaction, here(moves.move), "injury", character)

    @group.command(description="Adjust a team's score, or a player's Fatigue, luck or glory")
    @describe(
        what="Which figure",
        whose="The team or character",
        change="What to add, such as 10 or -2. Fatigue is negative, so 2 rests a player",
        reason=REASON,
        number=NUMBER,
    )
    @autocomplete(whose=suggest(suggestions.sides_and_players))
    async def adjust(
        self,
        interaction: Interaction,
        what: Literal["score", "fatigue", "luck", "glory"],
        whose: str,
        change: int,
        reason: str = "",
        number: Range[int, 1] | None = None,
    ) -> None:
        await self.do(interaction, rulings.correct, f"{what} {whose} {change}", reason, number)

    @group.command(description="Draw the open Star Moment again, skip it, or rule it won or lost")
    @describe(ruling="What to do with it", character=_STAR, reason=REASON)
    @autocomplete(character=_players)
    async def moment(
        self,
        interaction: Interaction,
        ruling: Literal["draw again", "skip", "won", "lost"],
        character: str = "",
        reason: str = "",
    ) -> None:
        await self.do(interaction, _rule, _for(_MOMENT_RULINGS[ruling], character), reason)

    @group.command(description="Pick another card for the open Star Moment")
    @describe(card="Its title", character=_STAR, reason=REASON)
    @autocomplete(card=suggest(suggestions.cards), character=_players)
    async def pick(
        self, interaction: Interaction, card: str, character: str = "", reason: str = ""
    ) -> None:
        await self.do(interaction, _rule, _for(f"pick {card}", character), reason)

    @group.command(description="Make any of this game's rulings, typed")
    @describe(
        ruling="Such as “seeker Pax reckless”; the desk lists them all",
        reason=REASON,
        number=NUMBER,
    )
    @autocomplete(ruling=suggest(suggestions.rulings))
    async def rule(
        self,
        interaction: Interaction,
        ruling: str,
        reason: str = "",
        number: Range[int, 1] | None = None,
    ) -> None:
        await self.do(interaction, rulings.correct, ruling, reason, number)

    @group.command(description="End the match with one team forfeiting")
    @describe(team="The team that gives up", reason=REASON)
    @autocomplete(team=suggest(suggestions.sides))
    async def forfeit(self, interaction: Interaction, team: str, reason: str = "") -> None:
        await self.do(interaction, here(rulings.forfeit), team, reason)

    @group.command(description="End the match as it stands")
    @describe(reason=REASON)
    async def end(self, interaction: Interaction, reason: str = "") -> None:
        await self.do(interaction, here(rulings.end), reason)

    @group.command(description="End the match with no result")
    @describe(reason=REASON)
    async def abandon(self, interaction: Interaction, reason: str = "") -> None:
        await self.do(interaction, here(rulings.abandon), reason)

    @group.command(description="Hand the match to another referee")
    @describe(to="The new referee", reason=REASON)
    async def handover(self, interaction: Interaction, to: Member, reason: str = "") -> None:
        await self.do(interaction, here(rulings.hand_over), person(to), reason)
