"""The suggested plan, which is also the computer's play. It knows only what the picture shows."""

from collections import Counter
from collections.abc import Callable, Container
from itertools import chain

from quidbot.core.lineup import Position
from quidbot.games.tokens import pitch, rules
from quidbot.games.tokens.pitch import STEPS, Hoop, Space, neighbours
from quidbot.games.tokens.state import D6, Bludger, Order, Piece, Swing, TokenMatch, Tokens
from quidbot.games.tokens.tables import Tables, Token

Rank = Callable[[Space], tuple[int, ...]]  # Lower is better.
_FIRST_PICK = [Position.SEEKER, Position.CHASER, Position.BEATER, Position.KEEPER]
_MIDDLE_ROW = pitch.HOOP_ROWS[Hoop.MIDDLE]


def draw_up(match: TokenMatch, tables: Tables) -> None:
    """Suggest an order for every piece whose owner has not chosen one."""
    open_pieces = [p for p in match.flying(match.turn.side) if not (p.order and p.order.pinned)]
    for piece in open_pieces:
        piece.order = None
    snitch = match.snitch
    # A team-mate on the Snitch makes way, and a shot frees the Quaffle for the other Chasers.
    open_pieces.sort(
        key=lambda p: (p.at != snitch, p.id != match.carrier, _FIRST_PICK.index(p.position))
    )
    for piece in open_pieces:
        piece.order = _order(match, tables, piece)
    _pick_flipper(match)


def _order(match: TokenMatch, tables: Tables, piece: Piece) -> Order:
    if piece.id == match.carrier:
        hoop, needs = next(iter(rules.open_hoops(match, tables, piece.side, piece.space).items()))
        if needs <= tables.coach.shoots_needing or _last_chance(match, tables):
            return Order(to=piece.space, hoop=hoop)
    return Order(to=min(rules.free_spaces(match, piece), key=ranking(match, piece)))


def _last_chance(match: TokenMatch, tables: Tables) -> bool:
    return match.round >= 2 * tables.rules.last_turn - 1


def _pick_flipper(match: TokenMatch) -> None:
    if match.flipper_pinned and (
        not match.flipper or rules.may_flip(match, match.seats[match.flipper])
    ):
        return
    side = match.turn.side
    # A Penalty would cost the carrier the Quaffle, so the carrier flips only when told to.
    able = [
        chaser
        for chaser in match.flying(side, Position.CHASER)
        if rules.may_flip(match, chaser) and chaser.id != match.carrier
    ]
    able.sort(key=lambda p: (not rules.claims(match, p), pitch.columns_to_go(side, p.to)))
    match.flipper, match.flipper_pinned = able[0].id if able else None, False


def catch_would_win(match: TokenMatch, side: int) -> bool:
    return match.scores[side] + match.snitch_points >= match.scores[1 - side]


def seeker_should_flip(match: TokenMatch, side: int) -> bool:
    return not match.snitch and catch_would_win(match, side)


def entry(match: TokenMatch, piece: Piece) -> Space | None:
    """Where a returning piece comes back: away from Bludgers, and then near the middle."""
    exposure = _exposure(match, piece.side)
    spaces = rules.entries(match, piece)
    return min(spaces, key=lambda at: (exposure(at), _off_centre(at)), default=None)


def ranking(match: TokenMatch, piece: Piece) -> Rank:
    if piece.position is Position.SEEKER:
        return _seeker(match, piece)
    role = {Position.CHASER: _chaser, Position.BEATER: _beater, Position.KEEPER: _keeper}
    rank = (_carrier if piece.id == match.carrier else role[piece.position])(match, piece)
    snitch = match.snitch
    return (lambda at: (at == snitch, *rank(at))) if snitch else rank


def _seeker(match: TokenMatch, piece: Piece) -> Rank:
    side, snitch, danger = piece.side, match.snitch, _danger(match, piece.side)
    if not catch_would_win(match, side):
        return lambda at: (at == snitch, danger(at))
    if snitch:
        return lambda at: (STEPS[at][snitch], danger(at))
    midfield, exposure = len(pitch.COLUMNS) // 2, _exposure(match, side)
    return lambda at: (
        _gap(side, at, match.hidden),
        danger(at),
        exposure(at),
        abs(pitch.columns_to_go(side, at) - midfield) + _off_centre(at),
    )


def _carrier(match: TokenMatch, piece: Piece) -> Rank:
    """The Keeper will guard the nearest hoop, so it is the second nearest that counts."""
    danger = _danger(match, piece.side)
    return lambda at: (sorted(pitch.hoop_distance(piece.side, at, h) for h in Hoop)[1], danger(at))


def _chaser(match: TokenMatch, piece: Piece) -> Rank:
    side, danger = piece.side, _danger(match, piece.side)
    claimed = any(p.order and rules.claims(match, p) for p in _mates(match, piece))
    wanted = rules.quaffle_is_free(match) and not claimed
    quaffles = {at for at, token in match.face_up.items() if wanted and token is Token.QUAFFLE}
    return lambda at: (
        at not in quaffles,
        0 if at in quaffles else _gap(side, at, match.hidden),
        danger(at),
        pitch.columns_to_go(side, at),
    )


