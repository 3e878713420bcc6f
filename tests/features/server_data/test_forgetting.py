"""What is erased or unlinked stays gone: from the file, through a restore, and from old copies."""

import logging
import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from quidbot.cli import app
from quidbot.core.errors import Refusal
from quidbot.db import ledger
from quidbot.db.backups import Rotation
from quidbot.features.server_data import erasing, store
from tests.bot.server import text_of
from tests.features.match import matches
from tests.features.match.matches import DAY
from tests.features.server_data.support import (
    dump,
    erase,
    host,
    rows,
    sql,
    start_bot,
    stop_bot,
    unlink,
    unzipped,
)


@pytest.fixture
async def zed(server):
    await server.import_roster()
    zed = server.member("zedekiah")
    await server.slash("character claim", zed, name="Bram")
    await server.slash("match new", zed, home="Gryffindor", away="Slytherin")
    await server.slash("match join", zed)
    await server.move_on_until("Round 2")
    return zed


def on_disk(server):
    return b"".join(each.read_bytes() for each in server.database.parent.glob("quidbot.db*"))


async def restore(server, backup):
    await stop_bot(server)
    await host("restore", backup, "--db", server.database)
    await start_bot(server)


async def test_nothing_is_left_in_the_files_bytes(server, zed, monkeypatch):
    monkeypatch.setattr(store, "PAGE", 3)
    traces = [b"zedekiah", zed.id.to_bytes(8)]
    assert all(trace in on_disk(server) for trace in traces)
    await unlink(server, zed)
    assert not any(trace in on_disk(server) for trace in [*traces, str(zed.id).encode()])
    assert b"Coldwell" in on_disk(server)
    await erase(server, "erase everything")
    assert b"Coldwell" not in on_disk(server)


async def test_a_large_file_is_rewritten_by_the_chores(server, zed, monkeypatch):
    monkeypatch.setattr(erasing, "SCRUBBED_AT_ONCE", 0)
    await erase(server, "erase everything")
    assert sql(server.database, "SELECT scrubbed FROM erasures") == [(0,)]
    await server.env.bot.get_cog("Chores")._do_chores(datetime.now(UTC))
    assert b"Coldwell" not in on_disk(server)
    assert sql(server.database, "SELECT * FROM pragma_freelist_count") == [(0,)]


async def test_a_restore_brings_back_neither_an_account_nor_a_server(server, zed, neighbour):
    await host("backup", "before.db", "--db", server.database)
    await unlink(server, zed)
    await erase(neighbour, "erase everything")
    await restore(server, "before.db")
    left = dump(server.database)
    assert "Bram Coldwell" in left
    assert str(zed.id) not in left
    assert "zedekiah" not in left
    assert rows(server.database, neighbour.guild.id) == {}


async def test_nor_does_copying_a_backup_into_place(server, zed):
    await host("backup", "before.db", "--db", server.database)
    await erase(server, "erase everything")
    await stop_bot(server)
    shutil.copy("before.db", server.database)
    await start_bot(server)
    assert rows(server.database) == {}


async def test_what_was_made_after_an_erasure_survives_a_restore(server, zed):
    await erase(server, "erase everything")
    await server.import_roster()
    await host("backup", "after.db", "--db", server.database)
    await restore(server, "after.db")
    assert "Bram Coldwell" in dump(server.database)


async def test_an_erased_server_is_imported_only_on_purpose_and_still_unlinked(server, zed):
    await host("servers", "export", server.guild.id, "s", "--db", server.database)
    await unlink(server, zed)
    await erase(server, "erase everything")
    await stop_bot(server)
    with pytest.raises(Refusal, match="was erased here"):
        await host("servers", "import", "s", "--db", server.database)
    await host("servers", "import", "s", "--despite-erasure", "--db", server.database)
    await start_bot(server)
    assert "Bram Coldwell" in dump(server.database)
    assert str(zed.id) not in dump(server.database)


