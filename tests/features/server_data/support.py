"""Running the upkeep commands, and looking inside a database without the store's help."""

import asyncio
import json
import sqlite3
import zlib
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import discord
from typer.testing import CliRunner

from quidbot.cli import app
from quidbot.db.database import Database
from tests.bot.server import make_bot, text_of


def quidbot(*words):
    """What the command printed. A refusal is raised."""
    result = CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


async def host(*words):
    return await asyncio.to_thread(quidbot, *words)


def sql(database, statement, *values):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def table_names(database):
    found = sql(database, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    return [name for (name,) in found if not name.startswith("sqlite_")]


def rows(database, server=None):
    """Every table of data that has any rows, or any of this server's."""
    where = f"WHERE server = {server}" if server else ""
    every = {
        name: sql(database, f'SELECT * FROM "{name}" {where}')
        for name in table_names(database)
        if name not in ("numbers", "erasures")
    }
    return {name: sorted(found, key=repr) for name, found in every.items() if found}


def dump(database, server=None):
    """All the text there is, saved states included."""
    values = [value for found in rows(database, server).values() for row in found for value in row]
    return "\n".join(str(zlib.decompress(v) if v and isinstance(v, bytes) else v) for v in values)


def small_database(path, *servers):
    async def create():
        await (await Database.open(path)).close()

    asyncio.run(create())
    for server in servers:
        sql(path, "INSERT INTO uploads (server, file, text) VALUES (?, 'deck.yaml', 'a')", server)
    return path


async def stop_bot(server):
    await server.env.restart_bot(discord.Client(intents=discord.Intents.none()))


async def start_bot(server, database=None, **options):
    server.database = database or server.database
    await server.env.restart_bot(make_bot(server.database, **options))


def unzipped(server, result):
    assert result.response.ephemeral
    with ZipFile(BytesIO(server.download(result))) as archive:
        return {name: json.loads(archive.read(name)) for name in archive.namelist()}


async def erase(server, typed):
    form = await server.press(server.referee, "Erase…", await server.slash("data erase"))
    return text_of(await server.referee.submit_modal(form, {"phrase": typed}))


async def unlink(server, by, **given):
    return text_of(await server.press(by, "Unlink", await server.slash("data unlink", by, **given)))
