"""Playing the Quaffle, the Bludgers and the Snitch."""

from quidbot.core.state import Control
from quidbot.core.text import bold
from quidbot.games.common.teams import scoreline
from quidbot.games.grid import pitch
from quidbot.games.grid.commentary import aside, out_for, tell
from quidbot.games.grid.rules import d20, mishaps
from quidbot.games.grid.rules.mishaps import critical_miss, drift, drop, put_out
from quidbot.games.grid.state import (
    BLUDGERS,
    Contest,
    Grid,
    GridMatch,
    Player,
    Question,
    Throw,
    follows_closely,
)
from quidbot.games.grid.tables import Blow, Tables, band
from quidbot.games.grid.terms import Ask, Foul


def _handle(play: Grid, player: Player, slip: str, *, action: bool = False) -> Contest:
    """A handling roll. On a failure the player does `slip`, and the Quaffle lands in front."""
    roll = _handling(play, player, "action" if action else "handling")
    if not roll.won:
        drop(play.state, player)
        if action and roll.acting.die == d20.MISS:
            critical_miss(play, player, f"{slip}, spins away", roll)
        else:
            tell(play, f"{player.name} {slip}.", roll)
    return roll


def _handling(play: Grid, player: Player, purpose: str, what: str = "handling") -> Contest:
    throw = d20.throw(play, player, purpose, play.tables.rolls.handling)
    return d20.check(play, what, throw, play.tables.rules.quaffle.handling)


def pick_up(play: Grid, chaser: Player) -> None:
    if (roll := _handle(play, chaser, "fumbles the loose Quaffle", action=True)).won:
        play.state.carrier_id = chaser.id
        tell(play, f"{chaser.name} gathers the loose Quaffle.", roll)


def pass_to(play: Grid, thrower: Player, receiver: Player, *, action: bool = True) -> bool:
    """A Keeper's throw after a shot is a pass too, but nobody's action."""
    thrown = _handle(play, thrower, f"sends a pass wide of {receiver.name}", action=action)
    if thrown.won and (held := _handle(play, receiver, f"drops {thrower.name}'s pass")).won:
        play.state.carrier_id = receiver.id
        if action:
            tell(play, f"{thrower.name} passes to {receiver.name}.", thrown, held)
    return play.state.carrier is receiver


def intercept(play: Grid, chaser: Player, carrier: Player) -> None:
    match, rolls = play.state, play.tables.rolls
    grab = d20.throw(play, chaser, "action", rolls.intercept)
    grip = d20.throw(play, carrier, "defence", rolls.keep_hold)
    result = d20.contest(play, "intercept", grab, grip, d20.TIE_WINS)
    holder = chaser if result.won else carrier
    match.carrier_id, match.protected = holder.id, True
    if result.won:
        tell(play, f"{chaser.name} takes the Quaffle from {carrier.name}.", result)
    elif grab.die == d20.MISS:
        critical_miss(play, chaser, f"lunges at {carrier.name}, hits thin air", result)
    else:
        aside(play, f"{carrier.name} holds off {chaser.name}.", result)
    squares = band(play.tables.rules.quaffle.free_moves, result.margin).squares
    if squares and holder.every_turn and holder.control is Control.PERSON:
        match.ask(Question(kind=Ask.FREE_MOVE, seat=holder.id, squares=squares))
    else:
        holder.at = toward_goal(holder, squares)


def toward_goal(chaser: Player, squares: int) -> pitch.Square:
    return pitch.within(chaser.at, pitch.hoop(1 - chaser.side), 1, squares)


def guarded(match: GridMatch, tables: Tables, side: int, hoop: str) -> bool:
    keeper, covers = match.keeper(side), tables.rules.quaffle.keeper_covers
    return not keeper.out and pitch.distance(keeper.at, pitch.hoop(side, hoop)) <= covers


def shoot(play: Grid, shooter: Player, hoop: str) -> None:
    match = play.state
    keeper = match.keeper(1 - shooter.side)
    if not guarded(match, play.tables, keeper.side, hoop):
        _finish_shot(play, shooter, _handling(play, shooter, "action", "shot"))
    elif follows_closely(match, play.tables, keeper):
        aside(play, f"{shooter.name} lines up a shot at the {hoop} hoop.")
        match.ask(Question(kind=Ask.SAVE, seat=keeper.id, shooter=shooter.id))
    else:
        face_shot(play, keeper, shooter)


