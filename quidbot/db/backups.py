"""Copies of the whole database: taking one, keeping the last few, and putting one back."""

import os
import shutil
import sqlite3
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from quidbot.core.errors import Refusal
from quidbot.db import copies, layout, ledger
from quidbot.db.failures import explained
from quidbot.db.running import exclusive

_STAMP = "%Y-%m-%dT%H%M%SZ"
# With the replaced database unreadable, nobody knows how many ids it gave out after the backup.
_MATCHES_SKIPPED, _OTHER_IDS_SKIPPED = 1000, 100_000
_JOURNALS = ("-wal", "-journal")  # These hold data. The third side file, -shm, is only an index.


def back_up(database: Path, target: Path) -> None:
    copies.require_vacant(target)
    with copies.opened(database) as source, copies.writing(target) as partial:
        try:
            copies.snapshot(source, partial)
        except sqlite3.DatabaseError:
            with copies.checked(database):  # So that the right file gets the blame.
                raise


def name_for(database: Path, now: datetime) -> str:
    """For a backup that the host asked for. Rotation leaves such names alone."""
    return f"{database.stem}-{now:{_STAMP}}.db"


@dataclass(frozen=True)
class Rotation:
    """The backups that the bot takes by itself. Their names are all the record it needs."""

    database: Path
    folder: Path
    every: timedelta
    kept: int

    def keep_up(self, now: datetime) -> Path | None:
        """Take one if it is due. Older ones go only once the new one has passed its check."""
        earlier = sorted(((at, path) for at, path in self._taken() if at <= now), reverse=True)
        if earlier and now - earlier[0][0] < self.every:
            return None
        self._clear_partials()
        target = self.folder / f"{self._prefix}{now:{_STAMP}}.db"
        back_up(self.database, target)
        for _, path in earlier[self.kept - 1 :]:
            path.unlink(missing_ok=True)
        return target

    def age_out(self, now: datetime) -> list[Path]:
        """Delete the bot's own copies that still hold what was erased long enough ago."""
        due = (now - timedelta(days=ledger.COPIES_GO_IN_DAYS - 1)).timestamp()
        erased = max((e.at for e in ledger.read(self.database) if e.at <= due), default=0)
        database = self.database.resolve()
        asides = (f"{database.name}.format-", f"{database.name}.replaced-")
        made = [
            *self._files(),
            *(p for p in database.parent.iterdir() if p.name.startswith(asides)),
        ]
        for path in (old := [path for path in made if path.stat().st_mtime < erased]):
            path.unlink()
        return old

    @property
    def _prefix(self) -> str:
        return f"{self.database.stem}-auto-"

    def _files(self) -> list[Path]:
        everything = self.folder.iterdir() if self.folder.is_dir() else ()
        return [path for path in everything if path.name.startswith(self._prefix)]

    def _taken(self) -> list[tuple[datetime, Path]]:
        taken = []
        for path in self._files():
            with suppress(ValueError):
                at = datetime.strptime(path.name.removeprefix(self._prefix), f"{_STAMP}.db")
                taken.append((at.replace(tzinfo=UTC), path))
        return taken

    def _clear_partials(self) -> None:
        """A bot that was killed in mid-backup leaves one."""
        for path in self._files():
            if copies.PARTIAL in path.name.removeprefix(self._prefix):
                path.unlink(missing_ok=True)


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    if backup.resolve() == database.resolve():
        raise Refusal(f"{backup} is the database itself. Name a backup.")
    database = database.resolve()
    with copies.checked(backup) as source:
        if copies.pragma(source, "application_id") == copies.ONE_SERVER:
            raise Refusal(
                f"{backup} holds one server, and restoring it would drop all the others. "
                "Use `quidbot servers import`. Nothing has been changed."
            )
        with exclusive(database), copies.writing(database) as partial:
            copies.snapshot(source, partial)
            copies.upgrade(partial, keep_copy=False)
            with copies.connect(partial) as restored:
                copies.raise_numbers(restored, _numbers(database) or _skipping_ahead(restored))
            kept = _keep(database, now)
            _match_access(partial, database)
            _clear_side_files(database)
    return kept


def _numbers(database: Path) -> list[tuple[int, str, int]]:
    with (
        suppress(Refusal, sqlite3.DatabaseError),
        copies.checked(database) as old,
        copies.upgraded(old) as copy,
    ):
        return [tuple(row) for row in copy.execute("SELECT * FROM numbers")]
    return []


def _skipping_ahead(restored: sqlite3.Connection) -> list[tuple[int, str, int]]:
    last = {(s, name): n for s, name, n in restored.execute("SELECT * FROM numbers")}
    tables = [t.name for t in layout.read(restored.execute(layout.DESCRIBE)) if "id" in t.columns]
    every = {(server, name) for server, _ in last for name in tables} | set(last)
    skips = {"matches": _MATCHES_SKIPPED}
    return [
        (s, name, last.get((s, name), 0) + skips.get(name, _OTHER_IDS_SKIPPED)) for s, name in every
    ]


def _keep(database: Path, now: datetime) -> Path | None:
    """Byte for byte, since it may be too damaged for SQLite to read."""
    kept = Path(f"{database}.replaced-{now:{_STAMP}}")
    suffixes = [each for each in ("", *_JOURNALS) if Path(f"{database}{each}").exists()]
    for suffix in suffixes:
        copies.require_vacant(target := Path(f"{kept}{suffix}"))
        with copies.writing(target) as partial:
            shutil.copyfile(f"{database}{suffix}", partial)
    return kept if "" in suffixes else None


def _match_access(new: Path, database: Path) -> None:
    """After a restore by root, the bot's own account must still be able to write."""
    with suppress(OSError):
        if database.exists():
            shutil.copymode(database, new)
        if sys.platform != "win32":
            like = (database if database.exists() else database.parent).stat()
            os.chown(new, like.st_uid, like.st_gid)


def _clear_side_files(database: Path) -> None:
    """Left behind, they would be played over the restored file."""
    # Folding them in first leaves the old database whole, should the restore be cut short.
    with suppress(sqlite3.Error), copies.connect(database) as old:
        copies.pragma(old, "wal_checkpoint(TRUNCATE)")
    with explained(database):
        for suffix in (*_JOURNALS, "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
