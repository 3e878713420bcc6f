"""FS3 dice: pools of d8, their levels of success, and opposed rolls."""

from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from quidbot.core.dice import Roll
from quidbot.core.game import AnyPlay
from quidbot.core.lineup import Character, Position
from quidbot.core.model import Table
from quidbot.core.text import signed, titled

SIDES = 8
Attribute = Literal["body", "mind", "reaction", "presence"]
ATTRIBUTES: tuple[Attribute, ...] = ("body", "mind", "reaction", "presence")
STANDARD = (*ATTRIBUTES, "broomflying", *(each.value for each in Position))  # On every sheet.
ARES_ATTRIBUTES = {"brawn": "body", "reflexes": "reaction", "wits": "mind"}
ARES_EXTRAS = ("grit", "perception")  # Its other two attributes, which Quidditch never rolls.
ATTRIBUTE_RANGE = range(1, 5)
SKILL_RANGE = range(13)
AVERAGE_ATTRIBUTE = 2
_BEST_BACKGROUND = 3  # In 3.3, a further skill above this is an action skill.

Hits = Annotated[int, Field(ge=1, le=30)]


class Level(StrEnum):
    EMBARRASSING_FAILURE = "embarrassing_failure"
    FAILURE = "failure"
    SUCCESS = "success"
    GOOD_SUCCESS = "good_success"
    GREAT_SUCCESS = "great_success"
    AMAZING_SUCCESS = "amazing_success"

    def reaches(self, needed: "Level") -> bool:
        return RANKS[self] >= RANKS[needed]


RANKS = {level: rank for rank, level in enumerate(Level)}


class Contest(StrEnum):
    """How an opposed roll ends for its first roller."""

    CRUSHING_WIN = "crushing_win"
    SOLID_WIN = "solid_win"
    MARGINAL_WIN = "marginal_win"
    DRAW = "draw"
    BOTH_FAIL = "both_fail"
    MARGINAL_LOSS = "marginal_loss"
    SOLID_LOSS = "solid_loss"
    CRUSHING_LOSS = "crushing_loss"

    @property
    def won(self) -> bool:
        return self.endswith("win")

    @property
    def lost(self) -> bool:
        return self.endswith("loss")

    @property
    def clear(self) -> bool:
        """Solid or Crushing, either way."""
        return self.startswith(("solid", "crushing"))

    @property
    def verdict(self) -> str:
        """FS3's own words, such as "Solid Victory", whoever won."""
        margin = self.partition("_")[0]
        return f"{margin.title()} Victory" if self.won or self.lost else titled(self)


_VICTORIES = [
    (Contest.MARGINAL_WIN, Contest.MARGINAL_LOSS),
    (Contest.SOLID_WIN, Contest.SOLID_LOSS),
    (Contest.CRUSHING_WIN, Contest.CRUSHING_LOSS),
]


@dataclass(slots=True)
class Pool:
    """Named sources of dice. Only their sum is clamped."""

    parts: Mapping[str, int]
    attribute: int | None = None

    @property
    def size(self) -> int:
        return sum(self.parts.values())

    def plus(self, source: str, dice: int) -> "Pool":
        if not dice:
            return self
        return Pool({**self.parts, source: self.parts.get(source, 0) + dice}, self.attribute)


@dataclass
class Check:
    """A roll, and what went into it."""

    key: str
    dice: list[int]
    hits: int  # As an opposed roll counts them, so an Embarrassing Failure may be negative.
    level: Level
    parts: Mapping[str, int]

    def faces(self) -> str:
        return " ".join(map(str, sorted(self.dice, reverse=True)))

    def shown(self) -> str:
        return f"{titled(self.level)} ({self.faces()})"

    def working(self) -> str:
        return ", ".join(f"{titled(name)} {signed(dice)}" for name, dice in self.parts.items())


class Rising(Table):
    @model_validator(mode="after")
    def _rises(self) -> Self:
        if any(low >= high for low, high in pairwise(astuple(self))):
            raise ValueError("each step needs more hits than the one before")
        return self


class Levels(Rising):
    success: Literal[1]
    good_success: Hits
    great_success: Hits
    amazing_success: Hits


class Margins(Rising):
    marginal: Literal[1]
    solid: Hits
    crushing: Hits


