"""A hero's private views: the odds of each choice, standing choices and Scars."""

from collections.abc import Iterator

from quidbot.core.errors import Refusal
from quidbot.core.health import LONGEST_SCAR
from quidbot.core.text import bold, small
from quidbot.core.view import Blank, Choice, Form, Menu, Row, Tone, View
from quidbot.games.common.seats import AUTO
from quidbot.games.common.views import in_rows, menu
from quidbot.games.skirmish.rules import moves, odds, party, wording
from quidbot.games.skirmish.state import Expedition, Hero, Monster, Phase
from quidbot.games.skirmish.tables import Tables
from quidbot.games.skirmish.views import board

_BACK = Choice("Back", "options")
_MOST_SCARS = 12  # The newest are shown; any can be typed.


def panel(state: Expedition, tables: Tables, hero: Hero) -> View:
    title = f"{hero.name}, {hero.role}"
    if hero.dead:
        return View(title, [f"{hero.name} has died, and takes no more part in this expedition."])
    lines = list(_sheet(state, tables, hero))
    if not state.started:
        return View(title, lines, [_kinds(tables, hero), _habits(hero)])
    if state.ending:
        return View(title, lines)
    return View(title, lines, [*_actions(state, tables, hero), _habits(hero)])


def options_page(state: Expedition, tables: Tables, hero: Hero, _: str) -> View:
    hero.require_alive()
    return panel(state, tables, hero)


def _sheet(state: Expedition, tables: Tables, hero: Hero) -> Iterator[str]:
    yield small(wording.sheet(tables.heroes.kinds[hero.role]))
    yield f"{tables.injuries.summary(hero.health)} · Inspiration {hero.grit.inspiration}"
    if hero.health.dying:
        yield bold("Dying.") + " Any action or reaction makes death likelier this round."
    if hero.action:
        yield f"Declared: {wording.plan(state, hero)}."
    for monster in state.fight.attackers(hero) if state.fighting else ():
        reaction = odds.reaction(tables, hero, monster)
        answer = f"{reaction.use.name}, {wording.chances(reaction)}"
        yield f"👁️ {monster.name} is coming for you. Your reaction: {answer}."
    if hero.invoking is not None:
        yield f"Invoking a Scar on your next {moves.scar_skills(tables, hero, hero.invoking)}."
    yield small(f"On a mixed attack, {hero.name} {moves.mixed_attack(tables, hero)}.")


def _kinds(tables: Tables, hero: Hero) -> Menu:
    kinds = tables.heroes.kinds.items()
    choices = [Choice(name, f"hero {name}", detail=wording.sheet(kind)) for name, kind in kinds]
    return Menu(f"Kind of hero: {hero.role}", choices)


def _actions(state: Expedition, tables: Tables, hero: Hero) -> list[Row]:
    if state.phase is Phase.MUSTER:
        return []
    if state.phase in (Phase.REST, Phase.TOWN):
        return [[board.onward(state)]]
    choices = _aid(state, tables, hero)
    if not state.fighting:
        return [Menu("Choose an action", choices), [AUTO]]
    skills = _skills(tables, hero, odds.nearest(state.fight, hero))
    aims = [
        Choice(each.name, f"aim {each.id}", detail=_monster(state, tables, each))
        for each in state.fight.standing
    ]
    others = menu("Aim at another monster", aims if len(aims) > 1 else [])
    return [Menu("Choose an action", [*skills, *choices]), *others, [board.RETREAT, AUTO]]


def _aid(state: Expedition, tables: Tables, hero: Hero) -> list[Choice]:
    chance = wording.chances(odds.remedy(tables, hero))
    still = "No exertion, and only Luck against attacks" if hero.health.dying else "Only react"
    return [
        *(Choice(f"🌿 Treat {each.name} · {chance}", f"heal {each.id}") for each in state.dying),
        Choice("Keep still", "still", detail=still),
    ]


def _skills(tables: Tables, hero: Hero, monster: Monster) -> list[Choice]:
    return [
        Choice(
            f"{use.emoji} {use.name} · {wording.chances(odds.size_up(tables, hero, use, monster))}",
            f"act {use.skill} {monster.id}",
            tone=board.tone(use.effect),
            detail=f"On {monster.name}: {wording.promise(tables, use.effect)}",
        )
        for use in tables.combat
        if odds.makes_sense(hero, use, monster)
    ]


