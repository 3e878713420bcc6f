"""Which plans are legal, carrying one out, and the five deliberate fouls."""

from collections.abc import Iterator

from quidbot.core.lineup import Position
from quidbot.core.text import counted
from quidbot.games.grid import pitch
from quidbot.games.grid.commentary import out_for, tell
from quidbot.games.grid.pitch import Square
from quidbot.games.grid.rules import balls, d20
from quidbot.games.grid.rules.mishaps import critical_miss, put_out
from quidbot.games.grid.state import Contest, Grid, GridMatch, Offence, Player
from quidbot.games.grid.tables import Contact, Tables
from quidbot.games.grid.terms import CONTACT, DRAGS, PLAINLY, Act, Foul, Plan

_POSITIONS = {
    **dict.fromkeys((Act.PICKUP, Act.PASS, Act.SHOOT, Act.INTERCEPT), Position.CHASER),
    **dict.fromkeys((Act.SWING, Act.BUMPH), Position.BEATER),
    Act.CATCH: Position.SEEKER,
}


def perform(play: Grid, player: Player, plan: Plan) -> None:
    """The plan must be legal."""
    seats, carrier = play.state.seats, play.state.carrier
    player.at = plan.to
    if plan.act in CONTACT:
        _commit(play, player, CONTACT[plan.act], seats[plan.target], plan.aim)
    elif plan.act is Act.PICKUP:
        balls.pick_up(play, player)
    elif plan.act is Act.PASS:
        balls.pass_to(play, player, seats[plan.target])
    elif plan.act is Act.SHOOT:
        balls.shoot(play, player, plan.aim)
    elif plan.act is Act.INTERCEPT and carrier:
        balls.intercept(play, player, carrier)
    elif plan.act is Act.SWING:
        balls.swing(play, player, seats[plan.target])
    elif plan.act is Act.BUMPH and carrier:
        _bumph(play, player, carrier, plan.aim)
    elif plan.act is Act.CATCH:
        balls.catch_snitch(play, player)
    elif player.position is Position.SEEKER and not player.sight:
        balls.look_for_snitch(play, player)


def legal(match: GridMatch, tables: Tables, player: Player, at: Square) -> list[Plan]:
    """Every action open to the player from this square."""
    plans = _candidates(match, player, at)
    return [plan for plan in plans if not objection(match, tables, player, plan)]


def _candidates(match: GridMatch, player: Player, at: Square) -> Iterator[Plan]:
    opponents = [each.id for each in match.active(1 - player.side)]
    yield from (Plan(at, Act.SHOOT, aim=hoop) for hoop in pitch.HOOPS)
    yield from (Plan(at, Act.PASS, each.id) for each in match.chasers(player.side))
    yield from (Plan(at, act) for act in (Act.PICKUP, Act.INTERCEPT, Act.CATCH))
    yield from (Plan(at, Act.SWING, seat) for seat in opponents)
    yield Plan(at)
    yield from (Plan(at, Act.BUMPH, aim=aim) for aim in ("", "a spectator"))
    for seat in opponents:
        yield from (Plan(at, act, seat) for act in (Act.BLATCH, Act.BLAG, Act.COB))
        yield from (Plan(at, Act.BLURT, seat, way) for way in DRAGS)


def objection(match: GridMatch, tables: Tables, player: Player, plan: Plan) -> str | None:
    """Why this action cannot be taken from the plan's square, if it cannot."""
    position = _POSITIONS.get(plan.act, player.position)
    if position is not player.position:
        return f"Only a {position.title()} can do that, and {player.name} is a {player.role}."
    if problem := _barred(match, tables, player, plan.act) or _bad_target(match, player, plan):
        return problem
    if plan.act is Act.HOLD:
        return None
    what, square, limit = focus(match, tables, player, plan)
    if (gap := pitch.distance(plan.to, square)) > limit:
        away = f"{counted(gap, 'square')} from {pitch.named(plan.to)}"
        return f"{what} is {away}, and must be within {limit}."
    if plan.act is Act.SWING:
        target = match.seats[plan.target]
        if balls.best_placed(match, tables, plan.to, target) is None:
            return f"{target.name} is more than {tables.rules.bludger.range} from that Bludger."
    return None


def _barred(match: GridMatch, tables: Tables, player: Player, act: Act) -> str | None:
    carrier = match.carrier
    theirs = carrier is not None and carrier.side != player.side
    bars = (
        (act in (Act.PASS, Act.SHOOT) and carrier is not player, "You do not have the Quaffle."),
        (act in CONTACT and carrier is player, "Nobody can foul while carrying the Quaffle."),
        (act is Act.PICKUP and carrier is not None, "The Quaffle is not loose."),
        (act in (Act.INTERCEPT, Act.BUMPH) and not theirs, "The other team lacks the Quaffle."),
        (
            act is Act.INTERCEPT and match.protected,
            "Nobody may intercept again until the holder has begun a turn.",
        ),
        (act is Act.CATCH and not player.sight, "You must spot the Snitch first."),
        (
            act is Act.BUMPH and not may_bumph(match, tables, player.side),
            "Your team has had all the Bumphing that one match allows.",
        ),
    )
    return next((why for barred, why in bars if barred), None)


