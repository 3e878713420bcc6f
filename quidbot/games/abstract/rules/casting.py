"""Who has a Star Moment, which card it is, and who else is in it."""

from bisect import bisect_left
from collections.abc import Collection
from itertools import accumulate

from quidbot.core.lineup import Position
from quidbot.core.state import Control
from quidbot.games.abstract.state import SIDES, MatchState, Moment, Part, Player, Quidditch
from quidbot.games.abstract.tables.deck import Card
from quidbot.games.abstract.tables.terms import ENGAGEMENT, Role

_HELPERS = [position for position in Position if position is not Position.SEEKER]


def line_up(play: Quidditch) -> None:
    """Queue the round's moments, and after them its chases, in random order."""
    match, snitch = play.state, play.tables.rules.snitch
    stars = [seat for seat, flight in match.now.flights.items() if flight.star]
    if match.round >= snitch.dusk:
        seekers = [match.seeker(side).id for side in SIDES]
    else:
        seekers = [
            seat
            for seat in stars
            if match.seats[seat].position is Position.SEEKER
            and play.die(seat, "snitch", 100) <= snitch.chance(match.round)
        ]
    match.chases = play.shuffled("snitch", "order", seekers) if len(seekers) > 1 else seekers
    match.stars = [seat for seat in stars if seat not in seekers]
    spotlight = play.tables.additions.spotlight_from
    if spotlight and match.round >= spotlight and not (stars or seekers):
        able = [p for p in match.flying_online() if p.position in _HELPERS and not is_absent(p)]
        match.stars = [_first_in_line(play, "pitch", "spotlight", able).id] if able else []


def open_next(play: Quidditch) -> bool:
    """With a cast, the round's moments open together. Chases always come one at a time."""
    match, tables = play.state, play.tables
    while match.stars and (tables.additions.cast or not match.moment):
        moment = cast(play, match.seats[match.stars.pop(0)])
        match.open_moments = [*match.open_moments, moment]
    if match.chases and not match.moment:
        match.moment = cast(play, match.seats[match.chases.pop(0)], tables.deck.chase)
    return match.moment is not None


def cast(play: Quidditch, star: Player, card: Card | None = None, instead_of: str = "") -> Moment:
    """A moment for this player, drawing the card unless one is given."""
    match, scenes = play.state, play.tables.additions
    if instead_of in match.used_cards:
        match.used_cards.remove(instead_of)
    others = [each for each in match.open_moments if each.seat != star.id]
    busy = {star.id, *match.stars, *(part.seat for each in others for part in each.parts)}
    free = [player for player in match.flying_online() if player.id not in busy]
    candidates = [] if card else _candidates(play, star, instead_of, free)
    card = card or _draw(play, star, candidates)
    chase = card is play.tables.deck.chase
    if not chase:
        match.used_cards.append(card.title)
    match.now.draws += 1

    def pick(purpose: str, side: int, positions: Collection[Position]) -> Player | None:
        able = [p for p in free if p.side == side and p.position in positions]
        return _first_in_line(play, star.id, purpose, able) if able else None

    # Only luck may help or hinder an off-line Seeker, so they have no team-mate in a scene.
    rival, mates = None, []
    if play.tables.stages_of(card.title):
        rival = match.seeker(1 - star.side)
        seekers = [seeker for seeker in (star, rival) if seeker.online]
        mates = [pick("helper", seeker.side, _HELPERS) for seeker in seekers]
    elif scenes.cast and star.online and not chase:
        rival = pick("rival", 1 - star.side, [card.rival] if card.rival else _HELPERS)
        mates = [pick("helper", star.side, card.mates) or pick("helper", star.side, _HELPERS)]
    parts = [Part(star.id, Role.STAR), *([Part(rival.id, Role.RIVAL)] if rival else [])]
    parts += [Part(mate.id, Role.MATE) for mate in mates if mate]
    if card.rival and not rival:
        rival = _anyone(play, star, "rival", 1 - star.side, card.rival)
    ours = [p for p in (star, *mates) if p and p.side == star.side]
    chaser = next((p for p in ours if p.position is Position.CHASER), None)
    chaser = chaser or _anyone(play, star, "mate", star.side, Position.CHASER)
    passed_over = [each.title for each in candidates if each is not card]
    return Moment(
        star.id, card.title, rival.id if rival else None, chaser.id, passed_over, parts=parts
    )


def _candidates(play: Quidditch, star: Player, instead_of: str, free: list[Player]) -> list[Card]:
    """No card returns until the ones open to this player have run out."""
    match = play.state
    status, cards = match.now.teams[star.side].status, play.tables.deck.by_position[star.position]
    fitting = [card for card in cards if card.from_round <= match.round and status in card.status]
    fitting = [card for card in fitting if card.title != instead_of] or fitting
    fresh = [card for card in fitting if card.title not in match.used_cards]
    if not fresh:
        returned = {card.title for card in fitting}
        match.used_cards = [title for title in match.used_cards if title not in returned]
        fresh = fitting
    if not play.tables.additions.cast:
        return fresh
    rivals = {None, *(player.position for player in free if player.side != star.side)}
    return [card for card in fresh if card.rival in rivals] or fresh


def _draw(play: Quidditch, star: Player, cards: list[Card]) -> Card:
    marks = list(accumulate(card.weight for card in cards))
    return cards[bisect_left(marks, play.die(star.id, "draw", marks[-1]))]


def _first_in_line(play: Quidditch, key: str, purpose: str, able: list[Player]) -> Player:
    """Whoever is here, then whoever has had no part yet, then the more engaged Style."""
    places = [(is_absent(p), p.parts > 0, -ENGAGEMENT[p.style], p.parts) for p in able]
    best = min(places)
    first = [player for player, place in zip(able, places, strict=True) if place == best]
    return _by_lot(play, key, purpose, first)


def _anyone(play: Quidditch, star: Player, purpose: str, side: int, position: Position) -> Player:
    """Someone on-line where possible, since they can write their half of the scene."""
    able = play.state.at(side, position)
    return _by_lot(play, star.id, purpose, [each for each in able if each.online] or able)


def _by_lot(play: Quidditch, key: str, purpose: str, players: list[Player]) -> Player:
    return players[0] if len(players) == 1 else play.draw(key, purpose, players)


def is_absent(player: Player) -> bool:
    """They did not pick this round's Style themselves."""
    return player.control is Control.PERSON and (player.missed > 0 or player.on_orders)


def moment_of(match: MatchState, player: Player) -> tuple[Moment, Part] | None:
    for moment in match.open_moments:
        if part := moment.part(player.id):
            return moment, part
    return None
