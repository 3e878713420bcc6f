"""FS3 rolls as MUSH players write them, and their results in the shape that they know."""

import re
from collections.abc import Callable, Sequence
from string import capwords
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean, code, listed, titled
from quidbot.core.words import find, fold, matching, nearest, quoted
from quidbot.mechanics.fs3 import ARES_ATTRIBUTES, Check, Fs3, Pool

LONGEST_ROLL = 200
_SLIP = 0.75  # How alike two names are before one is taken for a slip.
SheetOf = Callable[[str | None], Character]

_VERSUS = re.compile(r"(?<![^\W\d])(?:vs\.?|versus)(?![^\W\d]| ?[=/])", re.IGNORECASE)
_MINUSES = str.maketrans("−–—", "---")
_BETWEEN_TERMS = re.compile(r"\+|(?=-\d)")  # Any other hyphen belongs to a skill's name.
_NUMBER = re.compile(r"-?\d+")
_OTHER_DICE = re.compile(r"\d*d\d+", re.IGNORECASE)
_EXAMPLES = listed(
    map(code, ("Broomflying-2", "Chaser+Body", "6", "Ann=Chaser vs Bo=Keeper")), "or"
)


class Roller(NamedTuple):
    name: str | None  # None for a bare number that names nobody.
    typed: str  # Tidied, and without the name: "Chaser + Body - 1".
    pool: Pool


def read_roll(text: str, fs3: Fs3, sheet_of: SheetOf) -> list[Roller]:
    """One roller, or two if opposed. `sheet_of(None)` is the typist's own character."""
    if len(text) > LONGEST_ROLL:
        raise Refusal(f"A roll must fit in {LONGEST_ROLL} characters. Try {_EXAMPLES}.")
    sides = _VERSUS.split(clean(text))
    if len(sides) > 2:
        raise Refusal(f"An opposed roll has two sides, not {len(sides)}. Roll each pair in turn.")
    if len(sides) == 2 and not all(side.strip() for side in sides):
        raise Refusal(f"An opposed roll needs a roll on each side of “vs”. Try {_EXAMPLES}.")
    return [_roller(side, fs3, sheet_of) for side in sides]


def roller_names(rollers: Sequence[Roller], typist: str) -> list[str]:
    """A first roller with no name is the typist, and a second is an NPC."""
    return [each.name or other for each, other in zip(rollers, (typist, "NPC"), strict=False)]


def roll_lines(
    rollers: Sequence[Roller], checks: Sequence[Check], fs3: Fs3, typist: str = "Someone"
) -> list[str]:
    """The `<FS3>` output."""
    names = roller_names(rollers, typist)
    if len(rollers) == 1:
        dice = checks[0].faces()
        return [f"<FS3> {names[0]} rolls {rollers[0].typed}: {titled(checks[0].level)}. ({dice})"]
    contest = fs3.contest(checks[0], checks[1])
    winner = f"{names[contest.lost]} wins - " if contest.won or contest.lost else ""
    return [
        f"<FS3> Opposed Roll -- {names[0]}={rollers[0].typed} vs {names[1]}={rollers[1].typed}",
        f"< {names[0]}: {checks[0].shown()}     {names[1]}: {checks[1].shown()}",
        f"< Net Result: {winner}{contest.verdict}",
    ]


def _roller(side: str, fs3: Fs3, sheet_of: SheetOf) -> Roller:
    name, roll = _name_and_roll(side)
    words, numbers = _terms(roll)
    if not words:
        return _bare(name, numbers, fs3)
    sheet = sheet_of(name)
    abilities = [_ability(word, sheet, fs3) for word in words]
    pool = _pool(abilities, sheet, fs3).plus("modifier", sum(numbers))
    return Roller(sheet.name, " + ".join(map(capwords, abilities)) + _modifiers(numbers), pool)


