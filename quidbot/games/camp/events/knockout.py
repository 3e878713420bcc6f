"""A knock-out, for the events that are played one against one. A stage's bouts run together."""

from abc import abstractmethod

from pydantic import Field

from quidbot.core.model import Model
from quidbot.games.camp.events.base import Event, Merit, ScoreLine
from quidbot.games.camp.events.rolls import Round, Sheets

_STAGES = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}


class Bout(Model):
    points: dict[str, int]  # The two campers, in the order of the lots.
    hits: dict[str, int]
    played: int = 0
    winner: str = ""

    def rival(self, seat: str) -> str:
        return next(each for each in self.points if each != seat)


class Knockout(Event):
    bouts: list[Bout] = Field(default_factory=list)
    places_left: int = 0  # The size of this stage's draw, byes included.
    reached: dict[str, int] = Field(default_factory=dict)

    @abstractmethod
    def fight(self, round: Round, bout: Bout) -> None:
        """Play one prompt of a bout, and name its winner if that decides it."""

    @abstractmethod
    def score_line(self, sheets: Sheets, bout: Bout, seat: str) -> ScoreLine: ...

    @property
    def early(self) -> bool:
        """Bouts before the semi-finals are shorter, so that a large field does not drag."""
        return self.places_left > 4

    @property
    def stage_name(self) -> str:
        return _STAGES.get(self.places_left, "First round")

    def start(self, round: Round) -> None:
        self.reached = dict.fromkeys(self.lots, 0)
        self._draw(round)

    def _draw(self, round: Round) -> None:
        left = [seat for seat in self.lots if seat not in self.out]
        self.places_left = 1 << (len(left) - 1).bit_length()
        byes = self.places_left - len(left)
        for seat in left[:byes]:
            round.say("bye", seat)
        pairs = zip(left[byes::2], left[byes + 1 :: 2], strict=True)
        self.bouts = [Bout(points=dict.fromkeys(p, 0), hits=dict.fromkeys(p, 0)) for p in pairs]

    def bout_of(self, seat: str) -> Bout:
        return next(bout for bout in self.bouts if seat in bout.points)

    def asked(self) -> list[str]:
        return [seat for bout in self.bouts if not bout.winner for seat in bout.points]

    def resolve(self, round: Round) -> None:
        for bout in [bout for bout in self.bouts if not bout.winner]:
            self.fight(round, bout)
            bout.played += 1
            if bout.winner:
                self.out.append(bout.rival(bout.winner))
        if not self.asked():
            for seat in self.lots:
                self.reached[seat] += seat not in self.out
            if not self.done(round):
                self._draw(round)

    def done(self, sheets: Sheets) -> bool:
        return len(self.out) == len(self.lots) - 1

    def merit(self, seat: str) -> Merit:
        return (self.reached[seat],)

    def score_lines(self, sheets: Sheets) -> list[ScoreLine]:
        lines = [
            self.score_line(sheets, bout, seat)._replace(
                group="Final" if self.places_left == 2 else f"Bout {number}", out=seat in self.out
            )
            for number, bout in enumerate(self.bouts, 1)
            for seat in bout.points
        ]
        drawn = {line.seat for line in lines}
        rest = [seat for seat in self.ranked() if seat not in drawn]
        return [
            *lines,
            *(ScoreLine(seat, "", group="Byes") for seat in rest if seat not in self.out),
            *(ScoreLine(seat, "", group="Out", out=True) for seat in rest if seat in self.out),
        ]
