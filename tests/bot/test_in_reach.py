"""The next button stays in reach, and typed text is bounded where it comes in."""

import discord
import pytest

from quidbot.core.view import View
from quidbot.features.common import notices
from quidbot.features.match import buttons
from tests.bot.server import (
    board_of,
    labels,
    make_bot,
    markdown_of,
    options,
    refused,
    text_of,
    title_of,
)
from tests.features.match import matches
from tests.features.match.matches import MINUTE

POSE = "She dives through the rain, and the whole stand rises with her. " * 8


@pytest.fixture
def simcord_bot(tmp_path):
    return make_bot(tmp_path / "quidbot.db", message_content=True)


def board_is_last(server):
    return bool(board_of([m for m in server.channel.history() if not m.flags.ephemeral][-1]))


async def test_a_screenful_of_talk_brings_the_board_back_but_not_again_at_once(server):
    await server.slash("match practice")
    fan = server.member("fan")
    await fan.send(server.channel, "Hello.")
    assert not board_is_last(server)
    for expected in (True, False):
        for _ in range(2):
            await fan.send(server.channel, POSE)
        assert board_is_last(server) is expected
    await server.env.advance_time(2 * MINUTE + 2)
    assert board_is_last(server)
    assert len([post for post in server.posts() if board_of(post)]) == 1


async def test_a_person_has_one_private_answer_and_keeps_their_downloads(server):
    server.tidy_panels()
    bram, niall = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    await server.press(niall, "My panel")
    await server.slash("match record", bram)
    for label in ("My panel", "Odds", "Referee", "Reckless", "My panel"):
        last = await server.press(bram, label)
    download, panel = server.private(bram)
    assert (len(download.attachments), panel.id) == (1, last.response.id)
    assert (await server.press(bram, "Cautious", panel)).response.id == panel.id
    assert len(server.private(niall)) == 1


async def test_refusals_of_typed_moves_do_not_pile_up(server):
    server.tidy_panels()
    [bram] = await matches.declaration(server, "Bram Coldwell")
    for _ in range(3):
        last = await server.slash("move", bram, move="nonsense")
    assert [each.id for each in server.private(bram)] == [last.response.id]


async def test_a_board_buried_while_the_bot_was_down_returns_with_the_next_message(server):
    await server.slash("match practice")
    await server.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    await server.referee.send(server.channel, POSE * 3)
    await server.env.restart_bot(make_bot(server.database, message_content=True))
    await server.referee.send(server.channel, "Where were we?")
    assert board_is_last(server)


async def test_a_new_step_redraws_the_panels_and_clears_the_rest(server):
    server.tidy_panels()
    await server.slash("play", game="duel")
    players = [server.member(name) for name in ("ada", "bo")]
    for player, seat in zip(players, list(options(server.board())), strict=False):
        await server.press(player, seat)
    fan = server.member("fan")
    await server.press(fan, "Referee")
    lobby_panel = server.private(players[0])[0]
    await server.slash("match next")
    [panel] = server.private(players[0])
    assert (panel.id, server.private(fan)) == (lobby_panel.id, [])
    assert text_of(panel) != text_of(lobby_panel)
    await server.press(server.referee, "Move on")
    assert server.private(server.referee) == []


async def test_a_new_step_clears_the_odds_but_not_a_page_that_is_being_read(server):
    server.tidy_panels()
    bram, niall = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    await server.press(bram, "Odds")
    reading = await server.slash("match explain", niall, character="Niall")
    await server.slash("match next")
    assert [each.id for each in server.private(niall)] == [reading.response.id]
    assert not any("Odds" in title_of(each) for each in server.private(bram))


async def test_a_corrected_result_strikes_out_the_old_one(server):
    await matches.declaration(server, "Bram Coldwell")
    await server.slash("referee end")
    await server.slash("referee rule", ruling="score away 500")
    titles = [title_of(post) for post in server.posts()]
    assert [title for title in titles if "Full time" in title] == ["Full time, corrected"]
    await server.slash("match undo")
    await server.slash("match undo")
    assert "Full time" not in server.channel_text()
    assert server.channel_text().count("corrected or withdrawn") == 3


async def test_a_button_in_a_dm_acts_in_its_server(server):
    [bram] = await matches.declaration(server, "Bram Coldwell")
    await server.do(notices.tell, bram.id, View("Up", rows=[[buttons.PANEL("My panel", 1, "")]]))
    panel = await server.press(bram.user, "My panel", server.dms(bram)[-1])
    assert "Reckless" in labels(panel)
    assert "Reckless" in text_of(await server.press(bram.user, "Reckless", panel))


async def test_text_past_the_limit_is_refused_before_any_command_reads_it(server):
    answer = refused(await server.slash("team create", name="ﷺ" * 6000))
    assert "at most 1,000 characters, and that is 6,000" in answer
    await server.import_roster()
    for typed, found in (("Bram", 1), ("Bram" + " " * 2000, 0)):
        choices = await server.referee.autocomplete(server.channel, "character show", "name", typed)
        assert len(choices) == found


async def test_a_tick_cannot_wrap_away_from_its_name(server):
    await matches.declaration(server, "Effie Kemble")
    assert "⏳\N{NO-BREAK SPACE}Effie Kemble" in markdown_of(server.board())
