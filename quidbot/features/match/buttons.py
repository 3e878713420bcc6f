"""A match's buttons. Each carries the match's number first, and ids only."""

import re
from dataclasses import replace

from quidbot.core.view import Menu, Row
from quidbot.features.common.buttons import Button
from quidbot.features.common.servers import Pace

ALL_MINE = "*"  # In place of a seat.
ON_BEHALF = "~"  # Before a seat that the presser has chosen to act for.

# A game's own move or page: step, seat and action.
PLAY = Button[int, str, str, str]("play")
PLAY_ANYWAY = Button[int, str, str, str]("sure")
CANCEL = Button[int]("match:cancel")

# For players. Each names a seat, or none for all that the presser holds.
PANEL = Button[int, str]("match:panel")
SHOW = Button[int, str]("match:show")  # The panel, drawn again by the bot.
JOIN = Button[int, str]("match:join")
LEAVE = Button[int, str]("match:leave")
LEAVE_ANYWAY = Button[int, str]("match:quit")
ACT = Button[int, str]("match:act")
MUTE = Button[int, str, bool]("match:mute")
DONE = Button[int, str]("match:done")  # The step.
HURRY = Button[int, bool]("match:hurry")  # Whether it has been confirmed.

RECORD = Button[int]("match:record")
RECENT_DETAILS = Button[int]("match:details")
DETAILS = Button[int, int, int, int]("details")  # An entry, and a slice of its notes.

# For the referee. A string is the step that the button was drawn for, unless it says otherwise.
NEXT = Button[int, str]("match:next")
WATCH = Button[int]("match:watch")
DESK = Button[int]("match:desk")
MORE = Button[int]("match:more")
ONWARD = Button[int, str]("match:onward")
PAUSE = Button[int]("match:pause")
RESUME = Button[int]("match:resume")
EXTEND = Button[int, str]("match:extend")  # A length of time.
HOLD = Button[int, bool]("match:hold")
PACE = Button[int, Pace]("match:pace")
PRESENCE = Button[int, str, bool]("match:presence")  # A seat, and whether it is on-line.
RULE = Button[int, str, str, str]("match:rule")  # Then the ruling, and the answers picked so far.
UNDO = Button[int, int]("match:undo")  # The entry that it goes back to.
END = Button[int, str]("match:end")
ABANDON = Button[int, str]("match:abandon")
FORFEIT = Button[int, str, int]("match:forfeit")
BRING = Button[int, bool]("match:bring")  # Whether it has been confirmed.
COUNT = Button[int, str]("match:count")  # A reason, for its form to open with.
ASK_SEAL = Button[int]("match:sealing")
SEAL = Button[int]("match:seal")

# Other features say what these do. The bot itself presses RESULT whenever a result is made, changed
# or withdrawn, and RANKING at the end of a try-out.
POSE = Button[int, str]("story:pose")
LOG = Button[int, str]("story:log")
STANDS = Button[int]("story:stands")
RANKING = Button[int]("tryout:ranking")
RESULT = Button[int]("match:result")


def as_now(id: str) -> str:
    """Boards from format 1 stay in channels for good, with ids of another shape."""
    if not (old := re.fullmatch(r"match:([0-9]{1,9}):([^:]*):([^:]*):(.*)", id)):
        return id
    match, step, seat, action = int(old[1]), old[2], old[3], old[4]
    return {
        "panel": PANEL.id(match, seat),
        "join": JOIN.id(match, seat),
        "leave": LEAVE.id(match, seat),
        "next": NEXT.id(match, step),
        "desk": DESK.id(match),
        "record": RECORD.id(match),
    }.get(action, id)


def addressed(rows: list[Row], match: int, step: str, seat: str = "") -> list[Row]:
    """A game's rows, tied to this match and step, and by default to this seat."""
    tied: list[Row] = []
    for row in rows:
        choices = [
            replace(choice, action=PLAY.id(match, step, choice.seat or seat, choice.action))
            for choice in (row.choices if isinstance(row, Menu) else row)
        ]
        tied.append(Menu(row.prompt, choices) if isinstance(row, Menu) else choices)
    return tied
