"""The Fight phase: enemies next to each other pair off and come to blows."""

from collections import Counter

from quidbot.core.errors import Refusal
from quidbot.core.text import bold
from quidbot.games.duel.arena import gap, next_to
from quidbot.games.duel.rules import abilities, cursing, wording
from quidbot.games.duel.state import Duel, Duelling, Phase, Wizard
from quidbot.games.duel.tables import DIE

_FROZEN = "a frozen wizard loses with no roll"


def opponents(duel: Duel, wizard: Wizard) -> list[Wizard]:
    """Whom this wizard could still be paired with."""
    paired = {seat for pair in duel.pairs for seat in pair}
    return [
        enemy
        for enemy in duel.enemies(wizard)
        if next_to(wizard.square, enemy.square)
        and not (wizard.frozen and enemy.frozen)
        and paired.isdisjoint((wizard.id, enemy.id))
    ]


def choosers(duel: Duel) -> list[Wizard]:
    """The first side's wizards who have two opponents, or share one."""
    options = [(wizard, opponents(duel, wizard)) for wizard in duel.standing(duel.first)]
    wanted = Counter(enemy.id for _, enemies in options for enemy in enemies)
    return [
        wizard
        for wizard, enemies in options
        if len(enemies) > 1 or any(wanted[enemy.id] > 1 for enemy in enemies)
    ]


def pair_off(play: Duelling, wizard: Wizard, words: str) -> str:
    duel = play.state
    if duel.phase is not Phase.FIGHT or wizard not in choosers(duel):
        raise Refusal(f"{wizard.name} has no fight to choose. The board asks when there is one.")
    enemy = wording.wizard_among(duel, words, opponents(duel, wizard), "opponent")
    duel.pairs.append((wizard.id, enemy.id))
    return f"{wizard.name} will fight {enemy.name}."


def resolve(play: Duelling) -> None:
    duel = play.state
    for wizard in duel.standing(duel.first):
        duel.pairs += [(wizard.id, enemy.id) for enemy in opponents(duel, wizard)]
    for one, other in duel.pairs:
        _fight(play, duel.seats[one], duel.seats[other])
    duel.pairs = []


def _fight(play: Duelling, one: Wizard, other: Wizard) -> None:
    winner, loser, how = _struggle(play, one, other)
    defence = abilities.profile(play.tables, loser).defence
    needs = play.tables.rules.to_wound(abilities.strength(play.tables, winner), defence)
    dice: list[int] = []
    for need in needs:
        dice.append(play.die(winner.id, "fight-wound", DIE))
        if dice[-1] < need:
            break
    if needs and len(dice) == len(needs) and dice[-1] >= needs[-1]:
        harm = bold(f"{loser.name} {cursing.wound(play, loser, 1)}.")
    else:
        harm = "No harm done."
    rolled = f"To wound: rolled {' then '.join(map(str, dice))}, needing {wording.needed(needs)}."
    details = [f"The fight: {how}.", rolled if needs else "That Strength cannot wound."]
    cursing.tell_blow(
        play, loser, f"👊 {winner.name} beats {loser.name} in a scuffle. {harm}", details
    )
    _step_clear(play, loser, winner)


def _struggle(play: Duelling, one: Wizard, other: Wizard) -> tuple[Wizard, Wizard, str]:
    """The winner, the loser, and how it was decided."""
    if one.frozen or other.frozen:
        return (other, one, _FROZEN) if one.frozen else (one, other, _FROZEN)
    while True:
        mine, theirs = play.die(one.id, "fight", DIE), play.die(other.id, "fight", DIE)
        if mine != theirs:
            how = f"{max(mine, theirs)} to {min(mine, theirs)}"
            return (one, other, how) if mine > theirs else (other, one, how)


def _step_clear(play: Duelling, loser: Wizard, winner: Wizard) -> None:
    if not loser.wounds or loser.frozen or loser.dancing:
        return
    enemies = play.state.enemies(loser)
    clear = [
        square
        for square in abilities.empty_squares(play.state, play.tables, loser, 2)
        if next_to(square, loser.square) and not any(next_to(square, e.square) for e in enemies)
    ]
    if clear:
        loser.came_from = loser.square
        loser.square = max(clear, key=lambda square: gap(square, winner.square))
