"""The game explained: its primer, its help, and where a piece's numbers came from."""

from collections.abc import Iterator

from quidbot.core.errors import Refusal
from quidbot.core.game import StepHelp
from quidbot.core.text import RULING, counted
from quidbot.core.view import View
from quidbot.games.tokens import commentary, pitch
from quidbot.games.tokens.state import Piece, TokenMatch, Turn
from quidbot.games.tokens.tables import Tables
from quidbot.games.tokens.turns import BLUDGER, PLAN

PRIMER = (
    "The Snitch is under one of 100 face-down tokens. The Seeker who lands on it ends the game.",
    "Each turn your team rolls a die and gets a plan: press Go to play it, or change a piece.",
    "Chasers turn up Quaffles to shoot, and Beaters send Bludgers to knock pieces off.",
)
STEP_HELP = {
    PLAN: StepHelp(
        "A team's turn",
        "Each piece moves up to the die. One Chaser and the Seeker turn over a token.",
        "Press Go to play the plan that the arrows show, or change a piece first.",
    ),
    BLUDGER: StepHelp(
        "A Bludger flies",
        "It knocks off every piece that it touches, friend or foe.",
        "Press Go to send it along the red arrow, or choose its victims.",
    ),
}


def summary(tables: Tables) -> dict[str, str]:
    figures = tables.rules
    return {
        "A turn": "The team rolls one die, and each piece moves up to that far. One Chaser and the "
        "Seeker may then flip the token under them.",
        "Goals": f"A Chaser who finds a Quaffle may shoot, for {figures.goal_points}. "
        f"{RULING} The nearer the hoop, the easier the roll.",
        "Bludgers": "A roll of 1 brings one in. A piece that it touches misses "
        f"{counted(figures.knock_out_turns, 'turn')}.",
        "The end": f"A Seeker finds the Snitch. {RULING} Or each team has had "
        f"{counted(figures.last_turn, 'turn')}.",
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
