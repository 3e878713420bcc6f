"""`/data download`, `erase` and `unlink`."""

import json
import re
import zlib

import pytest

from tests.bot.server import refused, text_of
from tests.features.match import matches
from tests.features.match.matches import DAY, step
from tests.features.server_data.support import dump, erase, rows, sql, unlink, unzipped


@pytest.mark.parametrize("name", ["data download", "data erase"])
async def test_only_a_manager_may_download_or_erase(server, name):
    result = await server.slash(name, server.member("Draco"))
    assert "Only someone with Manage Server" in refused(result)
    assert not result.response.attachments


async def test_a_download_has_no_secrets_until_the_match_is_sealed(server, neighbour):
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    before = unzipped(server, await server.slash("data download"))
    await server.press(bram, "Reckless")
    files = unzipped(server, await server.slash("data download"))
    [(seed,)] = sql(server.database, "SELECT seed FROM matches WHERE server = ?", server.guild.id)
    text = json.dumps(files)
    assert "Adela Quarrie" in [row["sheet"]["name"] for row in files["characters.json"]]
    assert [row["referee"] for row in files["matches.json"]] == [str(server.referee.id)]
    assert str(neighbour.guild.id) not in text
    assert seed not in text
    assert text.lower().count("reckless") == json.dumps(before).lower().count("reckless")
    assert not any({"move", "rolls"} & set(each) for each in files["match-1.json"]["history"])
    assert not {"state", "body"} & set(files["entries.json"][0])

    await server.slash("referee end")
    assert seed not in json.dumps(unzipped(server, await server.slash("data download")))
    await server.env.advance_time(DAY + 1)
    assert unzipped(server, await server.slash("data download"))["match-1.json"]["seed"] == seed


async def test_a_download_is_the_same_wherever_the_snitch_is_hidden(server):
    await server.slash("play", game="tokens", pace="post")
    await server.press(server.member("sam"), "All of Gryffindor")
    await server.slash("match next")
    before = unzipped(server, await server.slash("data download"))
    [(number, saved)] = sql(server.database, "SELECT max(number), state FROM entries")
    state = json.loads(zlib.decompress(saved))
    first, *others = hidden = list(state["hidden"].values())
    assert [*others, first] != hidden
    state["hidden"] = dict(zip(state["hidden"], [*others, first], strict=True))
    shuffled = zlib.compress(json.dumps(state).encode())
    sql(server.database, "UPDATE entries SET state = ? WHERE number = ?", shuffled, number)
    assert unzipped(server, await server.slash("data download")) == before


async def test_a_big_server_comes_in_parts_that_miss_nothing(server, monkeypatch):
    await matches.declaration(server, "Bram Coldwell")
    result = await server.slash("data download")
    whole, most = unzipped(server, result), len(server.download(result))
    monkeypatch.setattr("quidbot.features.server_data.store.PAGE", 5)
    monkeypatch.setattr("quidbot.features.server_data.download.MOST_BYTES", most)
    parts, files, given = 0, {}, {}
    while given is not None:
        result = await server.slash("data download", **given)
        assert len(server.download(result)) <= most
        parts, files = parts + 1, files | unzipped(server, result)
        more = re.search(r"set to `(.+?)`", result.response.content)
        given = more and {"start": more[1]}
    assert parts > 1
    assert files["match-1.json"] == whole["match-1.json"]
    for table in ("characters", "entries"):
        paged = [row for name, page in files.items() if name.startswith(table) for row in page]
        assert paged == whole[f"{table}.json"]
    assert "no file called" in refused(await server.slash("data download", start="match-9"))


