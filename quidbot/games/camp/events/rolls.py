"""One roll at camp: Steady or Daring, its exact chances, and the sheets and dice behind it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from quidbot.core.game import AnyPlay
from quidbot.core.lineup import Position
from quidbot.core.model import Model
from quidbot.core.state import Seat
from quidbot.core.text import bold, italic, listed, small
from quidbot.games.camp.tables import EventRules, Tables, fill
from quidbot.mechanics.fs3 import Check, Edition, Level, Pool, rating
from quidbot.mechanics.odds import Hand
from quidbot.mechanics.odds import chances as hit_chances

_POSITION_SKILLS = frozenset(position.value for position in Position)


class Approach(StrEnum):
    STEADY = "steady"
    DARING = "daring"


class Call(Model):
    """A camper's answer to a prompt."""

    approach: Approach
    target: str = ""

    @property
    def move(self) -> str:
        return f"{self.approach} {self.target}".strip()


class Outcome(NamedTuple):
    margin: int  # Hits, less the rival's in an opposed roll.
    made: bool
    mishap: bool


class Bar(NamedTuple):
    needs: int = 1  # The margin that does the job.
    fewest: int = 1  # With fewer hits than this, or than the rival, a Daring roll is a mishap.

    def judge(self, approach: Approach, hits: int, botched: bool, rival_hits: int = 0) -> Outcome:
        margin = hits - rival_hits
        mishap = botched or (approach is Approach.DARING and (hits < self.fewest or margin < 0))
        return Outcome(margin, hits > 0 and margin >= self.needs and not mishap, mishap)


class Attempt(NamedTuple):
    seat: str
    pool: Pool
    rival: str = ""
    against: Pool | None = None
    bar: Bar = Bar()


class Odds(NamedTuple):
    made: float
    mishap: float


Chances = tuple[tuple[Outcome, float], ...]


def chances(edition: Edition, attempt: Attempt, approach: Approach) -> Chances:
    """Every outcome of an attempt whose pool already holds its Daring dice."""
    rival = Hand.of(attempt.against) if attempt.against else None
    return _chances(edition, Hand.of(attempt.pool), rival, attempt.bar, approach)


def odds(outcomes: Chances) -> Odds:
    return Odds(
        made=sum(chance for outcome, chance in outcomes if outcome.made),
        mishap=sum(chance for outcome, chance in outcomes if outcome.mishap),
    )


@lru_cache(maxsize=4096)
def _chances(
    edition: Edition, own: Hand, rival: Hand | None, bar: Bar, approach: Approach
) -> Chances:
    total: dict[Outcome, float] = defaultdict(float)
    rivals = hit_chances(edition, rival) if rival else [(0, Level.FAILURE, 1.0)]
    for hits, level, chance in hit_chances(edition, own):
        botched = level is Level.EMBARRASSING_FAILURE
        for rival_hits, _, rival_chance in rivals:
            outcome = bar.judge(approach, hits, botched, rival_hits)
            # No event tells these apart, and fewer outcomes make the computer quicker.
            margin = 0 if outcome.mishap else max(outcome.margin, -edition.margins.solid)
            total[outcome._replace(margin=margin)] += chance * rival_chance
    return tuple(total.items())


@dataclass(slots=True, kw_only=True)
class Camper(Seat):
    call: Call | None = None  # Secret until the dice are rolled.
    adjustment: int = 0  # The referee's change to their medal points.


class Throw(Model):
    """An attempt as it was rolled."""

    round: int
    seat: str
    approach: Approach
    check: Check
    rival: str = ""
    against: Check | None = None
    mishap: bool = False


