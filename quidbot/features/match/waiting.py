"""Whom the open step is waiting for, and playing on once it waits for nobody."""

from collections.abc import Mapping
from typing import NamedTuple

from quidbot.core.game import LOBBY, AnyPlay, Step
from quidbot.core.state import Control, Seat
from quidbot.features.common.servers import Pace
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Clock


class Waiting(NamedTuple):
    play: AnyPlay
    timer: Clock
    holders: Mapping[str, int]
    now: float

    def writers(self) -> list[Seat]:
        """The seats that posing waits for."""
        held = [seat for seat in self.play.state.seats.values() if seat.id in self.holders]
        return [seat for seat in held if seat.control is Control.PERSON and not seat.benched]

    def seats(self) -> list[Seat]:
        """Those that have yet to check in, answer or press Done."""
        step, seats = self.play.step, self.play.state.seats
        if step is LOBBY:
            return [s for s in seats.values() if s.control is not Control.PERSON and not s.benched]
        if step and step.posing:
            return [seat for seat in self.writers() if seat.id not in self.timer.done]
        return [seats[seat] for seat in step.waiting] if step else []

    def is_over(self) -> bool:
        """Whether a step that is open to several has had the last answer that it needs."""
        step = self.play.step
        if step is None or self.seats():
            return False
        if step is LOBBY:
            return self.timer.answered  # Only a check-in starts a full lobby.
        if step.posing:
            return bool(self.writers()) and not self.timer.held
        return step.simultaneous and not step.holds

    def play_on(self, was_open: Step | None, *, closing: bool) -> None:
        """A step that everyone has answered stays open while the board still waits for one."""
        play, timer, step = self.play, self.timer, self.play.step
        if step and was_open and step.id == was_open.id:
            if step.simultaneous:
                play.prompt_computer(step)
            timer.answered = self.is_over()
            if closing and timer.may_close(self.now):
                play.close()
            elif timer.answered:
                return
        play.settle(by_post=timer.pace is Pace.POST)

    def show_overtaken(self, saved: bytes, entry: Entry, user: int | None) -> None:
        """Once someone else has dealt with a seat, only a held tick would still be waited for."""
        own = {*entry.seats} if entry.by is By.PLAYER or entry.kind is Kind.OPENING else set()
        held, seats = self.timer.held_back(self.now).keys() - own, self.play.state.seats
        if others := [seat for seat in held if user is None or self.holders.get(seat) != user]:
            before = self.play.game.state_type.from_json(saved).seats
            for id in others:
                if id in entry.seats or _presence(before[id]) != _presence(seats[id]):
                    del self.timer.ticks[id]


def _presence(seat: Seat) -> tuple[object, ...]:
    return seat.control, seat.benched, seat.out_for_good
