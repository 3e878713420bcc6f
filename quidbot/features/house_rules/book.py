"""The rules that someone is reading: an open match's own copy, or else the server's."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from quidbot import games
from quidbot.core.game import AnyGame
from quidbot.core.text import clean, shorten, small
from quidbot.core.view import Choice
from quidbot.features.common.request import Request
from quidbot.features.house_rules.addresses import button
from quidbot.features.house_rules.house import House
from quidbot.features.house_rules.settings import spell
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import MatchRow
from quidbot.rulebooks.tables import compile_tables, parse


@dataclass
class Book:
    game: AnyGame
    compiled: str
    match: int = 0

    @classmethod
    async def of_server(cls, request: Request, game: AnyGame) -> Self:
        return cls(game, (await House.load(request)).compiled(game))

    @classmethod
    async def of_match(cls, request: Request, row: MatchRow) -> Self:
        return cls(games.get(row.game), await matches.rulebook(request.tx, row.rulebook), row.id)

    @cached_property
    def usual(self) -> "Book":
        return Book(self.game, compile_tables(self.game))

    @cached_property
    def entries(self) -> dict[str, Any]:
        """Every value by its path. A list is one value."""
        return dict(_flatten(json.loads(self.compiled), ""))

    @property
    def tables(self) -> Any:
        return parse(self.game.tables_type, self.compiled)

    @property
    def whose(self) -> str:
        if self.match:
            return small(f"The rules that match {self.match} began with.")
        return small("This server's rules, for new matches.")

    def changes(self) -> list[str]:
        """The paths at which it differs from the default tables."""
        own, usual = self.entries, self.usual.entries
        return [path for path in own | usual if own.get(path) != usual.get(path)]

    def change(self, path: str) -> str:
        own, usual = self.entries.get(path), self.usual.entries.get(path)
        place = shorten(clean(path.replace(".", " > ")), 60)
        if own is None or usual is None or isinstance(own, list):
            return (
                f"{place}: {'removed' if own is None else 'added' if usual is None else 'edited'}"
            )
        return f"{place}: {_brief(own)} (usually {_brief(usual)})"

    def link(self, label: str, page: str, number: int = 0, detail: str = "") -> Choice:
        return button(label, "rules", self.game.name, self.match, page, number, detail=detail)


def _brief(value: object) -> str:
    return shorten(clean(spell(value)), 40)


def _flatten(entry: Any, path: str) -> Iterator[tuple[str, Any]]:
    if isinstance(entry, dict):
        for key, value in entry.items():
            yield from _flatten(value, f"{path}.{key}" if path else key)
    else:
        yield path, entry
