"""The shape of the wording that turns a round into commentary."""

from typing import Annotated

from pydantic import Field

from quidbot.core.lineup import Position
from quidbot.core.model import Name, Table
from quidbot.games.abstract.tables.terms import ByPosition, ByStyle, Lines


class Openings(Table):
    even: Lines
    upper_hand: Lines


class Calls(Table):
    same: Lines
    different: Lines
    outwitted: Lines


class Goals(Table):
    one: Lines
    more: Lines
    lucky: Lines  # By a Chaser whose roll failed.


class Duels(Table):
    won: Lines
    lost: Lines
    drawn: Lines


class Closings(Table):
    level: Lines
    ahead: Lines
    overtaken: Lines
    further: Lines
    closer: Lines
    held: Lines


class Commentary(Table):
    stand_ins: list[Name]
    openings: Openings
    calls: Calls
    styles: ByPosition[ByStyle[Lines]]
    tired_from: Annotated[int, Field(le=-1)]
    tired: Lines
    goals: Goals
    clashes: dict[Position, Duels]
    closings: Closings
