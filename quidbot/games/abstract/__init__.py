"""Abstract Quidditch, the main game. Start reading at `rules/rounds.py`."""

from quidbot.core.game import Game, Verb
from quidbot.games.abstract.computer.policy import policy
from quidbot.games.abstract.computer.temperaments import TEMPERAMENTS
from quidbot.games.abstract.rules import (
    declaration,
    lineup,
    luck,
    moments,
    rounds,
    rulings,
    strategy,
)
from quidbot.games.abstract.state import MatchState, Phase, Player
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.views import board, card, explain, guide, panel, record
from quidbot.games.common import scars

GAME: Game[MatchState, Player, Tables] = Game(
    name="abstract",
    title="Quidditch",
    blurb="The main game: pick a Style, roll, and write the story.",
    state_type=MatchState,
    tables_type=Tables,
    setup=lineup.setup,
    begin=rounds.begin,
    step=rounds.step,
    close=rounds.close,
    verbs={
        "declare": Verb(declaration.declare, "declare <Style> [<play>]"),
        "call": Verb(strategy.call, "call <play>"),
        "roll": Verb(rounds.roll, "roll"),
        "moment": Verb(moments.choose, "moment <1, 2, bold or safe>"),
        "luck": Verb(luck.pledge, luck.USAGE, one_by_one=True, personal=True),
        "orders": Verb(declaration.set_orders, declaration.ORDERS_USAGE, anytime=True),
        "start": Verb(lineup.pick, "start <player> [for <starter>]", anytime=True),
        "injury": Verb(
            lineup.take_injury,
            "injury",
            anytime=True,
            one_by_one=True,
            personal=True,
            warning="This takes the character out of the match for good.",
        ),
        **scars.verbs(declaration.ready_for_grit, declaration.apply_grit),
    },
    pages={
        "odds": panel.odds_page,
        "spend": panel.luck_page,
        "standing": panel.orders_page,
        "plays": panel.plays_page,
    },
    rulings=rulings.RULINGS,
    policy=policy,
    result=record.result,
    record=record.record,
    check_record=record.check,
    match_card=card.match_card,
    board=board.board,
    panel=panel.panel,
    explain=explain.explain,
    vacate=declaration.forget,
    take_back=rounds.take_back,
    step_kinds=list(Phase),
    temperaments=list(TEMPERAMENTS),
    covers_absence=True,
    primer=guide.PRIMER,
    step_help=guide.STEP_HELP,
    summary=guide.summary,
    rules_pages=guide.RULES_PAGES,
    house_rules=guide.HOUSE_RULES,
    shortcuts=guide.SHORTCUTS,
)
