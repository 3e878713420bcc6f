import json
import re

import discord
import pytest

from quidbot.features.match import verify
from tests.bot.server import labels, make_bot, text_of
from tests.features.match.matches import asked, flight, step
from tests.features.match.shared_player import DECLARATION, HERS, LONGEST, all_but_the_owner
from tests.softcode.chat import declaring, direct, everything_public, next_until, say, whisper


def number_of(label, text):
    return re.search(rf"\[(\d+)\] {label}", text)[1]


async def test_a_match_from_start_to_finish_by_plus_commands_alone(server):
    await server.import_roster()
    home, away = server.member("ann"), server.member("bo")
    assert "Gryffindor v Slytherin" in await say(server, "+match/new gryff vs Slytherin")
    await say(server, "+match/join Gryffindor", home)
    await say(server, "+match/join Jory", away)
    await say(server, "+match/start")
    scenes = 0
    for _ in range(100):
        board = server.board_text()
        if scenes and "Declaration" in board:
            await say(server, "+match/end")
        if server.is_over():
            break
        if "Declaration" in board:
            await say(server, "+style all=aggressive", home)
            await say(server, "+style cautious", away)
            assert "Declaration" not in server.board_text()
        elif "Strategy" in board:
            await say(server, "+call hunt", home)
            await say(server, "+move roll", away)
            assert "· Strategy" not in server.board_text()
        elif "Bold" in " ".join(labels(server.board())):
            scenes += 1
            await say(server, "+scene all=bold", home)
            await say(server, "+scene safe", away)
        elif "Done" in labels(server.board()):
            await say(server, "+done", home)
            await say(server, "+done", away)
        else:
            await say(server, "+match/next")
    confirm = number_of("Confirm", await say(server, "+match/seal"))
    assert "Sealed" in await whisper(server, f"+choose {confirm}")
    await say(server, "+match/record")
    content = server.env.backend.cdn.get(server.posts()[-1].attachments[0].url)
    assert verify.verify(content)[0] > 0
    teams = json.loads(content)["rounds"][1]["teams"]
    assert [each["style"] for each in teams[0]["players"]] == ["aggressive"] * 7
    assert teams[1]["players"][0]["style"] == "cautious"
    assert teams[0]["call"] == "hunt"
    assert "moment bold" in [each["move"] for each in json.loads(content)["history"]]


async def test_without_message_content_only_a_mention_is_heard(server):
    await server.env.restart_bot(make_bot(server.database))
    assert await say(server, "+roll 6") == ""
    mention = server.env.bot.user.mention
    assert "<FS3> Hooch rolls 6: " in await say(server, f"{mention} +roll 6")
    assert "Did you mean roll?" in await say(server, f"{mention} +rool 6")


async def test_a_mention_of_the_bots_role_is_heard_too(server):
    role = server.env.bot.get_guild(server.guild.id).me.top_role
    assert "Did you mean roll?" in await say(server, f"{role.mention} +rool 6")
    assert await say(server, f"{server.staff_role.mention} +roll 6") == ""
    await server.env.restart_bot(make_bot(server.database))
    assert "pick me from the members" in await say(server, f"{role.mention} +roll 6")


async def test_chat_gets_no_answer(server):
    other = server.member("ann").mention
    for text in ("+1", "+", "+ roll 6", "+rep for Ann", "+next", "so +roll 6", f"{other} +roll 6"):
        assert await say(server, text) == ""
    assert "Did you mean next?" in await say(server, "+match/nxt")


async def test_webhooks_and_bots_never_act(server):
    proxy = server.guild.create_webhook(server.channel, "Tupperbox")
    robot = server.guild.add_member(server.env.create_user("Robot", bot=True))
    await proxy.send("+match/practice")
    await robot.send(server.channel, f"{server.env.bot.user.mention} +match/practice")
    assert len(server.channel.history()) == 2
    assert "None yet. Try `+match/practice`" in await say(server, "+match/list")


async def test_rolls_know_stored_characters_and_those_of_a_practice_match(server):
    await server.import_roster()
    plain = await say(server, "+roll Adela=broomflying - 2")
    assert re.fullmatch(r"`<FS3> Adela Quarrie rolls Broomflying - 2: [\w ]+\. \([1-8 ]+\)`", plain)
    assert "no character called “Pax”" in await say(server, "+roll Pax=Seeker")
    await say(server, "+match/practice")
    await say(server, "+match/join Pax")
    opposed = await say(server, "+roll Pax=Mind+Presence vs Adela/Chaser")
    assert "<FS3> Opposed Roll -- Pax Winter=Mind + Presence vs Adela Quarrie=Chaser" in opposed
    assert "< Net Result: " in opposed
    assert "Seeker in this match" in await whisper(server, "+sheet")
    assert "Gryffindor" in await say(server, "+sheet adela")


