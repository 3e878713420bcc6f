"""Playing a round: healing, the other actions in seat order, reactions, then Dying rolls.

Acting and reacting work alike: one roll between a hero and a monster.
"""

from functools import partial

from quidbot.core.health import Injury
from quidbot.core.state import Control
from quidbot.core.text import bold
from quidbot.games.skirmish.rules import odds, wording
from quidbot.games.skirmish.state import (
    Check,
    Deed,
    Expedition,
    Hero,
    Monster,
    Outcome,
    Skirmish,
    tell,
)
from quidbot.games.skirmish.tables import Effect, Use
from quidbot.mechanics import injuries
from quidbot.mechanics.injuries import D6


def retreats(state: Expedition) -> bool:
    """By a majority. Where people are playing, the computer's heroes go along with them."""
    voters = [hero for hero in state.living if hero.control is Control.PERSON] or state.living
    votes = sum(hero.action is not None and hero.action.deed is Deed.RETREAT for hero in voters)
    return 2 * votes > len(voters)


def resolve(play: Skirmish) -> None:
    state = play.state
    _replace_lapsed_actions(play)
    rolls = [(h, h.action.use, h.action.target) for h in state.living if h.action and h.action.use]
    for hero, use, target in rolls:
        if use.effect is Effect.HEAL and state.dying:
            patient = state.seats[target]
            treat(play, hero, use, patient if patient.health.dying else state.dying[0])
    for hero, use, target in rolls:
        if use.effect is not Effect.HEAL:
            _act(play, hero, use, target)
    if state.fighting:
        _monsters_attack(play)
    roll_for_the_dying(play)


def _replace_lapsed_actions(play: Skirmish) -> None:
    for hero in play.state.living:
        if hero.action and hero.action.deed in (Deed.RETREAT, Deed.PLEA):
            why = "is outvoted" if hero.action.deed is Deed.RETREAT else "gets no ruling in time"
            tell(play, f"{hero.name} {why}, and fights on.")
            play.make(hero, play.game.policy(play, hero))


def _act(play: Skirmish, hero: Hero, use: Use, target: str) -> None:
    fight = play.state.fight
    left = fight.attackers(hero) if use.effect is Effect.DODGE else fight.standing
    if monster := next((each for each in left if each.id == target), odds.weakest(left)):
        clash(play, hero, use, monster, reacting=False)


def _monsters_attack(play: Skirmish) -> None:
    for monster in play.state.fight.standing:
        if monster.spent:
            continue
        hero = play.state.seats[monster.target]
        if hero.lying_still:
            trust_to_luck(play, hero, monster)
        else:
            use = odds.reaction(play.tables, hero, monster).use
            clash(play, hero, use, monster, reacting=True)


def roll(
    play: Skirmish, hero: Hero, use: Use, against: Monster | Hero, *, reacting: bool = False
) -> Check:
    """Roll against a monster or for a patient, using up whatever was waiting for this roll."""
    monster = against if isinstance(against, Monster) else None
    flaring = bool(odds.relevant(play.tables, hero, use, hero.flares))
    attempt = odds.size_up(play.tables, hero, use, monster, reacting=reacting, flaring=flaring)
    key, dice = None, list[int]()
    if not attempt.danger.outright:
        key, _, dice = play.roll(hero.id, "reaction" if reacting else "action", 2, D6)
    reached = sum(dice) + sum(attempt.parts.values()) >= attempt.difficulty
    check = Check(
        round=play.state.round,
        seat=hero.id,
        skill=use.name,
        against=against.name,
        key=key,
        dice=dice,
        parts=attempt.parts,
        difficulty=attempt.difficulty,
        danger=attempt.steps,
        outcome=attempt.danger.outcome(reached=reached),
    )
    play.state.checks.append(check)
    _use_up(play, hero, attempt, monster)
    return check


def _use_up(play: Skirmish, hero: Hero, attempt: odds.Attempt, monster: Monster | None) -> None:
    hero.exerted, hero.ruled_danger = True, 0
    if odds.HOPELESS in attempt.steps.values():
        return
    hero.foresight = False
    if monster:
        monster.charmed = False
    for scars in (hero.flares, hero.called_scars):
        for scar in odds.relevant(play.tables, hero, attempt.use, scars):
            scars.remove(scar)
    if odds.INSPIRATION in attempt.steps:
        hero.grit.spend(play.tables.injuries)
        hero.inspired = False
    if odds.INVOKED in attempt.steps and hero.invoking is not None:
        hero.grit.invoke(play.tables.injuries, hero.invoking)
        hero.invoking = None


def clash(play: Skirmish, hero: Hero, use: Use, monster: Monster, *, reacting: bool) -> None:
    check = roll(play, hero, use, monster, reacting=reacting)
    monster.spent |= monster.target == hero.id
    mixed = check.outcome is Outcome.MIXED
    if check.outcome is Outcome.FAILURE:
        struck = not play.state.fight.free_round
        result = "it fails." if struck else "it fails, but nothing hits back."
    elif use.effect is Effect.DAMAGE:
        struck = mixed and hero.trades_blows
        result = _attack(play, hero, monster, glancing=mixed and not struck)
    else:
        struck = False
        result = _thwart(play, hero, use.effect, monster) + strain(play, hero, check)
    foe = monster.name
    how = f"meets {foe} with {use.name}" if reacting else f"uses {use.name} on {foe}"
    line = f"{use.emoji} {hero.name} {how}{wording.hindered(check)}: {result}"
    tell(play, line, wording.working(check))
    if struck:
        _take_blow(play, hero, monster)


