"""Finding a character or a team from what someone typed or pressed, and who may change it."""

from collections.abc import Sequence
from contextlib import suppress

from quidbot.core.errors import Ambiguous, Forbidden, Refusal, Unknown
from quidbot.core.text import command
from quidbot.core.words import find, fold
from quidbot.features.common.request import Request
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import Label, StoredCharacter, StoredTeam
from quidbot.features.rosters.wording import TeamNames

Which = str | int  # A name as typed, or the id that a button carries.
NO_TEAMS = (
    f"This server has no teams yet. Staff add them with {command('team create')} or "
    f"{command('roster import')}."
)


def among(characters: Sequence[Label], typed: str) -> Label:
    """A whole name finds anyone. Part of one prefers those who are playing."""
    if not characters:
        raise Unknown(
            f"This server has no characters yet. Make one with {command('character create')}, "
            f"or ask staff for {command('roster import')}."
        )
    wanted = fold(typed)
    if exact := [each for each in characters if fold(each.name) == wanted]:
        return exact[0]
    with suppress(Unknown):
        return find(typed, _playing(characters), "character", lambda each: each.name)
    return find(typed, characters, "character", lambda each: each.name)


def own(characters: Sequence[Label], user: int, how_to_name: str) -> Label:
    """The one character that someone means when they name none."""
    theirs = [each for each in characters if each.owner == user and not each.retired]
    theirs = _playing(theirs) or theirs
    if not theirs:
        raise Unknown(
            f"You have no character here yet: {command('character create')} makes one, and "
            f"{command('character claim')} takes one. {how_to_name}"
        )
    if len(theirs) > 1:
        # A typed command is answered in the channel, so this must not name them.
        raise Ambiguous(f"You play more than one character, so say which. {how_to_name}")
    return theirs[0]


def _playing(characters: Sequence[Label]) -> list[Label]:
    return [each for each in characters if each.approved and not each.retired]


def require_approved(label: Label, doing: str) -> None:
    if not label.approved:
        raise Refusal(
            f"{label.name} is waiting for approval, and can {doing} once staff have approved the "
            f"sheet in {command('character waiting')}."
        )


async def labels(request: Request) -> list[Label]:
    """Everyone, once the actor has been handed whoever was kept for their user name."""
    everyone, name = await rosters.labels(request.tx), fold(request.actor.user_name)
    if any(each.owner_name == name and not each.owner for each in everyone):
        await rosters.link_owner(request.tx, name, request.user)
        return await rosters.labels(request.tx)
    return everyone


async def character(request: Request, which: Which) -> StoredCharacter:
    """With no name, the actor's own."""
    if isinstance(which, str):
        everyone = await labels(request)
        how = "Add a character's name to the command."
        which = (among(everyone, which) if which.strip() else own(everyone, request.user, how)).id
    if stored := await rosters.character(request.tx, which):
        return stored
    raise Refusal(f"That character has been deleted. {command('character list')} shows the rest.")


async def team(request: Request, which: Which) -> StoredTeam:
    teams = await rosters.every_team(request.tx)
    if not teams:
        raise Unknown(NO_TEAMS)
    if isinstance(which, str):
        return find(which, teams, "team", lambda each: each.name)
    if found := [each for each in teams if each.id == which]:
        return found[0]
    raise Refusal(f"That team is no longer here. {command('team list')} shows the rest.")


async def team_names(request: Request) -> TeamNames:
    return {each.id: each.name for each in await rosters.every_team(request.tx)}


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