@dataclass
class Sheets:
    seats: Mapping[str, Camper]
    tables: Tables

    def name(self, seat: str) -> str:
        return self.seats[seat].name

    def pool(self, seat: str, ability: str, attribute: str | None = None) -> Pool:
        character = self.seats[seat].character
        pool = self.tables.fs3.pool(character, ability, attribute)
        if ability not in _POSITION_SKILLS:
            return pool
        least = rating(character, "broomflying") + self.tables.rules.untrained_dice
        return pool.plus("coaching", max(0, least - rating(character, ability)))

    def working(self, throw: Throw) -> Iterator[str]:
        mishap = ", and a mishap" if throw.mishap else ""
        yield f"{self.name(throw.seat)}, {throw.approach.title()}: {throw.check.shown()}{mishap}"
        yield small(throw.check.working())
        if throw.against:
            yield f"Against {self.name(throw.rival)}: {throw.against.shown()}"
            yield small(throw.against.working())

    def approached(self, attempt: Attempt, approach: Approach) -> Attempt:
        if approach is Approach.STEADY:
            return attempt
        return attempt._replace(pool=attempt.pool.plus("daring", self.tables.rules.daring_dice))

    def chances(self, attempt: Attempt, approach: Approach) -> Chances:
        return chances(self.tables.fs3.rules, self.approached(attempt, approach), approach)


@dataclass
class Round(Sheets):
    play: AnyPlay
    rules: EventRules
    throws: list[Throw]
    calls: Mapping[str, Call]
    lines: list[str] = field(default_factory=list)  # What has been logged.

    def roll(self, attempt: Attempt) -> Outcome:
        """The opposing dice are keyed to the roller, so a change of target finds no new ones."""
        check, against = self._check(attempt), None
        if attempt.against:
            against = self.tables.fs3.check(self.play, attempt.seat, "against", attempt.against)
        return self._judge(attempt, check, against)

    def clash(self, first: Attempt, second: Attempt) -> tuple[Outcome, Outcome]:
        """Two campers roll once each, against one another."""
        one, other = self._check(first), self._check(second)
        return self._judge(first, one, other), self._judge(second, other, one)

    def latest(self, seat: str) -> Throw:
        return next(throw for throw in reversed(self.throws) if throw.seat == seat)

    def say(
        self,
        cue: str,
        seat: str = "",
        rival: str = "",
        n: object = "",
        throws: Sequence[Throw] = (),
    ) -> None:
        """Log one of the event's cues. They take turns, so that wording costs no dice."""
        cues = self.rules.cues[cue]
        text = self.rules.told(cues[(len(self.lines) + self.play.state.round) % len(cues)])
        daring = {self.name(t.seat): None for t in throws if t.approach is Approach.DARING}
        named = {"player": seat, "rival": rival}
        names = {blank: bold(self.name(who)) for blank, who in named.items() if who}
        details = (line for throw in throws for line in self.working(throw))
        aside = f" {italic(f'(Daring: {listed(daring)})')}" if daring else ""
        self.log(fill(text, {**names, "n": n}) + aside, details)

    def tell(self, cue: str, seat: str, rival: str = "", n: object = "") -> None:
        """A cue, with the roll that led to it."""
        self.say(cue, seat, rival, n, [self.latest(seat)])

    def log(self, line: str, details: Iterable[str] = ()) -> None:
        self.play.log(line, details)
        self.lines.append(line)

    def _check(self, attempt: Attempt) -> Check:
        pool = self.approached(attempt, self.calls[attempt.seat].approach).pool
        return self.tables.fs3.check(self.play, attempt.seat, "try", pool)

    def _judge(self, attempt: Attempt, check: Check, against: Check | None) -> Outcome:
        seat, approach = attempt.seat, self.calls[attempt.seat].approach
        botched = check.level is Level.EMBARRASSING_FAILURE
        outcome = attempt.bar.judge(approach, check.hits, botched, against.hits if against else 0)
        throw = Throw(round=self.play.state.round, seat=seat, approach=approach, check=check)
        throw.rival, throw.against, throw.mishap = attempt.rival, against, outcome.mishap
        self.throws.append(throw)
        return outcome
