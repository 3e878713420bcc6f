"""Carrying out an erasure or an unlinking.

It goes in the ledger first, and is then done in many short transactions, so that other servers
play on. One that a crash or a restore has left undone is finished by `catch_up`.
"""

import asyncio
from dataclasses import replace

from quidbot.core.view import View
from quidbot.core.words import fold
from quidbot.db import layout, ledger
from quidbot.db.database import Database
from quidbot.db.ledger import Erasure
from quidbot.features.common.request import Actor, Continued, Request, Service
from quidbot.features.match import seats
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.rosters import queue
from quidbot.features.rosters.store import rosters
from quidbot.features.server_data import store

# Rewriting the file holds the database, so a larger one waits for the daily chores.
SCRUBBED_AT_ONCE = 8_000_000


def of_server(request: Request, done: View) -> View:
    return _continued(Erasure(server=request.actor.server, at=request.now), done)


def of_account(request: Request, user: int, user_name: str, done: View) -> View:
    erasure = Erasure(server=request.actor.server, at=request.now)
    erasure.account, erasure.name = erasure.digest(user), erasure.digest(fold(user_name))
    return _continued(erasure, done, user, user_name)


def _continued(erasure: Erasure, done: View, user: int = 0, user_name: str = "") -> View:
    async def then(service: Service) -> View:
        database = service.database
        async with database.erasing:
            await asyncio.to_thread(ledger.add, database.path, erasure)
            await _carry_out(service, erasure, user, user_name)
            if await database.size() <= SCRUBBED_AT_ONCE:
                await scrub(database)
        return done

    return Continued(then=then)


async def catch_up(service: Service) -> int:
    """Returns how many it had to do."""
    database = service.database
    async with database.erasing:
        done = {row["entry"] for row in await database.across_servers("SELECT entry FROM erasures")}
        owed = [e for e in await asyncio.to_thread(ledger.read, database.path) if e.id not in done]
        for erasure in owed:
            user, user_name = 0, ""
            if erasure.account:
                async with database.transaction(erasure.server) as tx:
                    users, names = await store.accounts(tx)
                user = next((u for u in users if erasure.digest(u) == erasure.account), 0)
                user_name = next((n for n in names if erasure.digest(fold(n)) == erasure.name), "")
            await _carry_out(service, erasure, user, user_name)
    return len(owed)


async def scrub(database: Database) -> None:
    """SQLite zeroes what it deletes, but not the stray copies that moving rows about has left."""
    owed = await database.across_servers("SELECT server, entry FROM erasures WHERE NOT scrubbed")
    if owed and await database.rewrite():
        for row in owed:
            async with database.transaction(row["server"]) as tx:
                await store.note_done(tx, row["entry"], scrubbed=True)


async def _carry_out(service: Service, erasure: Erasure, user: int, user_name: str) -> None:
    database, server = service.database, erasure.server
    async with database.transaction(server) as tx:
        tables = await layout.tables(tx)
    if erasure.account is None:
        with database.reserved(server):
            await store.erase(database, server, tables)
    else:
        await service.do(Actor(server), _release, user, user_name)
        await store.forget(database, server, tables, user)
    async with database.transaction(server) as tx:
        await store.note_done(tx, erasure.id, scrubbed=False)


async def _release(request: Request, user: int, user_name: str) -> None:
    """Give up their characters, and step away from their matches so that none waits for them."""
    tx = request.tx
    await store.drop_drafts(tx, user, fold(user_name))
    await rosters.link_owner(tx, user_name, user)
    for stored in await rosters.everyone(tx, owner=user):
        if stored.approved:
            stored.hand_to(None)
            await rosters.save_character(tx, stored)
        else:
            await rosters.delete_character(tx, stored.id)
    await queue.tell_staff(request)
    theirs = replace(request, actor=Actor(request.actor.server, user=user))
    for row in await matches.held_by(tx, user):
        await seats.step_away(await Match.load(theirs, row))
