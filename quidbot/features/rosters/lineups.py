"""Stored teams, copied out for a match."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Side, Team
from quidbot.core.text import command
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.rosters import finding
from quidbot.features.rosters.store import rosters

MOST_GUESTS = 12


async def find_side(request: Request, typed: str) -> Side:
    sides = await rosters.teams(request.tx)
    if not sides:
        raise Refusal(
            f"This server has no teams yet. Add some with {command('roster import')} or "
            f"{command('team create')}, or try {command('match practice')}."
        )
    return find(typed, sides, "team", lambda side: side.name)


async def team_of(request: Request, side: Side) -> Team:
    members = await rosters.characters(request.tx, team=side.id)
    return Team(side=side, characters=[each.sheet for each in members if not each.retired])


async def two_teams(request: Request, home: str, away: str) -> list[Team]:
    sides = [await find_side(request, name) for name in (home, away)]
    if sides[0] == sides[1]:
        raise Refusal(f"{sides[0].name} cannot play itself. Choose two different teams.")
    return [await team_of(request, side) for side in sides]


async def guests(request: Request, typed: str) -> list[Character]:
    """The stored characters in a list of names."""
    names = [name for name in typed.split(",") if name.strip()]
    if len(names) > MOST_GUESTS:
        raise Refusal(f"No game takes more than {MOST_GUESTS} characters. Name fewer.")
    everyone = await rosters.labels(request.tx) if names else []
    found = {label.id: label for label in (finding.among(everyone, name) for name in names)}
    for label in found.values():
        finding.require_approved(label, "play")
        if label.retired:
            raise Refusal(f"{label.name} is retired. {command('character restore')} undoes that.")
    return [label.read() for label in found.values()]
