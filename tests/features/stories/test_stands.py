import discord

from tests.bot.server import labels, refused, text_of
from tests.features.match.matches import HOME, lobby, record
from tests.features.stories.reading import bylines, logs


async def in_stands(server, fan, label):
    return await server.press(fan, label, await server.press(fan, "Stands"))


async def test_cheers_and_picks_are_counted_once_each_and_change_nothing(server):
    await lobby(server)
    fans, before = [server.member(f"fan{n}") for n in range(3)], await record(server)
    for fan, team in zip(fans, ["Gryffindor", "Gryffindor", "Slytherin"], strict=True):
        for label in ("Pick Slytherin", f"Pick {team}", f"Cheer {team}", f"Cheer {team}"):
            await in_stands(server, fan, label)
    [crowd] = [text_of(post) for post in server.posts() if "🔮" in text_of(post)]
    assert crowd.count("2 for Gryffindor and 1 for Slytherin") == 2 and "fan" not in crowd
    assert await record(server) == before
    late = await server.press(fans[0], "Stands")
    await server.slash("match next")
    assert "picks are closed" in refused(await server.press(fans[0], "Pick Slytherin", late))
    assert "Pick Slytherin" not in labels((await server.press(fans[0], "Stands")).response)
    await server.slash("referee forfeit", team="Slytherin")
    for log in await logs(server):
        assert "2 of 3 picked the winner" in log.text and "fan0" not in log.source


async def test_a_spectator_poses_under_any_name_but_a_players(server):
    await lobby(server)
    fan = server.member("Fan")
    for name in "Old Ogg", HOME[0].upper():
        form = await in_stands(server, fan, "Pose from the stands")
        await fan.submit_modal(form, {"name": name, "pose": "Waves a scarf."})
    assert [name for name, _ in await bylines(server)] == [
        "Old Ogg, in the stands",
        "From the stands",
    ]
    assert server.channel_text().count("Waves a scarf.") == 2


async def test_the_bot_does_not_speak_for_someone_who_may_not(server):
    await lobby(server)
    channel = server.env.bot.get_channel(server.channel.id)
    muted = server.guild.create_role("Muted")
    await channel.set_permissions(
        channel.guild.get_role(muted.id), overwrite=discord.PermissionOverwrite(send_messages=False)
    )
    answer = await in_stands(server, server.member("Troll", muted), "Pose from the stands")
    assert "able to write" in refused(answer)
