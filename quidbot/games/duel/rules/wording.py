"""Spells, rolls and wizards in words: as they are typed, and as they are told."""

import math
import re
from collections.abc import Collection, Iterator, Sequence

from quidbot.core.errors import Refusal
from quidbot.core.state import find_name
from quidbot.core.text import counted, signed
from quidbot.core.words import find, number
from quidbot.games.duel.arena import Arena, Square, gap, written
from quidbot.games.duel.state import Blow, Cast, Clash, Duel, Verdict, Wizard
from quidbot.games.duel.tables import DIE, NOTHING, Charm, Curse, Profile, Tables

_AMOUNT = re.compile(r"(?:\s+with\s+|\s*\+\s*|\s+x?)(-?\d+)(?:\s+(?:will|dice|die))?$", re.I)
_SQUARE = re.compile(r"\(?\s*(\d+)\s*[,\s]\s*(\d+)\s*\)?")
COVER, SHOOTING, WOUND = "in the way", "Shooting", "wound"


def read_spell(words: str, spells: Collection[str], what: str) -> tuple[str, str, str]:
    """The spell, whom it is for, and the amount of Will or dice."""
    amount = _AMOUNT.search(words)
    parts = words[: amount.start() if amount else None].split()
    length = _name_length(parts, spells)
    typed, rest = " ".join(parts[:length]), parts[length:]
    if rest and rest[0].lower() in ("at", "on"):
        rest = rest[1:]
    spell = typed if typed in spells else find(typed, spells, what)
    return spell, " ".join(rest), amount[1] if amount else ""


def _name_length(parts: list[str], spells: Collection[str]) -> int:
    """How many of the first words could be a spell's name."""
    names = "\n".join(f" {spell}" for spell in spells).casefold()
    length = 1
    while length < len(parts) and f" {' '.join(parts[: length + 1])}".casefold() in names:
        length += 1
    return length


def wizard_among(duel: Duel, typed: str, wizards: Sequence[Wizard], what: str) -> Wizard:
    """By name, letter or seat. Where there is only one, no name is needed."""
    for wizard in wizards:
        if typed.lower() in (wizard.id, wizard.mark.lower()) or (not typed and len(wizards) == 1):
            return wizard
    named = {wizard.name: wizard for wizard in wizards}
    return named[find_name(typed, [*named], duel.former_names, what)]


def read_square(words: str, arena: Arena) -> Square:
    found = _SQUARE.fullmatch(words.strip())
    if not found:
        raise Refusal("Give a square as its column and then its row, such as 9,8.")
    column = number(found[1], "The column", 1, arena.columns)
    return column, number(found[2], "The row", 1, arena.rows)


def distance(one: Square, other: Square) -> str:
    """Rounded up, so that a square just out of reach never reads as within it."""
    return f"{math.ceil(math.sqrt(gap(one, other) * 100)) / 10:g}"


def needed(needs: Sequence[int]) -> str:
    return " then ".join(f"{each}{'+' * (each < DIE)}" for each in needs)


def spell(cast: Cast) -> str:
    return f"{cast.spell} +{cast.extra}" if cast.extra else cast.spell


def cost(wizard: Wizard, will: int) -> str:
    personal = wizard.personal_cost(will)
    parts = ["wand Will"] * (will > personal) + [f"{personal} own Will"] * (personal > 0)
    return " + ".join(parts) or "free"


def order(wizard: Wizard) -> str:
    if wizard.order is None:
        return "be asked each time"
    return "never counter" if wizard.order == NOTHING else f"counter with {wizard.order}"


def profile(stats: Profile) -> str:
    return (
        f"Shooting {needed([stats.shooting])}, Courage {stats.courage}, Defence {stats.defence}, "
        f"Will {stats.will}, Wounds {stats.wounds}{', Dark Curses' * stats.dark}"
    )


