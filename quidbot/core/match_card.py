"""What a match card says. A game fills it in, and `quidbot.render` draws it."""

from dataclasses import dataclass

from quidbot.core.drawing import Picture
from quidbot.core.lineup import Side


@dataclass(frozen=True)
class RoundScore:
    number: int
    points: list[int]  # For each side.
    upper_hand: int | None


@dataclass(frozen=True)
class StarMoment:
    round: int
    side: int
    player: str
    title: str
    won: bool
    performance: int


@dataclass(frozen=True)
class Honour:
    title: str
    name: str
    side: int
    detail: str


@dataclass(frozen=True, kw_only=True)
class MatchCard(Picture):
    sides: list[Side]
    scores: list[int]
    winner: int | None
    verdict: str
    rounds: list[RoundScore]
    adjustments: list[int]  # The referee's, which belong to no round.
    moments: list[StarMoment]
    scorers: list[list[tuple[str, int]]]  # For each side, most goals first.
    keepers: list[list[tuple[str, int]]]  # The same, with saves.
    catch: Honour | None
    best: Honour | None

    @property
    def honours(self) -> list[Honour]:
        return [each for each in (self.catch, self.best) if each]

    def credits(self) -> list[str]:
        """A sentence for each side's scorers, and one for its saves."""
        return [
            f"{side.name} {what}: {', '.join(f'{name} {count}' for name, count in names)}."
            for what, lists in (("goals", self.scorers), ("saves", self.keepers))
            for side, names in zip(self.sides, lists, strict=True)
            if names
        ]

    def moments_won(self, side: int) -> str:
        won = [moment.won for moment in self.moments if moment.side == side]
        return f"{sum(won)} of {len(won)}" if won else "none"

    def highlights(self, most: int) -> list[StarMoment]:
        """The won moments that gave most Performance, in the order that they were played."""
        won = [moment for moment in self.moments if moment.won]
        best = sorted(range(len(won)), key=lambda n: (won[n].performance, n))[-most:]
        return [won[n] for n in sorted(best)]
