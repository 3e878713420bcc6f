"""Dice that anyone can check once the match's seed is revealed."""

import hashlib
import hmac
from typing import NamedTuple, Protocol


class Roll(NamedTuple):
    key: str
    sides: int
    dice: list[int]


class Dice(Protocol):
    def roll(self, round: int, seat: str, purpose: str, count: int, sides: int) -> Roll: ...


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def faces(seed: str, key: str, count: int, sides: int) -> list[int]:
    """Each die depends only on the key and its index, so a larger pool keeps its first dice."""
    digests = (hmac.digest(seed.encode(), f"{key}#{n}".encode(), "sha256") for n in range(count))
    return [int.from_bytes(digest) % sides + 1 for digest in digests]


class KeyedDice:
    """Dice fixed by round, seat, purpose and occurrence, so that undo cannot fish for better."""

    def __init__(self, seed: str, occurrences: dict[str, int]) -> None:
        self._seed = seed
        self._occurrences = occurrences  # Part of the saved state: undo winds it back.
        self.rolls: list[Roll] = []

    def roll(self, round: int, seat: str, purpose: str, count: int, sides: int) -> Roll:
        if not next(iter(self._occurrences), "").startswith(f"{round}/"):
            self._occurrences.clear()
        stem = f"{round}/{seat}/{purpose}"
        self._occurrences[stem] = occurrence = self._occurrences.get(stem, 0) + 1
        key = f"{stem}/{occurrence}"
        self.rolls.append(Roll(key, sides, faces(self._seed, key, count, sides)))
        return self.rolls[-1]
