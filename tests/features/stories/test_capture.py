import re

import discord
import pytest

from quidbot import games
from quidbot.features.stories import poses
from quidbot.features.stories.store import Voice
from tests.bot.server import make_bot, options, refused
from tests.features.match.matches import AWAY, HOME, HOUR, declaration, lobby
from tests.features.stories.reading import bylines, logs, page, proxied, written

ADELA, BRAM, EFFIE, JORY = HOME[0], HOME[1], HOME[4], AWAY[0]


@pytest.fixture
def simcord_bot(tmp_path):
    return make_bot(tmp_path / "quidbot.db", message_content=True)


async def go_down(server):
    await server.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    await server.env.advance_time(5)


async def come_up(server):
    await server.env.advance_time(5)
    await server.env.restart_bot(make_bot(server.database, message_content=True))
    await server.env.settle()


async def test_players_the_referee_and_the_stands_are_logged_in_order(server):
    await server.referee.send(server.channel, "Before there is a match.")
    [player] = await lobby(server, ADELA)
    assert server.channel_text().count("📜") == 1
    fan, other = server.member("Fan"), server.guild.create_text_channel("hall")
    robot = server.guild.add_member(server.env.create_user("Dyno", bot=True))
    await server.referee.send(server.channel, "Rain sweeps the pitch.")
    await player.send(server.channel, f"Adela nods to {fan.mention}. ((back soon))")
    await player.send(server.channel, "((back))")
    await player.send(server.channel, f"<@{server.env.bot.user.id}> what now?")
    await player.send(other, "Adela eats toast.")
    await robot.send(server.channel, "Level up!")
    await proxied(server, "GitHub", "3 new commits")
    await fan.send(server.channel, "A banner unfurls.")
    await player.send(server.channel, "She mounts up.")
    assert await bylines(server) == [
        ("The referee", "Rain sweeps the pitch."),
        (ADELA, "Adela nods to @Fan."),
        ("", "A banner unfurls."),
        (ADELA, "She mounts up."),
    ]
    assert all(str(fan.id) not in log.source for log in await logs(server))


async def test_nothing_says_whom_an_account_plays_or_that_it_plays_until_its_owner_has(server):
    [player], fan = await lobby(server, ADELA), server.member("Fan")
    await server.move_on_until("to pose or pass")
    for person in player, fan:
        await person.send(server.channel, "good luck Adela")
    await server.env.advance_time(20)
    first, second = re.findall(
        '<article class="(?:pose|stands).*?</a', (await page(server)).source, re.S
    )
    assert first == second and ADELA not in first
    assert "Posed" not in server.board_text() and not server.dms(player)
    assert "no such pose" in refused(await server.slash("pose list", character=ADELA))


async def test_one_tap_signs_a_pose_with_no_name_in_it_and_those_of_later_matches(server):
    [player] = await lobby(server, ADELA)
    for text in "I check my broom.", "She dives.":
        await player.send(server.channel, text)
        await server.move_on_until("to pose or pass")
    await server.env.advance_time(20)
    [asked] = server.dms(player)
    await server.press(player.user, f"Sign as {ADELA}", asked)
    assert [name for name, _ in await bylines(server)] == [ADELA, ADELA]
    assert f"Posed: {ADELA}" in server.board_text()
    await server.slash("referee end")
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    await server.press(player, ADELA)
    await player.send(server.channel, "She stretches.")
    assert await bylines(server) == [(ADELA, "She stretches.")]


async def test_signing_in_a_private_channel_says_nothing_in_a_public_one(server):
    await server.import_roster()
    player = server.member("Sam", server.staff_role)
    for place, text in (
        (server.private_channel("den", server.staff_role), "Adela nods."),
        (server.channel, "She nods."),
    ):
        await server.slash("match new", None, place, home="Gryffindor", away="Slytherin")
        await server.press(player, ADELA, server.board(place))
        await player.send(place, text)
    assert await bylines(server, number=1) == [(ADELA, "Adela nods.")]
    assert await bylines(server) == [("", "She nods.")]


async def test_a_practice_match_has_no_secrets_and_its_referee_can_play_and_set_the_scene(server):
    await server.slash("match practice")
    name = next(label for label in options(server.board()) if "," not in label)
    await server.press(server.referee, name)
    for text in "She dives.", "Rain sweeps the pitch.", "*shivers*":
        await server.referee.send(server.channel, text)
    await server.member("Fan").send(server.channel, "A banner unfurls.")
    assert [by for by, _ in await bylines(server)] == [name, "The referee", name, "From the stands"]


