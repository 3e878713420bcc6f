"""With owners hidden, the board never ticks two of one person's characters together."""

import json
import random
import re

import pytest

from quidbot.features.common import servers
from quidbot.features.match import ticks
from quidbot.features.match.board import board
from quidbot.features.match.current import Match
from quidbot.features.match.verify import verify
from quidbot.games.tokens.rules import legal_spaces
from tests.bot.server import labels, options, text_of
from tests.features.match import matches
from tests.features.match.matches import MINUTE
from tests.features.match.shared_player import HERS, LONGEST, both_declare, lobby, playing, ticked
from tests.features.server_data.support import unlink


@pytest.mark.parametrize(("pace", "least"), [("live", 5), ("post", 10 * MINUTE)])
async def test_one_check_in_ticks_two_characters_apart_and_says_why(server, pace, least):
    owner, cy, _ = await lobby(server, pace)
    answer = text_of(await server.press(owner, "Check in"))
    [late] = HERS - ticked(server)
    assert f"catches up with {late} " in answer
    await server.env.advance_time(least - 1)
    assert "catches up" not in text_of(await server.press(cy, "Check in"))
    assert ticked(server) == {"Cy", *HERS} - {late}
    await server.restart()
    await server.env.advance_time(LONGEST[pace])
    assert ticked(server) == {"Cy", *HERS}


async def test_no_other_screen_gives_away_a_tick_that_is_held_back(server):
    owner, cy, _ = await playing(server, "Round 2 · Declaration")
    late = await both_declare(server, owner)
    await server.press(cy, "Cautious")
    desk = await server.press(server.referee, "Referee")
    panel, help = await server.press(cy, "My panel"), await server.slash("help", cy)
    for screen in (server.board(), desk, panel, help):
        assert {*re.search(r"Waiting for (\w+) and (\w+)\.", text_of(screen)).groups()} == {
            late,
            "Di",
        }
    assert {*options(desk)} == {late, "Di"}
    assert "Waiting for Di." in text_of(await server.press(owner, "My panel"))


async def test_whoever_would_answer_for_it_is_told_and_changes_nothing(server):
    owner, *_ = await playing(server, "Round 2 · Declaration")
    late = await both_declare(server, owner)
    assert "not a move" in text_of(await server.slash("referee act", character=late, move="xyz"))
    theirs = await server.press(server.referee, late, await server.press(server.referee, "Referee"))
    assert "just answered" in text_of(await server.press(server.referee, "Reckless", theirs))
    assert ticked(server) == HERS
    await server.move_on_until("Round 3 · Declaration")
    assert (await matches.flight(server, late, 2))["style"] == "cautious"


@pytest.mark.parametrize(("apart", "shown"), [(3, {"Ann"}), (31, HERS)])
async def test_presses_in_a_row_are_spaced_out_too(server, apart, shown):
    owner, *_ = await playing(server, "Round 2 · Declaration")
    panel = await server.press(
        owner, "Cautious", await server.slash("panel", owner, character="Ann")
    )
    await server.env.advance_time(apart)
    await server.press(owner, "Reckless", panel)
    assert ticked(server) == shown


async def test_done_takes_one_name_off_the_list_at_a_time(server):
    owner, *_ = await playing(server, "Round 1 · Resolution: posing")
    assert "catches up" in text_of(await server.press(owner, "Done"))
    assert len(matches.asked(server, HERS)) == 1
    await server.env.advance_time(LONGEST["live"])
    assert matches.asked(server, [*HERS, "Cy"]) == ["Cy"]


async def test_free_seats_that_one_person_gives_up_come_free_apart(server):
    await matches.owned_teams(server)
    await server.slash("match new", server.member("host"), home="Reds", away="Blues")
    person = server.member("person")
    for name in ("Ann", "Bo"):
        await server.slash("match join", person, seat=name)
    assert (ticked(server), HERS & {*options(server.board())}) == ({"Ann"}, {"Bo"})
    await server.env.advance_time(MINUTE + 1)
    assert ticked(server) == HERS
    await server.slash("match leave", person)
    assert len(ticked(server)) == len(HERS & {*options(server.board())}) == 1
    offer = await server.press(server.member("spectator"), "Check in")
    assert options(offer).keys() == options(server.board()).keys()


