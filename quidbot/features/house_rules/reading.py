"""`/rules`: the rules in force here, marking our rulings and the server's changes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from quidbot import games
from quidbot.core.errors import Stale
from quidbot.core.game import AnyGame
from quidbot.core.text import CHANGED, RULING, bold, clean, shorten, small
from quidbot.core.view import Choice, Menu, View
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.house_rules import buttons
from quidbot.features.house_rules.house import SETTINGS, House, spell
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status
from quidbot.rulebooks.tables import compile_tables, parse

SUMMARY = "summary"
_MOST_CHANGES = 10
_KEY = {RULING: "marks our ruling, not the source's.", CHANGED: "marks a house rule."}


@dataclass
class Book:
    """The rules that someone is reading: a match's own copy, or else the server's."""

    game: AnyGame
    compiled: str
    match: int = 0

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

    def link(self, choice: Choice) -> Choice:
        """From a game's own link, such as "card 3"."""
        page, _, place = choice.action.partition(" ")
        action = buttons.RULES.id(self.game.name, self.match, page, int(place or 0))
        return replace(choice, action=action)


def pages(game: AnyGame) -> dict[str, str]:
    return {SUMMARY: "Summary"} | {n: p.title for n, p in game.rules_pages.items() if p.title}


async def rules(request: Request, page: str = "", game: str = "") -> View:
    """In an open match's channel, that match's rules, unless they are not the ones asked for."""
    page = find(page, pages(games.get(games.MAIN)), "page of the rules") if page else SUMMARY
    name = games.MAIN if page != SUMMARY else game and games.get(game).name
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row and row.status is Status.OPEN and name in ("", row.game):
        return await turn_to(request, row.game, row.id, page, 0)
    return await turn_to(request, name or games.MAIN, 0, page, 0)


async def turn_to(request: Request, name: str, match: int, page: str, place: int) -> View:
    game = games.get(name)
    if not match:
        book = Book(game, (await House.load(request)).compiled(game))
    elif (row := await matches.get(request.tx, match)) and row.game == name:
        book = Book(game, await matches.rulebook(request.tx, row.rulebook), match)
    else:
        raise Stale
    view = summary(book) if page == SUMMARY else _page(book, page, place)
    text = "".join([view.title, *view.lines])
    whose = (
        f"The rules that match {match} began with."
        if match
        else "This server's rules, for new matches."
    )
    view.lines += ["", *(small(f"{m} {it}") for m, it in _KEY.items() if m in text), small(whose)]
    if links := [book.link(Choice(title, n)) for n, title in pages(game).items() if n != page]:
        view.rows.insert(
            0 if page == SUMMARY else len(view.rows), Menu("More of the rules…", links)
        )
    return view


def _page(book: Book, page: str, place: int) -> View:
    if page not in book.game.rules_pages:
        raise Stale
    view = book.game.rules_pages[page].write(book.tables, book.usual.tables, place)
    for row in view.rows:
        choices = row.choices if isinstance(row, Menu) else row
        choices[:] = map(book.link, choices)
    return view


def summary(book: Book) -> View:
    game, own, usual = book.game, book.entries, book.usual.entries
    headed = game.summary(book.tables) if game.summary else {}
    lines = [f"{bold(f'{heading}:')} {text}" for heading, text in headed.items()] or [game.blurb]
    lines += [""] * bool(game.house_rules)
    for key, (path, ours) in game.house_rules.items():
        if path in own:
            same = own[path] == usual[path]
            mark = f" {RULING}" * ours if same else f" {CHANGED} (usually {spell(usual[path])})"
            lines.append(f"{bold(SETTINGS[key].label)}: {spell(own[path])}{mark}")
    above = [rule.path for rule in game.house_rules.values()]
    if changes := [p for p in own | usual if own.get(p) != usual.get(p) and p not in above]:
        lines += ["", bold("Also changed here")]
        lines += [_change(p, own.get(p), usual.get(p)) for p in changes[:_MOST_CHANGES]]
        lines += [f"…and {len(changes) - _MOST_CHANGES} more."] * (len(changes) > _MOST_CHANGES)
    others = [games.get(name) for name in games.NAMES if book.match or name != game.name]
    menu = [buttons.RULES(each.title, each.name, 0, SUMMARY, 0) for each in others]
    onward = [buttons.TABLES("Download tables", game.name), buttons.HOUSE("House rules")]
    return View(f"{game.title}: the rules", lines, [Menu("This server's rules for…", menu), onward])


def _change(path: str, own: object, usual: object) -> str:
    place = f"{CHANGED} {shorten(clean(path.replace('.', ' > ')), 60)}"
    if own is None or usual is None or isinstance(own, list):
        return f"{place}: {'removed' if own is None else 'added' if usual is None else 'edited'}"
    return f"{place}: {shorten(clean(spell(own)), 40)} (usually {shorten(clean(spell(usual)), 40)})"


def _flatten(entry: Any, path: str) -> Iterator[tuple[str, Any]]:
    if isinstance(entry, dict):
        for key, value in entry.items():
            yield from _flatten(value, f"{path}.{key}" if path else key)
    else:
        yield path, entry
