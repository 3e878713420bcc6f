"""What the match gives every game: a primer, a second thought, a fair referee and an ending."""

from dataclasses import replace

import pytest

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.text import plain
from quidbot.core.words import split
from quidbot.features import presses
from quidbot.features.match import buttons
from quidbot.features.match.current import Match
from tests.bot.server import refused, text_of
from tests.features.match import matches
from tests.features.match.matches import HOUR, record


@pytest.mark.parametrize("name", games.NAMES)
def test_every_ruling_can_be_made_from_the_desk_in_plain_words(name):
    for word, ruling in games.get(name).rulings.items():
        assert ruling.label, word
        assert ruling.questions or not split(ruling.usage)[1].startswith("<"), word
        assert not any("<" in question.label for question in ruling.questions)


async def test_start_with_nobody_seated_asks_and_the_last_message_names_the_result(server):
    await server.slash("play", game="duel")
    assert all(line in server.board_text() for line in map(plain, games.get("duel").primer))
    question = await server.press(server.referee, "Start")
    assert (await record(server))["status"] == "open"
    await server.press(server.referee, "Watch the computer play", question)
    played = await record(server)
    assert played["history"][-1]["told"][-1] in server.channel_text()
    assert played["result"]["summary"] in text_of(server.posts()[-1])


async def test_the_last_player_is_asked_before_the_computer_finishes_their_game(server):
    await server.slash("play", game="duel")
    await server.slash("match join", seat=(await first_two(server))[0])
    await server.slash("match next")
    question = await server.slash("match leave")
    assert not server.is_over()
    await server.press(server.referee, "Let it finish", question)
    assert server.is_over()


async def first_two(server):
    async def names(request):
        return [seat.name for seat in (await Match.here(request)).state.seats.values()][:2]

    return await server.do(names)


async def waiting(request):
    match = await Match.here(request)
    return [match.state.seats[seat].name for seat in match.play.step.waiting]


async def test_a_referee_who_plays_cannot_force_an_opponent_and_the_clock_marks_it(server):
    host, guest = server.member("host"), server.member("guest")
    await server.slash("play", host, game="duel")
    mine, theirs = await first_two(server)
    await server.slash("match join", host, seat=mine)
    await server.slash("match join", guest, seat=theirs)
    await server.slash("match next", host)
    await server.slash("match deadline", host, time="1h")
    while theirs not in await server.do(waiting):
        await server.slash("match next", host)

    tries = [
        await server.press(host, "Move on"),
        await server.slash("referee offline", host, character=theirs),
        await server.slash("referee give", host, character=theirs, to=host),
        await server.slash("referee act", host, character=theirs, move="auto"),
    ]
    assert all(f"playing against {theirs}" in refused(each) for each in tries)
    await server.env.advance_time(HOUR + 1)
    marks = [line for line in server.board_text().splitlines() if "Time ran out" in line]
    assert theirs in marks[-1]


async def test_a_button_with_a_warning_asks_first(server):
    [bram] = await matches.declaration(server, "Bram Coldwell")

    async def tap(request):
        request.actor = replace(request.actor, user=bram.id)
        return await presses.press(request, buttons.PLAY.id(1, "2.declaration", "h2", "injury"))

    question = await server.do(tap)
    assert question.lines == [games.get(games.MAIN).verbs["injury"].warning]
    assert [choice.label for choice in question.choices()] == ["Confirm", "Cancel"]
    assert matches.asked(server, ["Bram Coldwell"]) == ["Bram Coldwell"]


async def test_one_character_in_two_channels_has_a_panel_for_each(server):
    owner, second = server.member("owner"), server.guild.create_text_channel("second")
    await matches.owned_teams(server, Ann=owner.id)
    await server.slash("play", owner, second, game="duel", characters="Ann, Bo")
    await server.slash("match next", owner, second)
    await server.slash("match new", home="Reds", away="Blues")
    panel = text_of(await server.press(owner, "Check in"))
    assert "Reds v Blues" in panel
    assert f"Ann in {second.mention}" in panel
    panel = text_of(await server.press(owner, "My panel", server.board(second)))
    assert f"Ann in {server.channel.mention}" in panel


async def test_a_format_1_board_reaches_its_own_match_and_no_other(server):
    async def tap(request, action):
        request.actor = replace(request.actor, user=server.referee.id)
        return await presses.press(request, f"match:1:lobby::{action}")

    await server.slash("match practice")
    await server.do(tap, "next")
    assert "Round 1" in server.board_text()
    await server.slash("referee abandon")
    await matches.seal(server)
    await server.slash("match practice")
    assert [each.name for each in (await server.do(tap, "record")).downloads] == ["match-1.json"]
    with pytest.raises(Refusal, match="That match is over"):
        await server.do(tap, "next")
