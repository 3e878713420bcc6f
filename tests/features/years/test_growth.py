import pytest

from quidbot.features.match.current import Match
from quidbot.features.seasons.store.careers import Appearance
from quidbot.features.years.growth import Account, cost
from quidbot.features.years.store import Raise
from tests.bot.server import options, refused, text_of
from tests.features.seasons.looking import DAY, configure, end_at_100, player, told


def test_the_costs_are_fs3s():
    assert [cost("chaser", level) for level in range(12)] == [1, 2, 2, 4, 4, 4, 8, 8, 8, 12, 12, 12]
    assert [cost("potions", level) for level in (0, 1, 3, 6, 9)] == [1, 1, 2, 4, 6]


def test_xp_past_sixteen_is_lost_and_an_outing_earns_none():
    played = [Appearance(at, "abstract", won=True) for at in range(10)]
    played += [Appearance(20, "grid", won=False), Appearance(21, "duel", won=True)]
    assert Account.of(played, [Raise(1, 1, 15, "chaser", 5, 4, held=True)]).xp == 16 - 4 + 2


@pytest.fixture
async def bram(school):
    """A Chaser at 4 who has won one official match and lost another: 5 XP."""
    await configure(school, growth=True)
    for winner, opener in (
        ("Gryffindor", None),
        ("Slytherin", None),
        ("Gryffindor", school.member("Pupil")),
    ):
        await school.slash("match new", opener, home="Gryffindor", away="Slytherin")
        await end_at_100(school, winner)
    await school.env.advance_time(60)
    return await player(school, "Bram")


async def xp(server, member):
    return await server.press(member, "Spend XP", await server.slash("character show", member))


async def test_a_bought_level_is_played_with_and_follows_a_void(school, bram):
    asked = await school.press(bram, "Chaser 4 → 5", await xp(school, bram))
    assert "Bram Coldwell: 5 XP" in text_of(await xp(school, bram))
    assert "Bram Coldwell: 1 XP" in text_of(await school.press(bram, "Raise it", asked))
    assert not options((await xp(school, bram)).response)

    await school.slash("season void", match="1")
    assert "Chaser is back at 4" in told(school, bram)[-1]
    assert "Bram Coldwell: 2 XP" in text_of(await xp(school, bram))
    await school.slash("season restore", match="1")
    await school.env.advance_time(3 * DAY)
    assert list(options((await xp(school, bram)).response)) == [
        "Beater 0 → 1",
        "Keeper 0 → 1",
        "Seeker 0 → 1",
    ]
    await school.slash("match new", home="Gryffindor", away="Slytherin")
    match = await school.do(Match.numbered, 4)
    assert match.state.seat("Bram").character.abilities["chaser"] == 5


async def test_only_their_player_spends_it_and_only_while_growth_is_on(school, bram):
    career = await school.slash("career", character="Bram", share=True)
    assert "Only their own player" in refused(
        await school.press(school.member("Rival"), "XP", career)
    )
    await configure(school, growth=False)
    assert "no XP here" in refused(await school.press(bram, "XP", career))


async def test_a_level_lost_to_an_undo_returns_when_that_match_ends_again(school):
    await configure(school, growth=True)
    bram = await player(school, "Bram")
    await school.slash("match new", home="Gryffindor", away="Slytherin")
    await end_at_100(school, "Slytherin")
    await school.env.advance_time(60)
    asked = await school.press(bram, "Keeper 0 → 1", await xp(school, bram))
    await school.press(bram, "Raise it", asked)
    await school.slash("match undo")
    assert "Keeper is back at 0" in told(school, bram)[-1]
    await school.env.advance_time(1)
    await school.slash("referee end")
    assert "Keeper is back at 1" in told(school, bram)[-1]
    assert "Bram Coldwell: 1 XP" in text_of(await xp(school, bram))
