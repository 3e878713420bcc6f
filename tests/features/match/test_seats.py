"""Taking seats, the private panel, and keeping matches and servers apart."""

from tests.bot.server import Server, labels, options, refused, text_of
from tests.features.match import matches
from tests.features.match.matches import HOME, asked, record, step


async def test_an_owner_checks_in_with_one_press_and_keeps_the_seat(server):
    owner, stranger = server.member("owner"), server.member("stranger")
    rows = f"name,team,position,player\nAnn,Reds,Chaser,{owner.id}\nBo,Blues,Seeker,{owner.id}\n"
    await server.import_roster("two.csv", rows.encode())
    await server.slash("match new", home="Reds", away="Blues")
    assert "Ann" not in options(server.board())
    assert "Someone else is playing" in refused(
        await server.slash("match join", stranger, seat="Ann")
    )
    await server.press(owner, "Check in")
    await server.env.advance_time(matches.MINUTE)
    assert "✅ Ann" in server.board_text()
    assert "✅ Bo" in server.board_text()
    await server.slash("match leave", owner, character="Bo")
    assert "⏳ Bo" in server.board_text()
    assert str(owner.id) not in server.channel_text() + str(await record(server))


async def test_a_spectator_who_presses_a_style_is_offered_a_seat(server):
    await matches.declaration(server, "Bram Coldwell")
    spectator = server.member("spectator")
    offer = await server.press(spectator, "Reckless")
    assert "no seat" in refused(offer)
    await server.press(spectator, "Effie Kemble", offer)
    assert asked(server, HOME) == ["Bram Coldwell", "Effie Kemble"]


async def test_one_panel_serves_characters_in_several_matches(server):
    [person, _] = await matches.declaration(server, "Bram Coldwell", "Niall Dray")
    second = server.guild.create_text_channel("second")
    await server.slash("match new", None, second, home="Ravenclaw", away="Hufflepuff")
    await server.slash("match join", person, second, seat="Hugo")
    await server.move_on_until("Round 2 · Declaration", second)

    panel = await server.slash("panel", person)
    assert "Hugo Ives" in refused(panel)
    panel = await server.press(person, "Cautious", panel)
    assert "Bram Coldwell will fly Cautious" in text_of(panel)
    panel = await server.press(person, "Reckless", panel)
    assert "Hugo Ives will fly Reckless" in text_of(panel)
    assert "Declaration" not in server.board_text(second)
    assert step(server) == "Round 2 · Declaration"


async def test_a_whole_team_can_fly_one_style_in_two_presses(server):
    [person] = await matches.lobby(server, "All of Gryffindor")
    await server.move_on_until("Round 2 · Declaration")
    await server.press(person, "All of them", await server.press(person, "Cautious"))
    assert step(server) == "Round 2 · Strategy"


async def test_a_match_runs_in_a_thread_beside_its_channel(server):
    await server.slash("match practice")
    made = await server.env.bot.get_channel(server.channel.id).create_thread(name="friendly")
    [thread] = server.channel.threads
    await made.add_user(server.referee.member or server.referee)
    await server.env.settle()
    await server.slash("match practice", None, thread)
    await server.move_on_until("Full time", thread)
    assert step(server) == "Take a seat"


async def test_no_server_sees_anothers_teams_or_matches(server):
    await matches.declaration(server, "Bram Coldwell")
    other = Server(server.env, server.database, "Durmstrang")
    await server.env.settle()
    assert "no teams" in refused(
        await other.slash("match new", home="Gryffindor", away="Slytherin")
    )
    assert "no match 1" in refused(await other.slash("match record", number=1))
    assert await other.referee.autocomplete(other.channel, "match new", "home", "") == []


async def test_the_wrong_person_step_or_channel_is_told_what_they_can_do(server):
    bram, _ = await matches.lobby(server, "Bram Coldwell", "Adela Quarrie")
    elsewhere = server.guild.create_text_channel("library")
    assert server.channel.mention in refused(await server.slash("match status", bram, elsewhere))
    assert "/panel" in refused(await server.press(bram, "Start"))
    assert "still being played" in refused(await server.slash("match practice"))
    await server.slash("match next")
    assert "Adela Quarrie is making it" in refused(await server.press(bram, "Roll Strategy"))
    assert "Styles are closed" in refused(await server.slash("move", bram, move="declare reckless"))
    assert "not a move" in refused(await server.slash("move", bram, move="somersault"))


async def test_the_board_comes_back_by_itself_as_poses_pile_up(server):
    [bram] = await matches.declaration(server, "Bram Coldwell")
    for pose in range(30):
        await bram.send(server.channel, f"Pose {pose}")
    assert sum(message.id > server.board().id for message in server.channel.history()) < 12
    assert server.channel_text().count("Waiting for") == 1


async def test_a_rename_shows_at_once_and_the_former_name_still_works(server):
    [bram] = await matches.lobby(server, "Bram Coldwell")
    await server.slash("character rename", name="Bram", to="Zed")
    assert "✅ Zed" in server.board_text()
    assert text_of(await server.slash("panel", bram, character="Bram")).startswith("Zed")


async def test_details_brings_a_quiet_player_back(server):
    [bram] = await matches.declaration(server, "Bram Coldwell")
    await server.slash("referee offline", character="Bram")
    post = next(each for each in server.posts() if "Details" in str(labels(each)))
    await server.press(bram, labels(post)[0], post)
    assert "on-line already" in refused(await server.slash("referee back", character="Bram"))
