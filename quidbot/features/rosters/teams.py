"""Teams: showing who starts, and making, changing and retiring them."""

from dataclasses import dataclass

from quidbot.core.errors import Refusal, Unknown
from quidbot.core.lineup import Side, starting_seven
from quidbot.core.text import bold, command, italic, small
from quidbot.core.view import MENU_SIZE, Blank, Form, Menu, View
from quidbot.core.words import find, fold, quoted
from quidbot.features.common import alarms, servers
from quidbot.features.common.request import Request
from quidbot.features.rosters import buttons, finding, forms, limits, wording
from quidbot.features.rosters.buttons import Group, stamp
from quidbot.features.rosters.finding import Which, may_lead, require_leader
from quidbot.features.rosters.formats import read_colour, read_emoji
from quidbot.features.rosters.formats.values import is_blank, usual_colour
from quidbot.features.rosters.limits import free_name
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter, StoredTeam

_BENCH_SHOWN = 18


async def members(request: Request, team: StoredTeam) -> list[StoredCharacter]:
    return [each for each in await rosters.characters(request.tx, team=team.id) if each.active]


def _version(team: StoredTeam, squad: list[StoredCharacter]) -> str:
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
    row = [buttons.EDIT_TEAM("Edit", team.id)] if await may_lead(request, team) else []
    if staff:
        back, retire = (
            buttons.RESTORE_TEAM("Bring back", team.id),
            buttons.RETIRE_TEAM("Retire", team.id),
        )
        row.append(back if team.retired else retire)
    if len(squad) > 7 + _BENCH_SHOWN:
        row.append(buttons.LIST("All its players", Group.PLAYING, team.id, 1))
    sheets = [buttons.SHEET(each.name, each.id) for each in squad[:MENU_SIZE]]
    view.rows = [Menu("Open a sheet", sheets)] if sheets else []
    view.rows.append([*row, buttons.TEAMS("All teams", 1)])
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


@dataclass(frozen=True)
class Typed:
    """None leaves a thing as it is. Empty, or "none", takes it away."""

    colour: str | None = None
    emoji: str | None = None
    captain: str | None = None
    deputy: str | None = None
    reserves: str | None = None  # All of them, by lines or commas.


async def create(request: Request, name: str, colour: str = "", emoji: str = "") -> View:
    await request.require_staff("create a team")
    others = await rosters.every_team(request.tx)
    limits.check_teams(len(others) + 1)
    side = Side(name=_name(name, others), id=await request.tx.next_id("teams"))
    _dress(side, Typed(colour, emoji))
    await rosters.save_team(request.tx, side)
    news = (
        f"Created {side.name}. Add players with {command('character create')}, or move them "
        f"here with {command('character edit')}."
    )
    return await inspect(request, side.name, news)


def _name(typed: str, others: list[StoredTeam], keeping: int | None = None) -> str:
    name = free_name(typed, "team", others, keeping)
    if is_blank(name):
        raise Refusal(f"In a form or a roster, {quoted(name)} means no team. Choose another name.")
    return name


async def edit(request: Request, which: Which, typed: Typed) -> View:
    team = await finding.team(request, which)
    await require_leader(request, team)
    squad = await members(request, team)
    captains = [each.id for each in squad if each.sheet.captain]
    _dress(team.side, typed)
    _appoint(squad, team.name, typed)
    if captains != [each.id for each in squad if each.sheet.captain]:
        await request.require_staff("change a team's captain")
    if typed.reserves is not None:
        reserves = {_member(squad, team.name, name).id for name in _names(typed.reserves, squad)}
        for each in squad:
            each.sheet.reserve = each.id in reserves
    await rosters.save_team(request.tx, team.side)
    await rosters.save_characters(request.tx, squad)
    return await inspect(request, team.id, "Saved.")


def _dress(side: Side, typed: Typed) -> None:
    if typed.colour is not None:
        usual = usual_colour(side.name, side.id or 0)
        side.colour = usual if is_blank(typed.colour.strip()) else read_colour(typed.colour)
    if typed.emoji is not None:
        side.emoji = "" if is_blank(typed.emoji.strip()) else read_emoji(typed.emoji)