async def test_an_opener_who_enters_two_of_their_own_is_ticked_for_one(server):
    owner = server.member("owner")
    await matches.owned_teams(server, Ann=owner.id, Bo=owner.id)
    await server.slash("play", owner, game="camp", characters="Ann, Bo, Cy")
    assert len(ticked(server)) == 1


async def test_luck_which_the_board_names_is_spent_one_character_at_a_time(server):
    owner, *_ = await playing(server, "Round 2 · Declaration")
    assert labels(await server.slash("move", owner, move="luck boost")) == ["⏳ Ann", "⏳ Bo"]


async def test_nothing_is_held_back_for_a_whole_team_or_where_owners_are_shown(server):
    await server.import_roster()
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    await server.press(server.member("stand-in"), "All of Gryffindor")
    assert len(ticked(server)) == 7
    await server.slash("referee abandon")

    async def show_owners(request):
        await servers.save_settings(request.tx, servers.ServerSettings(show_owners=True))

    await server.do(show_owners)
    owner, *_ = await lobby(server)
    await server.press(owner, "Check in")
    assert ticked(server) == HERS


async def test_putting_the_hosts_clock_back_brings_back_no_tick_of_an_earlier_step(server):
    async def a_minute_ago(request):
        request.now -= MINUTE
        match, shown = await look(request)
        return {match.state.seats[seat].name for seat in shown}

    owner, *_ = await lobby(server)
    await server.press(owner, "Check in")
    await server.env.advance_time(LONGEST["live"] - 1)
    await server.slash("match next")
    assert await server.do(a_minute_ago) == {"Ann"}  # The one captain who is on-line.


async def test_a_ruling_shows_no_tick_early(server):
    owner, *_ = await playing(server, "Round 2 · Declaration")
    late = await both_declare(server, owner)
    await server.slash("referee rule", ruling=f"fatigue {late} -2")
    assert ticked(server) == HERS - {late}


async def test_a_seat_that_is_given_away_is_shown_at_once(server):
    owner, cy, _ = await lobby(server)
    await server.press(owner, "Check in")
    [late] = HERS - ticked(server)
    await server.slash("referee give", character=late, to=cy)
    assert ticked(server) == HERS


async def test_a_match_that_goes_live_ticks_at_that_pace(server):
    owner, *_ = await lobby(server, "post")
    await server.press(owner, "Check in")
    await server.slash("match pace", pace="live")
    assert len(ticked(server)) == 1
    await server.env.advance_time(LONGEST["live"])
    assert ticked(server) == HERS


async def test_unlinking_takes_a_persons_characters_off_line_apart(server):
    owner, *_ = await playing(server, "Round 2 · Declaration")
    await unlink(server, owner)
    assert len(matches.asked(server, HERS)) == 1
    await server.env.advance_time(LONGEST["live"])
    assert matches.asked(server, HERS) == []


async def test_one_press_that_rolls_for_two_shows_in_neither_luck_nor_record(server):
    owner, *_ = await playing(server, "Round 2 · Declaration", players_roll=True)
    for name in HERS:
        await server.slash("move", owner, move="luck boost", character=name)
    await server.move_on_until("Round 2 · Determination")
    await server.env.advance_time(MINUTE)
    before = (await matches.record(server))["history"]
    assert server.board_text().count("🍀") == 2
    await server.press(owner, "All of them", await server.press(owner, "Roll Broomflying"))
    assert server.board_text().count("🍀") == len(ticked(server)) == 1
    assert (await matches.record(server))["history"] == before
    await server.move_on_until("Round 2 · Resolution")
    await server.slash("referee end")
    await matches.seal(server)
    sealed = await matches.record(server)
    rolled = [(e["for"], e["rolls"], e["at"]) for e in sealed["history"] if e["move"] == "roll"]
    assert rolled == [([], [], before[-1]["at"])] * 2
    assert verify(json.dumps(sealed).encode())[0] > 0