def _beater(match: TokenMatch, piece: Piece) -> Rank:
    side, danger = piece.side, _danger(match, piece.side)
    mates = [mate for mate in _mates(match, piece) if mate.order]
    covered = {each.at for mate in mates for each in rules.takes(match, mate, mate.to)}
    loose = [each.at for each in rules.takeable(match, side) if each.at not in covered]
    if loose:
        return lambda at: tuple(sorted(STEPS[at][bludger] for bludger in loose))
    # Wait near whatever is next: a Bludger that cannot be taken yet, or the Seeker to loose one at.
    marks = [each.at for each in match.bludgers_against(side)]
    marks = marks or [each.space for each in match.flying(1 - side, Position.SEEKER)]
    return lambda at: (danger(at), min((STEPS[at][mark] for mark in marks), default=0))


def _keeper(match: TokenMatch, piece: Piece) -> Rank:
    carrier = match.seats[match.carrier] if match.carrier else piece
    if carrier.side == piece.side:
        return lambda at: (_off_centre(at),)
    return lambda at: (abs(pitch.row(at) - pitch.row(carrier.space)),)


def _mates(match: TokenMatch, piece: Piece) -> list[Piece]:
    return [each for each in match.flying(piece.side, piece.position) if each is not piece]


def _danger(match: TokenMatch, side: int) -> Callable[[Space], int]:
    """How many Bludgers can reach a space on the dice that they show."""
    reach = [pitch.around(side, each.at, each.die) for each in match.bludgers if each.die]
    threats = Counter(chain.from_iterable(reach))
    return lambda at: threats.get(at, 0)


def _exposure(match: TokenMatch, side: int) -> Callable[[Space], int]:
    """How many faces of a die not yet rolled would bring an enemy Bludger to a space."""
    threats = [STEPS[each.at] for each in match.bludgers_against(side)]
    return lambda at: sum(max(0, D6 + 1 - steps[at]) for steps in threats)


def _gap(side: int, at: Space, targets: Container[Space]) -> int:
    return next((STEPS[at][each] for each in pitch.around(side, at) if each in targets), 0)


def _off_centre(at: Space) -> int:
    return abs(pitch.row(at) - _MIDDLE_ROW)


def place_bludger_by_default(match: TokenMatch) -> bool:
    """As near to the other Seeker as can be. False if there is no Beater, or no room."""
    side = match.turn.side
    prey = [piece.space for piece in match.flying(1 - side, Position.SEEKER)]
    beaters = match.flying(side, Position.BEATER)
    options = [(beater, at) for beater in beaters for at in rules.placements(match, beater)]
    if options:
        rules.place_bludger(
            match, *min(options, key=lambda each: sum(STEPS[each[1]][at] for at in prey))
        )
    return bool(options)


def next_swing(play: Tokens) -> Swing | None:
    match = play.state
    for index, bludger in enumerate(match.bludgers):
        if bludger.die and (beater := match.batter(bludger)).at:
            routes = attacks(match, play.tables, bludger)
            worthwhile = routes and _damage(match, play.tables, beater.side, routes[0]) > 0
            route = routes[0] if worthwhile else _stalk(match, bludger)
            return Swing(bludger=index, route=route, threat=bool(routes))
        bludger.die = 0
    return None


def attacks(match: TokenMatch, tables: Tables, bludger: Bludger) -> list[rules.Route]:
    """A shortest route for each set of opponents that can be hit, the most damaging first."""
    side = match.batter(bludger).side
    friends = {piece.space for piece in match.flying(side)}
    routes = _search(match, bludger, rules.walls(match, bludger) | friends)
    routes = routes or _search(match, bludger, rules.walls(match, bludger))
    return sorted(routes, key=lambda route: -_damage(match, tables, side, route))


def _damage(match: TokenMatch, tables: Tables, side: int, route: rules.Route) -> int:
    return sum(_worth(match, tables, side, each) for each in rules.victims(match, route))


def _worth(match: TokenMatch, tables: Tables, side: int, piece: Piece) -> int:
    scale = tables.coach.victims
    by_position = {Position.SEEKER: scale.seeker, Position.BEATER: scale.beater}
    worth = by_position.get(piece.position, scale.other)
    worth = scale.carrier if piece.id == match.carrier else worth
    return -worth if piece.side == side else worth


def _search(match: TokenMatch, bludger: Bludger, barred: set[Space]) -> list[rules.Route]:
    """Breadth first over (space, who has been hit), leaving out what can hit nobody new."""
    side, standing = match.batter(bludger).side, match.by_space()
    prey = [p.space for p in match.flying(1 - side) if STEPS[bludger.at][p.space] <= bludger.die]
    found: dict[frozenset[Space], rules.Route] = {}
    frontier: list[tuple[Space, frozenset[Space], rules.Route]] = [(bludger.at, frozenset(), [])]
    seen = set()
    for here, hit, route in frontier:
        left = bludger.die - len(route)
        if not any(STEPS[here][at] <= left and at not in hit for at in prey):
            continue
        for at in neighbours(side, here):
            now_hit = hit | {at} if at in standing else hit
            if at not in barred and (at, now_hit) not in seen:
                seen.add((at, now_hit))
                frontier.append((at, now_hit, [*route, at]))
                if at in prey:
                    found.setdefault(now_hit, [*route, at])
    return list(found.values())


def _stalk(match: TokenMatch, bludger: Bludger) -> rules.Route:
    """With nobody worth hitting, close on the Seeker, or else on whoever is nearest."""
    foes, standing = 1 - match.batter(bludger).side, match.by_space()
    prey = match.flying(foes, Position.SEEKER) or match.flying(foes)
    routes = rules.clear_routes(match, bludger, bludger.at, bludger.die)
    empty = (at for at in routes if at not in standing)
    return routes[min(empty, key=lambda at: min((STEPS[at][p.space] for p in prey), default=0))]
