"""What a person does as referee. Each returns the sentence that is announced."""

import re
from collections.abc import Sequence
from dataclasses import replace

from quidbot.core.errors import Refusal
from quidbot.core.game import Question, Ruling
from quidbot.core.state import find_name
from quidbot.core.text import code, listed, signed
from quidbot.core.words import find, fold, number, split_last
from quidbot.games.common.rulings import adjustment
from quidbot.games.skirmish.rules import moves, odds, wording
from quidbot.games.skirmish.state import Deed, Expedition, Hero, Phase, Skirmish, Surprised
from quidbot.games.skirmish.tables import MOST_MONSTERS, Effect, Stat, Tables
from quidbot.mechanics import injuries

_DANGERS = {"safe": -1, "dangerous": 0, "deadly": 1, "hopeless": odds.HOPELESS}
_SIDES = [*Surprised, "roll"]
_COUNTED = re.compile(r"(?:([0-9]{1,9}) ?[x×]? )?(.*)")


def _require_fight_to_come(play: Skirmish) -> None:
    if not play.state.has_fight_to_come(play.tables):
        raise Refusal("This expedition has no fight still to come.")


def _monsters(play: Skirmish, words: str) -> str:
    _require_fight_to_come(play)
    state, monsters = play.state, play.tables.monsters
    parts = re.split(r",| and ", fold(words))
    kinds = [kind for part in parts for kind in _read(play.tables, part)]
    if len(kinds) > MOST_MONSTERS:
        raise Refusal(f"A fight holds at most {MOST_MONSTERS} monsters. Choose fewer.")
    state.next_monsters = kinds
    threat = sum(monsters[kind].threat for kind in kinds)
    usual = state.threats(play.tables)[len(state.fights)]
    return f"The next fight is against {wording.band(kinds)}: Threat {threat} (usually {usual})."


def _read(tables: Tables, typed: str) -> list[str]:
    """Such as "troll" or "2 red caps"."""
    many, name = _COUNTED.findall(typed.strip())[0]
    kind = find(re.sub(r"^an? |s$", "", name), tables.monsters, "monster")
    return [kind] * number(many or "1", "The number of monsters", 1, MOST_MONSTERS)


def _surprise(play: Skirmish, words: str) -> str:
    _require_fight_to_come(play)
    side = find(words, _SIDES, "side to surprise")
    play.state.next_surprised = None if side == "roll" else Surprised(side)
    if side == "roll":
        return "The dice will settle surprise in the next fight."
    whom = side if side == Surprised.NOBODY else f"the {side}"
    return f"The next fight will surprise {whom}."


def _target(play: Skirmish, words: str) -> str:
    play.state.require_fight()
    name, found, victim = fold(words).partition(" at ")
    if not found:
        raise Refusal(f"Say which monster goes for whom, as in {code('target Troll at Bryn')}.")
    if play.state.fight.free_round:
        raise Refusal("Surprised monsters attack nobody. Wait for the next round.")
    monsters, hero = odds.monsters_named(play.state.fight, name), _hero(play.state, victim)
    for monster in monsters:
        monster.target = hero.id
    return f"{hero.name} is now the target of {listed(each.name for each in monsters)}."


def _hero(state: Expedition, typed: str) -> Hero:
    hero = state.seat(typed)
    hero.require_alive()
    return hero


def _pleader(state: Expedition, typed: str) -> Hero:
    if not state.pleading:
        raise Refusal(f"Nobody is asking for a Skill. A player asks with the move {code('try')}.")
    if not typed and len(state.pleading) == 1:
        return state.pleading[0]
    named = {hero.name: hero for hero in state.pleading}
    return named[find_name(typed, [*named], state.former_names, "hero who is asking")]


def _allow(play: Skirmish, words: str) -> str:
    terms = fold(words).split()
    effects, stats = [e for e in Effect if e in terms], [s for s in Stat if s in terms]
    hero = _pleader(play.state, " ".join(t for t in terms if t not in (*effects, *stats)))
    assert hero.action and hero.action.use
    asked = hero.action.use
    use = asked._replace(effect=[*effects, asked.effect][0], stat=[*stats, asked.stat][0])
    if (use.effect is Effect.HEAL) != (asked.effect is Effect.HEAL):
        raise Refusal(
            "Healing is for a Dying hero, and any other effect for a monster. Choose again."
        )
    hero.action.deed = Deed.ROLL
    hero.action.use = use if use.effect is asked.effect else use._replace(bonus=0)
    promise = wording.promise(play.tables, use.effect)
    return f"{hero.name} may roll {use.name} with {use.stat.title()}. On a success: {promise}."


