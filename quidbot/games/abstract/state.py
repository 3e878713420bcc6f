"""Everything that a match remembers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from quidbot.core.game import Play
from quidbot.core.health import Health
from quidbot.core.lineup import SEEKER, Position
from quidbot.core.model import Model
from quidbot.core.state import NOBODY, Seat, State
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.terms import Status, Style
from quidbot.mechanics.fs3 import Check
from quidbot.mechanics.injuries import Grit

SIDES = (0, 1)


class Phase(StrEnum):
    DECLARATION = "declaration"
    STRATEGY = "strategy"
    DETERMINATION = "determination"
    MOMENT = "moment"  # These last two are the parts of Resolution that wait for people.
    POSING = "posing"


DECLARATION, STRATEGY, DETERMINATION, MOMENT, POSING = Phase


class Order(Model):
    fatigue: int  # Applies at this Fatigue or worse.
    style: Style


@dataclass(slots=True, kw_only=True)
class Player(Seat):
    position: Position
    deputy: bool = False
    style: Style  # The last one flown.
    declared: Style | None = None  # Secret until Determination.
    orders: list[Order] = field(default_factory=list)  # Secret. Freshest first.
    bold: bool = False  # Secret. How a Star Moment is played for them.
    offline_style: Style | None = None
    fatigue: int = 0  # Zero or less.
    luck: int = 0
    glory: int = 0
    edge: int = 0  # Dice for or against a Seeker's next chase.
    injured: bool = False
    health: Health | None = None  # With `grit`, set only when injuries last.
    grit: Grit | None = None
    grit_dice: int = 0  # From a Scar or Inspiration, on this round's Broomflying.

    @property
    def online(self) -> bool:
        return self.control is not NOBODY


class Luck(StrEnum):
    BOOST = "boost"
    HINDER = "hinder"
    RETRY = "retry"
    CANCEL = "cancel"


BOOST, HINDER, RETRY, CANCEL = Luck
LuckyRoll = Literal["broomflying", "strategy", "moment"]


@dataclass(slots=True)
class Pledge:
    by: str
    on: str
    roll: LuckyRoll
    kind: Luck
    spent: bool = False


@dataclass(slots=True)
class Flight:
    """One player's Determination. Fatigue, Performance and the star are the table's cell."""

    position: Position
    online: bool
    style: Style | None
    check: Check
    fatigue: int = 0
    performance: int = 0
    star: bool = False
    strain: int = 0  # Further Fatigue from Star Moments.


@dataclass(slots=True)
class MomentRoll:
    name: str
    seat: str
    check: Check
    rival: Check | None
    made: bool


@dataclass(slots=True)
class Moment:
    seat: str
    card: str
    rival: str | None
    chaser: str  # Whose goal it would be.
    could_have_been: list[str] = field(default_factory=list)
    how: Literal["drawn", "drawn_again", "picked"] = "drawn"
    option: str | None = None
    rolls: list[MomentRoll] = field(default_factory=list)
    won: bool = False
    taken_over: bool = False
    ruled: bool = False
    performance: int = 0


@dataclass(slots=True)
class TeamRound:
    strategist: str | None = None  # None when the stand-in rolled.
    strategy: Check | None = None
    status: Status = Status.EVEN
    stand_in: Check | None = None
    performance: int = 0
    goals: int = 0  # From Star Moments, until the round is scored; then all of them.
    saves: int = 0
    points: int = 0


@dataclass(slots=True)
class Round:
    number: int
    teams: list[TeamRound]
    flights: dict[str, Flight] = field(default_factory=dict)
    moments: list[Moment] = field(default_factory=list)
    pledges: list[Pledge] = field(default_factory=list)
    draws: int = 0
    scored: bool = False


@dataclass(slots=True, kw_only=True)
class Match(State[Player]):
    seats: dict[str, Player]
    phase: Phase = STRATEGY
    rounds: list[Round] = field(default_factory=list)
    stars: list[str] = field(default_factory=list)  # Seats with a moment still to come this round.
    chases: list[str] = field(default_factory=list)
    moment: Moment | None = None
    used_cards: list[str] = field(default_factory=list)
    adjustments: list[int] = field(default_factory=lambda: [0, 0])
    catcher: str | None = None

    @property
    def now(self) -> Round:
        return self.rounds[-1]

    @property
    def scores(self) -> list[int]:
        home, away = self.adjustments
        for each in self.rounds:
            home += each.teams[0].points
            away += each.teams[1].points
        return [home, away]

    def moments_played(self) -> Iterator[tuple[str, bool]]:
        """Each Star Moment's title and whether it was won, for the simulator to count."""
        return ((moment.card, moment.won) for each in self.rounds for moment in each.moments)

    def flying(self, side: int | None = None) -> list[Player]:
        return [
            p for p in self.seats.values() if (side is None or p.side == side) and not p.benched
        ]

    def flying_online(self) -> list[Player]:
        return [p for p in self.seats.values() if not p.benched and p.control is not NOBODY]

    def at(self, side: int, position: Position) -> list[Player]:
        seats = self.seats.values()
        return [p for p in seats if p.position is position and p.side == side and not p.benched]

    def seeker(self, side: int) -> Player:
        return self.at(side, SEEKER)[0]


Quidditch = Play[Match, Tables]
