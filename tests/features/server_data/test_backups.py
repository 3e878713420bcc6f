"""`quidbot backup` and `restore`, and the backups that the bot takes by itself."""

import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from quidbot.core.errors import Refusal
from quidbot.db import copies
from quidbot.db.backups import Rotation
from quidbot.db.running import exclusive
from tests.features.match import matches
from tests.features.match.matches import DAY, step
from tests.features.server_data.support import host, quidbot, rows, sql, start_bot, stop_bot

NOON = datetime(2030, 3, 1, 12, tzinfo=UTC)
A_DAY = timedelta(days=1)


def listing(folder):
    return sorted(path.name for path in folder.iterdir())


def damage(path):
    """Scribble over the page that holds the uploads."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'uploads'")
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.fixture
def backup(database, tmp_path):
    quidbot("backup", tmp_path / "copy.db", "--db", database)
    sql(database, "DELETE FROM uploads WHERE server = 2")
    return tmp_path / "copy.db"


async def test_a_match_plays_on_from_a_backup_taken_while_the_bot_ran(server):
    [bram] = await matches.declaration(server, "Bram Coldwell")
    await host("backup", "copy.db", "--db", server.database)
    await server.move_on_until("Round 3")
    await stop_bot(server)
    await host("restore", "copy.db", "--db", server.database)
    await start_bot(server)
    await server.slash("match status")
    assert step(server) == "Round 2 · Declaration"
    await server.press(bram, "Reckless")
    await server.move_on_until("Round 3")
    assert (await matches.flight(server, "Bram Coldwell", 2))["style"] == "reckless"


def test_a_backup_has_what_was_committed_and_does_not_wait_for_a_writer(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as bot:
        bot.execute("UPDATE uploads SET text = 'committed'")
        bot.execute("BEGIN IMMEDIATE")
        bot.execute("UPDATE uploads SET text = 'half done'")
        said = quidbot("backup", "--db", database)
    [copy] = (database.parent / "backups").iterdir()
    assert str(copy) in said
    assert sql(copy, "SELECT text FROM uploads") == [("committed",)] * 2


def test_a_trailing_slash_names_a_new_folder(database, tmp_path):
    quidbot("backup", "new/", "--db", database)
    [copy] = (tmp_path / "new").iterdir()
    assert rows(copy) == rows(database)


def test_a_backup_that_fails_leaves_no_file(database, tmp_path):
    damage(database)
    (folder := tmp_path / "out").mkdir()
    with pytest.raises(Refusal, match=r"quid bot #1\.db is damaged"):
        quidbot("backup", folder, "--db", database)
    assert listing(folder) == []


def test_a_copy_that_the_disk_spoils_is_not_kept(database, tmp_path, monkeypatch):
    verify = copies.verify
    monkeypatch.setattr(copies, "verify", lambda path: (damage(path), verify(path)))
    with pytest.raises(Refusal, match="failed its check"):
        quidbot("backup", tmp_path / "out" / "copy.db", "--db", database)
    assert listing(tmp_path / "out") == []


def test_backup_neither_overwrites_nor_invents_a_database(database):
    with pytest.raises(Refusal, match="there already"):
        quidbot("backup", database, "--db", database)
    with pytest.raises(Refusal, match="no database at"):
        quidbot("backup", "--db", "missing.db")
    assert not Path("missing.db").exists()


def test_restore_keeps_what_a_killed_bot_left_and_does_not_replay_it(database, backup, tmp_path):
    (crashed := tmp_path / "crashed").mkdir()
    with closing(sqlite3.connect(database, isolation_level=None)) as bot:
        bot.execute("UPDATE uploads SET text = 'only in the log'")
        for suffix in ("", "-wal", "-shm"):
            shutil.copy(f"{database}{suffix}", crashed / f"q.db{suffix}")
    said = quidbot("restore", backup, "--db", crashed / "q.db")
    assert rows(crashed / "q.db") == rows(backup)
    kept = said.rpartition("kept as ")[2].strip().removesuffix(".")
    assert sql(kept, "SELECT text FROM uploads") == [("only in the log",)]


def test_restore_replaces_a_ruined_database_or_a_missing_one(database, backup, tmp_path):
    database.write_bytes(b"ruined" * 1000)
    quidbot("restore", backup, "--db", database)
    [kept] = database.parent.glob("*.replaced-*")
    assert kept.read_bytes() == b"ruined" * 1000
    assert "kept" not in quidbot("restore", backup, "--db", tmp_path / "new" / "q.db")
    assert rows(database) == rows(tmp_path / "new" / "q.db") == rows(backup)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_text("name,team\n" * 99), "not a quidbot file"),
        (lambda path: path.write_bytes(b""), "not a quidbot file"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer quidbot"),
        (Path.unlink, "no file at"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(database, backup, spoil, cause):
    spoil(backup)
    before = database.read_bytes()
    with pytest.raises(Refusal, match=cause):
        quidbot("restore", backup, "--db", database)
    assert database.read_bytes() == before
    assert listing(database.parent) == [database.name]


def test_restore_is_refused_while_a_bot_has_the_file(database, backup):
    before = rows(database)
    with exclusive(database), pytest.raises(Refusal, match="Stop it first"):
        quidbot("restore", backup, "--db", database)
    assert rows(database) == before


def test_rotation_keeps_the_newest_and_touches_nothing_else(database):
    folder = database.parent / "backups"
    quidbot("backup", "--db", database)
    (folder / "other-auto-2020-01-01T000000Z.db").touch()
    others = listing(folder)
    (folder / "quid bot #1-auto-2020-01-01T000000Z.db.x1.partial").touch()
    rotation = Rotation(database, folder, A_DAY, kept=3)
    for hours in range(0, 5 * 24, 6):
        rotation.keep_up(NOON + timedelta(hours=hours))
    newest = [f"quid bot #1-auto-2030-03-0{day}T120000Z.db" for day in (3, 4, 5)]
    assert listing(folder) == sorted(others + newest)


def test_a_damaged_database_never_pushes_out_a_good_backup(database, tmp_path):
    rotation = Rotation(database, tmp_path / "backups", A_DAY, kept=1)
    good = rotation.keep_up(NOON)
    damage(database)
    with pytest.raises(Refusal):
        rotation.keep_up(NOON + A_DAY)
    assert listing(tmp_path / "backups") == [good.name]


def test_a_backup_dated_in_the_future_does_not_stop_the_rest(database, tmp_path):
    rotation = Rotation(database, tmp_path / "backups", A_DAY, kept=1)
    rotation.keep_up(NOON + 900 * A_DAY)
    assert rotation.keep_up(NOON).exists()


async def tick(server, now):
    chores = server.env.bot.get_cog("Chores")
    chores.tick(now)
    if chores._working:
        await chores._working


async def test_the_bot_backs_up_daily_and_catches_up_after_downtime(server):
    folder = server.database.parent / "backups"
    await server.slash("match practice")
    await tick(server, NOON)
    await server.restart()
    await tick(server, NOON + A_DAY / 2)
    assert len(listing(folder)) == 1
    await server.restart()
    await tick(server, NOON + 9 * A_DAY)
    assert listing(folder) == [f"quidbot-auto-2030-03-{day}T120000Z.db" for day in ("01", "10")]
    assert rows(max(folder.iterdir())) == rows(server.database)


async def test_the_first_backup_is_taken_unasked(server, monkeypatch):
    loop, keep_up, taken = asyncio.get_running_loop(), Rotation.keep_up, asyncio.Event()

    def tell(rotation, now):
        keep_up(rotation, now)
        loop.call_soon_threadsafe(taken.set)

    monkeypatch.setattr(Rotation, "keep_up", tell)
    monkeypatch.setattr("quidbot.db.running.BEAT_EVERY", 0.01)
    await server.restart()
    await taken.wait()
    await server.env.bot.remove_cog("Chores")
    assert len(listing(server.database.parent / "backups")) == 1


async def test_simulated_days_bring_no_run_of_backups(server):
    await server.env.advance_time(60 * DAY)
    assert len(list(server.database.parent.glob("backups/*.db"))) <= 1


@pytest.mark.parametrize("options", [{"backups_kept": 0}, {"database": Path(":memory:")}])
async def test_no_backups_when_they_are_off_or_there_is_no_file(server, tmp_path, options):
    await start_bot(server, **options)
    await tick(server, NOON)
    assert not (tmp_path / "backups").exists()
    assert not list(tmp_path.glob(":memory:*"))


async def test_a_failed_backup_is_logged_once_and_tried_an_hour_later(server, tmp_path, caplog):
    (folder := tmp_path / "elsewhere").write_text("a file is in the way")
    await start_bot(server, backup_folder=folder)
    for minutes in (0, 1, 59):
        await tick(server, NOON + timedelta(minutes=minutes))
    [error] = [each for each in caplog.records if each.levelno == logging.ERROR]
    assert "elsewhere" in error.getMessage()
    caplog.clear()
    folder.unlink()
    await tick(server, NOON + timedelta(hours=1))
    assert len(listing(folder)) == 1
