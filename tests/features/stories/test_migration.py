import sqlite3
from contextlib import closing

from quidbot.db.database import Database
from quidbot.features.stories import store
from quidbot.features.stories.store import Pose
from tests.promises.samples import FORMAT_1


async def test_released_poses_come_through_whole_and_new_ones_take_other_numbers(tmp_path):
    path = FORMAT_1.unpack(tmp_path / "quidbot.db")
    with closing(sqlite3.connect(path)) as old, old:
        old.execute(
            "INSERT INTO poses VALUES (?, 1, 0, 'a2', 'Zoë', 'One\n\nTwo', 5, NULL)",
            [FORMAT_1.server],
        )
        columns = "round, seat, name, text, at, user"
        before = set(old.execute(f"SELECT {columns} FROM poses WHERE match = 1"))
    database = await Database.open(path)
    async with database.transaction(FORMAT_1.server) as tx:
        await store.save(tx, Pose(match=2, via="form", text="New", at=0, user=None))
        after = await store.of_match(tx, 1)
    await database.close()
    assert len(before) > 1
    assert {(p.round, p.seat, p.name, p.text, p.at, p.user) for p in after} == before