@pytest.mark.parametrize(
    "typed", ["+style ||Reckless||", "+orders reckless", "+move declare reckless"]
)
async def test_a_secret_is_deleted_and_confirmed_in_private(server, typed):
    ada, _ = await declaring(server)
    before = everything_public(server).lower().count("reckless")
    assert "Reckless" in await whisper(server, typed, ada)
    assert everything_public(server).lower().count("reckless") == before
    assert not [each for each in server.channel.history() if each.author.id == ada.id]
    await next_until(server, "Round 2 · Resolution: posing")
    assert (await flight(server, "Ada Thorne", 2))["style"] == "reckless"


@pytest.mark.parametrize("typed", ["+style Recklesss", "+style/x Recklesss"])
async def test_a_refused_secret_stays_secret_and_is_handed_back(server, typed):
    ada, _ = await declaring(server)
    answer = await whisper(server, typed, ada)
    assert "There is no" in answer
    assert f"You typed `{typed}`" in answer
    assert "Recklesss" not in everything_public(server)


async def test_a_secret_that_cannot_be_deleted_earns_a_warning(server):
    no_deleting = {server.guild.me: discord.PermissionOverwrite(manage_messages=False)}
    server.channel = server.guild.create_text_channel("stands", overwrites=no_deleting)
    ada, _ = await declaring(server)
    assert "anyone can read it" in await whisper(server, "+style reckless", ada)


async def test_with_direct_messages_closed_the_channel_hears_no_secret(server):
    ada, _ = await declaring(server)
    inbox = f"/channels/{ada.user.dm_channel.id}/messages"
    server.env.inject_error("POST", inbox, status=403, code=50007, times=None)
    refused, done = [await say(server, f"+style {style}", ada) for style in ("wild", "reckless")]
    assert "ann: nothing was changed" in refused
    assert "ann: that is done" in done
    assert not re.search("wild|reckless", refused + done, re.IGNORECASE)


async def test_numbered_choices_are_each_typists_own(server):
    ada, pax = await declaring(server)
    reckless = number_of("Reckless", await whisper(server, "+panel", ada))
    assert "Ada Thorne will fly Reckless" in await whisper(server, f"+choose {reckless}", ada)
    stranger = await whisper(server, f"+choose {reckless}", server.member("sam"))
    assert "no numbered choices" in stranger
    assert "must be a whole number from 1 to" in await whisper(server, "+choose 99", pax)


async def test_a_ruling_can_be_picked_and_its_form_typed(server):
    await declaring(server)
    shown = await whisper(server, "+match/desk")
    for label in ("More…", "Change a score"):
        shown = await whisper(server, f"+choose {number_of(label, shown)}")
    team = number_of("Gryffindor", shown)
    assert f"+choose {team}=<answer1>/<reason>" in await whisper(server, f"+choose {team}")
    assert "Fill in `<answer1>`" in await whisper(server, f"+choose {team}=-/Why not")
    await say(server, f"+choose {team}=10/A goal, 50/50")
    assert re.search(r"Gryffindor's score: \+10.*Reason: A goal, 50/50", server.channel_text())


async def test_permissions_are_the_slash_commands(server):
    ada, pax = await declaring(server)
    for typed in ("next", "undo", "adjust Ada=luck 5", "end", f"handover {ada.mention}"):
        assert "Only the referee" in await say(server, f"+match/{typed}", ada)
    assert "Only Ada Thorne's player" in await whisper(server, "+style Ada=reckless", pax)
    await say(server, f"+match/handover {ada.mention}/Bedtime")
    await say(server, "+match/next", ada)
    assert "Declaration" not in server.board_text()


async def test_giving_a_seat_names_its_player_only_in_private(server):
    await declaring(server)
    sam = server.member("sam")
    assert "not a mention" in await whisper(server, "+match/give Ben=sam")
    assert "That is a bot" in await whisper(
        server, f"+match/give Ben={server.env.bot.user.mention}"
    )
    await say(server, f"+match/give Ben={sam.mention}")
    assert "Ben Okafor will fly" in await whisper(server, "+style cautious", sam)
    assert str(sam.id) not in everything_public(server)


