"""The shape of `tables/grid/`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from quidbot.core.lineup import Position
from quidbot.core.model import Table, Wording
from quidbot.games.grid.pitch import COLUMNS, ROWS
from quidbot.mechanics.injuries import Injuries

Small = Annotated[int, Field(ge=0, le=20)]
Face = Annotated[int, Field(ge=1, le=20)]
Figure = Annotated[int, Field(ge=0, le=50)]
Points = Annotated[int, Field(ge=0, le=1000)]
Round = Annotated[int, Field(ge=1, le=200)]
Column = Annotated[int, Field(ge=1, le=COLUMNS)]
Row = Annotated[int, Field(ge=1, le=ROWS)]


class Stats(NamedTuple):
    speed: int
    strength: int
    dexterity: int
    balance: int


class PerStat(Table):
    """A number for each stat: a position's defaults, or how often a roll counts each."""

    speed: Small = 0
    strength: Small = 0
    dexterity: Small = 0
    balance: Small = 0

    def as_stats(self) -> Stats:
        return Stats(self.speed, self.strength, self.dexterity, self.balance)

    def of(self, stats: Stats) -> int:
        return sum(weight * stat for weight, stat in zip(self.as_stats(), stats, strict=True))


class Band(Table):
    margin: int | None = None  # The lowest that it covers. The last band takes all the rest.


BandT = TypeVar("BandT", bound=Band)


def band(bands: Sequence[BandT], margin: int) -> BandT:
    return next(each for each in bands if each.margin is None or margin >= each.margin)


def _descending(bands: list[BandT]) -> list[BandT]:
    margins = [each.margin for each in bands if each.margin is not None]
    if not bands or bands[-1].margin is not None or len(margins) != len(bands) - 1:
        raise ValueError("every band needs a margin except the last, which takes the rest")
    if any(higher <= lower for higher, lower in pairwise(margins)):
        raise ValueError("the margins must go from highest to lowest")
    return bands


class FreeMove(Band):
    squares: Small


class Blow(Band):
    says: Wording
    turns: Small = 0
    falls: bool = False
    jolts: bool = False  # A carrier must make a handling roll.
    swerves: Small = 0
    rests: Annotated[int, Field(ge=-5, le=5)]


class Quaffle(Table):
    goal_points: Points
    range: Figure
    handling: Figure
    keeper_covers: Figure
    free_moves: Annotated[list[FreeMove], AfterValidator(_descending)]


class Bludger(Table):
    attack: Figure
    attacks_within: Figure
    range: Figure
    full_hit: Face
    weak_hit: Face
    weak_range: Figure
    blows: Annotated[list[Blow], AfterValidator(_descending)]


class Snitch(Table):
    points: Points
    hides: Figure
    evades: Figure
    spotted_within: Figure
    first_spot_speed: Small
    every_round_from: Round
    nipped_within: Figure


class StandingOrders(Table):
    lead: Figure
    pass_ahead: Figure
    defend_from: Column
    fouls_one_in: Annotated[int, Field(ge=1, le=100)]


class Asking(Table):
    seconds: Annotated[int, Field(ge=5, le=3600)]
    first_seconds: Annotated[int, Field(ge=5, le=3600)] = 120
    huddle_every: Round
    team_from: Annotated[int, Field(ge=1, le=15)]


class Rules(Table):
    flight: Annotated[int, Field(ge=1, le=12)]  # A menu must hold every column within a flight.
    reach: Annotated[int, Field(ge=0, le=5)]
    critical_miss: Small
    last_round: Round
    lasting_injuries: bool
    quaffle: Quaffle
    bludger: Bludger
    snitch: Snitch
    standing_orders: StandingOrders
    asking: Asking


class Rolls(Table):
    handling: PerStat
    intercept: PerStat
    keep_hold: PerStat
    shot: PerStat
    save: PerStat
    swing: PerStat
    dodge: PerStat
    spot: PerStat
    catch: PerStat


class Contact(Table):
    fouler: PerStat
    target: PerStat
    turns: Small = 0
    drags: Small = 0
    penalty: Small


class Bumphing(Table):
    spectator: Figure
    penalty: Small
    per_team: Small


class Fouls(Table):
    blagging: Contact
    blatching: Contact
    blurting: Contact
    cobbing: Contact
    bumphing: Bumphing
    suspicion: Small


class Players(Table):
    highest_stat: Face
    stats: dict[Position, PerStat]
    starts: Annotated[list[tuple[Column, Row]], Field(min_length=7, max_length=7)]

    @model_validator(mode="after")
    def _every_position_has_stats(self) -> Self:
        for position in Position:
            stats = self.stats.get(position, PerStat()).as_stats()
            if not 1 <= min(stats) <= max(stats) <= self.highest_stat:
                raise ValueError(f"a {position} needs four stats from 1 to {self.highest_stat}")
        return self


class Tables(Table):
    rules: Rules
    rolls: Rolls
    fouls: Fouls
    players: Players
    injuries: Injuries
