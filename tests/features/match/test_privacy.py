"""Private channels stay private, and nothing shows who plays whom."""

from quidbot.features.common import servers
from tests.bot.server import refused, text_of
from tests.features.match import matches
from tests.features.match.matches import HOUR, record


async def test_a_match_in_a_private_channel_is_hidden_from_those_outside(server):
    club = server.guild.create_role("Club")
    room = server.private_channel("club", club)
    insider, outsider = server.member("insider", club), server.member("outsider")
    await server.slash("match practice", insider, room)
    for command in ("match record", "log"):
        assert "no match 1" in refused(await server.slash(command, outsider, number=1))
        assert "no match 1" in refused(await server.slash(command, number=1))  # Nor a manager.
        assert (await server.slash(command, insider, number=1)).response.attachments
    for command in ("match list", "match status"):
        assert str(room.id) not in text_of(await server.slash(command, outsider))
        assert str(room.id) in text_of(await server.slash(command, insider))


async def test_a_panel_leaves_out_a_match_that_its_player_cannot_see(server):
    owner, club = server.member("owner"), server.guild.create_role("Club")
    await matches.owned_teams(server, Ann=owner.id)
    room = server.private_channel("club", club)
    await server.slash("match new", server.member("insider", club), room, home="Reds", away="Blues")
    assert "no seat" in refused(await server.slash("panel", owner))


async def test_neither_record_nor_explain_links_one_players_characters(server):
    owner, other = server.member("owner"), server.member("other")
    await matches.owned_teams(server, Ann=owner.id, Bo=owner.id)
    await server.slash("match new", home="Reds", away="Blues")
    await server.press(owner, "Check in")
    await server.slash("match join", other, seat="Cy")
    await server.move_on_until("Round 2 · Declaration")
    await server.press(other, "Cautious")
    await server.press(owner, "All of them", await server.press(owner, "Cautious"))
    await server.move_on_until("Round 3 · Declaration")
    # Naming Cy alone would leave Ann and Bo as the pair who answered together.
    assert not any(entry["for"] for entry in (await record(server))["history"])
    explained = text_of(await server.slash("match explain", other, character="Ann", round=2))
    assert "by their player" in explained
    assert "<t:" not in explained
    assert "<t:" in text_of(await server.slash("match explain", owner, character="Ann", round=2))
    await server.slash("referee give", character="Ann", to=other)
    assert "<t:" not in text_of(
        await server.slash("match explain", other, character="Ann", round=2)
    )


async def test_the_record_does_not_link_characters_who_were_answered_for_in_turn(server):
    owner, other = server.member("owner"), server.member("other")
    await matches.owned_teams(server)
    await server.slash("match new", home="Reds", away="Blues")
    await server.slash("match join", other, seat="Di")
    assert [entry["for"] for entry in (await record(server))["history"]] == [[], ["Di"]]
    await server.slash("match join", owner, seat="Ann")
    await server.slash("match leave", owner)
    await server.slash("match join", owner, seat="Cy")
    assert not any(entry["for"] for entry in (await record(server))["history"])


async def test_entering_your_own_character_seats_you_and_does_not_name_you(server):
    owner = server.member("owner")
    await matches.owned_teams(server, Ann=owner.id)
    await server.slash("play", owner, game="duel", characters="Ann, Bo")
    assert "✅ Ann" in server.board_text()
    told = refused(await server.slash("match next", server.member("other")))
    await server.slash("match pause", owner)
    history = (await record(server))["history"]
    for shown in (told, server.channel_text(), str(history)):
        assert "owner" not in shown
        assert str(owner.id) not in shown
    assert not any(entry["for"] for entry in history)


async def test_plus_commands_in_the_channel_do_not_show_whom_their_typist_plays(server):
    owner, other = server.member("owner"), server.member("other")
    await matches.owned_teams(server, Ann=owner.id, Bo=other.id)
    bot = server.env.bot.user.mention
    await owner.send(server.channel, f"{bot} +play duel=Ann, Bo")
    assert "⏳ Ann" in server.board_text()
    for person in (owner, other):
        await server.press(person, "Check in")
    for _ in range(3):
        await owner.send(server.channel, f"{bot} +match/next")
    assert "playing against" in text_of(server.dms(owner)[-1])
    assert "playing against" not in server.channel_text()


async def test_a_reminder_pings_only_where_owners_are_shown(server):
    async def show_owners(request):
        await servers.save_settings(request.tx, servers.ServerSettings(show_owners=True))

    await server.do(show_owners)
    [bram] = await matches.declaration(server, "Bram Coldwell")
    await server.slash("match deadline", time="3h")
    await server.env.advance_time(3 * HOUR - 1)
    assert [
        user.id for post in server.posts() if "⏰" in text_of(post) for user in post.mentions
    ] == [bram.id]


async def test_a_deleted_channels_match_stays_with_its_own_people_whatever_it_was_before(server):
    room = server.guild.create_text_channel("yard")  # It may have been made private since.
    host, player, outsider = (server.member(name) for name in ("host", "player", "outsider"))
    await server.slash("match practice", host, room)
    await server.slash("match join", player, room, seat="Gryffindor")
    server.env.backend.delete_channel(room.id)
    await server.env.settle()
    for person in (host, player, server.referee):
        assert (await server.slash("match record", person, number=1)).response.attachments
    assert "no match 1" in refused(await server.slash("match record", outsider, number=1))


async def test_no_notice_tells_an_outsider_of_a_private_match(server):
    club = server.guild.create_role("Club")
    insider, outsider = server.member("insider", club), server.member("outsider")
    await matches.owned_teams(server, Ann=insider.id, Bo=outsider.id)
    room = server.private_channel("club", club)
    await server.slash("match new", insider, room, home="Reds", away="Blues", pace="post")
    await server.env.advance_time(20 * HOUR)
    assert "still waiting" in text_of(server.dms(insider)[-1])
    assert list(map(text_of, server.dms(outsider))) == []


async def test_moving_a_private_match_into_the_open_asks_first(server):
    club = server.guild.create_role("Club")
    insider = server.member("insider", club)
    await server.slash("match practice", insider, server.private_channel("club", club))
    question = await server.slash("match here", insider, number=1)
    assert "poses included" in refused(question)
    assert server.posts() == []
    await server.press(insider, "Confirm", question)
    assert "Take a seat" in server.board_text()
