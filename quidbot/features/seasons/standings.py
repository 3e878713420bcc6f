"""A season's table and fixtures, and the list of seasons."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from math import ceil

from quidbot.core.lineup import Side
from quidbot.core.text import bold, channel, date, listed, small
from quidbot.core.view import Choice, Menu, Tone, View
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import finding, glory, ranking, wording
from quidbot.features.seasons.buttons import (
    ADJUSTMENTS,
    LIST,
    NEXT_YEAR,
    PAGE,
    PLAY,
    SCHEDULE,
    START,
    TABLE,
    tabs,
)
from quidbot.features.seasons.league import League, Tie, teams_of
from quidbot.features.seasons.pictures import tables
from quidbot.features.seasons.ranking import TableRow
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Change, Ranking, Season, Stage

_SEASONS_A_PAGE = 15
_ADJUSTMENTS_SHOWN, _HOUSE_POINTS_SHOWN = 8, 3
_MOST_SPELT_OUT = 3  # Tie-breaks. Early in a big league, nearly every place has one.
_FIXTURES_A_PAGE = 12


async def show(request: Request, which: Which = "", *news: str) -> View:
    return await view_of(request, await finding.league(request, which), *news)


async def view_of(request: Request, league: League, *news: str) -> View:
    season, leaders = league.season, ranking.champions(league)
    view = View(season.name, [*filter(None, news), _progress(league)], [tabs(season.id, "Table")])
    view.colour = leaders[0].colour if len(leaders) == 1 else None
    if season.stage is Stage.CLOSED:
        view.lines += glory.awards(await glory.Period.of(request, league))
        view.rows.append([NEXT_YEAR("Next year", season.id, tone=Tone.MAIN)])
    if made := await seasons.adjustments(request.tx, season.id):
        given = [each for each in made if each.kind is Change.GLORY][-_HOUSE_POINTS_SHOWN:]
        teams, points_name = await teams_of(request, season), await glory.points_name(request)
        shown = league.adjustments[-_ADJUSTMENTS_SHOWN:] + given
        view.lines += [wording.adjustment(each, teams, points_name) for each in shown]
        view.rows[0] = [*tabs(season.id, "Table"), ADJUSTMENTS("Adjustments", season.id, 1)]
    if league.knock_out:
        view.picture = tables.cup(league)
        view.lines += [small(s) for tie in league.ties for s in wording.set_aside(league, tie)]
    else:
        rows = ranking.table(league)
        view.picture = tables.table(league, rows)
        view.lines += [*_tie_breaks(rows), small(_method(season, rows))]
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
    if any(row.docked for row in rows):
        worth = "2 for a win and 1 for a draw" if season.ranking is Ranking.WINS else first
        return f"Ranked by table points ({worth}, less any docked), then {listed(rest)}."
    return f"Ranked by {first}, then {listed(rest)}.{draws}"


async def listing(request: Request, page: int = 1) -> View:
    ids = list(await seasons.names(request.tx))
    if not ids:
        return View(lines=[finding.NO_SEASONS], rows=[[START("Start a season")]])
    shown = Page(page, len(ids), _SEASONS_A_PAGE)
    found = [await finding.season(request, each) for each in ids[shown.part]]
    menu = Menu("Open a season", [TABLE(each.name, each.id) for each in found])
    view = View("Seasons", [_summary(each) for each in found], [menu])
    shown.add_turns(view, LIST)
    return view


def _summary(season: Season) -> str:
    title = f"🏆 {listed(season.champions)}" if season.champions else season.stage.value
    return f"{bold(season.name)} · {wording.FORMATS[season.format]} · {title}"


async def fixtures(
    request: Request, which: Which = "", team: Which = "", page: int = 0, *, shared: bool = False
) -> View:
    """With no page, the one with the next fixture to settle. `shared` is for a whole channel."""
    league, actor = await finding.league(request, which), request.actor
    season, side = league.season, _entrant(league, team)
    ties = [tie for tie in league.ties if side is None or side in tie.teams]
    due = next((n for n, tie in enumerate(ties) if not tie.settled), 0)
    shown = Page(page or due // _FIXTURES_A_PAGE + 1, len(ties), _FIXTURES_A_PAGE)
    ties, times = ties[shown.part], await seasons.kick_offs(request.tx, season.id)

    def line(tie: Tie) -> str:
        if tie.in_play and (pitch := tie.in_play.channel):
            seen = actor.is_public(pitch, actor.channel) if shared else actor.can_see(pitch)
            return wording.line(tie) + f", in {channel(pitch)}" * seen
        at = times.get(tie.number) if tie.can_open else None
        return wording.line(tie) + (f" · {date(at)}" if at else "")

    view = View(f"{season.name}: {f'{side.name} ' if side else ''}fixtures")
    for round, in_round in groupby(ties, lambda tie: tie.fixture.round):
        view.lines.append(bold(wording.round_name(league, round)))
        for tie in in_round:
            view.lines += [line(tie), *map(small, wording.set_aside(league, tie))]
        if side is None and (byes := league.byes(round)):
            view.lines.append(small(f"Bye: {listed(team.name for team in byes)}"))
    if season.stage is Stage.RUNNING:
        ready = {tie.number: wording.label(tie) for tie in ties if tie.can_open}
        view.rows += [
            Menu(
                "Staff and captains: schedule a match here",
                [SCHEDULE(f"Schedule {name}", season.id, n) for n, name in ready.items()],
            ),
            Menu(
                "Staff: open a match here now",
                [PLAY(name, season.id, n) for n, name in ready.items()],
            ),
        ]
    shown.add_turns(view, lambda word, to: PAGE(word, season.id, (side and side.id) or 0, to))
    view.rows.append(tabs(season.id, "Fixtures"))
    return view


def _entrant(league: League, which: Which) -> Side | None:
    if isinstance(which, int):
        return league.teams.get(which)
    what = f"{league.season.name} team"
    return find(which, league.teams.values(), what, lambda team: team.name) if which else None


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
