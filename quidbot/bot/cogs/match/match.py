"""`/match`: opening a match, its pace, and its record."""

from discord import Interaction
from discord.app_commands import Group, Range, autocomplete, describe

from quidbot.bot.cogs.base import PACE, REASON, Cog, suggest
from quidbot.features.common.servers import Pace
from quidbot.features.match import (
    board,
    channels,
    desk,
    opening,
    panel,
    record,
    seats,
    suggestions,
    timing,
    undo,
)
from quidbot.features.match.clock import EVERY_STEP
from quidbot.features.match.current import here, numbered
from quidbot.features.tryouts import tryouts

_OWN_ROLLS = "Each player presses to roll their own Broomflying"
_TIME = "Such as 90s, 5m, 12h or 2d"
NUMBER = "A match's number; by default the one in this channel"
_teams = suggest(suggestions.stored_teams)


class MatchCommands(Cog):
    group = Group(name="match", description="Open and run a match")

    @group.command(description="Open a match between two teams here, with you as referee")
    @describe(home="The home team", away="The away team", pace=PACE, players_roll=_OWN_ROLLS)
    @autocomplete(home=_teams, away=_teams)
    async def new(
        self,
        interaction: Interaction,
        home: str,
        away: str,
        pace: Pace | None = None,
        players_roll: bool | None = None,
    ) -> None:
        await self.do(interaction, tryouts.new, home, away, pace=pace, players_roll=players_roll)

    @group.command(description="Open a practice match; the computer takes every empty seat")
    @describe(pace=PACE, players_roll=_OWN_ROLLS)
    async def practice(
        self, interaction: Interaction, pace: Pace | None = None, players_roll: bool | None = None
    ) -> None:
        await self.do(interaction, opening.practice, pace=pace, players_roll=players_roll)

    @group.command(description="Referee: move on, with defaults for whoever has not answered")
    async def next(self, interaction: Interaction) -> None:
        await self.do(interaction, here(timing.move_on))

    @group.command(description="Bring the board back to the foot of the channel")
    async def status(self, interaction: Interaction) -> None:
        await self.do(interaction, here(board.summon))

    @group.command(name="here", description="Referee: carry a match on in this channel")
    @describe(number="A match's number; by default the one that I cannot post")
    async def bring(self, interaction: Interaction, number: Range[int, 1] | None = None) -> None:
        await self.do(interaction, channels.bring_here, number)

    @group.command(description="Check in, or take a free seat or a whole team")
    @describe(seat="A character or a team; leave it out to check in your own")
    @autocomplete(seat=suggest(suggestions.sides_and_players))
    async def join(self, interaction: Interaction, seat: str = "") -> None:
        await self.do(interaction, here(panel.join), seat)

    @group.command(description="Step away; the match covers for you until you come back")
    @describe(character="Just this one of your characters")
    @autocomplete(character=suggest(suggestions.players))
    async def leave(self, interaction: Interaction, character: str = "") -> None:
        await self.do(interaction, here(seats.leave), character)

    @group.command(description="Referee: take back the last step or ruling")
    @describe(reason=REASON, number=NUMBER)
    async def undo(
        self, interaction: Interaction, reason: str = "", number: Range[int, 1] | None = None
    ) -> None:
        await self.do(interaction, numbered(undo.undo), number, reason)

    @group.command(description="Referee: stop the clock")
    @describe(reason=REASON)
    async def pause(self, interaction: Interaction, reason: str = "") -> None:
        await self.do(interaction, here(timing.pause), reason)

    @group.command(description="Referee: start the clock again")
    async def resume(self, interaction: Interaction) -> None:
        await self.do(interaction, here(timing.resume))

    @group.command(description="Referee: give this step more time")
    @describe(time=_TIME)
    async def extend(self, interaction: Interaction, time: str) -> None:
        await self.do(interaction, here(timing.extend), time)

    @group.command(description="Referee: set how long steps last")
    @describe(time=f"{_TIME}, or off", step="Just this kind of step")
    @autocomplete(step=suggest(suggestions.steps))
    async def deadline(self, interaction: Interaction, time: str, step: str = EVERY_STEP) -> None:
        await self.do(interaction, here(timing.set_deadline), time, step)

    @group.command(description="Referee: switch between live play and play by post")
    @describe(pace=PACE)
    async def pace(self, interaction: Interaction, pace: Pace) -> None:
        await self.do(interaction, here(timing.set_pace), pace)

    @group.command(description="Show where a player's numbers came from")
    @describe(character="Whose", round="Which round; by default their latest")
    @autocomplete(character=suggest(suggestions.players))
    async def explain(
        self, interaction: Interaction, character: str, round: Range[int, 1] | None = None
    ) -> None:
        await self.do(interaction, here(record.explain), character, round)

    @group.command(description="Download a match's record as JSON")
    @describe(number=NUMBER)
    async def record(self, interaction: Interaction, number: Range[int, 1] | None = None) -> None:
        await self.do(interaction, record.fetch, number)

    @group.command(description="Referee: make the result final and reveal the dice's seed")
    @describe(number=NUMBER)
    async def seal(self, interaction: Interaction, number: Range[int, 1] | None = None) -> None:
        await self.do(interaction, numbered(desk.ask_seal), number)

    @group.command(description="Staff: make a member's match official, so that it counts")
    @describe(number=NUMBER, reason=REASON)
    async def count(
        self, interaction: Interaction, number: Range[int, 1] | None = None, reason: str = ""
    ) -> None:
        await self.do(interaction, numbered(desk.count_form), number, reason)

    @group.command(name="list", description="List this server's open and recent matches")
    async def listing(self, interaction: Interaction) -> None:
        await self.do(interaction, board.listing)
