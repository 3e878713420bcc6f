"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import ANYONE

COMMANDS = {
    "odds": (ANYONE, {"roll": "Effie=Beater"}),
    "roll": (ANYONE, {"roll": "Effie=Beater"}),
}
BUTTONS = {}