def _habits(hero: Hero) -> list[Choice]:
    choices = [
        Choice(f"Reaction: {(hero.reaction or 'best odds').capitalize()}", "reactions"),
        Choice("Mixed: trade blows", "mixed glance")
        if hero.trades_blows
        else Choice("Mixed: glancing blow", "mixed trade"),
    ]
    if hero.inspired:
        choices.append(Choice("Keep Inspiration", f"inspire {moves.OFF}"))
    elif hero.grit.inspiration:
        choices.append(Choice("Spend Inspiration", "inspire", tone=Tone.GOOD))
    return [*choices, Choice("🪡 Scars", "scars")] if hero.health.scars else choices


def _monster(state: Expedition, tables: Tables, monster: Monster) -> str:
    target = f", after {state.seats[monster.target].name}" if monster.target else ""
    damage = tables.monsters[monster.kind].damage
    return f"Strength {monster.strength}, damage {damage}{', charmed' * monster.charmed}{target}"


def aim_page(state: Expedition, tables: Tables, hero: Hero, words: str) -> View:
    hero.require_alive()
    state.require_fight()
    monster = odds.nearest(state.fight, hero, words)
    lines = [f"{_monster(state, tables, monster)}."]
    rows: list[Row] = [Menu("Choose a Skill", _skills(tables, hero, monster)), [_BACK]]
    return View(f"{hero.name} against {monster.name}", lines, rows)


def reactions_page(state: Expedition, tables: Tables, hero: Hero, _: str) -> View:
    hero.require_alive()
    attackers = state.fight.attackers(hero) if state.fighting else []
    hopeless = {skill for each in attackers for skill in tables.monsters[each.kind].hopeless}
    choices = [Choice("Best odds", f"react {moves.BEST}", tone=Tone.MAIN)]
    choices += [
        Choice(f"{use.emoji} {use.name}", f"react {use.skill}", enabled=use.skill not in hopeless)
        for use in tables.combat
    ]
    lines = ["How you meet an attack that your action has not settled. It stands until changed."]
    for monster in {each.kind: each for each in attackers}.values():
        attempts = [odds.size_up(tables, hero, u, monster, reacting=True) for u in tables.combat]
        chances = " · ".join(f"{each.use.name} {wording.chances(each)}" for each in attempts)
        lines.append(f"{bold(monster.kind)}: {chances}")
    return View(f"{hero.name}'s reaction", lines, [*in_rows(choices), [_BACK]])


def scars_page(state: Expedition, tables: Tables, hero: Hero, _: str) -> View:
    hero.require_alive()
    if not hero.health.scars:
        raise Refusal(f"{hero.name} has no Scar. One is left by surviving a Grievous Injury.")
    scars = list(enumerate(hero.health.scars, 1))[-_MOST_SCARS:]
    lines = [f"{n}. {scar.shown()}" for n, scar in scars]
    rows: list[Row] = []
    if blanks := party.undescribed(hero):
        rows.append([board.DESCRIBE])
        blank = blanks[0] + 1
        ideas = [Choice(idea, f"scar {blank} {idea}") for idea in tables.heroes.scars]
        rows.append(Menu(f"Or pick some words for Scar {blank}", ideas))
    if state.phase in (Phase.DECLARATION, Phase.AFTERMATH):
        rows += menu("Invoke a Scar: more Danger now, for 1 Inspiration", _offers(tables, hero))
    return View(f"{hero.name}'s Scars", lines, [*rows, [_BACK]])


def describe_page(_: Expedition, __: Tables, hero: Hero, ___: str) -> View:
    if not (blanks := party.undescribed(hero)):
        raise Refusal(f"{hero.name} has no new Scar to describe.")
    asking = f"What does the {hero.health.scars[blanks[0]].location} Scar look like?"
    hint = "As slight or as grim as you like"
    words = Blank("words", asking, hint=hint, required=True, longest=LONGEST_SCAR)
    return View(form=Form("Describe a Scar", f"scar {blanks[0] + 1}", [words]))


def _offers(tables: Tables, hero: Hero) -> list[Choice]:
    offers = [
        Choice(
            f"Scar {n + 1}, {hero.health.scars[n].location}",
            f"invoke {n + 1}",
            detail=f"On {moves.scar_skills(tables, hero, n)}",
        )
        for n in hero.grit.fresh_scars(hero.health)[-_MOST_SCARS:]
    ]
    return offers + [Choice("Invoke none", f"invoke {moves.OFF}")] * (hero.invoking is not None)
