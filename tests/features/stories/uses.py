"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from tests.trust.people import ANYONE, EFFIE, PLAYER, REFEREE, SEATED

COMMANDS = {
    "Add to match log": (PLAYER, {}),  # On one of the player's messages.
    "log": (ANYONE, {}),
    "pose add": (PLAYER, EFFIE),
    "pose list": (ANYONE, {}),  # Each sees their own, and the referee sees all.
}
BUTTONS = {
    "pose ask": (PLAYER | REFEREE, "pose:ask:1"),
    "pose askall": (ANYONE, "pose:askall:2"),  # Each reaches only their own.
    "pose edit": (PLAYER, "pose:edit:1"),
    "pose read": (PLAYER | REFEREE, "pose:read:1"),
    "pose remove": (PLAYER | REFEREE, "pose:remove:1"),
    "pose removeall": (ANYONE, "pose:removeall:2:1"),
    "pose sign": (PLAYER, "pose:sign:1:h5"),
    "pose who": (set(), "pose:who:1"),
    "pose write": (PLAYER, "pose:write:2:0:h5"),
    "stands cheer": (ANYONE, "stands:cheer:2:0"),
    "stands pick": (ANYONE, "stands:pick:2:0"),
    "story log": (ANYONE, "story:log:2:0::0"),
    # Pressed away from the match's channel, where nobody can pose from the stands.
    "story pose": (SEATED | {"referee"}, "story:pose:2:0::0"),
    "story stands": (ANYONE, "story:stands:2"),
}
