"""Which matches count, and who may take which seat in them."""

import pytest

from quidbot.features.match import opening
from tests.bot.server import labels, options, refused, text_of
from tests.features.match import matches
from tests.features.match.matches import DAY, record


async def test_a_members_match_counts_only_once_staff_count_it_and_take_it_over(server):
    await server.import_roster()
    member = server.member("member")
    await server.slash("match new", member, home="Gryffindor", away="Slytherin")
    assert "does not count" in server.channel_text()
    await server.slash("match next", member)
    await server.slash("referee end", member)
    assert (await record(server))["official"] is False
    assert "Count this match" not in labels((await server.press(member, "Referee")).response)
    assert "Only staff" in refused(await server.slash("match count", member))

    asked = await server.slash("match count", reason="A fair game")
    assert "cannot be undone" in asked.modal["title"]
    assert "A fair game" in str(asked.modal["components"])
    assert (await record(server))["official"] is False

    await server.referee.submit_modal(asked, {"reason": "A fair game"})
    assert (await record(server))["official"] is True
    assert "now official" in server.channel_text()
    assert "A fair game" in server.channel_text()
    cheat = await server.slash("referee adjust", member, what="glory", whose="Bram", change=100)
    assert "Only the referee" in refused(cheat)


async def test_staffs_match_is_official_but_practice_never_is(server):
    await matches.lobby(server)
    assert "Official" in server.channel_text()
    await server.slash("referee abandon")
    await server.slash("match practice")
    assert (await record(server))["official"] is False
    assert "only practice" in refused(await server.slash("match count"))


async def test_the_other_side_of_an_official_match_comes_only_by_gift(server):
    [bram] = await matches.lobby(server, "Bram Coldwell")
    for seat in ("Slytherin", "Niall"):
        assert "Only the referee" in refused(await server.slash("match join", bram, seat=seat))
    await server.slash("match leave", bram)
    assert "Only the referee" in refused(await server.slash("match join", bram, seat="Niall"))
    await server.slash("referee give", character="Niall", to=bram)
    await server.env.advance_time(30)
    assert "✅ Niall Dray" in server.board_text()


async def test_claiming_an_opponent_in_the_lobby_is_no_way_across(server):
    [bram] = await matches.lobby(server, "Bram Coldwell")
    await server.slash("character claim", bram, name="Niall")
    await server.press(bram, "Check in")
    assert "Only the referee" in refused(await server.slash("match join", bram, seat="Niall"))
    assert "✅ Niall Dray" not in server.board_text()


@pytest.mark.parametrize("claims", ["before", "in the lobby", "confirmed"])
async def test_claiming_in_both_teams_seats_you_in_one_until_staff_confirm_it(server, claims):
    async def claim():
        for name in ("Bram", "Niall"):
            await server.slash("character claim", player, name=name)

    await server.import_roster()
    player = server.member("player")
    if claims != "in the lobby":
        await claim()
    if claims == "confirmed":
        for name in ("Bram", "Niall"):
            await server.slash("character give", name=name, to=player)
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    if claims == "in the lobby":
        await claim()
    greeting = text_of(await server.press(player, "Check in"))
    if claims == "confirmed":
        assert "You are playing Bram Coldwell and Niall Dray." in greeting
    else:
        assert "only the referee can let you also play Niall Dray" in greeting
        assert "Only Niall" in refused(
            await server.slash("move", player, move="injury", character="Niall")
        )


async def test_anyone_may_play_both_sides_of_an_unofficial_match(server):
    await server.import_roster()
    member, other = server.member("member"), server.member("other")
    await server.slash("match new", member, home="Gryffindor", away="Slytherin")
    await server.slash("match join", other, seat="Bram")
    assert "Niall Dray" in text_of(await server.slash("match join", other, seat="Niall"))
    await server.env.advance_time(30)
    assert "✅ Niall Dray" in server.board_text()


