"""Seats in any game: names that differ, and handing a seat to the computer."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from quidbot.core.errors import Refusal
from quidbot.core.game import AnyPlay, Verb
from quidbot.core.lineup import Character
from quidbot.core.model import LONGEST_NAME
from quidbot.core.state import Control, Seat, SeatT, State
from quidbot.core.text import code, listed
from quidbot.core.view import Choice
from quidbot.core.words import find, fold

AUTO = Choice("🤖 Auto", "auto")


def distinct(character: Character, others: Iterable[Seat | Character]) -> Character:
    """A copy, numbered ("Ann 2") if one of the others has its name."""
    taken = {fold(other.name) for other in others}
    stem = character.name[: LONGEST_NAME - 3].rstrip()
    names = (f"{stem} {n}" if n > 1 else character.name for n in count(1))
    return character.model_copy(update={"name": next(n for n in names if fold(n) not in taken)})


def held_with(state: State[SeatT], seat: SeatT) -> list[SeatT]:
    """The seats on this one's side that the same person holds, itself included."""
    mates = (each for each in state.seats.values() if each.side == seat.side)
    return [seat] if seat.person is None else [each for each in mates if each.person == seat.person]


def auto_verb(*, together: bool = False) -> Verb[Any, Any, Any]:
    """With `together`, it covers every seat that the person holds on that side."""

    def make(play: AnyPlay, seat: Seat, words: str) -> str:
        held = held_with(play.state, seat) if together else [seat]
        return _auto(play, held, find(words or "on", ("on", "off", "end"), "way to use Auto"))

    return Verb(make, "auto [off or end]", anytime=True, together=together, personal=True)


def _auto(play: AnyPlay, held: list[Seat], way: str) -> str:
    names = listed(seat.name for seat in held) if len(held) <= 2 else "your side"
    if way == "off":
        if held[0].person is None:
            raise Refusal(f"Nobody holds {names}. Take the seat to play it.")
        _give(held, Control.PERSON)
        return "You are playing again."
    _give(held, Control.COMPUTER)
    if _playing(play):
        return f"The computer plays {names} until your next move."
    if way == "end" or not play.state.started:
        return f"Nobody else is playing, so the computer plays {names} to the end."
    # With nobody to wait for, the computer would finish the match in an instant.
    _give(held, Control.PERSON)
    answer_for(play, held)
    return (
        "Nobody else is playing, so the computer took only this turn. "
        f"The move {code('auto end')} lets it finish the match."
    )


def _give(seats: list[Seat], control: Control) -> None:
    for seat in seats:
        seat.control, seat.missed = control, 0


def _playing(play: AnyPlay) -> list[Seat]:
    seats = play.state.seats.values()
    return [seat for seat in seats if seat.control is Control.PERSON and not seat.out_for_good]


def answer_for(play: AnyPlay, seats: Sequence[Seat]) -> None:
    """The computer makes these seats' moves, for as long as the open step waits on them."""
    opened = play.step
    while opened and (step := play.step) and step.id == opened.id:
        seat = next((each for each in seats if each.id in step.waiting), None)
        if seat is None:
            return
        play.make(seat, play.game.policy(play, seat))


def cover_silence(play: AnyPlay, most_missed: int) -> None:
    """Answer for all who are waiting."""
    answer_for(play, note_silence(play, most_missed))


def note_silence(play: AnyPlay, most_missed: int = 2) -> list[Seat]:
    """Those who are waiting. Whoever keeps missing their turn stops holding up the others."""
    assert play.step
    late = [play.state.seats[seat] for seat in play.step.waiting]
    silent = [seat for seat in late if seat.control is Control.PERSON]
    people = {seat.person for seat in silent}
    watched = any(seat.person not in people and not seat.missed for seat in _playing(play))
    for seat in silent:
        seat.missed += 1
    if quiet := [seat for seat in silent if watched and seat.missed >= most_missed]:
        for seat in quiet:
            seat.control = Control.COMPUTER
        names = listed(seat.name for seat in quiet)
        play.log(f"No word from {names}, so the computer plays until they are back.")
    return late


def may_spend(seat: Seat) -> bool:
    """Whether the computer may use up what this seat owns: never for someone who is only quiet."""
    return seat.control is Control.COMPUTER and not seat.missed