def _deny(play: Skirmish, words: str) -> str:
    hero = _pleader(play.state, words)
    hero.action = None
    return f"The story does not allow it, so {hero.name} chooses again."


def _invoke(play: Skirmish, words: str) -> str:
    play.state.require_fight()
    name, _, which = words.partition(":")
    hero = _hero(play.state, name.strip())
    scar = moves.scar_number(hero, which.strip())
    hero.called_scars = sorted({*hero.called_scars, scar})
    skills = moves.scar_skills(play.tables, hero, scar)
    return f"{hero.name}'s {hero.health.scars[scar].shown()} flares: their next {skills} is Deadly."


def _danger(play: Skirmish, words: str) -> str:
    play.state.require_fight()
    name, typed = split_last(words)
    hero, danger = _hero(play.state, name), find(typed, _DANGERS, "Danger")
    hero.ruled_danger = _DANGERS[danger]
    return f"{hero.name}'s next roll starts out {danger.title()}."


def _strength(play: Skirmish, words: str) -> str:
    name, typed = split_last(words)
    hero, table = _hero(play.state, name), play.tables.injuries
    now = table.strength_of(hero.health)
    change = number(typed, f"The change to a Strength of {now}", -now, table.strength - now)
    hero.health.damage = table.strength - now - change
    return f"{hero.name}'s Strength: {signed(change)}, now {now + change}."


def _heal(play: Skirmish, words: str) -> str:
    hero = _hero(play.state, words)
    injury = injuries.treatable(hero.health)
    scar = ", and leaves a Scar" if injuries.ease(hero.health) else ""
    hero.fading &= hero.health.dying
    return f"{hero.name}'s {injury.location} Injury eases to {injury.severity.title()}{scar}."


def _asking(state: Expedition, _: Tables) -> Sequence[str]:
    return [hero.name for hero in state.pleading]


def _allowances(state: Expedition, tables: Tables) -> Sequence[str]:
    names = _asking(state, tables)
    return [*names, *(f"{name} {effect}" for name in names for effect in Effect)]


def _scars(state: Expedition, _: Tables) -> Sequence[str]:
    return [f"{hero.name}: {scar.location}" for hero in state.living for scar in hero.health.scars]


def _monsters_standing(state: Expedition, _: Tables) -> Sequence[str]:
    return [monster.name for monster in state.fight.standing] if state.fighting else []


_Question = Question[Expedition, Tables]
_HERO = _Question("Which hero?", lambda state, _: [hero.name for hero in state.living])
_ASKER = _Question("Whose Skill?", _asking)
_BEFORE, _DURING = [Phase.MUSTER], [Phase.DECLARATION]
RULINGS: dict[str, Ruling[Expedition, Tables]] = {
    "monsters": Ruling(
        _monsters,
        "monsters <such as 2 Pixies, Troll>",
        lambda _, tables: [*tables.monsters],
        label="Choose the monsters",
        questions=[_Question("Which monsters?", hint="2 Pixies, Troll")],
        steps=_BEFORE,
    ),
    "surprise": Ruling(
        _surprise,
        "surprise <heroes, monsters, nobody or roll>",
        lambda *_: _SIDES,
        label="Settle surprise first",
        questions=[_Question("Who is surprised?", lambda *_: _SIDES)],
        steps=_BEFORE,
    ),
    "target": Ruling(
        _target,
        "target <monster> at <hero>",
        label="Change a monster's target",
        questions=[
            _Question("Which monster?", _monsters_standing),
            replace(_HERO, label="Going for whom?", before="at"),
        ],
    ),
    "allow": Ruling(
        _allow,
        "allow <hero> [<effect>] [<Stat>]",
        _allowances,
        label="Allow a Skill",
        questions=[_ASKER, _Question("To what effect?", lambda *_: list(Effect))],
        steps=_DURING,
    ),
    "deny": Ruling(
        _deny, "deny <hero>", _asking, label="Deny a Skill", questions=[_ASKER], steps=_DURING
    ),
    "invoke": Ruling(
        _invoke,
        "invoke <hero>[: <Scar>]",
        _scars,
        label="Make a Scar flare",
        questions=[_Question("Which Scar?", _scars)],
    ),
    "danger": Ruling(
        _danger,
        "danger <hero> <safe, dangerous, deadly or hopeless>",
        label="Set a roll's Danger",
        questions=[_HERO, _Question("How dangerous?", lambda *_: list(_DANGERS))],
    ),
    "strength": adjustment(_strength, "strength <hero> <change>", "Change Strength", _HERO),
    "heal": Ruling(
        _heal, "heal <hero>", label="Ease an Injury", questions=[_HERO], steps=[Phase.AFTERMATH]
    ),
}
