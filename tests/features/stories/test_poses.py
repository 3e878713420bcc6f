import pytest

from quidbot.features.stories import poses
from tests.bot.server import labels, options, refused, text_of
from tests.features.match.matches import AWAY, HOME, declaration, lobby
from tests.features.stories.reading import logs

ADELA, BRAM, JORY = HOME[0], HOME[1], AWAY[0]


async def pose(server, player, text, **given):
    return await player.submit_modal(
        await server.slash("pose add", player, **given), {"pose": text}
    )


async def clip(server, player, message, channel=None):
    return await player.context_menu(channel or server.channel, "Add to match log", message)


async def proxied(server, name, text):
    return await server.guild.create_webhook(server.channel, "Tupperhook").send(text, username=name)


async def page(server):
    return (await logs(server))[0]


async def test_a_pose_goes_in_the_round_just_played_and_names_no_account(server):
    [player] = await declaration(server, ADELA)
    await pose(server, player, "She *dives*.\n\n\n# Then <b>up</b>\n---\n1. again")
    await server.restart()
    for log in await logs(server):
        assert "She dives." in log.sections["Round 1"] and "<em>dives</em>" in log.source
        assert all(line in log.text for line in ("# Then <b>up</b>", "---", "1. again"))
        assert player.name not in log.source


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**up *and* away**", "<strong>up <em>and</em> away</strong>"),
        ("*up **and** away*", "<em>up <strong>and</strong> away</em>"),
        ("_soft_ and *low*", "<em>soft</em> and <em>low</em>"),
        ("2 * 3 * 4, a_b_c, *stray *stars", "2 * 3 * 4, a_b_c, *stray *stars"),
    ],
)
async def test_a_pose_keeps_discords_bold_and_italics(server, typed, shown):
    [player] = await lobby(server, ADELA)
    await pose(server, player, typed)
    assert all(shown in log.source for log in await logs(server))


async def test_the_board_offers_a_pose_while_posing_and_the_log_at_full_time(server):
    [player] = await lobby(server, ADELA)
    assert not {"Pose", "Log"} & set(labels(server.board()))
    await server.move_on_until("posing")
    await player.submit_modal(await server.press(player, "Pose"), {"pose": "Loops."})
    await server.move_on_until("Round 2 · Declaration")
    assert not {"Pose", "Log"} & set(labels(server.board()))
    await server.slash("referee end")
    await player.submit_modal(await server.press(player, "Pose"), {"pose": "Lands."})
    files = (await server.press(server.member("Spectator"), "Log")).response.attachments
    assert [each.filename for each in files[:2]] == ["match-1.html", "match-1.md"]
    assert "Lands." in (await page(server)).sections["Round 1"]


async def test_a_pose_can_be_edited_and_removed_even_after_the_seal(server):
    [player] = await declaration(server, ADELA)
    saved = await pose(server, player, "First try")
    await server.slash("referee end")
    await server.slash("match seal")
    form = await server.press(player, "Edit", saved)
    assert "First try" in str(form.modal)
    saved = await player.submit_modal(form, {"pose": "Second try"})
    text = (await page(server)).text
    assert "Second try" in text and "First try" not in text
    await server.press(player, "Remove", saved)
    assert "Second try" not in (await page(server)).text


async def test_someone_with_two_characters_is_asked_which(server):
    [player] = await lobby(server, ADELA)
    await server.press(player, BRAM)
    asked = await server.slash("pose add", player)
    assert list(options(asked.response)) == [ADELA, BRAM]
    await player.submit_modal(await server.press(player, BRAM, asked), {"pose": "Stretches."})
    await server.env.advance_time(5)
    asked = await clip(server, player, await player.send(server.channel, "Yawns."))
    await server.press(player, ADELA, asked)
    words = " ".join((await page(server)).sections["Before the whistle"].split())
    assert f"{BRAM} Stretches. {ADELA} Yawns." in words


