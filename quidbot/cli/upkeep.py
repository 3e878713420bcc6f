"""`quidbot backup`, `restore`, `health` and `servers`."""

import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from quidbot.cli.arguments import AsJson, DatabaseFile
from quidbot.core.errors import Refusal
from quidbot.core.text import counted

if TYPE_CHECKING:
    from quidbot.bot.options import Options
    from quidbot.db.moving import Summary

app = typer.Typer()
servers = typer.Typer(help="Move a server to another installation.", no_args_is_help=True)
app.add_typer(servers, name="servers")

ServerId = Annotated[int, typer.Argument(help="Its id, as `quidbot servers list` shows it.")]
ShardCount = Annotated[
    int | None, typer.Option("--shards", min=1, help="How many shards there will be in all.")
]


def _options(db: Path | None, shards: int | None = None) -> "Options":
    from quidbot.cli.settings import read_settings

    settings = read_settings(db)
    return settings.model_copy(update={"shard_count": shards or settings.shard_count})


@app.command()
def backup(
    to: Annotated[str | None, typer.Argument(help="A new file, or a folder.")] = None,
    db: DatabaseFile = None,
) -> None:
    """Copy the database, and check the copy. It is safe while the bot runs."""
    from quidbot.db import backups

    options = _options(db)
    target = Path(to) if to else options.backups
    if not to or to.endswith(("/", os.sep)) or target.is_dir():
        target /= backups.name_for(options.database, datetime.now(UTC))
    backups.back_up(options.database, target)
    print(f"Backed up to {target}, and checked. It holds secret seeds, so keep it private.")


@app.command()
def restore(
    backup: Annotated[
        Path, typer.Argument(help="The backup, or - for standard input.", readable=False)
    ],
    db: DatabaseFile = None,
) -> None:
    """Put a backup in the database's place, and keep what it replaces. Stop the bot first."""
    from quidbot.db import backups

    database = _options(db).database
    with _received(backup) as file:
        kept = backups.restore(file, database, datetime.now(UTC))
    _erase_again(database)
    print(f"Restored {database}. Start the bot with `quidbot run`.")
    if kept:
        print(f"What it replaced is kept as {kept}.")


@app.command()
def health(db: DatabaseFile = None) -> None:
    """Exit non-zero unless the bot is running and connected to Discord."""
    from quidbot.db import running

    running.require_healthy(_options(db).database)
    print("The bot is running and connected.")


@servers.command("list")
def list_servers(
    db: DatabaseFile = None, shards: ShardCount = None, as_json: AsJson = False
) -> None:
    """Every server in the database, and the shard that it belongs on."""
    from quidbot.db import moving

    options = _options(db, shards)
    found = moving.servers(options.database)
    if as_json:
        print(json.dumps({"servers": [_document(each, options) for each in found]}))
    else:
        print("\n".join(_describe(each, options) for each in found) or "There are no servers yet.")


@servers.command()
def export(
    server: ServerId,
    file: Annotated[Path, typer.Argument(help="A new file.")],
    db: DatabaseFile = None,
    shards: ShardCount = None,
) -> None:
    """Write all of one server, open matches included, to a file."""
    from quidbot.db import moving, running

    options = _options(db, shards)
    print(_describe(moving.export(options.database, server, file), options))
    print(f"Exported to {file}. It holds secret seeds, so keep it private.")
    if running.is_alive(options.database):
        print("The bot is running, so this file will miss whatever is played from now on.")


@servers.command("import")
def take_in(
    file: Annotated[
        Path, typer.Argument(help="From `quidbot servers export`, or -.", readable=False)
    ],
    db: DatabaseFile = None,
    despite_erasure: Annotated[
        bool, typer.Option("--despite-erasure", help="Even if it has since been erased here.")
    ] = False,
) -> None:
    """Add an exported server to this installation. Stop the bot first."""
    from quidbot.db import moving

    options = _options(db)
    with _received(file) as export:
        summary = moving.take_in(export, options.database, despite_erasure=despite_erasure)
    _erase_again(options.database)
    print(_describe(summary, options))
    print(f"Imported into {options.database}. Remove it from the old installation.")
    if options.shard_ids and (shard := options.shard_of(summary.server)) not in options.shard_ids:
        print(f"Its buttons will not reach this bot until QUIDBOT_SHARD_IDS includes {shard}.")


@servers.command()
def remove(
    server: ServerId,
    exported: Annotated[
        Path | None, typer.Option(help="Its export, which must still match what is here.")
    ] = None,
    no_copy: Annotated[bool, typer.Option("--no-copy", help="Erase it with no export.")] = False,
    db: DatabaseFile = None,
) -> None:
    """Delete one server from this installation. Stop the bot first."""
    from quidbot.db import ledger, moving

    if exported is None and not no_copy:
        raise Refusal(
            "Name the server's export with --exported FILE, so that I can check that nothing "
            "is lost. To erase it for good, say --no-copy."
        )
    options = _options(db)
    print(_describe(moving.remove(options.database, server, exported), options))
    if exported is None:
        ledger.add(options.database, ledger.Erasure(server=server, at=time.time()))
        _catch_up(options.database)
    print(f"Removed from {options.database}.")


@contextmanager
def _received(file: Path) -> Iterator[Path]:
    """Under Docker, the bot's account cannot open the host's private files, but can be sent one."""
    if file != Path("-"):
        yield file
        return
    with TemporaryDirectory(prefix="quidbot-") as folder:
        with (copy := Path(folder, "standard-input")).open("wb") as target:
            shutil.copyfileobj(sys.stdin.buffer, target)
        yield copy


def _erase_again(database: Path) -> None:
    if done := _catch_up(database):
        print(f"Erasures and unlinkings since that copy was made, now done again: {done}.")


def _catch_up(path: Path) -> int:
    import asyncio

    from quidbot.db.database import Database
    from quidbot.db.running import exclusive
    from quidbot.features.common.request import Service
    from quidbot.features.server_data import erasing

    async def run() -> int:
        async with await Database.open(path) as database:
            done = await erasing.catch_up(Service(database, time.time))
            await erasing.scrub(database)
            return done

    with exclusive(path):
        return asyncio.run(run())


def _document(summary: "Summary", options: "Options") -> dict[str, object]:
    """The id is a string, as in Discord's API, because many JSON readers would round it."""
    server = summary.server
    return summary._asdict() | {"server": str(server), "shard": options.shard_of(server)}


def _describe(summary: "Summary", options: "Options") -> str:
    return (
        f"Server {summary.server}: {counted(summary.characters, 'character')}, "
        f"{counted(summary.matches, 'match', 'matches')} ({summary.open_matches} open). "
        f"It belongs on shard {options.shard_of(summary.server)} of {options.shard_count}."
    )
