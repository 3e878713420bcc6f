"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import ANYONE, CAPTAIN, EFFIE, FIXTURE, STAFF

COMMANDS = {
    "career": (ANYONE, EFFIE),
    "forecast": (ANYONE, {"home": "Nobody", "away": "Slytherin"}),  # A real one takes seconds.
    "glory": (ANYONE, {}),
    "leaders": (ANYONE, {}),
    "season adjust": (STAFF, {"what": "dock", "team": "Slytherin", "points": 1, "reason": "Late"}),
    "season clear": (STAFF, FIXTURE),
    "season close": (STAFF, {"early": True}),
    "season create": (STAFF, {"name": "Summer", "teams": "Ravenclaw, Slytherin"}),
    "season delete": (STAFF, {"season": "Cup"}),
    "season edit": (STAFF, {"name": "Shield"}),
    "season fixtures": (ANYONE, {}),
    "season forfeit": (STAFF, {"team": "both", **FIXTURE}),
    "season link": (STAFF, {"match": "1", **FIXTURE}),
    "season list": (ANYONE, {}),
    "season play": (STAFF, FIXTURE),
    "season reopen": (STAFF, {"season": "Cup"}),
    "season restore": (STAFF, {"match": "1"}),
    "season result": (STAFF, {"home": 10, "away": 160, **FIXTURE}),
    "season schedule": (STAFF | CAPTAIN, {"fixture": "1", "when": "tomorrow 7pm"}),
    "season table": (ANYONE, {}),
    "season void": (STAFF, {"match": "1"}),
}
BUTTONS = {
    "match result": (set(), "match:result:1"),
    "season adjustments": (ANYONE, "season:adjustments:1:1"),
    "season correct-post": (set(), "season:correct-post:1"),
    "season start": (STAFF, "season:start"),
    "season take-back": (STAFF, "season:take-back:1"),
    "season csv": (ANYONE, "season:csv:1"),
    "season erase": (STAFF, "season:erase:1"),
    "season fixtures": (ANYONE, "season:fixtures:1"),
    "season page": (ANYONE, "season:page:1:0:1"),
    "season glory": (ANYONE, "season:glory:1"),
    "season leaders": (ANYONE, "season:leaders:1"),
    "season board": (ANYONE, "season:board:1:1"),
    "season link": (STAFF, "season:link:1:2:1"),
    "season list": (ANYONE, "season:list:1"),
    "season play": (STAFF, "season:play:1:2"),
    "season table": (ANYONE, "season:table:1"),
}
