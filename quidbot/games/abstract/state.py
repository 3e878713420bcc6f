"""Everything that a match remembers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from quidbot.core.game import Play
from quidbot.core.health import Health
from quidbot.core.lineup import Position
from quidbot.core.model import Model
from quidbot.core.state import Control, Seat, State
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.terms import Role, Status, Style
from quidbot.mechanics.fs3 import Check
from quidbot.mechanics.injuries import Grit

SIDES = (0, 1)


class Phase(StrEnum):
    DECLARATION = "declaration"
    STRATEGY = "strategy"
    DETERMINATION = "determination"
    MOMENT = "moment"  # These last two are the parts of Resolution that wait for people.
    POSING = "posing"


class Order(Model):
    fatigue: int  # Applies at this Fatigue or worse.
    style: Style


@dataclass(slots=True, kw_only=True)
class Player(Seat):
    position: Position
    deputy: bool = False
    picked: bool = False  # The captain wants them to start, checked in or not.
    style: Style  # The last one flown.
    declared: Style | None = None  # Secret until Determination.
    called: str | None = None  # A captain's play. Secret until Strategy closes.
    orders: list[Order] = field(default_factory=list)  # Secret. Freshest first.
    bold: bool = False  # Secret. How a scene is played for them.
    usual_call: str | None = None  # Secret.
    on_orders: bool = False  # This round's Style came from a standing order.
    offline_style: Style | None = None
    fatigue: int = 0  # Zero or less.
    luck: int = 0
    glory: int = 0
    parts: int = 0  # The scenes in which they have had a choice.
    edge: int = 0  # Dice for or against a Seeker's next chase.
    injured: bool = False
    health: Health | None = None  # With `grit`, set only when injuries last.
    grit: Grit | None = None
    grit_dice: int = 0  # From a Scar or Inspiration, on this round's Broomflying.

    @property
    def online(self) -> bool:
        return self.control is not Control.NOBODY


class Luck(StrEnum):
    BOOST = "boost"
    HINDER = "hinder"
    RETRY = "retry"
    CANCEL = "cancel"


LuckyRoll = Literal["broomflying", "strategy", "moment"]


@dataclass(slots=True)
class Pledge:
    by: str
    on: str
    roll: LuckyRoll
    kind: Luck
    spent: bool = False
    tries: list[Check] = field(default_factory=list)  # Both rolls of a second try.


@dataclass(slots=True)
class Flight:
    """One player's round. Fatigue, Performance and the star are the table's cell."""

    position: Position
    online: bool
    style: Style | None
    check: Check
    fatigue: int = 0
    performance: int = 0
    star: bool = False
    strain: int = 0  # Further Fatigue from Star Moments and the referee.
    second_wind: bool = False  # Sheds the cell's Fatigue.
    earned: int = 0  # Further Performance from clashes and parts in scenes.
    saves: int = 0
    cue: str | None = None

    @property
    def next_fatigue(self) -> int:
        return min(0, self.strain + (0 if self.second_wind else self.fatigue))


@dataclass(slots=True)
class Clash:
    attacker: str
    defender: str
    attack: Check
    defence: Check
    winner: str | None


@dataclass(slots=True)
class Part:
    """The star of a moment, or anyone else who has a choice in it."""

    seat: str
    role: Role
    plan: list[int] = field(default_factory=list)  # Secret. Their answer for each stage.
    chosen: list[str] = field(default_factory=list)  # The labels of the choices played so far.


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
    stolen: bool = False  # The rival took it over, and won it.
    ruled: bool = False
    performance: int = 0
    parts: list[Part] = field(default_factory=list)  # The star first.
    next_dice: list[int] = field(default_factory=lambda: [0, 0])  # By side, from the last stage.

    def __post_init__(self) -> None:
        if not self.parts:  # Saved before moments had a cast.
            self.parts = [Part(self.seat, Role.STAR, chosen=[self.option] if self.option else [])]
            self.stolen = self.taken_over and self.rolls[-1].made

    @property
    def stage(self) -> int:
        return len(self.rolls)

    @property
    def winner(self) -> str | None:
        return self.seat if self.won else self.rival if self.stolen else None

    @property
    def seats(self) -> set[str]:
        return {part.seat for part in self.parts} | ({self.rival} if self.rival else set())

    def part(self, seat: str) -> Part | None:
        return next((part for part in self.parts if part.seat == seat), None)


@dataclass(slots=True)
class TeamRound:
    strategist: str | None = None  # None when the stand-in rolled.
    strategy: Check | None = None
    call: str | None = None  # Secret until Strategy closes.
    status: Status = Status.EVEN
    stand_in: Check | None = None
    performance: int = 0
    goals: int = 0  # From Star Moments, until the round is scored; then all of them.
    scorers: list[str] = field(default_factory=list)
    saves: int = 0
    points: int = 0


@dataclass(slots=True)
class Round:
    __pydantic_config__ = Model.model_config

    number: int
    teams: list[TeamRound]
    flights: dict[str, Flight] = field(default_factory=dict)
    clashes: list[Clash] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    pledges: list[Pledge] = field(default_factory=list)
    draws: int = 0
    told: bool = False  # Its cues have been posted.
    scored: bool = False

    def online_flight(self, player: Player) -> Flight | None:
        flight = self.flights.get(player.id)
        return flight if flight and flight.online else None


@dataclass(slots=True, kw_only=True)
class MatchState(State[Player]):
    seats: dict[str, Player]
    phase: Phase = Phase.STRATEGY
    # The rounds that are not in `past`. It is just this one, unless it was saved in format 1.
    latest: Annotated[list[Round], Field(alias="rounds")] = field(default_factory=list)
    past_points: list[int] = field(default_factory=lambda: [0, 0])
    past_cards: list[str] = field(default_factory=list)
    stars: list[str] = field(default_factory=list)  # Seats with a moment still to come this round.
    chases: list[str] = field(default_factory=list)
    moment: Moment | None = None
    alongside: list[Moment] = field(default_factory=list)  # Open together with `moment`.
    used_cards: list[str] = field(default_factory=list)
    told: dict[str, int] = field(default_factory=dict)  # How many of each list of lines are used.
    carried: int = 0  # Home's lead from earlier rounds, as far as it counts towards Support.
    adjustments: list[int] = field(default_factory=lambda: [0, 0])
    catcher: str | None = None

    @property
    def now(self) -> Round:
        return self.latest[-1]

    @property
    def rounds(self) -> list[Round]:
        """It reads the whole past, which is slow."""
        return [*(self.past.recall(Round, n) for n in range(len(self.past))), *self.latest]

    def numbered(self, round: int) -> Round:
        ago = round - len(self.past)
        return self.latest[ago - 1] if ago > 0 else self.past.recall(Round, round - 1)

    def open_round(self) -> None:
        for each in self.latest:
            self.past.add(each)
            self.past_cards += [moment.card for moment in each.moments]
            for side in SIDES:
                self.past_points[side] += each.teams[side].points
        self.round += 1
        self.latest = [Round(self.round, [TeamRound(), TeamRound()])]

    @property
    def open_moments(self) -> list[Moment]:
        return [self.moment, *self.alongside] if self.moment else []

    @open_moments.setter
    def open_moments(self, moments: list[Moment]) -> None:
        self.moment, self.alongside = next(iter(moments), None), moments[1:]

    @property
    def scores(self) -> list[int]:
        return [
            self.adjustments[side]
            + self.past_points[side]
            + sum(each.teams[side].points for each in self.latest)
            for side in SIDES
        ]

    def flying(self, side: int | None = None) -> list[Player]:
        return [p for p in self.seats.values() if side in (None, p.side) and not p.benched]

    def flying_online(self) -> list[Player]:
        return [p for p in self.seats.values() if not p.benched and p.online]

    def flown(self, side: int) -> list[tuple[Player, Flight]]:
        """This round's flights, with any player who has since come off."""
        flights = ((self.seats[seat], flight) for seat, flight in self.now.flights.items())
        return [(player, flight) for player, flight in flights if player.side == side]

    def at(self, side: int, position: Position) -> list[Player]:
        seats = self.seats.values()
        return [p for p in seats if p.position is position and p.side == side and not p.benched]

    def seeker(self, side: int) -> Player:
        return self.at(side, Position.SEEKER)[0]

    def strategist(self, side: int) -> Player | None:
        """The captain, else the deputy, if on-line. Otherwise the stand-in rolls."""
        deputy = None
        for player in self.seats.values():
            if player.side == side and not player.benched and player.online:
                if player.captain:
                    return player
                if player.deputy:
                    deputy = deputy or player
        return deputy

    def lead(self, tables: Tables) -> int:
        """Home's lead in Performance, as Support counts it."""
        if not self.latest or self.now.scored:
            return self.carried
        goal = tables.additions.support.goal
        home, away = (t.performance + goal * (t.goals + t.saves) for t in self.now.teams)
        return self.carried + home - away

    def support(self, tables: Tables, side: int) -> int:
        """The dice that this side's Seeker would have from their team in a chase now."""
        rules, lead = tables.rules.snitch, self.lead(tables) * (-1 if side else 1)
        per_die = rules.lead_per_support_die * tables.additions.support.spread
        return max(0, min(lead // per_die, rules.most_support))

    def leader_and_follower(self, moment: Moment) -> tuple[Player, Player | None]:
        """Who is playing the moment now, and against whom."""
        star, rival = self.seats[moment.seat], self.seats.get(moment.rival or "")
        return (rival, star) if rival and moment.taken_over else (star, rival)

    # For the simulator to count

    def moments_played(self) -> Iterator[tuple[str, bool]]:
        return ((m.card, m.winner is not None) for each in self.rounds for m in each.moments)

    def styles_chosen(self) -> dict[tuple[str, str], int]:
        flights = (flight for each in self.rounds[1:] for flight in each.flights.values())
        flown = Counter((f.position, f.style) for f in flights if f.online)
        return {
            (position, style): flown[position, style] for position in Position for style in Style
        }

    def had_a_scene(self) -> Iterator[tuple[str, bool]]:
        flown = {seat for each in self.rounds for seat, f in each.flights.items() if f.online}
        return ((p.position, p.parts > 0) for p in self.seats.values() if p.id in flown)


Quidditch = Play[MatchState, Tables]
