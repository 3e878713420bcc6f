import pytest

from tests.bot.server import refused, text_of
from tests.features.seasons.looking import alt, enter, quick_match, says


@pytest.fixture
async def cup(school):
    """Gryffindor have the bye, and meet the winner of Slytherin v Ravenclaw."""
    teams = "Gryffindor, Slytherin, Ravenclaw"
    await school.slash("season create", name="Cup", teams=teams, format="knockout")
    return school


async def test_the_final_waits_for_a_winner_and_a_draw_is_replayed(cup):
    listed = await says(cup, "season fixtures")
    assert "Bye: Gryffindor" in listed and "Final\n2. Gryffindor v Winner of 1" in listed
    assert "needs a replay" in text_of(await enter(cup, 1, 50, 50))
    assert "Settle the earlier round" in await says(cup, "season play", fixture="2")
    await quick_match(cup, 1, "Ravenclaw")
    await enter(cup, "Gryffindor v Ravenclaw", 90, 90, winner="Ravenclaw")
    closed = await cup.slash("season close")
    assert "Ravenclaw are champions" in text_of(closed)
    assert "Final. 2: Gryffindor 90–90 Ravenclaw (Ravenclaw win)" in alt(closed)


async def test_changing_an_earlier_winner_sets_the_final_aside_until_it_is_changed_back(cup):
    await quick_match(cup, 1, "Slytherin")
    await quick_match(cup, 2, "Slytherin")
    changed = await enter(cup, 1, 0, 10)
    assert "Set aside: Gryffindor v Slytherin (match 2)" in text_of(changed)
    assert "2: Gryffindor v Ravenclaw" in alt(changed)
    assert "1 fixture still to settle" in refused(await cup.slash("season close"))
    await enter(cup, 2, 200, 0)
    assert "2: Gryffindor 0–100 Slytherin" in alt(await cup.slash("season clear", fixture="1"))
    assert "Slytherin are champions" in await says(cup, "season close")


async def test_a_corrected_score_with_the_same_winner_leaves_the_final_alone(cup):
    await enter(cup, 1, 20, 10)
    await enter(cup, 2, 30, 0)
    assert "2: Gryffindor 30–0 Slytherin" in alt(await enter(cup, 1, 200, 10))


async def test_a_cup_closed_before_its_final_has_no_champion(cup):
    await enter(cup, 1, 20, 10)
    assert "No champion" in await says(cup, "season close", early=True)
