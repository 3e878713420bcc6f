"""A season's table, and the list of seasons."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from quidbot.core.text import bold, listed, small
from quidbot.core.view import Menu, View, say
from quidbot.features.common.request import Request
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import finding, ranking, wording
from quidbot.features.seasons.addresses import Page, button, tabs
from quidbot.features.seasons.league import League
from quidbot.features.seasons.pictures import cup, table
from quidbot.features.seasons.ranking import Standing
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Season, Stage

_SEASONS_A_PAGE = 15
_MOST_SPELT_OUT = 3  # Tie-breaks. Early in a big league, nearly every place has one.


async def show(request: Request, which: Which = "", *news: str) -> View:
    return _view(await finding.league(request, which), *news)


async def after_change(request: Request, season: Season, fixture: int, news: str = "") -> View:
    league = await League.load(request, season)
    return _view(league, wording.line(league, league.tie(fixture)), news)


def _view(league: League, *news: str) -> View:
    season, leaders = league.season, ranking.champions(league)
    view = View(season.name, [*filter(None, news), _progress(league)])
    if league.knock_out:
        view.picture = cup.draw(league)
        view.lines += [small(s) for tie in league.ties for s in wording.set_aside(league, tie)]
    else:
        rows = ranking.table(league)
        view.picture = table.draw(league, rows)
        view.lines += [*_tie_breaks(rows), small(_method(season, rows))]
    view.colour = leaders[0].colour if len(leaders) == 1 else None
    view.rows = [tabs(season.id, "table")]
    return view


def _progress(league: League) -> str:
    season, left, total = league.season, len(league.unsettled()), len(league.ties)
    settled = f"Fixtures settled: {total - left} of {total}."
    if season.stage is Stage.CLOSED:
        return wording.title_holders(season.champions) + f" {settled}" * bool(left)
    return settled if left else "Every fixture is settled. Staff can now close the season."


def _tie_breaks(rows: list[Standing]) -> Iterator[str]:
    parted = [(row, below) for row, below in pairwise(rows) if row.above_on]
    if len(parted) <= _MOST_SPELT_OUT:
        for row, below in parted:
            yield f"{row.team.name} are above {below.team.name} on {row.above_on}."
    else:
        for measure in dict.fromkeys(row.above_on for row, _ in parted):
            places = {each.place for pair in parted if pair[0].above_on == measure for each in pair}
            yield f"{measure.capitalize()} decides places {listed(map(str, sorted(places)))}."
    for _, level in groupby((row for row in rows if row.played), lambda row: row.place):
        if len(names := [row.team.name for row in level]) > 1:
            yield f"{listed(names)} are level on every tie-break."


def _method(season: Season, rows: list[Standing]) -> str:
    first, *rest = ranking.ORDER[season.ranking]
    draws = " A draw is half a win." if any(row.drawn for row in rows) else ""
    return f"Ranked by {first}, then {listed(rest)}.{draws}"


async def listing(request: Request, page: int = 1) -> View:
    ids = list(await seasons.names(request.tx))
    if not ids:
        return say(finding.NO_SEASONS)
    shown = Page(page, len(ids), _SEASONS_A_PAGE)
    found = [await finding.season(request, each) for each in ids[shown.part]]
    menu = Menu("Open a season", [button(each.name, "table", each.id) for each in found])
    view = View("Seasons", [_summary(each) for each in found], [menu])
    shown.add_turns(view, "list")
    return view


def _summary(season: Season) -> str:
    title = f"🏆 {listed(season.champions)}" if season.champions else season.stage.value
    return f"{bold(season.name)} · {wording.FORMATS[season.format]} · {title}"
