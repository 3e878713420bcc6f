"""Which matches count towards glory and leader boards, and each character's totals from them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from quidbot import games
from quidbot.core.lineup import Side
from quidbot.core.view import Menu
from quidbot.core.words import fold
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import finding
from quidbot.features.seasons.addresses import ALL_TIME, button
from quidbot.features.seasons.league import Teams, teams_of
from quidbot.features.seasons.store import careers, seasons
from quidbot.features.seasons.store.careers import Haul
from quidbot.features.seasons.store.seasons import Season
from quidbot.rulebooks.tables import compile_tables, parse

ALL_TIME_NAME = "All time"
_SEASONS_OFFERED = 24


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
    hauls: list[Haul]

    @classmethod
    async def load(cls, request: Request, which: Which) -> Self:
        """With no name, the current season, or all time where there has never been one."""
        season = await _season(request, which)
        teams = await teams_of(request, season)
        if season is None:
            return cls(ALL_TIME, ALL_TIME_NAME, [], teams, await careers.of_all_time(request.tx))
        hauls = await careers.of_fixtures(request.tx, season.id)
        for span in season.spans:
            others = await careers.outside_fixtures(request.tx, span)
            hauls = [haul for haul in others if not is_quidditch(haul)] + hauls
        return cls(season.id, season.name, [teams[t.id] for t in season.teams], teams, hauls)

    def players(self) -> list[Player]:
        """In order of name. Stand-ins earn for their team, but are nobody."""
        players: dict[int, Player] = {}
        for haul in self.hauls:
            if haul.character is not None:
                player = players.setdefault(haul.character, Player(haul.name, None))
                player.team = self.teams.get(haul.team, player.team)
                player.figures.update(total([haul]))
        return sorted(players.values(), key=lambda player: fold(player.name))


async def _season(request: Request, which: Which) -> Season | None:
    if isinstance(which, str) and not which.strip():
        return await finding.current(request)
    if which == ALL_TIME or fold(str(which)) == fold(ALL_TIME_NAME):
        return None
    return await finding.season(request, which)


def is_quidditch(haul: Haul) -> bool:
    return games.get(haul.game).fields_teams


def total(hauls: Iterable[Haul]) -> Counter[str]:
    """A camp, a duel or a skirmish adds its glory, and is an outing rather than a match."""
    figures = Counter[str]()
    for haul in hauls:
        own = haul.figures
        outing = {"outings": own["matches"], "glory": own["glory"], "points": own["points"]}
        figures.update(own if is_quidditch(haul) else outing)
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


async def other_periods(request: Request, period: Period, verb: str) -> Menu:
    names = list((await seasons.names(request.tx)).items())[:_SEASONS_OFFERED]
    periods = [(ALL_TIME, ALL_TIME_NAME), *names]
    return Menu("Another season", [button(n, verb, id) for id, n in periods if id != period.id])
