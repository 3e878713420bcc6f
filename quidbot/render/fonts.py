"""Which font draws which characters: DejaVu Sans, and then whatever the host has."""

import os
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import ImageFont

FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "C:/Windows/Fonts",
)
_SUFFIXES = {".ttf", ".otf", ".ttc"}
_OUTLINES = ("glyf", "CFF ", "CFF2")
_PICTURES = ("CBDT", "sbix", "COLR")  # Emoji fonts, which do not draw in a label's size and colour.
_UNWANTED = re.compile("italic|oblique|lastresort")  # Last Resort has a box for every character.
_UNUSUAL = re.compile("serif|mono|light|thin|black|condensed|display|nastaliq")


@lru_cache(maxsize=256)
def font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@cache
def house_font(*, bold: bool) -> Path:
    """DejaVu Sans, borrowed from matplotlib's folder without paying for its import."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name


@lru_cache(maxsize=4096)
def font_with(text: str, *, bold: bool) -> Path | None:
    """The best font that has all of these characters."""
    wanted = set(map(ord, text))
    for file in house_font(bold=bold), house_font(bold=False):
        if text.isascii() or wanted <= _characters(file):
            return file
    return next((file for file in _host_fonts(bold) if wanted <= _characters(file)), None)


@cache
def _host_fonts(bold: bool) -> list[Path]:
    """Plain sans-serif faces of the right weight come first."""

    def rank(file: Path) -> tuple[bool, bool, bool, str]:
        name = file.stem.lower()
        return bool(_UNUSUAL.search(name)), ("bold" in name) != bold, "sans" not in name, name

    walks = (os.walk(os.path.expanduser(folder)) for folder in FOLDERS)  # noqa: PTH111
    files = (Path(folder, name) for walk in walks for folder, _, names in walk for name in names)
    usable = (f for f in files if f.suffix.lower() in _SUFFIXES)
    return sorted((f for f in usable if not _UNWANTED.search(f.stem.lower())), key=rank)


@cache
def _characters(file: Path) -> frozenset[int]:
    try:
        with file.open("rb") as stream:
            face = TTFont(stream, fontNumber=0, lazy=True)
            if any(t in face for t in _PICTURES) or not any(t in face for t in _OUTLINES):
                return frozenset()
            # Reading the glyphs' real names would take most of the time.
            face.setGlyphOrder([str(n) for n in range(face["maxp"].numGlyphs)])
            return frozenset(face.getBestCmap() or ())
    except Exception:  # A damaged font fails in many ways, and must not cost a picture.
        return frozenset()
