"""The part of a match's state that every game has.

States and seats are dataclasses: the rules read them constantly, and a model's fields are several
times slower to read. pydantic checks them when they are loaded.
"""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field

from quidbot.core.errors import Refusal, Unknown
from quidbot.core.health import Health
from quidbot.core.lineup import Character, Side
from quidbot.core.model import Model
from quidbot.core.saving import Past, dump, load
from quidbot.core.words import find, matching


class Control(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    NOBODY = "nobody"


class Ending(StrEnum):
    PLAYED = "played"  # By the game's own rules.
    ENDED = "ended"
    FORFEIT = "forfeit"
    ABANDONED = "abandoned"


@dataclass(slots=True, kw_only=True)
class Seat:
    """One character's place in a match. Games add their own fields."""

    id: str  # Letters and digits.
    side: int
    character: Character
    role: str = ""  # As people say it, such as "Chaser".
    captain: bool = False  # May act for team-mates.
    benched: bool = False
    control: Control = Control.COMPUTER
    person: int | None = None  # Equal on seats that one person holds. It is not their account.
    missed: int = 0
    temperament: str = ""  # How the computer plays this seat, in games that offer a choice.

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def out_for_good(self) -> bool:
        """It will never be asked again, like a beaten wizard's."""
        return False


SeatT = TypeVar("SeatT", bound=Seat)


@dataclass(slots=True, kw_only=True)
class State(Generic[SeatT]):
    __pydantic_config__ = Model.model_config

    sides: list[Side]
    seats: dict[str, SeatT]  # Each game restates this, since pydantic cannot fill in `SeatT`.
    round: int = 0  # Part of every roll's key, so it never goes down.
    started: bool = False
    ending: Ending | None = None
    forfeited_by: int | None = None
    cover: Control = Control.COMPUTER  # Who plays a seat when no person does.
    recent: list[str] = field(default_factory=list)
    detailed: bool = False  # Lines of its log have details to show.
    occurrences: dict[str, int] = field(default_factory=dict)
    former_names: dict[str, str] = field(default_factory=dict)  # Each with the current one.
    past: Annotated[Past, Field(exclude=True)] = field(default_factory=Past)

    @classmethod
    def from_json(cls, saved: bytes) -> Self:
        present, *past = saved.split(b"\n")
        state = load(cls, present)
        state.past = Past(past)
        return state

    def to_json(self) -> bytes:
        return b"\n".join([dump(self), *self.past.lines()])

    def require_started(self) -> None:
        if not self.started:
            raise Refusal("The match has not started yet. The referee blows the whistle.")

    def seat(self, typed: str) -> SeatT:
        """The seat with this id, or whose character has this name."""
        if typed in self.seats:
            return self.seats[typed]
        named = {seat.name: seat for seat in self.seats.values()}
        names = [seat.name for seat in self.seats.values()]
        return named[find_name(typed, names, self.former_names, "player")]

    def side(self, typed: str) -> int:
        """The side with this name; "home" and "away" also work."""
        names = [side.name for side in self.sides]
        ends = dict(zip(("home", "away"), range(len(names)), strict=False))
        if typed.lower() in ends and typed not in names:
            return ends[typed.lower()]
        return names.index(find_name(typed, names, self.former_names, "team"))

    def rename(self, old: str, new: str) -> None:
        """A seat, a side, or both where a side is named after its one seat."""
        if new in self._names():
            return
        for seat in self.seats.values():
            if seat.name == old:
                seat.character = seat.character.model_copy(update={"name": new})
        self.sides = [
            s.model_copy(update={"name": new}) if s.name == old else s for s in self.sides
        ]
        older = [name for name, current in self.former_names.items() if current == old]
        self.former_names |= dict.fromkeys([*older, old], new)
        self.former_names.pop(new, None)
        self.recent = [self.with_current_names(line) for line in self.recent]

    def with_current_names(self, text: str) -> str:
        if not self.former_names:
            return text
        names = self.former_names | {name: name for name in self._names()}
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        # A mark's letter comes straight before the name that it emphasises.
        whole = rf"(?:(?<!\w)|(?<=\ufdd0\w))(?:{longest_first})(?!\w)"
        return re.sub(whole, lambda found: names[found[0]], text)

    def _names(self) -> list[str]:
        return [*(seat.name for seat in self.seats.values()), *(side.name for side in self.sides)]


def find_name(typed: str, names: list[str], former: dict[str, str], what: str) -> str:
    """One of the names, which may have been typed as it was before a rename."""
    try:
        return find(typed, names, what)
    except Unknown:
        renamed = {former[old] for old in matching(typed, former, str)} & set(names)
        if len(renamed) != 1:
            raise
        return renamed.pop()


@dataclass(slots=True, kw_only=True)
class Tally:
    """What one character takes away from a match."""

    name: str
    side: int
    character: int | None = None
    glory: int = 0
    performance: int = 0
    moments: int = 0
    moments_won: int = 0
    snitches: int = 0
    goals: int = 0
    saves: int = 0
    injuries: int = 0
    health: Health | None = None  # Set when hurts outlast the match.
    own: bool = False  # In a match that is not official: their own player played the seat.


class Result(Model):
    scores: list[int]  # One for each side.
    winner: int | None
    summary: str = ""
    ending: Ending | None = None  # Filled in by `Play.result`.
    tallies: list[Tally] = Field(default_factory=list)
    glory_worth: int = 0


def leader(scores: list[int], tie_to: int | None = None) -> int | None:
    """The side with the highest score."""
    best = [side for side, score in enumerate(scores) if score == max(scores)]
    return best[0] if len(best) == 1 else tie_to
