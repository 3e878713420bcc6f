"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import ANYONE, MANAGER, PLAYER, SOMEONE

COMMANDS = {
    "data download": (MANAGER, {}),
    "data erase": (MANAGER, {}),
    "data unlink": (PLAYER | MANAGER, {"account": SOMEONE}),
}
BUTTONS = {
    "data cancel": (ANYONE, "data:cancel"),
    "data erase": (MANAGER, "data:erase"),
    "data expire": (set(), "data:expire"),
    "data unlink": (PLAYER | MANAGER, "data:unlink:{player}:player"),
}