def face_shot(play: Grid, keeper: Player, shooter: Player) -> None:
    shot = d20.throw(play, shooter, "action", play.tables.rolls.shot)
    save = d20.throw(play, keeper, "defence", play.tables.rolls.save)
    _finish_shot(play, shooter, d20.contest(play, "shot", shot, save))


def _finish_shot(play: Grid, shooter: Player, shot: Contest) -> None:
    match = play.state
    keeper = match.keeper(1 - shooter.side)
    if shot.acting.die == d20.MISS:
        critical_miss(play, shooter, "never lets go of the shot", shot, Foul.HAVERSACKING)
    elif shot.won:
        if shot.against and shot.against.die == d20.MISS:
            critical_miss(play, keeper, "reaches through the hoop", shot, Foul.FLACKING)
        shooter.goals += 1
        match.scores[shooter.side] += play.tables.rules.quaffle.goal_points
        how = "" if shot.against else " through an open hoop"
        score = scoreline(match.sides, match.scores)
        tell(play, f"🥅 {bold(f'{shooter.name} scores')}{how}! {score}.", shot, headline=True)
    elif shot.against:
        keeper.saves += 1
        tell(play, f"🧤 {keeper.name} saves {shooter.name}'s shot.", shot, headline=True)
    else:
        tell(play, f"{shooter.name} misses an open hoop.", shot)
    _restart(play, keeper)


def _restart(play: Grid, keeper: Player) -> None:
    match = play.state
    chasers = match.chasers(keeper.side)
    if not chasers:
        drop(match, keeper)
        tell(play, f"{keeper.name} has nobody to throw to, and the Quaffle is loose.")
        return
    receiver = min(chasers, key=lambda chaser: pitch.distance(chaser.at, keeper.at))
    receiver.at = pitch.within(receiver.at, keeper.at, play.tables.rules.quaffle.range)
    match.protected = pass_to(play, keeper, receiver, action=False)


def roam(play: Grid, bludger: int) -> None:
    match = play.state
    match.bludgers[bludger] = drift(play, BLUDGERS[bludger], match.bludgers[bludger])
    hunt(play, bludger)


def hunt(play: Grid, bludger: int) -> None:
    match, rules = play.state, play.tables.rules.bludger
    at = match.bludgers[bludger]
    near = [
        (gap, match.order.index(player.id), player)
        for player in match.seats.values()
        if (gap := pitch.distance(at, player.at)) <= rules.attacks_within and not player.out
    ]
    if near:
        attack = d20.throw_for(play, "Bludger", f"attack{bludger + 1}", rules.attack)
        _attack(play, bludger, min(near)[2], attack, "a stray Bludger")


def in_reach(match: GridMatch, tables: Tables, at: pitch.Square) -> list[int]:
    reach = tables.rules.reach
    return [n for n, square in enumerate(match.bludgers) if pitch.distance(at, square) <= reach]


def best_placed(match: GridMatch, tables: Tables, at: pitch.Square, target: Player) -> int | None:
    """The Bludger that a Beater on this square would send at the target, if either will go."""
    gaps = [(pitch.distance(match.bludgers[n], target.at), n) for n in in_reach(match, tables, at)]
    return min(gaps)[1] if gaps and min(gaps)[0] <= tables.rules.bludger.range else None


def swing(play: Grid, beater: Player, target: Player) -> None:
    match, rules = play.state, play.tables.rules.bludger
    bludger = best_placed(match, play.tables, beater.at, target)
    assert bludger is not None
    hit = take_swing(play, beater, bludger)
    start = match.bludgers[bludger]
    carries = hit.die >= rules.full_hit or pitch.distance(start, target.at) <= rules.weak_range
    if connects(play.tables, hit) and carries:
        _attack(play, bludger, target, hit, f"{beater.name}'s Bludger")
        return
    missed = d20.publish(play, Contest(match.round, "swing", False, 0, hit))
    if connects(play.tables, hit):
        match.bludgers[bludger] = pitch.toward(start, target.at, rules.weak_range)
        aside(play, f"{beater.name}'s weak hit falls short of {target.name}.", missed)
    elif hit.die != d20.MISS:
        aside(play, f"{beater.name} swings and misses.", missed)


