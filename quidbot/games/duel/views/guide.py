"""The duel explained: to a newcomer in the lobby, in `/help` and in `/rules`."""

from quidbot.core.game import StepHelp
from quidbot.core.text import RULING
from quidbot.games.duel.state import Phase
from quidbot.games.duel.tables import Tables

PRIMER = (
    "🎯 Curse the other side until they have no Wounds ❤️ left.",
    "🌳 Each round you move, and then cast. A tree beside you stops many Curses.",
    "🪄 Spells cost Will. Your wand gives one a round, but your own never comes back.",
)
STEP_HELP: dict[str, StepHelp] = {
    Phase.MOVE: StepHelp(
        "Move", "One side casts Charms and moves.", "Cast a Charm if you like, then move or stay."
    ),
    Phase.SHOOT: StepHelp("Shoot", "One side casts Curses.", "Pick a Curse, or hold fire."),
    Phase.COUNTER: StepHelp(
        "Counter Curse",
        "A Curse is in the air.",
        "Curse back, shield yourself, or take your chance.",
    ),
    Phase.FIGHT: StepHelp("Fight", "Enemies side by side come to blows.", "Choose your opponent."),
}


def summary(tables: Tables) -> dict[str, str]:
    rules = tables.rules
    return {
        "A round": "Roll for initiative. Each side casts Charms and moves, and then each casts "
        f"Curses, up to {rules.range} squares. {RULING} Enemies side by side then fight.",
        "Will": f"It powers spells, and your wand gives some each round. {RULING} Your own never "
        "comes back.",
        "The end": f"One side has nobody left. {RULING} Cover and healing fail from round "
        f"{rules.bare_from_round}, and after round {rules.last_round} the side with more "
        "Wounds left wins.",
    }
