"""A match as it now stands: loading it, and saving one action on it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, Self

from quidbot import games
from quidbot.core.dice import KeyedDice
from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.game import AnyPlay, Play, Step
from quidbot.core.state import Control, Seat, State
from quidbot.core.text import channel, command, listed, mention
from quidbot.features.common import servers
from quidbot.features.common.durations import DAY
from quidbot.features.common.request import Action, P, Request, T
from quidbot.features.common.servers import Pace
from quidbot.features.match import clock, results, turns
from quidbot.features.match.store import entries, matches
from quidbot.features.match.store.entries import By, Entry, Head, Kind
from quidbot.features.match.store.matches import MatchRow, Status, Stored
from quidbot.features.match.waiting import Waiting
from quidbot.rulebooks.tables import parse

SEALS_AFTER = DAY
FULL_TIME = "end"  # Stands for the step's id once there is no step.
MOST_ENTRIES = 5000


def visible(request: Request, row: MatchRow) -> bool:
    """Whoever cannot see a match's channel learns nothing of it.

    Nobody can tell who saw a channel that has been deleted, so its match stays with its own people.
    """
    actor = request.actor
    if actor.can_see(row.channel):
        return True
    if actor.is_gone(row.channel):
        return actor.manager or row.referee == actor.user
    return actor.manager and actor.sight is None  # Away from Discord, no channel is private.


def _played_in(request: Request, head: Head) -> bool:
    """In a channel that has since been deleted."""
    return request.actor.is_gone(head.row.channel) and request.actor.user in head.holders.values()


@dataclass
class Match:
    request: Request
    row: MatchRow
    last: Entry
    play: AnyPlay
    holders: dict[str, int]  # The account in each seat that has one.
    saved: bytes = b""  # The state after the last entry.
    stored: dict[str, Stored] = field(default_factory=dict)  # By seat, until the match is sealed.
    handed_over: list[str] = field(default_factory=list)  # Since the last entry.
    _before: tuple[int, Step | None] = field(init=False)

    def __post_init__(self) -> None:
        self._before = self.state.round, self.play.step

    @classmethod
    async def load(cls, request: Request, row: MatchRow) -> Self:
        """It does not ask whether the actor may see the match."""
        head = await entries.head(request.tx, row.id)
        assert head
        return await cls._from_head(request, head._replace(row=row))

    @classmethod
    async def _from_head(cls, request: Request, head: Head) -> Self:
        row, last, saved, holders = head
        request.match, game = row.id, games.get(row.game)
        tables = parse(game.tables_type, await matches.rulebook(request.tx, row.rulebook))
        state = game.state_type.from_json(saved)
        play = Play(game, tables, state, KeyedDice(row.seed, state.occurrences))
        match = cls(request, row, last, play, holders, saved)
        await match.follow_roster()
        return match

    @classmethod
    async def numbered(cls, request: Request, number: int) -> Self:
        head = await entries.head(request.tx, number)
        if head is None or not (visible(request, head.row) or _played_in(request, head)):
            raise Refusal(
                f"There is no match {number} that you can see. {command('match list')} shows them."
            )
        return await cls._from_head(request, head)

    @classmethod
    async def here(cls, request: Request, number: int | None = None) -> Self:
        """The match in the actor's channel, unless they gave the number of another."""
        if number is not None:
            return await cls.numbered(request, number)
        if row := await matches.in_channel(request.tx, request.actor.channel):
            return await cls.load(request, row)
        running = [each for each in await matches.still_open(request.tx) if visible(request, each)]
        there = f"go to {listed((channel(each.channel) for each in running[:5]), 'or')}, or "
        raise Refusal(
            f"There is no match in this channel. You can {there * bool(running)}open one with "
            f"{command('match new')} or {command('match practice')}."
        )

    async def follow_roster(self) -> None:
        """Take up the names and the owners that the roster has now."""
        row, state = self.row, self.state
        if row.practice or row.status is Status.SEALED:
            return
        teams = self.play.game.fields_teams and not self.is_training
        cast = {s.character.id: s for s in state.seats.values() if s.character.id is not None}
        sides = {side.id: side.name for side in state.sides if teams and side.id is not None}
        characters, names = await matches.cast(self.request.tx, [*cast], [*sides])
        self.stored = {cast[id].id: stored for id, stored in characters.items()}
        renamed = [(cast[id].name, stored.name) for id, stored in characters.items()]
        for old, new in [*renamed, *((sides[id], name) for id, name in names.items())]:
            if old != new:
                state.rename(old, new)
        row.title = state.with_current_names(row.title)

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def state(self) -> State[Seat]:
        state: State[Seat] = self.play.state
        return state

    @property
    def step_id(self) -> str:
        return step.id if (step := self.play.step) else FULL_TIME

    @property
    def by_post(self) -> bool:
        return self.row.clock.pace is Pace.POST

    @property
    def is_training(self) -> bool:
        return results.is_training(self.play)

    @property
    def waiting(self) -> Waiting:
        return Waiting(self.play, self.row.clock, self.holders, self.request.now)

    def seats_of(self, user: int | None) -> list[Seat]:
        held = {seat for seat, holder in self.holders.items() if holder == user}
        return [seat for seat in self.state.seats.values() if seat.id in held]

    def replay_from(self, saved: bytes) -> AnyPlay:
        """A separate play of this match, from a saved state."""
        state: State[Any] = self.play.game.state_type.from_json(saved)
        for old, new in self.state.former_names.items():
            state.rename(old, new)
        dice = KeyedDice(self.row.seed, state.occurrences)
        return Play(self.play.game, self.play.tables, state, dice)

    async def at_whistle(self) -> State[Seat] | None:
        if not self.state.started:
            return None
        state: State[Seat] = self.replay_from(
            await entries.at_whistle(self.request.tx, self.id)
        ).state
        return state

    async def history(self, after: int = 0, most: int = -1) -> list[Entry]:
        """Its entries, in which everyone has their current name."""
        history = await entries.after(self.request.tx, self.id, after, most)
        current = self.state.with_current_names
        for entry in history if self.state.former_names else ():
            entry.announcement = current(entry.announcement)
            for note in entry.notes:
                note.title, note.lines = current(note.title), [*map(current, note.lines)]
                note.details = [*map(current, note.details)]
        return history

    async def is_referee(self) -> bool:
        return self.request.actor.user == self.row.referee or await self.request.is_staff()

    async def hides_owners(self) -> bool:
        """The characters in a practice match are nobody's own."""
        return not (self.row.practice or (await servers.settings(self.request.tx)).show_owners)

    async def named_referee(self) -> int | None:
        """Nobody, if their name would show whose character was checked in as the match opened."""
        first = next(iter(await entries.after(self.request.tx, self.id, most=1)), self.last)
        entered = first.seats and first.user == self.row.referee
        hidden = entered and not (await servers.settings(self.request.tx)).show_owners
        return None if hidden else self.row.referee

    async def require_referee(self, doing: str) -> None:
        if not await self.is_referee():
            named = await self.named_referee()
            referee = f" ({mention(named)})" if named else ""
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

    async def save(self, entry: Entry, *, closing: bool = True) -> None:
        """Play on as far as can be, and add the entry with the state that results."""
        row, request, (_, was_open) = self.row, self.request, self._before
        if entry.kind is not Kind.UNDO:
            self.waiting.show_overtaken(self.saved, entry, request.actor.user)
            self.waiting.play_on(was_open, closing=closing)
        step = self.play.step
        moved_on = (step and step.id) != (was_open and was_open.id)
        self._complete(entry, moved_on)
        self._require_room(entry)
        if entry.by is By.REFEREE and entry.user == row.referee and not await self.named_referee():
            entry.user_name = ""
        clock.follow(row, entry, step, self.state.round, moved_on=moved_on)
        if entry.kind is Kind.UNDO and row.clock.answered:
            row.clock.answered = self.waiting.is_over()
        if row.status is Status.OPEN or entry.kind in (Kind.RULING, Kind.UNDO):
            await results.keep(request, row, self.play, entry)
        if entry.handed_over:
            await matches.save_holders(request.tx, row.id, self.holders)
        if moved_on:
            request.new_steps.add(row.id)
        row.head = entry.number
        # One request may change several matches, and its id marks only the first.
        once = None if request.changed else request.actor.request_id
        before, self.saved = self.saved, self.state.to_json()
        await entries.append(request.tx, row.id, entry, self.saved, before, once)
        if row.status is Status.SEALED:
            await entries.pack(request.tx, row.id)
        await self.save_row()
        if step and (self.by_post or step.scene):
            asked_before = was_open.waiting if was_open and not moved_on else ()
            await turns.announce(request, row, step, self.people(step.waiting, but=asked_before))
        self.last, self._before = entry, (self.state.round, step)

    async def save_row(self) -> None:
        row = self.row
        times = [row.clock.reminder, row.clock.deadline or row.clock.lapses]
        times += [tick.at for tick in row.clock.held_back(self.request.now).values()]
        times += [self.request.now] * row.clock.may_close(self.request.now)
        if row.status is Status.FINISHED and row.finished_at is not None:
            times = [row.finished_at + SEALS_AFTER]
        row.wake_at = min(filter(None, times), default=None)
        await matches.save(self.request.tx, row)
        self.request.changed[row.id] = row.wake_at

    def missing(self) -> Sequence[str]:
        """The seats that a reminder is for."""
        if self.state.started:
            return step.waiting if (step := self.play.step) else ()
        return [seat.id for seat in self.state.seats.values() if seat.control is not Control.PERSON]

    def people(self, seats: Sequence[str], but: Sequence[str] = ()) -> dict[int, list[str]]:
        """The account behind each of these seats, with its characters' names."""
        names: dict[int, list[str]] = {}
        for seat in seats:
            if seat in self.holders and seat not in but:
                names.setdefault(self.holders[seat], []).append(self.state.seats[seat].name)
        return names

    def _complete(self, entry: Entry, moved_on: bool) -> None:
        play, actor = self.play, self.request.actor
        assert isinstance(play.dice, KeyedDice)
        entry.number, entry.at = self.row.head + 1, self.request.now
        entry.user, entry.user_name = actor.user, actor.name
        entry.round, was_open = self._before
        entry.step = was_open.id if was_open else FULL_TIME
        entry.rolls, play.dice.rolls = play.dice.rolls, []
        entry.notes, play.notes = play.notes, []
        entry.handed_over, self.handed_over = self.handed_over, []
        entry.ended = moved_on and self.state.ending is not None
        if entry.kind is not Kind.UNDO:
            posted = any(note.title for note in entry.notes)
            entry.turning = moved_on or posted or entry.kind is Kind.RULING
            entry.undo_to = self.row.head if entry.turning else self.last.undo_to

    def _require_room(self, entry: Entry) -> None:
        unasked = entry.by is By.CLOCK or (entry.kind is Kind.CLOSE and entry.by is By.PLAYER)
        closing = entry.ended or unasked or self.row.status is Status.SEALED
        if entry.number > MOST_ENTRIES and not closing:
            raise Refusal(
                f"This match has had {MOST_ENTRIES:,} actions, which is the limit. The referee can "
                f"still end it as it stands, with {command('referee end')}."
            )


def here(action: Callable[Concatenate[Match, P], Awaitable[T]]) -> Action[P, T]:
    """Turn an action on a match into one on the match in the actor's channel."""

    async def act(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await action(await Match.here(request), *args, **kwargs)

    return act


def numbered(
    action: Callable[Concatenate[Match, P], Awaitable[T]],
) -> Callable[Concatenate[Request, int | None, P], Awaitable[T]]:
    """The same, for an action that is given the match's number, or None, first."""

    async def act(request: Request, number: int | None, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await action(await Match.here(request, number), *args, **kwargs)

    return act
