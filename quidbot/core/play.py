"""One match in memory. Discord, the terminal and the simulator all drive this."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pydantic import Field

from quidbot.core.dice import Dice, Roll
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame, Game, StateT, Step, TablesT, Verb
from quidbot.core.lineup import Lineup
from quidbot.core.model import Model
from quidbot.core.state import COMPUTER, NOBODY, Ending, Result, Seat
from quidbot.core.text import code, listed
from quidbot.core.words import find, quoted, split

T = TypeVar("T")

LOBBY = Step("lobby", "lobby", (), seconds=None, holds=True)
_RECENT_LINES = 8
_SHUFFLE_SIDES = 2**32


class Note(Model):
    """Something public that happened. With a title it is posted; without, it is only logged."""

    round: int
    title: str = ""
    lines: list[str] = Field(default_factory=list)
    colour: str | None = None


def set_up(
    game: Game[StateT, Any, TablesT], tables: TablesT, lineup: Lineup, *, computer: bool
) -> StateT:
    """A match in its lobby. With `computer`, no empty seat is ever off-line."""
    options = {name: values[0] for name, values in game.options.items()}
    if lineup.options and not options:
        raise Refusal(f"{game.title} has no options. Leave them out.")
    for typed, value in lineup.options.items():
        name = find(typed, game.options, f"{game.title} option")
        options[name] = find(value, game.options[name], name)
    if options:
        lineup = lineup.model_copy(update={"options": options})
    state = game.setup(lineup, tables)
    state.cover = NOBODY if game.covers_absence and not computer else COMPUTER
    for seat in state.seats.values():
        seat.control = state.cover
    return state


class Play(Generic[StateT, TablesT]):
    """A state, with the tables and dice that change it. After a `Refusal`, drop the state."""

    def __init__(
        self,
        game: Game[StateT, Any, TablesT],
        tables: TablesT,
        state: StateT,
        dice: Dice,
        *,
        narrated: bool = True,
    ) -> None:
        self.game = game
        self.tables = tables
        self.state = state
        self.dice = dice
        self.narrated = narrated
        self.notes: list[Note] = []

    # For the rules of a game

    def roll(self, seat: str, purpose: str, count: int, sides: int) -> Roll:
        """`purpose` must not depend on a choice, or undo could fish for other dice."""
        return Roll(*self.dice.roll(self.state.round, seat, purpose, count, sides))

    def die(self, seat: str, purpose: str, sides: int) -> int:
        _, _, (face,) = self.dice.roll(self.state.round, seat, purpose, 1, sides)
        return face

    def draw(self, seat: str, purpose: str, things: Sequence[T]) -> T:
        return things[self.die(seat, purpose, len(things)) - 1]

    def shuffled(self, seat: str, purpose: str, things: Sequence[T]) -> list[T]:
        lots = self.roll(seat, purpose, len(things), _SHUFFLE_SIDES).dice
        return [things[n] for n in sorted(range(len(things)), key=lots.__getitem__)]

    def log(self, line: str) -> None:
        """Add to the match's log, and to `state.recent`, which a board may show."""
        if self.narrated:
            self.notes.append(Note(round=self.state.round, lines=[line]))
            self.state.recent = [*self.state.recent, line][-_RECENT_LINES:]

    def post(self, title: str, lines: Iterable[str], colour: str | None = None) -> None:
        """Post in the channel. `lines` may be a generator, which the simulator never runs."""
        if self.narrated:
            note = Note(round=self.state.round, title=title, lines=list(lines), colour=colour)
            self.notes.append(note)

    def finish(self, ending: Ending = Ending.PLAYED) -> None:
        self.state.ending = ending

    # For whoever runs the match

    @property
    def step(self) -> Step | None:
        """The open step, or None at full time."""
        if self.state.ending:
            return None
        return self.game.step(self.state, self.tables) if self.state.started else LOBBY

    def make(self, seat: Seat, move: str) -> str:
        """Returns the private confirmation, which a game may leave empty if not `narrated`."""
        verb, words = _read(self.game, move)
        state = self.state
        if state.ending:
            raise Refusal("This match is over.")
        if not (state.started or verb.anytime):
            state.require_started()
        return verb.make(self, seat, words)

    def close(self) -> None:
        """End the open step, with defaults for whoever has not answered."""
        if not self.state.started:
            self.state.started = True
            self.game.begin(self)
        elif self.game.close:
            self.game.close(self)
        else:
            closing = self.step
            while closing and (step := self.step) and step.id == closing.id:
                seat = self.state.seats[step.waiting[0]]
                self.make(seat, self.game.policy(self, seat))

    def settle(self, *, by_post: bool = False) -> None:
        """Play on until a person has to answer, or the match is over."""
        seats, policy = self.state.seats, self.game.policy
        while step := self.step:
            answered = False
            for each in step.waiting:
                if (seat := seats[each]).control is COMPUTER:
                    self.make(seat, policy(self, seat))
                    answered = True
                    if not step.simultaneous:
                        break
            if answered:
                continue
            if (step.waiting or step.holds) and not (by_post and step.skipped_by_post):
                return
            self.close()

    def play_out(self) -> None:
        """Play to full time without waiting for anyone."""
        while not self.state.ending:
            self.close()
            self.settle()

    def result(self) -> Result:
        result = self.game.result(self.state, self.tables)
        result.ending = self.state.ending
        ending, quitter = self.state.ending, self.state.forfeited_by
        if ending is Ending.FORFEIT and quitter is not None:
            result.winner = 1 - quitter
            loser, winner = (self.state.sides[side].name for side in (quitter, 1 - quitter))
            result.summary = f"{loser} forfeit, so {winner} win."
        elif ending is Ending.ABANDONED:
            result.winner, result.summary = None, "The match was abandoned, and does not count."
        return result


AnyPlay = Play[Any, Any]


@lru_cache(maxsize=256)
def _read(game: AnyGame, move: str) -> tuple[Verb[Any, Any, Any], str]:
    word, words = split(move)
    verb = game.verbs.get(word.lower())
    if verb is None:
        usages = listed((code(each.usage) for each in game.verbs.values()), "or")
        raise Refusal(f"{quoted(word)} is not a move in this game. Try {usages}.")
    return verb, words
