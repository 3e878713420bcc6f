"""Faults that users of other bots have reported."""

from tests.bot.server import labels, refused, text_of
from tests.features.match import matches
from tests.features.match.matches import DAY, HOME, HOUR, MINUTE, asked, flight, record, step


async def test_a_character_on_each_side_is_asked_which(server):
    both, _ = await matches.lobby(server, "Bram Coldwell", "Niall Dray")
    await server.slash("referee give", character="Jory", to=both)
    await server.move_on_until("Round 2 · Declaration")
    question = await server.press(both, "Reckless")
    assert "Which character" in refused(question)
    assert asked(server, ["Bram Coldwell", "Jory Birtwhistle"]) == [
        "Bram Coldwell",
        "Jory Birtwhistle",
    ]

    panel = await server.press(both, "⏳ Jory Birtwhistle", question)
    assert "Jory Birtwhistle will fly Reckless" in refused(panel)
    await server.env.advance_time(30)
    assert asked(server, ["Bram Coldwell", "Jory Birtwhistle"]) == ["Bram Coldwell"]
    await server.move_on_until("Round 3")
    assert (await flight(server, "Jory Birtwhistle", 2))["style"] == "reckless"
    assert (await flight(server, "Bram Coldwell", 2))["style"] == "defensive"


async def test_the_referee_may_declare_for_a_player_and_a_spectator_may_not(server):
    await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    await server.slash("referee act", character="Bram", move="declare cautious")
    spectator = server.member("spectator")
    attempt = await server.slash(
        "referee act", spectator, character="Bram", move="declare reckless"
    )
    assert "Only Bram Coldwell's player or the referee" in refused(attempt)
    await server.move_on_until("Round 3")
    assert (await flight(server, "Bram Coldwell", 2))["style"] == "cautious"
    explained = text_of(await server.slash("match explain", spectator, character="Bram", round=2))
    assert "`declare cautious` by referee Hooch" in explained


async def test_a_round_2_button_is_refused_in_round_3(server):
    bram, _ = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    old_panel = await server.press(bram, "My panel")
    await server.move_on_until("Round 3 · Declaration")
    assert "moved on" in refused(await server.press(bram, "Reckless", old_panel))
    assert asked(server, ["Bram Coldwell"]) == ["Bram Coldwell"]


async def test_two_referees_and_the_deadline_close_a_step_once(server):
    await matches.declaration(server, "Adela Quarrie")
    other, board = server.member("other", server.staff_role), server.board()
    server.env.backend.advance_clock(5 * MINUTE + 1)  # The deadline is due, but has not yet rung.
    async with server.burst():
        presses = [await who.click(board, label="Move on") for who in (server.referee, other)]
    assert all(press.acknowledged for press in presses)
    closes = [e["step"] for e in (await record(server))["history"] if e["kind"] == "close"]
    assert closes.count("2.declaration") == 1
    assert step(server) == "Round 2 · Strategy"


async def test_two_typed_commands_at_once_close_a_step_once(server):
    await matches.declaration(server, "Adela Quarrie")
    other = server.member("other", server.staff_role)
    async with server.burst():
        for referee in (server.referee, other):
            await referee.slash(server.channel, "match next")
    assert step(server) == "Round 2 · Strategy"
    await server.slash("match next", other)
    assert step(server) != "Round 2 · Strategy"


async def test_a_command_typed_as_the_deadline_falls_leaves_the_next_step_open(server):
    await matches.declaration(server, "Adela Quarrie")
    await server.env.advance_time(5 * MINUTE + 1)
    assert "just as you asked" in refused(await server.slash("match next"))
    assert step(server) == "Round 2 · Strategy"


async def test_the_board_updates_after_16_minutes_and_after_3_days(server):
    names = ["Bram Coldwell", "Niall Dray", "Effie Kemble"]
    bram, niall, _ = await matches.declaration(server, *names)
    await server.slash("match deadline", time="off")
    await server.env.advance_time(16 * MINUTE)
    await server.press(bram, "Cautious")
    assert asked(server, names) == names[1:]
    await server.env.advance_time(3 * DAY)
    await server.press(niall, "Cautious")
    assert asked(server, names) == names[2:]


