"""`+roll` and `+sheet`."""

from string import capwords

from quidbot.core.lineup import Character
from quidbot.core.text import bold, code
from quidbot.core.view import View, say
from quidbot.features.common.request import Request
from quidbot.features.rolls import rolls
from quidbot.features.rolls.sheets import Cast
from quidbot.features.rosters import sheets
from quidbot.mechanics.fs3 import ATTRIBUTES, rating


async def roll(request: Request, typed: str) -> View:
    return say(*map(code, (await rolls.throw(request, typed)).mush_lines()))


async def sheet(request: Request, name: str) -> View:
    found = (await Cast.here(request)).named(name, f"Name one, as in {code('+sheet Ann')}.")
    if isinstance(found, Character):
        return _visitor_sheet(found)
    return await sheets.show(request, found.id)


def _visitor_sheet(character: Character) -> View:
    skills = [name for name, dots in character.abilities.items() if dots and name not in ATTRIBUTES]
    rated = [
        " · ".join(f"{capwords(name)} {bold(rating(character, name))}" for name in names)
        for names in (ATTRIBUTES, skills)
    ]
    place = f"{(character.position or 'playing').title()} in this match"
    return View(character.name, [place, *filter(None, rated)])