class Edition(Table):
    most_dice: Annotated[int, Field(ge=1, le=30)]
    hit_from: Annotated[int, Field(ge=2, le=SIDES)]
    levels: Levels
    margins: Margins
    botch: Literal["ones_reach_attribute", "ones_over_half"]
    botch_counts_as: Annotated[int, Field(ge=-3, le=0)]
    bare_number_bonus: Annotated[int, Field(ge=0, le=10)]
    ares_pools: bool = False  # How further skills and lone attributes are rolled.

    def clamp(self, dice: int) -> int:
        return max(1, min(dice, self.most_dice))

    def ones_to_botch(self, dice: int, attribute: int | None) -> int:
        if self.botch == "ones_over_half":
            return dice // 2 + 1
        return min(dice, attribute or dice)

    @cached_property
    def level_by_hits(self) -> list[Level]:
        """Indexed by hits. With none it says Failure, though the 1s may make that worse."""
        steps = [
            (0, Level.FAILURE),
            *((hits, Level(name)) for name, hits in asdict(self.levels).items()),
        ]
        return [max(s for s in steps if s[0] <= hits)[1] for hits in range(self.most_dice + 1)]

    def read(self, roll: Roll, pool: Pool) -> Check:
        key, _, dice = roll
        hits = sum(face >= self.hit_from for face in dice)
        if hits or dice.count(1) < self.ones_to_botch(len(dice), pool.attribute):
            return Check(key, dice, hits, self.level_by_hits[hits], pool.parts)
        return Check(key, dice, self.botch_counts_as, Level.EMBARRASSING_FAILURE, pool.parts)

    def contest(self, hits: int, rival_hits: int) -> Contest:
        if hits <= 0 and rival_hits <= 0:
            return Contest.BOTH_FAIL
        if hits == rival_hits:
            return Contest.DRAW
        net, margins = abs(hits - rival_hits), self.margins
        win, loss = _VICTORIES[(net >= margins.solid) + (net >= margins.crushing)]
        return win if hits > rival_hits else loss


class Fs3(Table):
    edition: str
    editions: dict[str, Edition]
    ruling_attributes: dict[str, Attribute]
    other_skills: Attribute
    luck_dice: Annotated[int, Field(ge=1, le=20)]

    @model_validator(mode="after")
    def _edition_exists(self) -> Self:
        if self.edition not in self.editions:
            raise ValueError(f"the edition must be one of {', '.join(self.editions)}")
        return self

    @cached_property
    def rules(self) -> Edition:
        return self.editions[self.edition]

    @cached_property
    def attributes(self) -> tuple[str, ...]:
        return (*ATTRIBUTES, *ARES_EXTRAS) if self.rules.ares_pools else ATTRIBUTES

    def pool(self, character: Character, ability: str, attribute: str | None = None) -> Pool:
        """An ability with an attribute: by default, the one that rules it."""
        attribute = attribute or self.ruling_attribute(character, ability)
        ruling = character.abilities.get(attribute, AVERAGE_ATTRIBUTE)
        level = rating(character, ability)
        if ability in self.attributes:
            level = character.abilities.get(ability, AVERAGE_ATTRIBUTE)
        elif self.rules.ares_pools and ability not in STANDARD and level <= _BEST_BACKGROUND:
            level = 2 * level or 1
        if ability == attribute:
            return Pool({attribute: level + ruling}, ruling)
        return Pool({str(ability): level, attribute: ruling}, ruling)

    def lone_attribute(self, character: Character, attribute: str) -> Pool:
        level = character.abilities.get(attribute, AVERAGE_ATTRIBUTE)
        return Pool({attribute: level}, level).plus("everyman", int(self.rules.ares_pools))

    def ruling_attribute(self, character: Character, skill: str) -> str:
        return character.ruling.get(skill) or self.ruling_attributes.get(skill, self.other_skills)

    def check(self, play: AnyPlay, seat: str, purpose: str, pool: Pool) -> Check:
        """`purpose` is as for `Play.roll`."""
        return self.rules.read(play.roll(seat, purpose, self.rules.clamp(pool.size), SIDES), pool)

    def contest(self, check: Check, rival: Check) -> Contest:
        return self.rules.contest(check.hits, rival.hits)


def rating(character: Character, ability: str) -> int:
    return character.abilities.get(ability, AVERAGE_ATTRIBUTE if ability in ATTRIBUTES else 0)