async def test_a_character_kept_for_a_user_name_is_only_that_persons(server):
    await matches.owned_teams(server, Ann="@latecomer")
    await server.slash("match new", home="Reds", away="Blues")
    stranger = server.member("stranger")
    assert "Ann" not in options(server.board())
    assert "Someone else" in refused(await server.slash("match join", stranger, seat="Ann"))
    await server.slash("match join", stranger, seat="Reds")
    assert "⏳ Ann" in server.board_text()
    await server.press(server.member("latecomer"), "Check in")
    assert "✅ Ann" in server.board_text()


async def test_only_a_seat_that_its_own_player_played_can_take_hurts_from_a_members_match(server):
    ann, bo = server.member("ann"), server.member("bo")
    await matches.owned_teams(server, Ann=ann.id, Bo=bo.id)
    await server.slash("play", ann, game="skirmish", characters="Ann, Bo, Cy")
    await server.slash("referee back", ann, character="Bo")
    await server.slash("match next", ann)
    await server.press(ann, next(iter(labels(server.board()))))
    await server.slash("move", ann, move="auto")
    await server.slash("referee end", ann)
    tallies = (await record(server))["result"]["tallies"]
    assert {each["name"] for each in tallies if each["own"]} == {"Ann"}


async def test_an_owner_who_checks_in_and_leaves_takes_no_hurts_from_a_members_match(server):
    ann, bo = server.member("ann"), server.member("bo")
    await matches.owned_teams(server, Ann=ann.id, Bo=bo.id)
    await server.slash("play", ann, game="skirmish", characters="Ann, Bo")
    await server.press(bo, "Check in")
    await server.slash("match leave", bo)
    await server.slash("match next", ann)
    await server.slash("referee back", ann, character="Bo")
    await server.slash("referee end", ann)
    tallies = (await record(server))["result"]["tallies"]
    assert {each["name"] for each in tallies if each["own"]} == {"Ann"}


async def test_a_members_lobby_by_post_lapses_if_nobody_checks_in(server):
    await server.import_roster()
    await server.slash(
        "match new", server.member("member"), home="Gryffindor", away="Slytherin", pace="post"
    )
    await server.env.advance_time(DAY + 1)
    assert "lapsed" in server.channel_text()
    assert (await record(server))["ending"] == "abandoned"


async def test_a_member_has_five_matches_at_once_and_untouched_lobbies_lapse(server):
    member = server.member("member")
    rooms = [server.guild.create_text_channel(f"room{n}") for n in range(6)]
    for room in rooms[:5]:
        await server.slash("match practice", member, room)
    await server.slash("referee handover", member, rooms[1], to=server.member("friend"))
    assert "limit is 5" in refused(await server.slash("match practice", member, rooms[5]))

    await server.env.advance_time(2 * DAY + 1)
    assert "will lapse" in server.channel_text(rooms[0])
    await server.slash("match join", member, rooms[1], seat="Gryffindor")
    await server.env.advance_time(DAY + 1)
    assert ["lapsed" in server.channel_text(room) for room in rooms[:3]] == [True, False, True]
    assert "is open" in text_of(await server.slash("match practice", member, rooms[5]))
    await server.slash("match undo", member, rooms[2])
    for room in rooms[3:5]:
        await server.slash("match undo", member, room)
    assert "limit is 5" in refused(await server.slash("match undo", member, rooms[0]))
    assert "Check in" in labels(server.board(rooms[2]))


async def test_members_cannot_fill_the_server_against_staff(server, monkeypatch):
    monkeypatch.setattr(opening, "MOST_OPEN_MATCHES", 11)
    rooms = [server.guild.create_text_channel(f"room{n}") for n in range(2)]
    await server.slash("match practice", server.member("first"), rooms[0])
    assert "the limit" in refused(
        await server.slash("match practice", server.member("b"), rooms[1])
    )
    assert "is open" in text_of(await server.slash("match practice", None, rooms[1]))
