"""The real `quidbot run`, as a child process that talks only to the stand-in."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.process.api import TOKEN
from tests.process.standin import until

ROOT = Path(__file__).parents[2]


class Bot:
    """It runs in `folder`, away from any `.env`, and is killed on leaving a `with`."""

    def __init__(self, discord, folder, *, name="bot", token=TOKEN, seed="", **settings):
        self.discord, self.folder = discord, Path(folder)
        self.database, self._log = self.folder / "quidbot.db", self.folder / f"{name}.log"
        self._environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": token,
            "DICE_SEED": seed,  # For every match. With none, each has its own.
            **{f"QUIDBOT_{key.upper()}": json.dumps(value) for key, value in settings.items()},
        }
        self.process, self._from = None, 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def launch(self, module="tests.process.launch"):
        self.folder.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", module, str(self.discord.port), "run"]
        with self._log.open("ab") as log:
            self._from = log.tell()
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=self._environment, stdout=log, stderr=log
            )
        return self

    async def says(self, words, seconds=60):
        await until(lambda: words in self.log or self.process.poll() is not None, seconds)
        assert words in self.log, self.log

    async def start(self):
        await self.launch().says("Ready, in")

    async def ended(self):
        """Its exit status."""
        await until(lambda: self.process.poll() is not None, 60)
        return self.process.returncode

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait(10)

    @property
    def log(self):
        """Of this run."""
        with self._log.open("rb") as log:
            log.seek(self._from)
            return log.read().decode(errors="replace")

    def query(self, sql, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(sql, values).fetchall()

    def of_match(self, channel, column):
        rows = self.query(f"SELECT {column} FROM matches WHERE channel = ?", channel.id)
        return rows[-1][0] if rows else None

    async def caught_up(self, channel, seconds=30):
        """Notices too: until one is recorded, the audit would take it for a stray post."""
        owed = "SELECT 1 FROM notices n WHERE n.channel = matches.channel AND body NOTNULL"
        done = f"posted = head AND NOT json_extract(board, '$.summoned') AND NOT EXISTS ({owed})"
        await until(lambda: self.of_match(channel, done), seconds)
