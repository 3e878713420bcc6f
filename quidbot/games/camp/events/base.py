"""What every event has: lots, rounds of secret calls, tie-breaks and a podium."""

from abc import abstractmethod
from collections.abc import Iterable
from itertools import groupby
from math import exp
from typing import NamedTuple

from pydantic import Field

from quidbot.core.model import Model
from quidbot.core.text import bold, listed
from quidbot.games.camp.events.rolls import Attempt, Call, Odds, Outcome, Round, Sheets, Throw, odds
from quidbot.games.camp.tables import EventName

Merit = tuple[int, ...]
_NEGLIGIBLE = 0.005
NEIGHBOURS = 3  # The computer picks on those next to it in the lots, so no one is mobbed.


class ScoreLine(NamedTuple):
    """A line of the scoreboard."""

    seat: str
    figure: str
    tokens: int = 0
    slots: int = 0  # Empty places are drawn up to this many.
    group: str = ""
    out: bool = False


class Event(Model):
    name: EventName
    lots: list[str]  # Everyone, in a drawn order that settles whatever must go to someone first.
    played: int = 0
    out: list[str] = Field(default_factory=list)
    ties: list[list[str]] = Field(default_factory=list)  # Who played each extra round.
    podium: list[list[str]] = Field(default_factory=list)  # Filled at the end, best first.
    throws: list[Throw] = Field(default_factory=list)

    # The rules

    @abstractmethod
    def start(self, round: Round) -> None: ...

    @abstractmethod
    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt: ...

    @abstractmethod
    def resolve(self, round: Round) -> None: ...

    @abstractmethod
    def done(self, sheets: Sheets) -> bool: ...

    @abstractmethod
    def merit(self, seat: str) -> Merit:
        """What places are decided on. Higher is better."""

    def asked(self) -> list[str]:
        return [seat for seat in self.field if seat not in self.out]

    def targets(self, seat: str) -> list[str]:
        """Whom this camper's call may name. An empty name is a call with no target."""
        return [""]

    def revive(self, tied: list[str]) -> None:
        """Put campers who are out back in for a tie-break, where the event allows it."""

    # The board

    @abstractmethod
    def stage(self, sheets: Sheets) -> str: ...

    @abstractmethod
    def score_lines(self, sheets: Sheets) -> list[ScoreLine]: ...

    @abstractmethod
    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        """What a call is trying to do, such as "rob Ann"."""

    def forecast(self, sheets: Sheets, seat: str, call: Call) -> Odds:
        return odds(sheets.chances(self.attempt(sheets, seat, call.target), call.approach))

    # The computer

    @abstractmethod
    def prospect(self, sheets: Sheets, seat: str, call: Call) -> float:
        """How good a call looks, from public facts alone."""

    def shortlist(self, seat: str) -> list[str]:
        return self.targets(seat)

    # Shared procedure

    @property
    def field(self) -> list[str]:
        return self.ties[-1] if self.ties else self.lots

    def others(self, seat: str) -> list[str]:
        """Everyone else still playing, from the next in the lots."""
        at = self.field.index(seat)
        return [each for each in self.field[at + 1 :] + self.field[:at] if each not in self.out]

    def places(self) -> list[list[str]]:
        def rank(seat: str) -> Merit:
            return sum(seat in tie for tie in self.ties), *self.merit(seat)

        ranked = sorted(self.lots, key=rank, reverse=True)
        return [list(level) for _, level in groupby(ranked, rank)]

    def ranked(self) -> list[str]:
        return [seat for level in self.podium or self.places() for seat in level]

    def play_round(self, round: Round) -> None:
        self.resolve(round)
        self.played += 1
        if self.ties or self.done(round):
            self.conclude(round)

    def conclude(self, round: Round) -> None:
        """Fill the podium, or send those tied for first to one more round."""
        best, *rest = self.places()
        if len(best) == 1:
            self.podium = [best, *rest]
            return
        names = listed(bold(round.name(seat)) for seat in best)
        if len(self.ties) < round.tables.rules.tie_rounds:
            self.revive(best)
            if not set(best) & set(self.out):
                self.ties.append(best)
                round.log(f"{names} are level, and play one more round.")
                return
        self.podium = [best[:1], best[1:], *rest]
        round.log(f"{names} cannot be parted. The lots favour {bold(round.name(best[0]))}.")


class SingleRoll(Event):
    """An event in which the computer can judge a call by each way that its one roll may go."""

    @abstractmethod
    def worth(self, sheets: Sheets, seat: str, call: Call, outcome: Outcome) -> float: ...

    def prospect(self, sheets: Sheets, seat: str, call: Call) -> float:
        outcomes = sheets.chances(self.attempt(sheets, seat, call.target), call.approach)
        likely = [(outcome, chance) for outcome, chance in outcomes if chance > _NEGLIGIBLE]
        worth = sum(p * self.worth(sheets, seat, call, outcome) for outcome, p in likely)
        return worth / sum(chance for _, chance in likely)


def hope(score: float, rivals: Iterable[float], spread: float) -> float:
    """A rough chance of finishing top, where `spread` is how far scores may yet move."""
    return 1 / (1 + sum([exp(min(50, (rival - score) / spread)) for rival in rivals]))
