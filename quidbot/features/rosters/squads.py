"""Showing a team: who starts, and who is on the bench."""

from quidbot.core.lineup import starting_seven
from quidbot.core.text import bold, italic, small
from quidbot.core.view import Choice, Menu, View
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.rosters import finding, wording
from quidbot.features.rosters.addresses import address, button, stamp
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.rights import may_lead
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter, StoredTeam

_BENCH_SHOWN = 18


async def members(request: Request, team: StoredTeam) -> list[StoredCharacter]:
    return [each for each in await rosters.characters(request.tx, team=team.id) if each.active]


def version(team: StoredTeam, squad: list[StoredCharacter]) -> str:
    """Changes whenever what the team's form was filled in from does."""
    marked = [f"{each.name}{wording.marks(each)}" for each in squad if wording.marks(each)]
    return stamp(team.side.model_dump_json(), *marked)


async def show(request: Request, which: Which) -> View:
    """The team as anyone may see it, with no buttons."""
    team = await finding.team(request, which)
    owners = (await servers.settings(request.tx)).show_owners
    return _team_sheet(team, await members(request, team), owners)


async def inspect(request: Request, which: Which, news: str = "") -> View:
    """The team for the actor's eyes only, with buttons for what they may do."""
    team, staff = await finding.team(request, which), await request.is_staff()
    squad = await members(request, team)
    view = _team_sheet(team, squad, staff or (await servers.settings(request.tx)).show_owners)
    view.lines[:0] = [news, ""] if news else []
    row = [button("Edit", "team-edit", team.id)] if await may_lead(request, team) else []
    if staff:
        label, verb = ("Bring back", "team-restore") if team.retired else ("Retire", "team-retire")
        row.append(button(label, verb, team.id))
    if len(squad) > 7 + _BENCH_SHOWN:
        row.append(button("All its players", "list", "playing", team.id, 1))
    sheets = [Choice(each.name, address("sheet", each.id)) for each in squad[:25]]
    view.rows = [Menu("Open a sheet", sheets)] if sheets else []
    view.rows.append([*row, button("All teams", "teams", 1)])
    return view


def _team_sheet(team: StoredTeam, squad: list[StoredCharacter], owners: bool) -> View:
    bench = {each.sheet.id: each for each in squad}
    lines = [italic("This team is retired."), ""] if team.retired else []
    for position, sheet in starting_seven(each.sheet for each in squad):
        player = _player(bench.pop(sheet.id), owners) if sheet else italic("vacant")
        lines.append(f"{position.title()}: {player}")
    if len(squad) - len(bench) < 7:
        lines.append(small("In a match, a stand-in fills each vacant place."))
    lines += ["", bold("Reserves")] if bench else []
    for each in list(bench.values())[:_BENCH_SHOWN]:
        lines.append(
            f"{(each.sheet.position or 'No position').capitalize()}: {_player(each, owners)}"
        )
    if len(bench) > _BENCH_SHOWN:
        lines.append(f"…and {len(bench) - _BENCH_SHOWN:,} more.")
    return View(title=team.side.label, lines=lines, colour=team.side.colour)


def _player(stored: StoredCharacter, owners: bool) -> str:
    offices = "".join(f" ({mark})" for mark in wording.marks(stored) if mark != "reserve")
    owner = f" · {wording.owner(stored)}" if owners and stored.owner else ""
    return f"{bold(stored.name)}{offices}{owner}"
