"""The buttons of seasons. A season's id comes first, and 0 stands for all time or for none."""

from quidbot.core.view import Choice
from quidbot.features.common.buttons import Button

ALL_TIME = 0

LIST = Button[int]("season:list")  # The page.
TABLE = Button[int]("season:table")
FIXTURES = Button[int, int, int]("season:fixtures")  # Then a team and a page.
PLAY = Button[int, int]("season:play")  # Then the fixture.
DELETE = Button[int]("season:erase")
GLORY = Button[int]("season:glory")
CSV = Button[int]("season:csv")
LEADERS = Button[int, int]("season:leaders")  # Then a board.


def tabs(season: int, leaving_out: str = "") -> list[Choice]:
    """The ways of looking at a season."""
    ways = (
        [] if season == ALL_TIME else [TABLE("Table", season), FIXTURES("Fixtures", season, 0, 0)]
    )
    ways += [GLORY("Glory", season), LEADERS("Leaders", season, 0)]
    return [each for each in ways if each.label != leaving_out]
