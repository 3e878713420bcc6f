"""The hall: heroes on the left, monsters on the right, and an arrow for each coming attack."""

from collections.abc import Iterator

from quidbot.core.drawing import Box, Drawing, Label, Line, Oval, Point, Shape
from quidbot.core.health import Severity
from quidbot.core.text import listed, shorten
from quidbot.games.skirmish.state import Expedition, Hero, Monster
from quidbot.games.skirmish.tables import Tables

_WIDTH, _MARGIN = 760, 14
_HERO_WIDTH, _HERO_HEIGHT = 340, 136
_MONSTER_WIDTH, _MONSTER_HEIGHT = 290, 70
_MONSTER_LEFT = _WIDTH - _MARGIN - _MONSTER_WIDTH
_STONE, _CARD, _EMPTY, _INK, _FAINT = "#1d1f27", "#2f3340", "#4a4f60", "#f2efe6", "#a3a8b8"
_GOLD, _VIOLET, _RED = "#e8b84f", "#b79ae0", "#ff6b5e"
_HURTS = {Severity.MINOR: "#fff3a8", Severity.SEVERE: "#ff9d3c", Severity.GRIEVOUS: _RED}
# Each location's limb, in the order of the d6, from the middle of a figure that faces us.
_LIMBS = (
    ((7, 16), (15, 48)),
    ((-7, 16), (-15, 48)),
    ((14, -20), (29, 6)),
    ((-14, -20), (-29, 6)),
    ((0, -23), (0, 14)),
    ((0, -39), (0, -39)),
)


def draw(state: Expedition, tables: Tables) -> Drawing:
    heroes = list(state.seats.values())
    present = state.fights and state.fight.won is not True
    monsters = state.fight.standing if present else []
    monsters.sort(key=lambda monster: monster.target)  # So that no arrows cross.
    height = max(len(heroes) * _HERO_HEIGHT, len(monsters) * _MONSTER_HEIGHT) + 2 * _MARGIN
    rows = _spread([h.id for h in heroes], height) | _spread([m.id for m in monsters], height)
    shapes = [shape for hero in heroes for shape in _hero(tables, hero, rows[hero.id])]
    shapes += [shape for each in monsters for shape in _monster(tables, each, rows[each.id])]
    if state.fighting:
        shapes += [arrow for hero in heroes for arrow in _arrows(state, hero, rows)]
    if not monsters:
        shapes += _progress(state, tables, height / 2)
    text = "\n".join(_lines(state, tables, monsters))
    foes = listed(f"{each.name} (Strength {each.strength})" for each in monsters)
    alt = f"{listed(hero.name for hero in heroes)}, facing {foes or 'no monsters'}."
    return Drawing(alt=alt, text=text, size=(_WIDTH, height), background=_STONE, shapes=shapes)


def _spread(ids: list[str], height: int) -> dict[str, float]:
    room = height - 2 * _MARGIN
    return {each: _MARGIN + room * (n + 0.5) / len(ids) for n, each in enumerate(ids)}


def _hero(tables: Tables, hero: Hero, y: float) -> Iterator[Shape]:
    left, right, half = _MARGIN + 92, _MARGIN + _HERO_WIDTH, _HERO_HEIGHT / 2 - 5
    edge = _EMPTY if hero.dead else _RED if hero.health.dying else _GOLD
    room = right - left - 12
    yield Box((_MARGIN, y - half), (right, y + half), _CARD, edge, 3, 14)
    yield from _figure(tables, hero, (_MARGIN + 46, y))
    ink = _FAINT if hero.dead else _INK
    yield Label((left, y - 36), hero.name, ink, 28, bold=True, align="left", room=room)
    alarm = _RED if hero.health.dying else _FAINT
    yield Label((left, y - 1), _condition(hero), alarm, 24, align="left", room=room)
    if not hero.dead:
        strength = tables.injuries.strength_of(hero.health)
        yield from _bar((left, y + 34), room - 40, strength, tables.injuries.strength, _GOLD)


