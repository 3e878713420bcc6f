"""Whole matches played once, press by press, and copied into a database at any point in them."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from quidbot import games
from quidbot.db.database import Database
from quidbot.features import presses
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import buttons, opening, timing
from quidbot.features.match.current import Match, here
from quidbot.features.match.store import entries
from quidbot.rulebooks.practice import practice_lineup

REFEREE = 7


@dataclass
class Script:
    """Fourteen people and a referee. `rows[n]` is the match as it stood before `presses[n]`."""

    file: Path
    server: int
    presses: list = field(default_factory=list)  # Who, and the button's id.
    rows: list = field(default_factory=list)


async def rehearse(path, count):
    """Each script is match 1 of its own server in that file, and sealed in a second file."""
    service = Service(await Database.open(path), time.time)
    try:
        played = [await _rehearse(service, Script(path, server)) for server in range(1, count + 1)]
    finally:
        await service.database.close()
    sealed = await Database.open(shutil.copy(path, f"{path}.sealed"))
    try:
        for script in played:
            async with sealed.transaction(script.server) as tx:
                await entries.pack(tx, 1)
    finally:
        await sealed.close()
    return played


async def _rehearse(service, script):
    referee = Actor(script.server, 1, REFEREE)
    match = await service.do(
        referee, opening.start, games.get(games.MAIN), practice_lineup(), seed=str(script.server)
    )
    await service.do(referee, here(timing.set_deadline), "1d")  # So that none falls in a run.
    flying = [seat for seat in match.state.seats.values() if not seat.benched]
    for person, seat in enumerate(flying, 100):
        join = buttons.JOIN.id(1, seat.id)
        await service.do(Actor(script.server, 1, person), presses.press, join)
    while True:
        match = await service.do(referee, Match.numbered, 1)
        script.rows += await service.database.across_servers(
            "SELECT * FROM matches WHERE server = :server", server=script.server
        )
        if match.play.step is None:
            return script
        person, button = _next_press(match)
        script.presses.append((person, button))
        await service.do(Actor(script.server, 1, person), presses.press, button)


def _next_press(match):
    if not match.play.step.waiting:
        return REFEREE, buttons.NEXT.id(1, match.step_id)
    seat = match.state.seats[match.play.step.waiting[0]]
    move = match.play.game.policy(match.play, seat)
    return match.holders[seat.id], buttons.PLAY.id(1, match.step_id, "", move)


async def fill(path, copies):
    """Each copy is a script, how many of its presses have been made, and columns to change."""
    await (await Database.open(path)).close()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("ATTACH ? AS played", [str(copies[0][0].file)])
        database.execute("ATTACH ? AS sealed", [f"{copies[0][0].file}.sealed"])
        for script, made, changes in copies:
            _copy(database, script, script.rows[made] | changes)


def _copy(database, script, row):
    row |= {"posted": row["head"], "script": script.server}
    row["referee"] += row["channel"]  # Each channel has its own people.
    columns, source = list(script.rows[0]), "sealed" if row["status"] == "sealed" else "played"
    for sql in (
        f"INSERT INTO matches ({', '.join(columns)}) VALUES (:{', :'.join(columns)})",
        "INSERT OR IGNORE INTO rulebooks "
        "SELECT :server, digest, tables FROM played.rulebooks WHERE server = :script",
        "INSERT INTO holders "
        "SELECT :server, :id, seat, user + :channel FROM played.holders WHERE server = :script",
        "INSERT INTO entries SELECT :server, :id, number, :id * 10000 + number, user, user_name, "
        f"body, state FROM {source}.entries WHERE server = :script AND number <= :head",
        "INSERT INTO pasts SELECT :server, :id, entry, past "
        f"FROM {source}.pasts WHERE server = :script AND entry <= :head",
        "INSERT INTO histories "
        f"SELECT :server, :id, entries FROM {source}.histories WHERE server = :script",
    ):
        database.execute(sql, row)


def press_in_copy(script, made, number, channel):
    """Who presses what next, in the copy with that number and channel."""
    person, button = script.presses[made]
    return person + channel, button.replace(":1:", f":{number}:", 1)
