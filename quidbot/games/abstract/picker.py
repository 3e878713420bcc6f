"""Drawing a Star Moment from the deck."""

from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate

from quidbot.core.lineup import CHASER, Position
from quidbot.core.state import NOBODY
from quidbot.games.abstract.deck import Card, Deck
from quidbot.games.abstract.state import Moment, Player, Quidditch
from quidbot.games.abstract.terms import Status


def open_moment(
    play: Quidditch, player: Player, card: Card | None = None, instead_of: str = ""
) -> Moment:
    """Cast a moment for this player, drawing the card unless one is given."""
    match = play.state
    if instead_of in match.used_cards:
        match.used_cards.remove(instead_of)
    could_have_been: list[str] = []
    if card is None:
        candidates = _candidates(play, player, instead_of)
        card = _draw(play, player, candidates)
        could_have_been = [each.title for each in candidates if each is not card]
    if card is not play.tables.deck.chase:
        match.used_cards.append(card.title)
    match.now.draws += 1
    rival = _one_of(play, player, "rival", 1 - player.side, card.rival) if card.rival else None
    is_chaser = player.position is CHASER
    chaser = player.id if is_chaser else _one_of(play, player, "mate", player.side, CHASER)
    return Moment(player.id, card.title, rival, chaser, could_have_been)


def _candidates(play: Quidditch, player: Player, instead_of: str) -> list[Card]:
    """No card returns until the ones open to this player have run out."""
    match = play.state
    status = match.now.teams[player.side].status
    fitting = _open_to(play.tables.deck, player.position, match.round, status)
    if instead_of:
        fitting = [card for card in fitting if card.title != instead_of] or fitting
    used = match.used_cards
    if fresh := [card for card in fitting if card.title not in used]:
        return fresh
    returned = {card.title for card in fitting}
    match.used_cards = [title for title in match.used_cards if title not in returned]
    return fitting


@lru_cache(maxsize=1024)
def _open_to(deck: Deck, position: Position, round: int, status: Status) -> list[Card]:
    return [c for c in deck.by_position[position] if c.from_round <= round and status in c.status]


def _draw(play: Quidditch, player: Player, cards: list[Card]) -> Card:
    marks = list(accumulate([card.weight for card in cards]))
    return cards[bisect_left(marks, play.die(player.id, "draw", marks[-1]))]


def _one_of(play: Quidditch, player: Player, purpose: str, side: int, position: Position) -> str:
    """Someone on-line where possible, since they can write their half of the scene."""
    able = play.state.at(side, position)
    if len(able) > 1:
        able = [each for each in able if each.control is not NOBODY] or able
    return (able[0] if len(able) == 1 else play.draw(player.id, purpose, able)).id
