"""A server's roster as a file, and a template to start one from."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Side
from quidbot.core.text import command, counted, small
from quidbot.core.view import Download, View
from quidbot.db.database import Row
from quidbot.features.common.request import Request, in_a_thread
from quidbot.features.rosters.formats import (
    MOST_BYTES,
    Entry,
    Format,
    Roster,
    TeamEntry,
    write_roster,
)
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredTeam
from quidbot.rulebooks.practice import practice_lineup


async def export(request: Request, format: Format) -> View:
    await request.require_staff("export the roster")
    teams = await rosters.every_team(request.tx)
    rows = await rosters.rows(request.tx)
    if not (teams or any(row["approved"] for row in rows)):
        raise Refusal(f"There is nothing to export yet. Start from {command('roster template')}.")
    return in_a_thread(lambda: _file(as_roster(teams, rows), format))


def as_roster(teams: list[StoredTeam], rows: list[Row]) -> Roster:
    sides = {team.side.id: team.side for team in teams}
    entries = [
        _entry(
            each.sheet,
            sides.get(each.team),
            owner=each.owner or each.owner_name,
            retired=each.retired,
            details=each.details,
        )
        for each in map(rosters.from_row, rows)
        if each.approved
    ]
    return Roster(entries=entries, teams=[_team(*team) for team in teams])


def _file(roster: Roster, format: Format) -> View:
    content = write_roster(roster, format)
    lines = [
        f"{counted(len(roster.entries), 'character')} in {counted(len(roster.teams), 'team')}. "
        f"Edit the file and send it to {command('roster import')} to update them.",
        small("It says who plays whom, so share it with care."),
    ]
    if len(content) > MOST_BYTES:
        lines.append("This is over the 1 MB that an import takes. Split it, or export as xlsx.")
    return View(lines=lines, downloads=[Download(f"roster.{format}", content)])


def template(format: Format) -> View:
    team = practice_lineup().teams[0]
    first, *rest = [_entry(sheet, team.side) for sheet in team.characters]
    first.owner, first.year = "their_user_name", 5
    first.pronouns, first.broom = "they/them", "Comet"
    for entry in rest:
        entry.abilities, entry.preset = {}, "regular"
    content = write_roster(Roster(entries=[first, *rest], teams=[_team(team.side)]), format)
    advice = (
        "Replace the example rows with your own, every team in the one file, and send it to "
        f"{command('roster import')}. A name, team and position are enough."
    )
    return View(lines=[advice], downloads=[Download(f"roster-template.{format}", content)])


def _entry(sheet: Character, side: Side | None, **more: object) -> Entry:
    facts = sheet.model_dump(exclude={"id", "health"})
    facts |= {"pronouns": sheet.pronouns or None, "broom": sheet.broom or None}
    return Entry.model_validate({**facts, "team": side.name if side else None, **more})


def _team(side: Side, retired: bool = False) -> TeamEntry:
    emoji = side.emoji or None
    return TeamEntry(name=side.name, colour=side.colour, emoji=emoji, retired=retired or None)
