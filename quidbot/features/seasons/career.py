"""A character's career card."""

from collections import Counter

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.features.common import notices, servers
from quidbot.features.common.request import Request
from quidbot.features.rosters import finding, injuries, sheets, wording
from quidbot.features.rosters.buttons import GROW
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons.buttons import ALL_TIME, tabs
from quidbot.features.seasons.glory import add_up, is_quidditch, points_name
from quidbot.features.seasons.league import teams_of
from quidbot.features.seasons.pictures import card
from quidbot.features.seasons.store import careers, seasons
from quidbot.features.seasons.store.careers import Totals

_SEASONS_SHOWN = 4


async def show(request: Request, which: Which = "") -> View:
    """With no name, the actor's own character."""
    stored = await finding.character(request, which)
    if not stored.approved:
        await finding.require_owner(request, stored, "see")
    totals = await careers.of_character(request.tx, stored.id)
    await injuries.fill_in(request, [stored.sheet])
    teams = await teams_of(request, None)
    team = teams.get(stored.team)
    career = card.Career(
        name=stored.name,
        place=wording.place(stored, {id: each.name for id, each in teams.items()}),
        colour=team.colour if team else None,
        points_name=await points_name(request),
        figures=add_up(totals),
        scars=len(stored.sheet.health.scars) if stored.sheet.health else 0,
        periods=_periods(totals, await seasons.names(request.tx)),
    )
    growth = [GROW("XP", stored.id)] * (await servers.settings(request.tx)).growth
    view = View(f"{stored.name}: career", rows=[tabs(ALL_TIME) + growth], colour=career.colour)
    view.picture = card.draw(career)
    if not totals:
        view.lines.append("No official match yet. A career holds those that staff open or count.")
    return view


async def share(request: Request, which: Which = "") -> View:
    stored = await finding.character(request, which)
    if not stored.approved:
        raise Refusal("That character awaits approval, so has no career to share yet.")
    view = await show(request, stored.id)
    if not await sheets.gives_away(request, [stored.owner]):
        return view
    await notices.post(request, request.actor.channel, view)
    return View(lines=[f"Shared {stored.name}'s career, without saying who asked."], private=True)


def _periods(totals: list[Totals], names: dict[int, str]) -> list[tuple[str, Counter[str]]]:
    """Newest season first. The rows add up to the whole career."""
    played = sorted({each.season for each in totals if each.season}, reverse=True)
    recent, earlier = played[:_SEASONS_SHOWN], played[_SEASONS_SHOWN:]
    periods = [(names[id], [each for each in totals if each.season == id]) for id in recent]
    periods += [
        ("Earlier seasons", [each for each in totals if each.season in earlier]),
        ("Friendlies", [each for each in totals if not each.season and is_quidditch(each.game)]),
    ]
    for game in games.NAMES:
        if not is_quidditch(game):
            periods.append((games.get(game).title, [each for each in totals if each.game == game]))
    return [(name, add_up(part)) for name, part in periods if part]
