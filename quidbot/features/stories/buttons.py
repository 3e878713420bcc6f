"""The buttons of poses and the stands. Those on the board are declared by the match."""

from quidbot.features.common.buttons import Button

WRITE = Button[int, int, str]("pose:write")  # The match, `WHERE_PLAY_IS` or a round + 1, and who.
READ = Button[int]("pose:read")
EDIT = Button[int]("pose:edit")
SIGN = Button[int, str]("pose:sign")  # The pose, and a seat.
ASK_REMOVE = Button[int]("pose:ask")
REMOVE = Button[int]("pose:remove")
ASK_REMOVE_ALL = Button[int]("pose:askall")  # The match.
REMOVE_ALL = Button[int, int]("pose:removeall")  # And the last pose that was counted.
ASK_WHO = Button[int]("pose:who")  # An alarm.
CHEER = Button[int, int]("stands:cheer")  # The match, and a side.
PICK = Button[int, int]("stands:pick")

WHERE_PLAY_IS = 0
