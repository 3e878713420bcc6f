"""What `/forecast` needs from a server. The sums are done in `quidbot.analysis`."""

from typing import NamedTuple

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame
from quidbot.core.lineup import Lineup
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.rosters import injuries, lineups
from quidbot.features.seasons import finding, results
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import Settings, Uploads


class Matchup(NamedTuple):
    game: AnyGame
    lineup: Lineup
    uploads: Uploads
    settings: Settings


async def matchup(
    request: Request, game: str, home: str, away: str, fixture: str, season: str
) -> Matchup:
    """The teams and house rules that such a match would have if it opened now."""
    if fixture:
        if game or home or away:
            raise Refusal("A fixture has its own teams and game. Leave out home, away and game.")
        league = await finding.league(request, season)
        lineup = await results.lineup_for(request, league, finding.drawn_tie(league, fixture))
        return await _as_of_now(
            request, games.get(league.season.game), lineup, results.own_rules(league.season)
        )
    if season:
        raise Refusal("Say which of that season's fixtures to forecast, or leave the season out.")
    lineup = practice_lineup()
    if home or away:
        lineup.teams = await lineups.two_teams(request, home, away)
    return await _as_of_now(request, games.get(game or games.MAIN), lineup, {})


async def _as_of_now(request: Request, game: AnyGame, lineup: Lineup, own: Settings) -> Matchup:
    await injuries.fill_in(request, [each for team in lineup.teams for each in team.characters])
    settings = (await servers.settings(request.tx)).house_rules.get(game.name, {})
    return Matchup(game, lineup, await servers.uploads(request.tx), {**settings, **own})
