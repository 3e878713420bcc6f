"""Importing a roster: a preview first, and then all of it or none."""

from collections.abc import Mapping

from quidbot.core.errors import Refusal, Stale
from quidbot.core.text import bold, command, plain, small
from quidbot.core.view import Blank, Download, Form, Menu, Tone, View, say
from quidbot.core.words import fold, quoted
from quidbot.features.common.request import Request
from quidbot.features.rosters import buttons, finding, queue
from quidbot.features.rosters.buttons import stamp
from quidbot.features.rosters.formats import MOST_BYTES, Roster, read_roster
from quidbot.features.rosters.merging import Merge, merge
from quidbot.features.rosters.preview import preview, tally
from quidbot.features.rosters.store import drafts, rosters
from quidbot.features.rosters.store.drafts import Draft

DRAFTS_KEPT = 10
_PROBLEMS_SHOWN = 8
_LONGEST_PASTE = 4000


async def admit(request: Request, file_name: str = "", size: int = 0) -> None:
    """What can be refused before a file is downloaded."""
    await request.require_staff("import a roster")
    if size > MOST_BYTES:
        raise Refusal(
            f"{quoted(file_name)} is over 1 MB. Keep only the roster itself, or save it as CSV."
        )


def problems(refusal: Refusal) -> View:
    """A file's problems: the first few to read, and all of them to download."""
    lines = str(refusal).split("\n")
    if len(lines) <= _PROBLEMS_SHOWN + 1:
        return say(*lines)
    return View(
        lines=[*lines[: _PROBLEMS_SHOWN + 1], "…and the rest are in the attached file."],
        downloads=[Download("problems.txt", plain(f"{refusal}\n").encode())],
    )


def user_names(roster: Roster) -> list[str]:
    """The owners that a front end could look up."""
    return list({fold(e.owner): None for e in roster.entries if isinstance(e.owner, str)})


async def offer(
    request: Request, roster: Roster, accounts: Mapping[str, int] | None = None
) -> View:
    """Keep a roster as a draft, and show what it would change. `accounts` is by user name."""
    await admit(request)
    for entry in roster.entries:
        if accounts and isinstance(entry.owner, str):
            entry.owner = accounts.get(fold(entry.owner), entry.owner)
    key, merged = stamp(roster.model_dump_json()), await _merge(request, roster)
    await drafts.save(request.tx, key, _to_draft(roster), request.now)
    await drafts.keep_newest(request.tx, DRAFTS_KEPT)
    return _ask(key, merged)


async def paste(request: Request) -> View:
    await admit(request)
    if (answers := request.answers) is None:
        hint = "**Gryffindor**  then a line each, such as  Chaser: Ann (C)"
        blank = Blank("list", "Teams and players", hint=hint, required=True, longest=_LONGEST_PASTE)
        return View(form=Form("Paste a roster", buttons.PASTE.id(), [blank]))
    pasted = answers.get("list", "").encode(errors="replace")
    try:
        return await offer(request, read_roster("The list", pasted))
    except Refusal as refusal:
        view = problems(refusal)
        view.lines.append(small("What you pasted is attached, so that you can correct it."))
        view.downloads.append(Download("pasted.txt", pasted))
        return view


async def confirm(request: Request, key: str, seen: str) -> View:
    merged = await _merge(request, await _drafted(request, key))
    if merged.stamp() != seen:
        view = _ask(key, merged)
        view.lines[:0] = ["The characters have changed since that preview. Check this one.", ""]
        return view
    await _save(request, merged)
    await drafts.drop(request.tx, key)
    onward = (
        f"{command('team list')} shows the teams, and {command('match new')} opens a match. "
        f"Players take unowned characters with {command('character claim')}."
    )
    return View(
        title="Roster imported",
        lines=[tally(merged), onward],
        rows=[[buttons.NEXT_STEP("What next?", tone=Tone.MAIN)]],
    )


async def _save(request: Request, merged: Merge) -> None:
    numbered: dict[int | None, int | None] = {}
    for old_side, side in merged.teams:
        if old_side is None:
            numbered[side.id] = await request.tx.next_id("teams")
            side.id = numbered[side.id]
        await rosters.save_team(request.tx, side)
    for _, new in merged.characters:
        new.team = numbered.get(new.team, new.team)
    await rosters.save_characters(request.tx, [new for _, new in merged.characters])
    for old, new in merged.characters:
        if old and not old.approved:
            await queue.tell_player(request, new, f"Staff have approved {bold(new.name)}.")
    await queue.tell_staff(request)


async def same_character(request: Request, key: str, entry: int, character: int) -> View:
    """Staff say that a new name in the roster is a stored character's."""
    roster, stored = await _drafted(request, key), await finding.character(request, character)
    if entry >= len(roster.entries) or any(
        fold(e.name) == fold(stored.name) for e in roster.entries
    ):
        raise Stale
    roster.entries[entry].name = stored.name
    await drafts.drop(request.tx, key)
    return await offer(request, roster)


async def cancel(request: Request, key: str) -> View:
    await _drafted(request, key)
    await drafts.drop(request.tx, key)
    return say("Cancelled. Nothing was imported.")


async def _merge(request: Request, roster: Roster) -> Merge:
    return merge(roster, await rosters.every_team(request.tx), await rosters.everyone(request.tx))


def _ask(key: str, merged: Merge) -> View:
    view = preview(merged)
    view.lines.append(small("Nothing is saved until you confirm. Whatever is not listed is kept."))
    accept = buttons.CONFIRM("Confirm", key, merged.stamp(), tone=Tone.GOOD)
    same = [
        buttons.SAME(f"{twin.name} is {twin.like}", key, twin.entry, twin.stored)
        for twin in merged.twins
        if twin.stored
    ]
    view.rows = [Menu("These two are the same character", same[:25])] if same else []
    view.rows.append([accept, buttons.CANCEL("Cancel", key)])
    return view


def _to_draft(roster: Roster) -> Draft:
    owners = {n: e.owner for n, e in enumerate(roster.entries) if isinstance(e.owner, int)}
    return Draft(
        roster.model_dump_json(exclude={"entries": {n: {"owner"} for n in owners}}), owners
    )


async def _drafted(request: Request, key: str) -> Roster:
    await admit(request)
    draft = await drafts.get(request.tx, key)
    if draft is None:
        raise Refusal(
            "That preview has been confirmed, cancelled or replaced, so nothing more was done. "
            f"{command('team list')} shows what is here; {command('roster import')} starts anew."
        )
    roster = Roster.model_validate_json(draft.roster)
    for number, owner in draft.owners.items():
        roster.entries[number].owner = owner
    return roster
