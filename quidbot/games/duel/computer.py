"""The computer's wizard: takes cover within range, heals when hurt, and usually counters."""

from dataclasses import replace

from quidbot.games.common.seats import may_spend
from quidbot.games.duel.arena import Square
from quidbot.games.duel.rules import abilities, fights, moving, odds
from quidbot.games.duel.rules.abilities import Destinations
from quidbot.games.duel.rules.odds import Exchange
from quidbot.games.duel.state import Cast, Clash, Duel, Duelling, Phase, Wizard
from quidbot.games.duel.tables import NOTHING, Tables


def policy(play: Duelling, wizard: Wizard) -> str:
    duel, tables = play.state, play.tables
    if duel.pending:
        return _counter(duel, tables, wizard, duel.pending)
    if duel.phase is Phase.MOVE:
        return _move(duel, tables, wizard)
    if duel.phase is Phase.SHOOT:
        cast, target = _affordable(tables, wizard), best_shot(duel, tables, wizard).target
        return f"curse {cast.spell} at {target.id} +{cast.extra}" if cast else "hold"
    enemies = fights.opponents(duel, wizard)
    return f"fight {max(enemies, key=lambda e: odds.in_a_fight(tables, wizard, e) / e.wounds).id}"


def _move(duel: Duel, tables: Tables, wizard: Wizard) -> str:
    square = destination(Destinations(duel, tables, wizard)) or wizard.square
    charm = _free_charm(duel, tables, wizard, square) if wizard.free_die else None
    return charm or f"go {square[0]},{square[1]}"


def destination(squares: Destinations) -> Square | None:
    return squares.fetch_wand() or squares.cover() or squares.clear_shot() or squares.close_in()


def _free_charm(duel: Duel, tables: Tables, wizard: Wizard, square: Square) -> str | None:
    """Help for a friend or itself comes first, and then light to see past a tree."""
    spells = tables.spells.charms
    choices = list(moving.castable(duel, tables, wizard))
    wanted = [(name, friend) for name, friend in choices if spells[name].on_a_friend]
    there = replace(wizard, square=square)
    targets = abilities.targets(duel, tables, there)
    if targets and all(abilities.in_cover(duel, tables, each, there) for each in targets):
        wanted += [(name, friend) for name, friend in choices if spells[name].in_the_way]
    return next((f"charm {name} on {friend.id}" for name, friend in wanted), None)


def usual_curse(tables: Tables, wizard: Wizard) -> Cast:
    """Extra Will goes in only if there is enough to reach the Strength that the computer likes."""
    profile = abilities.profile(tables, wizard)
    short = max(0, tables.rules.computer.strength - profile.courage)
    return Cast(profile.favours, short if short < wizard.all_will else 0)


def _affordable(tables: Tables, wizard: Wizard) -> Cast | None:
    """For someone who has gone quiet, it spends only the wand's Will and leaves them their own."""
    cast = usual_curse(tables, wizard)
    if may_spend(wizard):
        return cast
    return Cast(cast.spell) if wizard.wand_will else None


def best_shot(duel: Duel, tables: Tables, wizard: Wizard) -> Exchange:
    cast = usual_curse(tables, wizard)
    shots = [
        Exchange(duel, tables, wizard, target, cast)
        for target in abilities.targets(duel, tables, wizard)
    ]
    return max(shots, key=lambda shot: shot.odds().lands / shot.target.wounds)


def _counter(duel: Duel, tables: Tables, wizard: Wizard, clash: Clash) -> str:
    threat = Exchange(duel, tables, duel.seats[clash.attacker], wizard, clash.curse).odds().lands
    cast = _affordable(tables, wizard)
    if not cast or (not wizard.wand_will and threat * 100 < tables.rules.computer.ignores_below):
        return f"counter {NOTHING}"
    return f"counter {cast.spell} +{cast.extra}"
