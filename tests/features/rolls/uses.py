"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import ANYONE, STAFF

COMMANDS = {
    "odds": (ANYONE, {"roll": "Effie=Beater"}),
    "roll": (ANYONE, {"roll": "Effie=Beater"}),
}
BUTTONS = {"roll see": (STAFF, "roll:see:1"), "roll tally": (ANYONE, "roll:tally")}
