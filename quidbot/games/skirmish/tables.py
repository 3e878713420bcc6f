"""The shape of `tables/skirmish/`."""

from dataclasses import field
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from quidbot.core.model import Name, Table
from quidbot.core.text import clean
from quidbot.core.words import fold
from quidbot.mechanics.injuries import Face, Injuries

MOST_HEROES = 4
MOST_MONSTERS = 12

Small = Annotated[int, Field(ge=0, le=20)]
Rating = Annotated[int, Field(ge=-5, le=15)]
Short = Annotated[str, AfterValidator(clean), Field(min_length=1, max_length=30)]
SkillName = Annotated[str, Field(pattern=r"^[a-z]{1,20}$")]
Threats = Annotated[
    list[Annotated[int, Field(ge=1, le=MOST_MONSTERS)]], Field(min_length=1, max_length=10)
]


class Stat(StrEnum):
    COURAGE = "courage"
    WISDOM = "wisdom"
    CUNNING = "cunning"


class Effect(StrEnum):
    DAMAGE = "damage"
    CHARM = "charm"
    STATUE = "statue"
    FORESEE = "foresee"
    DODGE = "dodge"
    HEAL = "heal"


class Stats(Table):
    courage: Rating
    wisdom: Rating
    cunning: Rating

    def of(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value


class Skill(Table):
    stat: Stat
    effect: Effect
    emoji: Annotated[str, Field(max_length=8)] = "🎲"
    bonus: Rating = 0


class Use(NamedTuple):
    """A Skill put to a purpose: from the menu, or as a referee has allowed it."""

    skill: str
    stat: Stat
    effect: Effect
    emoji: str = "🎭"
    bonus: int = 0

    @property
    def name(self) -> str:
        return self.skill.title()


class HeroKind(Table):
    stats: Stats
    skills: dict[Annotated[Name, AfterValidator(fold)], Rating]


class Heroes(Table):
    kinds: Annotated[dict[Short, HeroKind], Field(min_length=1, max_length=10)]
    names: Annotated[list[Name], Field(min_length=MOST_HEROES)]
    scars: Annotated[list[Short], Field(min_length=1, max_length=25)]


class MonsterKind(Table):
    strength: Annotated[int, Field(ge=1, le=99)]
    damage: Small
    difficulty: Stats
    surprise: Face
    threat: Annotated[int, Field(ge=1, le=MOST_MONSTERS)]
    hint: Short = "turns on"
    hopeless: list[SkillName] = field(default_factory=list)


class Rules(Table):
    untrained: Rating
    luck: Annotated[int, Field(ge=2, le=13)]
    damage_die: Annotated[int, Field(ge=2, le=20)]
    mixed_attack_loses: Small
    mixed_action_costs: Small
    statue_damage: Small
    heroes_surprise_on: Face
    scar_flares_on: Face
    last_round: Annotated[int, Field(ge=1, le=30)]
    usual_size: Annotated[int, Field(ge=1, le=MOST_HEROES)]
    threat: Annotated[list[Threats], Field(min_length=MOST_HEROES, max_length=MOST_HEROES)]
    missed_prompts: Annotated[int, Field(ge=1, le=20)] = 2


def _can_win_and_heal(skills: dict[str, Skill]) -> dict[str, Skill]:
    if not {Effect.DAMAGE, Effect.HEAL} <= {skill.effect for skill in skills.values()}:
        raise ValueError("one Skill must have the effect damage, and one the effect heal")
    return skills


def _fills_any_threat(monsters: dict[str, MonsterKind]) -> dict[str, MonsterKind]:
    if all(kind.threat > 1 for kind in monsters.values()):
        raise ValueError("one monster must have a Threat of 1, so that any total can be made")
    return monsters


class Tables(Table):
    injuries: Injuries
    rules: Rules
    skills: Annotated[
        dict[SkillName, Skill], Field(max_length=10), AfterValidator(_can_win_and_heal)
    ]
    heroes: Heroes
    monsters: Annotated[dict[Short, MonsterKind], AfterValidator(_fills_any_threat)]

    @model_validator(mode="after")
    def _hopeless_skills_exist(self) -> Self:
        for name, kind in self.monsters.items():
            if unknown := [skill for skill in kind.hopeless if skill not in self.skills]:
                raise ValueError(f"{name} makes {unknown[0]} hopeless, but that is not a Skill")
        return self

    @cached_property
    def uses(self) -> dict[str, Use]:
        return {n: Use(n, s.stat, s.effect, s.emoji, s.bonus) for n, s in self.skills.items()}

    @cached_property
    def combat(self) -> list[Use]:
        return [use for use in self.uses.values() if use.effect is not Effect.HEAL]

    @cached_property
    def remedies(self) -> list[Use]:
        return [use for use in self.uses.values() if use.effect is Effect.HEAL]
