"""What the terminal does in Discord's place: it is one server, and reads its own outbox."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from quidbot.core.game import AnyGame
from quidbot.core.lineup import Lineup
from quidbot.core.view import View, say
from quidbot.db.database import Database
from quidbot.features.common.request import Actor, Request, Service
from quidbot.features.match import opening, outbox
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import Entry

# No Discord server has an id this low.
KEYBOARD = Actor(server=1, channel=1, user=1, name="Referee", manager=True, alone=True)
_STOPPED_AT = datetime(2000, 1, 1, tzinfo=UTC).timestamp()


@dataclass(frozen=True)
class Fixture:
    """The match that the command line asks for."""

    game: AnyGame
    lineup: Lineup
    seed: int | None

    async def open(self, request: Request) -> Match:
        seed = None if self.seed is None else str(self.seed)
        return await opening.start(request, self.game, self.lineup, practice=True, seed=seed)


@asynccontextmanager
async def serving(path: Path | None, *, stopped_clock: bool) -> AsyncIterator[Service]:
    async with await Database.open(path or ":memory:") as database:
        yield Service(database, (lambda: _STOPPED_AT) if stopped_clock else time.time)


class News(NamedTuple):
    told: list[View]  # Since it was last asked for.
    board: View
    step: str


async def news(request: Request, number: int) -> News:
    delivery = await outbox.pending(request, number)
    row = delivery.row
    unseen = await entries.after(request.tx, number, row.posted)
    board = row.board.model_copy(update={"sent": row.board.sent + 1})
    await outbox.delivered(request, number, row.head, board)
    told = [view for each in unseen for view in _told(each, delivery.posts.get(each.number, []))]
    return News(told, delivery.board, f"{number}:{delivery.step}")


def _told(entry: Entry, posts: list[View]) -> Iterator[View]:
    """Its posts, with its log lines in their places: a terminal has no role-play to bury.

    A post's buttons are dropped, so that the board's choices keep their numbers.
    """
    logged = {line for note in entry.notes if not note.title for line in note.lines}
    posts = [replace(v, rows=[]) for v in posts if not (v.lines and logged.issuperset(v.lines))]
    while posts and not posts[0].title:
        yield posts.pop(0)
    for note in entry.notes:
        yield posts.pop(0) if note.title and posts else say(*note.lines)
    yield from posts
