"""Undo takes back the mistake, and nothing that people have done since."""

from quidbot.features.match.verify import verify
from tests.bot.server import refused, text_of
from tests.features.match import matches
from tests.features.match.matches import AWAY, HOME, flight, step


async def mistake(server):
    await server.slash("referee adjust", what="score", whose="Gryffindor", change=10)


async def flown(server, name):
    await server.move_on_until("Round 2 · Resolution: posing")
    return (await flight(server, name, 2))["style"]


async def test_a_late_joiner_keeps_their_style(server):
    await matches.declaration(server, HOME[0], AWAY[0])
    await mistake(server)
    late = server.member("late")
    await server.slash("match join", late, seat=HOME[1])
    await server.press(late, "Reckless")
    await server.slash("match undo")
    assert await flown(server, HOME[1]) == "reckless"


async def test_whoever_came_back_stays_back_and_whoever_left_stays_away(server):
    bram, niall, _ = await matches.declaration(server, HOME[1], AWAY[4], HOME[0])
    await server.slash("referee offline", character=HOME[1])
    await mistake(server)
    await server.press(bram, "Reckless")
    await server.slash("match leave", niall)
    await server.slash("match undo")
    assert await flown(server, HOME[1]) == "reckless"
    assert not (await flight(server, AWAY[4], 2))["online"]


async def test_an_owner_stays_checked_in(server):
    owner = server.member("owner")
    await server.import_roster()
    await server.slash("character claim", owner, name=HOME[1])
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    await server.slash("referee appoint", character=HOME[2])
    await server.press(owner, "Check in")
    await server.slash("match undo")
    assert f"✅ {HOME[1]}" in server.board_text()


async def test_a_seats_next_player_is_not_given_the_last_ones_secrets(server):
    _, first = await matches.declaration(server, HOME[0], AWAY[0])
    await server.press(first, "Reckless")
    await mistake(server)
    await server.slash("orders", first, orders="aggressive")
    await server.slash("match leave", first)
    second = server.member("second")
    await server.slash("match join", second, seat=AWAY[0])
    await server.slash("match undo")
    panel = await server.slash("panel", second)
    assert "Flying" not in text_of(panel)
    assert "no Style" in text_of(await server.press(second, "Standing orders", panel))


async def test_an_undone_move_is_not_explained_as_made(server):
    adela, jory = await matches.declaration(server, HOME[0], AWAY[0])
    await server.press(adela, "Cautious")
    await server.press(jory, "Reckless")
    await server.slash("match undo")
    assert await flown(server, AWAY[0]) == "defensive"
    assert "reckless" not in text_of(await server.slash("match explain", character=AWAY[0]))


async def test_after_a_move_to_another_channel_it_is_that_match_which_is_undone(server):
    await matches.declaration(server, HOME[0])
    server.channel = server.guild.create_text_channel("spare")
    await server.slash("match practice")
    await server.slash("referee abandon")
    await server.env.advance_time(1)
    await server.slash("match here", number=1)
    await server.slash("referee end")
    await server.slash("match undo")
    assert step(server) == "Round 2 · Declaration"


async def test_a_match_cannot_be_reopened_once_its_fixture_has_another_result(server):
    await server.import_roster()
    await server.slash("season create", name="Cup")
    await server.slash("season play", fixture="1")
    await server.slash("referee abandon")
    await server.slash("season result", fixture="1", home=160, away=20)
    assert "/season clear" in refused(await server.slash("match undo"))
    await server.slash("season clear", fixture="1")
    await server.slash("match undo")
    assert step(server) == "Take a seat"


async def test_rolls_that_an_undo_makes_again_still_verify(server):
    adela, bram, _ = await matches.lobby(server, HOME[0], HOME[1], AWAY[0], players_roll=True)
    await server.move_on_until("Round 2 · Determination")
    await server.slash("referee adjust", what="fatigue", whose=HOME[0], change=-2)
    for player in (adela, bram):
        await server.press(player, "Roll Broomflying")
    await server.slash("match undo")
    await server.move_on_until("Round 2 · Resolution: posing")
    await server.slash("referee end")
    await matches.seal(server)
    assert verify(server.download(await server.slash("match record")))[0] > 8


async def test_a_move_in_a_step_that_was_undone_is_marked_so(server):
    adela, _ = await matches.declaration(server, HOME[0], AWAY[0])
    await server.press(adela, "Reckless")
    await server.slash("match undo")
    assert await flown(server, HOME[0]) == "defensive"
    assert "reckless" not in text_of(await server.slash("match explain", character=HOME[0]))
    history = (await matches.record(server))["history"]
    assert [each["undone"] for each in history if each["kind"] == "move"] == [True]


async def test_a_pose_is_for_the_last_round_that_still_stands(server):
    adela, _ = await matches.declaration(server, HOME[0], AWAY[0])
    await server.move_on_until("Round 2 · Resolution: posing")
    while "Declaration" not in step(server):
        await server.slash("match undo")
    assert (await server.slash("pose add", adela)).modal["title"] == "Pose: round 1"


async def test_a_player_back_from_auto_stays_back(server):
    ada, juno = server.member("ada"), server.member("juno")
    await server.slash("play", game="camp", options="size=12")
    for person, seat in ((ada, "Ada Thorne"), (juno, "Juno Blythe")):
        await server.slash("match join", person, seat=seat)
    await server.slash("match next")
    await server.slash("referee rule", ruling="score Ada Thorne 1")
    await server.slash("move", ada, move="auto")
    await server.slash("match join", ada)
    await server.slash("match undo")
    assert "on-line already" in refused(await server.slash("referee back", character="Ada"))


async def test_the_board_asks_the_referee_when_undo_leaves_the_computer_to_move(server):
    await server.slash("match practice")
    await server.slash("match join", seat="Ada Thorne")
    await server.move_on_until("Round 1 · Strategy")
    await server.slash("match leave")
    await server.slash("match undo")
    assert step(server) == "Round 1 · Strategy"
    assert "Waiting for the referee" in server.board_text()
