"""The Shoot phase: a Curse, its answer, the dice, and what it does when it lands.

All Will is paid before any die is rolled.
"""

from collections.abc import Iterable

from quidbot.core.errors import Refusal
from quidbot.core.text import bold, counted, listed
from quidbot.core.words import find, number
from quidbot.games.common.views import headline
from quidbot.games.duel.arena import Square, gap, within, written
from quidbot.games.duel.rules import abilities, wording
from quidbot.games.duel.rules.odds import FAILED, Aim, Exchange
from quidbot.games.duel.state import Cast, Check, Clash, Duel, Duelling, Phase, Wizard
from quidbot.games.duel.tables import ASK, DIE, NOTHING, Curse, Tables

CURSE_USAGE = "curse <Curse> [at <enemy>] [+<Will>]"
COUNTER_USAGE = "counter <Curse, Protego or nothing> [+<Will>]"
ORDERS_USAGE = "orders <Curse, Protego, nothing or ask>"


def curse(play: Duelling, wizard: Wizard, words: str) -> str:
    duel, tables = play.state, play.tables
    abilities.require_turn(duel, wizard, Phase.SHOOT, casting=True)
    name, whom, extra = wording.read_spell(words, tables.spells.curses, "Curse")
    target = _read_target(duel, tables, wizard, whom)
    cast = _pay_for(tables, wizard, name, extra)
    wizard.acted = True
    clash = Clash(round=duel.round, attacker=wizard.id, target=target.id, curse=cast)
    if not abilities.can_curse(duel, target):
        return resolve(play, clash)
    if target.order:
        return _answer(play, clash, target.order, "")
    duel.pending, duel.phase = clash, Phase.COUNTER
    duel.counters_asked += 1
    return f"{wizard.name} casts {wording.spell(cast)}, and {target.name} may answer."


def hold(play: Duelling, wizard: Wizard, _: str) -> str:
    abilities.require_turn(play.state, wizard, Phase.SHOOT)
    wizard.acted = True
    play.log(news := f"{wizard.name} holds fire.")
    return news


def _read_target(duel: Duel, tables: Tables, wizard: Wizard, whom: str) -> Wizard:
    among = duel.enemies(wizard) if whom else abilities.targets(duel, tables, wizard)
    target = wording.wizard_among(duel, whom, among or duel.enemies(wizard), "enemy")
    if not within(wizard.square, target.square, tables.rules.range):
        away = wording.distance(wizard.square, target.square)
        raise Refusal(
            f"{target.name} is out of range: {away} away, and a Curse carries {tables.rules.range}."
        )
    if duel.engaged(target):
        raise Refusal(f"{target.name} is next to your friend. Choose another enemy, or hold fire.")
    return target


def _pay_for(tables: Tables, wizard: Wizard, name: str, extra: str) -> Cast:
    _require_known(tables, wizard, name)
    if not wizard.all_will:
        raise Refusal(f"{wizard.name} has no Will left. The wand gives 1 more next round.")
    if name == tables.spells.shield.name and extra.strip("0"):
        raise Refusal(f"{name} cannot be strengthened. Cast it without extra Will.")
    cast = Cast(name, number(extra or "0", "Extra Will", 0, wizard.all_will - 1))
    wizard.pay(1 + cast.extra)
    return cast


def _require_known(tables: Tables, wizard: Wizard, name: str) -> None:
    if name in tables.spells.curses and name not in abilities.curses_known(tables, wizard):
        raise Refusal(f"{name} is a Dark Curse, which no {wizard.role} knows. Choose another.")


def counter(play: Duelling, wizard: Wizard, words: str) -> str:
    clash = play.state.pending
    if clash is None or clash.target != wizard.id:
        raise Refusal(f"No Curse is flying at {wizard.name}, so there is nothing to counter.")
    name, _, extra = wording.read_spell(words, _answers(play.tables), "Counter Curse")
    return _answer(play, clash, name, extra)


def _answers(tables: Tables) -> list[str]:
    return [*tables.spells.curses, tables.spells.shield.name, NOTHING]


def _answer(play: Duelling, clash: Clash, name: str, extra: str) -> str:
    duel = play.state
    if name != NOTHING:
        clash.counter = _pay_for(play.tables, duel.seats[clash.target], name, extra)
    duel.pending, duel.phase = None, Phase.SHOOT
    return resolve(play, clash)


def set_order(play: Duelling, wizard: Wizard, words: str) -> str:
    """A new order also answers a Curse that is already in the air."""
    name = find(words, [*_answers(play.tables), ASK], "standing order")
    _require_known(play.tables, wizard, name)
    wizard.order = None if name == ASK else name
    news = f"When cursed, {wizard.name} will {bold(wording.order(wizard))}."
    clash = play.state.pending
    if wizard.order and clash and clash.target == wizard.id:
        news += f" {counter(play, wizard, name)}"
    return news


