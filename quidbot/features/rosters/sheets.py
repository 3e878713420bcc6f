"""Showing a character's sheet."""

from string import capwords

from quidbot.core.errors import Forbidden
from quidbot.core.lineup import Character, Position
from quidbot.core.text import bold, command, counted, small
from quidbot.core.view import Choice, Row, Tone, View
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import fs3_of
from quidbot.features.rosters import buttons, finding, injuries, wording
from quidbot.features.rosters.buttons import stamp
from quidbot.features.rosters.finding import Which, may_change
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.mechanics.fs3 import ATTRIBUTES, Fs3, rating
from quidbot.mechanics.injuries import Injuries
from quidbot.rulebooks.tables import load_common


async def show(request: Request, which: Which = "") -> View:
    """The sheet as anyone may see it, with no buttons. With no name, the actor's own."""
    stored = await finding.character(request, which)
    if not stored.approved:
        raise _unapproved(stored)
    return await _sheet(request, stored, insider=False)


async def inspect(request: Request, which: Which = "") -> View:
    """The sheet for the actor's eyes only, with buttons for what they may do."""
    return await private(request, await finding.character(request, which))


async def saved(request: Request, stored: StoredCharacter, news: str) -> View:
    await rosters.save_character(request.tx, stored)
    return await private(request, stored, news)


async def private(request: Request, stored: StoredCharacter, news: str = "") -> View:
    insider = await may_change(request, stored)
    if not (stored.approved or insider):
        raise _unapproved(stored)
    view = await _sheet(request, stored, insider=insider)
    if insider:
        view.lines += await _proposal(request, stored)
    view.lines[:0] = [news, ""] if news else []
    view.rows = _buttons(stored, request.user, await request.is_staff())
    if insider and stored.active and (await servers.settings(request.tx)).growth:
        view.rows.append([buttons.GROW("Spend XP", stored.id)])
    return view


def version(stored: StoredCharacter) -> str:
    """Changes whenever what a form or an Approve button was based on does."""
    proposal = stored.proposal.model_dump_json() if stored.proposal else ""
    return stamp(stored.name, stored.build.model_dump_json(), proposal)


def _unapproved(stored: StoredCharacter) -> Forbidden:
    return Forbidden(
        f"{stored.name} is not approved yet. Until then only their player and staff can see the "
        f"sheet, privately, with {command('character show')}."
    )


async def _sheet(request: Request, stored: StoredCharacter, *, insider: bool) -> View:
    sheet = stored.sheet.model_copy()
    await injuries.fill_in(request, [sheet])
    side = (await finding.team(request, stored.team)).side if stored.team else None
    lines = [wording.place(stored, {side.id: side.label} if side else {})]
    if insider or (await servers.settings(request.tx)).show_owners:
        lines.append(f"Played by {wording.owner(stored)}")
    lines += ["", *_ratings(sheet, await fs3_of(request.tx))]
    if sheet.health:
        lines += ["", bold("Health"), *load_common(Injuries, "injuries").sheet(sheet.health)]
    return View(title=sheet.name, lines=lines, colour=side.colour if side else None)


def _ratings(sheet: Character, fs3: Fs3) -> list[str]:
    lines = [" · ".join(f"{name.title()} {bold(rating(sheet, name))}" for name in ATTRIBUTES)]
    flown = ["broomflying", *([sheet.position] if sheet.position else [])]
    unused = {*ATTRIBUTES, *(each for each in Position if not rating(sheet, each))}
    for skill in dict.fromkeys([*flown, *(name for name in sheet.abilities if name not in unused)]):
        dice = counted(fs3.rules.clamp(fs3.pool(sheet, skill).size), "die", "dice")
        ruling = fs3.ruling_attribute(sheet, skill).title()
        lines.append(f"{capwords(skill)} {bold(rating(sheet, skill))} + {ruling}: {dice}")
    if sheet.position and not rating(sheet, sheet.position):
        lines.append(small(f"No skill as {sheet.position.title()} yet. A preset would give some."))
    return lines


async def _proposal(request: Request, stored: StoredCharacter) -> list[str]:
    if stored.proposal is None:
        return []
    wanted = stored.model_copy()
    wanted.rebuild(stored.proposal)
    changes = wording.differences(stored, wanted, await finding.team_names(request))
    if stored.feedback:
        again = small("Saving an edit sends it to staff again.")
        return ["", f"{bold('Sent back by staff:')} {stored.feedback}", *changes, again]
    heading = "Changes waiting for approval" if stored.approved else "Waiting for approval"
    hint = [] if await request.is_staff() else [f"Staff find it in {command('character waiting')}."]
    return ["", bold(heading), *changes, *map(small, hint)]


def _buttons(stored: StoredCharacter, user: int, staff: bool) -> list[Row]:
    verdicts = [
        buttons.APPROVE("Approve", stored.id, version(stored), tone=Tone.GOOD),
        buttons.DECLINE("Send back", stored.id, version(stored)),
    ]
    row = _upkeep(stored, staff) if staff or stored.owner == user else []
    if stored.active and not (stored.owner or stored.owner_name):
        row.append(buttons.CLAIM("Claim", stored.id, tone=Tone.MAIN))
    if stored.team:
        row.append(buttons.TEAM("Team", stored.team))
    return [each for each in (verdicts if staff and stored.proposal else [], row) if each]


def _upkeep(stored: StoredCharacter, staff: bool) -> list[Choice]:
    offered = [
        (buttons.EDIT, "Edit", staff or not stored.retired),
        (buttons.WITHDRAW, "Withdraw changes", stored.approved and stored.proposal and not staff),
        (buttons.RETIRE, "Retire", stored.active),
        (buttons.RESTORE, "Bring back", stored.retired),
        (buttons.DELETE, "Delete", not stored.approved or (staff and stored.retired)),
    ]
    return [button(label, stored.id) for button, label, shown in offered if shown]
