"""Deadlines, reminders, pauses and standing orders."""

import pytest

from quidbot.core.errors import Refusal
from quidbot.features.common.durations import read_duration
from tests.bot.server import refused, text_of
from tests.features.match import matches
from tests.features.match.matches import DAY, HOUR, MINUTE, flight, step


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("90s", 90), ("5 min", 300), ("1h30m", 5400), ("1.5 Hours", 5400), ("2 days, 1 hr", 176400)],
)
def test_lengths_of_time(typed, seconds):
    assert read_duration(typed) == seconds


@pytest.mark.parametrize("typed", ["", "5", "soon", "5 months", "-5m", "1s", "31d", "٣m"])
def test_what_is_no_length_of_time_is_refused(typed):
    with pytest.raises(Refusal):
        read_duration(typed)


def pinged(server):
    return [[user.id for user in post.mentions] for post in server.posts() if "⏰" in post.content]


async def test_one_private_reminder_goes_to_those_still_missing(server):
    bram, niall = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    await server.slash("match deadline", time="3h", step="declaration")
    due = int(server.env.now().timestamp()) + 3 * HOUR
    assert f"<t:{due}:R>" in server.board_text()
    await server.press(bram, "Cautious")
    await server.env.advance_time(3 * HOUR - 1)
    assert pinged(server) == server.dms(bram) == []
    [reminder] = server.dms(niall)
    assert "still waiting for Niall Dray" in text_of(reminder)
    assert step(server) == "Round 2 · Declaration"
    await server.env.advance_time(2)
    assert step(server) != "Round 2 · Declaration"


async def test_pause_resume_and_extend(server):
    await matches.declaration(server, "Bram Coldwell")
    await server.env.advance_time(MINUTE)
    await server.slash("match pause", reason="Tea")
    await server.restart(downtime=DAY)
    assert "stopped the clock" in server.board_text()
    await server.slash("match resume")
    await server.slash("match extend", time="10m")
    await server.env.advance_time(14 * MINUTE - 1)
    assert step(server) == "Round 2 · Declaration"
    await server.env.advance_time(2)
    assert step(server) != "Round 2 · Declaration"


async def test_switching_to_post_stops_waiting_for_the_captain(server):
    await matches.lobby(server, "Adela Quarrie")
    await server.slash("match next")
    assert step(server) == "Round 1 · Strategy"
    await server.slash("match pace", pace="post")
    waiting = step(server)
    assert waiting != "Round 1 · Strategy"
    await server.env.advance_time(DAY - 1)
    assert step(server) == waiting


async def test_an_untouched_match_pauses_itself_until_someone_plays(server):
    [bram] = await matches.lobby(server, "Bram Coldwell", pace="post")
    await server.env.advance_time(60 * DAY)
    assert "nobody has played" in server.board_text()
    paused_at = step(server)
    assert paused_at.startswith(("Round 3", "Round 4"))
    await server.press(bram, "My panel")
    assert "nobody has played" not in server.board_text()
    await server.env.advance_time(DAY + 1)
    assert step(server) != paused_at


async def test_standing_orders_play_for_an_absent_player_who_stays_on_line(server):
    bram, niall = await matches.lobby(server, "Bram Coldwell", "Niall Dray")
    page = await server.press(bram, "Standing orders", await server.press(bram, "Check in"))
    await server.press(bram, "Always Aggressive", page)
    await server.move_on_until("Round 2 · Declaration")
    await server.press(niall, "Cautious")
    assert step(server) != "Round 2 · Declaration"
    await server.slash("orders", bram, orders="reckless -1 cautious")
    await server.move_on_until("Round 3 · Declaration")
    await server.slash("referee adjust", what="fatigue", whose="Bram", change=-1)
    await server.move_on_until("Round 4 · Resolution: posing")
    assert [(await flight(server, "Bram Coldwell", n))["style"] for n in (2, 3)] == [
        "aggressive",
        "cautious",
    ]
    assert (await flight(server, "Bram Coldwell", 4))["online"]


async def test_players_can_roll_their_own_broomflying(server):
    bram, niall = await matches.lobby(server, "Bram Coldwell", "Niall Dray", players_roll=True)
    await server.slash("match next")
    assert step(server) == "Round 1 · Determination"
    said = text_of(await server.press(bram, "Roll Broomflying"))
    assert "has rolled" in refused(await server.press(bram, "Roll Broomflying"))
    await server.press(niall, "Roll Broomflying")
    await server.move_on_until("posing")
    dice = (await flight(server, "Bram Coldwell", 1))["dice"]
    assert " ".join(map(str, sorted(dice, reverse=True))) in said


async def test_a_resumed_step_gets_at_least_a_third_of_its_time(server):
    await matches.declaration(server, "Bram Coldwell")
    await server.slash("match deadline", time="3h")
    await server.env.advance_time(3 * HOUR - MINUTE)
    await server.slash("match pause")
    await server.slash("match resume")
    await server.env.advance_time(HOUR - 1)
    assert step(server) == "Round 2 · Declaration"
    await server.env.advance_time(2)
    assert step(server) != "Round 2 · Declaration"


async def test_three_whole_rounds_pass_untouched_before_a_match_pauses(server):
    await matches.declaration(server, *matches.HOME, players_roll=True)
    await server.env.advance_time(DAY)
    assert "nobody has played" in server.board_text()
    assert step(server).startswith("Round 5")


async def test_a_press_just_before_a_deadline_does_not_wait_for_it(server):
    """SimCord sits out a plain timer that is about to ring, which froze the demo."""
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    await server.env.advance_time(5 * MINUTE - 2)
    await server.press(bram, "Cautious")
    assert step(server) == "Round 2 · Declaration"
