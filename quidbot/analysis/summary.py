"""What many matches add up to. It holds only counts, so it does not grow with them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from itertools import accumulate
from math import sqrt
from typing import Any, NamedTuple, Protocol

from quidbot.core.game import AnyPlay

_Z = 1.96  # For 95% confidence.


class HasScenes(Protocol):
    """A game's state may offer these, to have them counted."""

    def moments_played(self) -> Iterable[tuple[str, bool]]: ...
    def styles_chosen(self) -> Mapping[tuple[str, str], int]: ...
    def had_a_scene(self) -> Iterable[tuple[str, bool]]: ...


class Rate(NamedTuple):
    share: float
    low: float
    high: float


def rate(count: int, trials: int) -> Rate:
    """With Wilson's 95% interval, which holds up near 0 and 1."""
    share, pull = count / trials, _Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = _Z * sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    return Rate(share, max(0, centre - reach), min(1, centre + reach))


def quantile(counts: Counter[int], percent: int) -> int:
    """The lowest value that this many in a hundred do not exceed."""
    values, wanted = sorted(counts), percent * counts.total()
    so_far = accumulate(counts[value] for value in values)
    return next(value for value, n in zip(values, so_far, strict=True) if 100 * n >= wanted)


def total(counts: Counter[int]) -> int:
    return sum(value * n for value, n in counts.items())


def spread(counts: Counter[int]) -> dict[str, float]:
    percents = {"min": 0, "p5": 5, "median": 50, "p95": 95, "max": 100}
    figures = {name: quantile(counts, percent) for name, percent in percents.items()}
    return {**figures, "mean": round(total(counts) / counts.total(), 3)}


@dataclass
class Summary:
    sides: list[str]
    wins: Counter[int | None] = field(default_factory=Counter)  # By side; None is a draw.
    rounds: Counter[int] = field(default_factory=Counter)
    scores: Counter[tuple[int, int]] = field(default_factory=Counter)  # By side and score.
    moments: Counter[tuple[str, bool]] = field(default_factory=Counter)  # By title and if won.
    styles: Counter[tuple[str, str]] = field(default_factory=Counter)  # By position and Style.
    cast: Counter[tuple[str, bool]] = field(default_factory=Counter)  # By position and if cast.
    catches: int = 0
    injuries: int = 0

    def count(self, play: AnyPlay) -> None:
        result = play.result()
        self.wins[result.winner] += 1
        self.rounds[play.state.round] += 1
        for side, score in enumerate(result.scores):
            self.scores[side, score] += 1
        self.catches += any(tally.snitches for tally in result.tallies)
        self.injuries += sum(tally.injuries for tally in result.tallies)
        if hasattr(play.state, "moments_played"):
            state: HasScenes = play.state
            self.moments.update(state.moments_played())
            self.styles.update(state.styles_chosen())
            self.cast.update(state.had_a_scene())

    def absorb(self, other: "Summary") -> None:
        for name in (each.name for each in fields(self) if each.name != "sides"):
            mine, theirs = getattr(self, name), getattr(other, name)
            if isinstance(mine, Counter):
                mine.update(theirs)  # Unlike adding, this keeps a count of 0.
            else:
                setattr(self, name, mine + theirs)

    @property
    def matches(self) -> int:
        return self.wins.total()

    @property
    def moments_a_round(self) -> float:
        return self.moments.total() / max(1, total(self.rounds))

    def win_rate(self, side: int | None) -> Rate:
        return rate(self.wins[side], self.matches)

    def scores_of(self, side: int) -> Counter[int]:
        return Counter({score: n for (each, score), n in self.scores.items() if each == side})

    def by_moment(self) -> dict[str, tuple[int, int]]:
        """How often each came up and was won, the commonest first."""
        titles = {title for title, _ in self.moments}
        rows = [(t, self.moments[t, True] + self.moments[t, False]) for t in sorted(titles)]
        rows.sort(key=lambda row: -row[1])
        return {title: (played, self.moments[title, True]) for title, played in rows}

    def style_shares(self) -> dict[str, dict[str, float]]:
        """For each position, from round 2 on."""
        positions, styles = (sorted({str(key[n]) for key in self.styles}) for n in (0, 1))
        flown = {p: sum(self.styles[p, style] for style in styles) for p in positions}
        return {p: {s: self.styles[p, s] / max(1, flown[p]) for s in styles} for p in positions}

    def in_a_scene(self) -> dict[str, float]:
        """The share of on-line players who had a choice in a scene, in a match."""
        positions = sorted({str(position) for position, _ in self.cast})
        counts = {p: (self.cast[p, True], self.cast[p, False]) for p in positions}
        shares = {p: cast / (cast + left_out) for p, (cast, left_out) in counts.items()}
        return {"all": sum(cast for cast, _ in counts.values()) / self.cast.total(), **shares}

    def as_json(self) -> dict[str, Any]:
        names = ["home", "away"] if len(self.sides) == 2 else self.sides
        outcomes: dict[int | None, str] = {**dict(enumerate(names)), None: "draw"}
        scenes = {}
        if self.cast:
            scenes = {"styles": self.style_shares(), "in_a_scene": self.in_a_scene()}
        return {
            "matches": self.matches,
            "sides": self.sides,
            "wins": {name: self.wins[side] for side, name in outcomes.items()},
            "win_rates": {name: self.win_rate(side)._asdict() for side, name in outcomes.items()},
            "rounds": {**spread(self.rounds), "counts": dict(sorted(self.rounds.items()))},
            "scores": {name: spread(self.scores_of(side)) for side, name in enumerate(names)},
            "catches": self.catches,
            "injuries": self.injuries,
            **scenes,
            "moments": {
                title: {"played": played, "won": won}
                for title, (played, won) in self.by_moment().items()
            },
        }
