"""Who may press each button. On the stage, booking 1 is Gryffindor v Slytherin."""

from tests.trust.people import ANYONE, CAPTAIN, STAFF

LEADERS = STAFF | CAPTAIN
COMMANDS = {}
BUTTONS = {
    "schedule answer": (ANYONE, "schedule:answer:1:0:going:0"),
    "schedule call-up": (LEADERS, "schedule:call-up:1:8:True"),
    "schedule cancel": (STAFF, "schedule:cancel:1:True"),
    "schedule change": (LEADERS, "schedule:change:1"),
    "schedule fix": (STAFF, "schedule:fix:1:0"),
    "schedule meant": (LEADERS, "schedule:meant:0:1:1:1:1:2::False"),
    "schedule ring": (set(), "schedule:ring:1"),
    "schedule redraw": (set(), "schedule:redraw:1"),
    "schedule show": (ANYONE, "schedule:show:1"),
    "schedule squads": (LEADERS, "schedule:squads:1"),
    "schedule tick": (ANYONE, "schedule:tick:1:0"),
    "season changed": (set(), "season:changed:1"),
    "season schedule": (LEADERS, "season:schedule:1:1"),
    "season schedule-next": (STAFF, "season:schedule-next"),
}
