"""Sizing up a roll before it is made: its target, bonus, Danger and exact chances."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.words import find, fold
from quidbot.games.skirmish.state import Expedition, Fight, Hero, Monster, Outcome
from quidbot.games.skirmish.tables import Effect, Tables, Use
from quidbot.mechanics import injuries

INSPIRATION, INVOKED = "Inspiration", "an invoked Scar"
HOPELESS = 9  # More steps of Danger than anything can take back.
_WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
ONESELF = ("me", "myself")


class Danger(IntEnum):
    CERTAIN = -2
    SAFE = -1
    DANGEROUS = 0
    DEADLY = 1
    HOPELESS = 2

    @classmethod
    def of(cls, steps: dict[str, int]) -> "Danger":
        return cls(max(cls.CERTAIN, min(sum(steps.values()), cls.HOPELESS)))

    @property
    def outright(self) -> bool:
        return self in (Danger.CERTAIN, Danger.HOPELESS)

    def outcome(self, *, reached: bool) -> Outcome:
        return _OUTCOMES[self][reached]


_OUTCOMES = {
    Danger.CERTAIN: (Outcome.SUCCESS, Outcome.SUCCESS),
    Danger.SAFE: (Outcome.MIXED, Outcome.SUCCESS),
    Danger.DANGEROUS: (Outcome.FAILURE, Outcome.SUCCESS),
    Danger.DEADLY: (Outcome.FAILURE, Outcome.MIXED),
    Danger.HOPELESS: (Outcome.FAILURE, Outcome.FAILURE),
}


def reaching(total: int) -> float:
    """The chance that 2d6 come to this or more."""
    return sum(ways for each, ways in _WAYS.items() if each >= total) / 36


class Attempt(NamedTuple):
    use: Use
    parts: dict[str, int]
    difficulty: int
    steps: dict[str, int]  # Each reason for the Danger.

    @property
    def danger(self) -> Danger:
        return Danger.of(self.steps)

    def chance(self, outcome: Outcome) -> float:
        reach = reaching(self.difficulty - sum(self.parts.values()))
        missed, reached = _OUTCOMES[self.danger]
        return reach * (reached is outcome) + (1 - reach) * (missed is outcome)

    @property
    def works(self) -> float:
        """The chance of a success or a mixed result."""
        return 1 - self.chance(Outcome.FAILURE)


def size_up(
    tables: Tables,
    hero: Hero,
    use: Use,
    monster: Monster | None = None,
    *,
    reacting: bool = False,
    flaring: bool = False,
) -> Attempt:
    """With no monster it is healing. Only the roll itself knows whether a Scar is `flaring`."""
    sheet = tables.heroes.kinds[hero.role]
    parts = {
        use.stat.title(): sheet.stats.of(use.stat),
        use.name: sheet.skills.get(use.skill, tables.rules.untrained),
    }
    if use.bonus:
        parts["bonus"] = use.bonus
    foe = tables.monsters[monster.kind] if monster else None
    difficulty = foe.difficulty.of(use.stat) if foe else tables.injuries.healing_difficulty
    if foe and reacting and use.skill in foe.hopeless:
        return Attempt(use, parts, difficulty, {"a hopeless reaction": HOPELESS})
    return Attempt(use, parts, difficulty, _steps(tables, hero, use, monster, flaring))


def _steps(
    tables: Tables, hero: Hero, use: Use, monster: Monster | None, flaring: bool
) -> dict[str, int]:
    hurt = any(tables.injuries.hampers(injury, use.skill) for injury in hero.health.injuries)
    scarred = flaring or bool(relevant(tables, hero, use, hero.called_scars))
    reasons = {
        "an Injury" if hurt else "an old Scar": int(hurt or scarred),
        "the referee": hero.ruled_danger,
        "a Charm": -bool(monster and monster.charmed),
        "foresight": -hero.foresight,
    }
    steps = {reason: step for reason, step in reasons.items() if step}
    if hero.inspired and Danger.CERTAIN < sum(steps.values()) <= Danger.HOPELESS:
        steps[INSPIRATION] = -1
    offered = [] if hero.invoking is None else [hero.invoking]
    if relevant(tables, hero, use, offered) and Danger.of(steps) < Danger.DEADLY:
        steps[INVOKED] = 1
    return steps


def relevant(tables: Tables, hero: Hero, use: Use, scars: list[int]) -> list[int]:
    """Those of the Scars that apply to this roll."""
    return [n for n in scars if tables.injuries.hampers(hero.health.scars[n], use.skill)]


def best(attempts: Iterable[Attempt]) -> Attempt:
    """The best odds; between equals, the one that deals damage."""
    return max(
        attempts, key=lambda a: (a.works, a.chance(Outcome.SUCCESS), a.use.effect is Effect.DAMAGE)
    )


def remedy(tables: Tables, healer: Hero) -> Attempt:
    return best(size_up(tables, healer, use) for use in tables.remedies)


def reaction(tables: Tables, hero: Hero, monster: Monster) -> Attempt:
    uses = [tables.uses[hero.reaction]] if hero.reaction else tables.combat
    return best(size_up(tables, hero, use, monster, reacting=True) for use in uses)


def weakest(monsters: list[Monster]) -> Monster | None:
    return min(monsters, key=lambda monster: monster.strength, default=None)


def monsters_named(fight: Fight, typed: str) -> list[Monster]:
    """The standing monsters that this id, name or kind could mean."""
    found = [each for each in fight.monsters if fold(typed) in (each.id, fold(each.name))]
    if not found:
        kind = find(typed, dict.fromkeys(each.kind for each in fight.monsters), "monster here")
        found = [each for each in fight.monsters if each.kind == kind]
    if standing := [each for each in found if each.strength]:
        return standing
    raise Refusal(f"{found[0].name} is already beaten. Choose a monster that is still standing.")


def nearest(fight: Fight, hero: Hero, typed: str = "") -> Monster:
    """Of those meant, the weakest that is coming for the hero, else simply the weakest."""
    meant = monsters_named(fight, typed) if typed else fight.standing
    return min(meant, key=lambda monster: (monster.target != hero.id, monster.strength))


def makes_sense(hero: Hero, use: Use, monster: Monster) -> bool:
    return use.effect is not Effect.DODGE or monster.target == hero.id


def choose_patient(state: Expedition, healer: Hero, typed: str = "") -> Hero:
    if not typed:
        if not state.dying:
            raise Refusal("Nobody is Dying. Lesser Injuries are tended at the next Rest.")
        return min(state.dying, key=lambda hero: (_carers(state, hero, healer), hero is healer))
    hero = healer if fold(typed) in ONESELF else state.seat(typed)
    if hero.dead:
        raise Refusal(f"{hero.name} is beyond help.")
    injuries.treatable(hero.health)
    if not hero.health.dying:
        raise Refusal(f"{hero.name} is not Dying. A Severe Injury is tended at the next Rest.")
    return hero


def _carers(state: Expedition, hero: Hero, besides: Hero) -> int:
    others = [each for each in state.living if each is not besides]
    return sum(each.action is not None and each.action.target == hero.id for each in others)
