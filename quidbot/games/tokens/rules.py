"""What a piece or a Bludger may do, and what comes of it. Only `flip` sees a hidden token.

Pieces move one at a time, so one may take a space that a team-mate is leaving, but a ring of them
cannot trade places. A pinned order relies only on other pinned orders. So every other piece can
always stay put, and the computer can plan those afresh after any change.
"""

from collections.abc import Iterable, Iterator
from itertools import product

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.text import counted
from quidbot.games.tokens import pitch
from quidbot.games.tokens.pitch import K_SPACES, STEPS, Hoop, Space, around, neighbours
from quidbot.games.tokens.state import (
    D6,
    Bludger,
    Find,
    Flight,
    Flip,
    Grab,
    Order,
    Piece,
    Shot,
    Throw,
    TokenMatch,
    Tokens,
)
from quidbot.games.tokens.tables import Tables, Token

_TOTALS = [sum(dice) for dice in product(range(1, D6 + 1), repeat=2)]
Route = list[Space]


def free_spaces(match: TokenMatch, piece: Piece) -> list[Space]:
    """Where a piece can go without upsetting any order given so far, nearest first."""
    others = [each for each in match.seats.values() if each.at and each is not piece]
    barred = {each.to for each in others} | {each.at for each in match.bludgers}
    barred |= {each.space for each in _followers(match, piece)} | {*K_SPACES[1 - piece.side]}
    spaces = [at for at in around(piece.side, piece.space, piece.reach) if at not in barred]
    if piece.position is Position.KEEPER:
        return [at for at in spaces if at in K_SPACES[piece.side]]
    return spaces


def legal_spaces(match: TokenMatch, piece: Piece) -> list[Space]:
    """Where a person may send a piece. They may overrule what is only suggested for others."""
    near = around(piece.side, piece.space, piece.reach)
    return [at for at in near if not objection(match, piece, at)]


def objection(match: TokenMatch, piece: Piece, to: Space) -> str | None:
    if (steps := STEPS[piece.space][to]) > piece.reach:
        if not piece.reach:
            return f"{piece.name} has drunk a Slow Potion, and cannot move this turn."
        return (
            f"{to} is {steps} steps from {piece.at}, and {piece.name} has "
            f"{counted(piece.reach, 'step')} this turn. Choose a nearer space."
        )
    if piece.position is Position.KEEPER and to not in K_SPACES[piece.side]:
        first, *_, last = K_SPACES[piece.side]
        return f"A Keeper keeps to the K spaces. Choose from {first} to {last}."
    if to in K_SPACES[1 - piece.side]:
        return f"{to} is one of the other team's K spaces. Stop short of column {to[0]}."
    if any(bludger.at == to for bludger in match.bludgers):
        return f"A Bludger is on {to}. Choose another space."
    return _in_the_way(match, piece, to)


def _in_the_way(match: TokenMatch, piece: Piece, to: Space) -> str | None:
    if holder := reserved_by(match, to, besides=piece):
        return f"{holder.name} is already set to end on {to}. Change that, or go elsewhere."
    other = match.by_space().get(to, piece)
    if other is piece:
        return None
    if other.to == to:
        advice = "Move them first, or go" if other.side == piece.side else "Go"
        return f"{other.name} is on {to}. {advice} elsewhere."
    if any(other is each for each in _followers(match, piece)):
        return (
            f"{other.name} cannot leave {to} until {piece.name} has moved, and pieces move one "
            "at a time. Choose another space."
        )
    return None


def reserved_by(match: TokenMatch, space: Space, besides: Piece | None = None) -> Piece | None:
    pinned = (each for each in match.seats.values() if each.order and each.order.pinned)
    return next((each for each in pinned if each.to == space and each is not besides), None)


def _followers(match: TokenMatch, piece: Piece) -> Iterator[Piece]:
    """Whoever is to take this piece's space, then whoever is to take theirs, and so on."""
    movers = {each.to: each for each in match.flying(piece.side) if each is not piece}
    while (follower := movers.pop(piece.space, None)) is not None:
        yield follower
        piece = follower


def pin(match: TokenMatch, piece: Piece, order: Order) -> None:
    """Fix an order, and the orders of those who must get out of its way."""
    piece.order, order.pinned = order, True
    ahead = match.by_space().get(order.to, piece)
    if ahead is not piece and ahead.order:
        pin(match, ahead, ahead.order)


