"""`/rules`: the rules in force here, marking our rulings and the server's changes."""

from collections.abc import Callable
from functools import partial

from quidbot import games
from quidbot.core.errors import Stale
from quidbot.core.lineup import Position
from quidbot.core.text import CHANGED, RULING, bold, counted, small, titled
from quidbot.core.view import Menu, Row, View
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.house_rules import charts, deck, summaries
from quidbot.features.house_rules.addresses import button
from quidbot.features.house_rules.book import Book
from quidbot.features.house_rules.settings import SETTINGS, Setting, spell
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status
from quidbot.games.abstract.tables import Tables

SUMMARY = "summary"
PAGES = {
    SUMMARY: "Summary",
    "chasers": "Chasers and Beaters",
    "keepers": "Keepers",
    "seekers": "Seekers",
    "offline": "Off-line",
    deck.PAGE: "Star Moments",
}
_MOST_CHANGES = 10
_KEY = {RULING: "marks our ruling, not the source's.", CHANGED: "marks a house rule."}
_OUTLINED = f"{CHANGED} This server changed the cells that are outlined (in text, marked !)."


async def rules(request: Request, page: str = "", game: str = "") -> View:
    """In an open match's channel, that match's rules, unless they are not the ones asked for."""
    page = find(page, PAGES, "page of the rules") if page else SUMMARY
    name = games.MAIN if page != SUMMARY else game and games.get(game).name
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row and row.status is Status.OPEN and name in ("", row.game):
        return _page(await Book.of_match(request, row), page, 0)
    return _page(await Book.of_server(request, games.get(name or games.MAIN)), page, 0)


async def turn_to(request: Request, game: str, match: int, page: str, number: int) -> View:
    if not match:
        return _page(await Book.of_server(request, games.get(game)), page, number)
    if row := await matches.get(request.tx, match):
        return _page(await Book.of_match(request, row), page, number)
    raise Stale


def _page(book: Book, page: str, number: int) -> View:
    main = book.game.name == games.MAIN
    if page not in (_WRITERS if main else [SUMMARY]):
        raise Stale
    view = _WRITERS[page](book, number)
    text = "".join([view.title, *view.lines])
    key = [small(f"{mark} {meaning}") for mark, meaning in _KEY.items() if mark in text]
    view.lines += ["", *key, book.whose]
    if main:
        links = [book.link(label, name) for name, label in PAGES.items() if name != page]
        view.rows.append(Menu("Tables and Star Moments…", links))
    if page == SUMMARY:
        view.rows += _elsewhere(book)
    return view


def _elsewhere(book: Book) -> list[Row]:
    others = [games.get(name) for name in games.NAMES if book.match or name != book.game.name]
    menu = [button(each.title, "rules", each.name, 0, SUMMARY, 0) for each in others]
    return [
        Menu("This server's rules for…", menu),
        [button("Download tables", "tables", book.game.name), button("House rules", "house")],
    ]


def _summary(book: Book, _: int) -> View:
    game = book.game
    settings = [each for each in SETTINGS.values() if game.name in each.paths]
    lines = summaries.lines(book)
    lines += ["", *(_setting(book, each) for each in settings)] if settings else []
    listed_above = [each.paths[game.name] for each in settings]
    if changes := [path for path in book.changes() if path not in listed_above]:
        lines += ["", bold("Also changed here")]
        lines += [f"{CHANGED} {book.change(path)}" for path in changes[:_MOST_CHANGES]]
        lines += [f"…and {len(changes) - _MOST_CHANGES} more."] * (len(changes) > _MOST_CHANGES)
    return View(f"{game.title}: the rules", lines)


def _setting(book: Book, setting: Setting) -> str:
    path = setting.paths[book.game.name]
    value, usual = book.entries[path], book.usual.entries[path]
    ours = f" {RULING}" * (book.game.name in setting.ruling_in)
    mark = ours if value == usual else f" {CHANGED} (usually {spell(usual)})"
    return f"{bold(setting.label)}: {spell(value)}{mark}"


def _table(page: str, position: Position, book: Book, _: int) -> View:
    own, usual = book.tables.determination, book.usual.tables.determination
    lines = [
        f"The row is your Broomflying roll. Find your column from your team's status and your "
        f"Style. A cell is {bold('Fatigue/Performance')}, and ★ is a Star Moment.",
        *[_OUTLINED] * (own.grids[position] != usual.grids[position]),
        *[f"{CHANGED} This server moved the columns."] * (own.columns != usual.columns),
    ]
    picture = charts.determination(book.tables, book.usual.tables, position, PAGES[page])
    return View(PAGES[page], lines, picture=picture)


def _offline(book: Book, _: int) -> View:
    tables: Tables = book.tables
    own, usual, sheet = tables.offline, book.usual.tables.offline, tables.stand_in

    def mark(entry: str) -> str:
        return RULING if getattr(own, entry) == getattr(usual, entry) else CHANGED

    lines = [
        "One Broomflying roll on a stand-in sheet covers all of a team's off-line players. Each "
        f"earns the {bold('Performance')} below. An off-line Seeker earns none, and rolls only to "
        "see whether a Star Moment comes.",
        f"{RULING} What a failure earns.",
        f"{mark('stand_ins')} The stand-in has {sheet.attributes} in attributes and "
        f"{sheet.skills} in skills.",
        f"{mark('seeker_style')} An off-line Seeker flies {titled(own.seeker_style)}.",
        f"{mark('after_missed_rounds')} Miss {counted(own.after_missed_rounds, 'round')} in a row "
        "and you are off-line, until you press any button.",
        *[_OUTLINED] * (own.performance != usual.performance),
    ]
    title = "Off-line players"
    return View(title, lines, picture=charts.offline(tables, book.usual.tables, title))


_WRITERS: dict[str, Callable[[Book, int], View]] = {
    SUMMARY: _summary,
    "chasers": partial(_table, "chasers", Position.CHASER),
    "keepers": partial(_table, "keepers", Position.KEEPER),
    "seekers": partial(_table, "seekers", Position.SEEKER),
    "offline": _offline,
    deck.PAGE: deck.listing,
    deck.CARD: deck.card,
}