async def test_whoever_opens_a_duel_with_their_own_character_is_not_called_its_referee(server):
    await server.import_roster()
    await server.slash("character give", name=ADELA, to=(player := server.member("Sam")))
    await server.slash("play", player, game="duel", characters=ADELA)
    await player.send(server.channel, "The wand is heavy.")
    assert await bylines(server) == [("", "The wand is heavy.")]


async def test_the_board_says_who_has_posed_until_the_pose_is_gone(server):
    [player] = await lobby(server, ADELA)
    await server.press(player, BRAM)
    await player.send(server.channel, "The wind tugs at Quarrie's robes.")
    await server.move_on_until("to pose or pass")
    await player.send(server.channel, "b: He dives.")
    await proxied(server, "Bram", "He dives.")
    assert f"Posed: {BRAM}\n" in server.board_text()
    climb = await player.send(server.channel, "She passes to Bram.")
    assert f"Posed: {ADELA}, {BRAM}\n" in server.board_text()
    await player.delete(climb)
    assert f"Posed: {BRAM}\n" in server.board_text()


async def test_a_proxy_takes_the_place_only_of_its_own_message(server):
    player, rival = await lobby(server, ADELA, JORY)
    await player.send(server.channel, "Adela nods. Yes.")
    await proxied(server, "Jory", "Yes.")
    await rival.send(server.channel, f"j: He sneers.\nj: {'He spits. ' * 9}")
    await proxied(server, "Jory", "He sneers.")
    assert await bylines(server) == [
        (ADELA, "Adela nods. Yes."),
        (JORY, "Yes."),
        (JORY, "He sneers."),
    ]


async def test_someone_with_two_characters_is_asked_once_and_a_name_changes_the_speaker(server):
    [player] = await lobby(server, ADELA)
    await server.press(player, BRAM)
    for text in "Up.", "Down.":
        await player.send(server.channel, text)
    await server.env.advance_time(20)
    [asked] = server.dms(player)
    assert [name for name, _ in await bylines(server)] == ["", ""]
    await server.press(player.user, f"Sign as {ADELA}", asked)
    for text in "Round.", "Bram spins past Adela.", "He grins.":
        await player.send(server.channel, text)
    assert [name for name, _ in await bylines(server)] == [ADELA, ADELA, ADELA, BRAM, BRAM]


async def test_nobody_is_asked_what_their_proxy_has_answered(server):
    [player] = await lobby(server, ADELA)
    await server.press(player, BRAM)
    await player.send(server.channel, "b: Up.")
    await proxied(server, "Bram", "Up.")
    await server.env.advance_time(20)
    assert await bylines(server) == [(BRAM, "Up.")]
    await player.send(server.channel, "That went well.")
    await server.env.advance_time(20)
    assert not server.dms(player)


async def test_a_proxied_pose_appears_once_and_is_its_writers_to_remove(server):
    [player] = await lobby(server, EFFIE)
    original = await player.send(server.channel, "e: She loops.")
    await proxied(server, "Effie | The Burrow", "She loops.")
    assert await bylines(server) == [(EFFIE, "She loops.")]
    await player.delete(original)
    await player.send(server.channel, "m: Careful, dear!")
    await proxied(server, "Mum | The Burrow", "Careful, dear!")
    await player.send(server.channel, "Effie is my favourite")
    assert await bylines(server) == [
        (EFFIE, "She loops."),
        ("Mum", "Careful, dear!"),
        ("", "Effie is my favourite"),
    ]
    assert "Burrow" not in (await page(server)).source
    assert len(options((await server.slash("pose list", player)).response)) == 3


async def test_edits_and_deletions_follow_and_a_removed_pose_stays_out(server):
    [player] = await lobby(server, ADELA)
    texts = "Adlea dives.", "She sulks.", "((She waves.))", "She swears."
    typo, sulk, aside, oath = [await player.send(server.channel, text) for text in texts]
    listed = await server.slash("pose list", player)
    menu, _ = next(iter(options(listed.response).values()))
    latest = listed.response.components[0]["components"][0]["options"][0]["value"]
    shown = await player.select(listed.response, [latest], custom_id=menu)
    await server.press(player, "Remove", await server.press(player, "Remove", shown))
    await player.edit(typo, "Adela dives.")
    await player.delete(sulk)
    await player.edit(aside, "She waves.")
    await player.edit(oath, "She swears again.")
    expected = [(ADELA, "Adela dives."), (ADELA, "She waves.")]
    assert await bylines(server) == expected
    await go_down(server)
    await come_up(server)
    assert await bylines(server) == expected


