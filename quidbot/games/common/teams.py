"""What the games on a pitch share: the score, and a match that a Seeker's catch ends."""

from typing import Any

from quidbot.core.game import AnyPlay, Question
from quidbot.core.lineup import Side
from quidbot.core.state import Result, Seat, State, Tally, leader
from quidbot.games.common.rulings import adjustment
from quidbot.mechanics.scores import correct_score


def scoreline(sides: list[Side], scores: list[int]) -> str:
    return f"{sides[0].name} {scores[0]} – {scores[1]} {sides[1].name}"


def result(
    match: State[Any], scores: list[int], catcher: Seat | None, how: str, tallies: list[Tally]
) -> Result:
    """`how` is the sentence that says how play ended."""
    winner = leader(scores, tie_to=catcher.side if catcher else None)
    high, low = max(scores), min(scores)
    if winner is None:
        verdict = f"It is a draw, {high}–{low}."
    else:
        tie = ", as a tie goes to the catchers" if high == low else ""
        verdict = f"{match.sides[winner].name} win {high}–{low}{tie}."
    return Result(scores=list(scores), winner=winner, summary=f"{how} {verdict}", tallies=tallies)


def _correct(play: AnyPlay, words: str) -> str:
    return correct_score(play.state, words, play.state.scores, play.state.scores)


_TEAM: Question[Any, Any] = Question("Which team?", lambda match, _: [s.name for s in match.sides])
SCORE_RULING = adjustment(
    _correct, "score <team> <change>", "Change a score", _TEAM, after_full_time=True
)
