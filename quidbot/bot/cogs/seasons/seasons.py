"""`/season`, `/glory`, `/leaders` and `/career`."""

from functools import partial

from discord import Interaction
from discord.app_commands import Choice, Group, Range, autocomplete, choices, command, describe

from quidbot import games
from quidbot.bot.cogs.base import PACE, REASON, SHARE, Choices, Cog, suggest
from quidbot.features.common.servers import Pace
from quidbot.features.rosters.suggestions import visible
from quidbot.features.schedules import booking
from quidbot.features.seasons import (
    adjustments,
    career,
    glory,
    organising,
    results,
    standings,
    suggestions,
)
from quidbot.features.seasons.store.seasons import Change, Format, Ranking
from quidbot.features.seasons.wording import FORMATS

Score = Range[int, 0, results.HIGHEST_SCORE]
_SEASON = "Which season; by default the current one"
_PERIOD = "A season, or All time; by default the current season"
FIXTURE = {"fixture": "A fixture's number, or such as Gryffindor v Slytherin", "season": _SEASON}
_MATCH = "The match's number"
_RULES = {
    "rank_by": "Wins, or total points scored",
    "forfeit_score": f"What the other team scores in a forfeit; usually {organising.FORFEIT_SCORE}",
}
_seasons, _periods = suggest(suggestions.names), suggest(suggestions.periods)
_matches = suggest(suggestions.matches)


async def fixture_choices(interaction: Interaction, typed: str) -> Choices:
    source = partial(suggestions.fixtures, season=interaction.namespace.season or "")
    return await suggest(source)(interaction, typed)


async def _entrants(interaction: Interaction, typed: str) -> Choices:
    source = partial(suggestions.entrants, season=interaction.namespace.season or "")
    return await suggest(source)(interaction, typed)


async def _sides(interaction: Interaction, typed: str) -> Choices:
    season, fixture = interaction.namespace.season or "", interaction.namespace.fixture or ""
    forfeit = interaction.command is not None and interaction.command.name == "forfeit"
    source = partial(suggestions.sides, season=season, fixture=fixture, or_both=forfeit)
    return await suggest(source)(interaction, typed)