async def test_leaving_a_duel_hands_one_wizard_at_a_time_to_the_computer(server):
    await server.import_roster()
    names, owner = [*matches.HOME[1:4], matches.AWAY[1]], server.member("owner")
    await server.slash("play", server.member("host"), game="duel", characters=", ".join(names))
    for name, person in zip(names, [owner] * 3 + [server.member("other")], strict=True):
        await server.slash("match join", person, seat=name)
    await server.move_on_until(f"Waiting for {names[3]}")
    await server.env.advance_time(LONGEST["live"])
    await server.slash("match leave", owner)
    assert server.board_text().count("🤖") == 1


async def test_the_luck_page_gains_one_character_when_two_come_on_line(server):
    owner, cy, _ = await lobby(server)
    await server.press(cy, "Check in")
    await server.move_on_until("Round 2 · Declaration")
    await server.press(owner, "My panel")
    offered = " ".join(options(await server.press(cy, "🍀 Luck")))
    assert sum(bool(re.search(rf"\b{name}\b", offered)) for name in HERS) == 1


async def test_a_plea_which_the_board_quotes_is_made_one_hero_at_a_time(server):
    owner = server.member("owner")
    await matches.owned_teams(server, Ann=owner.id, Bo=owner.id)
    await server.slash(
        "play", owner, game="skirmish", characters="Ann, Bo", options="referee=person"
    )
    await server.move_on_until("Press a Skill")
    asked = await server.slash("move", owner, move="try Music: a lullaby")
    assert labels(asked) == ["⏳ Ann", "⏳ Bo"]


async def test_a_changed_plan_in_tokens_is_shown_at_once(server):
    async def plans(request):
        match = await Match.here(request)
        shown = (await ticks.as_shown(match)).state
        return match, [piece.to for piece in shown.seats.values() if piece.order]

    await server.import_roster()
    await server.slash("play", game="tokens", home="Gryffindor", away="Slytherin")
    owner, names = server.member("owner"), [matches.HOME[2], matches.HOME[1]]
    for name in names:
        await server.slash("match join", owner, seat=name)
    await server.slash("match next")
    for name in names:
        match, _ = await server.do(plans)
        piece = match.state.seat(name)
        to = next(space for space in legal_spaces(match.state, piece) if space != piece.to)
        await server.slash("move", owner, move=f"fly {to}", character=name)
    match, shown = await server.do(plans)
    assert match.row.clock.held_back(match.request.now)
    assert match.state.seat(names[1]).to == to
    assert shown == [piece.to for piece in match.state.seats.values() if piece.order]


async def look(request):
    """The true match, and which seats the public is told that it waits for."""
    match = await Match.here(request)
    shown = await ticks.as_shown(match)
    assert board(shown).rows
    return match, {*shown.play.step.waiting} if shown.play.step else set()


