"""The buttons of seasons. A season's id comes first, and 0 stands for all time or for none."""

from quidbot.core.view import Choice
from quidbot.features.common.buttons import Button

ALL_TIME = 0

START = Button[()]("season:start")
LIST = Button[int]("season:list")  # The page.
TABLE = Button[int]("season:table")
FIXTURES = Button[int]("season:fixtures")
PAGE = Button[int, int, int]("season:page")  # Of fixtures: then a team and a page.
PLAY = Button[int, int]("season:play")  # Then the fixture.
LINK = Button[int, int, int]("season:link")  # Then the fixture and the match.
DELETE = Button[int]("season:erase")
GLORY = Button[int]("season:glory")
CSV = Button[int]("season:csv")
LEADERS = Button[int]("season:leaders")
BOARD = Button[int, int]("season:board")  # Then a board.
ADJUSTMENTS = Button[int, int]("season:adjustments")  # Then the page.
TAKE_BACK = Button[int]("season:take-back")  # The adjustment.
CORRECT_POST = Button[int]("season:correct-post")  # An alarm, with the match.

# Bound in `schedules`.
SCHEDULE = Button[int, int]("season:schedule")  # Then the fixture.
SCHEDULE_NEXT = Button[()]("season:schedule-next")
FIXTURES_CHANGED = Button[int]("season:changed")  # An alarm.

# Bound in `years`.
NEXT_YEAR = Button[int]("season:next-year")
CAREERS_CHANGED = Button[int]("season:careers")  # An alarm, with the match.


def tabs(season: int, leaving_out: str = "") -> list[Choice]:
    """The ways of looking at a season."""
    ways = [GLORY("Glory", season), LEADERS("Leaders", season)]
    if season != ALL_TIME:
        ways[:0] = [TABLE("Table", season), FIXTURES("Fixtures", season)]
    return [each for each in ways if each.label != leaving_out]
