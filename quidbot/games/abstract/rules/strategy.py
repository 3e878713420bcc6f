"""Step 2: each captain calls a play, and rolls Mind + Presence for the upper hand."""

from quidbot.core.errors import Refusal
from quidbot.core.text import bold
from quidbot.core.words import find
from quidbot.games.abstract.rules import luck, pools
from quidbot.games.abstract.state import SIDES, MatchState, Phase, Player, Quidditch
from quidbot.games.abstract.tables.scenes import PLAIN_CALL
from quidbot.games.abstract.tables.terms import Status
from quidbot.mechanics.fs3 import Check, Contest


def waiting(match: MatchState) -> list[str]:
    """A captain who has left a call is rolled for as the step closes."""
    captains = (match.strategist(side) for side in SIDES if not match.now.teams[side].strategy)
    return [captain.id for captain in captains if captain and not captain.called]


def call(play: Quidditch, player: Player, words: str) -> str:
    """During Declaration it is left for later. During Strategy it also rolls."""
    match, calls = play.state, play.tables.additions.calls
    if not calls:
        raise Refusal("This match is played without scenes, so captains call no plays.")
    if match.phase not in (Phase.DECLARATION, Phase.STRATEGY):
        raise Refusal("A play is called during Declaration or Strategy. Wait for the next round.")
    _require_turn(match, player)
    player.called = words if words in calls else find(words, [*calls, PLAIN_CALL], "play")
    called = f"{player.name} calls {bold(player.called.title())}, in secret."
    return f"{called} {roll(play, player)}" if match.phase is Phase.STRATEGY else called


def roll(play: Quidditch, player: Player) -> str:
    _require_turn(play.state, player)
    return f"{player.name} rolls Strategy: {bold(_roll_for(play, player.side).shown())}."


def _require_turn(match: MatchState, player: Player) -> None:
    captain = match.strategist(player.side)
    if captain is not player:
        who = captain.name if captain else "the stand-in"
        raise Refusal(f"Strategy is the captain's roll, and {who} is making it for your team.")
    if match.now.teams[player.side].strategy:
        raise Refusal("Your team's Strategy is rolled. Now it is the other captain's turn.")


def close(play: Quidditch) -> None:
    teams = play.state.now.teams
    checks = [teams[side].strategy or _roll_for(play, side) for side in SIDES]
    teams[0].status, teams[1].status = statuses(play.tables.fs3.contest(*checks))
    for player in play.state.seats.values():
        player.called = None


def statuses(contest: Contest) -> tuple[Status, Status]:
    if not contest.clear:
        return Status.EVEN, Status.EVEN
    return (Status.WINNING, Status.LOSING) if contest.won else (Status.LOSING, Status.WINNING)


def _roll_for(play: Quidditch, side: int) -> Check:
    team, captain = play.state.now.teams[side], play.state.strategist(side)
    team.strategist = captain.id if captain else None
    if play.tables.additions.calls:
        team.call = (captain and (captain.called or captain.usual_call)) or PLAIN_CALL
    pool = pools.strategy(play.tables, captain)
    team.strategy = luck.check(play, captain, "strategy", f"team{side + 1}", "strategy", pool)
    return team.strategy
