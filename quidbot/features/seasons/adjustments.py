"""What staff rule by hand: a withdrawal, docked table points, and House Points."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Side
from quidbot.core.text import command, shorten
from quidbot.core.view import Menu, View
from quidbot.core.words import find, number
from quidbot.features.common import notices
from quidbot.features.common.request import Request
from quidbot.features.match.rulings import read_reason
from quidbot.features.rosters import lineups
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import announcing, finding, glory, standings, wording
from quidbot.features.seasons.buttons import ADJUSTMENTS, ALL_TIME, TAKE_BACK, tabs
from quidbot.features.seasons.league import League, teams_of
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Adjustment, Change, Stage

CHANGES = {
    Change.GLORY: "Award House Points, or take them with a minus",
    Change.DOCK: "Dock table points",
    Change.ANNUL: "Withdraw the team, and annul its results",
    Change.FORFEIT: "Withdraw the team, and forfeit its remaining fixtures",
}
MOST_POINTS = 9999
MOST_A_SEASON = 1000
_A_PAGE = 10


async def adjust(
    request: Request, kind: Change, team: str, reason: str, points: int = 0, which: Which = ""
) -> View:
    await request.require_staff("withdraw a team or change its points")
    if not (reason := read_reason(reason)):
        raise Refusal("Give a reason. It shows in the table.")
    if kind.withdraws == bool(points):
        raise Refusal(
            "A withdrawal has no points. Leave them out." if points else "Say how many points."
        )
    number(str(points), "The points", -MOST_POINTS, MOST_POINTS)
    between_seasons = kind is Change.GLORY and not (
        which or await seasons.latest(request.tx, Stage.RUNNING)
    )
    league = None if between_seasons else await finding.running(request, which, "change a season")
    if league and kind is not Change.GLORY:
        side, points = _entrant(league, kind, team), abs(points)
    else:
        side = await lineups.find_side(request, team)
    season = league.season.id if league else None
    if await seasons.count_adjustments(request.tx, season) >= MOST_A_SEASON:
        raise Refusal(
            f"A season holds {MOST_A_SEASON:,} adjustments. Take one back, or start the next."
        )
    assert side.id is not None
    made = Adjustment(
        await request.tx.next_id("adjustments"), season, kind, side.id, points, reason
    )
    await seasons.add_adjustment(request.tx, made)
    if league and kind is not Change.GLORY:
        return await announcing.changed(request, league)
    if league:
        await announcing.house_points_changed(request, league)
    return await glory.show(request, season or ALL_TIME)


def _entrant(league: League, kind: Change, typed: str) -> Side:
    name = league.season.name
    team = find(typed, league.teams.values(), f"{name} team", lambda each: each.name)
    if league.knock_out and kind is not Change.FORFEIT:
        raise Refusal(
            f"{name} is a knock-out, so it has no table. A team can withdraw and forfeit."
        )
    if kind.withdraws and team.id in league.withdrawn:
        raise Refusal(
            f"{team.name} have withdrawn already. Adjustments, under the table, takes that back."
        )
    if kind.withdraws and (
        playing := [t.in_play for t in league.ties if t.in_play and team in t.teams]
    ):
        raise Refusal(
            f"{team.name} are playing match {playing[0].match}. Let it finish, or use "
            f"{command('season void')}."
        )
    return team


async def listing(request: Request, season: int, page: int = 1, news: str = "") -> View:
    """Newest first."""
    name = (await finding.season(request, season)).name if season else glory.ALL_TIME_NAME
    made = (await seasons.adjustments(request.tx, season))[::-1]
    shown = standings.Page(page, len(made), _A_PAGE)
    teams, points_name = await teams_of(request, None), await glory.points_name(request)
    lines = {each.id: wording.adjustment(each, teams, points_name) for each in made[shown.part]}
    view = View(f"{name}: adjustments", [*filter(None, [news]), *(lines.values() or ["None."])])
    if await request.is_staff():
        choices = [TAKE_BACK(shorten(line, 100), id) for id, line in lines.items()]
        view.rows.append(Menu("Take one back", choices))
    shown.add_turns(view, lambda word, to: ADJUSTMENTS(word, season, to))
    view.rows.append(tabs(season))
    return view


async def take_back(request: Request, id: int) -> View:
    await request.require_staff("take back an adjustment")
    if not (made := await seasons.adjustment(request.tx, id)):
        raise Refusal("That has been taken back already.")
    league = await finding.running(request, made.season, "change a season") if made.season else None
    await seasons.drop_adjustment(request.tx, id)
    if league and made.kind is not Change.GLORY:
        await announcing.changed(request, league)
    elif league:
        await announcing.house_points_changed(request, league)
    was = wording.adjustment(made, await teams_of(request, None), await glory.points_name(request))
    await notices.post(request, request.actor.channel, View(lines=[f"Taken back: {was}"]))
    return await listing(request, made.season or ALL_TIME, news=f"Taken back: {was}")
