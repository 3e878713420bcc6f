import sqlite3
from contextlib import closing

import pytest

from quidbot.db.database import Database
from tests.promises.samples import FORMAT_1


@pytest.mark.parametrize("entered", [False, True])
async def test_a_result_that_was_replaced_in_format_1_is_marked(tmp_path, entered):
    path = FORMAT_1.unpack(tmp_path / "quidbot.db")
    with closing(sqlite3.connect(path)) as old, old:
        [played] = old.execute("SELECT min(match) FROM meetings").fetchone()
        if entered:
            old.execute(
                "INSERT INTO meetings SELECT server, 99, season, fixture, away, home, NULL, "
                "(SELECT result FROM matches WHERE id = match) FROM meetings WHERE match = ?",
                [played],
            )
    async with await Database.open(path) as database:
        marked = await database.across_servers("SELECT id FROM matches WHERE overruled")
    assert marked == [{"id": played}] * entered
