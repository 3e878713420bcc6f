"""Token Quidditch, the board game of hidden tokens. Start reading at `turns.py`."""

from quidbot.core.game import Game, HouseRule
from quidbot.games.tokens import moves, turns
from quidbot.games.tokens.state import Piece, TokenMatch
from quidbot.games.tokens.tables import Tables
from quidbot.games.tokens.views import board, guide

GAME: Game[TokenMatch, Piece, Tables] = Game(
    name="tokens",
    title="Token Quidditch",
    blurb="A board game: turn over hidden tokens, dodge the Bludgers and find the Snitch.",
    state_type=TokenMatch,
    tables_type=Tables,
    setup=turns.setup,
    begin=turns.begin,
    step=turns.step,
    close=turns.close,
    verbs=moves.VERBS,
    pages={
        "change": lambda match, tables, piece, _: board.panel(match, tables, piece),
        "spaces": board.spaces_page,
        "steer": board.steer_page,
    },
    rulings=moves.RULINGS,
    policy=lambda _play, _piece: "go",
    result=turns.result,
    record=turns.record,
    board=board.board,
    panel=board.panel,
    explain=guide.explain,
    vacate=turns.vacate,
    options={"snitch": turns.SNITCH_OPTIONS},
    step_kinds=(turns.PLAN, turns.BLUDGER),
    primer=guide.PRIMER,
    step_help=guide.STEP_HELP,
    summary=guide.summary,
    house_rules={"snitch": HouseRule("rules.snitch_points", ours=True)},
)
