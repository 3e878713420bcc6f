"""The camp explained: to a newcomer in the lobby, in `/help` and in `/rules`."""

from quidbot.core.game import HouseRule, StepHelp
from quidbot.core.text import RULING, counted
from quidbot.games.camp.rules.rounds import CALL
from quidbot.games.camp.tables import Tables

PRIMER = (
    "🏕️ Short broom games, played on your own sheet. The board explains each as it comes.",
    "🎲 Each round is one secret press: Steady is safe, and Daring adds dice but risks a mishap.",
    "🏅 Every event gives medals, and the most medal points wins the camp.",
)
STEP_HELP = {CALL: StepHelp("Calls", "The campers call in secret.", "Press Steady or Daring.")}
HOUSE_RULES = {
    "edition": HouseRule("fs3.edition"),
    "glory": HouseRule("rules.glory.worth", ours=True),
}


def summary(tables: Tables) -> dict[str, str]:
    return {
        "Steady": "Roll your own FS3 pool. Only an Embarrassing Failure is a mishap.",
        "Daring": f"Add {counted(tables.rules.daring_dice, 'die', 'dice')}, but getting too few "
        "hits or losing an opposed roll is a mishap too.",
        "Medals": "Each event gives them, and the most medal points wins the camp. "
        f"{RULING} All of this is our ruling.",
    }
