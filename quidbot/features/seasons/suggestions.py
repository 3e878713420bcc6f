"""The names that autocomplete offers."""

from quidbot import games
from quidbot.features.common.request import Request
from quidbot.features.rosters.store import rosters
from quidbot.features.seasons import finding, wording
from quidbot.features.seasons.glory import ALL_TIME_NAME
from quidbot.features.seasons.results import BOTH
from quidbot.features.seasons.store import seasons

_MATCHES_OFFERED = 200


async def names(request: Request) -> list[str]:
    return list((await seasons.names(request.tx)).values())


async def periods(request: Request) -> list[str]:
    return [ALL_TIME_NAME, *await names(request)]


async def teams(request: Request) -> list[str]:
    return [team.name for team in await rosters.teams(request.tx)]


async def entrants(request: Request, season: str) -> list[str]:
    return [team.name for team in (await finding.league(request, season)).teams.values()]


async def fixtures(request: Request, season: str) -> list[str]:
    """Those that can be played now come first."""
    league = await finding.league(request, season)
    ties = sorted(league.ties, key=lambda tie: not tie.can_open)
    return [wording.label(tie) for tie in ties if all(tie.ends)]


async def sides(request: Request, season: str, fixture: str, *, or_both: bool) -> list[str]:
    league = await finding.league(request, season)
    return [team.name for team in finding.tie(league, fixture).teams] + [BOTH] * or_both


async def matches(request: Request, *, void: bool = False) -> list[str]:
    found = await seasons.recent_matches(request.tx, void=void, most=_MATCHES_OFFERED)
    return [f"{m['id']}. {m['title']}" for m in found if request.actor.can_see(m["channel"])]


async def league_games(request: Request) -> list[str]:
    return [name for name in games.NAMES if games.get(name).fields_teams]
