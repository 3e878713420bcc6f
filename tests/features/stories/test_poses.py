import pytest

from quidbot.core.text import plain
from quidbot.features.match.current import Match
from tests.bot.server import labels, options, refused, text_of
from tests.features.match.matches import AWAY, HOME, declaration, lobby
from tests.features.stories.reading import bylines, logs, page, pose, proxied, written

ADELA, BRAM, JORY = HOME[0], HOME[1], AWAY[0]


async def add_message(server, player, message, channel=None):
    return await player.context_menu(channel or server.channel, "Add to match log", message)


async def move_on_to(server, wanted):
    for _ in range(60):
        match = await server.do(Match.numbered, 1)
        if wanted(match.play.step):
            return match
        await server.slash("match next")
    raise AssertionError("The match never got there")


async def test_the_form_posts_under_the_characters_name_and_names_no_account(server):
    [player] = await declaration(server, ADELA)
    await pose(server, player, "She *dives* ||and fouls||. @everyone\n\n\n# Then <b>up</b>\n---")
    [post] = [each for each in server.posts() if "She dives" in text_of(each)]
    assert ADELA in text_of(post) and "||and fouls||" in text_of(post)
    assert player.name not in text_of(post) and not post.mention_everyone
    await server.restart()
    for log in await logs(server):
        assert "She dives" in log.sections["Round 1"] and "<em>dives</em>" in log.source
        assert all(line in log.text for line in ("# Then <b>up</b>", "---"))
        assert player.name not in log.source


async def test_editing_and_removing_a_pose_reach_its_post(server):
    [player] = await lobby(server, ADELA)
    form = await server.press(player, "Edit", await pose(server, player, "First try"))
    assert "First try" in str(form.modal)
    saved = await player.submit_modal(form, {"pose": "Second try"})
    assert await bylines(server) == [(ADELA, "Second try")]
    assert "Second try" in server.channel_text() and "First try" not in server.channel_text()
    asked = await server.press(player, "Remove", saved)
    assert await bylines(server) != []
    await server.press(player, "Remove", asked)
    assert await bylines(server) == [] and "Second try" not in server.channel_text()


async def test_a_writer_removes_all_of_their_words_and_nobody_elses(server):
    player, rival = await lobby(server, ADELA, JORY)
    for writer, text in (player, "One."), (rival, "Two."), (player, "Three."):
        await pose(server, writer, text)
    listed = await server.slash("pose list", player)
    asked = await server.press(player, "Remove all of mine", listed)
    await pose(server, player, "Since.")
    await server.press(player, "Remove all", asked)
    assert await bylines(server) == [(JORY, "Two."), (ADELA, "Since.")]
    assert "Three." not in server.channel_text()


async def test_someone_with_two_characters_is_asked_once_and_can_change_in_the_form(server):
    [player] = await lobby(server, ADELA)
    await server.press(player, BRAM)
    asked = await server.slash("pose add", player)
    assert list(options(asked.response)) == [ADELA, BRAM]
    await player.submit_modal(await server.press(player, BRAM, asked), {"pose": "Stretches."})
    await pose(server, player, "Yawns.")
    form = await server.slash("pose add", player)
    await player.submit_modal(form, {"speaker": [ADELA], "pose": "Glares."})
    await pose(server, player, "Sighs.")
    assert [name for name, _ in await bylines(server)] == [BRAM, BRAM, ADELA, ADELA]


async def test_the_next_holder_of_a_seat_cannot_touch_the_poses_of_the_last(server):
    first, rival = await lobby(server, ADELA, JORY)
    await pose(server, first, "Mine.")
    await server.slash("match leave", first)
    await server.press(second := server.member("Second"), ADELA)
    assert "no such pose" in refused(await server.slash("pose list", second))
    await pose(server, second, "Mine now.")
    assert await bylines(server) == [(ADELA, "Mine."), (ADELA, "Mine now.")]
    assert "do not play" in refused(await server.slash("pose add", rival, character=ADELA))
    assert "1 pose" in text_of(await server.slash("pose list", first))


