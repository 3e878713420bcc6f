"""Standing orders, which everyone flies unless a person says otherwise. They use no secrets."""

from quidbot.core.lineup import Position
from quidbot.games.grid import pitch
from quidbot.games.grid.pitch import Square, distance
from quidbot.games.grid.rules import actions, balls
from quidbot.games.grid.state import Grid, GridMatch, Player
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import CONTACT, Act, Fouling, Order, Plan

_STAY = {Order.STAY: "Hold this square, and play whatever comes within reach"}
ORDERS: dict[Position, dict[Order, str]] = {
    Position.CHASER: {
        Order.USUAL: "Win the Quaffle, fly ahead of a friend who has it, pass and shoot",
        Order.SOLO: "As usual, but never pass",
        Order.DEFEND: "Wait in our half, and go for the Quaffle when it comes near",
        **_STAY,
    },
    Position.BEATER: {
        Order.USUAL: "Go to the nearest Bludger, and aim at whoever matters most",
        Order.HUNT: "As usual, but aim at their Seeker first",
        **_STAY,
    },
    Position.KEEPER: {Order.USUAL: "Hold the middle hoop", **_STAY},
    Position.SEEKER: {
        Order.USUAL: "Wait mid-pitch, chase once it is sighted, and decline an early losing catch",
        Order.SNATCH: "As usual, but catch it whatever the score",
        **_STAY,
    },
}
_TEMPTATIONS = tuple(CONTACT)


def temptation(play: Grid, player: Player) -> Act | None:
    """The foul that a player will commit this turn, given the chance."""
    fouling, one_in = player.fouling, play.tables.rules.standing_orders.fouls_one_in
    if fouling is Fouling.NEVER:
        return None
    if fouling is Fouling.SOMETIMES and play.die(player.id, "temper", one_in) > 1:
        return None
    return play.draw(player.id, "temptation", _TEMPTATIONS)


def plan(match: GridMatch, tables: Tables, player: Player) -> Plan:
    """For the player on turn."""
    flight = 0 if match.flown or player.order is Order.STAY else tables.rules.flight
    fair = _BY_POSITION[player.position](match, tables, player, flight)
    if match.urge and match.carrier_id != player.id:
        return _foul(match, tables, player, fair, match.urge) or fair
    return fair


def _chaser(match: GridMatch, tables: Tables, chaser: Player, flight: int) -> Plan:
    carrier, rules = match.carrier, tables.rules
    if carrier is chaser:
        return _carry(match, tables, chaser, flight)
    lane, ours = chaser.start[1], carrier is not None and carrier.side == chaser.side
    goal = match.quaffle
    if chaser.order is Order.DEFEND and (ours or distance(chaser.at, goal) > flight + rules.reach):
        post = pitch.mirrored((rules.standing_orders.defend_from, lane), chaser.side)
        return Plan(pitch.toward(chaser.at, post, flight))
    if ours:
        ahead = goal[0] + pitch.forward(chaser.side)[0] * rules.standing_orders.lead
        return Plan(pitch.toward(chaser.at, (max(1, min(pitch.COLUMNS, ahead)), lane), flight))
    to = pitch.within(chaser.at, goal, rules.reach, flight)
    if match.protected or distance(to, goal) > rules.reach:
        return Plan(to)
    return Plan(to, Act.INTERCEPT if carrier else Act.PICKUP)


def _carry(match: GridMatch, tables: Tables, chaser: Player, flight: int) -> Plan:
    to, rules = balls.toward_goal(chaser, flight), tables.rules
    if hoop := best_hoop(match, tables, chaser, to):
        return Plan(to, Act.SHOOT, aim=hoop)
    way = pitch.forward(chaser.side)[0]
    receivers = [
        each
        for each in match.chasers(chaser.side)
        if each is not chaser
        and (each.at[0] - to[0]) * way >= rules.standing_orders.pass_ahead
        and distance(to, each.at) <= rules.quaffle.range
    ]
    if receivers and chaser.order is not Order.SOLO:
        return Plan(to, Act.PASS, max(receivers, key=lambda each: each.at[0] * way).id)
    return Plan(to)


