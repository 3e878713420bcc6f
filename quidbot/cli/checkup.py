"""What `quidbot doctor` looks at. One fault never hides the next."""

import os
import re
import shutil
import ssl
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from enum import StrEnum
from pathlib import Path

from dotenv import dotenv_values
from pydantic import ValidationError

from quidbot import games
from quidbot.cli.settings import PREFIX, Settings, read_settings
from quidbot.core.errors import Refusal
from quidbot.core.text import clean, counted
from quidbot.db import copies
from quidbot.db.failures import damaged, explained
from quidbot.db.schema import require_sqlite
from quidbot.features.common.servers import ServerSettings
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import compile_tables

_ENV = Path(".env")
_TOKEN = re.compile(r"(Bot )?[\w-]{20,}\.[\w-]{4,}\.[\w-]{20,}", re.ASCII)
_LEAST_FREE = 100_000_000
_WHERE_FROM = "Copy it from Discord's developer portal (Bot > Reset Token)"


class Verdict(StrEnum):
    SOUND = "ok"
    NOTE = "note"
    FAULT = "FAULT"


Findings = Iterator[tuple[Verdict, str]]


def examine(database: Path | None) -> Findings:
    yield from _python()
    try:
        yield from _env_file()
        settings = read_settings(database)
    except Refusal as refusal:
        yield Verdict.FAULT, str(refusal)
    else:
        database = settings.database
        yield from _settings(settings)
    if database:
        try:
            yield from _database(database)
        except Refusal as refusal:
            yield Verdict.FAULT, str(refusal)
    else:
        yield Verdict.NOTE, "The database is not checked until the settings can be read."
    yield from _default_tables()


def _env_file() -> Findings:
    if not _ENV.exists() and Path(".env.txt").exists():
        yield Verdict.FAULT, "The settings file is called .env.txt. Rename it to .env."
    try:
        names = [*dotenv_values(_ENV), *(name for name in os.environ if name.startswith(PREFIX))]
    except (UnicodeError, OSError):
        raise Refusal(".env cannot be read. Save it as plain text, in UTF-8.") from None
    known = ["DISCORD_TOKEN", *(PREFIX + n.upper() for n in Settings.model_fields if n != "token")]
    for name in dict.fromkeys(map(clean, names)):
        # Only a near miss is quoted, since a stray line may be the token itself.
        if name.upper() not in known and (near := get_close_matches(name.upper(), known, 1, 0.7)):
            yield Verdict.NOTE, f"{name} is not a setting, so it is ignored. Is it {near[0]}?"


def _settings(settings: Settings) -> Findings:
    if settings.token is None:
        yield Verdict.FAULT, f"DISCORD_TOKEN is not set. {_WHERE_FROM} into .env."
    elif not _TOKEN.fullmatch(settings.token.get_secret_value().strip()):
        problem = "DISCORD_TOKEN is not a bot's token, which has three parts joined by dots."
        yield Verdict.FAULT, f"{problem} {_WHERE_FROM}: not the application id or client secret."
    else:
        yield Verdict.SOUND, "DISCORD_TOKEN has a token's shape. Only Discord knows if it is live."
    if any(shard not in range(settings.shard_count) for shard in settings.shard_ids or []):
        yield Verdict.FAULT, f"{PREFIX}SHARD_IDS must be from 0 to {settings.shard_count - 1}."


def _python() -> Findings:
    try:
        require_sqlite()
    except Refusal as refusal:
        yield Verdict.FAULT, str(refusal)
    if sys.platform == "darwin" and not any(ssl.get_default_verify_paths()[:2]):
        way_out = "Open Applications > Python, and run Install Certificates.command."
        yield Verdict.FAULT, f"This Python has no certificates to check Discord's by. {way_out}"


def _database(path: Path) -> Findings:
    with explained(path):
        folder = next(each for each in path.resolve().parents if each.exists())
        if path.is_dir() or not folder.is_dir():
            raise Refusal(
                f"{path} cannot be a database, which is a file in a folder. Check the path."
            )
        for each in (folder, path):
            if each.exists() and not os.access(each, os.W_OK):
                raise Refusal(f"This account may not write to {each}. Check who owns it.")
    if path.exists() and path.stat().st_size:
        yield from _contents(path)
    else:
        yield Verdict.SOUND, f"There is no database yet. The bot will create {path.resolve()}."
    if (free := shutil.disk_usage(folder).free) < _LEAST_FREE:
        yield Verdict.NOTE, f"Its disk has only {free // 1_000_000} MB free. Make some room."


def _contents(path: Path) -> Findings:
    uploads: dict[int, dict[str, str]] = {}
    with copies.opened(path) as connection:
        if copies.pragma(connection, "quick_check(1)") != "ok":
            raise damaged(path)
        [(playing,)] = connection.execute("SELECT count(*) FROM matches WHERE status = 'open'")
        settings = dict(connection.execute("SELECT server, settings FROM servers"))
        for server, file, text in connection.execute("SELECT server, file, text FROM uploads"):
            uploads.setdefault(server, {})[file] = text
    open_matches = counted(playing, "open match", "open matches")
    yield Verdict.SOUND, f"{path.resolve()} is sound, with {open_matches}."
    sound = 0
    for server in settings | uploads:
        try:
            rules = ServerSettings.model_validate_json(settings.get(server, "{}")).house_rules
            for name in games.NAMES if rules or server in uploads else ():
                compile_tables(games.get(name), uploads.get(server), rules.get(name))
        except ValidationError:
            yield Verdict.FAULT, f"Server {server}'s settings cannot be read. Restore a backup."
        except Refusal as refusal:
            way_out = "A manager there can upload that table again, or use /houserules reset."
            yield Verdict.FAULT, f"Server {server} has faulty house rules:\n{refusal}\n{way_out}"
        else:
            sound += bool(rules or server in uploads)
    if sound:
        yield Verdict.SOUND, f"The house rules of {counted(sound, 'server')} load."


def _default_tables() -> Findings:
    try:
        practice_lineup()
        for name in games.NAMES:
            compile_tables(games.get(name))
    except (Refusal, OSError) as error:
        yield Verdict.FAULT, f"{error}\nUndo any edit in tables/, or install quidbot again."
    else:
        yield Verdict.SOUND, f"The default tables of all {len(games.NAMES)} games load."