def entries(match: TokenMatch, piece: Piece) -> list[Space]:
    """The K spaces on which a returning piece may come back."""
    taken = match.occupied() - {piece.at}
    free = (at for at in K_SPACES[piece.side] if at not in taken)
    return [at for at in free if not reserved_by(match, at, besides=piece)]


def quaffle_is_free(match: TokenMatch) -> bool:
    """Whether nobody will have a Quaffle once the plan's moves are made."""
    order = match.seats[match.carrier].order if match.carrier else None
    return match.carrier is None or bool(order and order.hoop)


def claims(match: TokenMatch, piece: Piece) -> bool:
    """Whether the plan leaves this piece on a face-up token that it can take."""
    token = match.face_up.get(piece.to)
    if piece.position is Position.SEEKER:
        return token is Token.SNITCH
    return piece.position is Position.CHASER and token is Token.QUAFFLE and quaffle_is_free(match)


def may_flip(match: TokenMatch, piece: Piece) -> bool:
    if not piece.order or piece.order.hoop or piece.potion is Token.SLOW_POTION:
        return False
    flips = piece.position in (Position.CHASER, Position.SEEKER)
    return flips and (piece.to in match.hidden or claims(match, piece))


def flippers(match: TokenMatch) -> list[Piece]:
    """Who flips if the plan is played, in order. A face-up Snitch cannot be declined."""
    chaser = [match.seats[match.flipper]] if match.flipper else []
    seekers = match.flying(match.turn.side, Position.SEEKER)
    willing = [each for each in seekers if match.seeker_flips or claims(match, each)]
    return [each for each in (*chaser, *willing) if may_flip(match, each)]


def flip(play: Tokens, piece: Piece) -> None:
    match, at = play.state, piece.space
    token = match.hidden.pop(at, None) or match.face_up.pop(at)
    match.turn.flips.append(Flip(seat=piece.id, at=at, found=_take_effect(play, piece, token)))


def _take_effect(play: Tokens, piece: Piece, token: Token) -> Find:
    match = play.state
    match token:
        case Token.SNITCH if piece.position is Position.SEEKER:
            match.catcher = piece.id
            match.scores[piece.side] += match.snitch_points
            return "snitch_caught"
        case Token.QUAFFLE if piece.position is Position.CHASER and not match.carrier:
            match.carrier = piece.id
            return "quaffle"
        case Token.SNITCH | Token.QUAFFLE:
            match.face_up[piece.space] = token
            return "snitch_seen" if token is Token.SNITCH else "spare_quaffle"
        case Token.SPEED | Token.SLOW_POTION:
            piece.potion = token
            return "speed" if token is Token.SPEED else "slow_potion"
        case Token.PENALTY:
            match.send_off(piece, play.tables.rules.penalty_turns)
            return "penalty"
    return "no_effect"


def guarded(match: TokenMatch, defenders: int) -> Hoop | None:
    keepers = match.flying(defenders, Position.KEEPER)
    return pitch.nearest_hoop(keepers[0].space) if keepers else None


def open_hoops(match: TokenMatch, tables: Tables, side: int, space: Space) -> dict[Hoop, int]:
    """What two dice must reach for each hoop that may be aimed at, easiest first."""
    shut = guarded(match, 1 - side)
    distances = {hoop: pitch.hoop_distance(side, space, hoop) for hoop in Hoop if hoop is not shut}
    needs = {hoop: tables.rules.needed(distance) for hoop, distance in distances.items()}
    return dict(sorted(needs.items(), key=lambda each: each[1]))


def chance(needs: int) -> float:
    return sum(total >= needs for total in _TOTALS) / len(_TOTALS)


def shoot(play: Tokens, chaser: Piece, hoop: Hoop) -> None:
    match = play.state
    needs = open_hoops(match, play.tables, chaser.side, chaser.space)[hoop]
    throw = Throw.of(play.roll(chaser.id, "shot", 2, D6))
    shot = Shot(
        seat=chaser.id, at=chaser.space, hoop=hoop, needs=needs, throw=throw, outcome="miss"
    )
    if throw.total >= needs:
        shot.outcome = "goal"
        match.scores[chaser.side] += play.tables.rules.goal_points
    elif throw.total == needs - 1 and guarded(match, 1 - chaser.side):
        shot.outcome = "guarded"
    match.turn.shot, match.carrier = shot, None


