"""Phrases that the log, the board and the panels share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from quidbot.core.text import listed, signed
from quidbot.games.skirmish.rules.odds import Attempt, Danger
from quidbot.games.skirmish.state import Check, Deed, Expedition, Hero, Outcome
from quidbot.games.skirmish.tables import Effect, HeroKind, Tables


def band(kinds: Iterable[str]) -> str:
    return listed(kind if n == 1 else f"{kind} ×{n}" for kind, n in Counter(kinds).items())


def _rolled(check: Check) -> str:
    """Such as "8 against 7, Deadly from an Injury"."""
    danger, why = Danger.of(check.danger), listed(check.danger)
    if danger.outright:
        return f"no roll: {why}"
    total = f"{check.total} against {check.difficulty}"
    return f"{total}, {danger.name.title()} from {why}" if check.danger else total


def working(check: Check) -> Iterator[str]:
    yield f"{check.skill} on {check.against}: {check.outcome} ({_rolled(check)})"
    if check.dice:
        parts = ", ".join(f"{name} {signed(part)}" for name, part in check.parts.items())
        yield f"Dice {' and '.join(map(str, check.dice))}, {parts}."


def hindered(check: Check) -> str:
    """Such as ", hindered by an Injury", if anything made the roll worse than usual."""
    causes = [cause for cause, step in check.danger.items() if step > 0]
    return f", hindered by {listed(causes)}" if Danger.of(check.danger) >= Danger.DEADLY else ""


def chances(attempt: Attempt) -> str:
    """Such as "72%" or "72%, else a mixed result"."""
    clean = f"{attempt.chance(Outcome.SUCCESS):.0%}"
    return {
        Danger.CERTAIN: "certain",
        Danger.SAFE: f"{clean}, else a mixed result",
        Danger.DANGEROUS: clean,
        Danger.DEADLY: f"{attempt.works:.0%} for a mixed result",
        Danger.HOPELESS: "hopeless",
    }[attempt.danger]


def promise(tables: Tables, effect: Effect) -> str:
    return {
        Effect.DAMAGE: f"1d{tables.rules.damage_die} damage",
        Effect.CHARM: "stops it, and leaves it easier to hit",
        Effect.STATUE: f"stops it, with {tables.rules.statue_damage} damage",
        Effect.FORESEE: "stops it, and your next roll is safer",
        Effect.DODGE: "dodges its attack",
        Effect.HEAL: "eases a Grievous Injury to Severe",
    }[effect]


def sheet(kind: HeroKind) -> str:
    figures = [*asdict(kind.stats).items(), *kind.skills.items()]
    return ", ".join(f"{name.title()} {signed(value)}" for name, value in figures)


def plan(state: Expedition, hero: Hero) -> str:
    """What the hero has declared."""
    action = hero.action
    if action is None:
        return ""
    if action.use is None:
        still = "lies still" if hero.health.dying else "holds back"
        return {Deed.RETREAT: "votes to retreat", Deed.STILL: still}.get(action.deed, "ready")
    names = {monster.id: monster.name for monster in state.fight.monsters}
    target = names.get(action.target) or state.seats[action.target].name
    asking = "asks to use " if action.deed is Deed.PLEA else ""
    story = f": “{action.story}”" if action.story else ""
    return f"{asking}{action.use.name} on {target}{story}"