def take_swing(play: Grid, beater: Player, bludger: int) -> Throw:
    hit = d20.throw(play, beater, "action", play.tables.rolls.swing)
    if hit.die == d20.MISS:
        play.state.bludgers[bludger] = beater.at
        swung = Contest(play.state.round, "swing", False, 0, hit)
        critical_miss(play, beater, "swings, takes the Bludger full in the chest", swung)
    return hit


def connects(tables: Tables, hit: Throw) -> bool:
    return d20.reaches(hit.die, 0, tables.rules.bludger.weak_hit)


def _attack(play: Grid, bludger: int, target: Player, attack: Throw, source: str) -> None:
    match = play.state
    dodge = d20.throw(play, target, "defence", play.tables.rolls.dodge)
    result = d20.contest(play, "Bludger attack", attack, dodge, d20.TIE_WINS)
    blow = band(play.tables.rules.bludger.blows, result.margin)
    start = match.bludgers[bludger]
    front = pitch.forward(target.side) if start == target.at else pitch.bearing(target.at, start)
    match.bludgers[bludger] = pitch.pushed(target.at, front, blow.rests)
    _suffer(play, target, blow, f"{target.name} is {blow.says} by {source}", result)
    target.at = pitch.pushed(target.at, front, blow.swerves)
    if blow.falls:
        mishaps.fall(play, target)


def _suffer(play: Grid, target: Player, blow: Blow, news: str, roll: Contest) -> None:
    carrying = play.state.carrier_id == target.id
    put_out(play.state, target, blow.turns, dazed=True)
    if blow.turns:
        line = f"💥 {news}, {'drops the Quaffle ' * carrying}and is {out_for(target)}."
        (tell if blow.falls or carrying else aside)(play, line, roll)
        return
    (tell if carrying and blow.jolts else aside)(play, f"{news}.", roll)
    if carrying and blow.jolts:
        _handle(play, target, "is jolted into dropping the Quaffle")


def seekers_play(match: GridMatch, tables: Tables) -> bool:
    return match.round % 2 == 0 or match.round >= tables.rules.snitch.every_round_from


def look_for_snitch(play: Grid, seeker: Player) -> None:
    """A failed spot leaves no trace, or it would show that the Snitch is near."""
    match, rules = play.state, play.tables.rules.snitch
    if pitch.distance(seeker.at, match.snitch) > rules.spotted_within:
        return
    added = d20.bonus(play.tables, seeker, play.tables.rolls.spot) - seeker.next_roll
    search = d20.throw_for(play, seeker.id, "action", added)
    result = d20.judge(play, "spot", search, d20.throw_for(play, "Snitch", seeker.id, rules.hides))
    if search.die == d20.MISS:
        critical_miss(play, seeker, "goes into a spin", result)
    elif result.won:
        d20.publish(play, result)
        gain = 0 if match.spotted else rules.first_spot_speed
        seeker.stats = seeker.stats._replace(speed=seeker.stats.speed + gain)
        seeker.sight = match.spotted = True
        first = " first, and puts on speed" if gain else ""
        tell(play, f"👀 {seeker.name} spots the Snitch{first}.", result, headline=True)


def catch_snitch(play: Grid, seeker: Player) -> None:
    match, rules = play.state, play.tables.rules.snitch
    grab = d20.throw(play, seeker, "action", play.tables.rolls.catch)
    dart = d20.throw_for(play, "Snitch", seeker.id, rules.evades)
    result = d20.contest(play, "catch", grab, dart)
    if result.won:
        match.catcher = seeker.id
        match.scores[seeker.side] += rules.points
        tell(play, f"✨ {bold(f'{seeker.name} catches the Snitch')}!", result)
        play.finish()
    elif grab.die == d20.MISS:
        critical_miss(play, seeker, "dives for the Snitch, loses it altogether", result)
    else:
        tell(play, f"The Snitch slips through {seeker.name}'s fingers.", result, headline=True)


def catch_would_lose(match: GridMatch, tables: Tables, side: int) -> bool:
    return match.scores[side] + tables.rules.snitch.points < match.scores[1 - side]