async def test_opening_other_games_with_entrants_and_options(server):
    await server.import_roster()
    await say(server, "+match/play duel=Adela, Jory/size=1 pace=post")
    assert all(each in server.board_text() for each in ("Adela Quarrie", "Jory", "by post"))
    await say(server, "+match/abandon")
    assert "with “vs” between" in await say(server, "+play tokens=Gryffindor")
    await say(server, "+play tokens=Slytherin v Gryffindor")
    assert "Slytherin v Gryffindor" in server.board_text()


async def test_a_secret_can_be_sent_by_direct_message(server):
    await say(server, "+match/practice")
    ada = server.member("ann")
    assert "do not know which match" in await direct(server, "+match/join Ada", ada)
    await say(server, "+panel", ada)
    assert "Ada Thorne" in await direct(server, "+match/join Ada", ada)
    await next_until(server, "Round 2 · Declaration")
    reckless = number_of("Reckless", await direct(server, "+panel", ada))
    assert "in the channel" in await direct(server, "+match/practice", ada)
    assert "Ada Thorne will fly Reckless" in await direct(server, reckless, ada)


async def test_a_direct_message_does_not_reach_a_channel_that_is_now_hidden(server):
    team = server.guild.create_role("Team")
    server.channel = server.private_channel("locker-room", server.guild.me, team, server.staff_role)
    ada = server.member("ann", team)
    await say(server, "+match/practice")
    await say(server, "+match/join Ada", ada)
    async with server.inside() as bot:
        await bot.http.remove_role(server.guild.id, ada.id, team.id)
    assert "can no longer see" in await direct(server, "+orders reckless", ada)


async def test_a_private_match_stays_out_of_public_answers_even_to_staff(server):
    public = server.channel
    server.channel = hidden = server.private_channel(
        "locker-room", server.guild.me, server.staff_role
    )
    await say(server, "+match/practice")
    assert "Gryffindor v Slytherin" in await say(server, "+match/list")
    server.channel = public
    assert "None yet" in await say(server, "+match/list")
    assert str(hidden.id) in await whisper(server, "+match/next")
    await say(server, "+match/record 1")
    assert server.dms(server.referee)[-1].attachments
    assert len(server.posts()) == 1


async def test_a_command_without_a_name_does_not_show_who_plays_whom(server):
    ada, _ = await declaring(server)
    assert "<FS3> ann rolls Chaser" in await say(server, "+roll Chaser", ada)
    for typed in ("+sheet", "+odds Chaser", "+roll Chaser+Nonsense"):
        assert "Ada" not in await say(server, typed, ada)
    assert "Ada Thorne" in await whisper(server, "+sheet", ada)


async def test_starting_with_nobody_seated_asks_first(server):
    await say(server, "+play tokens")
    watch = number_of("Watch the computer play", await say(server, "+match/start"))
    assert not server.is_over()
    await say(server, f"+choose {watch}")
    assert server.is_over()


async def test_a_roll_can_have_a_reason_and_be_private_or_for_the_referee(server):
    ann = server.member("ann")
    assert "Reason: A dare" in await say(server, "+roll 6 # A dare", ann)
    assert "rolls 5" in await whisper(server, "+roll/private 5", ann)
    assert "Reason: A bluff" in await whisper(server, "+roll/referee 4 # A bluff", ann)
    assert not re.search("rolls [45]|bluff", everything_public(server))
    assert "A bluff" in text_of(
        await server.press(server.referee, "See the roll", server.posts()[-1])
    )
    assert "15 dice rolled here" in await say(server, "+roll/tally")


async def test_one_team_named_twice_opens_a_try_out(server):
    await server.import_roster()
    assert "Training" in await say(server, "+match/new Gryffindor vs Gryffindor")


async def test_counting_a_match_asks_first_and_keeps_the_reason(server):
    await server.import_roster()
    await say(server, "+match/new Gryffindor vs Slytherin", server.member("member"))
    reason = "A fair game: " + "well played, " * 10 + "all"
    question = await say(server, f"+match/count /{reason}")
    assert "cannot be undone" in question
    assert "now official" not in server.channel_text()

    await whisper(server, f"+choose {number_of('Count it', question)}=-")
    announced = server.channel_text().partition("now official")[2]
    assert reason in announced


async def test_two_answers_in_one_command_show_apart_and_only_their_typist_hears_why(server):
    owner = await all_but_the_owner(server)
    answer = await whisper(server, "+style all=cautious", owner)
    assert (step(server), len(asked(server, HERS))) == (DECLARATION, 1)
    assert "catches up with" in answer
    await server.env.advance_time(LONGEST["live"])
    await server.move_on_until("posing")
    await say(server, "+done", owner)
    assert len(asked(server, HERS)) == 1
    assert not re.search("catches up|Tick mine", everything_public(server))