def _name_and_roll(side: str) -> tuple[str | None, str]:
    name, mark, roll = side.rpartition("=" if "=" in side else "/")
    if mark and not name.strip():
        raise Refusal(f"Put a character's name before the “{mark}”. Try {_EXAMPLES}.")
    return name.strip() or None, roll


def _terms(roll: str) -> tuple[list[str], list[int]]:
    """The names and the numbers that a roll adds up."""
    tight = re.sub(r"\s*([+-])\s*", r"\1", roll.translate(_MINUSES)).replace("+-", "-").strip()
    if not tight:
        raise Refusal(f"Say what to roll, such as {_EXAMPLES}.")
    terms = _BETWEEN_TERMS.split(tight)
    if any(not term or "-" in (term[0], term[-1]) for term in terms if not _NUMBER.fullmatch(term)):
        raise Refusal(f"{quoted(roll)} has a + or − with nothing to add. Try {_EXAMPLES}.")
    if any(_OTHER_DICE.fullmatch(term) for term in terms):
        raise Refusal(f"FS3 dice all have eight sides, so give only how many, such as {code('6')}.")
    numbers = [int(term) for term in terms if _NUMBER.fullmatch(term)]
    if any(abs(each) > 999_999 for each in numbers):
        raise Refusal(f"{quoted(roll)} holds too large a number. Use a smaller one.")
    return [term for term in terms if not _NUMBER.fullmatch(term)], numbers


def _bare(name: str | None, numbers: list[int], fs3: Fs3) -> Roller:
    if name and len(name) > LONGEST_NAME:
        raise Refusal(f"{quoted(name)} is over {LONGEST_NAME} characters. Use a shorter name.")
    dice, *modifiers = numbers
    pool = Pool({"dice": dice}).plus("average_attribute", fs3.rules.bare_number_bonus)
    return Roller(name, f"{dice}{_modifiers(modifiers)}", pool.plus("modifier", sum(modifiers)))


def _ability(word: str, sheet: Character, fs3: Fs3) -> str:
    own = (*fs3.attributes, *fs3.ruling_attributes, *sheet.abilities)
    known = {capwords(clean(each)): each for each in own}
    unspaced = {fold(shown).replace(" ", ""): each for shown, each in known.items()}
    if exact := (ARES_ATTRIBUTES | unspaced).get(fold(word).replace(" ", "")):
        return exact
    if fs3.rules.ares_pools and _is_another_skill(word, [*known, *ARES_ATTRIBUTES]):
        return fold(word)
    return known[find(word, known, "skill or attribute")]


def _is_another_skill(word: str, known: list[str]) -> bool:
    """3.3 rolls a skill that the sheet lacks, but not a slip for one that it has."""
    spelt = len(word) <= LONGEST_NAME and re.sub("[ '&.-]", "", word).isalpha()
    part = any(fold(each).endswith(fold(word)) for each in known)  # Such as Flying.
    return spelt and not (part or matching(word, known) or nearest(word, known, _SLIP))


def _pool(abilities: list[str], sheet: Character, fs3: Fs3) -> Pool:
    skills = [each for each in abilities if each not in fs3.attributes]
    attributes = [each for each in abilities if each in fs3.attributes]
    if len(skills) > 1:
        first, second = map(capwords, skills[:2])
        ruling = capwords(fs3.ruling_attribute(sheet, skills[0]))
        raise Refusal(
            f"{first} and {second} are both skills, and a roll has only one. "
            f"Pair a skill with an attribute, such as {code(f'{first}+{ruling}')}."
        )
    if len(abilities) > 2:
        raise Refusal(
            "A roll adds a skill and an attribute, or two attributes. Leave the rest out."
        )
    if not skills and len(attributes) == 1:
        return fs3.lone_attribute(sheet, attributes[0])
    return fs3.pool(sheet, *skills, *attributes)


def _modifiers(numbers: list[int]) -> str:
    return "".join(f" {'-' if each < 0 else '+'} {abs(each)}" for each in numbers)
