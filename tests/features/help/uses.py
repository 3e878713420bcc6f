"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import ANYONE, MANAGER

COMMANDS = {
    "help": (ANYONE, {}),
    "setup": (MANAGER, {}),
}
BUTTONS = {
    "server help": (ANYONE, "server:help:"),
    "server place": (MANAGER, "server:place:results_channel:True"),
    "server places": (MANAGER, "server:places"),
    "server zone": (MANAGER, "server:zone"),
    "server practice": (ANYONE, "server:practice"),
    "server setup": (MANAGER, "server:setup:pace:post:0"),
}
