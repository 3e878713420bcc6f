"""A match in which one person secretly plays two characters."""

import re

from tests.features.match import matches
from tests.features.match.matches import HOUR

HERS = {"Ann", "Bo"}
DECLARATION = "Round 2 · Declaration"
LONGEST = {"live": 30, "post": 3 * HOUR}


def ticked(server):
    return set(re.findall(r"✅ (\w+)", server.board_text()))


async def lobby(server, pace="live", **rules):
    """One person plays Ann and Bo. Two others play Cy and Di."""
    owner, cy, di = (server.member(name) for name in ("owner", "cy", "di"))
    await matches.owned_teams(server, Ann=owner.id, Bo=owner.id, Cy=cy.id, Di=di.id)
    await server.slash("match new", home="Reds", away="Blues", pace=pace, **rules)
    return owner, cy, di


async def playing(server, until, pace="live", **rules):
    people = await lobby(server, pace, **rules)
    for person in people:
        await server.press(person, "Check in")
    await server.move_on_until(until)
    await server.env.advance_time(LONGEST[pace])
    return people


async def both_declare(server, owner):
    """The one that the board still shows as waiting."""
    await server.press(owner, "All of them", await server.press(owner, "Cautious"))
    [late] = HERS - ticked(server)
    return late


async def all_but_the_owner(server, pace="live"):
    """The others have declared Reckless."""
    owner, *others = await playing(server, DECLARATION, pace)
    for person in others:
        await server.press(person, "Reckless")
    return owner
