"""Grid Quidditch: seven a side on squares, settled with d20s. Start reading at `turns.py`."""

from quidbot.core.game import Game, HouseRule, Shortcut, StepHelp
from quidbot.core.text import RULING, counted
from quidbot.games.grid import moves, orders, turns
from quidbot.games.grid.state import GridMatch, Player
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import Ask
from quidbot.games.grid.views import board, record


def _summary(tables: Tables) -> dict[str, str]:
    rules = tables.rules
    return {
        "A turn": f"Fly up to {counted(rules.flight, 'square')}, and take one action with a "
        f"d20. {RULING} Your position gives your stats.",
        "Goals": f"Beat the Keeper from within {rules.quaffle.range} squares, for "
        f"{rules.quaffle.goal_points}.",
        "Lost turns": f"Bludgers and fouls cost turns. A natural 1 costs {rules.critical_miss}.",
        "The end": f"A Seeker spots the Snitch, and then catches it. {RULING} Or round "
        f"{rules.last_round} is over.",
    }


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
    result=record.result,
    record=record.record,
    board=board.board,
    panel=board.panel,
    explain=record.explain,
    vacate=orders.vacate,
    take_back=turns.take_back,
    step_kinds=list(Ask),
    primer=(
        "Everyone flies by themselves, and play stops only when one of your players has a choice.",
        "Each button shows its chance of working. If you do not answer, the first one is played.",
        "Chasers steal the Quaffle and shoot, Beaters aim Bludgers, and a Seeker's catch ends it.",
    ),
    step_help={
        Ask.TURN: StepHelp(
            "A player's turn",
            "One player flies, and then takes an action.",
            "Press an action on the board. Other moves… reaches every square and action.",
        ),
        Ask.SAVE: StepHelp("A shot", "The Keeper rolls to save it.", "Press Roll the save."),
        Ask.FREE_MOVE: StepHelp(
            "A free move", "Whoever won the tussle breaks away.", "Fly toward goal, or stay."
        ),
        Ask.HUDDLE: StepHelp(
            "A team talk",
            "Play waits while people change their orders.",
            "Press Play on when ready.",
        ),
    },
    summary=_summary,
    house_rules={
        "snitch": HouseRule("rules.snitch.points", ours=True),
        "injuries": HouseRule("rules.lasting_injuries", ours=True),
    },
    shortcuts={
        "orders": Shortcut("orders", "[<orders>]", "Change a standing order", "defend", "standing")
    },
)
