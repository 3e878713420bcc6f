import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from quidbot.features.common import servers
from quidbot.features.common.request import Actor
from quidbot.features.rolls import rolls
from tests.bot.server import labels, refused, text_of
from tests.features.rosters.looking import configure, said


@pytest.fixture
def dice(monkeypatch):
    """Loads the dice: each roll takes the next list of faces."""
    loaded = []

    def faces(seed, key, count, sides):
        assert (count, sides) == (len(loaded[0]), 8)
        return loaded.pop(0)

    monkeypatch.setattr("quidbot.core.dice.faces", faces)
    return loaded


async def rolled(server, roll, by=None):
    result = await server.slash("roll", by, roll=roll)
    return text_of(server.posts()[-1] if result.response.ephemeral else result)


async def test_a_roll_is_the_rollers_own_characters(houses, sam, dice):
    await houses.slash("character claim", sam, name="Adela")
    dice.append([1, 8, 2, 7, 3, 6])  # Broomflying 5 + Reaction 3 − 2.
    text = await rolled(houses, "broomflying-2", sam)
    assert "Adela Quarrie rolls Broomflying - 2: Good Success" in text
    assert "2 hits on 6d8 (8 7 6 3 2 1)" in text


async def test_someone_with_no_character_or_several_is_asked_for_a_name(houses, sam):
    assert "no character here yet" in await said(houses, "roll", sam, roll="Chaser")
    for name in ("Adela", "Bram"):
        await houses.slash("character claim", sam, name=name)
    assert "more than one character" in await said(houses, "roll", sam, roll="Chaser")
    await houses.slash("character retire", sam, name="Adela")
    assert "Bram Coldwell rolls" in await rolled(houses, "Chaser", sam)


async def test_an_opposed_roll_names_its_winner(houses, sam, dice):
    dice += [[2, 2, 2], [8, 8, 2, 2, 2, 2, 2]]
    assert "Adela Quarrie wins: Solid Victory" in await rolled(houses, "3 vs Adela=Chaser", sam)


async def test_the_servers_edition_is_used(server, dice):
    dice += [[6, 6, 6], [6, 6, 6, 2, 2]]  # In 3.3 a 6 is a hit, and a bare number adds two dice.
    assert "Hooch rolls 3: Failure" in await rolled(server, "3")
    async with server.env.bot.service.database.transaction(server.guild.id) as tx:
        rules = {"abstract": {"fs3.edition": "3.3"}}
        await servers.save_settings(tx, servers.ServerSettings(house_rules=rules))
    assert "Hooch rolls 3: Good Success" in await rolled(server, "3")


async def test_a_roll_can_be_printed_as_on_a_mush(server, dice):
    dice.append([2, 7])
    actor = Actor(server.guild.id, user=1, name="Ann")
    thrown = await server.env.bot.service.do(actor, rolls.throw, "2")
    assert thrown.mush_lines() == ["<FS3> Ann rolls 2: Success. (7 2)"]


async def test_each_roll_has_fresh_dice(server):
    assert len({await rolled(server, "20") for _ in range(5)}) > 1


async def test_a_bad_roll_is_refused_in_private(houses):
    assert "both skills" in await said(houses, "roll", roll="Adela=Chaser+Keeper")


async def test_a_practice_character_can_roll_in_the_channel_of_their_match(server):
    await server.slash("match practice")
    player = server.member("Robin")
    await server.press(player, "Ada Thorne")
    assert "Ada Thorne rolls" in text_of(await server.slash("roll", player, roll="Chaser"))
    elsewhere = server.guild.create_text_channel("common-room")
    assert "no character" in refused(await server.slash("roll", player, elsewhere, roll="Chaser"))


async def test_rolling_for_your_own_character_does_not_show_who_plays_them(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    assert "Adela Quarrie rolls" in await said(houses, "roll", sam, roll="3 vs Chaser")
    [post] = houses.posts()
    assert "Someone rolls 3" in text_of(post)
    await configure(houses, show_owners=True)
    assert not (await houses.slash("roll", sam, roll="Chaser")).response.ephemeral


async def test_a_private_roll_leaves_only_its_dice(server, sam, dice):
    dice.append([8, 1])
    assert "Sneaking" in await said(server, "roll", sam, roll="2", private=True, reason="Sneaking")
    assert server.posts() == []
    [kept] = await downloaded_rolls(server)
    assert (kept["dice"], kept["told"]) == ("[[8, 1]]", "")


async def test_a_roll_for_the_referee_is_seen_by_no_other_member(server, sam, kit):
    lee = server.member("lee")
    await server.slash("match practice", kit)
    await said(server, "roll", sam, roll="4", referee=True, reason="A secret jinx")
    [note] = [post for post in server.posts() if "See the roll" in labels(post)]
    assert "jinx" not in server.channel_text()
    assert "Only the referee" in refused(await server.press(lee, "See the roll", note))
    assert "A secret jinx" in refused(await server.press(kit, "See the roll", note))


async def test_the_download_has_each_roll_and_no_account(server, sam, dice):
    dice.append([8, 7])
    await server.slash("roll", sam, roll="2", reason=f"Chasing <@{sam.id}>")
    [kept] = await downloaded_rolls(server)
    assert kept["told"].startswith("Chasing @someone\n🎲 Someone rolls 2: Good Success")


async def test_anyone_sees_the_tally_of_faces(server, sam, dice):
    assert "nothing to count" in await said(server, "odds", sam)
    dice += [[8, 8, 8, 1], [8, 2, 3, 4]]
    await server.slash("roll", roll="4")
    await server.slash("roll", roll="4", private=True)
    tally = await said(server, "odds", sam)
    assert all(
        part in tally for part in ("8 dice", "8: 4 (50.0%)", "7: 0 (0.0%)", "1.0 times (12.5%)")
    )


async def downloaded_rolls(server):
    content = server.download(await server.slash("data download"))
    return json.loads(ZipFile(BytesIO(content)).read("rolls.json"))