async def test_only_the_referee_reaches_other_players_poses_and_only_to_remove_them(server):
    player, rival = await declaration(server, ADELA, JORY)
    await pose(server, player, "Something rude")
    assert "no such pose" in refused(await server.slash("pose list", rival))
    assert "do not play" in refused(await server.slash("pose add", rival, character=ADELA))
    assert "no character" in refused(await server.slash("pose add", server.member("Spectator")))
    shown = await server.press(server.referee, f"{ADELA}, round 1", await server.slash("pose list"))
    assert labels(shown.response) == ["Remove"]
    await server.press(server.referee, "Remove", shown)
    assert "Something rude" not in (await page(server)).text


async def test_a_former_referee_cannot_use_a_remove_button(server):
    player, rival = await declaration(server, ADELA, JORY)
    await pose(server, player, "Mine")
    await server.slash("referee handover", to=rival)
    shown = await server.press(rival, f"{ADELA}, round 1", await server.slash("pose list", rival))
    await server.slash("referee handover", to=server.referee)
    assert "Only the referee" in refused(await server.press(rival, "Remove", shown))


async def test_a_message_goes_in_the_round_in_which_it_was_written(server):
    [player] = await declaration(server, ADELA)
    message = await player.send(server.channel, "Waves <:owl:123456789012345678>")
    await server.env.advance_time(5)
    await server.move_on_until("Round 3")
    await clip(server, player, message)
    assert "Waves :owl:" in (await page(server)).sections["Round 1"]


@pytest.mark.parametrize("name", [ADELA, "adela", f"{ADELA} 🦁 | Chaser"])
async def test_a_proxied_message_belongs_to_the_character_that_it_names(server, name):
    player, rival = await lobby(server, ADELA, JORY)
    await server.press(player, BRAM)
    message = await proxied(server, name, "Mounts up.")
    assert "do not play" in refused(await clip(server, rival, message))
    assert f"{ADELA}, before the whistle" in text_of(await clip(server, player, message))


async def test_an_unknown_proxy_is_asked_about_and_other_peoples_messages_are_refused(server):
    player, rival = await lobby(server, ADELA, JORY)
    asked = await clip(server, player, await proxied(server, "Addy", "Mounts up."))
    assert list(options(asked.response)) == [ADELA]
    for message in await rival.send(server.channel, "Sneers."), server.board():
        assert "only your own" in refused(await clip(server, player, message))
    await clip(server, player, await proxied(server, "Addy", "Something else."))
    assert "no longer have" in refused(await server.press(player, ADELA, asked))


@pytest.mark.parametrize(("button", "kept"), [("Add to it", True), ("Replace it", False)])
async def test_a_second_message_never_silently_replaces_a_pose(server, button, kept):
    [player] = await declaration(server, ADELA)
    await pose(server, player, "Part one")
    stands = server.guild.create_text_channel("stands")
    asked = await clip(server, player, await player.send(stands, "Part two"), stands)
    await server.press(player, button, asked)
    text = (await page(server)).text
    assert "Part two" in text and ("Part one" in text) == kept


async def test_limits_are_named_and_cost_no_pose(server, monkeypatch):
    monkeypatch.setattr(poses, "MOST_IN_A_MATCH", 1)
    [player] = await declaration(server, ADELA)
    await pose(server, player, "x" * 4000)
    assert "no words" in refused(await pose(server, player, " \u200b "))
    asked = await clip(server, player, await player.send(server.channel, "More"))
    assert "4,000" in refused(await server.press(player, "Add to it", asked))
    assert "full" in refused(await server.slash("pose add", player, round=2))
    assert "not reached" in refused(await server.slash("pose add", player, round=3))
    assert "x" * 4000 in (await page(server)).text


async def test_undo_keeps_a_pose(server):
    [player] = await lobby(server, ADELA)
    await server.slash("match next")
    await pose(server, player, "Kicks off.", round=1)
    await server.slash("match undo")
    assert "Kicks off." in (await page(server)).text
