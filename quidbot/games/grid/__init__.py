"""Grid Quidditch: seven a side on squares, settled with d20s. Start reading at `turns.py`."""

from quidbot.core.game import Game, Shortcut
from quidbot.games.grid import moves, orders, turns
from quidbot.games.grid.state import GridMatch, Player
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import Ask
from quidbot.games.grid.views import board, guide

GAME: Game[GridMatch, Player, Tables] = Game(
    name="grid",
    title="Grid Quidditch",
    blurb="Seven a side on a map, with d20s, Bludgers and fouls.",
    state_type=GridMatch,
    tables_type=Tables,
    setup=turns.setup,
    begin=turns.begin,
    step=turns.step,
    close=moves.close,
    verbs=moves.VERBS | orders.VERBS,
    pages={
        "more": board.more,
        "standing": board.standing_orders,
        "squares": board.squares,
        "actions": board.every_action,
    },
    rulings=orders.RULINGS,
    policy=moves.policy,
    result=turns.result,
    record=guide.record,
    board=board.board,
    panel=board.panel,
    explain=guide.explain,
    vacate=orders.vacate,
    step_kinds=list(Ask),
    primer=guide.PRIMER,
    step_help=guide.STEP_HELP,
    summary=guide.summary,
    house_rules=guide.HOUSE_RULES,
    shortcuts={
        "orders": Shortcut("orders", "[<orders>]", "Change a standing order", "defend", "standing")
    },
)
