"""A team's colour and emoji."""

import re
import unicodedata

from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.core.words import fold, quoted

_HERALDIC = {
    "scarlet": "#ff2400",
    "emerald": "#50c878",
    "bronze": "#cd7f32",
    "sapphire": "#0f52ba",
    "ruby": "#e0115f",
    "amber": "#ffbf00",
    "burgundy": "#800020",
}
_HOUSES = {
    "gryffindor": "#c0392b",
    "slytherin": "#1e8449",
    "ravenclaw": "#2f5fb3",
    "hufflepuff": "#ecb939",
}
_SPARE = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b4fa3", "#8c6d46"]
_HEX = re.compile(r"(?:#|0x)?([0-9a-f]{6})|#([0-9a-f]{3})")
_SERVER_EMOJI = re.compile(r"<a?:\w{2,32}:[0-9]{1,20}>")
_KEYCAP = re.compile("[0-9#*]\ufe0f?\u20e3")
_EMOJI_PARTS = "\u200d\ufe0f\ufe0e‼⁉ℹ↔〰〽⤴⤵◻◼◽◾"
_LONGEST_EMOJI = 16


def read_colour(text: str) -> str:
    """A colour's name or hex code, as #rrggbb."""
    from PIL import ImageColor

    typed = fold(text).replace(" ", "").strip("“”‘'\"")
    if digits := _HEX.fullmatch(typed):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2]))
    name = typed.replace("-", "")
    if name in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(name)).hex()
    if name in _HERALDIC:
        return _HERALDIC[name]
    raise Refusal(
        f"{quoted(text)} is not a colour. Give one name, such as scarlet or dark green, "
        "or a code such as #ae0001."
    )


def usual_colour(team: str, number: int) -> str:
    """For a team that has chosen none, so that two sides can be told apart."""
    return _HOUSES.get(fold(team), _SPARE[number % len(_SPARE)])


def read_emoji(text: str) -> str:
    emoji = clean(text)
    pictured = 0 < len(emoji) <= _LONGEST_EMOJI and all(map(is_pictorial, emoji))
    if pictured or _SERVER_EMOJI.fullmatch(emoji) or _KEYCAP.fullmatch(emoji):
        return emoji
    raise Refusal(f"{quoted(text)} is not an emoji. Paste the picture itself, such as 🦁.")


def is_pictorial(char: str) -> bool:
    # By block too, since Discord knows newer emoji than Python does.
    return char in _EMOJI_PARTS or "🀀" <= char <= "\U0001faff" or unicodedata.category(char) == "So"
