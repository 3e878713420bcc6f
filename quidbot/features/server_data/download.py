"""A server's data as a zip file, gathered a little at a time so that play goes on meanwhile."""

import asyncio
import json
import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from quidbot.core.errors import Refusal
from quidbot.core.text import code, command, counted, plain, small
from quidbot.core.view import Download, View
from quidbot.core.words import quoted
from quidbot.db import layout
from quidbot.db.database import Row
from quidbot.db.layout import Table
from quidbot.features.common.request import Actor, Request, Service
from quidbot.features.match import record
from quidbot.features.match.current import Match, visible
from quidbot.features.match.store import matches
from quidbot.features.server_data import store

MOST_BYTES = 10_000_000  # Discord takes 10 MiB.
_HEADERS = 300  # More than a zip file spends on listing one file.
_LARGEST_EXACT = 2**53
_CHANNELS_AT_ONCE = 20  # Discord is asked about only so many archived threads for one action.
_under_way: set[int] = set()


class _Archive:
    def __init__(self) -> None:
        self._buffer = BytesIO()
        self._zip = ZipFile(self._buffer, "w", ZIP_DEFLATED)
        self._size = 0
        self.names: list[str] = []

    def add(self, name: str, content: object) -> bool:
        """False if it does not fit."""
        text = json.dumps(content, ensure_ascii=False, indent=1, default=bytes.hex)
        data = text.encode(errors="replace")
        self._size += len(zlib.compress(data)) + _HEADERS
        if self._size > MOST_BYTES:
            return False
        self._zip.writestr(f"{name}.json", data)
        self.names.append(name)
        return True

    def finish(self) -> bytes:
        self._zip.close()
        return self._buffer.getvalue()


@dataclass
class _Index:
    tables: list[Table]
    matches: list[int]
    private: set[int]  # Matches in channels that the manager cannot see.

    def shows(self, table: Table, row: Row) -> bool:
        return row.get("id" if table.name == "matches" else "match") not in self.private


async def gather(service: Service, actor: Actor, start: str = "") -> View:
    """Not an action, but many short ones. `start` names the first file that is wanted."""
    archive, left_out, start = _Archive(), None, start.strip().lower()
    index = _Index(await service.do(actor, _tables), [], set())
    with _one_at_a_time(actor.server):
        batch: dict[int, bool] = {}
        while batch := await service.do(actor, _sight, max(batch, default=0)):
            index.matches += [number for number, seen in batch.items() if seen]
            index.private |= {number for number, seen in batch.items() if not seen}
        async for name, content in _files(service, actor, index, start):
            if not await asyncio.to_thread(archive.add, name, content):
                left_out = name
                break
    if not archive.names:
        raise _nothing(start, left_out)
    name = f"quidbot-{actor.server}{f'-from-{start}' if start else ''}.zip"
    lines = _lines(archive, left_out, len(index.private))
    return View(lines=lines, downloads=[Download(name, archive.finish())])


@contextmanager
def _one_at_a_time(server: int) -> Iterator[None]:
    if server in _under_way:
        raise Refusal("I am already packing this server's data. Try again once that has arrived.")
    _under_way.add(server)
    try:
        yield
    finally:
        _under_way.remove(server)


async def _files(
    service: Service, actor: Actor, index: _Index, start: str
) -> AsyncIterator[tuple[str, object]]:
    wanted = not start
    for table in index.tables:
        after = None
        for number in count(1):
            rows, after = await service.do(actor, _page, table, after)
            rows = [row for row in rows if index.shows(table, row)]
            name = table.name if number == 1 else f"{table.name}-{number}"
            if (wanted := wanted or name == start) and rows:
                yield name, await asyncio.to_thread(_readable, rows)
            if after is None:
                break
    for match in index.matches:
        if wanted := wanted or f"match-{match}" == start:
            yield f"match-{match}", await service.do(actor, _record, match)


async def _tables(request: Request) -> list[Table]:
    request.require_manager("download this server's data")
    return [t for t in await layout.tables(request.tx) if t.name not in store.NOT_DOWNLOADED]


async def _sight(request: Request, after: int) -> dict[int, bool]:
    where = f"id > :after ORDER BY id LIMIT {_CHANNELS_AT_ONCE}"
    rows = await matches.select(request.tx, where, after=after)
    return {row.id: visible(request, row) for row in rows}


async def _page(request: Request, table: Table, after: store.Key | None) -> store.Page:
    rows, last = await store.page(request.tx, table, after)
    # These say where a post or a fixture will go. A match's own channel is judged with the match.
    for row in rows if table.name != "matches" else ():
        if row.get("channel") and not request.actor.can_see(row["channel"]):
            row["channel"] = None
    return store.Page(rows, last)


async def _record(request: Request, number: int) -> dict[str, Any]:
    return await record.document(await Match.numbered(request, number))


def _readable(rows: list[dict[str, Any]]) -> list[dict[str, object]]:
    return [{name: _unfolded(value) for name, value in row.items()} for row in rows]


def _unfolded(value: object) -> object:
    """Stored JSON is shown as part of the file, and not as a string."""
    if isinstance(value, str) and value.startswith('{"'):
        with suppress(ValueError, RecursionError):
            return _portable(json.loads(value))
    return _portable(value)


def _portable(value: object) -> object:
    """Discord's ids become strings, as in its own API, because many JSON readers round them."""
    match value:
        case dict():
            return {key: _portable(each) for key, each in value.items()}
        case list():
            return [_portable(each) for each in value]
        case str():
            return plain(value)
        case int() if value > _LARGEST_EXACT:
            return str(value)
    return value


def _lines(archive: _Archive, left_out: str | None, private: int) -> list[str]:
    records = counted(sum(name.startswith("match-") for name in archive.names), "match record")
    lines = [f"This server's data, as JSON files, with {records}."]
    if left_out:
        lines.append(
            f"That is as much as Discord takes in one file. For the rest, run "
            f"{command('data download')} again with {code('start')} set to {code(left_out)}."
        )
    if private:
        lines.append(f"It leaves out {counted(private, 'match', 'matches')} that you cannot see.")
    secrets = "A match's seed and moves are left out until it is sealed."
    return [*lines, small(f"It names accounts, and is for your eyes only. {secrets}")]


def _nothing(start: str, too_big: str | None) -> Refusal:
    if too_big:
        return Refusal(f"{code(too_big)} is too big for Discord. Ask whoever hosts the bot for it.")
    if start:
        return Refusal(
            f"This server's data has no file called {quoted(start)}. Copy the name from the last "
            f"download's message, or leave {code('start')} out to begin again."
        )
    return Refusal("I hold nothing for this server, so there is nothing to download.")
