"""The file on its bad days: each is a clear refusal, with nothing half-written."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from quidbot.core.errors import Refusal
from quidbot.db import schema
from quidbot.db.database import Database
from quidbot.db.running import exclusive
from quidbot.features.common.request import MOST_IN_FLIGHT, Actor, Service
from quidbot.features.match import opening, timing
from quidbot.features.match.current import here
from quidbot.features.match.store import matches

REFEREE = Actor(server=1, channel=2, user=3)
NEWEST = sum(each.name.isdigit() for each in schema.MIGRATIONS.iterdir())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "quidbot.db"


@pytest.fixture
async def service(path, monkeypatch):
    """With one match open."""
    monkeypatch.setattr("quidbot.db.database.PATIENCE", 0.1)
    service = Service(await Database.open(path), lambda: 1000.0)
    await service.do(REFEREE, opening.practice)
    yield service
    await service.database.close()


@pytest.fixture
async def saved(service, path):
    await service.database.close()
    return path


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(schema, "MIGRATIONS", folder)

    def add(later, sql):
        (step := folder / f"{NEWEST + later:03}").mkdir()
        (step / "change.sql").write_text(sql)

    return add


def ask(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


async def open_and_check(path):
    database = await Database.open(path)
    try:
        await database.check()
    finally:
        await database.close()


async def refused_untouched(path, why):
    before = path.read_bytes()
    with pytest.raises(Refusal, match=why) as refusal:
        await open_and_check(path)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


async def test_a_failed_action_leaves_nothing_and_names_its_match(service, path):
    async def fail(match):
        await timing.move_on(match)
        raise ZeroDivisionError

    before = dump(path)
    with pytest.raises(ZeroDivisionError) as failure:
        await service.do(REFEREE, here(fail))
    assert dump(path) == before
    assert failure.value.__notes__ == ["match 1"]


async def test_an_action_cancelled_at_any_point_is_whole_or_absent(service, path):
    for turns in range(8):
        task = asyncio.create_task(service.do(Actor(1, 10 + turns, 3), opening.practice))
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    await service.do(REFEREE, here(timing.move_on))
    assert ask(path, "SELECT sum(head) FROM matches") == ask(path, "SELECT count(*) FROM entries")


async def test_a_long_statement_that_is_cancelled_leaves_nothing(service, path):
    loop, before = asyncio.get_running_loop(), dump(path)

    def rows():
        yield {"seat": 0}
        loop.call_soon_threadsafe(task.cancel)
        yield from ({"seat": seat} for seat in range(1, 20_000))

    async def insert(request):
        await request.tx.run_many("INSERT INTO holders VALUES (1, 1, :seat, 9)", rows())
        await asyncio.Event().wait()

    task = asyncio.create_task(service.do(REFEREE, insert))
    await asyncio.wait([task])
    await service.database.close()
    assert dump(path) == before


async def test_actions_that_queue_share_a_commit_but_not_a_failure(service, path):
    async def fail(request):
        await opening.practice(request)
        raise ZeroDivisionError

    statements = []
    await service.database.connection.set_trace_callback(statements.append)
    actions = {5: fail, 6: opening.practice, 7: fail, 8: opening.practice}
    queued = [service.do(Actor(server, 2, 3), action) for server, action in actions.items()]
    await asyncio.gather(*queued, return_exceptions=True)
    assert ask(path, "SELECT server FROM entries") == [(1,), (6,), (8,)]
    assert statements.count("COMMIT") == 1


async def test_nobody_hears_of_an_action_before_its_commit(service, path):
    async def seen(action):
        await service.do(REFEREE, action)
        return ask(path, "SELECT head FROM matches")

    look = seen(lambda request: matches.get(request.tx, 1))
    assert await asyncio.gather(seen(here(timing.move_on)), look) == [[(2,)], [(2,)]]


async def test_an_action_that_sqlite_takes_back_with_a_later_one_is_refused(service, path):
    async def take_back_everything(request):
        await request.tx.run("INSERT OR ROLLBACK INTO matches SELECT * FROM matches")

    lost, _, later = await asyncio.gather(
        service.do(REFEREE, here(timing.move_on)),
        service.do(REFEREE, take_back_everything),
        service.do(Actor(5, 6, 3), opening.practice),
        return_exceptions=True,
    )
    assert "nothing was changed" in str(lost)
    assert "is open" in later.lines[0]
    assert ask(path, "SELECT server, head FROM matches") == [(1, 1), (5, 1)]


async def test_closing_saves_what_was_already_waiting(service, path):
    await asyncio.gather(service.do(REFEREE, here(timing.move_on)), service.database.close())
    assert ask(path, "SELECT head FROM matches") == [(2,)]


async def test_a_repeated_request_changes_nothing(service, path):
    again = Actor(1, 2, 3, request_id=77)
    await service.do(again, here(timing.move_on))
    before = dump(path)
    with pytest.raises(Refusal, match="done already"):
        await service.do(again, here(timing.move_on))
    assert dump(path) == before


async def test_a_full_disk_refuses_and_play_goes_on_once_there_is_room(service, path):
    before, elsewhere = dump(path), Actor(server=5, channel=6, user=3)
    await service.database.across_servers("PRAGMA max_page_count = 1")
    with pytest.raises(Refusal, match="full disk, so nothing was changed"):
        await service.do(elsewhere, opening.practice)
    assert dump(path) == before
    await service.database.across_servers("PRAGMA max_page_count = 100000")
    await service.do(elsewhere, opening.practice)
    assert ask(path, "SELECT server FROM matches") == [(1,), (5,)]


async def test_another_programs_lock_refuses_until_it_lets_go(service, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal, match="locked by another program, so nothing was changed"):
            await service.do(REFEREE, here(timing.move_on))
        await refused_untouched(path, "locked by another program")
        waiting = asyncio.create_task(service.do(REFEREE, here(timing.move_on)))
        await asyncio.sleep(0)
    await waiting
    assert ask(path, "SELECT head FROM matches") == [(2,)]


async def test_a_reader_does_not_hold_up_play(service, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        assert backup.execute("SELECT head FROM matches").fetchall() == [(1,)]
        await service.do(REFEREE, here(timing.move_on))
        assert backup.execute("SELECT head FROM matches").fetchall() == [(1,)]
    assert ask(path, "SELECT head FROM matches") == [(2,)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"name,team\n" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8192] + b"\xff" * 8192,
    ],
    ids=["not a database", "cut short", "overwritten"],
)
async def test_a_damaged_file_is_refused(saved, damage):
    saved.write_bytes(damage(saved.read_bytes()))
    await refused_untouched(saved, "damaged.*quidbot restore")


async def test_a_newer_file_is_refused(saved):
    ask(saved, "PRAGMA journal_mode = DELETE")
    ask(saved, f"PRAGMA user_version = {NEWEST + 1}")
    await refused_untouched(saved, "newer quidbot")


async def test_another_programs_file_is_refused(path):
    ask(path, "CREATE TABLE recipes (name)")
    await refused_untouched(path, "another program's database")


@pytest.mark.parametrize("name", ["", "file/quidbot.db"])
async def test_a_path_that_cannot_be_a_file_is_refused(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="cannot be opened for writing"):
        await Database.open(tmp_path / name)


async def test_an_older_file_is_copied_and_upgraded_and_its_match_goes_on(saved, add_migration):
    before = dump(saved)
    add_migration(1, "CREATE TABLE brooms (server INTEGER, name TEXT);")
    add_migration(2, "INSERT INTO brooms SELECT server, 'Comet' FROM matches;")
    service = Service(await Database.open(saved), lambda: 2000.0)
    await service.do(REFEREE, here(timing.move_on))
    await service.database.close()
    assert ask(saved, "PRAGMA user_version") == [(NEWEST + 2,)]
    assert ask(saved, "SELECT name, head FROM brooms JOIN matches") == [("Comet", 2)]
    assert dump(f"{saved}.format-{NEWEST}") == before


async def test_an_upgrade_that_fails_leaves_the_old_format_whole(saved, add_migration):
    before = dump(saved)
    add_migration(1, "DELETE FROM entries;")
    add_migration(2, "SELECT * FROM nowhere;")
    with pytest.raises(sqlite3.OperationalError):
        await Database.open(saved)
    assert (dump(saved), ask(saved, "PRAGMA user_version")) == (before, [(NEWEST,)])


def test_the_lock_admits_one_holder_by_any_name(path):
    with exclusive(path), pytest.raises(Refusal, match="Another quidbot is running"):
        exclusive(path.parent / ".." / path.parent.name / path.name).__enter__()
    with exclusive(path):
        assert not path.exists()


async def test_one_person_cannot_fill_the_queue(service):
    def look(actor):
        return asyncio.create_task(service.do(actor, lambda request: matches.get(request.tx, 1)))

    async with service.database.transaction(1):
        queued = [look(REFEREE) for _ in range(MOST_IN_FLIGHT)] + [look(Actor(1, 2, user=4))]
        with pytest.raises(Refusal, match="still working"):
            await look(REFEREE)
    assert all(await asyncio.gather(*queued))
    for _ in range(3 * MOST_IN_FLIGHT):
        assert await look(REFEREE)
