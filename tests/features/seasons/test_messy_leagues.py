import pytest

from tests.bot.server import labels, refused, text_of
from tests.features.match.matches import record, seal
from tests.features.seasons.looking import (
    alt,
    enter,
    quick_match,
    rows,
    says,
    spreadsheets,
    table,
    take_back,
)

G, H, R, S = "Gryffindor", "Hufflepuff", "Ravenclaw", "Slytherin"


async def adjust(server, what, team, **given):
    return await server.slash(
        "season adjust", what=what, team=team, reason="Snape said so", **given
    )


async def test_docked_points_change_the_order_until_they_are_taken_back(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}")
    await enter(school, 1, 100, 0)
    docked = await adjust(school, "dock", G, points=3)
    assert "Gryffindor: 3 table points docked (Snape said so)" in text_of(docked)
    assert alt(docked).startswith("1994 table. 1 Slytherin") and "docked 3" in alt(docked)
    await take_back(school, docked)
    assert (await table(school))[0][:2] == (1, G) and "Taken back" in school.channel_text()


async def test_a_withdrawal_annuls_results_or_forfeits_what_is_left(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}, {R}")
    await enter(school, f"{S} v {G}", 200, 10)
    before = await table(school)
    annulled = await adjust(school, "annul", S)
    assert [row[1:] for row in rows(annulled)] == [(team, 0, 0, 0, 0, 0) for team in (G, R, S)]
    assert "Fixtures settled: 2 of 3" in text_of(annulled)
    assert "nothing to play" in await says(school, "season play", fixture=f"{S} v {R}")
    await take_back(school, annulled)
    assert await table(school) == before

    assert rows(await adjust(school, "forfeit", S)) == [
        (1, R, 1, 0, 0, 150, 0),
        (2, G, 0, 0, 1, 10, 200),
        (3, S, 1, 0, 1, 200, 160),
    ]
    assert "withdrawn already" in refused(await adjust(school, "annul", S))


async def test_a_tie_that_neither_side_turns_up_for_gives_the_next_a_walkover(school):
    await school.slash("season create", name="Cup", teams=f"{G}, {S}, {R}", format="knockout")
    shown = await school.slash("season forfeit", fixture="1", team="both", reason="Snow")
    assert "both forfeit · entered by hand (Snow)" in text_of(shown)
    assert "2: Gryffindor v Nobody (walkover)" in alt(shown)
    assert "Gryffindor v Winner of 1" in alt(await school.slash("season clear", fixture="1"))
    await adjust(school, "forfeit", S)
    assert "2. Gryffindor v Ravenclaw" in await says(school, "season fixtures")
    await school.slash("season forfeit", fixture="2", team="both")
    assert "No champion" in await says(school, "season close")


async def test_house_points_are_given_and_taken_with_or_without_a_season(school):
    await adjust(school, "glory", H, points=5)
    await school.slash("season create", name="1994")
    await adjust(school, "glory", H, points=50)
    taken = await adjust(school, "glory", H, points=-20)
    assert "1. Hufflepuff · 30 (+30 by hand)" in text_of(taken)
    assert "Hufflepuff: −20 House Points (Snape said so)" in await says(school, "season table")
    await take_back(school, taken)
    assert (await spreadsheets(school, season="All time"))[0][H]["House Points"] == "55"


async def test_an_adjustment_that_makes_no_sense_is_refused(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}", format="double")
    await quick_match(school, 1, G)
    await school.slash("season play", fixture="2")
    for what, team, given, advice in [
        ("dock", G, {}, "how many"),
        ("dock", G, {"points": 10**6}, "whole number"),
        ("annul", G, {"points": 2}, "no points"),
        ("dock", R, {"points": 2}, "no 1994 team"),
        ("annul", G, {}, "playing match 2"),
    ]:
        assert advice in refused(await adjust(school, what, team, **given))


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("back", ["clear", "delete"])
async def test_a_match_names_no_winner_while_staff_have_replaced_its_result(school, sealed, back):
    async def shown():
        log = school.env.backend.cdn.get((await school.slash("log")).response.attachments[1].url)
        listed = await says(school, "match list")
        return [f"{G} win" in school.board_text(), f"{G} win" in log.decode(), "100 – 0" in listed]

    await school.slash("season create", name="1994", teams=f"{G}, {S}")
    await quick_match(school, 1, G)
    if sealed:
        await seal(school)
    await school.slash("season forfeit", fixture="1", team=G)
    assert await shown() == [False] * 3
    assert f"{G} win" not in school.channel_text()
    assert (await record(school))["overruled"]
    assert "can still undo" not in school.board_text()
    if back == "clear":
        await school.slash("season clear", fixture="1")
    else:
        question = await school.slash("season delete", season="1994")
        await school.press(school.referee, labels(question)[0], question)
    assert await shown() == [True] * 3
