"""A character's career card."""

from collections import Counter

from quidbot.core.text import counted, small
from quidbot.core.view import View
from quidbot.features.common.request import Request
from quidbot.features.rosters import finding, wording
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.rights import require_owner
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
        await require_owner(request, stored, "see")
    totals = await careers.of_character(request.tx, stored.id)
    teams = await teams_of(request, None)
    team = teams.get(stored.team)
    career = card.Career(
        name=stored.name,
        place=wording.place(stored, {id: each.name for id, each in teams.items()}),
        colour=team.colour if team else None,
        points_name=await points_name(request),
        figures=add_up(totals),
        periods=_periods(totals, await seasons.names(request.tx)),
    )
    view = View(f"{stored.name}: career", colour=career.colour, rows=[tabs(ALL_TIME)])
    view.picture = card.draw(career)
    if not totals:
        view.lines.append("No finished match yet. Practice does not count.")
    if outings := career.figures["outings"]:
        view.lines.append(small(f"Also {counted(outings, 'outing')} off the pitch."))
    return view


def _periods(totals: list[Totals], names: dict[int, str]) -> list[tuple[str, Counter[str]]]:
    """Newest season first. The rows add up to the whole career."""
    played = sorted({each.season for each in totals if each.season}, reverse=True)
    recent, earlier = played[:_SEASONS_SHOWN], played[_SEASONS_SHOWN:]
    periods = [(names[id], [each for each in totals if each.season == id]) for id in recent]
    periods += [
        ("Earlier seasons", [each for each in totals if each.season in earlier]),
        ("Friendlies", [each for each in totals if not each.season and is_quidditch(each)]),
        ("Off the pitch", [h for h in totals if not is_quidditch(h) and h.figures["glory"]]),
    ]
    return [(name, add_up(part)) for name, part in periods if part]
