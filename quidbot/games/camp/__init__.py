"""Quidditch Camp: eight short events on FS3 dice. Start reading at `rules/rounds.py`."""

from functools import partial

from quidbot.core.game import Game, HouseRule, StepHelp, Verb
from quidbot.core.text import RULING, counted
from quidbot.games.camp import computer
from quidbot.games.camp.events.rolls import Approach, Camper
from quidbot.games.camp.rules import entrants, medals, rounds, rulings
from quidbot.games.camp.state import Camp
from quidbot.games.camp.tables import Tables
from quidbot.games.camp.views import board, record
from quidbot.games.common.seats import auto_verb


def _summary(tables: Tables) -> dict[str, str]:
    return {
        "Steady": "Roll your own FS3 pool. Only an Embarrassing Failure is a mishap.",
        "Daring": f"Add {counted(tables.rules.daring_dice, 'die', 'dice')}, but getting too few "
        "hits or losing an opposed roll is a mishap too.",
        "Medals": "Each event gives them, and the most medal points wins the camp. "
        f"{RULING} All of this is our ruling.",
    }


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
    vacate=rounds.vacate,
    take_back=rounds.take_back,
    options=entrants.OPTIONS,
    step_kinds=[rounds.CALL],
    fields_teams=False,
    primer=(
        "🏕️ Short broom games, played on your own sheet. The board explains each as it comes.",
        "🎲 Each round is one secret press: Steady is safe; Daring adds dice but risks a mishap.",
        "🏅 Every event gives medals, and the most medal points wins the camp.",
    ),
    step_help={
        rounds.CALL: StepHelp("Calls", "The campers call in secret.", "Press Steady or Daring.")
    },
    summary=_summary,
    house_rules={
        "edition": HouseRule("fs3.edition"),
        "glory": HouseRule("rules.glory.worth", ours=True),
    },
)