async def test_the_referee_can_only_remove_anothers_pose_and_only_while_referee(server):
    player, rival = await declaration(server, ADELA, JORY)
    await pose(server, player, "Something rude")
    await server.slash("referee handover", to=rival)
    shown = await server.press(rival, f"{ADELA}, round 1", await server.slash("pose list", rival))
    assert labels(shown.response) == ["Remove"]
    asked = await server.press(rival, "Remove", shown)
    await server.slash("referee handover", to=server.referee)
    assert "Only the referee" in refused(await server.press(rival, "Remove", asked))


async def test_a_pose_in_a_star_moment_stands_between_its_setting_and_its_outcome(server):
    people = dict(zip(HOME + AWAY, await lobby(server, *HOME, *AWAY), strict=True))
    for person in people.values():
        await server.slash("orders", person, orders="reckless")
    match = await move_on_to(server, lambda step: step.scene and len(step.waiting) > 3)
    cast = [match.state.seats[seat].name for seat in match.play.step.waiting]
    for number, name in reversed(list(enumerate(cast))):
        await pose(server, people[name], f"Pose {number}.")
    await server.slash("match next")
    notes = (await server.do(Match.numbered, 1)).last.notes
    moments = [[plain(line) for line in note.lines] for note in notes if "⭐" in note.title]
    assert len(moments) > 1
    for log in await logs(server):
        section = log.sections[f"Round {match.state.round}"]
        for number, name in enumerate(cast):
            setting, choice, *_ = next(lines for lines in moments if name in " ".join(lines))
            assert section.index(setting) < section.index(f"Pose {number}.") < section.index(choice)


async def test_a_pose_is_of_the_last_round_until_the_new_one_has_news(server):
    [player] = await declaration(server, ADELA)
    await pose(server, player, "One.")
    await server.slash("referee adjust", what="score", whose="away", change=10, reason="Blatching")
    await pose(server, player, "Two.")
    await pose(server, player, "Late.", round=0)
    assert [(heading, words) for heading, _, words in await written(server)] == [
        ("Before the whistle", "Late."),
        ("Round 1", "One."),
        ("Round 2", "Two."),
    ]
    assert "Two." in (await page(server)).text.partition("Blatching")[2]
    assert "not reached" in refused(await server.slash("pose add", player, round=3))


async def test_a_pose_that_an_undo_overtakes_follows_its_step_when_that_is_played_again(server):
    [player] = await lobby(server, ADELA)
    await move_on_to(server, lambda step: step.posing)
    await player.submit_modal(await server.press(player, "Pose"), {"pose": "She pants."})
    before = (await page(server)).sections["Round 1"].partition("She pants.")[0]
    await server.slash("match undo")
    assert await bylines(server) == [(ADELA, "She pants.")]
    await move_on_to(server, lambda step: step.posing)
    assert before[-200:] in (await page(server)).sections["Round 1"].partition("She pants.")[0]


async def test_without_the_intent_a_message_is_added_by_hand_where_it_was_written(server):
    [player] = await declaration(server, ADELA)
    hall = server.guild.create_text_channel("hall")
    await server.env.advance_time(5)
    message = await player.send(hall, "Waves <:owl:123456789012345678>")
    await player.send(server.channel, "Unheard.")
    await server.env.advance_time(5)
    await server.move_on_until("Round 3")
    for _ in range(2):
        await add_message(server, player, message, hall)
    assert await written(server) == [("Round 1", ADELA, "Waves :owl:")]


async def test_only_ones_own_messages_and_proxies_can_be_added(server):
    player, rival = await lobby(server, ADELA, JORY)
    message = await proxied(server, "Adela 🦁 | Chaser", "Mounts up.")
    assert "do not play" in refused(await add_message(server, rival, message))
    await add_message(server, player, message)
    for message in await rival.send(server.channel, "Sneers."), server.board():
        assert "only your own" in refused(await add_message(server, player, message))
    asked = await add_message(server, player, await proxied(server, "Addy", "Kicks off."))
    await server.press(player, f"Sign as {ADELA}", asked)
    assert await bylines(server) == [(ADELA, "Mounts up."), (ADELA, "Kicks off.")]


@pytest.mark.parametrize("text", ["x" * 4000, "*a " * 1333], ids=["plain", "stars"])
async def test_the_longest_pose_is_kept_whole_and_an_empty_one_is_refused(server, text):
    [player] = await lobby(server, ADELA)
    await pose(server, player, text)
    assert "no words" in refused(await pose(server, player, " \u200b "))
    assert await bylines(server) == [(ADELA, text.strip())]