async def test_what_happened_while_the_bot_was_down_is_caught_up_on(server):
    [player] = await declaration(server, ADELA, pace="post")
    typo, sulk = [await player.send(server.channel, t) for t in ("Adela dvies.", "Adela sulks.")]
    await go_down(server)
    await player.edit(typo, "Adela dives.")
    await player.delete(sulk)
    await proxied(server, "Jory", "He sneers.")
    for _ in range(100):  # A page of history.
        await player.send(server.channel, "((hello?))")
    await player.send(server.channel, "She climbs.")
    await come_up(server)
    assert await bylines(server) == [
        (ADELA, "Adela dives."),
        (JORY, "He sneers."),
        (ADELA, "She climbs."),
    ]


async def test_last_words_are_caught_up_on_but_not_what_came_after(server):
    [player] = await declaration(server, ADELA)
    await server.slash("referee end")
    await go_down(server)
    for text in "Adela lands.", "Adela has tea.":
        await player.send(server.channel, text)
        await server.env.advance_time(2 * HOUR)
    await come_up(server)
    assert await bylines(server) == [(ADELA, "Adela lands.")]


async def test_a_match_opened_without_the_intent_is_logged_only_from_a_notice_on(server):
    await server.env.restart_bot(make_bot(server.database))
    [player] = await lobby(server, ADELA)
    await player.send(server.channel, "Adela thinks nobody is listening.")
    assert "📜" not in server.channel_text()
    for text in "Adela waves.", "Adela bows.":
        await go_down(server)
        await come_up(server)
        await player.send(server.channel, text)
    assert server.channel_text().count("From now on") == 1
    assert await bylines(server) == [(ADELA, "Adela waves."), (ADELA, "Adela bows.")]


async def test_players_have_an_hour_after_full_time_and_a_purge_then_costs_nothing(server):
    [player] = await declaration(server, ADELA)
    await server.slash("referee end")
    await server.env.advance_time(60)
    await player.send(server.channel, "Adela lands.")
    await player.send(server.channel, "Adela shakes your hand.")
    await player.send(server.channel, "gg all")
    await server.member("Fan").send(server.channel, "Chess club is at six.")
    await server.env.advance_time(HOUR)
    await player.send(server.channel, "Adela has tea.")
    channel = server.env.bot.get_channel(server.channel.id)
    await channel.delete_messages([each async for each in channel.history() if not each.author.bot])
    await server.env.settle()
    assert await bylines(server) == [(ADELA, "Adela lands."), (ADELA, "Adela shakes your hand.")]


@pytest.mark.parametrize("game", games.NAMES)
async def test_every_game_logs_its_channel(server, game):
    await server.slash("play", game=game)
    await server.slash("match join", seat="side0")
    await server.slash("match next")
    await server.referee.send(server.channel, "The wind drops.")
    [(heading, _, words)] = await written(server)
    assert (heading, words) == ("Round 1", "The wind drops.")


async def test_a_full_log_says_so_once_and_the_stands_cannot_fill_it(server, monkeypatch):
    monkeypatch.setitem(poses.MOST_IN_A_MATCH, Voice.STANDS, 1)
    [player], fan = await lobby(server, ADELA), server.member("Fan")
    for text in "One.", "Two.", "Three.":
        await fan.send(server.channel, text)
    await player.send(server.channel, "Adela waves.")
    assert server.channel_text().count("is full") == 1
    assert [words for _, words in await bylines(server)] == ["One.", "Adela waves."]


async def test_a_purge_in_mid_match_costs_no_pose_even_after_a_restart(server):
    [player] = await declaration(server, ADELA)
    poses = ["Adela dives.", "Adela climbs."]
    sent = [await player.send(server.channel, each) for each in poses]
    await server.env.bot.get_channel(server.channel.id).delete_messages(sent)
    await server.env.settle()
    await server.restart()
    assert await bylines(server) == [(ADELA, each) for each in poses]
