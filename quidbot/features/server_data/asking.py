"""`/data erase` and `/data unlink`: saying what will go, and making sure."""

from quidbot.core.errors import Refusal
from quidbot.core.text import bold, command, counted, mention, small
from quidbot.core.view import Blank, Form, Tone, View, say
from quidbot.core.words import fold
from quidbot.db.ledger import COPIES_GO_IN_DAYS
from quidbot.features.common.request import Person, Request
from quidbot.features.match.store import matches
from quidbot.features.rosters.store import rosters
from quidbot.features.server_data import buttons, erasing, store

PHRASE = "erase everything"
_BACKUPS = f"It leaves my backups within {COPIES_GO_IN_DAYS} days, and no restore brings it back."
_ERASING = "erase this server's data"
_LONGEST_USER_NAME = 32


async def ask_to_erase(request: Request) -> View:
    request.require_manager(_ERASING)
    tx = request.tx
    characters = counted(await store.count(tx, "characters"), "character")
    played = counted(await store.count(tx, "matches"), "match", "matches")
    lines = [
        f"This erases {characters}, {played} and everything else that I hold for this server: "
        f"teams, seasons, stories and settings. {bold('It cannot be undone.')}"
    ]
    if unfinished := await matches.still_open(tx):
        lines.append(f"{counted(len(unfinished), 'open match', 'open matches')} will stop dead.")
    lines.append(f"{command('data download')} gives you a copy to read first.")
    choices = [buttons.ERASE("Erase…", tone=Tone.RISKY), buttons.CANCEL("Cancel")]
    return View("Erase this server's data?", lines, [choices])


async def erase(request: Request) -> View:
    request.require_manager(_ERASING)
    if request.answers is None:
        blank = Blank("phrase", f"To confirm, type: {PHRASE}", required=True, longest=40)
        return View(form=Form("Erase this server's data", buttons.ERASE.id(), [blank]))
    if fold(request.answers.get("phrase", "")) != PHRASE:
        raise Refusal(f"Nothing was erased. To go ahead, press Erase again and type “{PHRASE}”.")
    done = say(
        "✓ Erased. Numbering carries on, so that no old button reaches anything new.",
        small(f"What I have posted stays in your channels. {_BACKUPS}"),
    )
    return erasing.of_server(request, done)


async def ask_to_unlink(request: Request, person: Person, user_name: str) -> View:
    user = person.human()
    _require_right(request, user)
    whose = "your" if user == request.user else f"{mention(user)}'s"
    lines = [
        f"This removes {whose} id and name from all that I hold for this server. "
        "It cannot be undone.",
        *await _consequences(request, user),
    ]
    unlink = buttons.UNLINK("Unlink", user, user_name[:_LONGEST_USER_NAME], tone=Tone.RISKY)
    return View("Unlink this account?", lines, [[unlink, buttons.CANCEL("Cancel")]])


async def unlink(request: Request, user: int, user_name: str) -> View:
    _require_right(request, user)
    done = say(
        "✓ Unlinked. Playing here again would link the account afresh.",
        small(f"Names that people typed stay, and so does what I have posted. {_BACKUPS}"),
    )
    return erasing.of_account(request, user, user_name, done)


async def cancel(request: Request) -> View:
    return say("Cancelled. Nothing was changed.")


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
    if written := await store.poses_by(tx, user):
        lines.append(
            f"• {counted(written, 'pose')} will stay in the logs. To remove one, use "
            f"{command('pose list')} first."
        )
    return lines
