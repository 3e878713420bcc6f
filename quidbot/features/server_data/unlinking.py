"""Removing every trace of one account from a server's data."""

from dataclasses import replace

from quidbot.core.text import command, counted, mention, small
from quidbot.core.view import Choice, Tone, View, say
from quidbot.features.common.request import Actor, Person, Request
from quidbot.features.match import seats
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.rosters.store import rosters
from quidbot.features.server_data import store as contents
from quidbot.features.server_data.erasing import BACKUPS

_LONGEST_USER_NAME = 32


async def ask(request: Request, person: Person, user_name: str) -> View:
    user = person.human()
    _require_right(request, user)
    whose = "your" if user == request.user else f"{mention(user)}'s"
    lines = [
        f"This removes {whose} id and name from all that I hold for this server. "
        "It cannot be undone.",
        *await _consequences(request, user),
    ]
    # A roster can keep a character for a user name, which a press does not bring with it.
    action = f"data:unlink:{user}:{user_name[:_LONGEST_USER_NAME]}"
    choices = [Choice("Unlink", action, tone=Tone.RISKY), Choice("Cancel", "data:cancel")]
    return View("Unlink this account?", lines, [choices])


async def unlink(request: Request, user: int, user_name: str) -> View:
    _require_right(request, user)
    await rosters.link_owner(request.tx, user_name, user)
    await _release_characters(request, user)
    await _leave_matches(request, user)
    await contents.forget(request.tx, user, user_name)
    return say(
        "✓ Unlinked. Playing here again would link the account afresh.",
        small(f"Names that people typed stay, and so does what I have posted. {BACKUPS}"),
    )


def _require_right(request: Request, user: int) -> None:
    if user != request.user:
        request.require_manager("unlink another person's account")


async def _consequences(request: Request, user: int) -> list[str]:
    tx, lines = request.tx, []
    owned = await rosters.everyone(tx, owner=user)
    refereed = [row for row in await matches.still_open(tx) if row.referee == user]
    if approved := sum(each.approved for each in owned):
        lines.append(f"• {counted(approved, 'character')} will stay, with no player.")
    if unapproved := len(owned) - approved:
        lines.append(f"• {counted(unapproved, 'character')} not yet approved will be deleted.")
    if playing := await matches.held_by(tx, user):
        lines.append(f"• {counted(len(playing), 'match', 'matches')} will go on, with cover.")
    if refereed:
        lines.append(
            f"• Staff will referee {counted(len(refereed), 'open match', 'open matches')}. "
            f"{command('match list')} shows where."
        )
    if written := await contents.poses_by(tx, user):
        lines.append(
            f"• {counted(written, 'pose')} will stay in the logs. To remove one, use "
            f"{command('pose list')} first."
        )
    return lines


async def _release_characters(request: Request, user: int) -> None:
    for stored in await rosters.everyone(request.tx, owner=user):
        if stored.approved:
            stored.owner = stored.owner_name = stored.proposal = None
            stored.feedback = ""
            await rosters.save_character(request.tx, stored)
        else:
            await rosters.delete_character(request.tx, stored.id)


async def _leave_matches(request: Request, user: int) -> None:
    """Just as if they had stepped away from each, so that none waits for them."""
    theirs = replace(request, actor=Actor(request.actor.server, user=user))
    for row in await matches.held_by(request.tx, user):
        await seats.step_away(await Match.load(theirs, row))
