"""Whole matches, played as people would play them."""

import json

from quidbot.features.match.verify import verify
from tests.bot.server import labels, refused, text_of, titles_of
from tests.features.match import matches
from tests.features.match.matches import (
    AWAY,
    DAY,
    HOME,
    STYLES,
    answer,
    asked,
    flight,
    record,
    step,
)


async def play_on(server, people):
    """Everyone answers when asked, and the referee moves on from posing."""
    for turn in range(400):
        if server.is_over():
            return
        if waiting := asked(server, people):
            await answer(server, people[waiting[0]], turn)
        elif "Waiting for all of" in server.board_text() and "Done" in labels(server.board()):
            for person in people.values():
                await server.press(person, "Done")
        else:
            await server.press(server.referee, "Move on")
    raise AssertionError("The match never ended")


async def test_fourteen_people_play_through_a_burst_and_a_restart(server):
    people = dict(zip(HOME + AWAY, await matches.lobby(server, *HOME, *AWAY), strict=True))
    assert step(server) == "Round 1 · Strategy"  # Everyone has checked in, so it starts by itself.
    await server.move_on_until("Round 2 · Declaration")

    board, calls = server.board(), len(server.env.http_requests)
    server.env.bot.poster._edit_delay = 30  # So long that only the simulated clock can end it.
    async with server.burst():
        presses = [await p.click(board, label=STYLES[n % 4]) for n, p in enumerate(people.values())]
    await server.env.advance_time(61)
    server.env.bot.poster._edit_delay = 0
    for n, (name, press) in enumerate(zip(people, presses, strict=True)):
        assert refused(press) == f"{name} will fly {STYLES[n % 4]} in round 2."
    assert step(server) == "Round 2 · Strategy"
    assert len(server.requests("PATCH", calls) + server.requests("POST", calls)) <= 2

    await server.press(people["Adela Quarrie"], "Roll Strategy")
    board = server.board()
    await server.restart()
    assert "rolls Strategy" in text_of(
        await server.press(people["Odile Crake"], "Roll Strategy", board)
    )

    await play_on(server, people)
    played = await record(server)
    second = [player for team in played["rounds"][1]["teams"] for player in team["players"]]
    assert [player["style"] for player in second] == [STYLES[n % 4].lower() for n in range(14)]
    for side, team in enumerate(played["teams"]):
        assert team["score"] == sum(each["teams"][side]["points"] for each in played["rounds"])
    titles = [title for post in server.posts() for title in titles_of(post)]
    told = [f"Round {r['number']}{part}" for r in played["rounds"] for part in ("", ": the score")]
    assert [title for title in titles if title.startswith("Round")] == told
    assert titles.count("Full time") == 1


async def test_one_person_plays_a_whole_match_with_everyone_else_off_line(server):
    await matches.lobby(server)
    await server.press(server.referee, "Greta Varma")
    await server.press(server.referee, "Start")
    await play_on(server, {"Greta Varma": server.referee})
    for each in (await record(server))["rounds"]:
        online = [p["name"] for team in each["teams"] for p in team["players"] if p["online"]]
        assert online == ["Greta Varma"]


async def test_moving_on_always_reaches_full_time(server):
    await server.slash("match practice")
    await server.move_on_until("Full time")
    assert "catches the Snitch" in server.channel_text()
    assert "over" in refused(await server.slash("match next"))


async def test_a_round_costs_three_posts_and_one_for_each_star_moment(server):
    people = dict(zip(HOME, await matches.lobby(server, *HOME), strict=True))
    calls = len(server.env.http_requests)
    await server.press(server.referee, "Start")
    await play_on(server, people)
    rounds = (await record(server))["rounds"]
    full_time = 1
    budget = sum(3 + len(each["moments"]) for each in rounds) + full_time
    assert len(server.requests("POST", calls)) <= budget


async def test_a_match_by_post_needs_no_referee_and_waits_for_no_absentee(server):
    everyone = dict(
        zip(HOME + AWAY, await matches.lobby(server, *HOME, *AWAY, pace="post"), strict=True)
    )
    silent = ["Adela Quarrie", "Greta Varma", "Effie Kemble", "Odile Crake", "Lorcan Garrow"]
    active = {name: person for name, person in everyone.items() if name not in silent}
    for turn in range(600):
        if server.is_over():
            break
        assert "Strategy" not in step(server)
        if waiting := asked(server, active):
            await answer(server, active[waiting[0]], turn)
        else:
            await server.env.advance_time(DAY + 1)
    assert server.is_over()
    assert (await flight(server, "Adela Quarrie", 3))["online"]
    assert not (await flight(server, "Adela Quarrie", 4))["online"]

    await server.env.advance_time(DAY + 1)
    sealed = await record(server)
    assert [e["kind"] for e in sealed["history"] if e["by"] == "referee"] == ["opening"]
    assert sealed["seed"] in server.board_text()
    assert verify(json.dumps(sealed).encode())[1] in text_of(server.posts()[0])
