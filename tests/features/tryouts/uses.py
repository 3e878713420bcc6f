"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import CAPTAIN, REFEREE

COMMANDS = {}
BUTTONS = {
    "tryout move": (CAPTAIN | REFEREE, "tryout:move:2:h1"),
    "tryout ranking": (CAPTAIN | REFEREE, "tryout:ranking:1"),
    "tryout sides": (CAPTAIN | REFEREE, "tryout:sides:2"),
    "tryout swap": (CAPTAIN | REFEREE, "tryout:swap:2:h1:a1"),
}
