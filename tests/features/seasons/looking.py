"""Running a season, and reading what it shows."""

import csv
import io
import re

from tests.bot.server import text_of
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


async def spreadsheets(server, **given):
    """The rows of the teams' file and the characters' file, each by its first cell."""
    files = (await server.slash("glory", csv=True, **given)).response.attachments
    texts = [server.env.backend.cdn.get(file.url).decode("utf-8-sig") for file in files]
    return [
        {next(iter(row.values())): row for row in csv.DictReader(io.StringIO(t))} for t in texts
    ]
