"""The Move phase: a wizard's Charms, and then their move."""

from collections.abc import Iterator

from quidbot.core.errors import Refusal
from quidbot.core.text import counted, listed
from quidbot.core.words import find, number, split
from quidbot.games.duel.arena import Square, next_to, within, written
from quidbot.games.duel.rules import abilities, wording
from quidbot.games.duel.rules.abilities import PLANS, Destinations
from quidbot.games.duel.state import Duel, Duelling, Phase, Wizard
from quidbot.games.duel.tables import DIE, Tables

CHARM_USAGE = "charm <Charm> [on <friend>] [<dice>]"
GO_USAGE = "go <column,row or cover, clear, close, back, wand>"


def cast(play: Duelling, wizard: Wizard, words: str) -> str:
    duel, tables = play.state, play.tables
    abilities.require_turn(duel, wizard, Phase.MOVE, casting=True)
    name, whom, amount = wording.read_spell(words, tables.spells.charms, "Charm")
    friend = _read_friend(duel, tables, wizard, name, whom)
    if reason := _why_not(duel, tables, wizard, name, friend):
        raise Refusal(reason)
    dice = play.roll(wizard.id, "charm", _buy_dice(wizard, amount), DIE).dice
    needs = tables.spells.charms[name].casts_on
    rolled = f"{name}: rolled {listed(map(str, dice))}, needing {wording.needed([needs])}."
    if max(dice) < needs:
        news = f"{wizard.name}'s {name} fizzles."
    else:
        _take_effect(tables, wizard, name, friend)
        on = f" on {friend.name}" if friend is not wizard else ""
        effect = wording.charm_effect(tables.spells.charms[name])
        news = f"✨ {wizard.name} casts {name}{on}: {effect}."
    play.log(news, [rolled])
    return news


def _read_friend(duel: Duel, tables: Tables, wizard: Wizard, name: str, whom: str) -> Wizard:
    if whom:
        return wording.wizard_among(duel, whom, duel.standing(wizard.side), "friend")
    able = [friend for spell, friend in castable(duel, tables, wizard) if spell == name]
    if len(able) > 1 and wizard not in able:
        return wording.wizard_among(duel, whom, able, "friend")
    return able[0] if len(able) == 1 else wizard


def _buy_dice(wizard: Wizard, amount: str) -> int:
    if not wizard.charm_dice:
        raise Refusal(f"{wizard.name} has no free die or Will left for a Charm. Move, or stay.")
    count = number(amount or "1", "The number of dice", 1, wizard.charm_dice)
    wizard.pay(count - wizard.free_die)
    wizard.free_die = False
    return count


def _take_effect(tables: Tables, wizard: Wizard, name: str, friend: Wizard) -> None:
    charm = tables.spells.charms[name]
    wizard.charms.append(name)
    if charm.heals:
        friend.wounds = min(friend.wounds + charm.heals, abilities.profile(tables, friend).wounds)
        friend.healed = True
    if charm.summons_wand:
        friend.dropped_wand = None


def castable(duel: Duel, tables: Tables, wizard: Wizard) -> Iterator[tuple[str, Wizard]]:
    """Each Charm that the wizard may try now, with each wizard that it could be cast on."""
    if wizard.charm_dice and not abilities.why_spell_less(duel, wizard):
        for name, charm in tables.spells.charms.items():
            for friend in duel.standing(wizard.side) if charm.on_a_friend else [wizard]:
                if not _why_not(duel, tables, wizard, name, friend):
                    yield name, friend


def _why_not(duel: Duel, tables: Tables, wizard: Wizard, name: str, friend: Wizard) -> str | None:
    charm, inches = tables.spells.charms[name], tables.rules.range
    if name in wizard.charms:
        return f"{name} has already worked for {wizard.name} this round. Try another, or move."
    if friend is not wizard and not charm.on_a_friend:
        return f"{name} works only on its caster. Leave out the name."
    if charm.fly and wizard.dancing:
        return f"{wizard.name} cannot fly while dancing. Try another Charm."
    if not within(wizard.square, friend.square, inches):
        return f"{friend.name} is more than {inches} away. Get closer first."
    wand = friend.dropped_wand
    if charm.summons_wand and not (wand and within(wizard.square, wand, inches)):
        return f"{name} needs a friend's dropped wand, lying within {inches} of {wizard.name}."
    return _why_not_heal(duel, tables, friend) if charm.heals else None


