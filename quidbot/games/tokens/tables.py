"""The shape of `tables/tokens/`."""

import re
from collections import Counter
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from quidbot.core.lineup import FORMATION, Position
from quidbot.core.model import Table, Wording
from quidbot.games.tokens.pitch import FIELD

_NEAREST_SHOT = 2


class Token(StrEnum):
    SNITCH = "snitch"
    QUAFFLE = "quaffle"
    SPEED = "speed"
    SLOW_POTION = "slow_potion"
    PENALTY = "penalty"
    NO_EFFECT = "no_effect"


Count = Annotated[int, Field(ge=0, le=100)]
Points = Annotated[int, Field(ge=0, le=1000)]
Turns = Annotated[int, Field(ge=0, le=10)]
TwoDice = Annotated[int, Field(ge=2, le=12)]


class Rules(Table):
    tokens: dict[Token, Count]
    goal_points: Points
    snitch_points: Points
    bludgers: Annotated[int, Field(ge=0, le=4)]
    penalty_turns: Turns
    knock_out_turns: Turns
    last_turn: Annotated[int, Field(ge=1, le=100)]
    line_up: list[Position]
    shot_needs: dict[int, TwoDice]

    @model_validator(mode="after")
    def _fits_the_pitch(self) -> Self:
        if (total := sum(self.tokens.values())) != len(FIELD):
            raise ValueError(f"the tokens must add up to {len(FIELD)}, not {total}")
        if self.tokens.get(Token.SNITCH) != 1:
            raise ValueError("there must be exactly one Snitch")
        if Counter(self.line_up) != FORMATION:
            raise ValueError("line_up needs 3 chasers, 2 beaters, a keeper and a seeker")
        if not any(distance <= _NEAREST_SHOT for distance in self.shot_needs):
            raise ValueError(f"shot_needs must start at a distance of {_NEAREST_SHOT}")
        return self

    def needed(self, distance: int) -> int:
        return self.shot_needs[max(band for band in self.shot_needs if band <= distance)]


class Victims(Table):
    seeker: Count
    carrier: Count
    beater: Count
    other: Count


class Coach(Table):
    shoots_needing: TwoDice
    victims: Victims


def _known_blanks(line: str) -> str:
    if re.search(r"\{(?!player\}|place\})", line):
        raise ValueError("only {player} and {place} can be filled in")
    return line


Lines = Annotated[
    list[Annotated[Wording, Field(max_length=120), AfterValidator(_known_blanks)]],
    Field(min_length=1),
]


class FlipLines(Table):
    speed: Lines
    slow_potion: Lines
    penalty: Lines
    no_effect: Lines
    quaffle: Lines
    spare_quaffle: Lines
    snitch_seen: Lines
    snitch_caught: Lines


class ShotLines(Table):
    goal: Lines
    guarded: Lines
    miss: Lines


class BludgerLines(Table):
    placed: Lines
    taken: Lines
    hit: Lines


class Commentary(Table):
    flips: FlipLines
    shots: ShotLines
    bludgers: BludgerLines


class Tables(Table):
    rules: Rules
    coach: Coach
    commentary: Commentary
