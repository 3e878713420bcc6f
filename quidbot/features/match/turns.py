"""Telling people that it is their turn. It is by DM, so that it shows nobody who plays whom."""

from quidbot import games
from quidbot.core.game import Step
from quidbot.core.text import bold, channel, listed, when
from quidbot.core.view import Row, View
from quidbot.features.common import notices
from quidbot.features.common.request import Request
from quidbot.features.match.buttons import MUTE
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import MatchRow

People = dict[int, list[str]]  # Accounts, each with the names of its characters.


async def announce(request: Request, row: MatchRow, step: Step, people: People) -> None:
    if [*people] == [request.actor.user] and not step.scene:
        return  # Their own press has brought it round to them alone.
    help = games.get(row.game).step_help.get(step.kind)
    what = "a scene to play" if step.scene else help.name if help else "your turn"
    await _tell(request, row, people, f"⏳ {row.title}: {what}", f"turn:{row.id}:{step.id}")


async def remind(request: Request, row: MatchRow, step: Step, people: People) -> None:
    news = f"⏰ {row.title} is still waiting"
    await _tell(request, row, people, news, f"reminder:{row.id}:{step.id}")


async def _tell(request: Request, row: MatchRow, people: People, news: str, key: str) -> None:
    if not people:
        return
    ends = f" It moves on {when(row.clock.deadline)}." if row.clock.deadline else ""
    stop: list[Row] = [[MUTE("Stop turn notices", row.id, "", True)]]
    views = {
        user: View(
            lines=[f"{news} for {bold(listed(people[user]))}, in {channel(row.channel)}.{ends}"],
            rows=stop,
        )
        for user in people.keys() - await matches.muted(request.tx)
    }
    await notices.tell_each(request, views, key=key, about=row.channel)
