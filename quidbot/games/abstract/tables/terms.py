"""The words that the tables and the state share."""

from enum import StrEnum
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from quidbot.core.lineup import Position
from quidbot.core.model import Name, Table, Wording
from quidbot.mechanics.fs3 import Level

T = TypeVar("T")


class Style(StrEnum):
    """From least to most engaged."""

    CAUTIOUS = "cautious"
    DEFENSIVE = "defensive"
    AGGRESSIVE = "aggressive"
    RECKLESS = "reckless"


class Status(StrEnum):
    """Who has the upper hand this round, whatever the score."""

    WINNING = "winning"
    EVEN = "even"
    LOSING = "losing"


class Role(StrEnum):
    """Someone's part in a Star Moment."""

    STAR = "star"
    RIVAL = "rival"
    MATE = "mate"


class Choosable(Table):
    """A choice in a scene, as its button names it and as the post tells it."""

    label: Name
    text: Wording


ENGAGEMENT = {style: rank for rank, style in enumerate(Style)}


def has_every(keys: Any) -> AfterValidator:
    def check(table: dict[Any, T]) -> dict[Any, T]:
        if missing := [key for key in keys if key not in table]:
            raise ValueError(f"{', '.join(missing)} is missing")
        return table

    return AfterValidator(check)


ByLevel = Annotated[dict[Level, T], has_every(Level)]
ByStatus = Annotated[dict[Status, T], has_every(Status)]
ByStyle = Annotated[dict[Style, T], has_every(Style)]
ByPosition = Annotated[dict[Position, T], has_every(Position)]
Amount = Annotated[int, Field(ge=-10, le=10)]
Small = Annotated[int, Field(ge=0, le=20)]
Percent = Annotated[int, Field(ge=0, le=100)]
Lines = Annotated[list[Wording], Field(min_length=1)]  # Different ways to say one thing.
