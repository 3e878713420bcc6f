"""Reading one cell: a name, a yes or no, a position, a preset, an owner, a colour or an emoji."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean
from quidbot.core.words import find, fold, nearest, quoted
from quidbot.features.rosters.formats.abilities import whole_number
from quidbot.mechanics.presets import Presets
from quidbot.rulebooks.tables import load_common

Facts = dict[str, Any]  # By the fields of an `Entry`.

FLAGS = ("captain", "deputy", "reserve", "retired")
NOTHING = "(none)"
_BLANKS = {"", "-", "--", "–", "—", "n/a", "na", "none", "null", "nan", "\\n", NOTHING}
_VACANT = (
    r"npcs?|open|vacant|vacanc(y|ies)|available|unfilled|unassigned|unclaimed|empty|tb[acd]|nobody"
    r"|needed|wanted|yet|taken|reserved|pending|placeholder|recruiting|hiring|apply|x{3,}"
    r"|free|closed|filled|unknown|anyone|no one|not filled|on hold|up for grabs"
    r"|(your )?name here|none atm"
    r"|to be (announced|confirmed|decided|determined|filled)|n a|[?–—-]+"
)
_FILLER = (
    r"(spot|slot|place|position|seat|role|try ?out|audition|application)s?"
    r"|x|an?|no|none|one|two|still|currently|for|to|now|until \w+|d"
)
_VACANCY = re.compile(f"(({_FILLER}) )*({_VACANT})( ({_FILLER}|{_VACANT})){{0,5}}")
_YES = {"yes", "y", "x", "true", "t", "✓", "✔", "✅", "☑", "ja", "oui", "sí", "si", "sim"}
_YES |= {"wahr", "vrai", "verdadero", "vero", "waar", "checked", "on"}
_NO = {"no", "n", "false", "f", "☐", "nein", "non", "nee", "não", "unchecked", "off"}
_NO |= {"falsch", "faux", "falso", "onwaar"}
_ROLES: dict[str, Facts] = {
    **{each + s: {"position": each} for each in Position for s in ("", "s")},
    **{word: {"captain": True} for word in ("captain", "c", "capt", "cpt", "cap")},
    **{word: {"deputy": True} for word in ("deputy", "vice", "vc")},
    **{
        word + s: {"reserve": True}
        for word in ("reserve", "r", "res", "sub", "substitute", "bench", "backup", "alternate")
        for s in ("", "s")
    },
    **{word: {"reserve": False} for word in ("starter", "starters", "starting")},
    "retired": {"retired": True},
    "alumni": {"retired": True},
    "active": {"retired": False},
}
_DEPUTY = re.compile(r"\b(?:vice|deputy|co|assistant)[ -]?captain\b")
_IN_A_NAME = " '’‘\"“”.-‐\u200c\u200d"
_PARTICLE = re.compile(
    r"of|the|d[aeiou]s?|del|della|de[nr]|l[ae]|v[ao]n|te[nr]|zu|af|a[lp]|el|bint?|ben|ibn|mac|nic"
    r"|ní|ó|[ey]"
)
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_ID = re.compile(r"'?([0-9]{15,})")
_ROUNDED = re.compile(r"[0-9][0-9.,]*e\+?[0-9]+|[0-9][0-9., ]{15,}", re.IGNORECASE)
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
_MOST_WORDS = 4  # In a name that gets no remark.


def is_blank(cell: str) -> bool:
    return cell.casefold() in _BLANKS


def is_vacancy(name: str) -> bool:
    """Such as "NPC", "[open]" or "2 spots available"."""
    words = " ".join(re.findall(r"[^\W\d_]+|^[?–—-]+$", fold(name).replace(".", "")))
    return bool(_VACANCY.fullmatch(words))


def small_words(text: str) -> list[str]:
    """Those in lower case, apart from such as "van" and "der"."""
    return [word for word in text.split() if word.islower() and not _PARTICLE.fullmatch(word)]


def has_symbols(name: str) -> bool:
    return any(c not in _IN_A_NAME and unicodedata.category(c)[0] not in "LMN" for c in name)


def may_hold_more(name: str) -> bool:
    """Whether it could be two names, or a name and a note: "Ann & Bo", "Ann (C)", "Ann Captain"."""
    words = name.split()
    marked = len(words) > 1 and any(fold(word) in _ROLES for word in (words[0], words[-1]))
    return marked or has_symbols(name) or "and" in words or len(words) > _MOST_WORDS


def read_name(typed: str) -> str:
    name = clean(typed)
    unfolded = len(fold(name))  # A ligature can be a phrase.
    if len(name) > LONGEST_NAME or unfolded > 3 * LONGEST_NAME:
        raise Refusal(f"{quoted(name)} is over {LONGEST_NAME} characters. Shorten it.")
    return name


def read_flag(flag: str, typed: str) -> bool:
    word = fold(typed).removesuffix("\ufe0f")
    if word in _YES or whole_number(word) == 1 or _ROLES.get(word) == {flag: True}:
        return True
    if word in _NO or whole_number(word) == 0 or _ROLES.get(word) == {flag: False}:
        return False
    raise Refusal(f"{flag.title()} must be yes or no, not {quoted(typed)}.")


@lru_cache(maxsize=512)
def roles_in(typed: str) -> list[Facts]:
    """What words such as "Reserve Chaser" or "Keeper (C)" say; nothing if any says no role."""
    words = re.findall(r"[^\W\d_]+", _DEPUTY.sub("deputy", fold(typed)).replace("team cap", "cap"))
    roles = [_ROLES.get(word, {}) for word in words if word not in ("and", "or")]
    return roles if all(roles) else []


def read_position(typed: str) -> tuple[list[Facts], list[str]]:
    """The roles, and any positions after the first, as in "Chaser/Reserve Seeker"."""
    if is_vacancy(typed):
        return [], []
    # A lone C could be Chaser or captain, so it goes to `find` as the start of a position.
    roles = roles_in(typed) if len(typed) > 1 else []
    kept: list[Facts] = []
    others: list[str] = []
    for role in roles or [{"position": find(typed, Position, "position", str.title)}]:
        if "position" not in role or role in kept or not any("position" in k for k in kept):
            kept.append(role)
        else:
            others.append(role["position"].title())
            if kept[-1] == {"reserve": True} and re.search(rf"\w {role['position']}", fold(typed)):
                kept.pop()
    return kept, others


@cache
def preset_names() -> tuple[str, ...]:
    return tuple(load_common(Presets, "presets").presets)


def read_preset(typed: str) -> str:
    return find(typed, preset_names(), "preset")


def is_plain_owner(user_name: str) -> bool:
    """Whether it is read as itself even without an @ before it."""
    return user_name[0].isalpha() and not (is_blank(user_name) or is_vacancy(user_name))


def read_owner(typed: str) -> int | str | None:
    """An account's id, from a mention or its digits; else a user name."""
    if digits := _MENTION.fullmatch(typed) or _ID.fullmatch(typed):
        if len(digits[1]) > 19 or not 0 < int(digits[1]) < 2**63:
            raise Refusal(f"{quoted(typed)} is not a Discord id. Copy it again.")
        return int(digits[1])
    if _ROUNDED.fullmatch(typed):
        raise Refusal(
            f"The spreadsheet has rounded the owner's id to {quoted(typed)}. "
            "Format that column as text and paste the id again, or give their user name."
        )
    if re.search(r"<[@#]|[ ,]@", typed) or not typed.removeprefix("@").strip():
        raise Refusal(f"{quoted(typed)} is not one person. Give one mention, id or user name.")
    return None if is_vacancy(typed) and typed[0] != "@" else read_name(typed.removeprefix("@"))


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


def similar_team(name: str, others: list[str]) -> str | None:
    """The team that "Ravenclw" or "The Ravenclaw Team" may mean."""
    within = (other for other in others if f" {fold(other)} " in f" {fold(name)} ")
    return next(within, None) or nearest(name, others, 0.85)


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
