"""Running a season, and reading what it shows."""

import csv
import io
import re

from quidbot.features.common import servers
from tests.bot.server import labels, options, text_of
from tests.features.match.matches import record

_ROW = re.compile(
    r"(\d+) (.+?): won (\d+), drew (\d+), lost (\d+), scored (\d+), conceded (\d+)\. ?"
)


def alt(result):
    [picture] = result.response.attachments
    return picture.description


def rows(result):
    """(place, team, won, drawn, lost, scored, conceded), from the table's alt text."""
    found = _ROW.findall(alt(result).partition(" table. ")[2])
    return [(int(place), team, *map(int, figures)) for place, team, *figures in found]


async def table(server, **given):
    return rows(await server.slash("season table", **given))


async def says(server, command, by=None, /, **given):
    return text_of(await server.slash(command, by, **given))


async def enter(server, fixture, home, away, **given):
    return await server.slash("season result", fixture=str(fixture), home=home, away=away, **given)


async def finish(server):
    """Play the channel's match out, and return its record."""
    await server.move_on_until("Full time")
    return await record(server)


async def play(server, fixture, **given):
    assert "is open" in await says(server, "season play", fixture=str(fixture), **given)
    return await finish(server)


async def quick_match(server, fixture, winner):
    """A match that the referee ends at 100–0."""
    assert "is open" in await says(server, "season play", fixture=str(fixture))
    await end_at_100(server, winner)


async def end_at_100(server, winner):
    await server.slash("match next")
    for team in (await record(server))["teams"]:
        change = 100 * (team["name"] == winner) - team["score"]
        await server.slash("referee adjust", what="score", whose=team["name"], change=change)
    await server.slash("referee end")


async def take_back(server, shown):
    """The newest adjustment."""
    listed = await server.press(server.referee, "Adjustments", shown)
    await server.press(server.referee, next(iter(options(listed.response))), listed)


async def spreadsheets(server, **given):
    """The rows of the teams' file and the characters' file, each by its first cell."""
    files = (await server.slash("glory", csv=True, **given)).response.attachments
    texts = [server.env.backend.cdn.get(file.url).decode("utf-8-sig") for file in files]
    return [
        {next(iter(row.values())): row for row in csv.DictReader(io.StringIO(t))} for t in texts
    ]


HOUR, DAY = 3600, 86400


async def configure(server, **settings):
    async def save(request):
        now = await servers.settings(request.tx)
        await servers.save_settings(request.tx, now.model_copy(update=settings))

    await server.do(save)


async def player(server, *characters):
    """A new member who plays these characters."""
    member = server.member(f"player-of-{characters[0].split()[0].lower()}")
    for name in characters:
        await server.slash("character claim", member, name=name)
    return member


def stamp(server, ahead):
    """A Discord timestamp, that many seconds from now."""
    return f"<t:{int(server.env.bot.service.now() + ahead)}:F>"


def post_with(server, label, channel=None):
    return next(post for post in reversed(server.posts(channel)) if label in labels(post))


def told(server, member):
    return [text_of(each) for each in server.dms(member)]
