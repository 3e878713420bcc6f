"""Who sets out: seats, kinds of hero, and the Scars that their players describe."""

from itertools import cycle

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Lineup, Side
from quidbot.core.text import command
from quidbot.core.words import find, split
from quidbot.games.common.seats import distinct
from quidbot.games.skirmish.rules import wording
from quidbot.games.skirmish.state import HEROES, Expedition, Hero, Skirmish, tell
from quidbot.games.skirmish.tables import MOST_HEROES, Tables
from quidbot.mechanics import injuries

SIZES = ("auto", *(str(size) for size in range(1, MOST_HEROES + 1)))
_OLD_SCARS = f"Their own player describes an older one with {command('injury describe')}."


def setup(lineup: Lineup, tables: Tables) -> Expedition:
    sides = [
        Side(name="The heroes", colour="#d9a441", emoji="🛡️"),
        Side(name="The monsters", colour="#7d5ba6", emoji="👹"),
    ]
    state = Expedition(sides=sides, seats={}, refereed=lineup.options["referee"] == "person")
    for n, (character, kind) in enumerate(zip(_party(lineup, tables), cycle(tables.heroes.kinds))):
        health = injuries.health_of(character)
        injuries.stabilise(health)
        character = distinct(character, state.seats.values())
        seat = f"h{n + 1}"
        state.seats[seat] = Hero(
            id=seat, side=HEROES, character=character, role=kind, health=health
        )
    return state


def _party(lineup: Lineup, tables: Tables) -> list[Character]:
    guests, chosen = lineup.guests, lineup.options["size"]
    size = int(chosen) if chosen.isdigit() else len(guests) or tables.rules.usual_size
    if len(guests) > min(size, MOST_HEROES):
        raise Refusal(
            f"This party has room for {min(size, MOST_HEROES)}, and {len(guests)} heroes are "
            f"named. Name fewer, or choose a size of up to {MOST_HEROES}."
        )
    return [*guests, *(Character(name=name) for name in tables.heroes.names)][:size]


def choose_kind(play: Skirmish, hero: Hero, words: str) -> str:
    if play.state.started:
        raise Refusal(f"{hero.name} set out as a {hero.role}, and stays one until Town.")
    kinds = play.tables.heroes.kinds
    hero.role = find(words, kinds, "kind of hero")
    return f"{hero.name} is a {hero.role}: {wording.sheet(kinds[hero.role])}."


def describe_scar(play: Skirmish, hero: Hero, words: str) -> str:
    """Without a number, it is the first new Scar that has no description, else the newest."""
    if not hero.new_scars:
        raise Refusal(f"{hero.name} has gained no Scar on this expedition. {_OLD_SCARS}")
    number, description = split(words)
    if not number.isdigit():
        blank = undescribed(hero)
        number, description = str(blank[0] + 1) if blank else "", words
    scar = injuries.find_scar(hero.health, number)
    # Whoever holds the seat today may not be the character's own player.
    if all(hero.health.scars[n] is not scar for n in hero.new_scars):
        raise Refusal(f"{hero.name} set out with that Scar. {_OLD_SCARS}")
    injuries.describe_scar(scar, description)
    line = f"{hero.name} bears a {scar.shown()}."
    tell(play, f"🪡 {line}")
    return line


def undescribed(hero: Hero) -> list[int]:
    """The Scars from this expedition that have no description yet."""
    return [n for n in hero.new_scars if not (hero.dead or hero.health.scars[n].description)]
