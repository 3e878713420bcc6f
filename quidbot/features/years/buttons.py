"""The buttons of a new year, and of spending XP."""

from quidbot.features.common.buttons import Button

BEGIN = Button[int, str]("year:begin")  # The closed season, and a stamp of what was previewed.
TAKE_BACK = Button[int, bool]("year:take-back")  # The year's turn, and whether it is confirmed.
# The character, the level, whether it is confirmed, and a stamp of the skill.
RAISE = Button[int, int, bool, str]("year:raise")
