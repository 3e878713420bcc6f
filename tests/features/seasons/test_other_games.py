import pytest

from tests.bot.server import text_of
from tests.features.seasons.looking import play, rows, spreadsheets


@pytest.mark.parametrize("game", ["tokens", "grid"])
async def test_a_league_is_played_to_its_title(school, game):
    await school.slash("season create", name="1994", teams="Gryffindor, Slytherin", game=game)
    match = await play(school, 1)
    result, names = match["result"], ("Gryffindor", "Slytherin")
    won, lost = result["winner"], 1 - result["winner"]
    assert match["game"] == game

    closed = await school.slash("season close")
    assert rows(closed) == [
        (1, names[won], 1, 0, 0, result["scores"][won], result["scores"][lost]),
        (2, names[lost], 0, 0, 1, result["scores"][lost], result["scores"][won]),
    ]
    assert f"{names[won]} are champions" in text_of(closed)
    _, characters = await spreadsheets(school)
    [catcher] = [tally["name"] for tally in result["tallies"] if tally["snitches"]]
    assert [name for name, row in characters.items() if row["Snitches"] == "1"] == [catcher]
    assert [row["Matches"] for row in characters.values()] == ["1"] * 14
