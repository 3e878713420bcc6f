"""Everything about a duel that is saved."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from quidbot.core.game import Play
from quidbot.core.model import Model
from quidbot.core.state import Seat, State
from quidbot.games.duel.arena import Square, next_to
from quidbot.games.duel.tables import Tables

SIDES = (0, 1)


class Phase(StrEnum):
    MOVE = "move"
    SHOOT = "shoot"
    COUNTER = "counter"  # An interruption of the Shoot phase.
    FIGHT = "fight"


@dataclass(slots=True, kw_only=True)
class Wizard(Seat):
    """`role` is the name of their profile."""

    mark: str  # Their letter on the table.
    square: Square
    came_from: Square | None = None
    wounds: int = 0  # Left to lose.
    will: int = 0  # Personal Will.
    wand_will: int = 0
    free_die: bool = False
    dropped_wand: Square | None = None
    frozen_through: int | None = None  # The last round of it.
    dancing_through: int | None = None
    healed: bool = False
    charms: list[str] = field(default_factory=list)  # That have worked this round.
    acted: bool = False  # In this phase.
    order: str | None = None  # A standing Counter Curse, which is secret.

    @property
    def out_for_good(self) -> bool:
        return not self.wounds

    @property
    def frozen(self) -> bool:
        return self.frozen_through is not None

    @property
    def dancing(self) -> bool:
        return self.dancing_through is not None

    @property
    def all_will(self) -> int:
        return self.wand_will + self.will

    @property
    def charm_dice(self) -> int:
        return self.free_die + self.all_will

    def personal_cost(self, will: int) -> int:
        return max(0, will - self.wand_will)

    def pay(self, will: int) -> None:
        self.will -= self.personal_cost(will)
        self.wand_will = max(0, self.wand_will - will)


class Cast(NamedTuple):
    spell: str
    extra: int = 0  # Will beyond the first.


class Check(NamedTuple):
    """One die of a clash."""

    seat: str
    roll: str
    face: int
    needs: int


class Verdict(StrEnum):
    """Which spell, if any, goes on to a wound roll."""

    NEITHER = "neither"
    COLLISION = "collision"
    CURSE = "curse"
    SHIELDED = "shielded"  # The Curse, against the shield's Defence.
    REBOUND = "rebound"
    COUNTER = "counter"


class Blow(NamedTuple):
    """A spell that has reached its wound roll."""

    victim: str
    spell: str
    strength: int
    defence: int


class Clash(Model):
    """A Curse and its answer."""

    round: int
    attacker: str
    target: str
    curse: Cast
    counter: Cast | None = None
    checks: list[Check] = Field(default_factory=list)
    verdict: Verdict = Verdict.NEITHER
    blow: Blow | None = None
    landed: bool = False


@dataclass(slots=True, kw_only=True)
class Duel(State[Wizard]):
    seats: dict[str, Wizard]
    phase: Phase = Phase.MOVE
    first: int = 0  # The side with the initiative.
    acting: int = 0
    counters_asked: int = 0
    pending: Clash | None = None  # Waiting for its Counter Curse.
    pairs: list[tuple[str, str]] = field(default_factory=list)  # This round's fights.
    clashes: list[Clash] = field(default_factory=list)

    def standing(self, side: int | None = None) -> list[Wizard]:
        return [w for w in self.seats.values() if w.wounds and side in (None, w.side)]

    def enemies(self, wizard: Wizard) -> list[Wizard]:
        return self.standing(1 - wizard.side)

    def engaged(self, wizard: Wizard) -> bool:
        return any(next_to(wizard.square, enemy.square) for enemy in self.enemies(wizard))

    def wounds(self, side: int) -> int:
        return sum(wizard.wounds for wizard in self.standing(side))

    def side_name(self, side: int) -> str:
        """A lone wizard fights under their own name."""
        members = [wizard for wizard in self.seats.values() if wizard.side == side]
        return members[0].name if len(members) == 1 else self.sides[side].name


Duelling = Play[Duel, Tables]