async def test_play_goes_on_when_the_captain_and_seeker_leaves_the_server(server):
    greta, _ = await matches.lobby(server, "Greta Varma", "Niall Dray")
    await server.slash("referee appoint", character="Greta")
    await server.slash("match next")
    assert asked(server, HOME) == ["Greta Varma"]
    server.guild.remove_member(greta)
    await server.env.advance_time(2 * MINUTE + 5)
    assert step(server) != "Round 1 · Strategy"

    heir = server.member("heir")
    await server.slash("referee give", character="Greta", to=heir)
    await server.move_on_until("Round 2 · Declaration")
    assert "Greta Varma will fly" in text_of(await server.press(heir, "Reckless"))


async def test_a_long_outage_closes_one_step_and_the_next_gets_its_full_time(server):
    await matches.lobby(server, "Bram Coldwell", pace="post")
    await server.move_on_until("Round 2 · Declaration")
    await server.env.advance_time(23 * HOUR)
    await server.restart(downtime=57 * HOUR)
    opened = step(server)
    assert opened.startswith(("Round 2 · Resolution", "Round 3 · Declaration"))
    await server.env.advance_time(DAY - MINUTE)
    assert step(server) == opened
    await server.env.advance_time(2 * MINUTE)
    assert step(server) != opened


async def test_resolve_undo_resolve_rolls_the_same_dice_and_counts_once(server):
    people = await matches.declaration(server, *HOME)
    await server.slash("move", people[1], move="luck boost")
    for person in people[1:]:
        await server.press(person, "Reckless")

    async def resolved():
        await server.move_on_until("Round 2 · Resolution: posing")
        played = await record(server)
        panels = [text_of(await server.slash("panel", person)) for person in people]
        return played["teams"], played["rounds"], panels

    first = await resolved()
    assert "luck 0" in first[2][1]
    while step(server) != "Round 2 · Declaration":
        await server.slash("match undo")
    assert len((await record(server))["rounds"]) == 1
    assert await resolved() == first


async def test_one_command_brings_back_a_buried_board(server):
    bram, niall = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    server.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013, times=None)
    old = server.board()
    async with server.burst():
        for pose in range(80):
            await niall.send(server.channel, f"Pose {pose}")
    await niall.send(server.channel, "One more")
    await server.slash("match status", bram)
    assert [m for m in server.channel.history() if not m.flags.ephemeral][
        -1
    ].id == server.board().id

    await server.move_on_until("Round 3 · Declaration")
    for label in ("Reckless", "Move on"):
        assert label in labels(old)
        await server.press(bram if label == "Reckless" else server.referee, label, old)
    assert step(server) == "Round 3 · Declaration"
    assert asked(server, ["Bram Coldwell"]) == ["Bram Coldwell"]


async def test_fatigue_waits_for_a_player_who_goes_off_line(server):
    cordelia, _ = await matches.lobby(server, "Cordelia Gale", "Niall Dray")
    await server.slash("match next")
    await server.move_on_until("Round 2 · Declaration")
    before = await flight(server, "Cordelia Gale", 1)
    tired = min(0, before["fatigue"] + before["strain"]) - 2
    await server.slash("referee adjust", what="fatigue", whose="Cordelia", change=-2)
    await server.slash("referee offline", character="Cordelia")
    await server.move_on_until("Round 3 · Declaration")
    await server.press(cordelia, "Defensive")
    await server.move_on_until("Round 3 · Resolution: posing")
    assert not (await flight(server, "Cordelia Gale", 2))["online"]
    # Broomflying 5 and Reaction 2.
    assert len((await flight(server, "Cordelia Gale", 3))["dice"]) == max(1, 7 + tired)


async def test_the_record_tells_earlier_rounds_under_a_characters_new_name(server):
    await matches.declaration(server, "Adela Quarrie")
    await server.slash("character rename", name="Adela", to="Zelda Fox")
    told = " ".join(
        line for each in (await matches.record(server))["history"] for line in each["told"]
    )
    assert "Zelda Fox" in told and "Adela" not in told
