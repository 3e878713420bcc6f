"""One account has a hand in every table. All of it is then moved, read, unlinked or erased."""

import pytest

from quidbot.core.view import say
from quidbot.features.common import notices
from tests.bot.server import text_of
from tests.features.match.matches import seal
from tests.features.server_data.support import (
    dump,
    erase,
    host,
    rows,
    sql,
    stop_bot,
    table_names,
    unlink,
    unzipped,
)

SECRET = {
    "matches": {"seed"},
    "entries": {"body", "state"},
    "histories": {"entries"},
    "pasts": {"past"},
}
PASSING = {"notices", "alarms"}  # Work that the bot has yet to do.


async def keep_rosters(server, zed):
    await server.import_roster()
    await server.slash("character claim", zed, name="Bram")
    await server.slash("character create", server.member("sam"), name="Unapproved")
    await server.import_roster("a.csv", b"name,player\nKept,somebody_else\n")
    await server.slash("roster import", zed, file=("a.csv", f"name,player\nNew,{zed.id}".encode()))


async def play(server, zed):
    teams = "Hufflepuff, Ravenclaw, Gryffindor, Slytherin"
    await server.slash("season create", zed, name="Cup", teams=teams, format="knockout")
    await server.slash("season result", zed, fixture="Hufflepuff v Slytherin", home=90, away=0)
    await server.slash("season play", zed, fixture="Ravenclaw v Gryffindor")
    for label in ("Pick Ravenclaw", "Cheer Ravenclaw"):
        await server.press(zed, label, await server.press(zed, "Stands"))
        await server.move_on_until("Round")
    await server.slash("match join", zed)
    await server.press(zed, "Stop turn notices", await server.slash("panel", zed))
    await server.move_on_until("Round 2 · Declaration")
    await zed.submit_modal(await server.slash("pose add", zed), {"pose": f"<@{zed.id}> dives."})
    await zed.context_menu(server.channel, "Add to match log", await zed.send(server.channel, "Up"))
    await server.slash("referee end", zed)
    await seal(server)
    await server.slash("season void", zed, match="1", reason=f"<@{zed.id}> cheated")
    await server.slash("season schedule", zed, fixture="Ravenclaw v Gryffindor", when="in 3 days")
    await server.press(zed, "Going", server.posts()[-1])
    await server.slash("roll", zed, roll="5", reason=f"For <@{zed.id}>")
    server.close_dms()
    await server.do(notices.tell, zed.id, say("Your turn."), key="turn")


async def set_up(server, zed):
    await server.slash("setup", zed, referee_role=server.staff_role)
    table = await server.slash("houserules download", zed, table="abstract/cues.yaml")
    [file] = table.response.attachments
    edited = server.download(table) + f"# By <@{zed.id}>\n".encode()
    await server.slash("houserules upload", zed, file=(file.filename, edited))


@pytest.fixture
async def zed(server, neighbour):
    zed = server.member("zedekiah", server.staff_role)
    for part in (keep_rosters, play, set_up):
        await part(server, zed)
    return zed


def columns(database, table):
    return [name for (name,) in sql(database, "SELECT name FROM pragma_table_info(?)", table)]


def fill_the_rest(database, server):
    """A made-up row for each table that `zed` has no hand in."""
    samples = {"INTEGER": 1, "REAL": 1.0, "TEXT": "{}", "BLOB": b""}
    for table in set(table_names(database)) - set(rows(database, server)) - {"numbers", "erasures"}:
        _, *kinds = sql(database, "SELECT type FROM pragma_table_info(?)", table)
        values = [server, *(samples[kind] for (kind,) in kinds)]
        sql(database, f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(values))})', *values)


async def test_every_table_moves(server, zed, neighbour, tmp_path):
    old, new, moving = server.database, tmp_path / "new.db", server.guild.id
    await stop_bot(server)
    fill_the_rest(old, moving)
    ours, theirs = rows(old, moving), rows(old, neighbour.guild.id)
    await host("servers", "export", moving, "s", "--db", old)
    await host("servers", "import", "s", "--db", new)
    await host("servers", "remove", moving, "--exported", "s", "--db", old)
    assert (rows(new), rows(old)) == (ours, theirs)


async def test_every_table_is_downloaded_unlinked_and_erased(server, zed, neighbour):
    database, theirs = server.database, rows(server.database, neighbour.guild.id)
    unused = [
        f"{table}.{column}"
        for table in table_names(database)
        for column in {"user", "owner", "referee"} & set(columns(database, table))
        if not sql(database, f'SELECT 1 FROM "{table}" WHERE "{column}" = ?', zed.id)
    ]
    assert not unused, f"Have `zed` fill {unused}, so that this test covers them."
    files = unzipped(server, await server.slash("data download"))
    for table, stored in rows(database, server.guild.id).items():
        if table in PASSING:
            continue
        shown = [name for name in columns(database, table) if name not in SECRET.get(table, ())]
        assert [list(row) for row in files[f"{table}.json"]] == [shown] * len(stored)

    assert "2 poses will stay" in text_of(await server.slash("data unlink", zed))
    assert "Unlinked" in await unlink(server, zed)
    left = dump(database).lower()
    assert str(zed.id) not in left
    assert "zedekiah" not in left

    fill_the_rest(database, server.guild.id)
    assert "Erased" in await erase(server, "erase everything")
    assert rows(database) == theirs
