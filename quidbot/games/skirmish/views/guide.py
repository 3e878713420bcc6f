"""The skirmish explained: to a newcomer in the lobby, in `/help` and in `/rules`."""

from quidbot.core.game import StepHelp
from quidbot.core.text import RULING
from quidbot.games.skirmish.state import Phase
from quidbot.games.skirmish.tables import Tables

PRIMER = (
    "🏰 You are all on one side. Beat the monsters in every fight to win.",
    "⚔️ Each round, press a Skill. If it fails, the monster hurts you instead.",
    "🪡 A bad Injury can kill. Survive one, and the Scar is yours to describe and keep.",
)
STEP_HELP: dict[str, StepHelp] = {
    Phase.MUSTER: StepHelp("Muster", "The referee chooses the monsters."),
    Phase.DECLARATION: StepHelp("Declaration", "Every hero acts at once.", "Press a Skill."),
    Phase.AFTERMATH: StepHelp(
        "Aftermath", "The fight is over, but a hero is Dying.", "Heal, or keep still."
    ),
    Phase.REST: StepHelp("Rest", "The party tends its hurts.", "Press Onward when you are ready."),
    Phase.TOWN: StepHelp(
        "Town", "Injuries heal, and Scars stay.", "Describe your Scar, or go home."
    ),
}


def summary(tables: Tables) -> dict[str, str]:
    return {
        "A roll": "2d6 + Stat + Skill, against the monster's Difficulty. Fail, and you take its "
        "damage. Inspiration makes a roll safer.",
        "A round": f"{RULING} Each monster shows its target, and then all heroes declare at once.",
        "The end": f"{RULING} Win every fight. After round {tables.rules.last_round} of one, the "
        "party must retreat.",
    }
