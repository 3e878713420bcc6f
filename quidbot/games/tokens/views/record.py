"""What a match leaves behind: its result, its record, and the working behind each roll."""

from collections.abc import Iterator
from typing import Any

from quidbot.core.errors import Refusal
from quidbot.core.state import Ending, Result
from quidbot.core.text import counted
from quidbot.core.view import View
from quidbot.games.common import teams
from quidbot.games.common.views import tally
from quidbot.games.tokens import commentary, pitch
from quidbot.games.tokens.state import Piece, TokenMatch, Turn
from quidbot.games.tokens.tables import Tables


def result(match: TokenMatch, _: Tables) -> Result:
    catcher = match.seats.get(match.catcher or "")
    goals = [turn.shot.seat for turn in match.turns if turn.shot and turn.shot.outcome == "goal"]
    tallies = [
        tally(p, snitches=int(p is catcher), goals=goals.count(p.id)) for p in match.seats.values()
    ]
    how = "Time is up." if match.ending is Ending.PLAYED else "The Snitch is still loose."
    if catcher:
        how = f"{catcher.name} catches the Snitch on turn {match.round}."
    return teams.result(match, match.scores, catcher, how, tallies)


def record(match: TokenMatch, _: Tables) -> dict[str, Any]:
    """Face-down tokens stay out of it even at full time, since undo can reopen the match."""
    return {
        "game": "tokens",
        "teams": [
            {"name": side.name, "score": score}
            for side, score in zip(match.sides, match.scores, strict=True)
        ],
        "players": [
            {"seat": p.id, "name": p.name, "side": p.side, "position": p.position, "at": p.at}
            for p in match.seats.values()
        ],
        "snitch_points": match.snitch_points,
        "catcher": match.catcher,
        "toss": match.toss.model_dump() if match.toss else None,
        "turns": [turn.model_dump(mode="json", exclude_defaults=True) for turn in match.turns],
    }


def explain(
    match: TokenMatch, tables: Tables, piece: Piece, number: int | None
) -> tuple[int, View]:
    played = match.turns[:-1] if match.planning else match.turns
    for turn in reversed(played):
        if number in (None, turn.number) and (lines := list(_part(match, tables, turn, piece))):
            return turn.number, View(f"{piece.name}, turn {turn.number}", lines)
    when = f"in turn {number}" if number else "yet"
    raise Refusal(f"Nothing happened to {piece.name} {when}. Ask about another turn or piece.")


def _part(match: TokenMatch, tables: Tables, turn: Turn, piece: Piece) -> Iterator[str]:
    if piece.id in turn.slowed:
        yield "A Slow Potion allowed no move and no flip."
    if piece.id in turn.moves:
        yield _move(turn, piece)
    if turn.shot and turn.shot.seat == piece.id:
        yield from commentary.shot_working(turn.shot, piece.side)
    for flip in turn.flips:
        if flip.seat == piece.id:
            yield commentary.flip(match, tables, turn, flip)
    for flight in turn.flights:
        if piece.id in (flight.seat, *flight.victims.values()):
            yield f"A Bludger's route: {' → '.join(flight.route)}."
            if flight.victims:
                yield commentary.flight(match, tables, turn, flight)


def _move(turn: Turn, piece: Piece) -> str:
    start, end = turn.moves[piece.id]
    speed = turn.speed.get(piece.id)
    allowance = (
        f"Speed's {'+'.join(map(str, speed.dice))}" if speed else f"the team's {turn.throw.total}"
    )
    return f"Flew {start} → {end}: {counted(pitch.STEPS[start][end], 'step')} of {allowance}."