class SeasonCommands(Cog):
    group = Group(name="season", description="Leagues and cups: fixtures, results and the table")

    @group.command(description="Staff: start a league or a cup, and draw its fixtures")
    @describe(
        name="Such as Quidditch Cup 1994",
        teams="With commas between and the top seed first; by default every team",
        format="By default, each team meets each other once",
        game="Which kind of Quidditch",
        options="Such as snitch=30, for what the catch is worth",
        **_RULES,
    )
    @choices(format=[Choice(name=name, value=each.value) for each, name in FORMATS.items()])
    @autocomplete(game=suggest(suggestions.league_games))
    async def create(
        self,
        interaction: Interaction,
        name: str,
        teams: str = "",
        format: str = Format.SINGLE.value,
        rank_by: Ranking = Ranking.WINS,
        game: str = games.MAIN,
        options: str = "",
        forfeit_score: Score = organising.FORFEIT_SCORE,
    ) -> None:
        given = name, teams, Format(format), rank_by, game, options, forfeit_score
        await self.show(interaction, organising.create, *given)

    @group.command(description="Show the standings")
    @describe(season=_SEASON, share=SHARE)
    @autocomplete(season=_seasons)
    async def table(self, interaction: Interaction, season: str = "", share: bool = False) -> None:
        await (self.show if share else self.do)(interaction, standings.show, season)

    @group.command(name="fixtures", description="List the fixtures and results")
    @describe(season=_SEASON, team="Just this team's", share=SHARE)
    @autocomplete(season=_seasons, team=_entrants)
    async def fixture_list(
        self, interaction: Interaction, season: str = "", team: str = "", share: bool = False
    ) -> None:
        await (self.show if share else self.do)(
            interaction, standings.fixtures, season, team, shared=share
        )

    @group.command(name="list", description="List every season, with its champion")
    async def listing(self, interaction: Interaction) -> None:
        await self.do(interaction, standings.listing)

    @group.command(description="Staff: open a fixture's match here, with you as referee")
    @describe(**FIXTURE, pace=PACE)
    @autocomplete(fixture=fixture_choices, season=_seasons)
    async def play(
        self, interaction: Interaction, fixture: str, season: str = "", pace: Pace | None = None
    ) -> None:
        await self.do(interaction, results.play, fixture, season, pace)

    @group.command(description="Staff: enter or correct a result by hand")
    @describe(**FIXTURE, reason=REASON, winner="Who wins, if the scores are level")
    @describe(home="The score of the team that you named first", away="The other team's score")
    @autocomplete(fixture=fixture_choices, winner=_sides, season=_seasons)
    async def result(
        self,
        interaction: Interaction,
        fixture: str,
        home: Score,
        away: Score,
        winner: str = "",
        reason: str = "",
        season: str = "",
    ) -> None:
        await self.show(interaction, results.enter, fixture, home, away, winner, reason, season)

    @group.command(description="Staff: settle a fixture by forfeit, with no match")
    @describe(**FIXTURE, team="The team that gives up, or both", reason=REASON)
    @autocomplete(fixture=fixture_choices, team=_sides, season=_seasons)
    async def forfeit(
        self, interaction: Interaction, fixture: str, team: str, reason: str = "", season: str = ""
    ) -> None:
        await self.show(interaction, results.forfeit, fixture, team, reason, season)

    @group.command(description="Staff: take back a result or forfeit that was entered by hand")
    @describe(**FIXTURE)
    @autocomplete(fixture=fixture_choices, season=_seasons)
    async def clear(self, interaction: Interaction, fixture: str, season: str = "") -> None:
        await self.show(interaction, results.clear, fixture, season)

    @group.command(description="Staff: count a friendly as a fixture's match")
    @describe(**FIXTURE, match=_MATCH)
    @autocomplete(fixture=fixture_choices, match=_matches, season=_seasons)
    async def link(
        self, interaction: Interaction, fixture: str, match: str, season: str = ""
    ) -> None:
        await self.show(interaction, results.link, fixture, match, season)

    @group.command(description="Staff: strike a match from the table, glory and careers")
    @describe(match=_MATCH, reason=REASON)
    @autocomplete(match=_matches)
    async def void(self, interaction: Interaction, match: str, reason: str = "") -> None:
        await self.show(interaction, results.void, match, reason)

    @group.command(description="Staff: make a void match count again")
    @describe(match=_MATCH)
    @autocomplete(match=suggest(partial(suggestions.matches, void=True)))
    async def restore(self, interaction: Interaction, match: str) -> None:
        await self.show(interaction, results.restore, match)

    @group.command(description="Staff: give House Points, dock table points or withdraw a team")
    @describe(what="What to do", team="Which team", reason=REASON, season=_SEASON)
    @describe(points="How many; a withdrawal has none")
    @choices(
        what=[Choice(name=name, value=kind.value) for kind, name in adjustments.CHANGES.items()]
    )
    @autocomplete(team=suggest(suggestions.teams), season=_seasons)
    async def adjust(
        self,
        interaction: Interaction,
        what: str,
        team: str,
        reason: str,
        points: int = 0,
        season: str = "",
    ) -> None:
        await self.show(interaction, adjustments.adjust, Change(what), team, reason, points, season)

    @group.command(description="Schedule a fixture or a friendly here; its lobby opens on time")
    @describe(**FIXTURE, pace=PACE, friendly="A friendly between those teams, not their fixture")
    @describe(when="Such as Saturday 7pm. For a vote, give up to five with “or” between")
    @autocomplete(fixture=fixture_choices, season=_seasons)
    async def schedule(
        self,
        interaction: Interaction,
        fixture: str,
        when: str,
        friendly: bool = False,
        pace: Pace | None = None,
        season: str = "",
    ) -> None:
        await self.do(interaction, booking.schedule, fixture, when, friendly, pace, season)

    @group.command(description="Staff: rename a season, or change how it is ranked")
    @describe(season=_SEASON, name="Its new name", **_RULES)
    @autocomplete(season=_seasons)
    async def edit(
        self,
        interaction: Interaction,
        season: str = "",
        name: str | None = None,
        rank_by: Ranking | None = None,
        forfeit_score: Score | None = None,
    ) -> None:
        await self.show(interaction, organising.edit, season, name, rank_by, forfeit_score)

    @group.command(description="Staff: name the champion, give the awards and offer the next year")
    @describe(season=_SEASON, early="Close it even with fixtures still to settle")
    @autocomplete(season=_seasons)
    async def close(self, interaction: Interaction, season: str = "", early: bool = False) -> None:
        await self.show(interaction, organising.close, season, early)

    @group.command(description="Staff: let a closed season change again")
    @describe(season="Which season")
    @autocomplete(season=_seasons)
    async def reopen(self, interaction: Interaction, season: str) -> None:
        await self.show(interaction, organising.reopen, season)

    @group.command(description="Staff: delete a season that was made by mistake")
    @describe(season="Which season")
    @autocomplete(season=_seasons)
    async def delete(self, interaction: Interaction, season: str) -> None:
        await self.do(interaction, organising.delete, season)


class GloryCommands(Cog):
    @command(name="glory", description="House Points or League Points, by team and character")
    @describe(season=_PERIOD, csv="Download it as spreadsheets", share=SHARE)
    @autocomplete(season=_periods)
    async def points(
        self, interaction: Interaction, season: str = "", csv: bool = False, share: bool = False
    ) -> None:
        action = glory.export if csv else glory.show
        await (self.show if share else self.do)(interaction, action, season)

    @command(name="leaders", description="Who leads for glory, Performance, Snitches and more")
    @describe(season=_PERIOD, board="Just this board, at length", share=SHARE)
    @choices(board=[Choice(name=title, value=title) for title in glory.BOARDS])
    @autocomplete(season=_periods)
    async def boards(
        self, interaction: Interaction, season: str = "", board: str = "", share: bool = False
    ) -> None:
        await (self.show if share else self.do)(interaction, glory.leaders, season, board)

    @command(name="career", description="Show a character's career card")
    @describe(character="Whose; by default your own", share=SHARE)
    @autocomplete(character=suggest(visible))
    async def card(
        self, interaction: Interaction, character: str = "", share: bool = False
    ) -> None:
        if share:
            await self.show(interaction, career.share, character)
        else:
            await self.do(interaction, career.show, character)
