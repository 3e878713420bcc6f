"""Leader boards, for a season or for all time."""

from quidbot.core.text import bold, small
from quidbot.core.view import Menu, View
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons.addresses import button, tabs
from quidbot.features.seasons.hauls import Period, Player, other_periods, placed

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


async def show(request: Request, which: Which = "", only: str = "") -> View:
    """The top of every board, or more of `only` one."""
    period = await Period.load(request, which)
    players, view = period.players(), View(f"Leaders: {period.name}")
    for title in [find(only, BOARDS, "leader board")] if only else BOARDS:
        if lines := board(players, BOARDS[title], _FULL if only else _PODIUM):
            view.lines += ["", bold(title), *lines]
    view.lines = view.lines[1:] or ["Nobody yet. The boards fill as matches finish."]
    boards = [button(title, "leaders", period.id, n) for n, title in enumerate(BOARDS, 1)]
    view.rows = [
        Menu("See more of one board", boards),
        await other_periods(request, period, "leaders"),
        tabs(period.id, "leaders"),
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
