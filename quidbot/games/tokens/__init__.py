"""Token Quidditch, the board game of hidden tokens. Start reading at `turns.py`."""

from quidbot.core.game import Game, HouseRule, StepHelp
from quidbot.core.text import RULING, counted
from quidbot.games.tokens import moves, turns
from quidbot.games.tokens.state import Piece, TokenMatch
from quidbot.games.tokens.tables import Tables
from quidbot.games.tokens.views import board, record


def _summary(tables: Tables) -> dict[str, str]:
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
    result=record.result,
    record=record.record,
    board=board.board,
    panel=board.panel,
    explain=record.explain,
    vacate=turns.vacate,
    take_back=turns.take_back,
    options={"snitch": turns.SNITCH_OPTIONS},
    step_kinds=(turns.PLAN, turns.BLUDGER),
    primer=(
        "The Snitch is under one of 100 hidden tokens. The Seeker who lands on it ends the game.",
        "Each turn your team rolls a die and gets a plan: press Go to play it, or change a piece.",
        "Chasers turn up Quaffles to shoot, and Beaters send Bludgers to knock pieces off.",
    ),
    step_help={
        turns.PLAN: StepHelp(
            "A team's turn",
            "Each piece moves up to the die. One Chaser and the Seeker turn over a token.",
            "Press Go to play the plan that the arrows show, or change a piece first.",
        ),
        turns.BLUDGER: StepHelp(
            "A Bludger flies",
            "It knocks off every piece that it touches, friend or foe.",
            "Press Go to send it along the red arrow, or choose its victims.",
        ),
    },
    summary=_summary,
    house_rules={"snitch": HouseRule("rules.snitch_points", ours=True)},
)
