"""A match as it now stands: loading it, and saving one action on it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Concatenate, Self

from quidbot import games
from quidbot.core.dice import KeyedDice
from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.game import AnyPlay, Play, Step
from quidbot.core.state import Seat, State
from quidbot.core.text import channel, command, listed, mention
from quidbot.features.common.durations import DAY
from quidbot.features.common.request import Action, P, Request, T
from quidbot.features.common.servers import Pace
from quidbot.features.match import clock
from quidbot.features.match.store import entries, matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import MatchRow, Pause, Status
from quidbot.rulebooks.tables import parse

SEALS_AFTER = DAY
FULL_TIME = "end"  # Stands for the step's id once there is no step.


@dataclass
class Match:
    request: Request
    row: MatchRow
    last: Entry
    play: AnyPlay
    holders: dict[str, int]  # The account in each seat that has one.
    handed_over: list[str] = field(default_factory=list)  # Since the last entry.
    _before: tuple[int, str] = field(init=False)

    def __post_init__(self) -> None:
        self._before = self.state.round, self.step_id

    @classmethod
    async def load(cls, request: Request, row: MatchRow) -> Self:
        request.match, game = row.id, games.get(row.game)
        tables = parse(game.tables_type, await matches.rulebook(request.tx, row.rulebook))
        last, saved = await entries.get(request.tx, row.id, row.head)
        state = game.state_type.from_json(saved)
        play = Play(game, tables, state, KeyedDice(row.seed, state.occurrences))
        return cls(request, row, last, play, await matches.holders(request.tx, row.id))

    @classmethod
    async def numbered(cls, request: Request, number: int) -> Self:
        row = await matches.get(request.tx, number)
        if row is None:
            raise Refusal(f"This server has no match {number}. {command('match list')} shows them.")
        return await cls.load(request, row)

    @classmethod
    async def here(cls, request: Request, number: int | None = None) -> Self:
        """The match in the actor's channel, unless they gave the number of another."""
        if number is not None:
            return await cls.numbered(request, number)
        if row := await matches.in_channel(request.tx, request.actor.channel):
            return await cls.load(request, row)
        elsewhere = [channel(each.channel) for each in await matches.still_open(request.tx)][:5]
        there = f"go to {listed(elsewhere, 'or')}, or " if elsewhere else ""
        raise Refusal(
            f"There is no match in this channel. You can {there}open one with "
            f"{command('match new')} or {command('match practice')}."
        )

    @property
    def state(self) -> State[Seat]:
        state: State[Seat] = self.play.state
        return state

    @property
    def step_id(self) -> str:
        return step.id if (step := self.play.step) else FULL_TIME

    def seats_of(self, user: int | None) -> list[Seat]:
        return [seat for seat in self.state.seats.values() if self.holders.get(seat.id, 0) == user]

    def replay_from(self, saved: str | bytes) -> AnyPlay:
        """A separate play of this match, from a saved state."""
        state: State[Any] = self.play.game.state_type.from_json(saved)
        dice = KeyedDice(self.row.seed, state.occurrences)
        return Play(self.play.game, self.play.tables, state, dice)

    async def is_referee(self) -> bool:
        return self.request.actor.user == self.row.referee or await self.request.is_staff()

    async def require_referee(self, doing: str) -> None:
        if not await self.is_referee():
            referee = f" ({mention(self.row.referee)})" if self.row.referee else ""
            raise Forbidden(
                f"Only the referee{referee} can {doing}. Ask them, or see what you can do with "
                f"{command('panel')}."
            )

    def require_step(self) -> Step:
        if step := self.play.step:
            return step
        raise Refusal(f"That match is over. Open another with {command('match new')}.")

    def require_same_step(self, step_id: str) -> None:
        if step_id != self.step_id:
            self.require_step()
            raise Refusal(
                "The match has moved on since that button was drawn, so nothing was changed. "
                f"Use the latest board; {command('match status')} brings it back."
            )

    async def save(self, entry: Entry) -> None:
        """Play on as far as can be, and add the entry with the state that results."""
        row, request = self.row, self.request
        if entry.kind is not Kind.UNDO:
            self.play.settle(by_post=row.clock.pace is Pace.POST)
        moved_on = self.step_id != self._before[1]
        self._complete(entry, moved_on)
        self._keep_time(entry, moved_on)
        self._keep_status()
        row.head = entry.number
        state = self.state.to_json()
        await entries.append(request.tx, row.id, entry, state, request.actor.request_id)
        await self.save_row()
        self.last, self._before = entry, (self.state.round, self.step_id)

    async def save_row(self) -> None:
        row = self.row
        times = [row.clock.reminder, row.clock.deadline]
        if row.status is Status.FINISHED and row.finished_at is not None:
            times = [row.finished_at + SEALS_AFTER]
        row.wake_at = min(filter(None, times), default=None)
        await matches.save(self.request.tx, row)
        self.request.changed[row.id] = row.wake_at

    def _complete(self, entry: Entry, moved_on: bool) -> None:
        play, actor = self.play, self.request.actor
        assert isinstance(play.dice, KeyedDice)
        entry.number, entry.at = self.row.head + 1, self.request.now
        entry.user, entry.user_name = actor.user, actor.name
        entry.round, entry.step = self._before
        entry.rolls, play.dice.rolls = play.dice.rolls, []
        entry.notes, play.notes = play.notes, []
        entry.handed_over, self.handed_over = self.handed_over, []
        entry.ended = moved_on and play.step is None
        if entry.kind is not Kind.UNDO:
            posted = any(note.title for note in entry.notes)
            entry.turning = moved_on or posted or entry.kind is Kind.RULING
            entry.undo_to = self.row.head if entry.turning else self.last.undo_to

    def _keep_time(self, entry: Entry, moved_on: bool) -> None:
        timer, step, now = self.row.clock, self.play.step, self.request.now
        if entry.by is not By.CLOCK:
            timer.touched_round, timer.timeouts = self.state.round, 0
            if timer.paused is Pause.IDLE and step:
                clock.resume(timer, step, now)
        if moved_on or entry.kind in (Kind.OPENING, Kind.UNDO):
            clock.start(timer, clock.limit(timer, step) if step else None, now)
            timer.warned = []

    def _keep_status(self) -> None:
        row = self.row
        if self.state.ending is None:
            row.status, row.finished_at, row.result = Status.OPEN, None, None
            return
        row.result = self.play.result()
        if row.status is Status.OPEN:
            row.status, row.finished_at = Status.FINISHED, self.request.now


def here(action: Callable[Concatenate[Match, P], Awaitable[T]]) -> Action[P, T]:
    """Turn an action on a match into one on the match in the actor's channel."""

    async def act(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await action(await Match.here(request), *args, **kwargs)

    return act