def _condition(hero: Hero) -> str:
    if hero.dead or hero.health.dying:
        return "Dead" if hero.dead else "DYING"
    return hero.role + " ★" * hero.grit.inspiration


def _figure(tables: Tables, hero: Hero, centre: Point) -> Iterator[Shape]:
    """A hurt limb is bright, and a scarred one has a stroke across it."""
    hurts = {injury.location: _HURTS[injury.severity] for injury in hero.health.injuries}
    scars = {scar.location for scar in hero.health.scars}
    for location, limb in zip(tables.injuries.locations, _LIMBS, strict=True):
        start, end = ((centre[0] + x, centre[1] + y) for x, y in limb)
        colour = hurts.get(location.name, "#6b7186")
        if start == end:
            yield Oval(start, (13, 13), colour)
        else:
            yield Line((start, end), colour, 22 if start[0] == end[0] else 10)
        if location.name in scars:
            x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            yield Line(((x - 9, y + 4), (x + 9, y - 4)), "#ffffff", 4)


def _monster(tables: Tables, monster: Monster, y: float) -> Iterator[Shape]:
    kind, left, right = tables.monsters[monster.kind], _MONSTER_LEFT + 12, _WIDTH - _MARGIN
    half = _MONSTER_HEIGHT / 2 - 3
    yield Box((_MONSTER_LEFT, y - half), (right, y + half), _CARD, _VIOLET, 2, 4)
    name = "✦ " * monster.charmed + monster.name
    yield Label((left, y - 14), name, _INK, 25, bold=True, align="left", room=_MONSTER_WIDTH - 24)
    yield from _bar((left, y + 16), 140, monster.strength, kind.strength, _VIOLET)
    yield Label((right - 10, y + 16), f"hits {kind.damage}", _FAINT, 22, align="right")


def _bar(start: Point, width: float, left: int, full: int, colour: str) -> Iterator[Shape]:
    x, y = start
    yield Box((x, y - 8), (x + width, y + 8), _EMPTY)
    if left:
        yield Box((x, y - 8), (x + width * left / full, y + 8), colour)
    yield Label((x + width + 10, y), str(left), _INK, 25, bold=True, align="left")


def _arrows(state: Expedition, hero: Hero, rows: dict[str, float]) -> Iterator[Shape]:
    attackers = state.fight.attackers(hero)
    for n, monster in enumerate(attackers, 1):
        y = rows[hero.id] + (_HERO_HEIGHT - 20) * (n / (len(attackers) + 1) - 0.5)
        tail, tip = (_MONSTER_LEFT, rows[monster.id]), (_MARGIN + _HERO_WIDTH + 4, y)
        yield Line((tail, (tip[0] + 24, y), tip), _RED, 3, arrow=True)


def _progress(state: Expedition, tables: Tables, y: float) -> Iterator[Shape]:
    middle = (_MARGIN + _HERO_WIDTH + _WIDTH) / 2
    won = f"{state.fights_won} of {len(state.threats(tables))}"
    yield Label((middle, y - 18), won, _GOLD, 56, bold=True)
    yield Label((middle, y + 32), "fights won", _FAINT, 26)


def _lines(state: Expedition, tables: Tables, monsters: list[Monster]) -> Iterator[str]:
    for hero in state.seats.values():
        strength = f"{tables.injuries.strength_of(hero.health):>2}/{tables.injuries.strength:<2}"
        yield f"{shorten(hero.name, 20):<20} {strength} {shorten(_condition(hero), 20)}"
    for each in monsters:
        target = state.seats.get(each.target) if state.fighting else None
        strength = f"{each.strength:>2}/{tables.monsters[each.kind].strength:<2}"
        aim = f" -> {shorten(target.name, 20)}" if target else ""
        yield f"{shorten(each.name, 20):<20} {strength}{aim}{' (charmed)' * each.charmed}"
