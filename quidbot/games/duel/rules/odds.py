"""The arithmetic of a clash. The dice and the exact odds both follow it, so they cannot differ."""

from collections import defaultdict
from math import prod
from typing import NamedTuple

from quidbot.games.duel.rules import abilities
from quidbot.games.duel.state import Blow, Cast, Duel, Verdict, Wizard
from quidbot.games.duel.tables import DIE, Tables

FAILED = 0  # In place of a Shooting die that missed, or was never rolled.


class Aim(NamedTuple):
    """The rolls that a spell must pass on its way. None is a roll that it is spared."""

    in_the_way: int | None
    shooting: int | None


class Odds(NamedTuple):
    lands: float  # On its target.
    backfires: float  # The attacker suffers a Counter Curse or a rebound.


class Exchange(NamedTuple):
    """A Curse and its answer, real or only considered."""

    duel: Duel
    tables: Tables
    attacker: Wizard
    target: Wizard
    curse: Cast
    counter: Cast | None = None

    @property
    def shielded(self) -> bool:
        return self.counter is not None and self.counter.spell == self.tables.spells.shield.name

    def curse_aim(self) -> Aim:
        return self._aim(self.attacker, self.target)

    def counter_aim(self) -> Aim:
        aim = self._aim(self.target, self.attacker)
        return aim._replace(in_the_way=None) if self.shielded else aim

    def _aim(self, caster: Wizard, target: Wizard) -> Aim:
        shooting = None if target.frozen else abilities.shooting(self.tables, caster)
        return Aim(abilities.in_the_way(self.duel, self.tables, caster, target), shooting)

    def verdict(self, curse_die: int, counter_die: int) -> Verdict:
        if curse_die == FAILED and (counter_die == FAILED or self.shielded):
            return Verdict.NEITHER
        if curse_die == counter_die:
            return Verdict.COLLISION
        if curse_die < counter_die:
            return Verdict.REBOUND if self.shielded else Verdict.COUNTER
        return Verdict.SHIELDED if self.shielded and counter_die != FAILED else Verdict.CURSE

    def blow(self, verdict: Verdict) -> Blow | None:
        match verdict:
            case Verdict.CURSE:
                return self._blow(self.attacker, self.curse, self.target)
            case Verdict.SHIELDED:
                bonus = self.tables.spells.shield.defence
                return self._blow(self.attacker, self.curse, self.target, bonus)
            case Verdict.REBOUND:
                return self._blow(self.attacker, self.curse, self.attacker)
            case Verdict.COUNTER if self.counter:
                return self._blow(self.target, self.counter, self.attacker)
        return None

    def _blow(self, caster: Wizard, cast: Cast, victim: Wizard, bonus: int = 0) -> Blow:
        strength = abilities.profile(self.tables, caster).courage + cast.extra
        bonus += self.tables.spells.curses[cast.spell].defence
        defence = abilities.curse_defence(self.tables, victim) + bonus
        return Blow(victim.id, cast.spell, strength, defence)

    def odds(self) -> Odds:
        answers = _dice(self.counter_aim()) if self.counter else {FAILED: 1.0}
        verdicts: dict[Verdict, float] = defaultdict(float)
        for curse_die, chance in _dice(self.curse_aim()).items():
            for counter_die, other in answers.items():
                verdicts[self.verdict(curse_die, counter_die)] += chance * other
        suffers: dict[str, float] = defaultdict(float)
        for verdict, chance in verdicts.items():
            if blow := self.blow(verdict):
                suffers[blow.victim] += chance * to_wound(self.tables, blow.strength, blow.defence)
        return Odds(suffers[self.target.id], suffers[self.attacker.id])


def _dice(aim: Aim) -> dict[int, float]:
    """The chance of each Shooting die that counts."""
    through = passes(aim.in_the_way or 1)
    if aim.shooting is None:
        return {DIE: through, FAILED: 1 - through}
    hits = dict.fromkeys(range(aim.shooting, DIE + 1), through / DIE)
    return hits | {FAILED: 1 - sum(hits.values())}


def passes(needs: int, dice: int = 1) -> float:
    return 1 - ((needs - 1) / DIE) ** dice


def to_wound(tables: Tables, strength: int, defence: int) -> float:
    needs = tables.rules.to_wound(strength, defence)
    return prod(map(passes, needs)) if needs else 0


def in_a_fight(tables: Tables, wizard: Wizard, enemy: Wizard) -> float:
    """The chance that a fight costs the enemy a Wound."""
    wins = 0 if wizard.frozen else 1 if enemy.frozen else 0.5
    defence = abilities.profile(tables, enemy).defence
    return wins * to_wound(tables, abilities.strength(tables, wizard), defence)
