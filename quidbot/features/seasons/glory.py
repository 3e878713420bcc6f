"""House Points or League Points, and the leader boards, for a season or for all time."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from quidbot import games
from quidbot.core.lineup import Side
from quidbot.core.text import bold, listed, small
from quidbot.core.view import Choice, Download, Menu, View
from quidbot.core.words import find, fold
from quidbot.features.common import servers
from quidbot.features.common.request import Continued, Request, Service
from quidbot.features.common.spreadsheet import Cell, write_csv
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import finding, wording
from quidbot.features.seasons.buttons import ADJUSTMENTS, ALL_TIME, BOARD, CSV, GLORY, LEADERS, tabs
from quidbot.features.seasons.league import League, Teams, teams_of
from quidbot.features.seasons.store import careers, seasons
from quidbot.features.seasons.store.careers import Totals
from quidbot.features.seasons.store.seasons import Adjustment, Change, Span
from quidbot.rulebooks.tables import entry_at

ALL_TIME_NAME = "All time"
# Buttons carry a board's place here, so new ones go last.
BOARDS = {
    "Glory": "glory",
    "Performance": "performance",
    "Star Moments won": "moments_won",
    "Snitches": "snitches",
    "Matches": "matches",
    "Injuries": "injuries",
    "Goals": "goals",
    "Saves": "saves",
}
# Spreadsheets may read these by position, so new ones go last too.
_COLUMNS = {
    "glory": "Glory",
    "matches": "Matches",
    "won": "Won",
    "performance": "Performance",
    "moments": "Star Moments",
    "moments_won": "Star Moments won",
    "snitches": "Snitches",
    "injuries": "Injuries",
    "goals": "Goals",
    "saves": "Saves",
}
_AWARDS = {
    "Most glory": "glory",
    "Best Performance": "performance",
    "Top scorer": "goals",
    "Most saves": "saves",
    "Most Snitches": "snitches",
}
_SEASONS_OFFERED, _TEAMS_SHOWN, _CHARACTERS_SHOWN, _BY_HAND_SHOWN = 24, 20, 10, 5
_PODIUM, _FULL = 3, 20
_MATCHES_AT_ONCE = 400


@dataclass
class Player:
    name: str
    team: Side | None  # The last that they played for.
    figures: Counter[str] = field(default_factory=Counter)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.team.name})" if self.team else self.name


@dataclass
class Period:
    """A season, or all time."""

    id: int
    name: str
    points_name: str
    teams: Teams
    by_hand: list[Adjustment]
    entrants: list[Side] = field(default_factory=list)
    totals: list[Totals] = field(default_factory=list)

    @classmethod
    async def of(cls, request: Request, league: League | None) -> Self:
        """All time comes without its totals, which take too long for one transaction."""
        season = league.season if league else None
        id, name = (season.id, season.name) if season else (ALL_TIME, ALL_TIME_NAME)
        by_hand = [
            each for each in await seasons.adjustments(request.tx, id) if each.kind is Change.GLORY
        ]
        period = cls(id, name, await points_name(request), await teams_of(request, season), by_hand)
        if league:
            period.entrants = list(league.teams.values())
            off_the_pitch = [name for name in games.NAMES if not is_quidditch(name)]
            for span in league.season.spans:
                period.totals += await careers.of_games(request.tx, off_the_pitch, span)
            period.totals += await careers.of_matches(request.tx, league.matches())
        return period

    def players(self) -> list[Player]:
        """In order of name. Stand-ins earn for their team, but are nobody."""
        players: dict[int, Player] = {}
        for each in self.totals:
            if each.character is not None:
                player = players.setdefault(each.character, Player(each.name, None))
                player.team = self.teams.get(each.team, player.team)
                player.figures.update(add_up([each]))
        return sorted(players.values(), key=lambda player: fold(player.name))

    def by_team(self) -> list[tuple[Side, Counter[str]]]:
        """Every entrant, and any other team with a figure, best first."""
        sums = {team.id: Counter[str]() for team in self.entrants}
        for each in self.totals:
            if each.team in self.teams and each.figures["glory"]:
                sums.setdefault(each.team, Counter()).update(each.figures)
        for given in self.by_hand:
            sums.setdefault(given.team, Counter()).update(points=given.points, by_hand=given.points)
        teams = [(self.teams[team], figures) for team, figures in sums.items()]
        return sorted(teams, key=lambda each: (-each[1]["points"], fold(each[0].name)))


def is_quidditch(game: str) -> bool:
    return games.get(game).fields_teams


def add_up(totals: Iterable[Totals]) -> Counter[str]:
    """A camp, a duel or a skirmish is an outing rather than a match."""
    figures = Counter[str]()
    for each in totals:
        own = each.figures
        if is_quidditch(each.game):
            figures.update(own)
        else:
            figures.update({name: own[name] for name in ("glory", "points", "injuries")})
            figures.update(outings=own["matches"], outings_won=own["won"])
    return figures


async def points_name(request: Request) -> str:
    game = games.get(games.MAIN)
    path = game.house_rules["level"].path
    level = (await servers.settings(request.tx)).house_rules.get(game.name, {}).get(path)
    level = level or entry_at(game, path, await servers.uploads(request.tx))
    return "House Points" if level == "school" else "League Points"


async def show(request: Request, which: Which = "") -> View:
    return await _look(request, which, _points, GLORY)


async def export(request: Request, which: Which = "") -> View:
    return await _look(request, which, _spreadsheets)


async def leaders(request: Request, which: Which = "", only: str = "") -> View:
    """The top of every board, or more of `only` one."""
    view = partial(_leaders, only and find(only, BOARDS, "leader board"))
    return await _look(request, which, view, LEADERS)


async def _look(
    request: Request,
    which: Which,
    view_of: Callable[[Period], View],
    button: Callable[[str, int], Choice] | None = None,
) -> View:
    """With no name, the current season, or all time where there has never been one."""
    season = None
    if isinstance(which, str) and not which.strip():
        season = await finding.current(request)
    elif which != ALL_TIME and fold(str(which)) != fold(ALL_TIME_NAME):
        season = await finding.season(request, which)
    period = await Period.of(request, await League.load(request, season) if season else None)
    others = [(ALL_TIME, ALL_TIME_NAME), *(await seasons.names(request.tx)).items()]
    matches = 0 if season else await request.tx.last_id("matches")

    async def finish(service: Service) -> View:
        for first in range(1, matches + 1, _MATCHES_AT_ONCE):
            span = Span(first=first, last=first + _MATCHES_AT_ONCE - 1)
            period.totals += await service.do(request.actor, _totals_in, span)
        view = await asyncio.to_thread(view_of, period)
        if button:
            choices = [button(name, id) for id, name in others if id != period.id]
            view.rows.insert(-1, Menu("Another season", choices[:_SEASONS_OFFERED]))
        return view

    return Continued(then=finish)


async def _totals_in(request: Request, span: Span) -> list[Totals]:
    return await careers.of_games(request.tx, games.NAMES, span)


def _points(period: Period) -> View:
    teams, view = period.by_team()[:_TEAMS_SHOWN], View(f"{period.points_name}: {period.name}")
    places = _places(figures["points"] for _, figures in teams)
    for place, (team, figures) in zip(places, teams, strict=True):
        line = f"{place}. {bold(team.label)} · {figures['points']:,}"
        if figures["glory"]:
            line += f" from {figures['glory']:,} glory"
        if figures["by_hand"]:
            line += f" ({figures['by_hand']:+,} by hand)"
        view.lines.append(line)
    for given in period.by_hand[-_BY_HAND_SHOWN:]:
        view.lines.append(small(wording.adjustment(given, period.teams, period.points_name)))
    if best := _board(period.players(), "points", _CHARACTERS_SHOWN):
        view.lines += ["", bold("Characters"), *best]
    else:
        view.lines.append("No character has glory yet. Star Moments and camp events earn it.")
    counted = "fixtures, and official camps held while it ran"
    view.lines.append(
        small(f"From {'every official match' if period.id == ALL_TIME else counted}.")
    )
    by_hand = [ADJUSTMENTS("Adjustments", period.id, 1)] * bool(period.by_hand)
    view.rows = [[*tabs(period.id, "Glory"), CSV("Download as CSV", period.id), *by_hand]]
    return view


def _spreadsheets(period: Period) -> View:
    name = period.points_name
    teams: list[list[Cell]] = [["Team", name, "Glory"]]
    teams += [[team.name, each["points"], each["glory"]] for team, each in period.by_team()]
    characters: list[list[Cell]] = [["Character", "Team", name, *_COLUMNS.values()]]
    for each in sorted(period.players(), key=lambda each: -each.figures["points"]):
        figures = [each.figures[column] for column in ("points", *_COLUMNS)]
        characters.append([each.name, each.team.name if each.team else "", *figures])
    return View(
        lines=[f"{name} for {period.name}, by team and by character."],
        rows=[[GLORY("Back", period.id)]],
        downloads=[
            Download("glory-by-team.csv", write_csv(teams)),
            Download("glory-by-character.csv", write_csv(characters)),
        ],
    )


def _leaders(only: str, period: Period) -> View:
    players, view = period.players(), View(f"Leaders: {period.name}")
    for title in [only] if only else BOARDS:
        if lines := _board(players, BOARDS[title], _FULL if only else _PODIUM):
            view.lines += ["", bold(title), *lines]
    view.lines = view.lines[1:] or ["Nobody yet. The boards fill as official matches finish."]
    boards = [BOARD(title, period.id, n) for n, title in enumerate(BOARDS, 1)]
    view.rows = [Menu("See more of one board", boards), tabs(period.id, "Leaders")]
    return view


def _board(players: list[Player], figure: str, most: int) -> list[str]:
    ranked = [each for each in players if each.figures[figure] > 0]
    ranked.sort(key=lambda each: -each.figures[figure])
    values = [each.figures[figure] for each in ranked]
    if most == _PODIUM and len(values) > most and values[most] == values[0]:
        return [f"{values.count(values[0])} share the lead · {bold(f'{values[0]:,}')}"]
    lines = [
        f"{place}. {each.label} · {bold(f'{value:,}')}"
        for place, each, value in zip(_places(values), ranked[:most], values, strict=False)
    ]
    if lines and (level := values[most:].count(values[len(lines) - 1])):
        lines.append(small(f"and {level} more on {values[most]:,}"))
    return lines


def _places(values: Iterable[int]) -> Iterator[int]:
    """The place of each value in a sorted list, where equal values share one."""
    firsts: dict[int, int] = {}
    return (firsts.setdefault(value, place) for place, value in enumerate(values, 1))


def awards(period: Period) -> Iterator[str]:
    """One that more than three would share is not given."""
    players = period.players()
    contests = {
        f"Most {period.points_name}": [
            (team.name, each["points"]) for team, each in period.by_team()
        ]
    }
    for title, figure in _AWARDS.items():
        contests[title] = [(each.label, each.figures[figure]) for each in players]
    for title, entries in contests.items():
        best = max((value for _, value in entries), default=0)
        winners = [name for name, value in entries if value == best]
        if best > 0 and len(winners) <= _PODIUM:
            yield f"🏅 {title}: {bold(listed(winners))} · {best:,}"
