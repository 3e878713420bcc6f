"""What a log says. Its text uses the marks of `core.text`, and each format escapes all of it."""

from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import Literal


@dataclass(frozen=True)
class Passage:
    kind: Literal["post", "outcome", "play", "ruling", "pose", "stands"]
    title: str
    lines: list[str]
    colour: str | None = None
    details: list[str] = field(default_factory=list)  # Dice and sums, which are folded away.
    undone: bool = False

    @property
    def paragraphs(self) -> list[list[str]]:
        return [list(group) for written, group in groupby(self.lines, key=bool) if written]


@dataclass(frozen=True)
class Throw:
    who: str
    purpose: str
    sides: int
    dice: list[int]
    level: str


@dataclass(frozen=True)
class Chapter:
    passages: list[Passage] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)


@dataclass(frozen=True)
class Team:
    name: str
    colour: str
    score: int
    players: list[tuple[str, str]]  # Each with their role at the whistle.


@dataclass(frozen=True)
class Table:
    headings: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Story:
    number: int
    title: str
    game: str
    opened: date
    summary: str
    teams: list[Team]
    honours: list[tuple[str, str]]
    rounds: Table | None
    chapters: dict[int, Chapter]  # By round. 0 is before the whistle.
    seed_hash: str
    seed: str | None

    @property
    def dateline(self) -> str:
        return f"{self.game} · Match {self.number} · {self.opened.day} {self.opened:%B %Y}"
