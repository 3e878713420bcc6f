import html
import re
import zlib
from collections import Counter
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

import pytest

from quidbot import games
from quidbot.features.common.request import Actor
from quidbot.features.match.current import Match
from quidbot.features.stories import log as download
from quidbot.features.stories import store
from quidbot.features.stories.store import Pose
from tests.bot.server import refused
from tests.features.match.matches import HOME, declaration, lobby, record, seal
from tests.features.stories.reading import logs, pose

SHUFFLE = 2**32  # The sides of the lots that a shuffle draws.
HOSTILE = "<script>x</script> [a](http://b) ![c](d) **e** `f` ~~g~~ &amp; | {{ 7*7 }}"


async def penalty(server):
    await server.slash("referee adjust", what="score", whose="away", change=10, reason="Blatching")


async def test_a_log_has_every_round_roll_and_ruling_and_needs_nothing_else(server):
    await lobby(server)
    await server.move_on_until("Round 2")
    await penalty(server)
    await server.move_on_until("Full time")
    played = await record(server)
    for log in await logs(server, server.member("Spectator")):
        for round in played["rounds"]:
            section = log.sections[f"Round {round['number']}"]
            flights = [player for team in round["teams"] for player in team["players"]]
            rolls = [roll for moment in round["moments"] for roll in moment["rolls"]]
            assert all(" ".join(map(str, each["dice"])) in section for each in flights + rolls)
            assert all(moment["card"] in section for moment in round["moments"])
        assert "Blatching" in log.sections["Round 2"] and "Hooch" in log.sections["Round 2"]
        assert played["result"]["summary"] in log.text
        assert not {"script", "link", "img"} & set(log.tags) and "url(" not in log.source
        assert "\ufdd0" not in log.source


async def test_a_declared_style_and_its_player_leave_no_trace(server):
    [player] = await declaration(server, HOME[0])
    await server.press(server.member("Rival"), "My panel")
    before = [log.source for log in await logs(server)]
    await server.slash("orders", player, orders="reckless")
    assert [log.source for log in await logs(server)] == before
    await server.press(player, "Reckless")
    await server.move_on_until("Full time")
    await seal(server)
    for log in await logs(server):
        assert player.name not in log.source and str(player.id) not in log.source


@pytest.mark.parametrize(("game", "hidden"), [("grid", "Release"), ("abstract", "Draw")])
async def test_the_seed_and_hidden_rolls_wait_for_the_seal(server, game, hidden):
    await server.slash("play", game=game)
    await server.move_on_until("Full time")
    for log in await logs(server):
        assert "seed-1" not in log.source and not _rolled_for(log, hidden)
    await seal(server)
    for log in await logs(server):
        assert "seed-1" in log.text and _rolled_for(log, hidden)


def _rolled_for(log, purpose):
    return f">{purpose}, d" in log.source or f"<td>{purpose}</td>" in log.source


@pytest.mark.parametrize("game", games.NAMES)
async def test_every_game_has_a_log_from_its_lobby_on(server, game):
    await server.slash("play", game=game)
    assert all("still being played" in log.text for log in await logs(server))
    await server.slash("match next")
    await server.slash("referee abandon")
    assert all("Round 1" in log.sections for log in await logs(server, number=1))


@pytest.mark.parametrize("game", games.NAMES)
async def test_a_sealed_log_has_every_line_and_die_of_the_record(server, game):
    await server.slash("play", game=game)
    await server.move_on_until("Full time")
    await seal(server)
    history = (await record(server))["history"]
    told = [line for entry in history for line in entry["told"]]
    rolls = [roll for entry in history for roll in entry["rolls"] if roll["sides"] < SHUFFLE]
    page, wiki = await logs(server)
    assert told
    for log in page, wiki:
        assert [line for line in told if not _tells(log, line)] == []
    dice = re.findall(r"<kbd>(\d+)</kbd>", page.source)
    assert dice and Counter(map(int, dice)) == Counter(d for roll in rolls for d in roll["dice"])


def _tells(log, line):
    """Under the heading "Round 1", the title "Round 1: the score" is only "The score"."""
    if title := re.fullmatch(r"(Round \d+): the score", line):
        return "The score" in map(str.strip, log.sections[title[1]].splitlines())
    return line in log.text


@pytest.mark.parametrize("game", games.NAMES)
async def test_an_open_log_is_the_same_whatever_is_hidden(server, game):
    await server.slash("play", game=game)
    await server.slash("match join", seat="side0")
    for _ in range(2):
        await server.slash("match next")
    before = await server.slash("log")

    async def disguise(request):
        match = await Match.numbered(request, 1)
        assert match.state.started and not match.state.ending
        import_module(f"tests.games.{game}.secrets").disguise(match.state)
        await request.tx.run(
            "UPDATE entries SET state = :state, user = 1, body = json_set(body, '$.move', 'other') "
            "WHERE server = :server",
            state=zlib.compress(match.state.to_json()),
        )

    await server.env.bot.service.do(Actor(server.guild.id), disguise)
    files = [
        [server.env.backend.cdn.get(each.url) for each in answer.response.attachments]
        for answer in (before, await server.slash("log"))
    ]
    assert files[0] == files[1] != []


