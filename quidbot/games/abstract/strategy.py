"""Step 2: the captains roll Mind + Presence for the upper hand."""

from functools import cache

from quidbot.core.errors import Refusal
from quidbot.core.state import PERSON
from quidbot.core.text import bold
from quidbot.games.abstract import luck
from quidbot.games.abstract.bench import strategist
from quidbot.games.abstract.sheets import sheet_pool, stand_in
from quidbot.games.abstract.state import Match, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.terms import Status
from quidbot.mechanics.fs3 import Check, Contest, Pool


def waiting(match: Match) -> list[str]:
    """Nobody unless a person has yet to roll, since closing the step rolls for the rest."""
    captains, people = [], False
    for side, team in enumerate(match.now.teams):
        if not team.strategy and (captain := strategist(match, side)):
            captains.append(captain.id)
            people |= captain.control is PERSON
    return captains if people else []


def roll(play: Quidditch, player: Player) -> str:
    match = play.state
    captain = strategist(match, player.side)
    if captain is not player:
        who = captain.name if captain else "the stand-in"
        raise Refusal(f"Strategy is the captain's roll, and {who} is making it for your team.")
    if match.now.teams[player.side].strategy:
        raise Refusal("Your team's Strategy is rolled. Now it is the other captain's turn.")
    check = _roll_for(play, player.side, captain)
    return f"{player.name} rolls Strategy: {bold(check.shown())}." if play.narrated else ""


def close(play: Quidditch) -> None:
    home, away = play.state.now.teams
    first = home.strategy or _roll_for(play, 0, strategist(play.state, 0))
    second = away.strategy or _roll_for(play, 1, strategist(play.state, 1))
    home.status, away.status = statuses(play.tables.fs3.contest(first, second))


@cache
def statuses(contest: Contest) -> tuple[Status, Status]:
    if not contest.clear:
        return Status.EVEN, Status.EVEN
    return (Status.WINNING, Status.LOSING) if contest.won else (Status.LOSING, Status.WINNING)


def pool(tables: Tables, captain: Player | None) -> Pool:
    sheet = captain.character if captain else stand_in(tables)
    return sheet_pool(tables, sheet, "mind", "presence")


def _roll_for(play: Quidditch, side: int, captain: Player | None) -> Check:
    team, dice = play.state.now.teams[side], pool(play.tables, captain)
    team.strategist = captain.id if captain else None
    team.strategy = luck.check(play, captain, "strategy", f"team{side + 1}", "strategy", dice)
    return team.strategy
