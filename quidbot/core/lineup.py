"""Who takes part: the copy of the rosters that a match starts from."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter

from pydantic import Field

from quidbot.core import text
from quidbot.core.health import Health
from quidbot.core.model import Model, Name


class Position(StrEnum):
    CHASER = "chaser"
    BEATER = "beater"
    KEEPER = "keeper"
    SEEKER = "seeker"


FORMATION = {Position.CHASER: 3, Position.BEATER: 2, Position.KEEPER: 1, Position.SEEKER: 1}
SCHOOL_YEARS = range(1, 8)
_PLACES = [position for position, count in FORMATION.items() for _ in range(count)]


class Character(Model):
    name: Name
    position: Position | None = None
    captain: bool = False
    deputy: bool = False
    reserve: bool = False
    abilities: dict[str, int] = Field(default_factory=dict)  # Attributes and skills, lower case.
    ruling: dict[str, str] = Field(default_factory=dict)  # Skills whose attribute the sheet names.
    year: int | None = None  # At school.
    pronouns: str = ""
    broom: str = ""
    health: Health | None = None
    id: int | None = None  # Set for a character that a server has stored.


class Side(Model):
    """A team's name and colours."""

    name: Name
    colour: str = "#808080"
    emoji: str = ""
    id: int | None = None  # Set for a team that a server has stored.

    @property
    def label(self) -> str:
        return f"{text.emoji(self.emoji)} {self.name}".strip()


class Team(Model):
    side: Side
    characters: list[Character]


class Lineup(Model):
    """Two teams, home first, and a value for each of the game's options."""

    teams: list[Team]
    options: dict[str, str] = Field(default_factory=dict)
    guests: list[Character] = Field(default_factory=list)  # Entrants for games without teams.


def starting_seven(squad: Iterable[Character]) -> list[tuple[Position, Character | None]]:
    """The seven places in order, each with its first-choice player, else a reserve, else nobody."""
    able: dict[Position | None, list[Character]] = defaultdict(list)
    for character in sorted(squad, key=attrgetter("reserve")):
        able[character.position].append(character)
    return [(position, able[position].pop(0) if able[position] else None) for position in _PLACES]
