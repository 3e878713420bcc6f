"""The draw: who meets whom, and in which round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quidbot.features.seasons.store.seasons import Fixture, Format


def draw(teams: Sequence[int], format: Format) -> list[Fixture]:
    """`teams` are ids, with the top seed first."""
    if format is Format.KNOCKOUT:
        return _knock_out(teams)
    rounds = list(_round_robin(teams))
    if format is Format.DOUBLE:
        rounds += [[(away, home) for home, away in pairs] for pairs in rounds]
    ties = [(round, *pair) for round, pairs in enumerate(rounds, 1) for pair in pairs]
    return [Fixture(number, *tie) for number, tie in enumerate(ties, 1)]


def _round_robin(teams: Sequence[int]) -> Iterator[list[tuple[int, int]]]:
    """The circle method. Each team in the circle has one turn against the hub, or else a bye."""
    circle, hub = (teams, None) if len(teams) % 2 else (teams[1:], teams[0])
    size = len(circle)
    for turn in range(size):
        pairs = []
        if hub is not None:
            pairs.append((circle[turn], hub) if turn % 2 else (hub, circle[turn]))
        for step in range(1, size // 2 + 1):
            ahead, behind = circle[(turn + step) % size], circle[turn - step]
            pairs.append((behind, ahead) if step % 2 else (ahead, behind))
        yield pairs


class _Slot(NamedTuple):
    team: int | None = None
    winner_of: int | None = None


def _knock_out(teams: Sequence[int]) -> list[Fixture]:
    """The top seeds get the byes, and the first two can only meet in the final."""
    slots = [_Slot(teams[seed]) if seed < len(teams) else _Slot() for seed in _bracket(len(teams))]
    fixtures: list[Fixture] = []
    for round in range(1, len(slots).bit_length()):
        pairs, slots = list(zip(slots[::2], slots[1::2], strict=True)), []
        for home, away in pairs:
            if away == _Slot():
                slots.append(home)
                continue
            number = len(fixtures) + 1
            fixtures.append(
                Fixture(number, round, home.team, away.team, home.winner_of, away.winner_of)
            )
            slots.append(_Slot(winner_of=number))
    return fixtures


def _bracket(teams: int) -> list[int]:
    """Seeds from 0, in the order they stand in a bracket whose size is a power of two."""
    seeds = [0]
    while len(seeds) < teams:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return seeds
