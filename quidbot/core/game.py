"""The protocol that a game follows, and the `Play` that runs one match of it.

A move is a short line of text, such as "declare reckless". Buttons carry it, people type it, the
computer answers with it and the record keeps it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import Field

from quidbot.core.dice import Dice, Roll
from quidbot.core.errors import Refusal
from quidbot.core.lineup import Lineup
from quidbot.core.match_card import MatchCard
from quidbot.core.model import Model, Table
from quidbot.core.state import Control, Ending, Result, Seat, State
from quidbot.core.text import code, listed
from quidbot.core.view import View
from quidbot.core.words import find, quoted, split

T = TypeVar("T")
StateT = TypeVar("StateT", bound=State[Any])
TablesT = TypeVar("TablesT", bound=Table)
SeatT = TypeVar("SeatT", bound=Seat)


@dataclass(slots=True)
class Step:
    """The question that a match is waiting on."""

    id: str  # Never the same twice in a match, without colons, and at most 24 characters.
    kind: str  # What deadlines are set by, such as "declaration".
    waiting: Sequence[str]  # The seats yet to answer. With none, the step closes by itself.
    seconds: int | None = 60  # Its usual deadline in a live match.
    holds: bool = False  # Stays open with nobody waiting, for the referee or the deadline.
    simultaneous: bool = False  # No answer changes who else is waiting.
    skipped_by_post: bool = False
    posing: bool = False  # A time to write, until all are done. By post, it shares the next step.
    scene: bool = False  # Those waiting have a scene of their own, and are told so.


@dataclass(frozen=True)
class Verb(Generic[StateT, SeatT, TablesT]):
    """The first word of a move. `make` gets the other words, and returns a private confirmation."""

    make: Callable[[Play[StateT, TablesT], SeatT, str], str]
    usage: str
    anytime: bool = False  # Not tied to the open step, and allowed before the whistle.
    together: bool = False  # One press speaks for all of a person's seats.
    one_by_one: bool = False  # The board says who made it, so no press makes it for several.
    personal: bool = False  # A captain may not make it for a team-mate.
    echoed: bool = False  # Once it closes the step, the board says all that its confirmation would.
    warning: str = ""  # What it will do for good. A button asks this first.


@dataclass(frozen=True)
class Question(Generic[StateT, TablesT]):
    """One thing that the referee's desk asks for a ruling. With `answers`, it is a menu."""

    label: str  # Such as "Which team?"
    answers: Callable[[StateT, TablesT], Sequence[str]] | None = None
    hint: str = ""
    before: str = ""  # A word that the ruling wants ahead of the answer, such as "for".


@dataclass(frozen=True)
class Ruling(Generic[StateT, TablesT]):
    """A referee's correction. `make` returns the sentence that is announced."""

    make: Callable[[Play[StateT, TablesT], str], str]
    usage: str
    suggest: Callable[[StateT, TablesT], Sequence[str]] | None = None  # For autocomplete.
    after_full_time: bool = False  # Allowed until the match is sealed.
    label: str = ""  # On the desk, such as "Change a score".
    questions: Sequence[Question[StateT, TablesT]] = ()  # Their answers, in order, are its words.
    steps: Sequence[str] = ()  # The kinds of step at which the desk puts it first.
    adjusts: bool = False  # Its words are a name and a change, as `/referee adjust` gives them.


class StepHelp(NamedTuple):
    name: str
    meaning: str
    asked: str = ""  # For someone whom it is waiting for.


@dataclass(frozen=True)
class Shortcut:
    """A `+` command for one of a game's moves."""

    verb: str
    blank: str  # What follows the command, such as "<Style>".
    summary: str
    example: str
    page: str = ""  # Opened when nothing follows.
    words: Sequence[str] = ()  # For tab completion.


@dataclass(frozen=True)
class RulesPage(Generic[TablesT]):
    """`write` gets the tables in force, the default ones and a number. Its choices' actions are
    another page's name and number, such as "card 3"."""

    title: str  # With none, it is reached only from another page.
    write: Callable[[TablesT, TablesT, int], View]


class HouseRule(NamedTuple):
    """Where a game keeps one of the settings of `/houserules`."""

    path: str  # In its tables, such as "rules.luck".
    ours: bool = False  # Its default is our ruling, and not the source's.


