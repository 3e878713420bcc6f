"""What a person would read on a sheet, in a preview or in a form."""

from quidbot.features.common import servers
from tests.bot.server import text_of


async def said(server, command, by=None, /, **given):
    """The text of an answer that must have been private."""
    result = await server.slash(command, by, **given)
    assert result.response.ephemeral
    return text_of(result)


async def sheet(server, name, by=None):
    return await said(server, "character show", by, name=name)


async def squad(server, name, by=None):
    return await said(server, "team show", by, name=name)


async def preview(server, *rows):
    return await server.slash("roster import", file=("roster.csv", "\n".join(rows).encode()))


async def load(server, *rows):
    """Import these rows, and return what the preview said."""
    shown = await preview(server, *rows)
    text = text_of(shown)
    assert "Roster imported" in text_of(await server.press(server.referee, "Confirm", shown))
    return text


async def send(actor, opened, **changes):
    """Send a form as it came filled in, but for these blanks."""
    boxes = [each["component"] for each in opened.modal["components"]]
    filled = {box["custom_id"]: box.get("value") or "" for box in boxes}
    return await actor.submit_modal(opened, filled | changes)


async def offered(server, actor, command, option, typed="", **filled):
    choices = await actor.autocomplete(server.channel, command, option, typed, **filled)
    return [choice["name"] for choice in choices]


def title(text):
    return text.split("\n")[0].lstrip("# ")


async def configure(server, **settings):
    await server.do(lambda r: servers.save_settings(r.tx, servers.ServerSettings(**settings)))
