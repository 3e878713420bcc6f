"""What a wizard can do just now, and the few squares that are worth going to."""

from collections.abc import Callable
from functools import cached_property

from quidbot.core.errors import Refusal
from quidbot.games.duel.arena import Square, gap, next_to, within
from quidbot.games.duel.state import Duel, Phase, Wizard
from quidbot.games.duel.tables import Charm, Profile, Tables


def profile(tables: Tables, wizard: Wizard) -> Profile:
    return tables.profiles[wizard.role]


def curses_known(tables: Tables, wizard: Wizard) -> list[str]:
    return tables.spells.known_to(profile(tables, wizard))


def _charms(tables: Tables, wizard: Wizard) -> list[Charm]:
    return [tables.spells.charms[name] for name in wizard.charms]


def strength(tables: Tables, wizard: Wizard) -> int:
    return profile(tables, wizard).strength + sum(c.strength for c in _charms(tables, wizard))


def curse_defence(tables: Tables, wizard: Wizard) -> int:
    return profile(tables, wizard).defence + sum(c.defence for c in _charms(tables, wizard))


def reach(tables: Tables, wizard: Wizard) -> int:
    """A move may pass anything, so a flight and a walk come to one straight line."""
    if wizard.dancing or wizard.frozen:
        return 0
    return profile(tables, wizard).move + sum(c.move + c.fly for c in _charms(tables, wizard))


def shooting(tables: Tables, wizard: Wizard) -> int:
    usual = profile(tables, wizard).shooting
    return max(usual, tables.rules.dancing_shooting) if wizard.dancing else usual


def bare(duel: Duel, tables: Tables) -> bool:
    return duel.round >= tables.rules.bare_from_round


def in_cover(duel: Duel, tables: Tables, target: Wizard, caster: Wizard) -> bool:
    if target.dancing or bare(duel, tables):
        return False
    return tables.ground.covers(target.square, caster.square)


def in_the_way(duel: Duel, tables: Tables, caster: Wizard, target: Wizard) -> int | None:
    """The roll that takes a Curse through cover, if there is any."""
    if not in_cover(duel, tables, target, caster):
        return None
    lights = [charm.in_the_way for charm in _charms(tables, caster) if charm.in_the_way]
    return min([tables.rules.in_the_way, *lights])


def empty_squares(duel: Duel, tables: Tables, wizard: Wizard, inches: int) -> list[Square]:
    """Nearest first, starting with the wizard's own."""
    taken = {other.square for other in duel.standing() if other.id != wizard.id}
    near = tables.ground.around(wizard.square, inches, facing=-1 if wizard.side else 1)
    return [square for square in near if square not in taken]


def targets(duel: Duel, tables: Tables, wizard: Wizard) -> list[Wizard]:
    return [
        enemy
        for enemy in duel.enemies(wizard)
        if within(wizard.square, enemy.square, tables.rules.range) and not duel.engaged(enemy)
    ]


def why_helpless(duel: Duel, wizard: Wizard) -> str | None:
    if not wizard.wounds:
        return f"{wizard.name} is out of this duel."
    if wizard.frozen:
        return f"{wizard.name} is frozen through round {wizard.frozen_through}."
    if duel.engaged(wizard):
        return f"{wizard.name} is next to an enemy, so must fight, and cannot move or cast."
    return None


def why_spell_less(duel: Duel, wizard: Wizard) -> str | None:
    if wizard.wounds and wizard.dropped_wand:
        return f"{wizard.name} has no wand, so no spells. End a move on or next to it."
    return why_helpless(duel, wizard)


def can_curse(duel: Duel, wizard: Wizard) -> bool:
    return wizard.all_will > 0 and not why_spell_less(duel, wizard)


def require_turn(duel: Duel, wizard: Wizard, phase: Phase, *, casting: bool = False) -> None:
    if reason := why_spell_less(duel, wizard) if casting else why_helpless(duel, wizard):
        raise Refusal(reason)
    if duel.phase is not phase:
        now = "A Curse is in the air" if duel.pending else f"This is the {duel.phase.title()} phase"
        raise Refusal(f"{now}. That can be done in {wizard.name}'s {phase.title()} phase.")
    if duel.acting != wizard.side:
        raise Refusal(f"It is not {wizard.name}'s turn. Wait for {duel.side_name(duel.acting)}.")
    if wizard.acted:
        done = "moved" if phase is Phase.MOVE else "had their one Curse"
        raise Refusal(f"{wizard.name} has {done} this round. Wait for the next.")


class Destinations:
    """One wizard's choices. Between equally good squares, each takes the shortest walk."""

    def __init__(self, duel: Duel, tables: Tables, wizard: Wizard) -> None:
        self._arena, self._range = tables.ground, tables.rules.range
        self._bare = bare(duel, tables)
        self._wizard, self._enemies = wizard, duel.enemies(wizard)
        self._targets = [enemy for enemy in self._enemies if not duel.engaged(enemy)]
        self.reachable = empty_squares(duel, tables, wizard, reach(tables, wizard))

    def cover(self) -> Square | None:
        """In range, sheltered from as many enemies as can be, and for choice with a clear shot."""
        sheltered = [s for s in self._unengaged if self._shelter(s) and self._within_range(s)]
        return max(sheltered, key=lambda s: (self._shelter(s), self._clear(s)), default=None)

    def clear_shot(self) -> Square | None:
        return max(filter(self._clear, self._unengaged), key=self._shelter, default=None)

    def close_in(self) -> Square | None:
        return min(self._unengaged, key=self._nearest_enemy, default=None)

    def back_off(self) -> Square | None:
        return max(self._unengaged, key=self._nearest_enemy, default=None)

    def fetch_wand(self) -> Square | None:
        wand = self._wizard.dropped_wand
        if wand is None:
            return None
        beside = [square for square in self._unengaged if square == wand or next_to(square, wand)]
        if beside:
            return max(beside, key=self._shelter)
        return min(self._unengaged, key=lambda square: gap(square, wand), default=None)

    def charge(self, enemy: Wizard) -> Square | None:
        return next((square for square in self.reachable if next_to(square, enemy.square)), None)

    @cached_property
    def _unengaged(self) -> list[Square]:
        engaging = {
            square
            for enemy in self._enemies
            for square in self._arena.around(enemy.square, 2)
            if next_to(square, enemy.square)
        }
        return [square for square in self.reachable if square not in engaging]

    def _within_range(self, square: Square) -> list[Wizard]:
        return [enemy for enemy in self._targets if within(square, enemy.square, self._range)]

    def _shelter(self, square: Square) -> int:
        if self._bare or self._wizard.dancing:
            return 0
        return sum(self._arena.covers(square, enemy.square) for enemy in self._enemies)

    def _clear(self, square: Square) -> bool:
        return any(
            self._bare or enemy.dancing or not self._arena.covers(enemy.square, square)
            for enemy in self._within_range(square)
        )

    def _nearest_enemy(self, square: Square) -> int:
        return min((gap(square, enemy.square) for enemy in self._enemies), default=0)


PLANS: dict[str, Callable[[Destinations], Square | None]] = {
    "fetch wand": Destinations.fetch_wand,
    "take cover": Destinations.cover,
    "clear shot": Destinations.clear_shot,
    "close in": Destinations.close_in,
    "back off": Destinations.back_off,
}
