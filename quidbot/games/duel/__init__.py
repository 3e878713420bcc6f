"""Wizard duels, one to three a side. Start reading at `rules/rounds.py`."""

from quidbot.core.game import Game, StepHelp, Verb
from quidbot.core.text import RULING
from quidbot.games.common.seats import auto_verb
from quidbot.games.duel import computer
from quidbot.games.duel.rules import cursing, fights, moving, rounds, rulings
from quidbot.games.duel.state import Duel, Phase, Wizard
from quidbot.games.duel.tables import Tables
from quidbot.games.duel.views import board, record


def _summary(tables: Tables) -> dict[str, str]:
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


GAME: Game[Duel, Wizard, Tables] = Game(
    name="duel",
    title="Wizard Duel",
    blurb="One to three a side: take cover, spend your Will, curse and counter.",
    state_type=Duel,
    tables_type=Tables,
    setup=rounds.setup,
    begin=rounds.begin,
    step=rounds.step,
    close=rounds.close,
    verbs={
        "charm": Verb(moving.cast, moving.CHARM_USAGE, echoed=True),
        "go": Verb(moving.go, moving.GO_USAGE, echoed=True),
        "charge": Verb(moving.charge, "charge [<enemy>]", echoed=True),
        "stay": Verb(moving.stay, "stay", echoed=True),
        "curse": Verb(cursing.curse, cursing.CURSE_USAGE, echoed=True),
        "hold": Verb(cursing.hold, "hold", echoed=True),
        "counter": Verb(cursing.counter, cursing.COUNTER_USAGE, echoed=True),
        "fight": Verb(fights.pair_off, "fight <enemy>", echoed=True),
        "orders": Verb(cursing.set_order, cursing.ORDERS_USAGE, anytime=True, personal=True),
        "profile": Verb(rounds.choose_profile, "profile <profile>", anytime=True),
        "auto": auto_verb(),
    },
    pages={"turn": board.panel, "squares": board.squares_page, "standing": board.orders_page},
    rulings=rulings.RULINGS,
    policy=computer.policy,
    result=record.result,
    record=record.record,
    board=board.board,
    panel=board.panel,
    explain=record.explain,
    vacate=rounds.vacate,
    options=rounds.OPTIONS,
    step_kinds=list(Phase),
    fields_teams=False,
    primer=(
        "🎯 Curse the other side until they have no Wounds ❤️ left.",
        "🌳 Each round you move, and then cast. A tree beside you stops many Curses.",
        "🪄 Spells cost Will. Your wand gives one a round, but your own never comes back.",
    ),
    step_help={
        Phase.MOVE: StepHelp(
            "Move",
            "One side casts Charms and moves.",
            "Cast a Charm if you like, then move or stay.",
        ),
        Phase.SHOOT: StepHelp("Shoot", "One side casts Curses.", "Pick a Curse, or hold fire."),
        Phase.COUNTER: StepHelp(
            "Counter Curse",
            "A Curse is in the air.",
            "Curse back, shield yourself, or take your chance.",
        ),
        Phase.FIGHT: StepHelp(
            "Fight", "Enemies side by side come to blows.", "Choose your opponent."
        ),
    },
    summary=_summary,
)
