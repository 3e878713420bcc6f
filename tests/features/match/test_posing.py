"""Done, the referee's hold, and turn notices."""

from tests.bot.server import labels, text_of
from tests.features.match import matches
from tests.features.match.matches import DAY, step
from tests.features.stories.reading import pose

POSING, NEXT = "Round 1 · Resolution: posing", "Round 2 · Declaration"


async def two_posing(server):
    people = await matches.lobby(server, "Bram Coldwell", "Niall Dray")
    await server.move_on_until(POSING)
    return people


async def test_posing_ends_when_everyone_on_line_is_done(server):
    bram, niall = await two_posing(server)
    await pose(server, bram, "Bram dives.")
    assert "Posed: Bram Coldwell" in server.board_text()
    assert "no seat" in text_of(await server.press(server.member("spectator"), "Done"))
    await server.press(bram, "Done")
    assert "Waiting for Niall Dray" in server.board_text()
    await server.press(niall, "Done")
    assert step(server) == NEXT
    await server.move_on_until("Round 2 · Resolution: posing")
    assert "Posed" not in server.board_text()
    assert "Waiting for Bram Coldwell and Niall Dray" in server.board_text()


async def test_posing_does_not_wait_for_someone_who_steps_away(server):
    bram, niall = await two_posing(server)
    await server.press(bram, "Done")
    await server.slash("match leave", niall)
    assert step(server) == NEXT


async def test_the_referee_can_hold_posing_past_done_and_the_deadline(server):
    people = await two_posing(server)
    await server.press(server.referee, "Hold", await server.slash("referee desk"))
    for person in people:
        await server.press(person, "Done")
    await server.env.advance_time(DAY)
    assert step(server) == POSING
    await server.press(server.referee, "Release", await server.slash("referee desk"))
    assert step(server) == NEXT


async def test_by_post_posing_shares_the_next_declaration_and_each_person_is_told_once(server):
    bram, niall = await matches.lobby(server, "Bram Coldwell", "Niall Dray", pace="post")
    await server.press(bram, "Cordelia Gale")
    await server.press(niall, "Stop turn notices", await server.slash("panel", niall))
    for _ in range(20):
        assert "posing" not in step(server)
        if step(server) == NEXT:
            break
        await server.slash("match next")
    assert "Pose" in labels(server.board())
    await server.slash("move", bram, move="declare cautious", character="Bram")
    [notice] = [text_of(dm) for dm in server.dms(bram) if "Declaration" in text_of(dm)]
    assert "Bram Coldwell and Cordelia Gale" in notice
    assert server.dms(niall) == []
    assert str(bram.id) not in server.channel_text()

    await bram.user.click(server.dms(bram)[-1], label="Stop turn notices")
    told = len(server.dms(bram))
    await server.slash("match next")
    await server.env.advance_time(DAY - 1)
    assert len(server.dms(bram)) == told


async def test_any_button_brings_a_quiet_player_back(server):
    [bram, _] = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    for label in (
        "Odds",
        "My panel",
        "Stands",
        next(x for x in labels(server.board()) if "Luck" in x),
    ):
        await server.slash("referee offline", character="Bram")
        assert matches.asked(server, ["Bram Coldwell"]) == []
        await server.press(bram, label)
        assert matches.asked(server, ["Bram Coldwell"]) == ["Bram Coldwell"]