def _bad_target(match: GridMatch, player: Player, plan: Plan) -> str | None:
    target = match.seats.get(plan.target)
    if target is None:
        return None
    if target.out:
        return f"{target.name} is out just now."
    if plan.act is not Act.PASS:
        return f"{target.name} is on your own team." if target.side == player.side else None
    if target is player or target.side != player.side or target.position is not Position.CHASER:
        return "A pass must go to another of your Chasers."
    return None


def focus(match: GridMatch, tables: Tables, player: Player, plan: Plan) -> tuple[str, Square, int]:
    """What an action is done to, where that is, and how near it must be."""
    rules = tables.rules
    if plan.act is Act.SHOOT:
        return f"The {plan.aim} hoop", pitch.hoop(1 - player.side, plan.aim), rules.quaffle.range
    if plan.act in (Act.SWING, Act.BUMPH):
        nearest = min(match.bludgers, key=lambda square: pitch.distance(plan.to, square))
        return "The nearest Bludger", nearest, rules.reach
    if plan.act is Act.CATCH:
        return "The Snitch", match.snitch, rules.reach
    if target := match.seats.get(plan.target):
        return target.name, target.at, rules.quaffle.range if plan.act is Act.PASS else rules.reach
    return "The Quaffle", match.quaffle, rules.reach


def rule_for(tables: Tables, foul: Foul) -> Contact:
    rule: Contact = getattr(tables.fouls, foul)
    return rule


def suspicion(match: GridMatch, tables: Tables, side: int) -> int:
    earlier = sum(each.deliberate and each.side == side for each in match.offences)
    return earlier * tables.fouls.suspicion


def may_bumph(match: GridMatch, tables: Tables, side: int) -> bool:
    used = sum(each.foul is Foul.BUMPHING and each.side == side for each in match.offences)
    return used < tables.fouls.bumphing.per_team


def _commit(play: Grid, fouler: Player, foul: Foul, target: Player, way: str) -> None:
    rule = rule_for(play.tables, foul)
    attempt = d20.throw(play, fouler, "action", rule.fouler)
    result = d20.contest(play, foul, attempt, d20.throw(play, target, "defence", rule.target))
    deed = f"tries to {PLAINLY[foul]} {target.name}, but fails"
    if result.won:
        heading = pitch.forward(target.side)[0], DRAGS.get(way, 0)
        target.at = pitch.pushed(target.at, heading, rule.drags)
        put_out(play.state, target, rule.turns)
        fate = f", who is {out_for(target)}" if target.out else " off course"
        deed = f"{PLAINLY[foul]}s {target.name}{fate}"
    verdict, seen = _face_referee(play, fouler, foul, rule.penalty)
    tell(play, f"🚩 {fouler.name} {deed}. {verdict}", result, seen)
    if attempt.die == d20.MISS:
        critical_miss(play, fouler, "botches the foul", result)


def _bumph(play: Grid, beater: Player, carrier: Player, spectator: str) -> None:
    match, rule = play.state, play.tables.fouls.bumphing
    hit = balls.take_swing(play, beater, balls.in_reach(match, play.tables, beater.at)[0])
    works = balls.connects(play.tables, hit)
    if works and spectator:
        dodge = d20.throw_for(play, "Spectator", "defence", rule.spectator)
        result = d20.contest(play, Foul.BUMPHING, hit, dodge)
    else:
        result = d20.publish(play, Contest(match.round, Foul.BUMPHING, works, 0, hit))
    verdict, seen = _face_referee(play, beater, Foul.BUMPHING, rule.penalty)
    deed = f"{'sends' if result.won else 'fails to send'} a Bludger at {spectator or 'the crowd'}"
    tell(play, f"🚩 {beater.name} {deed}. {verdict}", result, seen)
    if result.won or not seen.won:
        carrier.at = match.centre_chaser(carrier.side).start
        tell(play, f"Play stops, and {carrier.name} takes the Quaffle back to the centre.")


def _face_referee(play: Grid, fouler: Player, foul: Foul, penalty: int) -> tuple[str, Contest]:
    """Bare dice, with no criticals, and the referee wins a tie."""
    match = play.state
    cover = d20.throw_for(play, fouler.id, "innocence", 0)
    watch = d20.throw_for(play, "Referee", fouler.id, suspicion(match, play.tables, fouler.side))
    by = cover.total - watch.total
    roll = d20.publish(play, Contest(match.round, "escaping the referee", by > 0, by, cover, watch))
    match.offences.append(Offence(match.round, foul, fouler.side, fouler.name, True, by <= 0))
    if roll.won:
        return "The referee misses it.", roll
    put_out(match, fouler, penalty)
    return f"The referee calls {foul.title()}, and {fouler.name} is {out_for(fouler)}.", roll