def _appoint(squad: list[StoredCharacter], team: str, typed: Typed) -> None:
    for office, name in (("captain", typed.captain), ("deputy", typed.deputy)):
        if name is not None:
            holder = None if _nobody(name, squad) else _member(squad, team, name)
            for each in squad:
                setattr(each.sheet, office, each is holder)
    for sheet in (each.sheet for each in squad if each.sheet.captain and each.sheet.deputy):
        if typed.deputy is not None:
            raise Refusal(f"{sheet.name} cannot be both captain and deputy. Choose another deputy.")
        sheet.deputy = False


def _nobody(typed: str, squad: list[StoredCharacter]) -> bool:
    """A spreadsheet's word for nothing, such as "Nan", can also be a name."""
    return is_blank(typed.strip()) and all(fold(typed) != fold(each.name) for each in squad)


def _member(squad: list[StoredCharacter], team: str, typed: str) -> StoredCharacter:
    try:
        return find(typed, squad, f"{team} player", lambda each: each.name)
    except Unknown as unknown:
        raise Unknown(f"{unknown} {command('character edit')} moves someone to a team.") from None


def _names(typed: str, squad: list[StoredCharacter]) -> list[str]:
    """A line is split at its commas, unless it is somebody's whole name."""
    whole = {fold(each.name) for each in squad}
    lines = [[line] if fold(line) in whole else line.split(",") for line in typed.splitlines()]
    return [name for line in lines for name in line if not _nobody(name, squad)]


async def set_reserve(request: Request, character: Which, reserve: bool) -> View:
    stored = await finding.character(request, character)
    if not (stored.team and stored.active):
        raise Refusal(
            f"{stored.name} is not playing for a team. {command('character show')} says why."
        )
    await require_leader(request, await finding.team(request, stored.team))
    stored.sheet.reserve = reserve
    await rosters.save_character(request.tx, stored)
    news = "is a reserve" if reserve else "is first choice, if their position has room"
    return await inspect(request, stored.team, f"{stored.name} {news}.")


async def rename(request: Request, which: Which, name: str) -> View:
    await request.require_staff("rename a team")
    team = await finding.team(request, which)
    old = team.name
    team.side.name = _name(name, await rosters.every_team(request.tx), team.id)
    await rosters.save_team(request.tx, team.side)
    await alarms.set(request, buttons.RENAMED.id(), request.now)
    return await inspect(request, team.id, f"{old} is now {team.name}.")


async def set_retired(request: Request, which: Which, retired: bool) -> View:
    await request.require_staff("retire a team or bring one back")
    team = await finding.team(request, which)
    await rosters.set_team_retired(request.tx, team.id, retired)
    news = "plays no new match. Its players and record are kept" if retired else "can play again"
    return await inspect(request, team.id, f"{team.name} {news}.")


async def edit_form(request: Request, which: Which) -> View:
    stored = await finding.team(request, which)
    await require_leader(request, stored)
    squad = await members(request, stored)
    captain, deputy, reserves = (
        "\n".join(each.name for each in squad if getattr(each.sheet, mark))
        for mark in ("captain", "deputy", "reserve")
    )
    blanks = [
        Blank("colour", "Colour", stored.side.colour, "Such as scarlet or #ae0001"),
        Blank("emoji", "Emoji", stored.side.emoji, "Such as 🦁"),
        Blank("captain", "Captain", captain),
        Blank("deputy", "Deputy", deputy),
        Blank("reserves", "Reserves, one to a line", reserves, longest=forms.LONGEST),
    ]
    fitting = [blank for blank in blanks if len(blank.value) <= blank.longest]
    return View(
        form=Form(stored.name, buttons.SAVE_TEAM.id(stored.id, _version(stored, squad)), fitting)
    )


async def save_form(request: Request, which: Which, seen: str) -> View:
    stored, answers = await finding.team(request, which), request.answers or {}
    await require_leader(request, stored)
    with forms.handing_back(answers):
        forms.require_unchanged(stored.name, seen, _version(stored, await members(request, stored)))
        typed = map(answers.get, ("colour", "emoji", "captain", "deputy", "reserves"))
        return await edit(request, which, Typed(*typed))
