"""What the games on a pitch share: the score, and a match that a Seeker's catch ends."""

from typing import Any

from quidbot.core.game import AnyPlay, Question, Ruling
from quidbot.core.lineup import Side
from quidbot.core.state import Result, Seat, State, Tally, leader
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


SCORE_RULING: Ruling[Any, Any] = Ruling(
    _correct,
    "score <team> <change>",
    after_full_time=True,
    label="Change a score",
    questions=[
        Question("Which team?", lambda match, _: [side.name for side in match.sides]),
        Question("Points to add or take away", hint="10, or -10"),
    ],
    adjusts=True,
)
