"""Duels played by pressing buttons on a simulated server."""

import json

from tests.bot.server import options, refused, text_of


async def open_duel(server, seat, given=""):
    await server.slash("play", game="duel", options=given)
    # SimCord would sit out a 60-second deadline in real time, once it drew near.
    await server.slash("match deadline", time="1h")
    await server.press(server.referee, seat)


def entry(message, start):
    return next(label for label in options(message) if label.startswith(start))


async def test_a_profile_a_charm_and_an_exact_square_are_chosen_from_menus(server):
    await open_duel(server, "Ada Thorne")
    player = server.referee
    await server.press(player, "Auror", await server.slash("panel"))
    await server.slash("match next")
    assert "-# Auror" in server.board_text()
    assert "Lumos" in text_of(await server.press(player, entry(server.board(), "Lumos, 1 die")))
    columns = await server.press(player, "Another square…")
    rows = await server.press(player, "Column 3", columns)
    await server.press(player, "(3,12)", rows)
    record = json.loads(server.download(await server.slash("match record")))
    assert record["teams"][0]["wizards"][0]["square"] == [3, 12]


async def test_a_duelling_referee_cannot_press_for_their_rival(server):
    await open_duel(server, "Ada Thorne")
    rival = server.member("Rival")
    await server.press(rival, "Juno Blythe")
    await server.slash("match next")
    if "Ada Thorne may" in server.board_text():
        await server.press(server.referee, "Stay")
    assert "Ada Thorne" in refused(await server.press(server.referee, "Stay"))
    assert "Juno Blythe may" in server.board_text()


async def test_a_team_mate_need_not_wait_for_the_wizard_on_the_board(server):
    await open_duel(server, "Ada Thorne", "size=3")
    friend = server.member("Friend")
    await server.press(friend, "Ben Okafor")
    await server.slash("match next")
    panel = await server.press(friend, "Ben Okafor's turn…")
    await server.press(friend, entry(panel.response, "Back off"), panel)
    assert "Ben Okafor moves to" in server.board_text()
    assert "Ada Thorne may" in server.board_text()
