"""The names that autocomplete offers."""

from quidbot.features.common.request import Request
from quidbot.features.rosters import finding, teams
from quidbot.features.rosters.formats.values import preset_names
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import Label


async def visible(request: Request) -> list[str]:
    """The actor's own first, and the retired last."""
    staff, user = await request.is_staff(), request.user
    labels = [c for c in await rosters.labels(request.tx) if c.approved or staff or c.owner == user]
    return [each.name for each in sorted(labels, key=lambda c: (c.retired, c.owner != user))]


async def playing(request: Request) -> list[str]:
    return [c.name for c in await rosters.labels(request.tx) if c.approved and not c.retired]


async def members(request: Request, team: str) -> list[str]:
    return [each.name for each in await teams.members(request, await finding.team(request, team))]


async def unowned(request: Request) -> list[str]:
    labels = await rosters.labels(request.tx)
    return [c.name for c in labels if c.approved and not (c.retired or c.owner or c.owner_name)]


async def changeable(request: Request) -> list[str]:
    return [each.name for each in await _in_reach(request) if not each.retired]


async def retired(request: Request) -> list[str]:
    return [each.name for each in await _in_reach(request) if each.retired]


async def deletable(request: Request) -> list[str]:
    staff = await request.is_staff()
    return [c.name for c in await _in_reach(request) if not c.approved or (staff and c.retired)]


async def _in_reach(request: Request) -> list[Label]:
    staff = await request.is_staff()
    return [c for c in await rosters.labels(request.tx) if staff or c.owner == request.user]


async def every_team(request: Request) -> list[str]:
    return [
        team.name
        for team in sorted(await rosters.every_team(request.tx), key=lambda team: team.retired)
    ]


async def retired_teams(request: Request) -> list[str]:
    return [team.name for team in await rosters.every_team(request.tx) if team.retired]


async def presets(request: Request) -> list[str]:
    return list(preset_names())
