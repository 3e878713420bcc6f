"""A match's log, to download."""

from functools import partial

from quidbot.core.errors import Refusal
from quidbot.core.game import AnyPlay
from quidbot.core.text import command, small
from quidbot.core.view import Download, View
from quidbot.features.common.request import Request, Unfinished
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import Entry
from quidbot.features.match.store.matches import MatchRow, Status
from quidbot.features.stories import formats
from quidbot.features.stories import store as poses
from quidbot.features.stories.store import Pose
from quidbot.features.stories.telling import tell

LARGEST_FILE = 10 * 2**20  # That Discord takes from a bot.


async def download(request: Request, number: int | None = None) -> View:
    match = await Match.here(request, number)
    tx, row = request.tx, match.row
    history, written = await entries.after(tx, row.id), await poses.of_match(tx, row.id)
    return Unfinished(finish=partial(_publish, row, match.play, history, written))


def _publish(row: MatchRow, play: AnyPlay, history: list[Entry], written: list[Pose]) -> View:
    card = play.match_card()
    story = tell(row, play, history, written, card)
    lines = [f"The log of match {row.id}, {row.title}: a page to read, and Markdown for a wiki."]
    if row.status is not Status.SEALED:
        lines.append(small("Hidden rolls and the seed are added once the match is sealed."))
    files = {"html": formats.as_html(story), "md": formats.as_markdown(story)}
    downloads = [Download(f"match-{row.id}.{kind}", text.encode()) for kind, text in files.items()]
    if any(len(each.content) > LARGEST_FILE for each in downloads):
        raise Refusal(
            "This log is too large for Discord to take. The referee can remove its longest poses "
            f"with {command('pose list')}, and {command('match record')} has the play without them."
        )
    return View(lines=lines, downloads=downloads, picture=card if play.state.ending else None)
