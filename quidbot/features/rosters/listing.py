"""Lists of characters and teams, a page at a time."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from quidbot.core.text import bold, command, counted, small
from quidbot.core.view import Choice, Menu, View, say
from quidbot.core.words import fold
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.rosters import buttons, finding, wording
from quidbot.features.rosters.buttons import Group
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter, StoredTeam

T = TypeVar("T")
PAGE = 20


_TITLES = {
    Group.PLAYING: "Characters",
    Group.MINE: "Your characters",
    Group.UNOWNED: "Free to claim",
    Group.RETIRED: "Retired characters",
}


async def characters(
    request: Request, group: Group = Group.PLAYING, team: Which = "", page: int = 1
) -> View:
    side = await finding.team(request, team) if team else None
    stored = await rosters.everyone(request.tx, team=side.id if side else None)
    found = sorted((c for c in stored if _belongs(c, group, request.user)), key=_by_name)
    teams, staff = await finding.team_names(request), await request.is_staff()
    owners = staff or (await servers.settings(request.tx)).show_owners

    def entry(each: StoredCharacter) -> tuple[str, Choice]:
        place = wording.place(each, teams)
        parts = [bold(each.name), place, _standing(each) if group is Group.MINE else ""]
        parts += [wording.owner(each)] if owners and each.owner and group is not Group.MINE else []
        choice = buttons.SHEET(each.name, each.id, detail=place)
        return " · ".join(filter(None, parts)), choice

    view = _paged(
        found, page, entry, "Open a sheet", partial(buttons.LIST.id, group, side.id if side else 0)
    )
    view.title = f"{_TITLES[group]}{f' in {side.name}' if side else ''} ({len(found):,})"
    view.lines = view.lines or [f"None. {command('character create')} makes a new one."]
    if staff and (asking := sum(each.waiting for each in stored)):
        view.rows.append([buttons.WAITING(f"{asking} waiting for approval")])
    return view


def _belongs(stored: StoredCharacter, group: Group, user: int) -> bool:
    if group is Group.MINE:
        return stored.owner == user
    if group is Group.UNOWNED:
        return stored.active and not (stored.owner or stored.owner_name)
    return stored.retired if group is Group.RETIRED else stored.active


def _by_name(stored: StoredCharacter) -> str:
    return fold(stored.name)


def _standing(stored: StoredCharacter) -> str:
    return "sent back" if stored.feedback else "waiting for approval" * stored.waiting


async def teams(request: Request, page: int = 1) -> View:
    found = sorted(await rosters.every_team(request.tx), key=lambda t: (t.retired, fold(t.name)))
    if not found:
        return say(finding.NO_TEAMS)
    sizes = Counter(each.team for each in await rosters.characters(request.tx) if each.active)

    def entry(team: StoredTeam) -> tuple[str, Choice]:
        size = counted(sizes[team.id], "player") + ", retired" * team.retired
        choice = buttons.TEAM(team.name, team.id, detail=size)
        return f"{bold(team.side.label)} · {size}", choice

    view = _paged(found, page, entry, "Open a team", buttons.TEAMS.id)
    view.title = f"Teams ({len(found)})"
    return view


def _paged(
    things: Sequence[T],
    page: int,
    entry: Callable[[T], tuple[str, Choice]],
    prompt: str,
    turn: Callable[[int], str],
) -> View:
    last = max(1, ceil(len(things) / PAGE))
    page = max(1, min(page, last))
    entries = [entry(each) for each in things[(page - 1) * PAGE : page * PAGE]]
    view = View(lines=[line for line, _ in entries])
    view.rows = [Menu(prompt, [choice for _, choice in entries])] if entries else []
    if last > 1:
        view.lines.append(small(f"Page {page} of {last}"))
        turns = {"Previous": page - 1, "Next": page + 1}
        view.rows.append(
            [Choice(word, turn(to), enabled=0 < to <= last) for word, to in turns.items()]
        )
    return view
