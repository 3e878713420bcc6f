"""What each of the buttons of a scheduled match does."""

from quidbot.features.schedules import booking, buttons, matchday, replying
from quidbot.features.seasons.buttons import FIXTURES_CHANGED, SCHEDULE, SCHEDULE_NEXT

SCHEDULE.does(booking.by_form)
SCHEDULE_NEXT.does(booking.next_by_form)
buttons.MEANT.does(booking.meant)
buttons.CHANGE.does(booking.change)
buttons.FIX.does(booking.fix)
buttons.CANCEL.does(booking.cancel)
buttons.SHOW.does(replying.show)
buttons.ANSWER.does(replying.answer)
buttons.TICK.does(replying.tick)
buttons.SQUADS.does(replying.squads)
buttons.CALL_UP.does(replying.call_up)
buttons.RING.rings(matchday.ring)
FIXTURES_CHANGED.rings(matchday.follow_season)
buttons.REDRAW.rings(replying.redraw)