def resolve(play: Duelling, clash: Clash) -> str:
    duel = play.state
    attacker, target = duel.seats[clash.attacker], duel.seats[clash.target]
    exchange = Exchange(duel, play.tables, attacker, target, clash.curse, clash.counter)
    clash.verdict = exchange.verdict(*_roll_to_hit(play, clash, exchange))
    clash.blow = blow = exchange.blow(clash.verdict)
    effect = ""
    if blow:
        needs = play.tables.rules.to_wound(blow.strength, blow.defence)
        rolls = (_check(play, clash, blow.victim, wording.WOUND, each) for each in needs)
        clash.landed = bool(needs) and all(rolls)
        if clash.landed:
            effect = _afflict(play, duel.seats[blow.victim], play.tables.spells.curses[blow.spell])
    duel.clashes.append(clash)
    news = f"{wording.clash(duel, play.tables, clash)} {effect}".strip()
    victim = duel.seats[blow.victim] if blow else target
    tell_blow(play, victim, news, wording.working(duel, play.tables, clash))
    return news


def tell_blow(play: Duelling, victim: Wizard, news: str, details: Iterable[str]) -> None:
    """The blow that puts a wizard out is posted for all to see."""
    play.log(news, details)
    if not victim.wounds:
        title = "💥 The deciding blow" if play.state.ending else f"💥 {victim.name} falls"
        headline(play, 1, title, colour=play.state.sides[1 - victim.side].colour)


def _roll_to_hit(play: Duelling, clash: Clash, exchange: Exchange) -> tuple[int, int]:
    """Both in-the-way rolls, then both Shooting rolls, with the attacker first."""
    aims = {clash.attacker: exchange.curse_aim()}
    if clash.counter:
        aims[clash.target] = exchange.counter_aim()
    through = [seat for seat, aim in aims.items() if _gets_through(play, clash, seat, aim)]
    if exchange.shielded and clash.attacker not in through:
        return FAILED, FAILED
    dice = {seat: _shoot(play, clash, seat, aims[seat]) for seat in through}
    return dice.get(clash.attacker, FAILED), dice.get(clash.target, FAILED)


def _gets_through(play: Duelling, clash: Clash, seat: str, aim: Aim) -> bool:
    return not aim.in_the_way or bool(_check(play, clash, seat, wording.COVER, aim.in_the_way))


def _shoot(play: Duelling, clash: Clash, seat: str, aim: Aim) -> int:
    return _check(play, clash, seat, wording.SHOOTING, aim.shooting) if aim.shooting else DIE


def _check(play: Duelling, clash: Clash, seat: str, roll: str, needs: int) -> int:
    """Every die is keyed to the attacker, so that countering never shifts one's own dice."""
    answering = seat == clash.target and roll != wording.WOUND
    purpose = ("counter-" if answering else "") + roll.lower().replace(" ", "-")
    face = play.die(clash.attacker, purpose, DIE)
    clash.checks.append(Check(seat, roll, face, needs))
    return face if face >= needs else FAILED


def _afflict(play: Duelling, victim: Wizard, curse: Curse) -> str:
    now, effects = play.state.round, []
    if lost := victim.wounds if curse.kills else curse.wounds:
        effects.append(wound(play, victim, lost))
    if victim.wounds and curse.freezes and not victim.frozen:
        victim.frozen_through = now + curse.freezes
        effects.append(f"is frozen through round {victim.frozen_through}")
    if victim.wounds and curse.dances:
        victim.dancing_through = now + curse.dances
        effects.append(f"must dance through round {victim.dancing_through}")
    if victim.wounds and curse.disarms and not victim.dropped_wand:
        victim.dropped_wand = play.draw(victim.id, "wand", _landings(play.tables, victim.square))
        victim.wand_will, victim.free_die = 0, False
        effects.append(f"sees the wand fly to {written(victim.dropped_wand)}")
    return bold(f"{victim.name} {listed(effects) or 'is no worse off'}.")


def wound(play: Duelling, victim: Wizard, wounds: int) -> str:
    """Takes Wounds, ends the duel if that was a side's last, and says what befell the victim."""
    victim.wounds = max(0, victim.wounds - wounds)
    if not play.state.standing(victim.side):
        play.finish()
    return f"loses {counted(wounds, 'Wound')}" if victim.wounds else "is out"


def _landings(tables: Tables, square: Square) -> list[Square]:
    arena, lands = tables.ground, tables.rules.wand_lands
    near = arena.around(square, lands.within)
    far = [s for s in near if not within(s, square, lands.beyond) and not arena.trees_beside[s]]
    # A server's own table may be too small or too wooded to have such a square.
    return far or [max(near, key=lambda each: gap(each, square))]
