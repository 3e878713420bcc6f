"""What a server's characters and teams would be with a roster laid over them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.lineup import FORMATION, Character, Side, starting_seven
from quidbot.core.words import fold, quoted, unaccented
from quidbot.features.rosters import limits, twins
from quidbot.features.rosters.buttons import stamp
from quidbot.features.rosters.formats import Entry, Roster, TeamEntry
from quidbot.features.rosters.formats.abilities import MOST_ABILITIES
from quidbot.features.rosters.formats.details import MOST_DETAILS
from quidbot.features.rosters.formats.values import similar_team, usual_colour
from quidbot.features.rosters.store.rosters import StoredCharacter, StoredTeam

OFFICES = ("captain", "deputy")

Characters = dict[str, StoredCharacter]  # By folded name, in the order in which they were made.


class TeamChange(NamedTuple):
    old: StoredTeam | None
    new: StoredTeam


class Change(NamedTuple):
    old: StoredCharacter | None
    new: StoredCharacter


class Twin(NamedTuple):
    """A new name that is very like another."""

    entry: int  # Its place in the roster.
    name: str
    like: str
    stored: int | None  # The other's id, if the entry could update them instead.


@dataclass
class Merge:
    team_names: dict[int | None, str]
    teams: list[TeamChange]
    characters: list[Change]
    unchanged: int  # Of those in the roster.
    benched: list[StoredCharacter]  # Starters who stay in their team, but lose their place.
    promoted: list[StoredCharacter]
    twins: list[Twin]
    remarks: list[str]

    def stamp(self) -> str:
        return stamp(
            repr(self.teams),
            *(each.model_dump_json() for pair in self.characters for each in pair if each),
            *(each.name for each in self.benched + self.promoted),
            *(twin.like for twin in self.twins),
        )


def merge(
    roster: Roster, teams: list[StoredTeam], stored: list[StoredCharacter], last_team: int
) -> Merge:
    """New teams are numbered on from `last_team`."""
    listed = _teams(roster.teams, teams, last_team)
    sides = {key: change.new.side for key, change in listed.items()}
    known = twins.identify([entry.name for entry in roster.entries], stored)
    before = {fold(each.name): each for each in stored}
    entries = {fold(known.get(e.name, e).name): e for e in roster.entries}
    names = {side.id: side.name for side in (*(team.side for team in teams), *sides.values())}
    limits.check_teams(len(names))
    limits.check_sheets(len(before.keys() | entries.keys()))
    after = before | {key: _character(e, before.get(key), sides) for key, e in entries.items()}
    for office in OFFICES:
        after |= _replaced(office, entries, after)
    _make_room(entries, before, after)
    started, starts = _starters(before.values()), _starters(after.values())
    stayed = [c for key, c in after.items() if _team(before.get(key)) == _team(c)]
    return Merge(
        team_names=names,
        teams=[change for change in listed.values() if change.old != change.new],
        characters=[Change(before.get(k), c) for k, c in after.items() if before.get(k) != c],
        unchanged=sum(before.get(key) == after[key] for key in entries),
        benched=[c for c in stayed if c.name in started and c.name not in starts],
        promoted=[c for c in stayed if c.name in starts and c.name not in started],
        twins=_twins(roster.entries, known, stored),
        remarks=[*_team_remarks(listed.values(), teams), *roster.remarks, *_remarks(roster, known)],
    )


def _teams(entries: list[TeamEntry], stored: list[StoredTeam], last: int) -> dict[str, TeamChange]:
    """The team that each name in the roster means, by folded name."""
    changes, ids = {}, count(last + 1)
    unlisted = {fold(team.name): team for team in stored}
    exact = {entry.name: unlisted.pop(fold(entry.name), None) for entry in entries}
    for entry in entries:
        alike = [key for key in unlisted if unaccented(key) == unaccented(entry.name)]
        old = exact[entry.name] or (unlisted.pop(alike[0]) if len(alike) == 1 else None)
        side, retired = old or _new_team(entry.name, next(ids))
        looks = entry.model_dump(include={"colour", "emoji"}, exclude_none=True)
        retired = retired if entry.retired is None else entry.retired
        new = StoredTeam(side.model_copy(update=looks), retired)
        changes[fold(entry.name)] = TeamChange(old, new)
    return changes


def _new_team(name: str, id: int) -> StoredTeam:
    return StoredTeam(Side(name=name, id=id, colour=usual_colour(name, id)))


def _character(
    entry: Entry, old: StoredCharacter | None, sides: dict[str, Side]
) -> StoredCharacter:
    sheet = entry.over(old.sheet if old else None)
    new = old.model_copy(update={"sheet": sheet}) if old else StoredCharacter(sheet=sheet)
    details = {fold(label): (label, text) for label, text in (new.details | entry.details).items()}
    new.details = {label: text for label, text in details.values() if text}
    if len(sheet.abilities) > MOST_ABILITIES or len(new.details) > MOST_DETAILS:
        raise Refusal(
            f"Row {entry.row}: {sheet.name} would have over {MOST_ABILITIES} abilities or "
            f"{MOST_DETAILS} other columns, counting those already on the sheet. Leave some out."
        )
    if entry.team:
        new.team = sides[fold(entry.team)].id
    if entry.retired is not None:
        new.retired = entry.retired
    if not new.approved or new.retired or new.wanted == new.build:
        new.approved = True
        new.end_request()
    if isinstance(entry.owner, int):
        new.hand_to(entry.owner)
    elif entry.owner and new.owner is None:
        new.owner_name = fold(entry.owner)
    if old and (old.team != new.team or old.retired != new.retired):
        for office in OFFICES:
            setattr(sheet, office, bool(getattr(entry, office)))
    return new


def _replaced(office: str, entries: dict[str, Entry], after: Characters) -> Characters:
    """Those who lose an office because the roster gives it to a team-mate."""
    holders = {k: c for k, c in after.items() if _team(c) and getattr(c.sheet, office)}
    named = {c.team: k for k, c in holders.items() if k in entries and getattr(entries[k], office)}
    return {
        key: each.model_copy(update={"sheet": each.sheet.model_copy(update={office: False})})
        for key, each in holders.items()
        if named.get(each.team, key) != key
    }


def _make_room(entries: dict[str, Entry], before: Characters, after: Characters) -> None:
    """A newcomer to a full position is a reserve, unless the roster says whether they are."""
    newcomers = {
        key: after[key]
        for key, entry in entries.items()
        if entry.reserve is None and _place(before.get(key)) != _place(after[key])
    }
    taken = Counter(_place(c) for k, c in after.items() if not (k in newcomers or c.sheet.reserve))
    for each in newcomers.values():
        if _team(each) and each.sheet.position and not each.sheet.reserve:
            each.sheet.reserve = taken[_place(each)] >= FORMATION[each.sheet.position]
            taken[_place(each)] += 1


def _team(stored: StoredCharacter | None) -> int | None:
    return stored.team if stored and stored.active else None


def _place(stored: StoredCharacter | None) -> tuple[int | None, str | None]:
    return _team(stored), stored.sheet.position if stored else None


def _starters(everyone: Iterable[StoredCharacter]) -> set[str]:
    squads: dict[int | None, list[Character]] = defaultdict(list)
    for each in filter(_team, everyone):
        squads[each.team].append(each.sheet)
    return {sheet.name for squad in squads.values() for _, sheet in starting_seven(squad) if sheet}


def _twins(
    entries: list[Entry], known: dict[str, StoredCharacter], stored: list[StoredCharacter]
) -> list[Twin]:
    new = {entry.name: place for place, entry in enumerate(entries) if entry.name not in known}
    listed = {each.id for each in known.values()}
    unlisted = {each.name: each.id for each in stored if each.id not in listed}
    alike = twins.near_twins(list(new), [each.name for each in stored])
    return [Twin(new[name], name, like, unlisted.get(like)) for name, like in alike.items()]


def _remarks(roster: Roster, known: dict[str, StoredCharacter]) -> Iterator[str]:
    for entry in (entry for entry in roster.entries if entry.name in known):
        old = known[entry.name]
        if fold(entry.name) != fold(old.name):
            yield f"{quoted(entry.name)} was taken to be {old.name}."
        if old.owner and isinstance(entry.owner, str):
            yield f"{old.name} keeps their owner: @{entry.owner} is not a known account."
        if old.retired and entry.retired is None:
            yield f"{old.name} is retired, and stays so."


def _team_remarks(listed: Iterable[TeamChange], stored: list[StoredTeam]) -> Iterator[str]:
    names = [team.name for team in stored]
    for old, new in listed:
        if old and old.retired and new.retired:
            yield f"{old.name} is a retired team, and stays so."
        elif not old and (like := similar_team(new.name, names)):
            yield f"{quoted(new.name)} would be a new team. Did you mean {like}?"
