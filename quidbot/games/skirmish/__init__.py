"""Castle Skirmish: up to four heroes fight monsters. Start reading at `rules/expedition.py`."""

from quidbot.core.game import Game, StepHelp, Verb
from quidbot.core.text import RULING
from quidbot.games.common.seats import auto_verb
from quidbot.games.skirmish import computer
from quidbot.games.skirmish.rules import expedition, moves, party, rulings
from quidbot.games.skirmish.state import Expedition, Hero, Phase
from quidbot.games.skirmish.tables import Tables
from quidbot.games.skirmish.views import board, panel, record


def _summary(tables: Tables) -> dict[str, str]:
    return {
        "A roll": "2d6 + Stat + Skill, against the monster's Difficulty. Fail, and you take its "
        "damage. Inspiration makes a roll safer.",
        "A round": f"{RULING} Each monster shows its target, and then all heroes declare at once.",
        "The end": f"{RULING} Win every fight. After round {tables.rules.last_round} of one, the "
        "party must retreat.",
    }


GAME: Game[Expedition, Hero, Tables] = Game(
    name="skirmish",
    title="Castle Skirmish",
    blurb="One to four heroes face three fights with monsters, and keep the Scars.",
    state_type=Expedition,
    tables_type=Tables,
    setup=party.setup,
    begin=expedition.begin,
    step=expedition.step,
    close=expedition.close,
    take_back=moves.take_back,
    verbs={
        "act": Verb(moves.act, "act <Skill> [<monster>]", echoed=True),
        "heal": Verb(moves.heal, "heal [<hero>]", echoed=True),
        "still": Verb(moves.keep_still, "still", echoed=True),
        "retreat": Verb(
            moves.retreat, "retreat", together=True, echoed=True, warning=moves.RETREAT_WARNING
        ),
        "try": Verb(moves.plead, moves.PLEA_USAGE, one_by_one=True),
        "ready": Verb(moves.ready, "ready", together=True, echoed=True),
        "inspire": Verb(moves.inspire, "inspire [off]"),
        "invoke": Verb(moves.invoke, "invoke [<Scar> or off]"),
        "auto": auto_verb(together=True),
        "react": Verb(moves.react, "react <Skill or best>", anytime=True),
        "mixed": Verb(moves.choose_mixed, "mixed <glance or trade>", anytime=True),
        "hero": Verb(party.choose_kind, "hero <kind>", anytime=True),
        "scar": Verb(party.describe_scar, "scar [<number>] <words>", anytime=True, personal=True),
    },
    pages={
        "options": panel.options_page,
        "aim": panel.aim_page,
        "reactions": panel.reactions_page,
        "scars": panel.scars_page,
        "describe": panel.describe_page,
    },
    rulings=rulings.RULINGS,
    policy=computer.policy,
    result=record.result,
    record=record.record,
    board=board.board,
    panel=panel.panel,
    explain=record.explain,
    options={"size": party.SIZES, "referee": ("bot", "person")},
    step_kinds=list(Phase),
    fields_teams=False,
    primer=(
        "🏰 You are all on one side. Beat the monsters in every fight to win.",
        "⚔️ Each round, press a Skill. If it fails, the monster hurts you instead.",
        "🪡 A bad Injury can kill. Survive one, and the Scar is yours to describe and keep.",
    ),
    step_help={
        Phase.MUSTER: StepHelp("Muster", "The referee chooses the monsters."),
        Phase.DECLARATION: StepHelp("Declaration", "Every hero acts at once.", "Press a Skill."),
        Phase.AFTERMATH: StepHelp(
            "Aftermath", "The fight is over, but a hero is Dying.", "Heal, or keep still."
        ),
        Phase.REST: StepHelp(
            "Rest", "The party tends its hurts.", "Press Onward when you are ready."
        ),
        Phase.TOWN: StepHelp(
            "Town", "Injuries heal, and Scars stay.", "Describe your Scar, or go home."
        ),
    },
    summary=_summary,
)
