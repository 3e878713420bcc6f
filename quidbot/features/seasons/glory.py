"""Glory as House Points or League Points, by team and by character."""

from collections import Counter

from quidbot.core.lineup import Side
from quidbot.core.text import bold, small
from quidbot.core.view import Download, View
from quidbot.core.words import fold
from quidbot.features.common.request import Request
from quidbot.features.common.spreadsheet import Cell, write_csv
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import leaders
from quidbot.features.seasons.addresses import ALL_TIME, button, tabs
from quidbot.features.seasons.hauls import Period, other_periods, placed, points_name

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
    if best := leaders.board(period.players(), "points", _CHARACTERS_SHOWN):
        view.lines += ["", bold("Characters"), *best]
    else:
        view.lines.append("No character has glory yet. Star Moments and camp events earn it.")
    counted = "fixtures, and camps held while it ran"
    view.lines.append(small(f"From {'every match' if period.id == ALL_TIME else counted}."))
    export = button("Download as CSV", "csv", period.id)
    view.rows = [await other_periods(request, period, "glory"), [*tabs(period.id, "glory"), export]]
    return view


def _by_team(period: Period) -> list[tuple[Side, Counter[str]]]:
    """Every entrant, and any other team with a figure, best first."""
    totals = {team.id: Counter[str]() for team in period.entrants}
    for haul in period.hauls:
        if haul.team in period.teams and haul.figures["glory"]:
            totals.setdefault(haul.team, Counter()).update(haul.figures)
    teams = [(period.teams[team], figures) for team, figures in totals.items()]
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
        rows=[[button("Back", "glory", period.id)]],
        downloads=[
            Download("glory-by-team.csv", write_csv(teams)),
            Download("glory-by-character.csv", write_csv(characters)),
        ],
    )
