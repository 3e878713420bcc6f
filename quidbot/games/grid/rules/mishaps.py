"""Dropped Quaffles, lost turns, critical misses, and the house rule of lasting injuries."""

from quidbot.core.lineup import Character, Position
from quidbot.core.text import signed
from quidbot.games.common.seats import distinct
from quidbot.games.grid import pitch
from quidbot.games.grid.commentary import out_for, tell
from quidbot.games.grid.rules import d20
from quidbot.games.grid.state import SIDES, SNITCH, Contest, Grid, GridMatch, Offence, Player
from quidbot.games.grid.terms import Foul
from quidbot.mechanics.injuries import D6, Grit, health_of


def drop(match: GridMatch, player: Player) -> None:
    match.carrier_id, match.protected = None, False
    match.loose = pitch.pushed(player.at, pitch.forward(player.side), 1)


def put_out(match: GridMatch, player: Player, turns: int, *, dazed: bool = False) -> None:
    """Penalties do not add up. A Bludger or a critical miss dazes, which costs a Seeker's sight."""
    if not turns:
        return
    player.out = max(player.out, turns)
    player.sight = player.sight and not dazed
    if match.carrier_id == player.id:
        drop(match, player)


def critical_miss(
    play: Grid, player: Player, what: str, roll: Contest, foul: Foul | None = None
) -> None:
    """A natural 1 on the player's own action, or on a save."""
    match = play.state
    put_out(match, player, play.tables.rules.critical_miss, dazed=True)
    if foul:
        _accident(play, player, foul, f"{what} and is {out_for(player)}", roll)
    else:
        tell(play, f"💫 {player.name} {what} and is {out_for(player)}.", roll)
    near = pitch.distance(player.at, match.snitch) <= play.tables.rules.snitch.nipped_within
    if near and player.position is not Position.SEEKER and foul is not Foul.FLACKING:
        _accident(play, player, Foul.SNITCHNIP, "blunders into the Snitch, and it vanishes")
        move_snitch(play)
        for side in SIDES:
            match.seeker(side).sight = False


def move_snitch(play: Grid) -> None:
    play.state.snitch = drift(play, SNITCH, play.state.snitch)


def drift(play: Grid, ball: str, start: pitch.Square) -> pitch.Square:
    return pitch.drifted(start, *play.roll(ball, "drift", 4, d20.SIDES).dice)


def _accident(play: Grid, player: Player, foul: Foul, what: str, *rolls: Contest) -> None:
    offence = Offence(play.state.round, foul, player.side, player.name, False, True)
    play.state.offences.append(offence)
    tell(play, f"🚩 {player.name} {what}. That foul is called {foul.title()}.", *rolls)


def flare(play: Grid, player: Player) -> None:
    """As a player takes the field, each Scar may make their first roll Deadly."""
    if not (player.health and player.health.scars) or player.health.injuries:
        return
    if 1 in play.roll(player.id, "scars", len(player.health.scars), D6).dice:
        player.next_roll = play.tables.injuries.quidditch.deadly
        tell(play, f"🩹 {player.name}'s Scar flares: {signed(player.next_roll)} on the first roll.")


def fall(play: Grid, player: Player) -> None:
    if player.health is None:
        return
    blow = play.tables.injuries.knock(play, player.id, player.health)
    if blow.wound:
        player.injuries += 1
        player.carried_off = blow.carried_off
        fate = "is carried off" if blow.carried_off else "is hurt"
        line = f"🩹 {player.name} {fate}, with {blow.wound.shown()}."
        tell(play, line, f"{blow.shown()}.", headline=True)
    relieve(play, player)


def relieve(play: Grid, player: Player) -> None:
    """A fresh reserve with the same stats takes the seat, once the lost turns are served."""
    if player.out or not player.carried_off:
        return
    match, leaving = play.state, player.name
    match.departed.append(player.tally())
    player.character = distinct(_reserve(play, player), match.seats.values())
    player.health, player.grit = health_of(player.character), Grit()
    player.carried_off, player.injuries, player.next_roll = False, 0, 0
    player.goals = player.saves = 0
    tell(play, f"{player.name} comes on for {leaving}.")
    flare(play, player)


def _reserve(play: Grid, player: Player) -> Character:
    bench = play.state.benches[player.side]
    fit = [each for each in bench if not (each.health and each.health.injuries)]
    if not fit:
        return Character(name=f"Reserve {len(play.state.departed)}")
    reserve = min(fit, key=lambda each: each.position is not player.position)
    bench.remove(reserve)
    return reserve
