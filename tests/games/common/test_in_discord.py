"""The duel, skirmish and camp by post, with undo, and across a restart."""

from itertools import count

import pytest

from tests.bot.server import labels, options, text_of, titles_of

DAY = 24 * 60 * 60
GAMES = [
    ("duel", "size=1", "The deciding blow"),
    ("duel", "size=2", "The deciding blow"),
    ("duel", "size=3", "The deciding blow"),
    ("skirmish", "size=1", "Fight "),
    ("camp", "event=quod", "Quod"),
]


async def sit_and_start(server, game, **given):
    await server.slash("play", game=game, **given)
    await server.press(server.referee, next(iter(options(server.board()))))
    await server.press(server.referee, "Start")


async def press_first(server, channel=None):
    board = server.board(channel)
    return await server.press(server.referee, labels(board)[0], board)


@pytest.mark.parametrize(("game", "given", "ending"), GAMES)
async def test_a_game_by_post_is_played_undone_and_shows_its_ending(server, game, given, ending):
    await sit_and_start(server, game, options=given, pace="post")
    asked, panels = labels(server.board())[0], len(server.private(server.referee))
    await server.env.advance_time(DAY // 2)
    await server.press(server.referee, asked)
    for presses in count():
        assert presses < 200
        if server.is_over():
            break
        await press_first(server)
    assert len(server.private(server.referee)) == panels
    last = next(post for post in reversed(server.posts()) if ending in str(titles_of(post)))
    details = await server.press(server.referee, labels(last)[-1], last)
    assert any(char.isdigit() for char in text_of(details))
    result = server.board_text()

    await server.slash("match undo")
    assert not server.is_over()
    await server.restart()
    while not server.is_over():
        await press_first(server)
    assert server.board_text().splitlines()[0] == result.splitlines()[0]


async def test_retreat_asks_first(server):
    await sit_and_start(server, "skirmish", options="size=1", pace="post")
    asked = await server.press(server.referee, "🏳️ Retreat")
    assert "the expedition is lost" in text_of(asked) and not server.is_over()
    await server.press(server.referee, "Confirm", asked)
    assert "The party retreats" in server.channel_text()


async def test_auto_does_not_finish_a_solo_game(server):
    await sit_and_start(server, "camp", options="event=pickpocketing", pace="post")
    assert "only this turn" in text_of(await server.press(server.referee, "🤖 Auto"))
    assert "Round 2 of 4" in server.board_text() and not server.is_over()
