"""Whatever people call things stays text."""

import re

import discord
import pytest

from tests.bot.server import markdown_of
from tests.features.seasons.looking import enter, spreadsheets

LOUD = "@everyone ||x|| [a](b) ```"
TEAM, RIVAL, PLAYER = f"=1+1 {LOUD}", "-2;=3 Wasps", f"+Ann {LOUD}"
_BLOCK = re.compile(r"^```\n[^`]*\n```$", re.MULTILINE)


@pytest.fixture
async def loud(server):
    """A season in which the loudest player has earned glory."""
    roster = f'name,team,position\n"{PLAYER}","{TEAM}",Chaser\nBo,"{RIVAL}",Chaser'
    await server.import_roster("loud.csv", roster.encode())
    await server.slash("season create", name=LOUD, teams=f"{TEAM}, {RIVAL}", format="double")
    await server.slash("season play", fixture="1")
    await server.slash("match next")
    await server.slash("referee adjust", what="glory", whose=PLAYER, change=1)
    await server.slash("referee end")
    return server


@pytest.mark.parametrize("rich", [True, False])
async def test_no_view_pings_or_formats(loud, rich):
    allowed = discord.PermissionOverwrite(attach_files=rich, embed_links=rich)
    loud.channel = loud.guild.create_text_channel(
        "table", overwrites={loud.guild.default_role: allowed}
    )
    shown = [
        await enter(loud, 2, 0, 900, reason=LOUD),
        await loud.slash("career", character=PLAYER),
        *[await loud.slash(name) for name in ("season fixtures", "glory", "leaders")],
        await loud.slash("season void", match="1", reason=LOUD),
        await loud.slash("season close", early=True),
        await loud.slash("season list"),
    ]
    for message in (each.response for each in shown):
        raw = markdown_of(message)
        assert "everyone" in raw and "@everyone" not in raw
        assert not re.search(r"\|\||\[a\]|``", _BLOCK.sub("", raw)), raw


async def test_no_cell_is_a_formula(loud):
    teams, characters = await spreadsheets(loud)
    assert set(teams) == {f"'{TEAM}", "'-2;'=3 Wasps"}
    assert characters[f"'{PLAYER}"]["Team"] == f"'{TEAM}"
