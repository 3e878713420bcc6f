"""`/forecast`."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from discord import Attachment, Interaction
from discord.app_commands import autocomplete, choices, command, describe

from quidbot.analysis.chart import chart
from quidbot.analysis.forecast import MOST_MATCHES, forecast_aside
from quidbot.analysis.report import report_view
from quidbot.bot.actors import actor_of
from quidbot.bot.answering import answer
from quidbot.bot.attachments import fetch
from quidbot.bot.cogs.base import GAMES, Cog, suggest
from quidbot.bot.cogs.seasons.seasons import FIXTURE, fixture_choices
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.features.match import suggestions
from quidbot.features.seasons import forecasts
from quidbot.features.seasons.suggestions import names as season_names
from quidbot.rulebooks.tables import compile_tables, read_text, table_named

_teams = suggest(suggestions.stored_teams)


class ForecastCommand(Cog):
    _forecasting = False  # One at a time, so that forecasts never crowd out a match.

    @command(description="Have the computer play a fixture many times, or try out a changed table")
    @describe(
        **FIXTURE,
        home="A stored team; by default the built-in ones play",
        away="The other stored team",
        table="A YAML table to compare with this server's rules",
        game="Which game; by default the main one",
    )
    @choices(game=GAMES)
    @autocomplete(home=_teams, away=_teams, fixture=fixture_choices, season=suggest(season_names))
    async def forecast(
        self,
        interaction: Interaction,
        fixture: str = "",
        home: str = "",
        away: str = "",
        table: Attachment | None = None,
        game: str = "",
        season: str = "",
    ) -> None:
        asked = game, home, away, fixture, season
        look_ahead = partial(self.service.do, actor_of(interaction), forecasts.matchup, *asked)
        work = partial(self._forecast, look_ahead, table)
        await answer(interaction, self._alone(work))

    async def _alone(self, work: Callable[[], Awaitable[View]]) -> View:
        if self._forecasting:
            raise Refusal("I am in the middle of another forecast. Try again in half a minute.")
        self._forecasting = True
        try:
            return await work()
        finally:
            self._forecasting = False

    async def _forecast(
        self, look_ahead: Callable[[], Awaitable[forecasts.Matchup]], table: Attachment | None
    ) -> View:
        ahead = await look_ahead()
        game, trials = ahead.game, [ahead.uploads]
        if table:
            text = read_text(await fetch(table), table.filename)
            trials.append({**ahead.uploads, table_named(game, table.filename): text})
        rules = [await asyncio.to_thread(compile_tables, game, t, ahead.settings) for t in trials]
        summaries = [
            await forecast_aside(game.name, each, ahead.lineup, MOST_MATCHES) for each in rules
        ]
        return replace(report_view(*summaries), picture=chart(*summaries))
