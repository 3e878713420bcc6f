"""When Discord refuses or fails. tests/process has what needs real sockets and processes."""

import asyncio
import re
from unittest.mock import AsyncMock

import discord
import pytest

from quidbot.bot import poster
from quidbot.bot.channel import Channel
from quidbot.bot.messages import Message, board_of
from tests.bot.server import colour_of, refused, text_of, title_of
from tests.features.match import matches
from tests.features.match.matches import DAY, HOUR, MINUTE, step

CHANNELS = "/channels/{}/messages*"


def fail(server, method="*", times=None, **error):
    path = CHANNELS.format(server.channel.id)
    server.env.inject_error(method, path, times=times, **error)


def mend(server):
    server.env.backend.faults.clear()


def calls(server):
    return sum(f"/{server.channel.id}/" in call.path for call in server.env.http_requests)


def letters(server):
    return [text_of(each) for each in server.referee.user.dm_channel.history()]


def boards(server, channel=None):
    return [each for each in server.posts(channel) if board_of(each)]


@pytest.fixture
def slow_retries(monkeypatch):
    """SimCord sits through short waits in real time, and leaves long ones to `advance_time`."""
    monkeypatch.setattr(poster, "HICCUP", 0.001)
    monkeypatch.setattr(poster, "OUTAGE", 2 * MINUTE)


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (404, 10003, "channel is gone"),
        (403, 50001, "View Channel"),
        (403, 50013, "Send Messages"),
        (403, 160005, "thread is locked"),
        (403, 12345, "error 12345"),
    ],
)
async def test_a_lasting_error_pauses_tells_the_referee_and_is_not_retried(
    server, status, code, cause
):
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    fail(server, status=status, code=code)
    before = calls(server)
    await server.press(bram, "Reckless")
    await server.restart(downtime=DAY)
    assert calls(server) == before + 1
    [letter] = letters(server)
    assert cause in letter
    assert "Gryffindor v Slytherin" in letter

    office = server.guild.create_text_channel("office")
    told = await server.slash("match list", None, office)
    assert cause in text_of(told.followups[0])
    assert told.followups[0].ephemeral
    assert cause not in text_of(await server.slash("match list", None, office))
    assert cause not in text_of(await server.slash("panel", bram, office))
    assert cause in text_of(await server.slash("panel", bram))

    await server.slash("match status", bram)
    assert len(letters(server)) == 1
    mend(server)
    await server.slash("match status", bram)
    assert (step(server), len(boards(server))) == ("Round 2 · Declaration", 1)
    assert "✅ Bram Coldwell" in server.board_text()
    await server.env.advance_time(5 * MINUTE + 1)
    assert step(server) != "Round 2 · Declaration"


async def test_a_referee_who_takes_no_dms_is_still_told(server):
    await matches.declaration(server, "Bram Coldwell")
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    fail(server, status=403, code=50013)
    await server.slash("match next")
    assert "Send Messages" in text_of(await server.slash("match list"))


async def test_recovery_leaves_the_referees_own_pause_alone(server):
    await matches.declaration(server, "Bram Coldwell")
    fail(server, status=403, code=50013)
    await server.slash("match pause")
    mend(server)
    await server.slash("match status")
    assert "The referee has stopped the clock" in server.board_text()


async def test_a_match_carries_on_in_another_channel_with_what_it_missed(server):
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    fail(server, status=404, code=10003)
    await server.slash("match extend", time="2m")
    field, busy = (server.guild.create_text_channel(name) for name in ("field", "busy"))
    await server.slash("match practice", None, busy)
    assert "Only the referee" in refused(await server.slash("match here", bram, field))
    assert "being played here already" in refused(await server.slash("match here", None, busy))

    await server.slash("match here", None, field)
    assert server.channel_text(field).count("2 minutes more") == 1
    assert "Paused" not in server.board_text(field)
    await server.press(bram, "Reckless", server.board(field))
    await server.move_on_until("Full time", field)


async def test_a_match_that_is_moved_takes_its_board_with_it(server):
    await matches.declaration(server, "Bram Coldwell")
    field = server.guild.create_text_channel("field")
    assert "Give the match's number" in refused(await server.slash("match here", None, field))
    await server.slash("match here", None, field, number=1)
    assert (len(boards(server)), len(boards(server, field))) == (0, 1)


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_board_that_cannot_be_edited_is_posted_again(server, status, code):
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    old = server.board()
    fail(server, "PATCH", status=status, code=code)
    await server.press(bram, "Reckless")
    [board] = boards(server)
    assert board.id != old.id
    assert "✅ Bram Coldwell" in text_of(board)


async def test_a_board_deleted_after_a_restart_comes_back(server):
    await matches.declaration(server, "Bram Coldwell")
    await server.restart()
    sweeper = server.guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))
    await server.member("Filch", sweeper).delete(server.board())
    assert step(server) == "Round 2 · Declaration"