def roll_bludgers(play: Tokens) -> None:
    """The waiting team's dice. A Bludger whose Beater is off the board gets none."""
    match = play.state
    for number, bludger in enumerate(match.bludgers, 1):
        beater = match.batter(bludger)
        if beater.side != match.turn.side and beater.at:
            throw = Throw.of(play.roll(f"bludger{number}", "flight", 1, D6))
            match.turn.bludger_dice.append(throw)
            bludger.die = throw.total


def placements(match: TokenMatch, beater: Piece) -> list[Space]:
    """Where this Beater may put the Bludger that is due this turn."""
    taken = match.occupied() - {match.turn.placed.at if match.turn.placed else None}
    beside = neighbours(beater.side, beater.space)
    return [at for at in beside if at not in taken and not reserved_by(match, at)]


def place_bludger(match: TokenMatch, beater: Piece, at: Space) -> None:
    """Put down this turn's Bludger, or put it somewhere else instead."""
    if match.turn.placed:
        match.bludgers.pop()
    match.bludgers.append(Bludger(at=at, beater=beater.id))
    match.turn.placed = Grab(seat=beater.id, at=at)


def takeable(match: TokenMatch, side: int) -> list[Bludger]:
    return [bludger for bludger in match.bludgers_against(side) if not bludger.fresh]


def takes(match: TokenMatch, piece: Piece, at: Space) -> list[Bludger]:
    """The Bludgers that this piece would take over by ending its move there."""
    if piece.position is not Position.BEATER:
        return []
    return [bludger for bludger in takeable(match, piece.side) if STEPS[at][bludger.at] == 1]


def take_over(match: TokenMatch) -> None:
    for piece in match.flying(match.turn.side):
        for bludger in takes(match, piece, piece.space):
            bludger.beater, bludger.fresh, bludger.die = piece.id, True, 0
            match.turn.takeovers.append(Grab(seat=piece.id, at=bludger.at))


def victims(match: TokenMatch, route: Iterable[Space]) -> list[Piece]:
    standing = match.by_space()
    return [standing[at] for at in dict.fromkeys(route) if at in standing]


def walls(match: TokenMatch, bludger: Bludger) -> set[Space]:
    return {each.at for each in match.bludgers if each is not bludger}


def clear_routes(
    match: TokenMatch, bludger: Bludger, start: Space, steps: int
) -> dict[Space, Route]:
    """The shortest way to each space in range that hits nobody before its end."""
    side, standing, barred = match.batter(bludger).side, match.by_space(), walls(match, bludger)
    routes: dict[Space, Route] = {start: []}
    frontier = [start]
    for here in frontier:
        for at in neighbours(side, here) if len(routes[here]) < steps else ():
            if at not in routes and at not in barred:
                routes[at] = [*routes[here], at]
                if at not in standing:
                    frontier.append(at)
    return routes


def through(match: TokenMatch, bludger: Bludger, stops: Iterable[Space]) -> Route:
    """The route that visits these spaces, going round any piece in the gaps between them."""
    route: Route = []
    for stop in stops:
        if stop in walls(match, bludger):
            raise Refusal(f"Another Bludger is on {stop}. Go round it.")
        start = route[-1] if route else bludger.at
        leg = clear_routes(match, bludger, start, bludger.die - len(route)).get(stop)
        if leg is None:
            raise Refusal(
                f"The Bludger on {bludger.at} has {counted(bludger.die, 'step')}, which will not "
                f"take it to {stop} that way. It goes round any piece whose space you do not name."
            )
        route += leg
    return route


def fly_bludger(play: Tokens, bludger: Bludger, route: Route) -> None:
    match = play.state
    hit = victims(match, route)
    flight = Flight(
        seat=bludger.beater,
        route=[bludger.at, *route],
        victims={victim.space: victim.id for victim in hit},
    )
    match.turn.flights.append(flight)
    bludger.at, bludger.die, bludger.fresh = flight.route[-1], 0, False
    for victim in hit:
        match.send_off(victim, play.tables.rules.knock_out_turns)
