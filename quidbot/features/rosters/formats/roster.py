"""What a roster file says. Whatever it does not mention is None or absent."""

from typing import Literal

from pydantic import Field

from quidbot.core.lineup import Character, Position, Side, Team
from quidbot.core.model import Model, Name
from quidbot.mechanics.presets import Presets
from quidbot.rulebooks.tables import load_common

MOST_SHEETS = 2000
_AS_GIVEN = {"captain", "deputy", "reserve", "year", "pronouns", "broom"}


class Entry(Model):
    row: int = 0  # Where it stands in the file, counting from 1.
    name: Name
    team: Name | None = None
    position: Position | None = None
    captain: bool | None = None
    deputy: bool | None = None
    reserve: bool | None = None
    retired: bool | None = None
    owner: int | str | None = None  # An account's id, or a user name still to be looked up.
    preset: str | None = None
    abilities: dict[str, int] = Field(default_factory=dict)
    ruling: dict[str, str] = Field(default_factory=dict)
    year: int | None = None
    pronouns: str | None = None
    broom: str | None = None
    details: dict[str, str] = Field(default_factory=dict)  # By heading. An empty one is removed.

    def over(self, old: Character | None) -> Character:
        """The character as this entry leaves them. A new one starts from a preset."""
        position = self.position or (old.position if old else None)
        base = old or Character(name=self.name)
        fresh = old is None or self.preset is not None
        preset = load_common(Presets, "presets").abilities(position, self.preset) if fresh else {}
        given = self.model_dump(include=_AS_GIVEN, exclude_none=True)
        return base.model_copy(
            update={
                "position": position,
                "abilities": base.abilities | preset | self.abilities,
                "ruling": base.ruling | self.ruling,
                **given,
            }
        )


class TeamEntry(Model):
    name: Name
    colour: str | None = None  # As #rrggbb.
    emoji: str | None = None
    retired: bool | None = None


class Roster(Model):
    entries: list[Entry]
    teams: list[TeamEntry]  # In the order in which they first appear.
    remarks: list[str] = Field(default_factory=list)  # Anything that was read but not used.

    def as_teams(self) -> list[Team]:
        return [
            Team(
                side=Side(**team.model_dump(exclude={"retired"}, exclude_none=True)),
                characters=[
                    e.over(None) for e in self.entries if e.team == team.name and not e.retired
                ],
            )
            for team in self.teams
        ]


Format = Literal["csv", "xlsx", "yaml"]
