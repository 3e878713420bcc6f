from tests.bot.server import labels, options, text_of


async def kick_off(server, seat):
    await server.slash("play", game="grid")
    await server.press(server.referee, seat)
    await server.press(server.referee, "Start")


async def test_one_person_plays_a_whole_team_to_full_time_by_buttons(server):
    await kick_off(server, "All of Gryffindor")
    pressed = []
    while not server.is_over():
        assert len(pressed) < 100
        assert server.board().attachments or server.board().embeds[0].image
        pressed.append(labels(server.board())[0])
        await server.press(server.referee, pressed[-1])
    assert any(label.startswith("Intercept") for label in pressed)
    assert "caught the Snitch" in server.channel_text()


async def test_a_keeper_flies_by_menu_and_by_typing_then_hands_over(server):
    await server.slash("play", game="grid")
    await server.press(server.referee, "Finn Alder")
    await server.slash("move", move="ask always")
    await server.slash("orders", orders="stay")
    await server.press(server.referee, "Start")
    answer = None
    for label in ("Other moves…", "Fly to a square…", "Column 3"):
        answer = await server.press(server.referee, label, answer)
    assert "Row 15" in options(answer.response)
    await server.press(server.referee, "Row 7", answer)
    assert "Keeper on (3,7)" in server.board_text()
    assert "is on (2,8)" in text_of(await server.slash("move", move="fly south-west 1"))
    await server.press(server.referee, "🤖 Auto")
    assert server.is_over()


async def test_the_standing_order_acts_after_thirty_seconds_of_silence(server):
    await server.slash("play", game="grid")
    await server.press(server.referee, "Gita Rao")
    await server.slash("move", move="ask always")
    await server.press(server.referee, "Start")
    await server.env.advance_time(20)
    assert "Seeker on (12,9)" in server.board_text()
    await server.env.advance_time(15)
    assert "Seeker on (18,9)" in server.board_text()