def _why_not_heal(duel: Duel, tables: Tables, friend: Wizard) -> str | None:
    if abilities.bare(duel, tables):
        return "The field is blasted bare, and healing no longer works."
    if friend.healed:
        return f"{friend.name} has had the one healing that a duel allows."
    if friend.wounds >= abilities.profile(tables, friend).wounds:
        return f"{friend.name} still has all {counted(friend.wounds, 'Wound')}. Save it for later."
    return None


def go(play: Duelling, wizard: Wizard, words: str) -> str:
    duel, tables = play.state, play.tables
    abilities.require_turn(duel, wizard, Phase.MOVE)
    first, rest = split(words)
    square = _read_destination(duel, tables, wizard, rest if first.lower() == "to" else words)
    require_empty(duel, tables, wizard, square)
    if square != wizard.square and wizard.dancing:
        raise Refusal(f"{wizard.name} is dancing through round {wizard.dancing_through}. Stay.")
    if not within(wizard.square, square, reach := abilities.reach(tables, wizard)):
        away = wording.distance(wizard.square, square)
        raise Refusal(
            f"{written(square)} is {away} away, and {wizard.name} can go {reach}. "
            "Choose a nearer square."
        )
    return _arrive(play, wizard, square)


def stay(play: Duelling, wizard: Wizard, _: str) -> str:
    abilities.require_turn(play.state, wizard, Phase.MOVE)
    return _arrive(play, wizard, wizard.square)


def charge(play: Duelling, wizard: Wizard, words: str) -> str:
    abilities.require_turn(play.state, wizard, Phase.MOVE)
    enemy = wording.wizard_among(play.state, words, play.state.enemies(wizard), "enemy")
    square = Destinations(play.state, play.tables, wizard).charge(enemy)
    if square is None:
        raise Refusal(f"{wizard.name} cannot reach {enemy.name} this round. Close in first.")
    return _arrive(play, wizard, square)


def _read_destination(duel: Duel, tables: Tables, wizard: Wizard, words: str) -> Square:
    if not words[:1].isalpha() or any(char.isdigit() for char in words):
        return wording.read_square(words, tables.ground)
    plan = find(words, PLANS, "move")
    if square := PLANS[plan](Destinations(duel, tables, wizard)):
        return square
    raise Refusal(f"{wizard.name} has no square for “{plan}” just now. Choose another move.")


def require_empty(duel: Duel, tables: Tables, wizard: Wizard, square: Square) -> None:
    if square in tables.ground.trees:
        raise Refusal(f"There is a tree on {written(square)}. Stand next to it for cover.")
    for other in duel.standing():
        if other is not wizard and other.square == square:
            raise Refusal(f"{other.name} is on {written(square)}. Choose an empty square.")


def _arrive(play: Duelling, wizard: Wizard, square: Square) -> str:
    moved = square != wizard.square
    wizard.came_from = wizard.square if moved else None
    wizard.square, wizard.acted = square, True
    news = f"{wizard.name} {'moves to' if moved else 'stays on'} {written(square)}"
    enemies = play.state.enemies(wizard)
    if any(abilities.in_cover(play.state, play.tables, wizard, enemy) for enemy in enemies):
        news += ", behind a tree"
    if foe := next((enemy for enemy in enemies if next_to(square, enemy.square)), None):
        news = f"{wizard.name} charges {foe.name} at {written(square)}"
    wand = wizard.dropped_wand
    if wand and (wand == square or next_to(wand, square)):
        wizard.dropped_wand = None
        news += ", and snatches up the wand"
    play.log(f"{news}.")
    return f"{news}."
