"""What a server's characters and teams would be with a roster laid over them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Side
from quidbot.core.words import fold
from quidbot.features.rosters import limits
from quidbot.features.rosters.buttons import stamp
from quidbot.features.rosters.formats import Entry, Roster, TeamEntry
from quidbot.features.rosters.formats.abilities import MOST_ABILITIES
from quidbot.features.rosters.formats.values import usual_colour
from quidbot.features.rosters.store.rosters import StoredCharacter, StoredTeam

OFFICES = ("captain", "deputy")


class TeamChange(NamedTuple):
    old: Side | None
    new: Side


class Change(NamedTuple):
    old: StoredCharacter | None
    new: StoredCharacter


@dataclass
class Merge:
    team_names: dict[int | None, str]
    teams: list[TeamChange]
    characters: list[Change]
    unchanged: int  # Of those in the roster.
    remarks: list[str] = field(default_factory=list)

    def stamp(self) -> str:
        return stamp(
            *(each.model_dump_json() for pair in self.teams for each in pair if each),
            *(each.model_dump_json() for pair in self.characters for each in pair if each),
        )


def merge(roster: Roster, teams: list[StoredTeam], stored: list[StoredCharacter]) -> Merge:
    old_sides = {fold(team.name): team.side for team in teams}
    sides = _sides(roster.teams, old_sides)
    before = {fold(each.name): each for each in stored}
    entries = {fold(entry.name): entry for entry in roster.entries}
    limits.check_teams(len(sides))
    limits.check_sheets(len(before.keys() | entries.keys()))
    after = before | {key: _character(e, before.get(key), sides) for key, e in entries.items()}
    for office in OFFICES:
        after |= _replaced(office, entries, after)
    return Merge(
        team_names={side.id: side.name for side in sides.values()},
        teams=[TeamChange(old_sides.get(k), s) for k, s in sides.items() if old_sides.get(k) != s],
        characters=[Change(before.get(k), c) for k, c in after.items() if before.get(k) != c],
        unchanged=sum(before.get(key) == after[key] for key in entries),
        remarks=_remarks(roster, teams, before),
    )


def _sides(entries: list[TeamEntry], old: dict[str, Side]) -> dict[str, Side]:
    sides = dict(old)
    last = max((side.id or 0 for side in old.values()), default=0)
    for entry in entries:
        key = fold(entry.name)
        if key not in sides:
            last += 1
            sides[key] = Side(name=entry.name, id=last, colour=usual_colour(entry.name, last))
        looks = entry.model_dump(exclude={"name"}, exclude_none=True)
        sides[key] = sides[key].model_copy(update=looks)
    return sides


def _character(
    entry: Entry, old: StoredCharacter | None, sides: dict[str, Side]
) -> StoredCharacter:
    sheet = entry.over(old.sheet if old else None)
    if len(sheet.abilities) > MOST_ABILITIES:
        raise Refusal(
            f"Row {entry.row}: {sheet.name} would have over {MOST_ABILITIES} abilities, counting "
            "those already on the sheet. Leave some out."
        )
    new = old.model_copy(update={"sheet": sheet}) if old else StoredCharacter(sheet=sheet)
    if entry.team:
        new.team = sides[fold(entry.team)].id
    if entry.retired is not None:
        new.retired = entry.retired
    if isinstance(entry.owner, int):
        new.owner, new.owner_name = entry.owner, None
    elif entry.owner and new.owner is None:
        new.owner_name = fold(entry.owner)
    if not new.approved:
        new.approved, new.proposal, new.feedback = True, None, ""
    if old and (old.team != new.team or old.retired != new.retired):
        for office in OFFICES:
            setattr(sheet, office, bool(getattr(entry, office)))
    return new


def _replaced(
    office: str, entries: dict[str, Entry], after: dict[str, StoredCharacter]
) -> dict[str, StoredCharacter]:
    """Those who lose an office because the roster gives it to a team-mate."""
    holders = {k: c for k, c in after.items() if c.team and c.active and getattr(c.sheet, office)}
    named = {c.team: k for k, c in holders.items() if k in entries and getattr(entries[k], office)}
    return {
        key: each.model_copy(update={"sheet": each.sheet.model_copy(update={office: False})})
        for key, each in holders.items()
        if named.get(each.team, key) != key
    }


def _remarks(
    roster: Roster, teams: list[StoredTeam], before: dict[str, StoredCharacter]
) -> list[str]:
    listed = {fold(team.name) for team in roster.teams}
    retired = [team.name for team in teams if team.retired and fold(team.name) in listed]
    remarks = [*roster.remarks, *(f"{name} is a retired team, and stays so." for name in retired)]
    for entry in roster.entries:
        old = before.get(fold(entry.name))
        if old and old.owner and isinstance(entry.owner, str):
            remarks.append(f"{old.name} keeps their owner: @{entry.owner} is not a known account.")
        if old and old.retired and entry.retired is None:
            remarks.append(f"{old.name} is retired, and stays so.")
    return remarks
