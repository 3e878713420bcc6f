"""The shape of `tables/camp/`."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from quidbot.core.model import Name, Table, Wording
from quidbot.mechanics.fs3 import Fs3
from quidbot.mechanics.injuries import Injuries
from quidbot.mechanics.presets import Presets

EventName = Literal[
    "pickpocketing",
    "knockm",
    "quod",
    "stichstock",
    "aingingein",
    "creaothceann",
    "shuntbumps",
    "swivenhodge",
]
EVENT_NAMES: tuple[EventName, ...] = get_args(EventName)
FEWEST, MOST = 2, 12

Count = Annotated[int, Field(ge=1, le=10)]
Small = Annotated[int, Field(ge=0, le=10)]
Modifier = Annotated[int, Field(ge=-12, le=12)]
Seconds = Annotated[int, Field(ge=1, le=60)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Token = Literal["coin", "star", "ball", "barrel", "rock", "pennant"]

_BLANK = re.compile(r"\{(\w+)\}")


def fill(text: str, blanks: Mapping[str, object]) -> str:
    """Braces round anything but a known blank are only text."""
    return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), text)


class EventRules(Table):
    """What every event's file holds, beside its own numbers."""

    CUES: ClassVar[str]

    title: Name
    emoji: Name
    colour: Colour
    token: Token
    idea: Wording
    how: Wording
    mishap: Wording
    cues: dict[str, Annotated[list[Wording], Field(min_length=1)]]

    @model_validator(mode="after")
    def _has_its_cues(self) -> Self:
        if set(self.cues) != set(self.CUES.split()):
            raise ValueError(f"the cues must be {', '.join(self.CUES.split())}")
        return self

    @property
    def heading(self) -> str:
        return f"{self.emoji} {self.title}"

    def told(self, text: str) -> str:
        """Wording that quotes this file's numbers, so that it follows a house rule."""
        return fill(
            text, {name: value for name, value in vars(self).items() if isinstance(value, int)}
        )


class PickpocketingRules(EventRules):
    CUES = "lift haul empty miss mishap"

    rounds: Count
    purse: Count
    most_lifted: Count
    daring_needs: Count
    forfeit: Small


class KnockmRules(EventRules):
    CUES = "hit miss mishap swarm out"

    beater_dice: Modifier
    spare_knocks: Small
    swarm_from: Count
    # Stored tables may lack these.
    daring_needs: Count = 1
    daring_recovers: Small = 0
    mishap_knocks: Small = 1


class QuodRules(EventRules):
    CUES = "ball goal miss pass no_pass mishap burst"

    goals: Count
    fuse: Count
    keeper_dice: Modifier
    pass_dice: Small
    rebound_dice: Modifier
    # Stored tables may lack these.
    daring_needs: Count = 1
    daring_goals: Count = 1
    mishap_goals: Count = 1


class StichstockRules(EventRules):
    CUES = "guardian hex no_hex backfire pierce miss mishap held"

    rounds: Count
    pierce: Count
    hex_dice: Modifier
    backfire_dice: Modifier
    guard_dice: Annotated[list[Modifier], Field(min_length=MOST - 1, max_length=MOST - 1)]


class AingingeinRules(EventRules):
    CUES = "clear slow mishap goal miss drop"

    barrels: Count
    flying_dice: Modifier
    daring_needs: Count
    barrel_seconds: Seconds
    failure_seconds: Seconds
    tries: Count
    miss_seconds: Seconds
    drop_seconds: Seconds


class CreaothceannRules(EventRules):
    CUES = "catch miss mishap injury"

    falls: Count
    daring_needs: Count
    damage: Small


class ShuntbumpsRules(EventRules):
    CUES = "bye wobble unseat miss mishap flounder points"

    passes: Count
    early_passes: Count
    wobbles: Count
    daring_needs: Count


class SwivenhodgeRules(EventRules):
    CUES = "bye fault point mishap game"

    points: Count
    early_points: Count
    mishap_points: Count


class Glory(Table):
    event: Small
    champion: Small
    worth: Annotated[int, Field(ge=0, le=100)]


class Rules(Table):
    daring_dice: Small
    untrained_dice: Annotated[int, Field(ge=-12, le=0)]
    tie_rounds: Small
    taster_events: Annotated[int, Field(ge=1, le=len(EVENT_NAMES))]
    missed_prompts: Count
    medal_points: tuple[Small, Small, Small]
    glory: Glory
    walk_ons: Annotated[list[Name], Field(min_length=1)]


class Tables(Table):
    fs3: Fs3
    injuries: Injuries
    presets: Presets
    rules: Rules
    pickpocketing: PickpocketingRules
    knockm: KnockmRules
    quod: QuodRules
    stichstock: StichstockRules
    aingingein: AingingeinRules
    creaothceann: CreaothceannRules
    shuntbumps: ShuntbumpsRules
    swivenhodge: SwivenhodgeRules

    def of(self, event: EventName) -> EventRules:
        rules: EventRules = getattr(self, event)
        return rules
