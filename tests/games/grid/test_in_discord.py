from quidbot.features.common.durations import DAY
from tests.bot.server import labels, options, text_of


async def kick_off(server, seat, pace="live"):
    await server.slash("play", game="grid", pace=pace)
    await server.press(server.referee, seat)
    await server.press(server.referee, "Start")


async def test_one_person_plays_a_whole_team_to_full_time_by_buttons(server):
    await kick_off(server, "All of Gryffindor")
    pressed = []
    while not server.is_over():
        assert len(pressed) < 100
        assert server.board().attachments
        pressed.append(labels(server.board())[0])
        await server.press(server.referee, pressed[-1])
    assert any(label.startswith("Steal") for label in pressed)
    assert "caught the Snitch" in server.channel_text()


async def test_a_keeper_flies_by_menu_and_by_typing_then_hands_over(server):
    await server.slash("play", game="grid")
    await server.press(server.referee, "Finn Alder")
    await server.slash("move", move="ask always")
    await server.slash("orders", orders="stay")
    await server.press(server.referee, "Start")
    await server.press(server.referee, "Play on")
    answer = None
    for label in ("Other moves…", "Fly to a square…", "Column 3"):
        answer = await server.press(server.referee, label, answer)
    assert "Row 15" in options(answer.response)
    await server.press(server.referee, "Row 7", answer)
    assert "is on (3,7)" in server.board_text()
    assert "is on (2,8)" in text_of(await server.slash("move", move="fly south-west 1"))
    await server.slash("move", move="auto end")
    assert server.is_over()


async def test_the_standing_order_acts_after_two_minutes_at_first_and_then_thirty_seconds(server):
    await server.slash("play", game="grid")
    await server.press(server.referee, "Gita Rao")
    await server.slash("move", move="ask always")
    await server.press(server.referee, "Start")
    await server.press(server.referee, "Play on")
    for before, after in ((110, 15), (20, 15)):
        asked = server.board_text()
        await server.env.advance_time(before)
        assert server.board_text() == asked
        await server.env.advance_time(after)
        assert server.board_text() != asked


async def test_presses_on_the_board_add_nothing_beneath_it(server):
    await kick_off(server, "All of Gryffindor")
    before = len(server.private(server.referee))
    while not server.is_over():
        await server.press(server.referee, labels(server.board())[0])
    assert len(server.private(server.referee)) <= before


def news(server):
    return server.board_text().partition("Waiting for")[0]


async def test_by_post_there_are_no_pauses_and_silence_follows_the_orders(server):
    await kick_off(server, "All of Gryffindor", "post")
    assert not server.is_over()
    for _ in range(100):
        if server.is_over():
            break
        assert "Play on" not in labels(server.board())
        await server.env.advance_time(DAY + 1)
        if "Paused" in server.board_text():
            await server.press(server.referee, labels(server.board())[0])
    assert "How it ended" in server.channel_text()


async def test_undo_asks_again_and_the_same_answer_has_the_same_dice(server):
    await kick_off(server, "All of Gryffindor", "post")
    asked, answer = news(server), labels(server.board())[0]
    await server.press(server.referee, answer)
    outcome = news(server)
    await server.slash("match undo")
    await server.restart()
    assert news(server) == asked != outcome
    await server.press(server.referee, answer)
    assert news(server) == outcome
    assert "🎲" in text_of(await server.press(server.referee, "Details"))


async def test_auto_alone_plays_one_turn(server):
    await kick_off(server, "All of Gryffindor", "post")
    asked = news(server)
    await server.press(server.referee, "🤖 Auto")
    assert news(server) != asked and "Waiting for" in server.board_text()
