"""Small parts that boards and records of several games are made from."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from quidbot.core.errors import Refusal
from quidbot.core.state import Seat, Tally
from quidbot.core.view import Choice, Row

T = TypeVar("T")


def in_rows(choices: Sequence[Choice], width: int = 5) -> list[Row]:
    return [list(choices[n : n + width]) for n in range(0, len(choices), width)]


def tally(seat: Seat, **figures: Any) -> Tally:
    return Tally(name=seat.name, side=seat.side, character=seat.character.id, **figures)


def to_explain(
    seat: Seat, rolls: Iterable[T], round_of: Callable[[T], int], round: int | None
) -> tuple[int, list[T]]:
    """A seat's rolls in this round, or else in their latest."""
    rolls = list(rolls)
    if not rolls:
        raise Refusal(f"{seat.name} has no roll yet. Ask again after one.")
    latest = round_of(rolls[-1])
    round = latest if round is None else round
    if theirs := [roll for roll in rolls if round_of(roll) == round]:
        return round, theirs
    raise Refusal(f"{seat.name} has no roll in round {round}. Try round {latest}.")
