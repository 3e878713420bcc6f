"""Parts of the referee's corrections that several games have."""

from collections.abc import Callable
from typing import Any

from quidbot.core.game import AnyPlay, Question, Ruling

_CHANGE: Question[Any, Any] = Question("How many to add or take away?", hint="2, or -2")


def which_seat(label: str) -> Question[Any, Any]:
    return Question(label, lambda state, _: [seat.name for seat in state.seats.values()])


def adjustment(
    make: Callable[[AnyPlay, str], str],
    usage: str,
    label: str,
    who: Question[Any, Any],
    *,
    after_full_time: bool = False,
) -> Ruling[Any, Any]:
    """A ruling whose words are a name and a change."""
    return Ruling(make, usage, who.answers, after_full_time, label, [who, _CHANGE], adjusts=True)
