"""Abstract Quidditch, the main game. Start reading at `rounds.py`."""

from quidbot.core.game import Game, Verb
from quidbot.games.abstract import (
    advice,
    bench,
    board,
    card,
    computer,
    declaration,
    explain,
    luck,
    panel,
    record,
    resolution,
    rounds,
    rulings,
    scars,
    seating,
)
from quidbot.games.abstract.state import Match, Phase, Player
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.temperaments import TEMPERAMENTS
from quidbot.games.abstract.views import guide

GAME: Game[Match, Player, Tables] = Game(
    name="abstract",
    title="Quidditch",
    blurb="The main game: pick a Style, roll, and write the story.",
    state_type=Match,
    tables_type=Tables,
    setup=seating.setup,
    begin=rounds.begin,
    step=rounds.step,
    close=rounds.close,
    verbs={
        "declare": Verb(declaration.declare, "declare <Style>"),
        "roll": Verb(rounds.roll, "roll"),
        "moment": Verb(resolution.choose, "moment <1, 2, bold or safe>"),
        "luck": Verb(luck.pledge, luck.USAGE, personal=True),
        "orders": Verb(declaration.set_orders, declaration.ORDERS_USAGE, anytime=True),
        "injury": Verb(
            bench.take_injury,
            "injury",
            anytime=True,
            personal=True,
            warning="This takes the character out of the match for good.",
        ),
        "scar": Verb(scars.invoke, "scar", personal=True),
        "inspire": Verb(scars.inspire, "inspire", personal=True),
    },
    pages={"odds": advice.odds_page, "spend": panel.luck_page, "standing": panel.orders_page},
    rulings=rulings.RULINGS,
    policy=computer.policy,
    result=record.result,
    record=record.record,
    match_card=card.match_card,
    board=board.board,
    panel=panel.panel,
    explain=explain.explain,
    vacate=declaration.forget,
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
