import re
from pathlib import Path

import pytest
from discord import app_commands

from quidbot import games
from quidbot.features import house_rules as area
from tests.bot.server import labels, make_bot, options, text_of
from tests.features.match.matches import HOME, declaration, lobby, seal
from tests.features.rosters.looking import said


def exists(server, typed):
    """Whether Discord would take a command such as "match next" or "play game:duel"."""
    found, given = server.env.bot.tree, [word for word in typed.split() if ":" in word]
    for word in typed.split()[: len(typed.split()) - len(given)]:
        found = getattr(found, "get_command", lambda _: None)(word)
    if not isinstance(found, app_commands.Command):
        return False
    allowed = {p.name: ["", *(choice.value for choice in p.choices)] for p in found.parameters}
    return all(value in allowed.get(name, []) for name, value in (w.split(":") for w in given))


async def test_every_command_in_a_topic_exists(server):
    first = await server.slash("help")
    topics, named = list(options(first.response)), []
    for topic in topics:
        page = await server.press(server.referee, topic, await server.slash("help"))
        assert text_of(page).startswith(topic)
        named += re.findall(r"`/(.+?)`", text_of(page))
    assert {"odds", "forecast", "data download", "play game:camp"} <= set(named)
    assert [name for name in named if not exists(server, name)] == []


async def test_every_command_that_advice_can_name_exists(server):
    source = "".join(
        file.read_text("utf-8") for file in Path(area.__file__).parents[1].rglob("*.py")
    )
    named = set(re.findall(r"""\bcommand\(["']([^"']+)["']\)""", source))
    assert {"match next", "roster import", "houserules upload"} <= named
    assert [name for name in named if not exists(server, name)] == []
    assert not any(exists(server, name) for name in ("match", "match on", "play game:chess"))


async def test_an_empty_server_tells_staff_and_players_different_things(server):
    assert "/roster import" in await said(server, "help")
    player = server.member("Robin")
    shown = await server.slash("help", player)
    assert "/roster import" not in text_of(shown)
    await server.press(player, "Practice match", shown)
    assert "As referee, you can start" in await said(server, "help", player)


async def test_a_newcomer_is_offered_a_character_and_pointed_to_the_match(server):
    await lobby(server)
    player, stands = server.member("Robin"), server.guild.create_text_channel("stands")
    shown = await server.slash("help", player, stands)
    assert f"match on in <#{server.channel.id}>" in text_of(shown)
    assert (await server.press(player, "Make a character", shown)).modal


async def test_in_a_match_each_person_hears_their_own_part(server):
    captain, other = await declaration(server, *HOME[:2])
    await server.press(other, "Reckless")
    people = [captain, other, server.member("Alex"), server.referee]
    heard = [await said(server, "help", person) for person in people]
    assert all("round 2, Declaration" in text for text in heard)
    for phrase, who in {
        f"Your move for {HOME[0]}": [0],
        "As captain": [0],
        "nothing waits for you": [1],
        "You have no seat": [2, 3],
        "/match next": [3],
        "Reckless": [],
    }.items():
        assert [n for n, text in enumerate(heard) if phrase in text] == who


async def test_its_buttons_start_a_match_and_open_the_panel(server):
    [player] = await lobby(server, HOME[1])
    await server.press(server.referee, "Start", await server.slash("help"))
    assert "Round 1" in server.board_text()
    panel = await server.press(player, "My panel", await server.slash("help", player))
    assert HOME[1] in text_of(panel)


async def test_after_the_whistle(server):
    [player] = await declaration(server, HOME[1])
    await server.slash("referee end")
    assert "/match seal" in await said(server, "help")
    shown = await server.slash("help", player)
    assert "is over" in text_of(shown)
    assert "Referee's desk" not in labels(shown.response)
    await seal(server)
    assert "No match is on here" in await said(server, "help")


@pytest.mark.parametrize("game", [name for name in games.NAMES if name != games.MAIN])
async def test_in_another_game_help_and_rules_are_that_games(server, game):
    await server.slash("play", game=game)
    await server.press(server.referee, list(options(server.board()))[1])
    await server.slash("match next")
    shown = await server.slash("help")
    assert any(each.meaning in text_of(shown) for each in games.get(game).step_help.values())
    assert "My panel" in labels(shown.response)
    rules = text_of(await server.press(server.referee, "Rules", shown))
    assert rules.startswith(f"{games.get(game).title}: the rules")
    assert "⚖️ marks our ruling" in rules


async def test_elsewhere_it_offers_the_waiting_match_the_next_fixture_and_approvals(server):
    await server.import_roster()
    wood = server.member("Wood", server.staff_role)
    await server.slash("character claim", wood, name=HOME[1])
    await server.slash("character create", server.member("Robin"), name="Newt", stats="Body 3")
    await server.slash("season create", name="Cup", teams="Gryffindor, Ravenclaw")
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    await server.slash("match join", wood)
    await server.move_on_until("Round 2 · Declaration")
    shown = await server.slash("help", wood, server.guild.create_text_channel("hall"))
    move, fixture, approve, _ = labels(shown.response)
    assert (move, approve) == ("Your move: Gryffindor v Slytherin", "Approve sheets")
    assert "Ravenclaw" in fixture
    assert "Reckless" in labels((await server.press(wood, move, shown)).response)


async def test_it_names_no_match_in_a_channel_that_one_cannot_see(server):
    await server.slash("match practice", None, server.private_channel("den", server.staff_role))
    assert "match on in" in await said(server, "help")
    assert "match on in" not in await said(server, "help", server.member("Robin"))


async def test_anyone_can_read_what_is_kept_and_whom_to_tell_of_a_problem(server):
    await server.env.restart_bot(make_bot(server.database, contact="owls@example.org"))
    page = await said(server, "help", server.member("Robin"), topic="privacy")
    assert "owls@example.org" in page.replace("\u200b", "")
    assert "/data unlink" in page
