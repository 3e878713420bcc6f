"""The arena's squares, distance and cover."""

from functools import cache, cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from quidbot.core.model import Table

Square = tuple[int, int]  # Column and row, from 1.
MOST_A_SIDE = 3

_Starts = Annotated[list[Square], Field(min_length=MOST_A_SIDE, max_length=MOST_A_SIDE)]


def gap(one: Square, other: Square) -> int:
    """The square of the distance, which keeps every comparison exact."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def within(one: Square, other: Square, inches: int) -> bool:
    return gap(one, other) <= inches * inches


def next_to(one: Square, other: Square) -> bool:
    return 0 < gap(one, other) <= 2


def written(square: Square) -> str:
    return f"({square[0]},{square[1]})"


class Arena(Table):
    columns: Annotated[int, Field(ge=8, le=25)]  # A menu holds 25.
    rows: Annotated[int, Field(ge=8, le=20)]
    trees: Annotated[list[Square], Field(max_length=60)]
    home: _Starts
    away: _Starts

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        squares = [*self.trees, *self.home, *self.away]
        for square in squares:
            if not (1 <= square[0] <= self.columns and 1 <= square[1] <= self.rows):
                raise ValueError(f"{written(square)} is off the table")
            if squares.count(square) > 1:
                raise ValueError(f"{written(square)} is used twice")
        return self

    @cached_property
    def trees_beside(self) -> dict[Square, list[Square]]:
        """Every square that a wizard could stand on, with the trees next to it."""
        squares = ((c, r) for c in range(1, self.columns + 1) for r in range(1, self.rows + 1))
        return {
            square: [tree for tree in self.trees if next_to(tree, square)]
            for square in squares
            if square not in self.trees
        }

    def around(self, centre: Square, inches: int, facing: int = 1) -> list[Square]:
        """The squares without a tree within this distance, nearest first.

        Facing −1 turns the order of ties about, so that neither end of the table is favoured.
        """
        column, row = centre
        squares = ((column + facing * x, row + facing * y) for x, y in _steps(inches))
        return [square for square in squares if square in self.trees_beside]

    def covers(self, target: Square, caster: Square) -> bool:
        return any(
            gap(tree, caster) < gap(target, caster) and not next_to(tree, caster)
            for tree in self.trees_beside[target]
        )


@cache
def _steps(inches: int) -> list[Square]:
    span = range(-inches, inches + 1)
    steps = [(across, down) for across in span for down in span]
    return sorted((s for s in steps if within(s, (0, 0), inches)), key=lambda s: gap(s, (0, 0)))
