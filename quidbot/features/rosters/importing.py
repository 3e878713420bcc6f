"""Importing a roster: a preview first, and then all of it or none.

Laying 2,000 characters over 2,000 others is slow, so it is done in a thread, between transactions.
"""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from quidbot.core.errors import Refusal, Stale
from quidbot.core.text import bold, command, plain, small
from quidbot.core.view import MENU_SIZE, Blank, Download, Form, Menu, Tone, View, say
from quidbot.core.words import fold, quoted
from quidbot.db.database import Row
from quidbot.features.common.request import Actor, Continued, Request, Service
from quidbot.features.rosters import buttons, finding, queue
from quidbot.features.rosters.formats import MOST_BYTES, Roster, read_typed
from quidbot.features.rosters.merging import Merge, merge
from quidbot.features.rosters.preview import preview, tally
from quidbot.features.rosters.store import drafts, rosters
from quidbot.features.rosters.store.drafts import Draft
from quidbot.features.rosters.store.rosters import StoredTeam

_PROBLEMS_SHOWN = 8
_LONGEST_PASTE = 4000


class _Stored(NamedTuple):
    """All that an import depends on."""

    teams: list[StoredTeam]
    characters: list[Row]
    last_team: int
    last_character: int

    @classmethod
    async def read(cls, request: Request) -> "_Stored":
        await admit(request)
        tx = request.tx
        last = [await tx.last_id(table) for table in ("teams", "characters")]
        return cls(await rosters.every_team(tx), await rosters.rows(tx), *last)

    def under(self, roster: Roster) -> Merge:
        characters = [rosters.from_row(row) for row in self.characters]
        return merge(roster, self.teams, characters, self.last_team)

    def rows_for(self, merged: Merge) -> list[Row]:
        added = [new for old, new in merged.characters if old is None]
        for id, each in enumerate(added, self.last_character + 1):
            each.sheet.id = id
        return [rosters.to_row(new) for _, new in merged.characters]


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
    actor: Actor, roster: Roster, service: Service, accounts: Mapping[str, int] | None = None
) -> View:
    """Keep a roster as a draft, and show what it would change. `accounts` is by user name."""
    for entry in roster.entries:
        if accounts and isinstance(entry.owner, str):
            entry.owner = accounts.get(fold(entry.owner), entry.owner)
    stored = await service.do(actor, _Stored.read)
    draft = await asyncio.to_thread(Draft.of, roster)
    view = await asyncio.to_thread(lambda: _ask(draft.key, stored.under(roster)))
    await service.do(actor, lambda request: drafts.save(request.tx, draft, request.now))
    return view


async def paste(request: Request) -> View:
    await admit(request)
    if (answers := request.answers) is None:
        hint = "**Gryffindor**  then a line each, such as  Chaser: Ann (C)"
        blank = Blank("list", "Teams and players", hint=hint, required=True, longest=_LONGEST_PASTE)
        return View(form=Form("Paste a roster", buttons.PASTE.id(), [blank]))
    return Continued(then=partial(_offer_pasted, request.actor, answers.get("list", "")))


async def _offer_pasted(actor: Actor, pasted: str, service: Service) -> View:
    try:
        return await offer(actor, await asyncio.to_thread(read_typed, pasted), service)
    except Refusal as refusal:
        view = problems(refusal)
        view.lines.append(small("What you pasted is attached, so that you can correct it."))
        view.downloads.append(Download("pasted.txt", pasted.encode(errors="replace")))
        return view


async def confirm(request: Request, key: str, seen: str) -> View:
    return Continued(then=partial(_import, request.actor, await _draft(request, key), seen))


async def _import(actor: Actor, draft: Draft, seen: str, service: Service) -> View:
    roster = await asyncio.to_thread(draft.read)
    while True:
        stored = await service.do(actor, _Stored.read)
        merged = await asyncio.to_thread(stored.under, roster)
        if await asyncio.to_thread(merged.stamp) != seen:
            await service.do(actor, _draft, draft.key)  # A second press may have imported it.
            view = await asyncio.to_thread(_ask, draft.key, merged)
            view.lines[:0] = ["The characters have changed since that preview. Check this one.", ""]
            return view
        rows = await asyncio.to_thread(stored.rows_for, merged)
        if await service.do(actor, _save, draft.key, stored, merged, rows):
            return _imported(merged)


async def _save(
    request: Request, key: str, stored: _Stored, merged: Merge, rows: list[Row]
) -> bool:
    """False if anything has changed since the rows were worked out."""
    tx = request.tx
    await _draft(request, key)
    if await _Stored.read(request) != stored:
        return False
    await tx.next_id("teams", sum(old is None for old, _ in merged.teams))
    await tx.next_id("characters", sum(old is None for old, _ in merged.characters))
    for before, team in merged.teams:
        await rosters.save_team(tx, team.side)
        if team.retired or before:
            await rosters.set_team_retired(tx, team.id, team.retired)
    await rosters.save_rows(tx, rows)
    await drafts.drop(tx, key)
    for old, new in merged.characters:
        if old and not old.approved:
            await queue.tell_player(request, new, f"Staff have approved {bold(new.name)}.")
    await queue.tell_staff(request)
    return True


def _imported(merged: Merge) -> View:
    onward = (
        f"{command('team list')} shows the teams, and {command('match new')} opens a match. "
        f"Players take unowned characters with {command('character claim')}."
    )
    return View(
        title="Roster imported",
        lines=[tally(merged), onward],
        rows=[[buttons.NEXT_STEP("What next?", tone=Tone.MAIN)]],
    )


async def same_character(request: Request, key: str, entry: int, character: int) -> View:
    """Staff say that a new name in the roster is a stored character's."""
    draft, name = await _draft(request, key), (await finding.character(request, character)).name

    async def offer_again(service: Service) -> View:
        roster = await asyncio.to_thread(draft.read)
        if entry >= len(roster.entries) or any(fold(e.name) == fold(name) for e in roster.entries):
            raise Stale
        roster.entries[entry].name = name
        view = await offer(request.actor, roster, service)
        await service.do(request.actor, lambda later: drafts.drop(later.tx, key))
        return view

    return Continued(then=offer_again)


async def cancel(request: Request, key: str) -> View:
    await _draft(request, key)
    await drafts.drop(request.tx, key)
    return say("Cancelled. Nothing was imported.")


def _ask(key: str, merged: Merge) -> View:
    view = preview(merged)
    view.lines.append(small("Nothing is saved until you confirm. Whatever is not listed is kept."))
    accept = buttons.CONFIRM("Confirm", key, merged.stamp(), tone=Tone.GOOD)
    same = [
        buttons.SAME(f"{twin.name} is {twin.like}", key, twin.entry, twin.stored)
        for twin in merged.twins
        if twin.stored
    ]
    view.rows = [Menu("These two are the same character", same[:MENU_SIZE])] if same else []
    view.rows.append([accept, buttons.CANCEL("Cancel", key)])
    return view


async def _draft(request: Request, key: str) -> Draft:
    await admit(request)
    if draft := await drafts.get(request.tx, key):
        return draft
    raise Refusal(
        "That preview has been confirmed, cancelled or replaced, so nothing more was done. "
        f"{command('team list')} shows what is here; {command('roster import')} starts anew."
    )
