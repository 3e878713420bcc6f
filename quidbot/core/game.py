"""The protocol that a game follows to get saving, undo, deadlines and every front end.

A move is a short line of text, such as "declare reckless". Buttons carry it, people type it, the
computer answers with it and the record keeps it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from quidbot.core.lineup import Lineup
from quidbot.core.model import Table
from quidbot.core.state import Result, Seat, State
from quidbot.core.view import View

if TYPE_CHECKING:
    from quidbot.core.play import Play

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


@dataclass(frozen=True)
class Verb(Generic[StateT, SeatT, TablesT]):
    """The first word of a move. `make` gets the other words, and returns a private confirmation."""

    make: Callable[[Play[StateT, TablesT], SeatT, str], str]
    usage: str
    anytime: bool = False  # Not tied to the open step, and allowed before the whistle.
    together: bool = False  # One press speaks for all of a person's seats.
    personal: bool = False  # A captain may not make it for a team-mate.
    echoed: bool = False  # Once it closes the step, the board says all that its confirmation would.


@dataclass(frozen=True)
class Ruling(Generic[StateT, TablesT]):
    """A referee's correction. `make` returns the sentence that is announced."""

    make: Callable[[Play[StateT, TablesT], str], str]
    usage: str
    suggest: Callable[[StateT, TablesT], Sequence[str]] | None = None  # For autocomplete.
    after_full_time: bool = False  # Allowed until the match is sealed.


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
    # Private views that change nothing, opened like moves: a list of squares, say.
    pages: Mapping[str, Callable[[StateT, TablesT, SeatT, str], View]] = field(default_factory=dict)
    rulings: Mapping[str, Ruling[StateT, TablesT]] = field(default_factory=dict)
    # Where a seat's public numbers came from, in a given round or else the latest.
    explain: Callable[[StateT, TablesT, SeatT, int | None], tuple[int, View]] | None = None
    vacate: Callable[[SeatT], None] | None = None  # Wipes a seat's secrets as it changes hands.
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # First is the default.
    step_kinds: Sequence[str] = ()
    temperaments: Sequence[str] = ()
    fields_teams: bool = True  # Two Quidditch teams play it, so a league can.
    covers_absence: bool = False  # It has rules for a seat that nobody plays.


AnyGame = Game[Any, Any, Any]
