"""Everything that a match of Token Quidditch saves."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field

from quidbot.core.dice import Roll
from quidbot.core.game import Play
from quidbot.core.lineup import Position
from quidbot.core.model import Model
from quidbot.core.state import Seat, State
from quidbot.games.tokens.pitch import Hoop, Space
from quidbot.games.tokens.tables import Tables, Token

D6 = 6


class Ask(StrEnum):
    """A standing order: when the match stops for a piece's owner."""

    ALWAYS = "always"
    TURNS = "turns"
    HIGHLIGHTS = "highlights"


class Order(Model):
    """One piece's part in the plan."""

    to: Space
    hoop: Hoop | None = None  # Set for a shot, which is taken from `to` without moving.
    pinned: bool = False  # A person chose it, so the coach plans around it.


@dataclass(slots=True, kw_only=True)
class Piece(Seat):
    position: Position
    at: Space | None = None
    misses: int = 0  # Turns still to sit out, while off the board.
    potion: Token | None = None  # Speed or Slow Potion, for its next move.
    ask: Ask = Ask.TURNS

    # Only while its team plans a turn.
    reach: int = 0
    order: Order | None = None
    ready: bool = False

    @property
    def space(self) -> Space:
        assert self.at, f"{self.name} is off the board"
        return self.at

    @property
    def to(self) -> Space:
        return self.order.to if self.order else self.space


class Bludger(Model):
    at: Space
    beater: str
    fresh: bool = True  # It cannot be taken until its owner has had a chance to move it.
    die: int = 0  # How far it may fly at the end of this turn.


class Swing(Model):
    """The Bludger that is about to fly, and the route suggested for it."""

    bludger: int
    route: list[Space]
    threat: bool  # An opponent can be hit.


class Throw(Model):
    """Dice, with what it takes to check them."""

    key: str
    sides: int
    dice: list[int]

    @classmethod
    def of(cls, roll: Roll) -> Self:
        return cls(key=roll.key, sides=roll.sides, dice=roll.dice)

    @property
    def total(self) -> int:
        return sum(self.dice)


class Shot(Model):
    seat: str
    at: Space
    hoop: Hoop
    needs: int
    throw: Throw
    outcome: Literal["goal", "guarded", "miss"]


Find = Literal[
    "speed",
    "slow_potion",
    "penalty",
    "no_effect",
    "quaffle",
    "spare_quaffle",
    "snitch_seen",
    "snitch_caught",
]


class Flip(Model):
    seat: str
    at: Space
    found: Find


class Grab(Model):
    """A Beater gains a Bludger."""

    seat: str
    at: Space


class Flight(Model):
    seat: str
    route: list[Space]  # From where the Bludger lay.
    victims: dict[Space, str]


class Turn(Model):
    """The public facts of one team's turn."""

    number: int
    side: int
    throw: Throw
    returned: list[str] = Field(default_factory=list)
    speed: dict[str, Throw] = Field(default_factory=dict)
    slowed: list[str] = Field(default_factory=list)
    bludger_dice: list[Throw] = Field(default_factory=list)
    placed: Grab | None = None
    moves: dict[str, tuple[Space, Space]] = Field(default_factory=dict)
    shot: Shot | None = None
    takeovers: list[Grab] = Field(default_factory=list)
    flips: list[Flip] = Field(default_factory=list)
    flights: list[Flight] = Field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class TokenMatch(State[Piece]):
    """`round` counts team turns, so each side plays every other one."""

    seats: dict[str, Piece]
    snitch_points: int
    scores: list[int] = field(default_factory=lambda: [0, 0])
    hidden: dict[Space, Token] = field(default_factory=dict)  # The values are the game's secret.
    face_up: dict[Space, Token] = field(default_factory=dict)
    bludgers: list[Bludger] = field(default_factory=list)
    carrier: str | None = None
    catcher: str | None = None
    toss: Throw | None = None
    turns: list[Turn] = field(default_factory=list)

    flipper: str | None = None  # The Chaser who flips in this turn's plan.
    flipper_pinned: bool = False
    seeker_flips: bool = True
    swing: Swing | None = None  # Set once the pieces have moved.

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def planning(self) -> bool:
        return bool(self.turns) and not self.swing and not self.ending

    @property
    def under_way(self) -> bool:
        """Both teams have had their first turn, which is slower and says more."""
        return self.round > len(self.sides)

    @property
    def aimed(self) -> Bludger:
        """The Bludger that is about to fly."""
        assert self.swing
        return self.bludgers[self.swing.bludger]

    @property
    def beater(self) -> Piece:
        """Whoever is aiming it."""
        return self.batter(self.aimed)

    @property
    def snitch(self) -> Space | None:
        """Where the Snitch lies, if it is face up."""
        return next((at for at, token in self.face_up.items() if token is Token.SNITCH), None)

    def team(self, side: int) -> list[Piece]:
        return [piece for piece in self.seats.values() if piece.side == side]

    def flying(self, side: int, position: Position | None = None) -> list[Piece]:
        return [
            piece
            for piece in self.seats.values()
            if piece.side == side and piece.at and position in (None, piece.position)
        ]

    def by_space(self) -> dict[Space, Piece]:
        return {piece.at: piece for piece in self.seats.values() if piece.at}

    def occupied(self) -> set[Space]:
        return {*self.by_space(), *(bludger.at for bludger in self.bludgers)}

    def batter(self, bludger: Bludger) -> Piece:
        return self.seats[bludger.beater]

    def bludgers_against(self, side: int) -> list[Bludger]:
        return [each for each in self.bludgers if self.batter(each).side != side]

    def send_off(self, piece: Piece, turns: int) -> None:
        piece.at, piece.misses, piece.potion = None, turns, None
        if self.carrier == piece.id:
            self.carrier = None


Tokens = Play[TokenMatch, Tables]
