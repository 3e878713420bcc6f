"""Token Quidditch as people play it, on a simulated Discord server."""

import re

from quidbot.features.common.durations import DAY
from tests.bot.server import labels, options, refused, text_of


async def start(server, *seats):
    """Opens a match and seats a new member for each entry. It is played by post, because SimCord
    sits out a live match's short deadlines in real time."""
    await server.slash("play", game="tokens", pace="post")
    people = [server.member(f"Player {n}") for n in range(len(seats))]
    for person, seat in zip(people, seats, strict=True):
        await server.press(person, seat)
    if "Start" in labels(server.board()):  # A full lobby starts by itself.
        await server.press(server.referee, "Start")
    return people


async def test_one_person_plays_to_the_end_with_one_button(server):
    [player] = await start(server, "All of Gryffindor")
    assert server.board().attachments
    for _ in range(200):
        if server.is_over():
            break
        pressed = await server.press(player, "Go")
        assert not pressed.followups and "Ready" not in text_of(pressed)
    assert re.search(r"catches the Snitch|Time is up", server.channel_text())
    assert server.is_over()


async def test_a_piece_is_changed_by_menu_and_by_typing(server):
    home, away = await start(server, "All of Gryffindor", "All of Slytherin")
    home_first = "Gryffindor roll" in server.board_text()
    player, rival = (home, away) if home_first else (away, home)
    seeker, start_space = ("Gita Rao", "A6") if home_first else ("Pax Winter", "N6")
    column = "B" if home_first else "M"
    assert "Yours is next" in refused(await server.press(rival, "Go"))

    view = None
    for label in (f"{seeker} (Seeker)", f"Column {column}", f"{column}5"):
        view = await server.press(player, label, view)
    assert f"{seeker} (Seeker): {start_space} → {column}5, flips" in server.board_text()
    assert "Go" in labels(view.response) and "No Chaser flips" in options(view.response)

    await server.slash("move", player, move=f"fly seeker {column}6")
    await server.restart()
    assert f"{seeker} (Seeker): {start_space} → {column}6, flips" in server.board_text()


async def test_an_absentee_does_not_stall_the_match(server):
    await start(server, "All of Gryffindor", "All of Slytherin")
    assert "Turn 1 " in server.board_text()
    await server.env.advance_time(DAY + 1)
    assert "Turn 1 " not in server.board_text()


async def test_undo_puts_the_turn_back_and_it_plays_the_same_again(server):
    [player] = await start(server, "All of Gryffindor")
    planned = turn_of(server)
    await server.press(player, "Go")
    played = turn_of(server)
    await server.slash("match undo")
    assert turn_of(server) == planned != played
    await server.press(player, "Go")
    assert turn_of(server) == played


def turn_of(server):
    return server.board_text().partition("Waiting for")[0]


async def test_auto_alone_plays_one_turn(server):
    [player] = await start(server, "All of Gryffindor")
    planned = turn_of(server)
    await server.press(player, "🤖 Auto")
    assert turn_of(server) != planned and "Waiting for all of Gryffindor" in server.board_text()
