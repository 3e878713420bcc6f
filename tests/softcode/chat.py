"""Typing at the bot, and reading what comes back."""

from tests.bot.server import text_of


async def say(server, text, by=None):
    """Send a message, and return the bot's new posts in the channel."""
    before = {post.id for post in server.posts()}
    await (by or server.referee).send(server.channel, text)
    return "\n".join(text_of(post) for post in server.posts() if post.id not in before)


async def whisper(server, text, by=None):
    """Send a message, and return the bot's new direct messages to its sender."""
    inbox = (by or server.referee).user.dm_channel
    before = len(inbox.history())
    await say(server, text, by)
    return "\n".join(text_of(each) for each in inbox.history()[before:])


async def direct(server, text, by):
    """Send the bot a direct message, and return its answer."""
    await by.send_dm(text)
    return text_of(server.dms(by)[-1])


def everything_public(server):
    return "\n".join(text_of(each) for each in server.channel.history())


async def next_until(server, text):
    for _ in range(200):
        if text in server.board_text():
            return
        await say(server, "+match/next")
    raise AssertionError(f"The board never said {text}")


async def declaring(server):
    """A practice match at round 2's Declaration, with Ada's and Pax's players."""
    ada, pax = server.member("ann"), server.member("pat")
    await say(server, "+match/practice")
    await say(server, "+match/join Ada", ada)
    await say(server, "+match/join Pax", pax)
    await next_until(server, "Round 2 · Declaration")
    return ada, pax
