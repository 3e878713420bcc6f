"""Setting a line of text in any script, within the room that it has."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii
from PIL import ImageFont, features

from quidbot.render.fonts import font, font_with, house_font

_RIGHT_TO_LEFT = ("R", "AL")
_INDIC = range(0x900, 0xE00)
_ORNAMENTS = ("So", "Sk", "Mn", "Me", "Cf")  # Emoji and their parts.


class Run(NamedTuple):
    text: str
    face: ImageFont.FreeTypeFont
    width: float


def set_line(text: str, size: int, room: float, *, bold: bool = False) -> list[Run]:
    """Runs of one font each, from left to right, shortened to fit."""
    text = readable(text, bold=bold)
    runs = _runs(text, size, bold)
    while len(text) > 1 and (width := sum(run.width for run in runs)) > room:
        keep = min(len(text) - 1, int(len(text) * room / width) + 2)
        text = text[: max(1, keep)].rstrip()
        runs = _runs(f"{text}…", size, bold)
    return runs


def readable(text: str, *, bold: bool = False) -> str:
    """A word that no font can draw is spelt in Latin letters, and such an emoji is left out."""
    if text.isascii():
        return text
    words = filter(None, (_readable_word(word, bold) for word in text.split()))
    return " ".join(words) or anyascii(text).strip(": ").replace("_", " ") or "?"


def _readable_word(word: str, bold: bool) -> str:
    missing = {char for char in word if not _drawable(char, bold)}
    if any(map(str.isalpha, missing)):
        return anyascii("".join(char for char in word if unicodedata.category(char) != "So"))
    kept = (c for c in word if c not in missing or unicodedata.category(c) not in _ORNAMENTS)
    return "".join(anyascii(char) or "?" if char in missing else char for char in kept)


def _drawable(char: str, bold: bool) -> bool:
    """Without Raqm, Pillow would put some scripts' letters in the wrong order."""
    shaped = unicodedata.bidirectional(char) in _RIGHT_TO_LEFT or ord(char) in _INDIC
    return (not shaped or bool(features.check("raqm"))) and font_with(char, bold=bold) is not None


def _runs(text: str, size: int, bold: bool) -> list[Run]:
    runs = []
    for file, pieces in groupby(_pieces(text, bold), key=lambda piece: piece[1]):
        words, face = "".join(piece for piece, _ in pieces), font(file, size)
        runs.append(Run(words, face, face.getlength(words)))
    letters = (unicodedata.bidirectional(char) for char in text if char.isalpha())
    return runs[::-1] if next(letters, "") in _RIGHT_TO_LEFT else runs


def _pieces(text: str, bold: bool) -> Iterator[tuple[str, Path]]:
    """A word stays in one font where it can, so that its letters join."""
    house = house_font(bold=bold)
    if text.isascii():
        yield text, house
        return
    for _, chars in groupby(text, key=lambda char: char in " …"):
        word = "".join(chars)
        if file := font_with(word, bold=bold):
            yield word, file
        else:
            yield from ((char, font_with(char, bold=bold) or house) for char in word)
