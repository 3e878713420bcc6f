"""The post that closes a match."""

from quidbot.core.text import bold, small
from quidbot.core.view import View
from quidbot.features.match.current import Match

_MOST_PRAISED = 14


async def full_time(match: Match) -> View:
    result, state, play = match.play.result(), match.state, match.play
    scores = [
        f"{side.name} {score}" for side, score in zip(state.sides, result.scores, strict=True)
    ]
    lines = [bold(" – ".join(scores))] if len(scores) == 2 and play.game.fields_teams else []
    lines.append(result.summary)
    praised = sorted((each for each in result.tallies if each.glory), key=lambda t: -t.glory)
    if praised:
        glory = ", ".join(f"{each.name} {each.glory}" for each in praised[:_MOST_PRAISED])
        lines.append(small(f"Glory: {glory}"))
    picture = play.match_card() or (
        play.game.board(state, play.tables).picture if state.started else None
    )
    colour = None if result.winner is None else state.sides[result.winner].colour
    return View("Full time", lines, picture=picture, colour=colour)
