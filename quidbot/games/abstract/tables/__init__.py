"""The shape of `tables/abstract/`."""

import re
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from quidbot.core.lineup import Position
from quidbot.core.model import Table, Wording
from quidbot.games.abstract.tables.commentary import Commentary
from quidbot.games.abstract.tables.deck import Deck
from quidbot.games.abstract.tables.scenes import Chase, Scenes
from quidbot.games.abstract.tables.terms import (
    ByLevel,
    ByPosition,
    ByStatus,
    ByStyle,
    Lines,
    Percent,
    Small,
    Status,
    Style,
)
from quidbot.mechanics.fs3 import Fs3, Level
from quidbot.mechanics.injuries import Injuries
from quidbot.mechanics.presets import AttributeRating, SkillRating

_CELL = re.compile(r"([+-]?\d{1,2})\s*/\s*([+-]?\d{1,2})\s*([★*]?)")


class Cell(Table):
    fatigue: Annotated[int, Field(le=0)]
    performance: int
    star: bool

    @model_validator(mode="before")
    @classmethod
    def _from_print(cls, printed: object) -> dict[str, Any]:
        cell = _CELL.fullmatch(str(printed).strip().replace("−", "-"))
        if cell is None:
            raise ValueError("a cell is Fatigue / Performance, such as -2 / 6 or 0 / 4 ★")
        return {"fatigue": int(cell[1]), "performance": int(cell[2]), "star": bool(cell[3])}


Grid = ByLevel[Annotated[list[Cell], Field(min_length=6, max_length=6)]]


class Determination(Table):
    columns: ByStatus[ByStyle[Annotated[int, Field(ge=1, le=6)]]]
    chaser_beater: Grid
    keeper: Grid
    seeker: Grid

    @cached_property
    def grids(self) -> dict[Position, dict[Level, list[Cell]]]:
        own = {Position.KEEPER: self.keeper, Position.SEEKER: self.seeker}
        return dict.fromkeys(Position, self.chaser_beater) | own

    def cell(self, position: Position, level: Level, status: Status, style: Style) -> Cell:
        return self.grids[position][level][self.columns[status][style] - 1]


class StandIn(Table):
    attributes: AttributeRating
    skills: SkillRating


class StandIns(Table):
    school: StandIn
    professional: StandIn


class Offline(Table):
    performance: ByStatus[ByLevel[Small]]
    stand_ins: StandIns
    seeker_style: Style
    after_missed_rounds: Annotated[int, Field(ge=1, le=20)]


class Glory(Table):
    won: Small
    bold: Small
    snitch: Small
    worth: Annotated[int, Field(ge=0, le=1000)]


class Snitch(Table):
    points: Annotated[int, Field(ge=0, le=10_000)]
    chance_by_round: Annotated[list[Percent], Field(min_length=1, max_length=50)]
    lead_per_support_die: Annotated[int, Field(ge=1, le=100)]
    most_support: Small
    most_edge: Small
    dusk: Annotated[int, Field(ge=1, le=50)]
    dusk_dice: Small

    def chance(self, round: int) -> int:
        """The percent chance that a Seeker's Star Moment is a chase."""
        return self.chance_by_round[min(round, len(self.chance_by_round)) - 1]

    def in_play(self, round: int) -> float:
        """From 0 while nobody can chase the Snitch, to 1 once every Seeker's moment is a chase."""
        return 1 if round >= self.dusk else self.chance(round) / 100

    def dice_for_dusk(self, round: int) -> int:
        return max(0, round - self.dusk) * self.dusk_dice


class Rules(Table):
    level: Literal["school", "professional"]
    first_style: Style
    players_roll: bool
    lasting_injuries: bool
    luck: Annotated[int, Field(ge=0, le=10)]
    performance_per_goal: Annotated[int, Field(ge=1, le=100)]
    goal_points: Annotated[int, Field(ge=0, le=1000)]
    performance_per_save: Annotated[int, Field(ge=1, le=100)] = 3
    last_round: Annotated[int, Field(ge=1, le=50)]
    glory: Glory
    snitch: Snitch


class Cues(Table):
    styles: ByStyle[Wording]
    cues: ByPosition[ByLevel[Lines]]

    @model_validator(mode="after")
    def _are_one_line(self) -> Self:
        if any(len(c) > 100 for rows in self.cues.values() for row in rows.values() for c in row):
            raise ValueError("a cue must fit in 100 characters")
        return self


class Tables(Table):
    fs3: Fs3
    rules: Rules
    determination: Determination
    offline: Offline
    deck: Deck
    cues: Cues
    injuries: Injuries
    # A match that began before these two files existed has neither.
    scenes: Scenes = field(default_factory=Scenes)
    commentary: Commentary | None = None

    @cached_property
    def additions(self) -> Scenes:
        """What scenes add to the source's game. Switched off, that is an empty table."""
        return self.scenes if self.scenes.enabled else Scenes()

    def stages_of(self, card: str) -> Chase | None:
        """A chase is played by stages, unless a server's card sets someone else against it."""
        chase = self.deck.chase
        between_seekers = card == chase.title and chase.rival in (None, Position.SEEKER)
        return self.additions.chase if between_seekers else None

    @property
    def stand_in(self) -> StandIn:
        sheets = self.offline.stand_ins
        return sheets.school if self.rules.level == "school" else sheets.professional
