"""Attributes and skills as people type them: "Body 3, Broomflying 5, Potions (Mind) 4"."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from string import capwords

from quidbot.core.errors import Refusal
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean
from quidbot.core.words import find, fold, nearest, quoted
from quidbot.features.rosters.formats.mush_sheet import as_ratings
from quidbot.mechanics.fs3 import (
    ARES_ATTRIBUTES,
    ARES_EXTRAS,
    ATTRIBUTE_RANGE,
    ATTRIBUTES,
    SKILL_RANGE,
    STANDARD,
)

MOST_ABILITIES = 60
_LONGEST_LINE = 4000
_OTHER_NAMES = {
    **{name: name for name in STANDARD},
    **dict.fromkeys(("flying", "flight", "broomflight", "broomriding"), "broomflying"),
    **{"bod": "body", "mnd": "mind", "rea": "reaction", "react": "reaction"},
    **{"reactions": "reaction", "pre": "presence", "pres": "presence"},
    **ARES_ATTRIBUTES,
}
_RULING = {name: name for name in (*ATTRIBUTES, *ARES_EXTRAS)} | ARES_ATTRIBUTES
_RULED = re.compile(r"([^()]*)\(([^()]*)\)")
_RATING = re.compile(r"\+?\d{1,3}([.,]\d{0,20})?([eE][+-]?\d{1,2})?")
_ITEM = re.compile(r"(\D+)(\d+(?:\.\d+)?)\s*(\([^()]*\))?")
_EXAMPLE = "Write each with its rating, as in “Body 3, Potions (Mind) 4”."


def read_abilities(text: str) -> tuple[dict[str, int], dict[str, str]]:
    """The ratings by lower-case name, and the ruling attribute of each skill that names one."""
    if len(text) > _LONGEST_LINE:
        raise Refusal(f"That list of skills is over {_LONGEST_LINE:,} characters. Shorten it.")
    abilities: dict[str, int] = {}
    ruling: dict[str, str] = {}
    for label, typed in _items(as_ratings(text)):
        check_count(abilities)
        name, attribute = read_ability(label)
        if name in abilities:
            raise Refusal(f"{capwords(name)} is given twice. Keep one.")
        abilities[name] = read_rating(name, typed)
        if attribute:
            ruling[name] = attribute
    check_count(abilities)
    return abilities, ruling


def write_abilities(abilities: Mapping[str, int], ruling: Mapping[str, str]) -> str:
    """The line that `read_abilities` reads back."""
    return ", ".join(f"{ability_label(name, ruling)} {n}" for name, n in abilities.items())


def ability_label(name: str, ruling: Mapping[str, str]) -> str:
    """Brackets also keep a skill called Wits from being read as the attribute."""
    attribute = ruling.get(name, "mind" if name in ARES_ATTRIBUTES else "")
    shown = capwords(name) if fold(capwords(name)) == name else name
    return f"{shown} ({attribute.title()})" if attribute else shown


def check_count(abilities: Mapping[str, int]) -> None:
    if len(abilities) > MOST_ABILITIES:
        raise Refusal(f"A sheet holds at most {MOST_ABILITIES} abilities. Leave some out.")


def standard_ability(label: str) -> str | None:
    return _OTHER_NAMES.get(re.sub(r"[\W_]", "", fold(label)).removesuffix("skill"))


@lru_cache(maxsize=256)
def read_ability(label: str) -> tuple[str, str | None]:
    """A name such as "Potions (Mind)", as the ability and the attribute that rules it."""
    ruled = _RULED.fullmatch(label.strip())
    name = _name(ruled[1] if ruled else label)
    if ruled and fold(ruled[1]) in ARES_ATTRIBUTES:
        name = fold(ruled[1])
    if ruled and name in ATTRIBUTES:
        raise Refusal(f"{name.title()} is an attribute, so nothing rules it. Remove the brackets.")
    return name, _RULING[find(ruled[2], _RULING, "attribute", str.title)] if ruled else None


def read_rating(ability: str, typed: str) -> int:
    allowed = ATTRIBUTE_RANGE if ability in ATTRIBUTES else SKILL_RANGE
    rating = whole_number(typed)
    if rating is None or rating not in allowed:
        raise Refusal(
            f"{capwords(ability)} must be a whole number from {allowed[0]} to {allowed[-1]}, "
            f"not {quoted(typed)}."
        )
    return rating


def whole_number(typed: str) -> int | None:
    """3, however a spreadsheet spells it: 3.0, 3,00, 3E+00, '3 or ３."""
    digits = _RATING.fullmatch(unicodedata.normalize("NFKC", typed).strip().removeprefix("'"))
    number = float(digits[0].replace(",", ".")) if digits else None
    return int(number) if number is not None and number.is_integer() else None


def _items(text: str) -> list[tuple[str, str]]:
    items = []
    for part in re.split(r"[,;|\n]", text):
        rest = clean(part).rstrip(".")
        while rest:
            item = _ITEM.match(rest)
            if item is None:
                raise Refusal(f"{quoted(rest)} needs both a name and a number. {_EXAMPLE}")
            label = item[1].removesuffix("- ").strip(" :=/")
            minus = "-" if label.endswith(("-", "−")) else ""
            items.append(
                (re.sub(r": ?\(", " (", label.rstrip("+-− :=")) + (item[3] or ""), minus + item[2])
            )
            rest = rest[item.end() :].strip()
    return items


def _name(typed: str) -> str:
    if standard := standard_ability(typed):
        return standard
    name = fold(typed.replace("_", " "))
    spelt = all(c in " '-&.\u200c\u200d" or unicodedata.category(c)[0] in "LM" for c in name)
    if not (spelt and name[:1].isalpha() and name[-1] != "-" and len(name) <= LONGEST_NAME):
        raise Refusal(f"{quoted(typed)} cannot name a skill. Use up to {LONGEST_NAME} letters.")
    if near := nearest(name, [each for each in STANDARD if each[0] == name[0]], 0.85):
        raise Refusal(
            f"{quoted(typed)} looks like a slip for {near.title()}. "
            "Correct it, or give the skill a more distinct name."
        )
    return name
