"""A season's table and fixtures, and the list of seasons."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from math import ceil

from quidbot.core.lineup import Side
from quidbot.core.text import bold, listed, small
from quidbot.core.view import Choice, Menu, View, say
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import finding, ranking, wording
from quidbot.features.seasons.buttons import FIXTURES, LIST, PLAY, TABLE, tabs
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.pictures import tables
from quidbot.features.seasons.ranking import TableRow
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Season, Stage

_SEASONS_A_PAGE = 15
_MOST_SPELT_OUT = 3  # Tie-breaks. Early in a big league, nearly every place has one.
_FIXTURES_A_PAGE = 12


async def show(request: Request, which: Which = "", *news: str) -> View:
    return _view(await finding.league(request, which), *news)


async def after_change(request: Request, season: Season, fixture: int, news: str = "") -> View:
    league = await League.load(request, season)
    return _view(league, wording.line(league, league.tie(fixture)), news)


def _view(league: League, *news: str) -> View:
    season, leaders = league.season, ranking.champions(league)
    view = View(season.name, [*filter(None, news), _progress(league)])
    if league.knock_out:
        view.picture = tables.cup(league)
        view.lines += [small(s) for tie in league.ties for s in wording.set_aside(league, tie)]
    else:
        rows = ranking.table(league)
        view.picture = tables.table(league, rows)
        view.lines += [*_tie_breaks(rows), small(_method(season, rows))]
    view.colour = leaders[0].colour if len(leaders) == 1 else None
    view.rows = [tabs(season.id, "Table")]
    return view


def _progress(league: League) -> str:
    season, left, total = league.season, len(league.unsettled()), len(league.ties)
    settled = f"Fixtures settled: {total - left} of {total}."
    if season.stage is Stage.CLOSED:
        return wording.title_holders(season.champions) + f" {settled}" * bool(left)
    return settled if left else "Every fixture is settled. Staff can now close the season."


def _tie_breaks(rows: list[TableRow]) -> Iterator[str]:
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


def _method(season: Season, rows: list[TableRow]) -> str:
    first, *rest = ranking.ORDER[season.ranking]
    draws = " A draw is half a win." if any(row.drawn for row in rows) else ""
    return f"Ranked by {first}, then {listed(rest)}.{draws}"


async def listing(request: Request, page: int = 1) -> View:
    ids = list(await seasons.names(request.tx))
    if not ids:
        return say(finding.NO_SEASONS)
    shown = Page(page, len(ids), _SEASONS_A_PAGE)
    found = [await finding.season(request, each) for each in ids[shown.part]]
    menu = Menu("Open a season", [TABLE(each.name, each.id) for each in found])
    view = View("Seasons", [_summary(each) for each in found], [menu])
    shown.add_turns(view, LIST)
    return view


def _summary(season: Season) -> str:
    title = f"🏆 {listed(season.champions)}" if season.champions else season.stage.value
    return f"{bold(season.name)} · {wording.FORMATS[season.format]} · {title}"


async def fixtures(request: Request, which: Which = "", team: Which = "", page: int = 0) -> View:
    """With no page, the one with the next fixture to settle."""
    league = await finding.league(request, which)
    season, side = league.season, _entrant(league, team)
    ties = [tie for tie in league.ties if side is None or side in tie.teams]
    due = next((n for n, tie in enumerate(ties) if not league.is_settled(tie)), 0)
    shown = Page(page or due // _FIXTURES_A_PAGE + 1, len(ties), _FIXTURES_A_PAGE)
    view = View(f"{season.name}: {f'{side.name} ' if side else ''}fixtures")
    view.lines = list(_fixture_lines(league, ties[shown.part], with_byes=side is None))
    if season.stage is Stage.RUNNING:
        view.rows.append(_menu(league, ties[shown.part]))
    shown.add_turns(view, lambda word, to: FIXTURES(word, season.id, (side and side.id) or 0, to))
    view.rows.append(tabs(season.id, "Fixtures"))
    return view


def _entrant(league: League, which: Which) -> Side | None:
    if isinstance(which, int):
        return league.teams.get(which)
    what = f"{league.season.name} team"
    return find(which, league.teams.values(), what, lambda team: team.name) if which else None


def _fixture_lines(league: League, ties: list[Tie], with_byes: bool) -> Iterator[str]:
    for round, in_round in groupby(ties, lambda tie: tie.fixture.round):
        yield bold(wording.round_name(league, round))
        for tie in in_round:
            yield wording.line(league, tie)
            yield from map(small, wording.set_aside(league, tie))
        if with_byes and (byes := league.byes(round)):
            yield small(f"Bye: {listed(team.name for team in byes)}")


def _menu(league: League, ties: list[Tie]) -> Menu:
    season, ready = league.season.id, filter(league.can_open, ties)
    choices = [PLAY(wording.label(tie), season, tie.number) for tie in ready]
    return Menu("Staff: open a match in this channel", choices)


class Page:
    """One page of a list. A page that is no longer there becomes the nearest that is."""

    def __init__(self, number: int, things: int, size: int) -> None:
        self.last = max(1, ceil(things / size))
        self.number = max(1, min(number, self.last))
        self.part = slice((self.number - 1) * size, self.number * size)

    def add_turns(self, view: View, turn: Callable[[str, int], Choice]) -> None:
        if self.last > 1:
            view.lines.append(small(f"Page {self.number} of {self.last}"))
            turns = {"Previous": self.number - 1, "Next": self.number + 1}
            view.rows.append([turn(word, to) for word, to in turns.items() if 0 < to <= self.last])
