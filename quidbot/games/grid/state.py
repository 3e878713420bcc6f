"""A match of grid Quidditch as it is saved."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import Field

from quidbot.core.game import Play
from quidbot.core.health import Health
from quidbot.core.lineup import Character, Position
from quidbot.core.model import Model
from quidbot.core.state import Control, Seat, State, Tally
from quidbot.games.common.seats import held_with, may_spend
from quidbot.games.common.views import tally
from quidbot.games.grid.pitch import CENTRE, Square, mirrored
from quidbot.games.grid.tables import Stats, Tables
from quidbot.games.grid.terms import Act, Ask, Foul, Fouling, Order
from quidbot.mechanics.injuries import Grit

SIDES = (0, 1)
SNITCH = "snitch"
BLUDGERS = ("bludger1", "bludger2")
SQUADS = tuple(tuple(f"{letter}{n}" for n in range(1, 8)) for letter in "ha")


@dataclass(slots=True, kw_only=True)
class Player(Seat):
    position: Position
    stats: Stats
    start: Square
    at: Square
    out: int = 0  # Lost turns still to serve.
    sight: bool = False
    order: Order = Order.USUAL
    chosen_fouling: Fouling | None = None
    every_turn: bool = False
    prompted: bool = False  # Their person has had a first choice, with time to read it.
    usual_stats: Stats | None = None  # In the lobby, while `stats` are a person's own.
    goals: int = 0
    saves: int = 0

    health: Health | None = None  # Only under the house rule of lasting injuries.
    grit: Grit = field(default_factory=Grit)
    next_roll: int = 0  # From a Scar or Inspiration.
    injuries: int = 0  # Taken in this match.
    carried_off: bool = False

    @property
    def fouling(self) -> Fouling:
        if self.chosen_fouling:
            return self.chosen_fouling
        return Fouling.SOMETIMES if may_spend(self) else Fouling.NEVER

    def tally(self, snitches: int = 0) -> Tally:
        feats = {"goals": self.goals, "saves": self.saves, "snitches": snitches}
        return tally(self, **feats, injuries=self.injuries, health=self.health)


class Throw(NamedTuple):
    """One d20, and what was added to it."""

    who: str  # A seat, or else a ball or an onlooker.
    key: str
    die: int
    bonus: int

    @property
    def total(self) -> int:
        return self.die + self.bonus


class Contest(NamedTuple):
    round: int
    what: str
    won: bool
    margin: int
    acting: Throw
    against: Throw | None = None


class Offence(NamedTuple):
    round: int
    foul: Foul
    side: int
    name: str
    deliberate: bool
    caught: bool


class Question(Model):
    kind: Ask
    seat: str = ""
    shooter: str = ""
    squares: int = 0  # Of a free move.
    first: bool = False  # Whoever is asked has not been asked before.
    ready: list[str] = Field(default_factory=list)  # Seats that have left a huddle.


@dataclass(slots=True, kw_only=True)
class GridMatch(State[Player]):
    seats: dict[str, Player]
    scores: list[int] = field(default_factory=lambda: [0, 0])
    order: list[str] = field(default_factory=list)  # Seats and balls.
    turn: int = 0  # How many in the order have begun their turn this round.
    flown: bool = False
    urge: Act | None = None  # The foul that tempts the player on turn.

    carrier_id: str | None = None
    loose: Square = CENTRE  # Where the Quaffle lies while nobody carries it.
    protected: bool = False  # From intercepts.
    bludgers: list[Square] = field(default_factory=lambda: [mirrored(CENTRE, s) for s in SIDES])
    snitch: Square = CENTRE  # Secret: whatever is shown or decided uses `seen_snitch`.
    spotted: bool = False
    catcher: str | None = None

    question: Question | None = None
    asked: int = 0
    last_answer: list[str] = field(default_factory=list)  # What came of it, as logged.
    headlines: list[str] = field(default_factory=list)  # The big news since then.
    told_round: int = 0  # The last that the log has named.
    contests: list[Contest] = field(default_factory=list)
    offences: list[Offence] = field(default_factory=list)
    benches: list[list[Character]] = field(default_factory=list)
    departed: list[Tally] = field(default_factory=list)  # Those whom a reserve has replaced.

    @property
    def carrier(self) -> Player | None:
        return self.seats[self.carrier_id] if self.carrier_id else None

    @property
    def quaffle(self) -> Square:
        return self.seats[self.carrier_id].at if self.carrier_id else self.loose

    @property
    def seen_snitch(self) -> Square | None:
        return self.snitch if self.seeker(0).sight or self.seeker(1).sight else None

    def keeper(self, side: int) -> Player:
        return self.seats[SQUADS[side][5]]

    def seeker(self, side: int) -> Player:
        return self.seats[SQUADS[side][6]]

    def centre_chaser(self, side: int) -> Player:
        return self.seats[SQUADS[side][0]]

    def active(self, side: int) -> list[Player]:
        return [each for each in self.seats.values() if each.side == side and not each.out]

    def chasers(self, side: int) -> list[Player]:
        """Those who are active."""
        return [each for each in self.active(side) if each.position is Position.CHASER]

    def ask(self, question: Question) -> None:
        self.question = question
        self.asked += 1
        if (player := self.seats.get(question.seat)) and not player.prompted:
            question.first = True
            for each in held_with(self, player):
                each.prompted = True

    def asking(self, player: Player, kind: Ask) -> bool:
        question = self.question
        return question is not None and question.kind is kind and question.seat == player.id


Grid = Play[GridMatch, Tables]


def follows_closely(match: GridMatch, tables: Tables, player: Player) -> bool:
    """Whether a person wants this seat's smaller choices too: carrying, swings and saves."""
    if player.control is not Control.PERSON:
        return False
    played = sum(each.control is Control.PERSON for each in held_with(match, player))
    return player.every_turn or played < tables.rules.asking.team_from
