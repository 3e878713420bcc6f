"""Which sheet a player rolls on, and the dice that it gives."""

from functools import lru_cache

from quidbot.core.lineup import SEEKER, Character, Position
from quidbot.core.state import NOBODY
from quidbot.games.abstract.state import Player
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import ATTRIBUTES, Pool


@lru_cache(maxsize=64)
def stand_in(tables: Tables) -> Character:
    skills = dict.fromkeys(["broomflying", *map(str, Position)], tables.stand_in.skills)
    attributes: dict[str, int] = dict.fromkeys(ATTRIBUTES, tables.stand_in.attributes)
    return Character(name="The stand-in", abilities=attributes | skills)


def pool_for(tables: Tables, player: Player, skill: str, attribute: str | None = None) -> Pool:
    """Off-line, nobody feels Fatigue and only a Seeker keeps their own sheet."""
    if player.control is not NOBODY:
        return own_pool(tables, player, skill, attribute)
    sheet = player.character if player.position is SEEKER else stand_in(tables)
    return sheet_pool(tables, sheet, skill, attribute)


def own_pool(tables: Tables, player: Player, skill: str, attribute: str | None = None) -> Pool:
    pool = sheet_pool(tables, player.character, skill, attribute, player.fatigue)
    return pool.plus("injury", tables.injuries.penalty(player.health)) if player.health else pool


@lru_cache(maxsize=1024)
def sheet_pool(
    tables: Tables, sheet: Character, skill: str, attribute: str | None, fatigue: int = 0
) -> Pool:
    """A seated character's sheet never changes."""
    return tables.fs3.pool(sheet, skill, attribute).plus("fatigue", fatigue)
