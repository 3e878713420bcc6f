"""Which stored character each name in a roster means, and which new names look like another."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from quidbot.core.words import fold, spellings, unaccented
from quidbot.features.rosters.store.rosters import StoredCharacter

_SHORTEST_SLIP = 6  # Below this, names one letter apart are usually two people: Ada and Ava.


def identify(names: Sequence[str], stored: Sequence[StoredCharacter]) -> dict[str, StoredCharacter]:
    """By the name itself; else without accents or nickname, or a former name, if only one fits."""
    exact = {fold(each.name): each for each in stored}
    found = {name: exact.pop(fold(name)) for name in names if fold(name) in exact}
    others: dict[str, dict[int, StoredCharacter]] = defaultdict(dict)
    for each in exact.values():
        for key in (key for name in (each.name, *each.former_names) for key in spellings(name)):
            others[key][each.id] = each
    fits = {
        name: {id: each for key in spellings(name) for id, each in others[key].items()}
        for name in names
        if name not in found
    }
    claims = Counter(id for fit in fits.values() for id in fit)
    return found | {
        name: each
        for name, fit in fits.items()
        for id, each in fit.items()
        if len(fit) == claims[id] == 1
    }


def near_twins(new: Sequence[str], known: Sequence[str]) -> dict[str, str]:
    """For each new name that may be a slip for a known or an earlier one, that other name."""
    seen: dict[str, str] = {}
    first_names: dict[str, str] = {}
    twins = {}
    for place, name in enumerate([*known, *new] if new else []):
        whole = unaccented(name)
        first, keys = whole.partition(" ")[0], list(_near_spellings(whole))
        alike = [*map(seen.get, keys), first_names.get(whole), seen.get(f"={first}")]
        if place >= len(known) and (twin := next(filter(None, alike), None)):
            twins[name] = twin
        for key in (*keys, f"={whole}"):
            seen.setdefault(key, name)
        for spelling in spellings(name):
            first_names.setdefault(spelling.partition(" ")[0], name)
    return twins


def _near_spellings(name: str) -> Iterator[str]:
    """Two names share one of these if they differ by a letter, an ending, or their words' order."""
    words = "".join(c if c.isalnum() else " " for c in name).split()
    letters = "".join(words)
    yield from filter(None, (letters, "".join(sorted(words))))
    if len(words) > 1 and words[-1].isalpha():
        yield f"{words[0]} {words[-1][:4]}"
    if len(letters) >= _SHORTEST_SLIP:
        yield from (letters[:n] + letters[n + 1 :] for n, c in enumerate(letters) if c.isalpha())
