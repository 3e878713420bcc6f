"""Quidditch Camp: eight short events on FS3 dice. Start reading at `rules/rounds.py`."""

from functools import partial

from quidbot.core.game import Game, Verb
from quidbot.games.camp import computer
from quidbot.games.camp.events.rolls import Approach, Camper
from quidbot.games.camp.rules import entrants, medals, rounds, rulings
from quidbot.games.camp.state import Camp
from quidbot.games.camp.tables import Tables
from quidbot.games.camp.views import board, guide, record
from quidbot.games.common.seats import auto_verb

GAME: Game[Camp, Camper, Tables] = Game(
    name="camp",
    title="Quidditch Camp",
    blurb="Eight short broom games on your own sheet, alone or for a medal table.",
    state_type=Camp,
    tables_type=Tables,
    setup=entrants.setup,
    begin=rounds.begin,
    step=rounds.step,
    close=rounds.close,
    verbs={
        "steady": Verb(partial(rounds.call, Approach.STEADY), "steady [<player>]", echoed=True),
        "daring": Verb(partial(rounds.call, Approach.DARING), "daring [<player>]", echoed=True),
        "auto": auto_verb(),
    },
    pages={"odds": board.odds_page, "medals": board.medals_page},
    rulings=rulings.RULINGS,
    policy=computer.policy,
    result=medals.result,
    record=record.record,
    board=board.board,
    panel=board.panel,
    explain=record.explain,
    options=entrants.OPTIONS,
    step_kinds=[rounds.CALL],
    fields_teams=False,
    primer=guide.PRIMER,
    step_help=guide.STEP_HELP,
    summary=guide.summary,
    house_rules=guide.HOUSE_RULES,
)
