"""The names that autocomplete offers."""

from quidbot import games
from quidbot.features.common.request import Request
from quidbot.features.seasons import finding, wording
from quidbot.features.seasons.glory import ALL_TIME_NAME
from quidbot.features.seasons.results import BOTH
from quidbot.features.seasons.store import seasons

_MATCHES_OFFERED = 200


async def names(request: Request) -> list[str]:
    return list((await seasons.names(request.tx)).values())


async def periods(request: Request) -> list[str]:
    return [ALL_TIME_NAME, *await names(request)]


async def entrants(request: Request, season: str) -> list[str]:
    return [team.name for team in (await finding.league(request, season)).teams.values()]


async def fixtures(request: Request, season: str) -> list[str]:
    """Those that can be played now come first."""
    league = await finding.league(request, season)
    ties = sorted(league.ties, key=lambda tie: not league.can_open(tie))
    return [wording.label(tie) for tie in ties if all(tie.ends)]


async def sides(request: Request, season: str, fixture: str, *, or_both: bool) -> list[str]:
    league = await finding.league(request, season)
    teams = [team.name for team in finding.tie(league, fixture).teams]
    return teams + [BOTH] * (or_both and not league.knock_out)


async def matches(request: Request, *, void: bool = False) -> list[str]:
    titles = await seasons.match_titles(request.tx, void=void, most=_MATCHES_OFFERED)
    return [f"{number}. {title}" for number, title in titles.items()]


async def league_games(request: Request) -> list[str]:
    return [name for name in games.NAMES if games.get(name).fields_teams]