async def test_erasing_takes_the_typed_phrase_and_only_this_server(server, neighbour):
    [bram] = await matches.declaration(server, "Bram Coldwell")
    ours, theirs = (rows(server.database, each.guild.id) for each in (server, neighbour))
    assert "1 open match will stop" in refused(await server.slash("data erase"))
    assert "Nothing was erased" in await erase(server, "yes")
    assert rows(server.database, server.guild.id) == ours
    assert "Erased" in await erase(server, " Erase everything")
    assert rows(server.database) == theirs
    assert "no match 1" in refused(await server.press(bram, "Reckless"))
    assert "nothing to download" in refused(await server.slash("data download"))
    await server.env.advance_time(DAY)
    await server.slash("match practice")
    assert step(server) == "Take a seat"
    assert [row[1] for row in rows(server.database, server.guild.id)["matches"]] == [2]


async def test_someone_who_is_no_longer_a_manager_cannot_finish_erasing(server):
    await server.slash("match practice")
    form = await server.press(server.referee, "Erase…", await server.slash("data erase"))
    guild = server.env.bot.get_guild(server.guild.id)
    await guild.get_role(server.staff_role.id).delete()
    answer = await server.referee.submit_modal(form, {"phrase": "erase everything"})
    assert "Only someone with Manage Server" in refused(answer)
    assert "matches" in rows(server.database)


async def test_unlinking_leaves_no_trace_and_the_match_goes_on(server, neighbour):
    await server.import_roster()
    await server.slash("roster import", file=("a.csv", b"name,player\nEarly,Zedekiah\n"))
    zed = server.member("zedekiah", server.staff_role)
    await server.slash("character claim", zed, name="Bram")
    await server.slash("match new", zed, home="Gryffindor", away="Slytherin")
    await server.slash("match join", zed)
    await server.press(niall := server.member("niall"), "Niall Dray")
    await server.move_on_until("Round 2 · Declaration")
    await server.slash("match next", zed)
    await server.slash("match extend", zed, time="1m")
    await server.slash("match pause", reason=f"<@{zed.id}> is at tea")
    await server.slash("roster import", file=("a.csv", f"name,player\nNew,{zed.id}\n".encode()))
    sql(server.database, "UPDATE characters SET owner_name = 'zedekiah' WHERE key LIKE 'effie%'")
    await server.press(niall, "Cautious")
    assert len(rows(server.database)["roster_drafts"]) == 2
    assert step(server) == "Round 2 · Declaration"

    assert "Unlinked" in await unlink(server, zed)
    left = dump(server.database).lower()
    assert str(zed.id) not in left
    assert "zedekiah" not in left
    assert str(niall.id) in left
    assert step(server) != "Round 2 · Declaration"
    assert "You play Bram" in text_of(await server.slash("character claim", niall, name="Bram"))
    await server.move_on_until("Full time")


async def test_unlinking_covers_any_table_and_stays_in_this_server(server, neighbour):
    sam = server.member("sam")
    sql(server.database, "CREATE TABLE a (server INTEGER, user INTEGER NOT NULL)")
    sql(server.database, "CREATE TABLE b (server INTEGER, referee INTEGER, referee_name TEXT)")
    for each in (server.guild.id, neighbour.guild.id):
        sql(server.database, "INSERT INTO a VALUES (?, ?)", each, sam.id)
        sql(server.database, "INSERT INTO b VALUES (?, ?, 'Sam')", each, sam.id)
    theirs = rows(server.database, neighbour.guild.id)
    await server.slash("character create", sam, name="Unapproved")
    await unlink(server, server.referee, account=sam)
    ours = rows(server.database, server.guild.id)
    assert ours["b"] == [(server.guild.id, None, None)]
    assert not {"a", "characters"} & set(ours)
    assert rows(server.database, neighbour.guild.id) == theirs


async def test_nothing_is_unlinked_by_a_stranger_or_without_confirming(server):
    [bram] = await matches.lobby(server, "Bram Coldwell")
    before = rows(server.database)
    answer = await server.slash("data unlink", server.member("Draco"), account=bram)
    assert "Only someone with Manage Server" in refused(answer)
    asked = await server.slash("data unlink", bram)
    assert "1 match will go on" in refused(asked)
    assert "Cancelled" in text_of(await server.press(bram, "Cancel", asked))
    assert rows(server.database) == before
