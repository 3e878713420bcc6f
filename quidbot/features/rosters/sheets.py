"""Showing a character's sheet."""

from string import capwords

from quidbot.core.errors import Forbidden
from quidbot.core.lineup import Character, Position
from quidbot.core.text import bold, command, counted, small
from quidbot.core.view import Choice, Row, Tone, View
from quidbot.features.common import notices, servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import fs3_of
from quidbot.features.rosters import buttons, finding, injuries, queue, wording
from quidbot.features.rosters.buttons import stamp
from quidbot.features.rosters.finding import Which, may_change
from quidbot.features.rosters.formats.details import is_for_staff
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


async def share(request: Request, which: Which = "") -> View:
    stored = await finding.character(request, which)
    view = await show(request, stored.id)
    if not await gives_away(request, [stored.owner]):
        return view
    await notices.post(request, request.actor.channel, view)
    return View(lines=[f"Shared {stored.name}'s sheet, without saying who asked."], private=True)


async def gives_away(request: Request, owners: list[int | None]) -> bool:
    """Discord puts the asker's name above a public answer, which would show whom they play."""
    return request.user in owners and not (await servers.settings(request.tx)).show_owners


async def inspect(request: Request, which: Which = "") -> View:
    """The sheet for the actor's eyes only, with buttons for what they may do."""
    return await private(request, await finding.character(request, which))


async def saved(request: Request, stored: StoredCharacter, news: str) -> View:
    before = await rosters.character(request.tx, stored.sheet.id or 0)
    waited = before is not None and before.waiting
    await rosters.save_character(request.tx, stored)
    if waited or stored.waiting:
        await queue.tell_staff(request, anew=not waited)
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
    return stamp(stored.name, stored.build.model_dump_json(), stored.wanted.model_dump_json())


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
    if about := wording.about(sheet):
        lines.append(about)
    if insider or (await servers.settings(request.tx)).show_owners:
        lines.append(f"Played by {wording.owner(stored)}")
    lines += ["", *_ratings(sheet, await fs3_of(request.tx))]
    staff = insider and await request.is_staff()
    if details := [(k, v) for k, v in stored.details.items() if staff or not is_for_staff(k)]:
        lines += ["", *(f"{heading}: {text}" for heading, text in details)]
    if sheet.health:
        lines += ["", bold("Health"), *load_common(Injuries, "injuries").sheet(sheet.health)]
    return View(title=sheet.name, lines=lines, colour=side.colour if side else None)


def _ratings(sheet: Character, fs3: Fs3) -> list[str]:
    attributes = [name for name in fs3.attributes if name in ATTRIBUTES or name in sheet.abilities]
    lines = [" · ".join(f"{name.title()} {bold(rating(sheet, name))}" for name in attributes)]
    flown = ["broomflying", *([sheet.position] if sheet.position else [])]
    unused = {*attributes, *(each for each in Position if not rating(sheet, each))}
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
    wanted.rebuild(stored.wanted)
    changes = wording.differences(stored, wanted, await finding.team_names(request))
    if stored.feedback:
        again = small("Saving an edit sends it to staff again.")
        return ["", f"{bold('Sent back by staff:')} {stored.feedback}", *changes, again]
    heading = "Changes waiting for approval" if stored.approved else "Waiting for approval"
    hint = (
        []
        if await request.is_staff()
        else ["Staff have been told. I will message you their answer."]
    )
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
    return [
        each for each in (verdicts if staff and stored.proposal is not None else [], row) if each
    ]


def _upkeep(stored: StoredCharacter, staff: bool) -> list[Choice]:
    offered = [
        (buttons.EDIT, "Edit", staff or not stored.retired),
        (buttons.WITHDRAW, "Withdraw changes", stored.approved and stored.proposal and not staff),
        (buttons.RETIRE, "Retire", stored.active),
        (buttons.RESTORE, "Bring back", stored.retired),
        (buttons.DELETE, "Delete", not stored.approved or (staff and stored.retired)),
    ]
    return [button(label, stored.id) for button, label, shown in offered if shown]
