"""The buttons for picking sides. The one for the ranking is declared by the match."""

from quidbot.features.common.buttons import Button

SIDES = Button[int]("tryout:sides")
MOVE = Button[int, str]("tryout:move")  # The match, and a seat.
SWAP = Button[int, str, str]("tryout:swap")
