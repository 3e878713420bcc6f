"""The buttons for rolls."""

from quidbot.features.common.buttons import Button

SEE = Button[int]("roll:see")
TALLY = Button[()]("roll:tally")
