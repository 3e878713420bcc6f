"""The fixture list, with a menu that opens a match."""

from collections.abc import Iterator
from itertools import groupby

from quidbot.core.lineup import Side
from quidbot.core.text import bold, listed, small
from quidbot.core.view import Menu, View
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import finding, wording
from quidbot.features.seasons.addresses import Page, button, tabs
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.store.seasons import Stage

_A_PAGE = 12


async def show(request: Request, which: Which = "", team: Which = "", page: int = 0) -> View:
    """With no page, the one with the next fixture to settle."""
    league = await finding.league(request, which)
    season, side = league.season, _entrant(league, team)
    ties = [tie for tie in league.ties if side is None or side in tie.teams]
    due = next((n for n, tie in enumerate(ties) if not league.is_settled(tie)), 0)
    shown = Page(page or due // _A_PAGE + 1, len(ties), _A_PAGE)
    view = View(f"{season.name}: {f'{side.name} ' if side else ''}fixtures")
    view.lines = list(_lines(league, ties[shown.part], with_byes=side is None))
    if season.stage is Stage.RUNNING:
        view.rows.append(_menu(league, ties[shown.part]))
    shown.add_turns(view, "fixtures", season.id, (side and side.id) or 0)
    view.rows.append(tabs(season.id, "fixtures"))
    return view


def _entrant(league: League, which: Which) -> Side | None:
    if isinstance(which, int):
        return league.teams.get(which)
    what = f"{league.season.name} team"
    return find(which, league.teams.values(), what, lambda team: team.name) if which else None


def _lines(league: League, ties: list[Tie], with_byes: bool) -> Iterator[str]:
    for round, in_round in groupby(ties, lambda tie: tie.fixture.round):
        yield bold(wording.round_name(league, round))
        for tie in in_round:
            yield wording.line(league, tie)
            yield from map(small, wording.set_aside(league, tie))
        if with_byes and (byes := league.byes(round)):
            yield small(f"Bye: {listed(team.name for team in byes)}")


def _menu(league: League, ties: list[Tie]) -> Menu:
    return Menu(
        "Staff: open a match in this channel",
        [
            button(
                wording.label(tie),
                "play",
                league.season.id,
                tie.number,
                detail=wording.round_name(league, tie.fixture.round),
            )
            for tie in filter(league.can_open, ties)
        ],
    )
