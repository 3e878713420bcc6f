"""The Star Moments, as pages of `/rules`."""

from quidbot.core.errors import Stale
from quidbot.core.text import CHANGED, RULING, bold, italic, listed, signed, small, titled
from quidbot.core.view import Menu, Row, View
from quidbot.features.house_rules.book import Book
from quidbot.games.abstract.deck import Attempt, Card, Deck, Option, Outcome, fill
from quidbot.games.abstract.terms import Status
from quidbot.games.abstract.wording import effects

PAGE, CARD = "deck", "card"
_A_PAGE = 20
_ANYONE = {
    "player": "[player]",
    "rival": "[rival]",
    "chaser": "[a Chaser]",
    "team": "[team]",
    "opponents": "[opponents]",
}


def listing(book: Book, page: int) -> View:
    cards = _cards(book)
    pages = range(0, len(cards), _A_PAGE)
    page = min(page, len(pages) - 1)
    shown = list(enumerate(cards))[pages[page] :][:_A_PAGE]
    lines = [f"{bold(card.title)}{_mark(book, card)} · {_open_to(card)}" for _, card in shown]
    menu = [book.link(card.title, CARD, n, _open_to(card)) for n, card in shown]
    turns = [("Previous", page - 1), ("More", page + 1)]
    buttons = [book.link(label, PAGE, to) for label, to in turns if to in range(len(pages))]
    rows: list[Row] = [Menu("Read a card…", menu), buttons]
    title = f"Star Moments {shown[0][0] + 1} to {shown[-1][0] + 1} of {len(cards)} {RULING}"
    return View(title, lines, [row for row in rows if row])


def card(book: Book, number: int) -> View:
    cards = _cards(book)
    if number >= len(cards):
        raise Stale
    shown = cards[number]
    lines = [small(_terms(shown)), italic(fill(shown.scene, _ANYONE))]
    lines += [line for option in shown.options for line in ("", *_option(option))]
    back = book.link("Back to the deck", PAGE, number // _A_PAGE)
    return View(f"{shown.title}{_mark(book, shown) or f' {RULING}'}", lines, [[back]])


def _cards(book: Book) -> list[Card]:
    deck: Deck = book.tables.deck
    return [deck.chase, *deck.moments]


def _mark(book: Book, card: Card) -> str:
    return "" if book.usual.tables.deck.by_title.get(card.title) == card else f" {CHANGED}"


def _open_to(card: Card) -> str:
    return ", ".join(titled(each) for each in dict.fromkeys(card.positions))


def _terms(card: Card) -> str:
    terms = [
        _open_to(card),
        card.rival and f"against a {titled(card.rival)}",
        card.from_round > 1 and f"from round {card.from_round}",
        set(card.status) != set(Status)
        and f"when {listed((titled(each) for each in Status if each in card.status), 'or')}",
    ]
    return " · ".join(term for term in terms if isinstance(term, str))


def _option(option: Option) -> list[str]:
    rolls = ", then ".join(map(_roll, option.rolls))
    head = f"{bold(option.label)}{' (bold)' * option.bold}: {rolls}"
    return [head, _outcome("Won", option.win), _outcome("Lost", option.lose)]


def _roll(attempt: Attempt) -> str:
    skill = titled(attempt.skill) if attempt.skill else "position's skill"
    skill += f" + {titled(attempt.attribute)}" if attempt.attribute else ""
    skill += f" {signed(attempt.modifier)}" if attempt.modifier else ""
    if attempt.against:
        return f"{skill} vs {titled(attempt.against)}"
    return f"{skill} ({titled(attempt.needs)})"


def _outcome(how: str, outcome: Outcome) -> str:
    glory = f" Glory {signed(outcome.glory)}." if outcome.glory else ""
    return f"{how}: {effects(outcome) or 'no effect'}.{glory}"
