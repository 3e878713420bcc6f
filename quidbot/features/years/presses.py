"""What each of the buttons of a new year, and of spending XP, does."""

from quidbot.features.rosters.buttons import GROW
from quidbot.features.seasons.buttons import CAREERS_CHANGED, NEXT_YEAR
from quidbot.features.years import buttons, growth, next_year

NEXT_YEAR.does(next_year.preview)
buttons.BEGIN.does(next_year.begin)
buttons.TAKE_BACK.does(next_year.take_back)
GROW.does(growth.show)
buttons.RAISE.does(growth.buy)
CAREERS_CHANGED.rings(growth.follow_match)
