"""How the computer plays a hero. It spends no Inspiration and invokes no Scars."""

from collections.abc import Iterator
from math import prod

from quidbot.core.state import Control
from quidbot.games.skirmish.rules import odds
from quidbot.games.skirmish.state import Expedition, Hero, Outcome, Phase, Skirmish
from quidbot.games.skirmish.tables import Effect, Tables

_SAFE_ENOUGH = 0.8  # A patient with this chance of being saved needs no further healer.
_WORTH_EXERTION = 0.5  # Exertion doubles the risk of death, so the cure must halve it.
_ROUNDS_SPARED = 0.8  # How many blows a monster would have landed, had it not been beaten.
_CHARM_WORTH = 1  # In damage spared. Much more, and fights drag on to the last round.


def policy(play: Skirmish, hero: Hero) -> str:
    state = play.state
    if state.phase in (Phase.REST, Phase.TOWN):
        return "ready"
    strength = play.tables.injuries.strength_of
    spent = all(each.health.dying or not strength(each.health) for each in state.living)
    outvoted = hero.action is not None  # It is asked again only when an action has lapsed.
    flees = state.fighting and spent and not outvoted
    return "retreat" if flees else _action(state, play.tables, hero)


def _action(state: Expedition, tables: Tables, hero: Hero) -> str:
    """The best move short of retreat."""
    if hero.health.dying:
        helped = len(state.dying) < len(state.living)
        skilled = odds.remedy(tables, hero).works >= _WORTH_EXERTION
        return "still" if helped and not skilled else f"heal {hero.id}"
    if not state.fighting:
        return "heal" if state.dying else "still"
    for patient in state.dying:
        if _needed(state, tables, hero, patient):
            return f"heal {patient.id}"
    return max(_attacks(state, tables, hero), key=lambda each: each[0])[1]


def _needed(state: Expedition, tables: Tables, hero: Hero, patient: Hero) -> bool:
    """Counts on those who have declared for the patient, and on the computer's better healers."""
    skill = {each.id: odds.remedy(tables, each).works for each in state.living}

    def will_help(other: Hero) -> bool:
        if other.action and other is not hero:
            return other.action.target == patient.id
        return other.control is Control.COMPUTER and skill[other.id] > skill[hero.id]

    return 1 - prod(1 - skill[each.id] for each in filter(will_help, state.living)) < _SAFE_ENOUGH


def _attacks(state: Expedition, tables: Tables, hero: Hero) -> Iterator[tuple[float, str]]:
    """Each move with its worth: the damage that it spares the party, less what it risks."""
    effects = {Effect.DAMAGE, Effect.CHARM} if _others_attack(state, hero) else {Effect.DAMAGE}
    for monster in state.fight.standing:
        damage, target = tables.monsters[monster.kind].damage, state.seats.get(monster.target)
        threat = damage * (1 - odds.reaction(tables, target, monster).works) if target else 0
        for use in (each for each in tables.combat if each.effect in effects):
            attempt = odds.size_up(tables, hero, use, monster)
            if use.effect is Effect.CHARM:
                gain = attempt.works * (threat + _CHARM_WORTH) - attempt.chance(Outcome.MIXED)
            else:
                share = min(1, _expected_damage(tables, attempt) / monster.strength)
                gain = damage * share * _ROUNDS_SPARED + threat * (target is hero)
            risk = 0 if state.fight.free_round else damage * (1 - attempt.works)
            yield gain - risk, f"act {use.skill} {monster.id}"


def _others_attack(state: Expedition, hero: Hero) -> bool:
    """Charms beat nobody, so someone else must be attacking, or free to."""
    plans = [each.action for each in state.living if each is not hero and not each.health.dying]
    return any(not plan or (plan.use and plan.use.effect is Effect.DAMAGE) for plan in plans)


def _expected_damage(tables: Tables, attempt: odds.Attempt) -> float:
    faces, lost = range(1, tables.rules.damage_die + 1), tables.rules.mixed_attack_loses
    full, glancing = attempt.chance(Outcome.SUCCESS), attempt.chance(Outcome.MIXED)
    return sum(full * face + glancing * max(0, face - lost) for face in faces) / len(faces)
