"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import ANYONE, EFFIE, PLAYER, REFEREE, SEATED

COMMANDS = {
    "Add to match log": (PLAYER, {}),  # On one of the player's messages.
    "log": (ANYONE, {}),
    "pose add": (PLAYER, EFFIE),
    "pose list": (ANYONE, {}),  # Each sees their own, and the referee sees all.
}
BUTTONS = {
    "story append": (PLAYER, "story:append:2:1:h5:0"),
    "story clip": (PLAYER, "story:clip:2:1:h5:0"),
    "story log": (ANYONE, "story:log:2:0::0"),
    "story pose": (SEATED, "story:pose:2:0::0"),
    "story read": (PLAYER | REFEREE, "story:read:2:1:h5:0"),
    "story remove": (PLAYER | REFEREE, "story:remove:2:1:h5:0"),
    "story replace": (PLAYER, "story:replace:2:1:h5:0"),
    "story write": (PLAYER, "story:write:2:1:h5:0"),
}
