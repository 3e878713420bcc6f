"""The choices put to one wizard, each with its odds."""

from collections.abc import Iterator
from dataclasses import replace

from quidbot.core.text import counted, shorten
from quidbot.core.view import Choice, Row, Tone
from quidbot.games.common.views import menu
from quidbot.games.duel import computer
from quidbot.games.duel.arena import Square, next_to, written
from quidbot.games.duel.rules import abilities, fights, moving, odds, wording
from quidbot.games.duel.rules.abilities import PLANS, Destinations
from quidbot.games.duel.rules.odds import Exchange
from quidbot.games.duel.state import Cast, Clash, Duel, Phase, Wizard
from quidbot.games.duel.tables import NOTHING, Tables
from quidbot.mechanics.odds import percent

_MOST_DICE_OFFERED = 3


def rows(duel: Duel, tables: Tables, wizard: Wizard) -> tuple[list[Row], list[Choice]]:
    """At most three menus, and the three or fewer buttons that go beneath them."""
    if duel.pending:
        return _counter(duel, tables, wizard, duel.pending)
    if duel.phase is Phase.MOVE:
        return _move(duel, tables, wizard)
    if duel.phase is Phase.SHOOT:
        return _shoot(duel, tables, wizard)
    return [], [_fight(tables, wizard, enemy) for enemy in fights.opponents(duel, wizard)[:3]]


def _entry(wizard: Wizard, label: str, action: str, *details: str) -> Choice:
    return Choice(label, action, wizard.id, detail=" · ".join(details))


def _move(duel: Duel, tables: Tables, wizard: Wizard) -> tuple[list[Row], list[Choice]]:
    menus = menu("✨ Cast a Charm first…", _charms(duel, tables, wizard))
    stay = Choice("Stay", "stay", wizard.id)
    if wizard.dancing:
        return menus, [stay]
    squares = Destinations(duel, tables, wizard)
    plans = {name.capitalize(): find(squares) for name, find in PLANS.items()}
    plans |= {f"Charge {enemy.name}": squares.charge(enemy) for enemy in duel.enemies(wizard)}
    useful: dict[Square, str] = {wizard.square: "Stay"}
    for name, square in plans.items():
        useful.setdefault(square or wizard.square, name)
    choices = [going(duel, tables, wizard, square, name) for square, name in useful.items()]
    exact = _entry(wizard, "Another square…", "squares", "Choose the column, and then the row")
    menus += menu("🏃 Move to…", [*choices[1:], choices[0], exact])
    best = computer.destination(squares) or wizard.square
    if best == wizard.square:
        return menus, [replace(stay, tone=Tone.MAIN)]
    advice = going(duel, tables, wizard, best, useful[best])
    return menus, [replace(advice, tone=Tone.MAIN), stay]


def going(duel: Duel, tables: Tables, wizard: Wizard, square: Square, name: str = "") -> Choice:
    there = replace(wizard, square=square)
    label = f"{name} {written(square)}".strip()
    return _entry(wizard, label, f"go {square[0]},{square[1]}", *_prospects(duel, tables, there))


def _prospects(duel: Duel, tables: Tables, wizard: Wizard) -> list[str]:
    """How things look from a square, if nobody else moves."""
    enemies = duel.enemies(wizard)
    if foe := next((enemy for enemy in enemies if next_to(wizard.square, enemy.square)), None):
        return _fight_odds(tables, wizard, foe)
    near = abilities.targets(duel, tables, wizard)
    if not near:
        return ["No Curse either way, as things stand"]
    sheltered = sum(abilities.in_cover(duel, tables, wizard, enemy) for enemy in near)
    cover = "In cover" if sheltered == len(near) else "Part cover" if sheltered else "In the open"
    mine = max(_threat(duel, tables, wizard, enemy) for enemy in near)
    theirs = max(_threat(duel, tables, enemy, wizard) for enemy in near)
    return [cover, f"your Curse lands {percent(mine)}", f"theirs {percent(theirs)}"]


def _threat(duel: Duel, tables: Tables, caster: Wizard, target: Wizard) -> float:
    if not abilities.can_curse(duel, caster):
        return 0
    return Exchange(duel, tables, caster, target, computer.usual_curse(tables, caster)).odds().lands


def _charms(duel: Duel, tables: Tables, wizard: Wizard) -> Iterator[Choice]:
    """Every Charm with one die, and then with more, so that a full menu leaves none out."""
    castable = list(moving.castable(duel, tables, wizard))
    for dice in range(1, min(wizard.charm_dice, _MOST_DICE_OFFERED) + 1):
        for name, friend in castable:
            charm = tables.spells.charms[name]
            if charm.in_the_way and abilities.bare(duel, tables):
                continue
            on = f" on {shorten(friend.name, 20)}" if friend is not wizard else ""
            chance = percent(odds.passes(charm.casts_on, dice))
            yield _entry(
                wizard,
                f"{name}{on}, {counted(dice, 'die', 'dice')} · {chance}",
                f"charm {name} on {friend.id} {dice}",
                wording.charm_effect(charm),
                wording.cost(wizard, dice - wizard.free_die),
            )


