"""A step stays open until the board has ticked, one by one, everyone whom it says it waits for."""

import pytest

from quidbot.features.match import current
from tests.bot.server import labels, text_of
from tests.features.match import matches
from tests.features.match.matches import MINUTE, step
from tests.features.match.shared_player import (
    DECLARATION,
    HERS,
    LONGEST,
    all_but_the_owner,
    both_declare,
    playing,
    ticked,
)

ALL = ["Ann", "Bo", "Cy", "Di"]


async def styles(server):
    await server.move_on_until("Round 3 · Declaration")
    return [(await matches.flight(server, name, 2))["style"] for name in ALL]


@pytest.mark.parametrize(("pace", "least"), [("live", 5), ("post", 10 * MINUTE)])
async def test_the_last_two_answers_of_one_person_show_apart(server, pace, least):
    late = await both_declare(server, await all_but_the_owner(server, pace))
    await server.env.advance_time(least - 1)
    assert (step(server), matches.asked(server, ALL)) == (DECLARATION, [late])
    await server.env.advance_time(LONGEST[pace] - least + 1)
    assert step(server) != DECLARATION
    assert await styles(server) == ["cautious", "cautious", "reckless", "reckless"]


async def test_someone_elses_last_answer_does_not_show_that_a_tick_was_held(server):
    owner, cy, di = await playing(server, DECLARATION)
    late = await both_declare(server, owner)
    answers = [text_of(await server.press(person, "Reckless")) for person in (cy, di)]
    assert (step(server), matches.asked(server, ALL)) == (DECLARATION, [late])
    assert f"Waiting for {late}." in text_of(await server.press(di, "My panel"))
    assert "catch" not in " ".join([*answers, server.channel_text()])
    assert "Waiting for the board to catch up." in text_of(await server.press(owner, "My panel"))
    await server.env.advance_time(LONGEST["live"])
    assert step(server) != DECLARATION


async def test_once_the_ticks_have_shown_the_last_answer_closes_the_step_at_once(server):
    owner, *others = await playing(server, DECLARATION)
    await both_declare(server, owner)
    await server.env.advance_time(LONGEST["live"])
    for person in others:
        await server.press(person, "Reckless")
    assert step(server) != DECLARATION


async def test_a_change_of_mind_holds_nobody_up(server):
    owner, *others = await playing(server, DECLARATION)
    await both_declare(server, owner)
    await server.env.advance_time(LONGEST["live"])
    await server.press(owner, "All of them", await server.press(owner, "Defensive"))
    for person in others:
        await server.press(person, "Reckless")
    assert step(server) != DECLARATION
    assert await styles(server) == ["defensive", "defensive", "reckless", "reckless"]


@pytest.mark.parametrize("someone_leaves", [False, True])
async def test_a_lobby_that_one_check_in_fills_starts_after_both_ticks(server, someone_leaves):
    await server.import_roster()
    owner, home, away = (server.member(name) for name in ("owner", "home", "away"))
    for name in ("Effie", "Fergus"):
        await server.slash("character claim", owner, name=name)
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    await server.press(home, "All of Gryffindor")
    await server.press(away, "All of Slytherin")
    assert "Tick mine at once" in labels(await server.press(owner, "Check in"))
    assert (step(server), len(ticked(server))) == ("Take a seat", 13)
    assert "Waiting for the referee." in server.board_text()
    if someone_leaves:
        await server.slash("match leave", away)
    await server.env.advance_time(LONGEST["live"])
    assert step(server) == ("Take a seat" if someone_leaves else "Round 1 · Strategy")


@pytest.mark.parametrize("held_open", [False, True])
async def test_posing_ends_once_both_are_shown_done_unless_the_referee_holds_it(server, held_open):
    posing = "Round 1 · Resolution: posing"
    owner, *others = await playing(server, posing)
    for person in (*others, owner):
        await server.press(person, "Done")
    assert (step(server), len(matches.asked(server, ALL))) == (posing, 1)
    if held_open:
        await server.press(server.referee, "Hold", await server.press(server.referee, "Referee"))
    await server.env.advance_time(LONGEST["live"])
    assert step(server) == (posing if held_open else DECLARATION)


async def test_stepping_away_last_takes_two_off_line_apart(server):
    await server.slash("match leave", await all_but_the_owner(server))
    assert (step(server), len(matches.asked(server, HERS))) == (DECLARATION, 1)
    await server.env.advance_time(LONGEST["live"])
    assert step(server) != DECLARATION


@pytest.mark.parametrize("then", ["match pause", "match undo"])
async def test_a_ruling_and_a_pause_or_undo_neither_hurry_it_nor_strand_it(server, then):
    late = await both_declare(server, await all_but_the_owner(server))
    await server.slash("referee rule", ruling="fatigue Cy -2")
    await server.slash(then)
    assert matches.asked(server, ALL) == [late]
    await server.env.advance_time(LONGEST["live"])
    assert step(server) != DECLARATION


async def test_a_step_with_no_deadline_closes_though_its_tick_fell_while_the_bot_was_down(server):
    owner = await all_but_the_owner(server)
    await server.slash("match deadline", time="off")
    await both_declare(server, owner)
    await server.restart(downtime=MINUTE)
    assert step(server) != DECLARATION


