"""Small parts that the boards, posts and records of several games are made from."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from quidbot.core.errors import Refusal
from quidbot.core.game import AnyPlay, Note
from quidbot.core.state import Seat, Tally
from quidbot.core.text import counted
from quidbot.core.view import MENU_SIZE, Choice, Menu, Row

T = TypeVar("T")
TIME_TO_LEARN = 180  # Seconds for a prompt that a newcomer has not met before.


def in_rows(choices: Sequence[Choice]) -> list[Row]:
    return [list(choices[n : n + 5]) for n in range(0, len(choices), 5)]


def menu(prompt: str, choices: Iterable[Choice]) -> list[Row]:
    """One row, or none if there is nothing to choose."""
    offered = list(choices)[:MENU_SIZE]
    return [Menu(prompt, offered)] if offered else []


def headline(
    play: AnyPlay, last: int, title: str, closing: Iterable[str] = (), colour: str | None = None
) -> None:
    """Make a post of the last lines logged, so that they stay when the board moves on.

    The log files a post under one round, so each earlier round among the lines gets its own.
    """
    start = max(0, len(play.notes) - last)
    told, play.notes[start:] = play.notes[start:], []
    for round, notes in groupby(told, lambda note: note.round):
        post = Note(round=round, title=title, colour=colour)
        for note in notes:
            post.lines += note.lines
            post.details += note.details
        if ago := play.state.round - round:
            post.title += f": {counted(ago, 'round')} from the end"
        else:
            post.lines += closing
        play.notes.append(post)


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
