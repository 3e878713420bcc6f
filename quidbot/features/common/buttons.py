"""A button is declared once, with the types of what it carries. Its id is "name:part:part…"."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any, Generic, TypeVarTuple, get_args

from pydantic import TypeAdapter, ValidationError

from quidbot.core.errors import Forbidden, Stale
from quidbot.core.view import Choice, Tone, View
from quidbot.features.common.request import Request

Parts = TypeVarTuple("Parts")

DECLARED: dict[str, "Button[*tuple[Any, ...]]"] = {}


class Button(Generic[*Parts]):
    """Such as `TABLE = Button[int]("season:table")`. Menu entries and forms are buttons too.

    A name is one word, or two with a colon between. Only the last part may hold a colon.
    """

    action: Callable[[Request, *Parts], Awaitable[View]]

    def __init__(self, name: str) -> None:
        assert name not in DECLARED
        self.name = name
        DECLARED[name] = self

    def id(self, *parts: *Parts) -> str:
        return ":".join([self.name, *(str(part) for part in parts)])

    def __call__(
        self, label: str, *parts: *Parts, tone: Tone = Tone.PLAIN, detail: str = ""
    ) -> Choice:
        return Choice(label, self.id(*parts), tone=tone, detail=detail)

    def does(self, action: Callable[[Request, *Parts], Awaitable[View]]) -> None:
        """Name the action that a press runs. A sent form's answers are in `request.answers`."""
        self.action = action

    def rings(self, action: Callable[[Request, *Parts], Awaitable[View]]) -> None:
        """The same for an alarm, which only the bot itself may press."""

        async def guarded(request: Request, /, *parts: *Parts) -> View:
            if request.actor.user is not None:
                raise Forbidden("Only the bot itself presses that.")
            return await action(request, *parts)

        self.action = guarded

    def read(self, carried: str) -> tuple[*Parts]:
        typed = carried.split(":", len(self._types) - 1) if self._types else []
        try:
            parts = self._reader.validate_python(typed)
        except ValidationError:
            raise Stale from None
        if any(isinstance(part, int) and not 0 <= part < 2**63 for part in parts):
            raise Stale  # SQLite holds no such id.
        return parts

    @cached_property
    def _types(self) -> tuple[Any, ...]:
        return get_args(vars(self).get("__orig_class__"))

    @cached_property
    def _reader(self) -> TypeAdapter[tuple[*Parts]]:
        shape: Any = tuple.__class_getitem__(self._types)
        return TypeAdapter(shape)


def declared(id: str) -> tuple["Button[*tuple[Any, ...]]", str] | None:
    """The button that made this id, and what it carries."""
    for words in (2, 1):
        name = ":".join(id.split(":")[:words])
        if name in DECLARED:
            return DECLARED[name], id[len(name) + 1 :]
    return None