@pytest.mark.parametrize("by", ["referee", "deadline"])
async def test_it_can_be_closed_sooner_and_keeps_both_answers(server, by):
    await both_declare(server, await all_but_the_owner(server, "post"))
    if by == "referee":
        await server.press(server.referee, "Move on")
    else:
        await server.slash("match deadline", time="1m", step="declaration")
        await server.env.advance_time(MINUTE + 1)
    assert step(server) != DECLARATION
    assert await styles(server) == ["cautious", "cautious", "reckless", "reckless"]


@pytest.mark.parametrize("owner_is_last", [True, False])
async def test_neither_the_record_nor_undo_tells_whether_a_step_waited(server, owner_is_last):
    owner, cy, di = await playing(server, DECLARATION)
    for person in (cy, di, owner) if owner_is_last else (owner, cy, di):
        if person is owner:
            await both_declare(server, owner)
            await server.env.advance_time(LONGEST["live"])
        else:
            await server.press(person, "Reckless")
    history = (await matches.record(server))["history"]
    [closing] = [entry for entry in history if entry["step"] == "2.declaration"]
    assert (closing["kind"], closing["by"], closing["for"]) == ("close", "player", [])
    await server.slash("match undo")
    await server.env.advance_time(MINUTE)
    assert (step(server), ticked(server)) == (DECLARATION, {*ALL})
    assert "Waiting for the referee." in server.board_text()


async def test_a_match_at_its_limit_of_actions_still_closes_the_step(server, monkeypatch):
    await both_declare(server, await all_but_the_owner(server))
    monkeypatch.setattr(current, "MOST_ENTRIES", 1)
    await server.env.advance_time(LONGEST["live"])
    assert step(server) != DECLARATION


async def hurry(server, owner):
    answer = await server.press(owner, "All of them", await server.press(owner, "Cautious"))
    assert "Tick mine at once" in labels(answer)
    return await server.press(owner, "Tick mine at once", answer)


async def test_a_player_with_nothing_to_hide_is_asked_once_and_then_never_waits(server):
    owner = await all_but_the_owner(server)
    question = await hurry(server, owner)
    assert "may guess that they share a player" in text_of(question)
    assert step(server) == DECLARATION
    await server.press(owner, "Confirm", question)
    assert step(server) != DECLARATION
    await server.move_on_until("Round 3 · Declaration")
    answer = await server.press(owner, "All of them", await server.press(owner, "Cautious"))
    assert ticked(server) == HERS
    assert "catches up" not in text_of(answer)


async def test_that_choice_does_not_pass_to_the_seats_next_player(server):
    owner = await all_but_the_owner(server)
    await server.press(owner, "Confirm", await hurry(server, owner))
    heir = server.member("heir")
    for name in HERS:
        await server.slash("referee give", character=name, to=heir)
    await server.move_on_until("Round 3 · Declaration")
    await both_declare(server, heir)
    assert len(ticked(server)) == 1


async def test_a_character_renamed_meanwhile_is_still_waited_for(server):
    late = await both_declare(server, await all_but_the_owner(server))
    await server.slash("character rename", name=late, to="Zed")
    assert matches.asked(server, [*ALL, "Zed"]) == ["Zed"]
    await server.env.advance_time(LONGEST["live"])
    assert step(server) != DECLARATION


@pytest.mark.parametrize("command", ["referee injury", "referee offline", "referee act"])
async def test_nobody_waits_for_a_seat_that_the_referee_has_dealt_with(server, command):
    late = await both_declare(server, await all_but_the_owner(server, "post"))
    move = {"move": "orders cautious"} if command == "referee act" else {}
    await server.slash(command, character=late, **move)
    assert step(server) != DECLARATION


async def test_a_reserve_on_the_bench_does_not_hold_up_posing(server):
    await server.import_roster()
    owner, other = server.member("owner"), server.member("other")
    for name in ("Greta", "Imogen"):
        await server.slash("character claim", owner, name=name)
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    await server.press(other, "All of Gryffindor")
    await server.press(owner, "Check in")
    for round in (1, 2, 3):
        await server.move_on_until(f"Round {round} · Resolution: posing")
        await server.env.advance_time(2 * LONGEST["live"])
        for person in (other, owner):
            await server.press(person, "Done")
        assert step(server) == f"Round {round + 1} · Declaration"


async def test_a_captains_go_all_in_tokens_waits_for_no_tick(server):
    await server.import_roster()
    await server.slash("play", game="tokens", home="Gryffindor", away="Slytherin")
    captain, owner = server.member("captain"), server.member("owner")
    for team in (matches.HOME, matches.AWAY):
        for name, person in zip(team, (captain, owner, owner), strict=False):
            await server.slash("referee give", character=name, to=person)
    await server.slash("match next")
    await server.slash("move", owner, move="go")
    before = await server.do(current.Match.here)
    assert any(tick.awaited for tick in before.row.clock.ticks.values())
    await server.slash("move", captain, move="go all")
    assert (await server.do(current.Match.here)).step_id != before.step_id


async def test_posing_waits_while_the_board_still_shows_a_seat_that_was_given_up(server):
    posing = "Round 1 · Resolution: posing"
    await matches.owned_teams(server)
    await server.slash("match new", server.member("host"), home="Reds", away="Blues")
    leaver, other = server.member("leaver"), server.member("other")
    for name, person in (("Ann", leaver), ("Bo", leaver), ("Cy", other)):
        await server.slash("match join", person, seat=name)
    await server.move_on_until(posing)
    await server.slash("match leave", leaver)
    await server.press(other, "Done")
    assert (step(server), len(matches.asked(server, HERS))) == (posing, 1)
    await server.env.advance_time(LONGEST["live"])
    assert step(server) == DECLARATION
