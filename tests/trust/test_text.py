"""Whatever people call things stays text, and what is secret stays secret."""

import json
import logging
import re
import zipfile
from io import BytesIO
from itertools import cycle

import pytest

from quidbot import games
from quidbot.features.common.request import Actor
from quidbot.features.match.store import matches
from tests.bot.server import DATA, options, text_of, walk
from tests.features.match.matches import declaration, seal
from tests.trust.stage import Stage

TRICKS = ["@everyone", "<@&123456789012345678>", "[x](http://a.b)", "||x|| __x__", "{0} {{7*7}}"]
LIVE = re.compile(r"@everyone|(?<!\\)<@&123456789012345678>|(?<!\\)\]\(http|\|\|x|__x|://a\.b")


def tricky_roster():
    head, *rows = (DATA / "four-houses.csv").read_text(encoding="utf-8").splitlines()
    tricks, lines = cycle(TRICKS), [head]
    houses = {}
    for row in rows:
        name, team, rest = row.split(",", 2)
        team = houses.setdefault(team, f"{team} {TRICKS[len(houses)]}")
        lines.append(f"{name.split()[0]} {next(tricks)},{team},{rest}")
    return "\n".join(lines).encode()


def sent(server):
    """The body of each message that the bot has sent or edited."""
    bodies = [call.json for call in server.env.http_requests if isinstance(call.json, dict)]
    return [body for each in bodies if "allowed_mentions" in (body := each.get("data") or each)]


def require_inert(server):
    seen = ""
    for body in sent(server):
        assert body["allowed_mentions"]["parse"] == []
        assert not body["allowed_mentions"].get("roles")
        parts = [each.get("content", "") for each in walk(body.get("components") or [])]
        text = "\n".join([body.get("content") or "", *parts])
        assert not LIVE.findall(re.sub(r"```.*?```|(?<!\\)`[^`]*`", "", text, flags=re.DOTALL)), (
            text
        )
        seen += text
    return re.sub(r"\\(.)|\u200b", r"\1", seen)


async def test_names_and_reasons_stay_text_in_every_command_and_button(server):
    stage = await Stage(server).set(tricky_roster(), words="@everyone __x__")
    for name, allowed, use in stage.uses():
        await use(name, stage.one_of(allowed))
        stage.reset()
    await server.slash("match undo", reason=f"Because {' '.join(TRICKS)}")
    seen = require_inert(server)
    assert all(f" {trick}" in seen for trick in TRICKS)
    assert f"Because {' '.join(TRICKS)}" in seen


@pytest.mark.parametrize("game", games.NAMES[1:])
async def test_names_stay_text_in_the_other_games(server, game):
    await server.import_roster(content=tricky_roster())
    guests = (
        {"characters": "Adela, Bram, Cordelia, Dunstan"} if game in ("skirmish", "camp") else {}
    )
    await server.slash("play", game=game, home="Gryffindor", away="Slytherin", **guests)
    await server.press(server.referee, next(iter(options(server.board()))))
    for _ in range(4):
        await server.slash("match next")
        await server.slash("panel")
    await server.slash("referee end")
    assert "Adela @everyone" in require_inert(server)


def unpacked(content):
    if zipfile.is_zipfile(BytesIO(content)):
        with zipfile.ZipFile(BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    return content.decode(errors="replace")


def everything_shown(server):
    posts = json.dumps([call.json for call in server.env.http_requests])
    return "\n".join([posts, *map(unpacked, server.files())])


async def test_an_unsealed_seed_reaches_no_post_download_or_log(server, caplog):
    caplog.set_level(logging.DEBUG, "quidbot")
    stage = await Stage(server).set()
    rows = await stage.bot.service.do(Actor(server.guild.id), lambda r: matches.latest(r.tx))
    for name, _, use in stage.uses():
        await use(name, stage.people["manager"])
        stage.reset()
    assert not [row for row in rows if row.seed in everything_shown(server) + caplog.text]
    await server.slash("referee end")
    await seal(server)
    assert rows[0].seed in everything_shown(server)


async def test_nobody_else_can_tell_one_undisclosed_style_from_another(server, caplog):
    caplog.set_level(logging.DEBUG, "quidbot")
    player, captain = await declaration(server, "Effie Kemble", "Adela Quarrie", pace="post")

    async def reckless_count():
        answers = [
            await server.slash("match record"),
            await server.slash("log"),
            await server.slash("data download"),
            await server.slash("match explain", character="Effie"),
            await server.slash("referee desk"),
            await server.slash("referee act", character="Effie"),
            await server.slash("panel", captain),
        ]
        files = [server.env.backend.cdn.get(a.url) for r in answers for a in r.response.attachments]
        texts = [*map(text_of, answers), *map(unpacked, files), server.channel_text(), caplog.text]
        return "\n".join(texts).lower().count("reckless")

    before = await reckless_count()
    await server.press(player, "Reckless")
    await server.slash("orders", player, orders="reckless")
    assert await reckless_count() == before
    await server.move_on_until("Round 3")
    assert await reckless_count() > before