@pytest.mark.parametrize("code", [50035, 200000, 240000, 400001])
async def test_a_refused_post_goes_out_as_plain_text(server, code):
    fail(server, "POST", times=1, status=400, code=code)
    await server.slash("match practice")
    assert server.channel_text().count("seed's hash") == 1
    fail(server, "PATCH", times=1, status=400, code=code)
    await server.slash("match join", seat="Ada Thorne")
    assert server.board().components[0].type is discord.ComponentType.text_display
    assert "✅ Ada Thorne" in server.board_text()
    await server.press(server.referee, "Start")
    assert colour_of(server.board())


async def test_a_board_refused_in_every_form_pauses_the_match(server):
    await server.slash("match practice")
    fail(server, status=400, code=200000)
    before = calls(server)
    await server.slash("match join", seat="Ada Thorne")
    assert calls(server) == before + 3
    assert "AutoMod" in letters(server)[0]


async def test_a_refused_answer_is_given_as_plain_text(server):
    await server.slash("match practice")
    server.env.inject_error("POST", "/interactions/*", status=413, code=40005)
    assert "too large" in text_of(await server.slash("match record"))


async def test_a_post_that_cannot_be_written_does_not_block_the_board(server, monkeypatch, caplog):
    await server.slash("match practice")
    monkeypatch.setattr("quidbot.features.match.posts.full_time", lambda match: 1 / 0)
    await server.slash("referee end")
    assert "could not write this part up" in server.channel_text()
    assert server.is_over()
    assert f"server {server.guild.id} match 1" in caplog.text
    caplog.clear()


async def test_a_failed_action_is_logged_with_its_server_and_match(server, monkeypatch, caplog):
    await server.slash("match practice")
    monkeypatch.setattr("quidbot.core.game.Play.close", lambda play: 1 / 0)
    assert "nothing was changed" in text_of(await server.slash("match next"))
    assert f"server {server.guild.id} match 1: an action failed" in caplog.text
    caplog.clear()


async def test_an_outage_stops_the_clock_and_its_end_starts_it(server, slow_retries):
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    fail(server, status=503)
    await server.press(bram, "Reckless")
    await server.env.advance_time(20 * MINUTE)
    mend(server)
    await server.env.advance_time(13 * MINUTE)
    assert "I can post here again" in server.channel_text()
    assert (step(server), letters(server)) == ("Round 2 · Declaration", [])
    await server.env.advance_time(5 * MINUTE)
    assert step(server) != "Round 2 · Declaration"


async def test_retries_end_after_an_hour(server, slow_retries):
    await matches.declaration(server, "Bram Coldwell")
    fail(server, status=503)
    before = calls(server)
    await server.slash("match next")
    await server.env.advance_time(HOUR + MINUTE)
    assert "stopped trying" in letters(server)[0]
    await server.env.advance_time(7 * DAY)
    assert calls(server) - before < 15


async def test_no_deadline_falls_while_the_gateway_is_down(server):
    await matches.declaration(server, "Bram Coldwell")
    async with server.inside() as bot:
        bot.dispatch("shard_disconnect", 0)
    await server.env.advance_time(HOUR)
    assert step(server) == "Round 2 · Declaration"
    async with server.inside() as bot:
        bot.dispatch("shard_resumed", 0)
    await server.env.advance_time(1)
    assert step(server) == "Round 2 · Resolution: posing"


async def test_the_clock_stops_though_a_deadline_changes_in_the_same_instant(server):
    async def change_and_stop(timekeeper):
        timekeeper.expect(0)
        await timekeeper.stop()

    await server.slash("match practice")
    async with server.inside() as bot:
        stopping = asyncio.create_task(change_and_stop(bot.timekeeper))
    assert stopping.done()


async def test_commands_are_synced_at_each_start(server):
    await server.env.bot.http.bulk_upsert_global_commands(server.env.bot.application_id, [])
    await server.restart()
    assert "is open" in text_of(await server.slash("match practice"))


async def test_a_result_corrected_before_it_could_be_posted_stands_once(server):
    await matches.declaration(server, "Bram Coldwell")
    score = re.match(r"Gryffindor (\d+)", title_of(server.board()))[1]
    fail(server, status=403, code=50013)
    await server.slash("referee end")
    await server.slash("referee rule", ruling="score home 500", reason="recount")
    mend(server)
    await server.slash("match status")
    assert f"Full time, corrected\nGryffindor {int(score) + 500} –" in server.channel_text()
    assert [title_of(post) for post in server.posts()].count("Full time") == 0
    assert "recount" in server.channel_text()


async def test_a_post_that_got_through_is_found_amid_pages_of_talk(server):
    async with server.inside() as bot:
        channel = Channel(bot, server.guild.id, server.channel.id, "", AsyncMock())
        sent = [await channel.send(Message.saying("Too old."), "old")]
    for part in range(2):
        async with server.inside():
            sent.append(await channel.send(Message.saying("News."), part))
        async with server.burst():
            for _ in range(110):
                await server.referee.send(server.channel, "Talk.")
    async with server.inside():
        assert [each.id for each in await channel.own_posts(sent[1])] == sent[1:]
