"""Reading a character's team, position and stats from what was typed, and putting them to use."""

from dataclasses import dataclass

from quidbot.core.errors import Refusal
from quidbot.core.lineup import FORMATION, Position
from quidbot.core.text import command
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.rosters import finding
from quidbot.features.rosters.formats import read_abilities
from quidbot.features.rosters.formats.abilities import check_count
from quidbot.features.rosters.formats.values import is_blank
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import Build, StoredCharacter
from quidbot.mechanics.fs3 import ATTRIBUTES, AVERAGE_ATTRIBUTE, STANDARD
from quidbot.mechanics.presets import Presets
from quidbot.rulebooks.tables import load_common

_UNRATED = {name: AVERAGE_ATTRIBUTE if name in ATTRIBUTES else 0 for name in STANDARD}


@dataclass(frozen=True)
class Typed:
    """None leaves a thing as it is. An empty team or position, or "none", takes it away."""

    team: str | None = None
    position: str | None = None
    preset: str | None = None
    stats: str | None = None
    year: str | None = None
    pronouns: str | None = None
    broom: str | None = None
    every_stat: bool = False  # Whatever `stats` leaves out is to be taken off the sheet.


async def read_build(request: Request, typed: Typed, old: Build | None) -> Build:
    """With no `old` one, it starts from a preset."""
    base = old or Build(team=None, position=None, abilities={}, ruling={})
    team = base.team if typed.team is None else await _team(request, typed.team, base.team)
    position = base.position if typed.position is None else _position(typed.position)
    preset = (typed.preset or "").strip()
    ready = load_common(Presets, "presets").abilities(position, preset) if preset or not old else {}
    stated, ruling = read_abilities(typed.stats or "")
    if typed.every_stat:
        # The form comes filled in, so only the ratings that were altered outweigh a preset.
        altered = {name: n for name, n in stated.items() if base.abilities.get(name) != n}
        abilities = _UNRATED | stated | ready | altered
    else:
        abilities, ruling = base.abilities | ready | stated, base.ruling | ruling
    check_count(abilities)
    return Build(team=team, position=position, abilities=abilities, ruling=ruling)


async def _team(request: Request, typed: str, present: int | None) -> int | None:
    if is_blank(typed.strip()):
        return None
    team = await finding.team(request, typed)
    if team.retired and team.id != present:
        raise Refusal(
            f"{team.name} is retired. Choose another team, or ask staff for "
            f"{command('team restore')}."
        )
    return team.id


def _position(typed: str) -> Position | None:
    return None if is_blank(typed.strip()) else find(typed, Position, "position", str.title)


async def put_to_use(request: Request, stored: StoredCharacter, build: Build) -> None:
    """Approve a build. Whoever changes team leaves any office behind."""
    moved = stored.team != build.team or not stored.approved
    placed = moved or stored.sheet.position != build.position
    stored.approved = True
    stored.rebuild(build)
    if moved:
        stored.sheet.captain = stored.sheet.deputy = stored.sheet.reserve = False
    if placed:
        await find_room(request, stored)


async def find_room(request: Request, stored: StoredCharacter) -> None:
    """A newcomer to a full position is a reserve, so that nobody loses their place."""
    position = stored.sheet.position
    if stored.team and position:
        mates = await rosters.characters(request.tx, team=stored.team)
        rivals = [m.sheet for m in mates if m.active and m.sheet.id != stored.sheet.id]
        starters = sum(each.position is position and not each.reserve for each in rivals)
        stored.sheet.reserve |= starters >= FORMATION[position]
