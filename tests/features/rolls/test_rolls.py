import pytest

from quidbot.features.common import servers
from quidbot.features.common.request import Actor
from quidbot.features.rolls import rolls
from tests.bot.server import refused, text_of
from tests.features.rosters.looking import said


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
    assert not result.response.ephemeral
    return text_of(result)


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
    assert "Adela Quarrie and Bram Coldwell" in await said(houses, "roll", sam, roll="Chaser")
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