def best_hoop(match: GridMatch, tables: Tables, chaser: Player, at: Square) -> str | None:
    """A hoop in range, and an open one for choice."""
    side, most = 1 - chaser.side, tables.rules.quaffle.range
    hoops = [name for name in pitch.HOOPS if distance(at, pitch.hoop(side, name)) <= most]
    return min(hoops, key=lambda name: balls.guarded(match, tables, side, name), default=None)


def _beater(match: GridMatch, tables: Tables, beater: Player, flight: int) -> Plan:
    # Of two equally near, each side takes the one toward its own end, so neither is favoured.
    bludgers = sorted(match.bludgers, key=lambda square: pitch.mirrored(square, beater.side))
    nearest = min(bludgers, key=lambda square: distance(beater.at, square))
    to = pitch.within(beater.at, nearest, tables.rules.reach, flight)
    if distance(to, nearest) <= tables.rules.reach:
        for target in marks(match, beater, to):
            if balls.best_placed(match, tables, to, target) is not None:
                return Plan(to, Act.SWING, target.id)
    return Plan(to)


def marks(match: GridMatch, beater: Player, at: Square) -> list[Player]:
    """A Beater's opponents, most wanted first."""
    carrier = match.carrier
    attacking = carrier is not None and carrier.side == beater.side

    def rank(each: Player) -> tuple[bool, bool, bool, bool, int]:
        hunted = beater.order is Order.HUNT and each.position is Position.SEEKER
        keeping = attacking and each.position is Position.KEEPER
        return not hunted, each is not carrier, not keeping, not each.sight, distance(at, each.at)

    return sorted(match.active(1 - beater.side), key=rank)


def _keeper(match: GridMatch, tables: Tables, keeper: Player, flight: int) -> Plan:
    return Plan(pitch.toward(keeper.at, pitch.hoop(keeper.side), flight))


def _seeker(match: GridMatch, tables: Tables, seeker: Player, flight: int) -> Plan:
    if not seeker.sight:
        return Plan(pitch.toward(seeker.at, pitch.mirrored(pitch.CENTRE, seeker.side), flight))
    to = pitch.toward(seeker.at, match.snitch, flight)
    eager = seeker.order is Order.SNATCH or match.round >= tables.rules.snitch.every_round_from
    wanted = eager or not balls.catch_would_lose(match, tables, seeker.side)
    return Plan(to, Act.CATCH if wanted and can_catch(match, tables, seeker, to) else Act.HOLD)


def can_catch(match: GridMatch, tables: Tables, player: Player, at: Square) -> bool:
    return player.sight and distance(at, match.snitch) <= tables.rules.reach


def _foul(match: GridMatch, tables: Tables, player: Player, fair: Plan, urge: Act) -> Plan | None:
    """A foul takes the place of an idle turn, or of a swing when their carrier nears our hoops."""
    carrier = match.carrier
    if fair.act is Act.SWING and carrier and carrier.side != player.side:
        danger = distance(carrier.at, pitch.hoop(player.side)) < pitch.COLUMNS // 3
        allowed = actions.may_bumph(match, tables, player.side)
        return Plan(fair.to, Act.BUMPH) if danger and allowed else None
    if fair.act is not Act.HOLD:
        return None
    opponents, reach = match.active(1 - player.side), tables.rules.reach
    near = [each for each in opponents if distance(fair.to, each.at) <= reach]
    if player.position in (Position.KEEPER, Position.SEEKER):  # They have more to lose.
        near = [each for each in near if each is carrier or each.sight]
    if not near:
        return None
    victim = max(near, key=lambda each: each is carrier)
    if urge is not Act.BLURT:
        return Plan(fair.to, urge, victim.id)
    if victim is carrier:  # Blurting would only drag the Quaffle toward our hoops.
        return Plan(fair.to, Act.BLATCH, victim.id)
    return Plan(fair.to, urge, victim.id, "north" if victim.at[1] < pitch.CENTRE[1] else "south")


_BY_POSITION = {
    Position.CHASER: _chaser,
    Position.BEATER: _beater,
    Position.KEEPER: _keeper,
    Position.SEEKER: _seeker,
}
