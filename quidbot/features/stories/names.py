"""Finding characters in the names that people go by, and in what they write."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean, shorten
from quidbot.core.words import matching, unaccented
from quidbot.features.stories import prose

_BRACKETED = re.compile(r"[\[({<【「][^\])}>】」]*[\])}>】」]")
_TAG = re.compile(r"\s[-–—]\s|[|/~*•·:\u200a\u2190-\u2bff\U0001f000-\U0001faff]")
_WORD = re.compile(r"[^\W_]+")
_PRONOUNS = {"she", "he", "they", "her", "his", "him", "their", "them"}
_OPINION = re.compile(r"\b(?:i|me|my|we|our)\b", re.IGNORECASE)


class Mention(NamedTuple):
    name: str
    leads: bool  # It opens a clause, or nobody came before it.


def untagged(proxy_name: str) -> str:
    """A tag, as in "Effie | The Burrow", would say which characters share a writer."""
    parts = (clean(part).strip("\ufe0f ") for part in _TAG.split(_BRACKETED.sub("|", proxy_name)))
    return shorten(next((part for part in parts if _words(part)), clean(proxy_name)), LONGEST_NAME)


def of_proxy(proxy_name: str, names: list[str]) -> list[str]:
    """The names that it could mean. It may add a tag, or give only a part."""
    words = set(_words(proxy_name))
    return (
        matching(proxy_name, names, whole_words=True)
        or matching(untagged(proxy_name), names, whole_words=True)
        or [name for name in names if len(own := set(_words(name))) > 1 and own < words]
    )


def in_nickname(nickname: str, names: list[str]) -> list[str]:
    """As in "Sam (Effie)" or "Sam | Effie & Roz"."""
    parts = re.split(rf"{_TAG.pattern}|[\[\](){{}}&,+]| and ", nickname)
    return [found[0] for part in parts if len(found := of_proxy(part.strip(), names)) == 1]


def opens(text: str, name: str) -> bool:
    """Whether its first word is part of the name, and more follows without a pause."""
    first = re.match(r"[\W_]*([^\W_]+)(?:['’]s)? \w", text)
    return bool(first and unaccented(first[1]) in _words(name))


def narrated(text: str, names: list[str]) -> Iterator[Mention]:
    """The characters whose doings it tells. Calling to one, or talking about one, is not that."""
    known, first = {name: set(_words(name)) - {"the"} for name in names}, True
    for sentence in prose.narration(text):
        if prose.is_chat(sentence) or _OPINION.search(sentence):
            continue
        for clause in re.split("[,;:—–]", sentence):
            words = _WORD.findall(clause)
            for start, end, fitting in _people(words, known):
                if len(fitting) == 1 and end - start < len(words):
                    yield Mention(fitting[0], leads=first or start == 0)
                first = False


def _people(words: list[str], known: dict[str, set[str]]) -> Iterator[tuple[int, int, list[str]]]:
    """Each run of words that stands for someone, with the names that it fits."""
    plain, start = [unaccented(word) for word in words], 0
    while start < len(words):
        end, fitting = start, list(known)
        if start == 0 or not words[start].islower():  # Otherwise "a gale" is Cordelia Gale.
            while end < len(words) and (fewer := [n for n in fitting if plain[end] in known[n]]):
                end, fitting = end + 1, fewer
        if end > start:
            yield start, end, fitting
        elif plain[start] in _PRONOUNS:
            yield start, start + 1, []
        start = max(end, start + 1)


def _words(text: str) -> list[str]:
    return _WORD.findall(unaccented(text))
