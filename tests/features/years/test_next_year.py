import pytest

from quidbot.features.rosters.store import rosters
from quidbot.features.years.next_year import _next_name
from tests.bot.server import labels, refused, text_of
from tests.features.seasons.looking import enter, player, says

ROSTER = b"""name,team,position,captain,year
Old Ann,Lions,Seeker,yes,7
Young Bo,Lions,Keeper,,2
Mid Cy,Snakes,Seeker,yes,6
Madam Di,Snakes,Keeper,,
"""


@pytest.fixture
async def closed(server):
    await server.import_roster("years.csv", ROSTER)
    await server.slash("season create", name="Cup 1994")
    await enter(server, 1, 10, 0)
    return await server.slash("season close")


async def pupils(server):
    everyone = await server.do(lambda request: rosters.characters(request.tx))
    return [(each.sheet.year, each.retired, each.sheet.captain) for each in everyone]


async def begin(server, closed):
    preview = await server.press(server.referee, "Next year", closed)
    return await server.press(server.referee, "Begin next year", preview)


async def test_the_year_is_previewed_turns_once_and_can_be_taken_back(server, closed):
    staff, before = server.referee, await pupils(server)
    assert "Only staff" in refused(await server.press(server.member("Pupil"), "Next year", closed))
    preview = text_of(await server.press(staff, "Next year", closed))
    assert "Graduating: Old Ann" in preview and "Cup 1995" in preview
    assert "Lions will need a captain, 3 Chasers, 2 Beaters and a Seeker." in preview
    assert await pupils(server) == before

    await begin(server, closed)
    assert await pupils(server) == [
        (7, True, False),
        (3, False, False),
        (7, False, True),
        (None, False, False),
    ]
    assert "1. Snakes v Lions" in await says(server, "season fixtures", season="Cup 1995")
    again = await server.press(staff, "Next year", closed)
    assert labels(again.response) == ["Take the new year back"]

    asked = await server.press(staff, "Take the new year back", again)
    await server.press(staff, "Yes, take it back", asked)
    assert await pupils(server) == before and "1995" not in await says(server, "season list")


async def test_a_preview_that_no_longer_holds_is_shown_again(server, closed):
    preview = await server.press(server.referee, "Next year", closed)
    await server.import_roster("more.csv", b"name,team,year\nLate Ed,Lions,7")
    again = text_of(await server.press(server.referee, "Begin next year", preview))
    assert "Old Ann and Late Ed" in again and "1995" not in await says(server, "season list")


async def test_going_back_loses_no_result_and_no_new_captain(server, closed):
    begun = await begin(server, closed)
    await server.slash("team edit", name="Lions", captain="Young Bo")
    await enter(server, 1, 10, 0)
    assert "under way" in refused(await server.press(server.referee, "Take it back", begun))
    await server.slash("season clear", fixture="1")
    asked = await server.press(server.referee, "Take it back", begun)
    await server.press(server.referee, "Yes, take it back", asked)
    assert (await pupils(server))[:2] == [(7, False, False), (2, False, True)]


async def test_a_graduates_request_waits_again_if_the_year_is_taken_back(server, closed):
    await server.slash("character edit", await player(server, "Old Ann"), position="keeper")
    begun = await begin(server, closed)
    assert "Old Ann" not in await says(server, "character waiting")
    asked = await server.press(server.referee, "Take it back", begun)
    await server.press(server.referee, "Yes, take it back", asked)
    assert "Old Ann" in await says(server, "character waiting")


@pytest.mark.parametrize(
    ("last", "then"),
    [
        ("Cup 1994–95", "Cup 1995–96"),
        ("1998/99", "1999/00"),
        ("1994-1995", "1995-1996"),
        ("Division 1, 1994", "Division 1, 1995"),
        ("Season 9", "Season 10"),
        ("Cup", "Cup 3"),
        ("W" * 40, "W" * 35 + " 2"),
    ],
)
def test_next_years_name(last, then):
    assert _next_name(last, [last, "cup 2"]) == then