def charm_effect(charm: Charm) -> str:
    effects = {
        f"Strength {signed(charm.strength)}": charm.strength,
        f"Move {signed(charm.move)}": charm.move,
        f"Defence {signed(charm.defence)}": charm.defence,
        f"fly {charm.fly} further": charm.fly,
        "Curses get past trees more often": charm.in_the_way,
        f"heals {counted(charm.heals, 'Wound')}": charm.heals,
        "the wand flies back": charm.summons_wand,
    }
    return ", ".join(text for text, applies in effects.items() if applies) or "no effect"


def curse_effect(curse: Curse) -> str:
    effects = {
        "out at once": curse.kills,
        counted(curse.wounds, "Wound"): curse.wounds,
        f"frozen {counted(curse.freezes, 'round')}": curse.freezes,
        f"dancing {counted(curse.dances, 'round')}": curse.dances,
        "disarms": curse.disarms,
    }
    return ", ".join(text for text, applies in effects.items() if applies) or "no effect"


def conditions(wizard: Wizard) -> list[str]:
    marks = list(wizard.charms)
    if wizard.frozen:
        marks.append(f"🧊 frozen through round {wizard.frozen_through}")
    if wizard.dancing:
        marks.append(f"💃 dancing through round {wizard.dancing_through}")
    if wizard.dropped_wand:
        marks.append(f"🪄 wand on {written(wizard.dropped_wand)}")
    return marks


def clash(duel: Duel, tables: Tables, told: Clash) -> str:
    attacker, target = duel.seats[told.attacker].name, duel.seats[told.target].name
    answer = f", who answers with {spell(told.counter)}" if told.counter else ""
    opening = f"⚡ {attacker} casts {spell(told.curse)} at {target}{answer}."
    return f"{opening} {_outcome(tables, told, attacker, target)}."


def _outcome(tables: Tables, told: Clash, attacker: str, target: str) -> str:
    shield = tables.spells.shield.name
    cursed_back = told.counter and told.counter.spell != shield
    if told.verdict is Verdict.COLLISION:
        return "The spells collide in a shower of sparks"
    if told.verdict is Verdict.NEITHER:
        blocked = [c.seat for c in told.checks if c.roll == COVER and c.face < c.needs]
        if cursed_back:
            return ("Both miss", "One hits a tree, one misses", "Both hit trees")[len(blocked)]
        return "It hits a tree" if blocked else "It misses"
    arrival = {
        Verdict.CURSE: f"{attacker} is quicker" if cursed_back else "It strikes",
        Verdict.SHIELDED: f"It strikes through {shield}",
        Verdict.REBOUND: "It rebounds",
        Verdict.COUNTER: f"{target} is quicker",
    }[told.verdict]
    return arrival if told.landed else f"{arrival}, but does no harm"


def working(duel: Duel, tables: Tables, told: Clash) -> Iterator[str]:
    """Each die of a clash, with what it needed."""
    for seat, roll, face, needs in told.checks:
        if roll != WOUND:
            what = "to get past the tree" if roll == COVER else "to hit"
            rolled = f"rolled {face}, needing {needed([needs])}"
            yield f"{'✓' if face >= needs else '✗'} {duel.seats[seat].name}, {what}: {rolled}"
    if told.blow:
        faces = " then ".join(str(check.face) for check in told.checks if check.roll == WOUND)
        sums = _wound_sum(duel, tables, told, told.blow)
        yield f"{'✓' if told.landed else '✗'} {sums}" + f": rolled {faces}" * bool(faces)


def _wound_sum(duel: Duel, tables: Tables, told: Clash, blow: Blow) -> str:
    shield, usual = tables.spells.shield, tables.profiles[duel.seats[blow.victim].role].defence
    changes = {
        blow.spell: tables.spells.curses[blow.spell].defence,
        shield.name: shield.defence * (told.verdict is Verdict.SHIELDED),
    }
    changes["Charms"] = blow.defence - usual - sum(changes.values())
    sums = "".join(f", {signed(change)} {cause}" for cause, change in changes.items() if change)
    defence = f"{blow.defence} ({usual}{sums})" if sums else usual
    needs = needed(tables.rules.to_wound(blow.strength, blow.defence))
    demand = f"needs {needs}" if needs else "cannot wound"
    return f"Strength {blow.strength} against Defence {defence} {demand}"
