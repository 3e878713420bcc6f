"""The shape of a Star Moment's card."""

from dataclasses import field
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from quidbot.core.lineup import Position
from quidbot.core.model import Name, Table, Wording
from quidbot.core.words import fold, nearest
from quidbot.games.abstract.tables.terms import Amount, Choosable, Status
from quidbot.mechanics.fs3 import STANDARD, Attribute, Edition, Level

Goals = Annotated[int, Field(ge=0, le=3)]
Ability = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z_ ]{0,39}$"), AfterValidator(str.lower)]

_SLIP = 0.8  # How like a standard skill a name must be to count as a slip for it.


class Attempt(Table):
    """One roll. With `against` it is opposed by the rival's roll of that skill."""

    name: Name | None = None
    skill: Ability | None = None  # By default, the position's own.
    attribute: Attribute | None = None
    modifier: Amount = 0
    needs: Level = Level.SUCCESS
    against: Ability | None = None
    wins_ties: bool = False
    takeover: bool = False  # A rival who wins this roll carries on in the player's place.

    @field_validator("skill", "against")
    @classmethod
    def _is_no_slip(cls, skill: str | None, info: ValidationInfo) -> str | None:
        """A sheet may hold any further skill. What is already stored plays on as it did."""
        if skill and skill not in STANDARD and info.context and info.context.get("fresh"):
            forms = skill, f"{skill.removesuffix('ing')}er"
            meant = [e for e in STANDARD if e in forms or (len(skill) > 4 and skill in e)]
            if near := nearest(skill, STANDARD, _SLIP) or next(iter(meant), None):
                raise ValueError(f"no sheet has that skill. The nearest is {near}")
        return skill

    @model_validator(mode="after")
    def _only_rivals_take_over(self) -> Self:
        if self.takeover and not self.against:
            raise ValueError("`takeover` needs `against`")
        return self

    def is_made(self, rules: Edition, hits: int, level: Level, rival_hits: int | None) -> bool:
        if rival_hits is None:
            return level.reaches(self.needs)
        contest = rules.contest(hits, rival_hits)
        return not contest.lost if self.wins_ties else contest.won


class Outcome(Table):
    text: Wording
    other_texts: list[Wording] = field(default_factory=list)
    performance: Amount = 0
    goals: Goals = 0
    conceded: Goals = 0
    saves: Goals = 0
    fatigue: Amount = 0
    rival_fatigue: Amount = 0
    own_seeker: Amount = 0
    rival_seeker: Amount = 0
    glory: Amount = 0
    injury: Literal["player", "rival"] | None = None
    snitch: bool = False


class Option(Table):
    """One way to play a moment. It is won by making every roll."""

    label: Name
    bold: bool = False
    rolls: Annotated[list[Attempt], Field(min_length=1, max_length=3)] = field(
        default_factory=lambda: [Attempt()]
    )
    win: Outcome
    lose: Outcome


class Part(Table):
    """A card's own words for the two choices of its rival, or of its team-mate."""

    bold: Choosable
    safe: Choosable


class Card(Table):
    title: Name
    positions: Annotated[list[Position], Field(min_length=1)]
    weight: Annotated[int, Field(ge=1, le=100)] = 2
    from_round: Annotated[int, Field(ge=1)] = 1
    status: Annotated[list[Status], Field(min_length=1)] = field(
        default_factory=lambda: list(Status)
    )
    rival: Position | None = None
    mates: Annotated[list[Position], Field(min_length=1)] = field(
        default_factory=lambda: [Position.CHASER, Position.BEATER]
    )
    scene: Wording
    other_scenes: list[Wording] = field(default_factory=list)
    options: Annotated[list[Option], Field(min_length=1, max_length=3)]
    rival_choices: Part | None = None
    mate_choices: Part | None = None

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        outcomes = [outcome for each in self.options for outcome in (each.win, each.lose)]
        texts = [self.scene, *self.other_scenes]
        texts += [text for each in outcomes for text in (each.text, *each.other_texts)]
        needs_rival = (
            any(roll.against for option in self.options for roll in option.rolls)
            or any(each.injury == "rival" or each.rival_fatigue for each in outcomes)
            or any("{rival}" in text for text in texts)
        )
        if needs_rival and self.rival is None:
            raise ValueError(f"{self.title} involves a rival, so it needs `rival: <position>`")
        if any(each.snitch for each in outcomes) and self.positions != [Position.SEEKER]:
            raise ValueError(f"{self.title} catches the Snitch, so it is for Seekers only")
        takeover = any(roll.takeover for option in self.options for roll in option.rolls)
        if takeover and self.positions != [self.rival]:
            raise ValueError(f"{self.title} has a takeover, so the rival must share its position")
        return self


class Deck(Table):
    chase: Card
    moments: Annotated[list[Card], Field(max_length=200)]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        titles = [fold(card.title) for card in (self.chase, *self.moments)]
        if repeated := [title for title in titles if titles.count(title) > 1]:
            raise ValueError(f"two moments are called {repeated[0]}")
        if not all(option.win.snitch for option in self.chase.options):
            raise ValueError("winning the chase must have `snitch: true`")
        for position, cards in self.by_position.items():
            if not any(card.from_round == 1 and set(card.status) == set(Status) for card in cards):
                raise ValueError(f"a {position} needs a moment that is open in any round or status")
        return self

    @cached_property
    def by_title(self) -> dict[str, Card]:
        return {card.title: card for card in (self.chase, *self.moments)}

    @cached_property
    def by_position(self) -> dict[Position, list[Card]]:
        return {p: [card for card in self.moments if p in card.positions] for p in Position}
