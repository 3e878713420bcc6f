"""The shape of `tables/duel/`."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from quidbot.core.model import Table
from quidbot.core.text import clean
from quidbot.core.words import fold
from quidbot.games.duel.arena import Arena

DIE = 6
PROFILES = ("Duellist", "Auror", "Death Eater")  # Game options name these, so tables must too.
NOTHING, ASK = "nothing", "ask"  # Said in place of a Counter Curse.

Title = Annotated[str, AfterValidator(clean), Field(pattern=r"^[^\d+]+$", max_length=30)]
Face = Annotated[int, Field(ge=1, le=DIE)]
Small = Annotated[int, Field(ge=0, le=10)]
Change = Annotated[int, Field(ge=-10, le=10)]
Inches = Annotated[int, Field(ge=1, le=30)]


class Profile(Table):
    shooting: Face
    courage: Small
    defence: Small
    will: Small
    move: Inches
    strength: Small
    wounds: Annotated[int, Field(ge=1, le=6)]
    favours: Title
    dark: bool = False


class Charm(Table):
    casts_on: Face
    strength: Change = 0
    move: Small = 0
    defence: Change = 0
    fly: Small = 0
    in_the_way: Face | None = None
    heals: Small = 0
    summons_wand: bool = False

    @property
    def on_a_friend(self) -> bool:
        return bool(self.heals or self.summons_wand)


class Curse(Table):
    dark: bool = False
    defence: Change = 0
    wounds: Small = 0
    freezes: Small = 0
    dances: Small = 0
    disarms: bool = False
    kills: bool = False


class Shield(Table):
    name: Title
    defence: Small


class Spells(Table):
    charms: Annotated[dict[Title, Charm], Field(max_length=12)]
    curses: Annotated[dict[Title, Curse], Field(min_length=1, max_length=12)]
    shield: Shield

    @model_validator(mode="after")
    def _have_their_own_names(self) -> Self:
        taken = {NOTHING, ASK}
        for name in (*self.charms, *self.curses, self.shield.name):
            if fold(name) in taken:
                raise ValueError(f"the name {name} is taken")
            taken.add(fold(name))
        return self

    def known_to(self, profile: Profile) -> list[str]:
        return [name for name, curse in self.curses.items() if profile.dark or not curse.dark]


class WoundRow(Table):
    up_to: int
    needs: Annotated[list[Face], Field(min_length=1, max_length=3)]


class WandLands(Table):
    beyond: Annotated[int, Field(ge=0, le=30)]
    within: Inches


class Computer(Table):
    strength: Small
    ignores_below: Annotated[int, Field(ge=0, le=100)]


class Rules(Table):
    range: Inches
    in_the_way: Face
    dancing_shooting: Face
    wand_lands: WandLands
    bare_from_round: Annotated[int, Field(ge=1, le=100)]
    last_round: Annotated[int, Field(ge=1, le=50)]
    after_missed_prompts: Annotated[int, Field(ge=1, le=20)]
    wound_roll: Annotated[list[WoundRow], Field(min_length=1)]
    computer: Computer

    @field_validator("wound_roll")
    @classmethod
    def _rises(cls, rows: list[WoundRow]) -> list[WoundRow]:
        if [row.up_to for row in rows] != sorted({row.up_to for row in rows}):
            raise ValueError("each row's up_to must be higher than the last")
        return rows

    def to_wound(self, strength: int, defence: int) -> list[int]:
        """The rolls needed, one after another. With none, it cannot be done."""
        return next((row.needs for row in self.wound_roll if defence - strength <= row.up_to), [])


class Tables(Table):
    rules: Rules
    ground: Arena
    spells: Spells
    profiles: Annotated[dict[Title, Profile], Field(max_length=25)]

    @model_validator(mode="after")
    def _profiles_can_play(self) -> Self:
        if missing := [name for name in PROFILES if name not in self.profiles]:
            raise ValueError(f"profiles.yaml must keep {', '.join(missing)}")
        for name, profile in self.profiles.items():
            if profile.favours not in self.spells.known_to(profile):
                raise ValueError(f"{name} favours {profile.favours}, but knows no such Curse")
        return self
