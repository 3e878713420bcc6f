"""What each of a match's buttons does."""

from collections.abc import Awaitable, Callable
from typing import Concatenate

from quidbot.core.view import View, say
from quidbot.features.common.request import P
from quidbot.features.match import (
    board,
    buttons,
    channels,
    desk,
    hurrying,
    moves,
    panel,
    posing,
    posts,
    record,
    rulings,
    seats,
    timing,
)
from quidbot.features.match.current import Match, numbered
from quidbot.features.match.store.matches import Status
from quidbot.features.rosters.buttons import RENAMED

OnMatch = Callable[Concatenate[Match, P], Awaitable[View]]


def _at_desk(action: OnMatch[P]) -> OnMatch[P]:
    """Do it, and show the desk again with the news on top. A question stands alone."""

    async def act(match: Match, /, *args: P.args, **kwargs: P.kwargs) -> View:
        news = await action(match, *args, **kwargs)
        if news.form or news.rows or match.row.status is Status.SEALED:
            return news
        return await desk.desk(match, news)

    return act


def _by_anyone(action: OnMatch[P]) -> OnMatch[P]:
    """It only shows something, but like any button it brings back a player who has gone quiet."""

    async def act(match: Match, /, *args: P.args, **kwargs: P.kwargs) -> View:
        await seats.come_back(match)
        return await action(match, *args, **kwargs)

    return act


async def _cancel(_: Match) -> View:
    return say("Nothing was changed.")


buttons.PLAY.does(numbered(moves.press))
buttons.PLAY_ANYWAY.does(numbered(moves.press_anyway))
buttons.CANCEL.does(numbered(_cancel))

buttons.PANEL.does(numbered(panel.switch))
buttons.SHOW.does(numbered(panel.show))
buttons.JOIN.does(numbered(panel.join))
buttons.LEAVE.does(numbered(seats.leave))
buttons.LEAVE_ANYWAY.does(numbered(seats.step_away))
buttons.ACT.does(numbered(desk.player))
buttons.MUTE.does(numbered(panel.mute))
buttons.DONE.does(numbered(posing.done))
buttons.HURRY.does(numbered(hurrying.hurry))

buttons.RECORD.does(numbered(record.download))
buttons.RECENT_DETAILS.does(numbered(_by_anyone(posts.recent_details)))
buttons.DETAILS.does(numbered(_by_anyone(posts.details)))

buttons.NEXT.does(numbered(timing.move_on))
buttons.WATCH.does(numbered(timing.start_anyway))
buttons.DESK.does(numbered(desk.desk))
buttons.MORE.does(numbered(desk.more))
buttons.ONWARD.does(numbered(_at_desk(timing.move_on)))
buttons.PAUSE.does(numbered(_at_desk(timing.pause)))
buttons.RESUME.does(numbered(_at_desk(timing.resume)))
buttons.EXTEND.does(numbered(_at_desk(timing.extend)))
buttons.HOLD.does(numbered(_at_desk(posing.hold)))
buttons.PACE.does(numbered(_at_desk(timing.set_pace)))
buttons.PRESENCE.does(numbered(_at_desk(rulings.set_presence)))
buttons.RULE.does(numbered(_at_desk(desk.correction)))
buttons.UNDO.does(numbered(_at_desk(desk.undo_form)))
buttons.END.does(numbered(_at_desk(desk.end_form)))
buttons.ABANDON.does(numbered(_at_desk(desk.abandon_form)))
buttons.FORFEIT.does(numbered(_at_desk(desk.forfeit_form)))
buttons.COUNT.does(numbered(_at_desk(desk.count_form)))
buttons.BRING.does(channels.bring_here)
buttons.ASK_SEAL.does(numbered(desk.ask_seal))
buttons.SEAL.does(numbered(record.seal))

RENAMED.rings(board.show_new_names)