@dataclass(frozen=True, eq=False)
class Game(Generic[StateT, SeatT, TablesT]):
    name: str
    title: str
    blurb: str
    state_type: type[StateT]
    tables_type: type[TablesT]  # Each of its fields is one YAML file.

    setup: Callable[[Lineup, TablesT], StateT]  # Lays out the seats for the lobby.
    begin: Callable[[Play[StateT, TablesT]], None]
    step: Callable[[StateT, TablesT], Step]
    verbs: Mapping[str, Verb[StateT, SeatT, TablesT]]
    policy: Callable[[Play[StateT, TablesT], SeatT], str]  # The computer's move.
    result: Callable[[StateT, TablesT], Result]  # As things stand, finished or not.

    board: Callable[[StateT, TablesT], View]  # Public, with at most four rows.
    panel: Callable[[StateT, TablesT, SeatT], View]  # Private, with at most four rows.
    record: Callable[[StateT, TablesT], dict[str, Any]]  # Public JSON.

    # Ends the open step. Without it, the policy answers for everyone still waiting.
    close: Callable[[Play[StateT, TablesT]], None] | None = None
    # Private views that change nothing, opened like moves: a list of squares, say. One may be a
    # form, whose action is a verb and whose answers are that move's words.
    pages: Mapping[str, Callable[[StateT, TablesT, SeatT, str], View]] = field(default_factory=dict)
    rulings: Mapping[str, Ruling[StateT, TablesT]] = field(default_factory=dict)
    # Where a seat's public numbers came from, in a given round or else the latest.
    explain: Callable[[StateT, TablesT, SeatT, int | None], tuple[int, View]] | None = None
    # Refuses a record whose true dice stand in the wrong places.
    check_record: Callable[[dict[str, Any]], None] | None = None
    vacate: Callable[[SeatT], None] | None = None  # Wipes a seat's secrets as it changes hands.
    # Puts a seat's answer back as it was earlier in this step, on a copy that is only for show.
    take_back: Callable[[StateT, StateT, str], None] | None = None
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # First is the default.
    step_kinds: Sequence[str] = ()
    temperaments: Sequence[str] = ()
    fields_teams: bool = True  # Two Quidditch teams play it, so a league can.
    covers_absence: bool = False  # It has rules for a seat that nobody plays.

    # What the features show of a game.
    primer: Sequence[str] = ()  # Three lines for a newcomer, shown in the lobby.
    step_help: Mapping[str, StepHelp] = field(default_factory=dict)  # By the step's kind.
    summary: Callable[[TablesT], dict[str, str]] | None = None  # The rules in force, by heading.
    rules_pages: Mapping[str, RulesPage[TablesT]] = field(default_factory=dict)
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)  # By the setting's key.
    shortcuts: Mapping[str, Shortcut] = field(default_factory=dict)  # By the command's name.
    match_card: Callable[[Play[StateT, TablesT]], MatchCard] | None = None


AnyGame = Game[Any, Any, Any]

LOBBY = Step("lobby", "lobby", (), seconds=None, holds=True)
_RECENT_LINES = 8
_SHUFFLE_SIDES = 2**32


class Note(Model):
    """Something public that happened. With a title it is posted; without, it is only logged."""

    round: int
    title: str = ""
    lines: list[str] = Field(default_factory=list)
    colour: str | None = None
    details: list[str] = Field(default_factory=list)  # The dice and sums, shown on request.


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
    state.cover = Control.NOBODY if game.covers_absence and not computer else Control.COMPUTER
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
        return self.dice.roll(self.state.round, seat, purpose, count, sides)

    def die(self, seat: str, purpose: str, sides: int) -> int:
        return self.roll(seat, purpose, 1, sides).dice[0]

    def draw(self, seat: str, purpose: str, things: Sequence[T]) -> T:
        return things[self.die(seat, purpose, len(things)) - 1]

    def shuffled(self, seat: str, purpose: str, things: Sequence[T]) -> list[T]:
        lots = self.roll(seat, purpose, len(things), _SHUFFLE_SIDES).dice
        return [things[n] for n in sorted(range(len(things)), key=lots.__getitem__)]

    def log(self, line: str, details: Iterable[str] = ()) -> None:
        """Add to the match's log, and to `state.recent`, which a board may show."""
        if self.narrated:
            self.notes.append(Note(round=self.state.round, lines=[line], details=list(details)))
            self.state.detailed |= bool(self.notes[-1].details)
            self.state.recent = [*self.state.recent, line][-_RECENT_LINES:]

    def post(
        self,
        title: str,
        lines: Iterable[str],
        colour: str | None = None,
        details: Iterable[str] = (),
    ) -> None:
        """Post in the channel. The lines may be generators, which the simulator never runs."""
        if self.narrated:
            note = Note(round=self.state.round, title=title, lines=list(lines), colour=colour)
            note.details = list(details)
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
        while step := self.step:
            if self.prompt_computer(step):
                continue
            if (step.waiting or step.holds) and not (by_post and self._skips_by_post(step)):
                return
            self.close()

    def prompt_computer(self, step: Step) -> bool:
        """Make the answers that the open step wants from it. False if there are none."""
        answered = False
        for each in step.waiting:
            if (seat := self.state.seats[each]).control is Control.COMPUTER:
                self.make(seat, self.game.policy(self, seat))
                answered = True
                if not step.simultaneous:
                    break
        return answered

    def _skips_by_post(self, step: Step) -> bool:
        """With nobody on-line, posing is all that stops the match from running to its end."""
        if step.posing:
            seats = self.state.seats.values()
            return any(seat.control is Control.PERSON and not seat.benched for seat in seats)
        return step.skipped_by_post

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

    def match_card(self) -> MatchCard | None:
        return self.game.match_card(self) if self.game.match_card else None


AnyPlay = Play[Any, Any]


def _read(game: AnyGame, move: str) -> tuple[Verb[Any, Any, Any], str]:
    word, words = split(move)
    verb = game.verbs.get(word.lower())
    if verb is None:
        usages = listed((code(each.usage) for each in game.verbs.values()), "or")
        raise Refusal(f"{quoted(word)} is not a move in this game. Try {usages}.")
    return verb, words