async def wiki_text(server, wiki):
    answer = await server.slash("log", format=wiki)
    [file] = [each for each in answer.response.attachments if each.filename.endswith(".txt")]
    return server.env.backend.cdn.get(file.url).decode()


async def test_fifteen_hundred_poses_fit_and_a_log_too_large_is_zipped(server, monkeypatch):
    [player] = await lobby(server, HOME[0])

    async def fill(request):
        first = await request.tx.next_id("poses", 1499)
        for n in range(1499):
            text = f"Pose {n}. {'She dives again. ' * 20}"
            pose = Pose(match=1, entry=1, via="form", seat="h1", text=text, at=n, user=player.id)
            pose.id = first + n
            await store.save(request.tx, pose)

    await server.do(fill)
    await pose(server, player, "Pose 1499.")
    text = await wiki_text(server, "mediawiki")
    assert re.findall(r"Pose (\d+)\.", text) == [str(n) for n in range(1500)]
    monkeypatch.setattr(download, "LARGEST_UPLOAD", 100_000)
    with ZipFile(BytesIO(server.download(await server.slash("log")))) as archive:
        assert [b"Pose 1499." in archive.read(name) for name in archive.namelist()] == [True, True]
    monkeypatch.setattr(download, "LARGEST_UPLOAD", 1000)
    assert "/pose list" in refused(await server.slash("log"))


async def test_a_wikis_own_markup_stays_text_and_spoilers_stay_hidden(server):
    [player] = await declaration(server, HOME[0])
    markup = "{{Delete}} [[include x]] ''a'' ~~~~ <ref> @@ //b// __TOC__x [!-- ##red| tel:1"
    await pose(server, player, f"*Effie's* ||foul||\n= one =\n* two\n+ three\n{markup}")
    mediawiki, wikidot = [await wiki_text(server, wiki) for wiki in ("mediawiki", "wikidot")]
    assert "''Effie's''" in mediawiki and "//Effie's//" in wikidot
    assert all(raw not in mediawiki for raw in ("{{", "[[", "''a", "~~~~", "<ref", "__TOC", "tel:"))
    assert all(raw not in wikidot for raw in ("[[include", "//b", "[!--", "##r", "> * ", "> + "))
    assert markup in html.unescape(mediawiki)
    assert markup in html.unescape(re.sub("@<(.*?)>@", r"\1", wikidot))
    assert '#333">foul</span>' in mediawiki and '#333"]]foul[[/span]]' in wikidot
    assert "mw-collapsed" in mediawiki and "[[collapsible" in wikidot
    page, markdown = await logs(server)
    assert re.search(r'class="spoiler"[^>]*>foul<', page.source)
    assert "</summary>foul</details>" in markdown.source


async def test_a_log_is_only_for_those_who_can_see_the_channel(server):
    await server.import_roster()
    private = server.private_channel("staff-room", server.staff_role)
    await server.slash("match new", None, private, home="Gryffindor", away="Slytherin")
    outsider = server.member("Outsider")
    for command in "log", "pose list", "pose add":
        answer = await server.slash(command, outsider, number=1)
        assert "Gryffindor" not in refused(answer) and not answer.response.attachments
    assert "Gryffindor" in (await logs(server, number=1))[0].text


async def test_a_log_shows_current_names_the_starting_seven_and_that_it_is_void(server):
    [player] = await declaration(server, HOME[0])
    await pose(server, player, "She dives.")
    await server.slash("referee rule", ruling=f"injure {HOME[1]}")
    await server.slash("character rename", name=HOME[0], to="Adela Thorne")
    await server.slash("referee end")
    await server.slash("season void", match="1", reason="Rigged brooms")
    for log in await logs(server):
        assert HOME[0] not in log.text and "Adela Thorne" in log.sections["Round 1"]
        assert re.search(rf"{HOME[1]} \(?Chaser", log.text)
        assert "(void)" in log.text and "Rigged brooms" in log.text


async def test_an_undone_round_is_left_out_and_an_undone_ruling_is_marked(server):
    await lobby(server)
    await server.move_on_until("posing")
    assert all("Performance" in log.text for log in await logs(server))
    await server.slash("match undo", reason="Too soon")
    assert all("Performance" not in log.text for log in await logs(server))
    await server.move_on_until("posing")
    await penalty(server)
    await server.slash("match undo")
    for log in await logs(server):
        assert log.sections["Round 1"].count("Gryffindor: Performance") == 1
        assert log.text.count("later undone") == 1 and "Too soon" in log.text


async def test_what_people_type_stays_text(server):
    await lobby(server)
    plain = await logs(server)
    await server.slash("referee abandon", reason=HOSTILE)
    for log, before in zip(await logs(server), plain, strict=True):
        assert HOSTILE in log.text
        assert not {"script", "a", "img", "s", "em"} & (set(log.tags) - set(before.tags))


async def test_a_missing_match_is_refused_with_a_way_out(server):
    assert "/match new" in refused(await server.slash("log"))
    assert "no match 7" in refused(await server.slash("log", number=7))
