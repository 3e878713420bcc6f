"""The buttons of a new year, and of spending XP."""

from quidbot.features.common.buttons import Button

BEGIN = Button[int, str]("year:begin")  # The closed season, and a stamp of what was previewed.
TAKE_BACK = Button[int, bool](
    "year:take-back"
)  # The turn of the year, and whether it is confirmed.
RAISE = Button[int, int, bool, str](
    "year:raise"
)  # The character, level, whether confirmed, and a stamp of the skill.
