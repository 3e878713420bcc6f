"""The public board: what has just happened, the monsters' hints and each hero's plan."""

from collections.abc import Iterator

from quidbot.core.state import Control
from quidbot.core.text import bold, code, command, listed, small
from quidbot.core.view import Choice, Row, Tone, View
from quidbot.games.common.seats import AUTO
from quidbot.games.common.views import in_rows
from quidbot.games.skirmish.rules import moves, odds, party, wording
from quidbot.games.skirmish.state import HEROES, Expedition, Hero, Phase
from quidbot.games.skirmish.tables import Effect, Tables
from quidbot.games.skirmish.views import picture

RETREAT = Choice("🏳️ Retreat", "retreat", tone=Tone.RISKY)
DESCRIBE = Choice("🪡 Describe my Scar", "describe", tone=Tone.GOOD)
_OPTIONS = Choice("🎯 Options", "options")
_NEWS_ROOM = 1700  # Characters, which leaves the fullest board within one message.


def board(state: Expedition, tables: Tables) -> View:
    lines = [*_news(state), *(_hero_line(state, tables, hero) for hero in state.seats.values())]
    lines += [] if state.ending else ["", *_question(state, tables)]
    rows = [] if state.ending else _buttons(state, tables)
    drawing = picture.draw(state, tables)
    return View(title(state, tables), lines, rows, drawing, colour=state.sides[HEROES].colour)


def title(state: Expedition, tables: Tables) -> str:
    fight = f"Fight {len(state.fights) + (state.phase is Phase.MUSTER)}"
    fight += f" of {len(state.threats(tables))}"
    if state.fighting:
        return f"{fight} · Round {state.fight.rounds}"
    return "Town" if state.phase is Phase.TOWN else f"{fight} · {state.phase.title()}"


def _news(state: Expedition) -> list[str]:
    lines = [state.with_current_names(line) for line in state.news]
    while sum(map(len, lines)) > _NEWS_ROOM:
        lines.pop(0)
    cut = ["… (the log has the rest)"] * (len(lines) < len(state.news))
    return [*map(small, cut), *lines, ""] if lines else []


def _question(state: Expedition, tables: Tables) -> Iterator[str]:
    if state.fighting:
        yield from _hints(state, tables)
        yield from _declaring(state, tables)
    elif state.phase is Phase.AFTERMATH:
        yield bold(f"Still Dying: {listed(hero.name for hero in state.dying)}.")
    elif state.phase is Phase.MUSTER:
        yield bold("The referee chooses the monsters.")
        yield f"The usual Threat is {state.threats(tables)[len(state.fights)]}."
        yield small(", ".join(f"{n} {m.threat}" for n, m in list(tables.monsters.items())[:25]))
        yield small("Press Referee to choose, or Move on and the bot draws them.")
    elif names := [hero.name for hero in state.living if party.undescribed(hero)]:
        yield bold(f"{listed(names)}: what does the Scar look like?")
    else:
        yield bold("Catch your breath, and press Onward for the next fight.")


def _hints(state: Expedition, tables: Tables) -> Iterator[str]:
    if state.fight.free_round:
        yield "❗ The monsters are surprised. This round they cannot hit back."
    for hero in state.living:
        attackers = state.fight.attackers(hero)
        if len(attackers) == 1:
            yield f"👁️ {attackers[0].name} {tables.monsters[attackers[0].kind].hint} {hero.name}."
        elif attackers:
            yield f"👁️ {listed(each.name for each in attackers)} close in on {hero.name}."


def _declaring(state: Expedition, tables: Tables) -> Iterator[str]:
    if tables.rules.last_round - state.fight.rounds < 3:
        yield f"⌛ The party must retreat after round {tables.rules.last_round}."
    if state.dying:
        yield "🕯️ Heal the Dying. They are safest if they keep still."
    yield bold("Press a Skill.")
    if state.round == 1:
        yield small(
            "Blue ones wound your attacker; the rest stop or dodge it. Options has the odds."
        )
    if state.pleading:
        yield small("The referee must allow or deny that Skill: press Referee.")
    elif state.refereed:
        yield small(f"For any other Skill: {command('move')} {code(moves.PLEA_USAGE)}.")


def _hero_line(state: Expedition, tables: Tables, hero: Hero) -> str:
    """The picture has their kind, Strength and Scars."""
    if hero.dead:
        return f"💀 {hero.name}"
    hurts = [f"{each.severity.title()} {each.location}" for each in hero.health.injuries]
    dying = [bold("Dying")] if hero.health.dying else []
    facts = [f"{_mark(state, hero)} {bold(hero.name)}", *dying, *hurts]
    if plan := "" if state.ending else wording.plan(state, hero):
        return f"{' · '.join(facts)} → {plan}"
    return " · ".join([*facts, *_tip(state, tables, hero)])


def _tip(state: Expedition, tables: Tables, hero: Hero) -> Iterator[str]:
    """Everyone has the same buttons, so each hero is told which of them suits."""
    if state.fighting and not (state.ending or hero.health.dying):
        monster = odds.nearest(state.fight, hero)
        attacks = (use for use in tables.combat if use.effect is Effect.DAMAGE)
        best = odds.best(odds.size_up(tables, hero, use, monster) for use in attacks)
        yield f"best attack: {best.use.name}"


def _mark(state: Expedition, hero: Hero) -> str:
    if hero.control is Control.COMPUTER:
        return "🤖"
    idle = state.phase is Phase.TOWN and not party.undescribed(hero)
    return "✅" if hero.action or idle or state.ending or state.phase is Phase.MUSTER else "⏳"


def _buttons(state: Expedition, tables: Tables) -> list[Row]:
    aid = [Choice("🌿 Heal", "heal", tone=Tone.GOOD), Choice("Keep still", "still")]
    if state.fighting:
        skills = [
            Choice(f"{use.emoji} {use.name}", f"act {use.skill}", tone=tone(use.effect))
            for use in tables.combat
            if not (use.effect is Effect.DODGE and state.fight.free_round)
        ]
        return in_rows([*skills, *(aid if state.dying else []), _OPTIONS, AUTO, RETREAT])
    if state.phase is Phase.AFTERMATH:
        return [aid, [_OPTIONS, AUTO]]
    if state.phase is Phase.MUSTER:
        return []
    scarred = any(party.undescribed(hero) for hero in state.living)
    return [[onward(state), DESCRIBE, Choice("Ideas", "scars")] if scarred else [onward(state)]]


def onward(state: Expedition) -> Choice:
    return Choice("Onward" if state.phase is Phase.REST else "Go home", "ready", tone=Tone.MAIN)


def tone(effect: Effect) -> Tone:
    return Tone.MAIN if effect is Effect.DAMAGE else Tone.PLAIN
