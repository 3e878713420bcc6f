from tests.bot.server import labels, options, text_of

PREFERRED = ["🌿 Heal", "⚡ Curses", "Onward", "Go home"]


async def test_one_person_plays_an_expedition_by_pressing_buttons(server):
    player = server.referee
    await server.slash("play", game="skirmish")
    await server.press(player, "Bryn Ashby")
    panel = await server.press(player, "Check in")
    await server.press(player, "Hexer", panel)
    await server.press(player, "Start")
    assert "best attack: Curses" in server.board_text()
    assert server.board().attachments

    panel = await server.press(player, "🎯 Options")
    curse = next(label for label in options(panel.response) if "Curses" in label)
    await server.press(player, curse, panel)
    assert "Bryn Ashby uses Curses" in server.board_text()

    for _ in range(80):
        if server.is_over():
            break
        offered = labels(server.board())
        await server.press(player, next(label for label in PREFERRED if label in offered))
    assert server.is_over()
    assert "Fight 1 is won" in server.channel_text()


async def test_a_person_referees(server):
    player = server.member("Ada")
    await server.slash("play", game="skirmish", options="size=1 referee=person")
    await server.press(player, "Bryn Ashby")
    await server.press(server.referee, "Start")
    assert "The referee chooses the monsters" in server.board_text()

    await server.slash("referee rule", ruling="surprise nobody")
    await server.slash("referee rule", ruling="monsters troll")
    assert "Troll raises its club over Bryn Ashby" in server.board_text()

    asked = await server.slash("move", player, move="try Music: a lullaby")
    assert "The referee will rule" in text_of(asked)
    await server.slash("referee rule", ruling="allow Bryn courage")
    assert "Bryn Ashby uses Music on Troll" in server.board_text()
    await server.move_on_until("Full time")


async def test_only_a_press_that_leaves_the_round_open_gets_a_private_answer(server):
    first, last = server.member("first"), server.member("last")
    await server.slash("play", game="skirmish")
    await server.press(first, "Bryn Ashby")
    await server.press(last, "Corin Vale")
    await server.slash("match next")
    assert "Bryn Ashby: Fighting" in text_of(await server.press(first, "⚔️ Fighting"))
    closing = await server.press(last, "⚔️ Fighting")
    assert not closing.response.ephemeral and not closing.followups
    assert "Corin Vale uses Fighting" in server.board_text()
