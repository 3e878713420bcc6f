"""The buttons of a scheduled match. Its booking comes first, and a time is in Unix seconds."""

from typing import Literal

from quidbot.features.common.buttons import Button
from quidbot.features.common.servers import Pace
from quidbot.features.schedules.store import Answer

SHOW = Button[int]("schedule:show")
ANSWER = Button[int, int, Answer, int]("schedule:answer")  # The time, and a character or 0 for all.
TICK = Button[int, int]("schedule:tick")
FIX = Button[int, int]("schedule:fix")
CHANGE = Button[int]("schedule:change")
CANCEL = Button[int, bool]("schedule:cancel")  # Whether it is confirmed.
SQUADS = Button[int]("schedule:squads")
CALL_UP = Button[int, int, bool]("schedule:call-up")  # The character, and whether they are called.
REDRAW = Button[int]("schedule:redraw")  # An alarm, for an answer that was held back.
RING = Button[int]("schedule:ring")  # An alarm.

# One reading of an ambiguous time, and then the fields of `booking.Ask`.
MEANT = Button[int, int, int, int, int, int, Pace | Literal[""], bool]("schedule:meant")