def _attack(play: Skirmish, hero: Hero, monster: Monster, *, glancing: bool) -> str:
    rules = play.tables.rules
    damage = play.die(hero.id, "damage", rules.damage_die)
    if glancing:
        damage = max(0, damage - rules.mixed_attack_loses)
    return ("a glancing blow for " if glancing else "") + _wound(hero, monster, damage)


def _wound(hero: Hero, monster: Monster, damage: int) -> str:
    hero.damage_dealt += min(damage, monster.strength)
    monster.strength = max(0, monster.strength - damage)
    left = f"leaving {monster.strength}" if monster.strength else f"and it is {bold('beaten')}"
    return f"{damage} damage, {left}."


def _thwart(play: Skirmish, hero: Hero, effect: Effect, monster: Monster) -> str:
    if effect is Effect.DODGE:
        return "a clean dodge."
    monster.spent = True
    if effect is Effect.CHARM:
        monster.charmed = True
        return "it is stopped and charmed."
    if effect is Effect.FORESEE:
        hero.foresight = True
        return "it is stopped, and its next move foreseen."
    return f"a statue steps in for {_wound(hero, monster, play.tables.rules.statue_damage)}"


def strain(play: Skirmish, hero: Hero, check: Check) -> str:
    """The price of a mixed result on anything but an attack."""
    if check.outcome is not Outcome.MIXED:
        return ""
    cost = play.tables.rules.mixed_action_costs
    play.tables.injuries.drain(hero.health, cost)
    return f" The effort costs {cost} Strength."


def _take_blow(play: Skirmish, hero: Hero, monster: Monster, *details: str) -> None:
    damage = play.tables.monsters[monster.kind].damage
    blow = play.tables.injuries.damage(play, hero.id, hero.health, damage)
    line = f"🩸 {monster.name} hits {hero.name} for {damage}"
    if blow.wound:
        hero.injuries_taken += 1
        line += f": {bold(blow.wound.shown())}"
    dying = f" {bold(f'{hero.name} is Dying!')}" if blow.wound and hero.health.dying else ""
    needs = f"With Strength added, the test needs {play.tables.injuries.test_needs}."
    tell(play, f"{line}.{dying}", [*details, f"{blow.shown()}. {needs}"])


def trust_to_luck(play: Skirmish, hero: Hero, monster: Monster) -> None:
    """An attack that the hero cannot answer."""
    luck, needed = sum(play.roll(hero.id, "luck", 2, D6).dice), play.tables.rules.luck
    rolled = f"Luck: rolled {luck}, needing {needed}."
    if luck >= needed:
        tell(play, f"🍀 {monster.name} strikes at {hero.name}, and misses.", [rolled])
    else:
        _take_blow(play, hero, monster, rolled)


def treat(play: Skirmish, healer: Hero, use: Use, patient: Hero) -> None:
    check = roll(play, healer, use, patient)
    result = "It does not help."
    if check.outcome is not Outcome.FAILURE and (scar := injuries.ease(patient.health)):
        patient.fading &= patient.health.dying
        fate = "Still Dying of another" if patient.health.dying else "Out of danger"
        result = f"The {scar.location} Injury eases to Severe and leaves a {bold('Scar')}. {fate}."
    who = "their own wounds" if patient is healer else patient.name
    result += strain(play, healer, check)
    tell(play, f"{use.emoji} {healer.name} treats {who}. {result}", wording.working(check))


def roll_for_the_dying(play: Skirmish) -> None:
    for hero in [each for each in play.state.dying if each.fading]:
        die, hero.dead = play.tables.injuries.dies(play, hero.id, exerted=hero.exerted)
        how = "after exertion" if hero.exerted else "lying still"
        fate = f"💀 {bold(f'{hero.name} dies')}" if hero.dead else f"🕯️ {hero.name} clings on"
        tell(play, f"{fate}.", [f"Dying roll, {how}: rolled {die}."])


def rest(play: Skirmish) -> None:
    """The best healer tends everyone, and rests last."""
    party, table = play.state.living, play.tables.injuries
    healer = max(party, key=lambda hero: odds.remedy(play.tables, hero).works)
    for hero in sorted(party, key=lambda each: each is healer):
        table.rest(hero.health, partial(_tend, play, healer, hero))
    tell(play, "🔥 The party rests. Minor Injuries clear, and Strength comes back.")


def _tend(play: Skirmish, healer: Hero, patient: Hero, injury: Injury) -> bool:
    use = odds.remedy(play.tables, healer).use
    check = roll(play, healer, use, patient)
    eased = check.outcome is not Outcome.FAILURE
    result = ("It mends." if eased else "It stays Severe.") + strain(play, healer, check)
    whose = "their own" if patient is healer else f"{patient.name}'s"
    what = f"{healer.name} tends {whose} {injury.location}"
    tell(play, f"{use.emoji} {what}. {result}", wording.working(check))
    return eased
