"""What each of the buttons of seasons does."""

from functools import partial

from quidbot.features.match.buttons import RESULT
from quidbot.features.seasons import (
    adjustments,
    announcing,
    buttons,
    glory,
    organising,
    results,
    standings,
)

_BOARDS = dict(enumerate(glory.BOARDS, 1))

RESULT.rings(announcing.result_changed)
buttons.CORRECT_POST.rings(announcing.correct_post)
buttons.START.does(organising.start)
buttons.ADJUSTMENTS.does(adjustments.listing)
buttons.TAKE_BACK.does(adjustments.take_back)
buttons.LIST.does(standings.listing)
buttons.TABLE.does(standings.show)
buttons.FIXTURES.does(standings.fixtures)
buttons.PAGE.does(standings.fixtures)
buttons.PLAY.does(lambda request, season, fixture: results.play(request, fixture, season))
buttons.LINK.does(results.link_anyway)
buttons.DELETE.does(partial(organising.delete, confirmed=True))
buttons.GLORY.does(glory.show)
buttons.CSV.does(glory.export)
buttons.LEADERS.does(glory.leaders)
buttons.BOARD.does(lambda request, season, n: glory.leaders(request, season, _BOARDS.get(n, "")))
