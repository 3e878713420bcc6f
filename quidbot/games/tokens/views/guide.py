"""The game explained: its primer, its help, and where a piece's numbers came from."""

from collections.abc import Iterator

from quidbot.core.errors import Refusal
from quidbot.core.text import counted, small
from quidbot.core.view import View
from quidbot.games.tokens import commentary, pitch, rules
from quidbot.games.tokens.state import Piece, Shot, TokenMatch, Turn
from quidbot.games.tokens.tables import Tables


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
        yield from _shot(turn.shot, piece.side)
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


def _shot(shot: Shot, side: int) -> Iterator[str]:
    columns = pitch.columns_to_go(side, shot.at)
    distance = pitch.hoop_distance(side, shot.at, shot.hoop)
    verdict = "a goal" if shot.outcome == "goal" else "no goal"
    yield f"Shot from {shot.at} at the {shot.hoop} hoop: {commentary.dice(shot)}, so {verdict}."
    yield small(
        f"{counted(columns, 'column')} + {counted(distance - columns, 'row')} = {distance}, "
        f"which needs {shot.needs} on two dice: {rules.chance(shot.needs):.0%}."
    )
