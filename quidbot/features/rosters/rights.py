"""Who may see and change which characters and teams."""

from quidbot.core.errors import Forbidden
from quidbot.core.text import command
from quidbot.features.common.request import Request
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter, StoredTeam


async def may_change(request: Request, stored: StoredCharacter) -> bool:
    return stored.owner == request.user or await request.is_staff()


async def require_owner(request: Request, stored: StoredCharacter, verb: str) -> None:
    if not await may_change(request, stored):
        raise Forbidden(
            f"Only their own player or staff can {verb} {stored.name}. Ask one of them, or make a "
            f"character of your own with {command('character create')}."
        )


async def may_lead(request: Request, team: StoredTeam) -> bool:
    theirs = await rosters.characters(request.tx, team=team.id, owner=request.user)
    return any(each.sheet.captain and each.active for each in theirs) or await request.is_staff()


async def require_leader(request: Request, team: StoredTeam) -> None:
    if not await may_lead(request, team):
        raise Forbidden(f"Only its captain or staff can change {team.name}. Ask one of them.")
