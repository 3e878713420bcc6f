"""Reading what people type: names, choices and numbers."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from quidbot.core.errors import Ambiguous, Refusal, Unknown
from quidbot.core.text import clean, listed, shorten

T = TypeVar("T")
_MOST_LISTED = 8
_MOST_COMPARED = 20
_LONGEST = 500  # Far above any name. One letter can unfold into eighteen, so the rest is not read.
_TYPESET = str.maketrans("’‘‐–—", "''---")  # What phones and word processors put in.
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans(  # Unicode does not count these as a letter with an accent.
    {**dict(zip("øłđðħı“”„«»", 'olddhi"""""', strict=True)), "æ": "ae", "œ": "oe", "þ": "th"}
)
_NICKNAME = re.compile(r"""(?:^| )(?:"([^"]+)"|'([^']+)'|\(([^()]+)\))(?= |$)""")


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal: "DAN" is "Dan", not "Daniel"."""
    return unicodedata.normalize("NFKC", clean(name[:_LONGEST])).casefold().translate(_TYPESET)


def unaccented(name: str) -> str:
    """Folded, and as it is typed on an English keyboard: "Bjørn" is "bjorn"."""
    key = fold(name)
    if key.isascii():
        return key
    return _ACCENTS.sub("", unicodedata.normalize("NFD", key)).translate(_PLAIN_LETTERS)


def spellings(name: str) -> list[str]:
    """The unaccented name. `Rosalind "Roz" Hale` is also "rosalind hale" and "roz hale"."""
    whole = unaccented(name)
    nickname = _NICKNAME.search(whole)
    if nickname is None:
        return [whole]
    before, after = whole[: nickname.start()], whole[nickname.end() :]
    surname = after or "".join(before.partition(" ")[1:])
    return [whole, (before + after).strip(), "".join(nickname.groups("")) + surname]


def quoted(typed: str) -> str:
    return f"“{shorten(clean(typed[:_LONGEST]), 60)}”"


def matching(
    typed: str, things: Iterable[T], name: Callable[[T], str] = str, *, whole_words: bool = False
) -> list[T]:
    """Those that fit best: by exact name, then without accents, by word or nickname, by a start."""
    things, exact, wanted = list(things), fold(typed), unaccented(typed)
    if not wanted:
        return []
    if found := [thing for thing in things if fold(name(thing)) == exact]:
        return found
    named = [(spellings(name(thing)), thing) for thing in things]
    if found := [thing for keys, thing in named if keys[0] == wanted]:
        return found
    for part in [f" {wanted} "] if whole_words else [f" {wanted} ", f" {wanted}"]:
        if found := [thing for keys, thing in named if any(part in f" {key} " for key in keys)]:
            return found
    return []


def find(typed: str, things: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The one thing that is `matching`, or a refusal that says what to type instead."""
    things = list(things)
    found = matching(typed, things, name)
    if len(found) == 1:
        return found[0]
    if found:
        names = listed(map(name, found[:_MOST_LISTED]), "or")
        raise Ambiguous(f"{quoted(typed)} could be {names}. Say which.")
    problem = f"There is no {what} called {quoted(typed)}." if fold(typed) else f"Name the {what}."
    raise Unknown(f"{problem} {_hint(typed, list(dict.fromkeys(map(name, things))))}".strip())


def nearest(typed: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    """The name that `typed` is most likely a slip for, if any is at least so alike."""
    wanted, keys = fold(typed)[:100], {fold(name)[:100]: name for name in names}
    letters = set(wanted)
    likely = heapq.nsmallest(_MOST_COMPARED, keys, key=lambda key: len(letters ^ set(key)))
    near = difflib.get_close_matches(wanted, likely, n=1, cutoff=likeness)
    return keys[near[0]] if near else None


def _hint(typed: str, names: list[str]) -> str:
    if near := nearest(typed, names):
        return f"Did you mean {near}?"
    if len(names) > _MOST_LISTED:
        return "Check the spelling."
    return f"Choose {listed(names, 'or')}." if names else ""


def number(typed: str, what: str, lowest: int, highest: int) -> int:
    digits = typed.strip().replace("−", "-")
    if re.fullmatch(r"[+-]?[0-9]{1,9}", digits) and lowest <= int(digits) <= highest:
        return int(digits)
    raise Refusal(f"{what} must be a whole number from {lowest} to {highest}, not {quoted(typed)}.")


def split(words: str) -> tuple[str, str]:
    """The first word, and the rest."""
    first, _, rest = words.strip().partition(" ")
    return first, rest.strip()


def split_last(words: str) -> tuple[str, str]:
    """A name, and the last word. A lone word is the name, so that a refusal asks for the other."""
    name, _, last = words.strip().rpartition(" ")
    return (name.strip(), last) if name else (last, "")


def read_pairs(typed: str) -> dict[str, str]:
    """Reads "size=3 event=quod"."""
    words = re.sub(r" ?[=:] ?", "=", clean(typed)).replace(",", " ").split()
    if loose := [word for word in words if "=" not in word]:
        raise Refusal(f"Write each option as name=value, such as size=3, not {quoted(loose[0])}.")
    return {name: value for name, _, value in (word.partition("=") for word in words)}
