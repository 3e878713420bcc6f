"""What a roster is allowed to say, but a moderator should look at twice."""

import difflib
from collections import Counter
from collections.abc import Iterator

from quidbot.core.text import listed
from quidbot.core.words import quoted
from quidbot.features.rosters.formats.roster import Entry

_MOST_NAMED = 5
_MOST_COMPARED = 50


def doubts(entries: list[Entry]) -> Iterator[str]:
    playing = [entry for entry in entries if not entry.retired]
    for field in ("team", "position"):
        if names := [entry.name for entry in playing if getattr(entry, field) is None]:
            if len(names) > _MOST_NAMED + 1:
                names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} others"]
            yield f"No {field} is given for {listed(names)}."
    sizes = Counter(entry.team for entry in entries if entry.team).most_common(_MOST_COMPARED)
    for team, size in sizes:
        larger = [other for other, members in sizes if members > 2 * size]
        for near in difflib.get_close_matches(team, larger, n=1, cutoff=0.85):
            yield f"{quoted(team)} was read as a team of its own. Did you mean {near}?"