@pytest.mark.parametrize(("lost", "number"), [(False, 3), (True, 1002)])
async def test_a_restore_gives_no_match_an_old_boards_number(server, zed, lost, number):
    await host("backup", "before.db", "--db", server.database)
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.slash("match practice", None, elsewhere)
    await stop_bot(server)
    if lost:
        server.database.write_bytes(b"ruined")
    await restore(server, "before.db")
    opened = await server.slash("match practice", None, elsewhere)
    assert f"Match {number} is open" in text_of(opened)


def test_a_backup_can_be_sent_to_standard_input(database, tmp_path):
    words = ["restore", "-", "--db", str(tmp_path / "new.db")]
    assert CliRunner().invoke(app, words, input=database.read_bytes()).exit_code == 0
    assert rows(tmp_path / "new.db") == rows(database)


def test_the_bots_own_copies_go_within_30_days_of_an_erasure(database):
    noon, folder = datetime(2030, 3, 1, 12, tzinfo=UTC), database.parent
    own = [f"{database.name}.format-1", f"{database.name}.replaced-1", "quid bot #1-auto-1.db"]
    kept = {"quid bot #1-by-hand.db": -1, "quid bot #1-auto-2.db": 1}
    for name, hours in (dict.fromkeys(own, -1) | kept).items():
        (folder / name).touch()
        os.utime(folder / name, (0, noon.timestamp() + 3600 * hours))
    rotation = Rotation(database, folder, timedelta(days=1), kept=365)
    assert rotation.age_out(noon + timedelta(days=90)) == []
    ledger.add(database, ledger.Erasure(server=1, at=noon.timestamp()))
    assert rotation.age_out(noon + timedelta(days=28)) == []
    assert {path.name for path in rotation.age_out(noon + timedelta(days=30))} == set(own)
    assert all((folder / name).exists() for name in kept)


async def test_a_download_leaves_out_a_match_that_the_manager_cannot_see(server):
    prefects = server.guild.create_role("Prefects")
    den = server.private_channel("den", prefects)
    await server.slash("match practice", server.member("Percy", prefects), den)
    await server.slash("match practice")
    result = await server.slash("data download")
    files = unzipped(server, result)
    assert "leaves out 1 match" in text_of(result)
    assert [name for name in files if name.startswith("match-")] == ["match-2.json"]
    assert {row["match"] for row in files["entries.json"]} == {2}
    assert str(den.id) not in str(files)


async def test_a_download_keeps_a_match_whose_channel_has_been_deleted(server):
    gone = server.guild.create_text_channel("old-pitch")
    await server.slash("match practice", None, gone)
    await server.slash("referee end", None, gone)
    async with server.inside() as bot:
        await bot.get_channel(gone.id).delete()
    assert "match-1.json" in unzipped(server, await server.slash("data download"))


async def leave(server):
    async with server.inside() as bot:
        await bot.get_guild(server.guild.id).leave()


async def test_a_server_that_removes_the_bot_is_deleted_30_days_later(server, neighbour, caplog):
    await matches.lobby(server)
    with caplog.at_level(logging.WARNING):
        await leave(server)
    assert "its data will be deleted on" in caplog.text
    await server.env.advance_time(20 * DAY)
    await server.restart()
    await server.env.advance_time(10 * DAY - 60)
    assert "characters" in rows(server.database, server.guild.id)
    await server.env.advance_time(120)
    assert rows(server.database, server.guild.id) == {}
    assert rows(server.database, neighbour.guild.id)


async def test_one_that_was_gone_already_counts_from_the_first_start(server):
    gone = 7 << 30
    sql(server.database, "INSERT INTO servers VALUES (?, '{}')", gone)
    sql(server.database, "INSERT INTO servers VALUES (1, '{}')")  # The terminal's.
    await server.restart(downtime=100 * DAY)
    await server.env.advance_time(29 * DAY)
    assert rows(server.database, gone)
    await server.env.advance_time(DAY + 60)
    assert sql(server.database, "SELECT server FROM servers") == [(1,)]


async def test_a_server_that_has_the_bot_back_keeps_everything(server):
    await server.import_roster()
    sql(server.database, "INSERT INTO alarms VALUES (?, 'data:expire', 0, 1)", server.guild.id)
    await server.restart()
    await server.env.advance_time(31 * DAY)
    assert "characters" in rows(server.database)
    assert "alarms" not in rows(server.database)
