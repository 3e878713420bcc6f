"""What a match's channel has yet to be shown. A cursor over the entries survives any crash."""

import logging
from dataclasses import dataclass

from quidbot.core.text import channel, command
from quidbot.core.view import View, say
from quidbot.features.common import notices
from quidbot.features.common.request import Request, Service
from quidbot.features.match import clock, posts, ticks
from quidbot.features.match.board import board
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Board, MatchRow, Pause, Status

log = logging.getLogger(__name__)

_MOST_TOLD = 5


@dataclass(frozen=True)
class Delivery:
    row: MatchRow
    posts: dict[int, list[View]]  # By the entry that they tell of.
    results: set[int]  # The entries that announce, change or withdraw a result.
    board: View
    step: str
    mover: int | None  # Who made its last entry.


async def behind(service: Service, *, troubled: bool = False) -> list[tuple[int, int]]:
    """The server and id of each match whose channel is owed a post or its board."""
    rows = await service.database.across_servers(
        "SELECT server, id FROM matches WHERE (posted < head OR json_extract(board, '$.summoned')) "
        f"AND {service.shards.sql} AND (:troubled OR json_extract(board, '$.trouble') = '')",
        troubled=troubled,
    )
    return [(row["server"], row["id"]) for row in rows]


async def troubled_servers(service: Service) -> set[int]:
    sql = "SELECT server FROM matches WHERE json_extract(board, '$.trouble') != ''"
    return {row["server"] for row in await service.database.across_servers(sql)}


async def open_boards(service: Service) -> list[tuple[int, int, int, int | None]]:
    """Each open match's server, id, channel and board message."""
    rows = await service.database.across_servers(
        "SELECT server, id, channel, json_extract(board, '$.message') AS board FROM matches "
        f"WHERE status = 'open' AND {service.shards.sql}"
    )
    return [(row["server"], row["id"], row["channel"], row["board"]) for row in rows]


async def stranded_servers(service: Service) -> list[int]:
    """Those with a match open in this file, whose presses Discord sends to another process."""
    rows = await service.database.across_servers(
        f"SELECT DISTINCT server FROM matches WHERE status = 'open' AND NOT {service.shards.sql}"
    )
    return [row["server"] for row in rows]


async def next_wake(service: Service) -> tuple[float, int, int] | None:
    """When the clock is next needed, and by which server's match."""
    rows = await service.database.across_servers(
        "SELECT wake_at, server, id FROM matches "
        f"WHERE wake_at IS NOT NULL AND {service.shards.sql} ORDER BY wake_at LIMIT 1"
    )
    return next(((row["wake_at"], row["server"], row["id"]) for row in rows), None)


async def pending(request: Request, number: int) -> Delivery:
    match = await Match.numbered(request, number)
    row = match.row
    just_one = row.posted == row.head - 1
    unseen = [match.last] if just_one else await match.history(row.posted)
    news = {entry.number: await _posts_or_apology(match, entry) for entry in unseen}
    news = {number: views for number, views in news.items() if views}
    results = {entry.number for entry in unseen if entry.ended or entry.amends}
    return Delivery(
        row, news, results, board(await ticks.as_shown(match)), match.step_id, match.last.user
    )


async def delivered(
    request: Request, number: int, entry: int, shown: Board, channel: int = 0
) -> None:
    """Move the cursor, and remember which message is the board."""
    if not (row := await _still_in(request, number, channel)):
        return
    moved, finished = shown.sent != row.board.sent, not shown.summoned
    shown.summoned = (shown.summoned or row.board.summoned) and not moved
    shown.trouble, shown.written = row.board.trouble, "" if finished else row.board.written
    row.posted, row.board = max(row.posted, entry), shown
    await matches.save(request.tx, row)
    if finished and row.clock.paused is Pause.TROUBLE and not shown.trouble:
        await _resume(await Match.load(request, row))


async def stalled(request: Request, number: int) -> None:
    """Stop the clock while nobody can see the match. The next whole delivery starts it again."""
    row = await matches.get(request.tx, number)
    if row and row.status is Status.OPEN and not row.clock.paused:
        clock.pause(row.clock, Pause.TROUBLE, request.now)
        row.wake_at = None
        await matches.save(request.tx, row)


async def undeliverable(request: Request, number: int, trouble: str, channel: int = 0) -> None:
    """Stop posting too, and tell the referee why, unless they have had a DM for this cause."""
    if row := await _still_in(request, number, channel):
        row.board.trouble, row.board.told = trouble, False
        if row.referee and row.status is not Status.SEALED and row.board.written != trouble:
            row.board.written = trouble
            await notices.tell(request, row.referee, say(_explain(row)))
        await matches.save(request.tx, row)
        await stalled(request, number)


async def _still_in(request: Request, number: int, channel: int) -> MatchRow | None:
    """The match, unless it left that channel while a delivery was under way."""
    row = await matches.get(request.tx, number)
    return row if row and channel in (0, row.channel) else None


async def _resume(match: Match) -> None:
    if step := match.play.step:
        clock.resume(match.row.clock, step, match.request.now)
        news = "I can post here again, so the match goes on."
        await match.save(Entry(kind=Kind.NOTICE, by=By.CLOCK, announcement=news))


async def _posts_or_apology(match: Match, entry: Entry) -> list[View]:
    """A fault in one post must not hold up the cursor."""
    try:
        return await posts.of_entry(match, entry)
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
        where = match.request.actor.server, match.row.id, entry.number
        log.exception("server %s match %s: entry %s could not be written up", *where)
        return [say(f"I could not write this part up. It is in {command('match record')}.")]


async def about_trouble(request: Request) -> View | None:
    """Said once to the referee, and always in an open match's own channel. None if all is well."""
    lines, troubled = [], await matches.in_trouble(request.tx)
    for row in troubled:
        if row.referee == request.actor.user and not row.board.told:
            row.board.told = True
            await matches.save(request.tx, row)
        elif row.channel != request.actor.channel or row.status is not Status.OPEN:
            continue
        lines.append(_explain(row))
        if len(lines) == _MOST_TOLD:
            break
    return say(*lines) if troubled else None


async def try_again(request: Request) -> None:
    """The bot has been let into the actor's thread, or with none, back into the server."""
    for row in await matches.in_trouble(request.tx):
        if request.actor.channel not in (0, row.channel):
            continue
        row.board.trouble, row.board.summoned = "", True
        await matches.save(request.tx, row)
        request.changed[row.id] = row.wake_at


def _explain(row: MatchRow) -> str:
    match = f"Match {row.id}, {row.title}, in {channel(row.channel)}"
    if row.status is not Status.OPEN:
        return (
            f"{match} is over, but I could not post its end. {row.board.trouble} "
            f"The result is saved, and {command('match record')} has it."
        )
    return (
        f"⏸ {match} is paused, and nothing is lost. {row.board.trouble} "
        f"{command('match status')} there tries again, or the referee can carry on in another "
        f"channel with {command('match here')}."
    )
