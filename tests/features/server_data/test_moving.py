"""`quidbot servers`: one server goes to another installation, and plays on there."""

import json
import shutil

import pytest

from quidbot.core.errors import Refusal
from quidbot.db import schema
from quidbot.db.running import exclusive
from tests.features.match import matches
from tests.features.match.matches import HOUR, step
from tests.features.server_data.support import (
    host,
    quidbot,
    rows,
    small_database,
    sql,
    start_bot,
    stop_bot,
    table_names,
)


@pytest.fixture
def exported(database):
    quidbot("servers", "export", 1, "one.quidbot", "--db", database)
    return "one.quidbot"


def test_every_table_has_a_server_column(database):
    for table in table_names(database):
        columns = sql(database, "SELECT name, type FROM pragma_table_info(?)", table)
        assert ("server", "INTEGER") in columns, f"{table} could not be moved or erased"


async def test_old_buttons_and_deadlines_work_after_a_move(server, neighbour, tmp_path):
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    await server.slash("match deadline", time="3h", step="declaration")
    board, old, new, moving = server.board(), server.database, tmp_path / "new.db", server.guild.id
    await stop_bot(server)
    ours, theirs = rows(old, moving), rows(old, neighbour.guild.id)

    assert "1 match (1 open)" in await host("servers", "export", moving, "s", "--db", old)
    await host("servers", "import", "s", "--db", new)
    await host("servers", "remove", moving, "--exported", "s", "--db", old)
    assert (rows(new), rows(old)) == (ours, theirs)

    await start_bot(server, new)
    await server.press(bram, "Reckless", board)
    await server.env.advance_time(3 * HOUR - 5)
    assert step(server) == "Round 2 · Declaration"
    await server.env.advance_time(10)
    assert step(server) != "Round 2 · Declaration"
    await server.move_on_until("Round 3")
    assert (await matches.flight(server, "Bram Coldwell", 2))["style"] == "reckless"


def test_a_new_table_moves_and_its_triggers_neither_repeat_nor_vanish(database, tmp_path):
    new = small_database(tmp_path / "new.db", 3)
    for each in (database, new):
        sql(each, "CREATE TABLE audit (server INTEGER, what TEXT)")
        for event, row in (("INSERT", "new"), ("DELETE", "old")):
            note = f"INSERT INTO audit VALUES ({row}.server, '{event}')"
            sql(each, f"CREATE TRIGGER on_{event} AFTER {event} ON uploads BEGIN {note}; END")
    sql(database, "INSERT INTO uploads (server, file, text) VALUES (1, 'cues.yaml', 'b')")
    quidbot("servers", "export", 1, "s", "--db", database)
    quidbot("servers", "import", "s", "--db", new)
    quidbot("servers", "remove", 1, "--exported", "s", "--db", database)
    assert rows(database, 1) == {}
    sql(new, "DELETE FROM uploads WHERE server = 3")
    assert rows(new)["audit"] == [(1, "INSERT"), (3, "DELETE")]


def test_an_export_from_an_older_quidbot_is_upgraded(exported, tmp_path, monkeypatch):
    later = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    (later / "999").mkdir()
    (later / "999" / "more.sql").write_text("UPDATE uploads SET text = 'upgraded';")
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    quidbot("servers", "import", exported, "--db", "new.db")
    assert sql("new.db", "SELECT server, text FROM uploads") == [(1, "upgraded")]
    assert sql(exported, "SELECT text FROM uploads") == [("a",)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 999", "newer quidbot"),
        ("PRAGMA application_id = 0", "whole database"),
        ("ALTER TABLE uploads ADD COLUMN extra TEXT", "same version"),
        ("DELETE FROM uploads", "has been changed since"),
    ],
)
def test_a_file_that_does_not_fit_is_not_imported(exported, tmp_path, change, cause):
    new = small_database(tmp_path / "new.db", 3)
    before = rows(new)
    sql(exported, change)
    with pytest.raises(Refusal, match=cause):
        quidbot("servers", "import", exported, "--db", new)
    assert rows(new) == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("servers import one.quidbot", "already has data for server 1"),
        ("servers export 2 one.quidbot", "there already"),
        ("servers export 99999999999999999999 other", "has no server"),
        ("servers remove 7 --no-copy", "has no server 7"),
        ("servers remove 1", "--exported FILE"),
        ("servers remove 2 --exported one.quidbot", "something would be lost"),
        ("restore one.quidbot", "holds one server"),
    ],
)
def test_nothing_is_overwritten_or_lost_by_a_slip(database, exported, words, cause):
    before = rows(database), rows(exported)
    with pytest.raises(Refusal, match=cause):
        quidbot(*words.split(), "--db", database)
    assert (rows(database), rows(exported)) == before


def test_the_database_does_not_pass_for_its_own_export(database):
    with pytest.raises(Refusal, match="the database itself"):
        quidbot("servers", "remove", 1, "--exported", database, "--db", database)
    assert rows(database, 1)


def test_a_server_that_has_played_since_its_export_is_not_removed(database, exported):
    sql(database, "UPDATE uploads SET text = 'later'")
    with pytest.raises(Refusal, match="Export it again"):
        quidbot("servers", "remove", 1, "--exported", exported, "--db", database)
    quidbot("servers", "remove", 1, "--no-copy", "--db", database)
    assert sql(database, "SELECT server FROM uploads") == [(2,)]


@pytest.mark.parametrize("words", ["import one.quidbot", "remove 1 --no-copy"])
def test_servers_come_and_go_only_while_the_bot_is_stopped(database, exported, words):
    with exclusive(database), pytest.raises(Refusal, match="Stop it first"):
        quidbot("servers", *words.split(), "--db", database)


def test_the_host_is_told_the_shard(tmp_path, monkeypatch):
    server = 14 * 2**22 + 5
    old = small_database(tmp_path / "old.db", server)
    listed = json.loads(quidbot("servers", "list", "--shards", 4, "--json", "--db", old))
    assert [(each["server"], each["shard"]) for each in listed["servers"]] == [(str(server), 2)]
    assert "shard 4 of 5" in quidbot("servers", "export", server, "s", "--shards", 5, "--db", old)
    monkeypatch.setenv("QUIDBOT_SHARD_COUNT", "5")
    monkeypatch.setenv("QUIDBOT_SHARD_IDS", "[0, 1]")
    assert "QUIDBOT_SHARD_IDS includes 4" in quidbot("servers", "import", "s", "--db", "new.db")
