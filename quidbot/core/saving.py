"""A state as lines of JSON: one for the present, and one for each round that is over."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")


def load(kind: type[T], line: bytes) -> T:
    return cast(T, _adapter(cast(Any, kind)).validate_json(line))


def dump(thing: Any) -> bytes:
    return _adapter(thing.__class__).dump_json(thing, by_alias=True)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@dataclass(slots=True, eq=False)
class Past:
    """It is most of a long match and few presses read it, so it is parsed only when recalled."""

    rounds: list[Any] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.rounds)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Past) and self.lines() == other.lines()

    def add(self, round: object) -> None:
        self.rounds.append(round)

    def recall(self, kind: type[T], index: int) -> T:
        if isinstance(self.rounds[index], bytes):
            self.rounds[index] = load(kind, self.rounds[index])
        return cast(T, self.rounds[index])

    def lines(self) -> list[bytes]:
        return [each if isinstance(each, bytes) else dump(each) for each in self.rounds]
