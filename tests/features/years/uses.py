"""Who may press each button, with one press of it on the stage in `tests/trust/`."""

from tests.trust.people import PLAYER, STAFF

COMMANDS = {}
BUTTONS = {
    "roster grow": (PLAYER | STAFF, "roster:grow:5"),
    "season careers": (set(), "season:careers:1"),
    "season next-year": (STAFF, "season:next-year:1"),
    "year begin": (STAFF, "year:begin:1:stamp"),
    "year raise": (PLAYER | STAFF, "year:raise:5:6:True:stamp"),
    "year take-back": (STAFF, "year:take-back:1:True"),
}