@pytest.mark.parametrize("game", ["abstract", "tokens", "grid", "skirmish", "camp"])
async def test_in_any_game_one_press_changes_one_seat_in_public(server, game):
    await server.import_roster()
    teams = game in ("abstract", "tokens", "grid")
    names = [*matches.HOME[1:3], matches.HOME[4], matches.AWAY[0]]
    entrants = (
        {"home": "Gryffindor", "away": "Slytherin"} if teams else {"characters": ", ".join(names)}
    )
    await server.slash("play", server.member("host"), game=game, **entrants)
    owner, other, luck, spaced = server.member("owner"), server.member("other"), random.Random(1), 0
    for name in names[:3]:
        await server.slash("match join", owner, seat=name)
    await server.slash("match join", other, seat=matches.HOME[0] if teams else names[3])
    await server.slash("match deadline", time="off")
    for _ in range(25):
        await server.env.advance_time(luck.choice([0, 2 * MINUTE]))
        match, before = await server.do(look)
        if not (step := match.play.step):
            break
        hers = [seat for seat in match.seats_of(owner.id) if seat.id in step.waiting]
        if not hers:
            await server.slash("match next")
            continue
        move = match.play.game.policy(match.play, hers[0])
        answer = await server.slash("move", owner, move=move)
        if offered := [
            each for each in labels(answer) if each == "All of them" or hers[0].name in each
        ]:
            await server.press(owner, offered[-1], answer)
        match, after = await server.do(look)
        if match.step_id == step.id and step.simultaneous:
            assert len(before - after) <= 1
            spaced += len(after - {*match.play.step.waiting})
            assert after or not match.row.clock.answered
        elif step.simultaneous:
            assert len(before) == 1
    assert spaced


async def test_the_sealed_record_lists_an_answer_for_each_character_in_no_telling_order(server):
    owner, cy, di = await playing(server, "Round 2 · Declaration")
    await server.press(cy, "Reckless")
    await both_declare(server, owner)
    await server.press(di, "Aggressive")
    await server.slash("referee end")
    await matches.seal(server)
    history = (await matches.record(server))["history"]
    styles = [each["move"].split()[1] for each in history if each["move"].startswith("declare")]
    assert styles == ["aggressive", "cautious", "cautious", "reckless"]
    assert [each["number"] for each in history] == [*range(1, len(history) + 1)]


async def test_done_is_not_taken_back_by_a_later_press(server):
    owner, *_ = await playing(server, "Round 1 · Resolution: posing")
    await server.press(owner, "Done")
    await server.env.advance_time(2 * LONGEST["live"])
    for name in HERS:
        await server.slash("move", owner, move="orders cautious", character=name)
    assert matches.asked(server, HERS) == []


async def camp_by_post(server):
    """Di's player referees it."""
    owner, cy, di = (server.member(name) for name in ("owner", "cy", "di"))
    await matches.owned_teams(server, Ann=owner.id, Bo=owner.id, Cy=cy.id, Di=di.id)
    await server.slash("play", di, game="camp", characters="Ann, Bo, Cy, Di", pace="post")
    for person in (owner, cy):
        await server.press(person, "Check in")
    await server.env.advance_time(2 * LONGEST["post"])
    await server.slash("match next", di)
    return owner, di


async def both_call(server, owner):
    await server.press(owner, "All of them", await server.slash("move", owner, move="steady"))


async def test_a_referee_who_plays_is_refused_in_the_boards_own_words(server):
    owner, referee = await camp_by_post(server)
    await both_call(server, owner)
    [late] = matches.asked(server, HERS)
    refusal = text_of(await server.press(referee, "Move on"))
    assert {*re.search(r"against (\w+) and (\w+)", refusal).groups()} == {late, "Cy"}


async def test_a_tick_falls_before_the_deadline_that_would_show_it_up(server):
    owner, _ = await camp_by_post(server)
    await server.env.advance_time(matches.DAY - 5 * MINUTE)
    await both_call(server, owner)
    assert len(matches.asked(server, HERS)) == 1
    clock = (await server.do(Match.here)).row.clock
    assert max(tick.at for tick in clock.ticks.values()) < clock.deadline


async def test_four_campers_are_not_a_team(server):
    await matches.owned_teams(server)
    await server.slash("play", server.member("host"), game="camp", characters="Ann, Bo, Cy, Di")
    person = server.member("person")
    for name in ("Ann", "Bo", "Cy", "Di"):
        await server.slash("match join", person, seat=name)
    await server.env.advance_time(4 * LONGEST["live"])
    await server.slash("match next")
    await both_call(server, person)
    assert len(matches.asked(server, [*HERS, "Cy", "Di"])) == 3
