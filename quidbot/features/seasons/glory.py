"""House Points or League Points, and the leader boards, for a season or for all time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from quidbot import games
from quidbot.core.lineup import Side
from quidbot.core.text import bold, small
from quidbot.core.view import Choice, Download, Menu, View
from quidbot.core.words import find, fold
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.spreadsheet import Cell, write_csv
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import finding
from quidbot.features.seasons.buttons import ALL_TIME, CSV, GLORY, LEADERS, tabs
from quidbot.features.seasons.league import Teams, teams_of
from quidbot.features.seasons.store import careers, seasons
from quidbot.features.seasons.store.careers import Totals
from quidbot.features.seasons.store.seasons import Season
from quidbot.rulebooks.tables import compile_tables, parse

ALL_TIME_NAME = "All time"
_SEASONS_OFFERED = 24
_TEAMS_SHOWN, _CHARACTERS_SHOWN = 20, 10
_COLUMNS = {
    "glory": "Glory",
    "matches": "Matches",
    "won": "Won",
    "performance": "Performance",
    "moments": "Star Moments",
    "moments_won": "Star Moments won",
    "snitches": "Snitches",
    "injuries": "Injuries",
}
# Buttons carry a board's place here, so new ones go last.
BOARDS = {
    "Glory": "glory",
    "Performance": "performance",
    "Star Moments won": "moments_won",
    "Snitches": "snitches",
    "Matches": "matches",
    "Injuries": "injuries",
}
_PODIUM, _FULL = 3, 20


@dataclass
class Player:
    name: str
    team: Side | None  # The last that they played for.
    figures: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Period:
    """A season, or all time."""

    id: int
    name: str
    entrants: list[Side]
    teams: Teams
    totals: list[Totals]

    @classmethod
    async def load(cls, request: Request, which: Which) -> Self:
        """With no name, the current season, or all time where there has never been one."""
        season = await _season(request, which)
        teams = await teams_of(request, season)
        if season is None:
            return cls(ALL_TIME, ALL_TIME_NAME, [], teams, await careers.of_all_time(request.tx))
        totals = await careers.of_fixtures(request.tx, season.id)
        for span in season.spans:
            others = await careers.outside_fixtures(request.tx, span)
            totals = [each for each in others if not is_quidditch(each)] + totals
        return cls(season.id, season.name, [teams[t.id] for t in season.teams], teams, totals)

    def players(self) -> list[Player]:
        """In order of name. Stand-ins earn for their team, but are nobody."""
        players: dict[int, Player] = {}
        for each in self.totals:
            if each.character is not None:
                player = players.setdefault(each.character, Player(each.name, None))
                player.team = self.teams.get(each.team, player.team)
                player.figures.update(add_up([each]))
        return sorted(players.values(), key=lambda player: fold(player.name))


async def _season(request: Request, which: Which) -> Season | None:
    if isinstance(which, str) and not which.strip():
        return await finding.current(request)
    if which == ALL_TIME or fold(str(which)) == fold(ALL_TIME_NAME):
        return None
    return await finding.season(request, which)


def is_quidditch(each: Totals) -> bool:
    return games.get(each.game).fields_teams


def add_up(totals: Iterable[Totals]) -> Counter[str]:
    """A camp, a duel or a skirmish adds its glory, and is an outing rather than a match."""
    figures = Counter[str]()
    for each in totals:
        own = each.figures
        outing = {"outings": own["matches"], "glory": own["glory"], "points": own["points"]}
        figures.update(own if is_quidditch(each) else outing)
    return figures


def placed(values: Iterable[int]) -> Iterator[int]:
    """The place of each value in a sorted list, where equal values share one."""
    firsts: dict[int, int] = {}
    return (firsts.setdefault(value, place) for place, value in enumerate(values, 1))


async def points_name(request: Request) -> str:
    game = games.get(games.MAIN)
    rules = (await servers.settings(request.tx)).house_rules.get(game.name, {})
    tables = parse(game.tables_type, compile_tables(game, await servers.uploads(request.tx), rules))
    return "House Points" if tables.rules.level == "school" else "League Points"


async def other_periods(
    request: Request, period: Period, button: Callable[[str, int], Choice]
) -> Menu:
    names = list((await seasons.names(request.tx)).items())[:_SEASONS_OFFERED]
    periods = [(ALL_TIME, ALL_TIME_NAME), *names]
    return Menu("Another season", [button(n, id) for id, n in periods if id != period.id])


async def show(request: Request, which: Which = "") -> View:
    period, name = await Period.load(request, which), await points_name(request)
    teams = _by_team(period)[:_TEAMS_SHOWN]
    places = placed(figures["points"] for _, figures in teams)
    view = View(f"{name}: {period.name}")
    view.lines = [
        f"{place}. {bold(team.label)} · {figures['points']:,}"
        + f" from {figures['glory']:,} glory" * bool(figures["glory"])
        for place, (team, figures) in zip(places, teams, strict=True)
    ]
    if best := board(period.players(), "points", _CHARACTERS_SHOWN):
        view.lines += ["", bold("Characters"), *best]
    else:
        view.lines.append("No character has glory yet. Star Moments and camp events earn it.")
    counted = "fixtures, and camps held while it ran"
    view.lines.append(small(f"From {'every match' if period.id == ALL_TIME else counted}."))
    export = CSV("Download as CSV", period.id)
    view.rows = [await other_periods(request, period, GLORY), [*tabs(period.id, "Glory"), export]]
    return view


def _by_team(period: Period) -> list[tuple[Side, Counter[str]]]:
    """Every entrant, and any other team with a figure, best first."""
    sums = {team.id: Counter[str]() for team in period.entrants}
    for each in period.totals:
        if each.team in period.teams and each.figures["glory"]:
            sums.setdefault(each.team, Counter()).update(each.figures)
    teams = [(period.teams[team], figures) for team, figures in sums.items()]
    return sorted(teams, key=lambda each: (-each[1]["points"], fold(each[0].name)))


async def export(request: Request, which: Which = "") -> View:
    period, name = await Period.load(request, which), await points_name(request)
    teams: list[list[Cell]] = [["Team", name, "Glory"]]
    teams += [[team.name, each["points"], each["glory"]] for team, each in _by_team(period)]
    characters: list[list[Cell]] = [["Character", "Team", name, *_COLUMNS.values()]]
    characters += [
        [
            each.name,
            each.team.name if each.team else "",
            *(each.figures[c] for c in ("points", *_COLUMNS)),
        ]
        for each in sorted(period.players(), key=lambda each: -each.figures["points"])
    ]
    return View(
        lines=[f"{name} for {period.name}, by team and by character."],
        rows=[[GLORY("Back", period.id)]],
        downloads=[
            Download("glory-by-team.csv", write_csv(teams)),
            Download("glory-by-character.csv", write_csv(characters)),
        ],
    )


async def leaders(request: Request, which: Which = "", only: str = "") -> View:
    """The top of every board, or more of `only` one."""
    period = await Period.load(request, which)
    players, view = period.players(), View(f"Leaders: {period.name}")
    for title in [find(only, BOARDS, "leader board")] if only else BOARDS:
        if lines := board(players, BOARDS[title], _FULL if only else _PODIUM):
            view.lines += ["", bold(title), *lines]
    view.lines = view.lines[1:] or ["Nobody yet. The boards fill as matches finish."]
    boards = [LEADERS(title, period.id, n) for n, title in enumerate(BOARDS, 1)]
    view.rows = [
        Menu("See more of one board", boards),
        await other_periods(request, period, lambda name, id: LEADERS(name, id, 0)),
        tabs(period.id, "Leaders"),
    ]
    return view


def board(players: list[Player], figure: str, most: int) -> list[str]:
    ranked = [each for each in players if each.figures[figure] > 0]
    ranked.sort(key=lambda each: -each.figures[figure])
    values = [each.figures[figure] for each in ranked]
    if most == _PODIUM and len(values) > most and values[most] == values[0]:
        return [f"{values.count(values[0])} share the lead · {bold(f'{values[0]:,}')}"]
    lines = [
        f"{place}. {each.name}{f' ({each.team.name})' if each.team else ''} · {bold(f'{value:,}')}"
        for place, each, value in zip(placed(values), ranked[:most], values, strict=False)
    ]
    if lines and (level := values[most:].count(values[len(lines) - 1])):
        lines.append(small(f"and {level} more on {values[most]:,}"))
    return lines
