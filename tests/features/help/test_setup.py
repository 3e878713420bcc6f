import re

import discord
import pytest
from simcord.backend.errors import SetupError

from quidbot.bot.running import NEEDED
from quidbot.features.common import servers
from tests.bot.server import Server, labels, make_bot, refused, text_of
from tests.features.match.matches import HOUR, step
from tests.features.rosters.looking import preview, said

ROSTER = ("name,team,position", "Ann,Reds,Chaser")


def in_force(result):
    return [label[2:] for label in labels(result.response) if label.startswith("✓")]


def deny(server, *names):
    denial = discord.PermissionOverwrite(**dict.fromkeys(names, False))
    overwrites = {server.guild.default_role: denial}
    server.channel = server.guild.create_text_channel("stands", overwrites=overwrites)


async def choose(server, *choices):
    screen = await server.slash("setup")
    for label in choices:
        screen = await server.press(server.referee, label, screen)
    return screen


async def test_choices_are_kept_for_this_server_alone(server):
    usual = ["School", "Live", "FS3 3.2", "Owners hidden"]
    chosen = ["Professional", "By post", "FS3 3.3", "Owners shown"]
    assert in_force(await choose(server)) == usual
    assert in_force(await choose(server, *chosen)) == chosen
    await server.restart()
    assert in_force(await choose(server)) == chosen
    other = Server(server.env, server.database, "Durmstrang")
    assert in_force(await choose(other)) == usual
    assert in_force(await choose(server, *usual)) == usual


async def test_a_new_match_follows_the_choices(server):
    await choose(server, "Professional", "By post", "FS3 3.3", "Practice match")
    rules = await said(server, "rules")
    assert "match 1 began with" in rules
    assert "Level of play: professional" in rules
    assert "FS3 edition: 3.3" in rules
    await server.press(server.member("Robin"), "Ada Thorne")
    await server.move_on_until("Round 2 · Declaration")
    await server.env.advance_time(2 * HOUR)
    assert step(server) == "Round 2 · Declaration"


async def test_the_edition_reaches_rolls_outside_a_match(server):
    await choose(server, "FS3 3.3")
    assert "3.3" in await said(server, "odds", roll="5")


async def test_the_referee_role_makes_staff_until_it_is_taken_away(server):
    role = server.guild.create_role("Referees")
    helper = server.member("Wood", role)
    file = ("roster.csv", "\n".join(ROSTER).encode())
    assert "Only staff" in await said(server, "roster import", helper, file=file)
    screen = await server.slash("setup", referee_role=role)
    assert f"<@&{role.id}>" in text_of(screen)
    assert "Confirm" in labels((await server.slash("roster import", helper, file=file)).response)
    with pytest.raises(SetupError, match="not visible to this user"):
        await server.slash("setup", helper)
    await server.press(server.referee, "No referee role", screen)
    assert "Only staff" in await said(server, "roster import", helper, file=file)


async def test_everyone_cannot_be_the_referee_role(server):
    assert "smaller role" in await said(server, "setup", referee_role=server.guild.default_role)
    assert "None yet" in await said(server, "setup")


async def test_a_screen_stops_working_for_someone_no_longer_a_manager(server):
    screen = await server.slash("setup")
    guild = server.env.bot.get_guild(server.guild.id)
    await guild.get_role(server.staff_role.id).edit(permissions=discord.Permissions.none())
    assert "Manage Server" in refused(await server.press(server.referee, "By post", screen))


@pytest.mark.parametrize("name", [name for name, on in NEEDED if on and name != "read_messages"])
async def test_each_permission_in_the_invitation_is_named_when_lacking(server, name):
    deny(server, name)
    lack = (await said(server, "setup")).partition("I lack ")[2].partition(".")[0]
    assert name.replace("_", " ") in lack.lower()


async def test_the_warning_outlasts_a_press(server):
    deny(server, "embed_links", "attach_files")
    assert "I lack Embed Links and Attach Files." in text_of(await choose(server, "By post"))


async def test_manage_messages_is_only_optional(server):
    assert "Manage Messages" not in await said(server, "setup")
    deny(server, "manage_messages")
    screen = await said(server, "setup")
    assert "I have what I need" in screen
    assert "Optional: Manage Messages" in screen


async def test_the_next_step_is_a_roster_and_then_a_match(server):
    assert (await choose(server, "Paste a list")).modal
    await server.press(server.referee, "Confirm", await preview(server, *ROSTER, "Bo,Blues,Keeper"))
    assert "/match new" in await said(server, "setup")


async def test_a_first_setup_ends_with_a_scheduled_fixture_by_buttons_alone(server):
    async def fill(label, screen, text):
        form = await server.press(server.referee, label, screen)
        blank = re.search(r"'custom_id': '(\w+)'", str(form.modal["components"]))[1]
        return await server.referee.submit_modal(form, {blank: text})

    await fill("Time zone…", await choose(server, "Channels and time"), "new york")
    assert "America/New_York" in (await server.do(settings_of)).time_zone
    shown = await fill(
        "Paste a list", await choose(server), "\n".join([*ROSTER, "Bo,Blues,Keeper"])
    )
    for label in ("Confirm", "What next?"):
        shown = await server.press(server.referee, label, shown)
    shown = await fill("Start a season", shown, "Cup")
    await fill("Schedule the first fixture", shown, "Saturday 7pm")
    assert {"Going", "Maybe", "Can't"} <= set(labels(server.posts()[-1]))
    assert "all is ready" in await said(server, "setup")


async def settings_of(request):
    return await servers.settings(request.tx)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("europe/london", "Time zone: Europe/London"),
        ("Sydney", "Time zone: Australia/Sydney"),
        ("EST", "not a time zone that I know"),
        ("../etc/passwd", "not a time zone that I know"),
    ],
)
async def test_a_time_zone_is_a_place(server, typed, answer):
    assert answer in await said(server, "setup", time_zone=typed)


async def test_a_results_channel_is_chosen_only_if_the_bot_can_post_there(server):
    pitch = server.channel
    deny(server, "attach_files")
    assert "I lack Attach Files" in await said(server, "setup", results_channel=server.channel)
    assert "Results: none" in await said(server, "setup")
    assert f"Results: <#{pitch.id}>" in await said(server, "setup", results_channel=pitch)
    assert "Results: none" in text_of(await choose(server, "Channels and time", "No results"))


async def test_a_thread_needs_no_send_messages(server):
    async with server.inside() as bot:
        channel = bot.get_channel(server.channel.id)
        await channel.create_thread(name="final", type=discord.ChannelType.public_thread)
        await channel.set_permissions(channel.guild.me, send_messages=False)
    [thread] = server.channel.threads
    assert "I lack Send Messages" in await said(server, "setup")
    assert "I have what I need" in text_of(await server.slash("setup", None, thread))


async def test_it_says_how_to_switch_on_message_content(server):
    assert "Message Content Intent" in await said(server, "setup")
    await server.env.restart_bot(make_bot(server.database, message_content=True))
    assert "Message Content Intent" not in await said(server, "setup")