def _shoot(duel: Duel, tables: Tables, wizard: Wizard) -> tuple[list[Row], list[Choice]]:
    menus: list[Row] = []
    for target in abilities.targets(duel, tables, wizard):
        casts = _casts(tables, wizard, target)
        shots = [_shot(Exchange(duel, tables, wizard, target, cast)) for cast in casts]
        cover = " (in cover)" * abilities.in_cover(duel, tables, target, wizard)
        menus += menu(f"⚡ Curse {target.name}{cover}…", shots)
    best = computer.best_shot(duel, tables, wizard)
    label = f"{wording.spell(best.curse)} at {shorten(best.target.name, 20)}"
    label += f" · {percent(best.odds().lands)}"
    advice = replace(_shot(best), label=label, tone=Tone.MAIN)
    return menus, [advice, Choice("Hold fire", "hold", wizard.id)]


def _casts(tables: Tables, caster: Wizard, target: Wizard) -> list[Cast]:
    """Each Curse that could do something, and then each amount of extra Will that helps."""
    courage, casts = abilities.profile(tables, caster).courage, []
    for name in abilities.curses_known(tables, caster):
        curse = tables.spells.curses[name]
        hurts = curse.wounds or curse.kills or curse.dances
        freezes = curse.freezes and not target.frozen
        disarms = curse.disarms and not target.dropped_wand
        defence, best = abilities.curse_defence(tables, target) + curse.defence, 0.0
        for extra in range(caster.all_will if hurts or freezes or disarms else 0):
            if (chance := odds.to_wound(tables, courage + extra, defence)) > best:
                casts.append(Cast(name, extra))
                best = chance
    return sorted(casts, key=lambda cast: cast.extra)


def _shot(exchange: Exchange) -> Choice:
    duel, tables, wizard, target, cast, _ = exchange
    details = [wording.curse_effect(tables.spells.curses[cast.spell])]
    details.append(wording.cost(wizard, 1 + cast.extra))
    if abilities.can_curse(duel, target):
        countered = exchange._replace(counter=computer.usual_curse(tables, target)).odds()
        risk = percent(countered.backfires)
        details.append(f"if countered {percent(countered.lands)}, risk {risk}")
    label = f"{wording.spell(cast)} · {percent(exchange.odds().lands)}"
    return _entry(wizard, label, f"curse {cast.spell} at {target.id} +{cast.extra}", *details)


def _counter(
    duel: Duel, tables: Tables, wizard: Wizard, clash: Clash
) -> tuple[list[Row], list[Choice]]:
    attacker = duel.seats[clash.attacker]
    threat = Exchange(duel, tables, attacker, wizard, clash.curse)
    answers = [_answer(threat, cast) for cast in _casts(tables, wizard, attacker)]
    usual = _answer(threat, computer.usual_curse(tables, wizard))
    shield = _answer(threat, Cast(tables.spells.shield.name))
    nothing = f"Nothing · risk {percent(threat.odds().lands)}"
    return menu("⚡ Counter with…", answers), [
        replace(usual, tone=Tone.MAIN),
        replace(shield, tone=Tone.GOOD),
        Choice(nothing, f"counter {NOTHING}", wizard.id),
    ]


def _answer(threat: Exchange, cast: Cast) -> Choice:
    chances = threat._replace(counter=cast).odds()
    curse = threat.tables.spells.curses.get(cast.spell)
    return _entry(
        threat.target,
        f"{wording.spell(cast)} · risk {percent(chances.lands)} · hit {percent(chances.backfires)}",
        f"counter {cast.spell} +{cast.extra}",
        wording.curse_effect(curse) if curse else "shield",
        wording.cost(threat.target, 1 + cast.extra),
    )


def _fight(tables: Tables, wizard: Wizard, enemy: Wizard) -> Choice:
    label = f"Fight {enemy.name} · {percent(odds.in_a_fight(tables, wizard, enemy))} to wound"
    return Choice(label, f"fight {enemy.id}", wizard.id, Tone.RISKY)


def _fight_odds(tables: Tables, wizard: Wizard, enemy: Wizard) -> list[str]:
    mine, theirs = odds.in_a_fight(tables, wizard, enemy), odds.in_a_fight(tables, enemy, wizard)
    return ["A fight, with no spells", f"you wound {percent(mine)}", f"they {percent(theirs)}"]
