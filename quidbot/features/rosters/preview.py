"""What an import would change, for staff to read before they confirm it."""

from collections import Counter

from quidbot.core.text import bold, command, counted, listed, plain, shorten, small
from quidbot.core.view import Download, View
from quidbot.features.rosters import wording
from quidbot.features.rosters.formats import write_abilities
from quidbot.features.rosters.merging import Change, Merge, TeamChange, Twin
from quidbot.mechanics.fs3 import rating

_ROOM = 400  # For each section, so that the preview is one message and its buttons stay with it.
_FEW = 8


def preview(merge: Merge) -> View:
    new = [change for change in merge.characters if change.old is None]
    changed = [change for change in merge.characters if change.old]
    sections = {
        "The same character twice?": [_twin(twin) for twin in merge.twins],
        "Starting sevens": _line_ups(merge),
        "Teams": [_team(change) for change in merge.teams],
        "New characters": [_character(change, merge) for change in new],
        "Changes": [_character(change, merge) for change in changed],
        "Worth a look": _warnings(merge),
    }
    brief = sections | ({"New characters": _by_team(new, merge)} if len(new) > _FEW else {})
    view = View(title="Roster preview", lines=[tally(merge)])
    for heading, lines in brief.items():
        view.lines += ["", bold(heading), *_first(lines)] if lines else []
    if any(_first(brief[heading]) != lines for heading, lines in sections.items()):
        view.downloads = [_in_full(sections)]
        view.lines += ["", small("The attached file lists every change.")]
    return view


def tally(merge: Merge) -> str:
    new = sum(change.old is None for change in merge.characters)
    new_teams = sum(change.old is None for change in merge.teams)
    counts = {
        "new team": new_teams,
        "changed team": len(merge.teams) - new_teams,
        "new character": new,
        "changed character": len(merge.characters) - new,
    }
    changes = listed(counted(count, noun) for noun, count in counts.items() if count)
    same = f" {counted(merge.unchanged, 'character')} unchanged." if merge.unchanged else ""
    return f"{changes or 'Nothing to change'}.{same}"


def _twin(twin: Twin) -> str:
    way_out = "say so in the menu below" if twin.stored else "take one out of the file"
    return (
        f"{twin.name} would be added, but is very like {twin.like}. "
        f"If they are the same, {way_out}."
    )


def _line_ups(merge: Merge) -> list[str]:
    fates = (("loses their place, and is benched", merge.benched), ("now starts", merge.promoted))
    return [
        f"{each.name} ({wording.place(each, merge.team_names)}) {fate}."
        for fate, players in fates
        for each in players
    ]


def _team(change: TeamChange) -> str:
    old, new = change
    if old is None:
        return f"{new.side.label} (new{', retired' * new.retired})"
    looks = {
        "colour": (old.side.colour, new.side.colour),
        "emoji": (old.side.emoji or "none", new.side.emoji or "none"),
    }
    changes = [f"{what} {was} → {now}" for what, (was, now) in looks.items() if was != now]
    if old.retired != new.retired:
        changes.append("now retired" if new.retired else "no longer retired")
    return f"{new.name}: {', '.join(changes)}"


def _character(change: Change, merge: Merge) -> str:
    old, new = change
    if old:
        differences = wording.differences(old, new, merge.team_names)
        if old.proposal is not None and new.proposal is None:
            differences.append("their request for changes ends" if old.approved else "approved")
        return f"{new.name}: {', '.join(differences)}"
    owner = f", owner {wording.owner(new)}" if new.owner or new.owner_name else ""
    details = (f"{heading}: {text}" for heading, text in new.details.items())
    facts = [wording.place(new, merge.team_names) + owner, wording.about(new.sheet), *details]
    return f"{new.name}: {'. '.join(filter(None, facts))}. {_stats(change)}"


def _stats(change: Change) -> str:
    sheet = change.new.sheet
    return write_abilities({k: v for k, v in sheet.abilities.items() if v}, sheet.ruling)


def _by_team(new: list[Change], merge: Merge) -> list[str]:
    teams = Counter(merge.team_names.get(change.new.team, "No team") for change in new)
    owned = sum(change.new.owner is not None for change in new)
    lines = [f"{team}: {count}" for team, count in teams.items()]
    return [*lines, f"{owned} with an owner"] if owned else lines


def _warnings(merge: Merge) -> list[str]:
    warnings = []
    unlinked = {
        new.owner_name: None
        for old, new in merge.characters
        if new.owner_name and not (old and old.owner_name == new.owner_name)
    }
    if unlinked:
        warnings.append(
            f"No account is linked yet for {shorten(listed(f'@{n}' for n in unlinked), 200)}. "
            "Their characters are kept for whoever has exactly that user name. If it is a "
            f"nickname, use {command('character give')} afterwards."
        )
    for change in merge.characters:
        old, new = change
        if old and not old.approved:
            warnings.append(
                f"{new.name} was made by {wording.owner(old)}, and this approves them: "
                f"{_stats(change)}."
            )
    unskilled = [
        f"{new.name} plays {position.title()} with no skill in it."
        for _, new in merge.characters
        if (position := new.sheet.position) and not rating(new.sheet, position)
    ]
    return warnings + merge.remarks + unskilled


def _first(lines: list[str]) -> list[str]:
    room = _ROOM
    for count, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return [*lines[:count], f"…and {len(lines) - count:,} more."]
    return lines


def _in_full(sections: dict[str, list[str]]) -> Download:
    parts = ["\n".join([heading.upper(), *lines]) for heading, lines in sections.items() if lines]
    return Download("changes.txt", plain("\n\n".join(parts) + "\n").encode())
