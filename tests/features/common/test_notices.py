"""Notices, alarms and sight, through actions made for these tests."""

import discord
import pytest

from quidbot.core.drawing import Drawing, Line, Polygon
from quidbot.core.errors import Refusal
from quidbot.core.view import Choice, View, say
from quidbot.features.common import alarms, notices
from quidbot.features.common.buttons import Button
from quidbot.features.common.request import Actor
from tests.bot.server import labels, text_of

HOUR = 3600
RING, PEEK, OPEN = Button[str]("test:ring"), Button[int]("test:peek"), Button[int]("test:open")


async def ring(request, words):
    await notices.post(request, request.actor.channel, say(f"{words} by {request.actor.user}"))
    if words == "refused":
        raise Refusal("No.")
    return View()


async def peek(request, channel):
    return say("seen" if request.actor.can_see(channel) else "hidden")


async def is_open(request, channel):
    return say("public" if request.actor.is_public(channel, request.actor.channel) else "private")


RING.does(ring)
PEEK.does(peek)
OPEN.does(is_open)


async def test_a_post_keeps_its_picture_buttons_and_pings(server):
    points = ((0, 0), (5, 5), (0, 5))
    shapes = [Line(points, "#000000"), Polygon(points, "#ff0000")]
    picture = Drawing(alt="A flag", text="|>", size=(9, 9), background="#ffffff", shapes=shapes)
    view = View("Cup", ["Tonight"], [[Choice("Going", "go")]], picture, pings=[server.referee.id])
    await server.do(notices.post, server.channel.id, view)
    [post] = server.posts()
    assert "Tonight" in text_of(post)
    assert (labels(post), len(post.attachments)) == (["Going"], 1)
    assert [each.id for each in post.mentions] == [server.referee.id]


async def test_a_key_edits_moves_and_withdraws_its_post(server):
    other = server.guild.create_text_channel("results")
    await server.do(notices.post, server.channel.id, say("a" * 1500, "b" * 1500), key="k")
    first, _ = server.posts()
    await server.restart()
    await server.do(notices.post, server.channel.id, say("Short"), key="k")
    assert [(each.id, text_of(each)) for each in server.posts()] == [(first.id, "Short")]
    await server.do(notices.post, other.id, say("Moved"), key="k")
    assert (server.channel_text(), server.channel_text(other)) == ("", "Moved")
    await server.do(notices.withdraw, "k")
    assert server.posts(other) == []


async def test_notices_wait_out_an_outage_and_a_restart_in_order(server):
    await server.do(notices.post, server.channel.id, say("Ha"))
    server.env.inject_error("POST", "/channels/*", status=503, times=None)
    for words in ("Ha", "Ho"):
        await server.do(notices.post, server.channel.id, say(words))
    server.env.backend.faults.clear()
    await server.restart()
    assert server.channel_text() == "Ha\nHa\nHo"


@pytest.mark.parametrize(("later", "shown"), [("Cancelled", ["Cancelled"]), (None, [])])
async def test_a_post_whose_reply_was_lost_is_found_though_it_has_changed_since(
    server, monkeypatch, later, shown
):
    bot, channel = server.env.bot, server.channel.id

    async def lose_the_reply(*call, send=bot.http.send_message, **named):
        monkeypatch.setattr(bot.http, "send_message", send)
        await send(*call, **named)
        if later:
            await bot.service.do(Actor(server.guild.id), notices.post, channel, say(later), key="k")
        else:
            await bot.service.do(Actor(server.guild.id), notices.withdraw, "k")
        raise ConnectionResetError

    monkeypatch.setattr(bot.http, "send_message", lose_the_reply)
    await server.do(notices.post, channel, say("Tonight"), key="k")
    await server.env.advance_time(1)
    assert [text_of(post) for post in server.posts()] == shown


async def test_a_channel_that_is_gone_holds_up_no_other(server):
    await server.do(notices.post, 12345, say("Lost"))
    await server.do(notices.post, server.channel.id, say("Found"))
    assert server.channel_text() == "Found"


async def test_a_person_gets_one_dm_for_a_key(server):
    ada, bo = server.member("ada"), server.member("bo")
    for who in (ada, ada, bo):
        await server.do(notices.tell, who.id, say("Your turn"), key="turn")
    for who in (ada, bo):
        [letter] = server.dms(who)
        assert "Your turn" in text_of(letter)
        assert "Hogwarts" in text_of(letter)


async def test_closed_dms_are_mentioned_once_and_privately(server):
    ada = server.member("ada")
    server.close_dms()
    await server.do(notices.tell, ada.id, say("Your turn"))
    await server.restart()
    [aside] = (await server.slash("panel", ada)).followups
    assert aside.ephemeral
    assert "yours are closed" in text_of(aside)
    await server.do(notices.tell, ada.id, say("Your turn again"))
    assert not (await server.slash("panel", ada)).followups


async def test_an_event_is_made_changed_and_withdrawn(server):
    now = server.env.now().timestamp()
    for name in ("Final", "Replay"):
        await server.do(notices.event, notices.Event(name, now + HOUR, "#pitch"), key="e")
    assert [each.name for each in server.events()] == ["Replay"]
    await server.do(notices.withdraw, "e")
    assert server.events() == []


async def test_alarms_ring_once_in_order_across_a_restart(server):
    now = server.env.now().timestamp()
    for words, hours in (("moved", 1), ("refused", 1), ("first", 2), ("off", 2), ("moved", 3)):
        await server.do(alarms.set, RING.id(words), now + hours * HOUR)
    await server.do(alarms.cancel, RING.id("off"))
    await server.env.advance_time(2 * HOUR - 1)
    assert server.channel_text() == ""
    await server.env.advance_time(2)
    assert server.channel_text() == "first by None"
    await server.restart(downtime=5 * HOUR)
    await server.do(alarms.set, RING.id("now"), now)
    assert server.channel_text() == "first by None\nmoved by None\nnow by None"


async def answer_to(server, member, button, channel):
    await server.do(notices.post, server.channel.id, View("?", rows=[[button("Ask", channel)]]))
    return text_of(await server.press(member, "Ask", server.posts()[-1]))


async def test_a_private_channel_is_seen_by_its_roles_alone(server):
    snakes = server.guild.create_role("Slytherin")
    dungeon, hall = server.private_channel("den", snakes), server.guild.create_text_channel("hall")
    niall, bram = server.member("niall", snakes), server.member("bram")
    await server.do(notices.post, dungeon.id, say("Hiss"))
    assert server.channel_text(dungeon) == "Hiss"
    assert await answer_to(server, niall, PEEK, dungeon.id) == "seen"
    assert await answer_to(server, bram, PEEK, dungeon.id) == "hidden"
    assert await answer_to(server, bram, PEEK, hall.id) == "seen"
    assert await answer_to(server, bram, PEEK, 12345) == "hidden"
    assert await answer_to(server, niall, OPEN, dungeon.id) == "private"
    assert await answer_to(server, niall, OPEN, hall.id) == "public"


@pytest.mark.parametrize("kind", ["public_thread", "private_thread"])
async def test_an_archived_thread_is_looked_up(server, kind):
    ada, bo = server.member("ada"), server.member("bo")
    async with server.inside() as bot:
        pitch = bot.get_channel(server.channel.id)
        thread = await pitch.create_thread(name="final", type=discord.ChannelType[kind])
        await thread.add_user(discord.Object(ada.id))
        await thread.edit(archived=True)
    assert await answer_to(server, ada, PEEK, thread.id) == "seen"
    expected = "seen" if kind == "public_thread" else "hidden"
    assert await answer_to(server, bo, PEEK, thread.id) == expected
