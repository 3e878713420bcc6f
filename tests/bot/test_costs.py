"""What play costs in calls to Discord, and what an idle match costs the bot."""

import asyncio

from quidbot.core.view import say
from quidbot.features.common import notices
from quidbot.features.common.request import Actor
from tests.features.match import matches
from tests.features.match.matches import AWAY, HOME, HOUR, step


async def test_no_round_costs_more_than_three_posts_and_one_for_each_star_moment(server):
    """With poses in the channel, so that the board is not always at its foot."""
    people = dict(zip(HOME + AWAY, await matches.lobby(server, *HOME, *AWAY), strict=True))
    costs = {}
    while not server.is_over():
        round, calls = int(step(server).split()[1]), len(server.env.http_requests)
        if "posing" in step(server):
            await people[HOME[0]].send(server.channel, "She dives.")
            round += 1  # Moving on from here opens the next.
        if asked := matches.asked(server, people):
            await matches.answer(server, people[asked[0]])
        else:
            await server.slash("match next")
        costs[round] = costs.get(round, 0) + len(server.requests("POST", calls))
    costs[max(costs)] -= 1  # The result has a message to itself.
    for played in (await matches.record(server))["rounds"]:
        assert 1 <= costs[played["number"]] <= 3 + len(played["moments"])


async def test_an_idle_match_costs_no_task_query_or_call(server):
    async def open_one(name):
        channel = server.guild.create_text_channel(name)
        await server.slash("match practice", None, channel, pace="post")
        await server.slash("match next", None, channel)

    await open_one("first")
    tasks = len(asyncio.all_tasks())
    for n in range(5):
        await open_one(f"pitch-{n}")
    assert len(asyncio.all_tasks()) == tasks

    statements, calls = [], len(server.env.http_requests)
    await server.env.bot.service.database.connection.set_trace_callback(statements.append)
    await server.env.advance_time(12 * HOUR)
    assert (statements, len(server.env.http_requests)) == ([], calls)
    await server.env.advance_time(13 * HOUR)  # Their day is up.
    assert statements


async def test_six_matches_that_all_have_news_at_once_take_turns_to_post(server):
    channels = [server.guild.create_text_channel(f"pitch-{n}") for n in range(6)]
    for channel in channels:
        await server.slash("match practice", None, channel)
    async with server.burst():
        for channel in channels:
            await server.referee.slash(channel, "match next")
    assert all("Round 1 · Resolution" in server.board_text(each) for each in channels)


async def test_a_new_steps_board_goes_before_the_ticks_that_were_waiting(server):
    channels = [server.guild.create_text_channel(f"pitch-{n}") for n in range(6)]
    for channel in channels:
        await server.slash("match practice", None, channel)
    calls = len(server.env.http_requests)
    async with server.inside() as bot:
        for number in range(1, 7):
            bot.poster.nudge((server.guild.id, number), new_step=number == 6)
    assert f"/{channels[5].id}/" in server.env.http_requests[calls].path


async def test_a_backlog_of_dms_in_other_servers_holds_up_no_board(server):
    player, news = server.member("player"), say("Your turn.")
    channels = [server.guild.create_text_channel(f"pitch-{n}") for n in range(6)]
    for channel in channels:
        await server.slash("match practice", None, channel)
    calls = len(server.env.http_requests)
    async with server.inside() as bot:
        await asyncio.gather(
            *(bot.service.do(Actor(n), notices.tell, player.id, news) for n in range(1, 11))
        )
        for number in range(1, 7):
            bot.poster.nudge((server.guild.id, number))
    methods = [call.method for call in server.env.http_requests[calls:]]
    assert len(server.dms(player)) == 10
    assert methods.count("PATCH") == 6
    assert methods[-6:] == ["POST"] * 6  # Three DMs, at least, come after the last board.
