import json
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from tests.bot.server import labels, options, refused, text_of
from tests.features.rosters.looking import configure, load, said, send, sheet, squad

MIGRATIONS = files("quidbot.db") / "migrations"


async def approve(server):
    return await server.press(server.referee, "Approve", await server.slash("character waiting"))


async def test_a_players_character_plays_only_once_approved(houses, sam, kit):
    await houses.slash("character retire", name="Fergus")
    made = await houses.slash("character create", sam, name="Ann", team="Gryff", position="keeper")
    assert "Waiting for approval" in refused(made)
    assert "Approve" not in labels(made.response)
    assert "not approved" in await sheet(houses, "Ann", kit)
    assert "once staff have approved" in await said(houses, "roll", sam, roll="Keeper")
    await houses.slash("match new", home="Gryffindor", away="Slytherin")
    assert "no seat" in await said(houses, "match join", sam)
    assert "Only staff" in await said(houses, "character waiting", sam)
    assert "1 waiting for approval" in labels((await houses.slash("character list")).response)
    assert "Nobody is waiting" in text_of(await approve(houses))
    assert "Keeper: Ann" in await squad(houses, "Gryffindor")


async def test_old_stats_hold_until_new_ones_are_approved(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    await houses.slash("character edit", sam, stats="Chaser 12")
    await houses.slash("character edit", sam, team="Slytherin")
    assert "on 7d8" in text_of(await houses.slash("roll", sam, roll="Chaser"))
    assert "Team Gryffindor → Slytherin\nChaser 4 → 12" in await said(houses, "character waiting")
    await approve(houses)
    assert "on 15d8" in text_of(await houses.slash("roll", sam, roll="Chaser"))
    assert "Slytherin Chaser, reserve" in await sheet(houses, "Adela")


async def test_stats_changed_after_staff_looked_are_not_approved(server, sam):
    await server.slash("character create", sam, name="Ann")
    seen = await server.slash("character waiting")
    await server.slash("character edit", sam, stats="Broomflying 12")
    assert "changed since" in text_of(await server.press(server.referee, "Approve", seen))
    assert "Waiting for approval" in await sheet(server, "Ann")


async def test_a_second_verdict_changes_nothing(server, sam):
    await server.slash("character create", sam, name="Ann")
    seen = await server.slash("character waiting")
    await approve(server)
    assert "no longer waiting" in refused(await server.press(server.referee, "Send back", seen))


async def test_a_sheet_sent_back_shows_why_and_can_be_sent_again(server, sam):
    await server.slash("character create", sam, name="Ann", preset="star")
    form = await server.press(server.referee, "Send back", await server.slash("character waiting"))
    assert "Nobody is waiting" in text_of(await send(server.referee, form, reason="First year!"))
    assert "Sent back by staff: First year!" in await sheet(server, "", sam)
    await server.slash("character edit", sam, preset="rookie")
    assert "Broomflying 3" in await said(server, "character waiting")


async def test_a_rename_or_a_withdrawn_change_leaves_staff_nothing_to_do(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    await send(sam, await houses.slash("character edit", sam), name="Addie")
    assert "Nobody is waiting" in await said(houses, "character waiting")
    asked = await houses.slash("character edit", sam, name="Addie", stats="Body 4")
    await houses.press(sam, "Withdraw changes", asked)
    assert "Nobody is waiting" in await said(houses, "character waiting")


async def test_a_player_brings_their_own_back_but_asks_to_rejoin_the_team(houses, sam):
    await houses.slash("character claim", sam, name="Fergus")
    await houses.slash("character retire", name="Fergus")
    assert "Team none → Gryffindor" in await said(houses, "character restore", sam, name="Fergus")
    assert "Keeper: vacant" in await squad(houses, "Gryffindor")
    await approve(houses)
    assert "Keeper: Fergus" in await squad(houses, "Gryffindor")


async def test_a_player_has_at_most_five_unapproved_characters(server, sam):
    for name in "ABCDE":
        await server.slash("character create", sam, name=name)
    assert "5 at a time" in await said(server, "character create", sam, name="F")
    assert "not approved" in await said(server, "character release", sam, name="A")
    assert list(options((await server.slash("character waiting")).response)) == list("BCDE")
    await server.press(
        sam, "Delete for good", await server.slash("character delete", sam, name="A")
    )
    assert "Created F" in await said(server, "character create", sam, name="F")


async def test_a_player_cannot_make_a_character_for_someone_else(server, sam, kit):
    assert "Only staff" in await said(server, "character create", sam, name="Ann", owner=kit)


async def test_a_request_holds_only_what_was_asked_for(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    await houses.slash("character edit", sam, stats="Mind 4")
    await houses.slash("character edit", name="Adela", team="Hufflepuff", stats="Body 1")
    await load(houses, "name,position", "Adela Quarrie,Keeper")
    await approve(houses)
    adela = await sheet(houses, "Adela")
    assert "Hufflepuff Keeper" in adela
    assert "Body 1 · Mind 4" in adela


@pytest.mark.parametrize("route", ["give", "release", "import", "granted"])
async def test_a_request_ends_when_the_character_changes_hands(houses, sam, kit, route):
    await houses.slash("character claim", sam, name="Adela")
    await houses.slash("character edit", sam, stats="Mind 4")
    if route == "import":
        shown = await load(houses, "name,owner", f"Adela Quarrie,{kit.id}")
        assert "their request for changes ends" in shown
    elif route == "granted":
        await houses.slash("character edit", name="Adela", stats="Mind 4")
    else:
        given = {"to": kit} if route == "give" else {}
        answer = await houses.slash(f"character {route}", name="Adela", **given)
        if route == "release":
            await houses.press(houses.referee, "Confirm", answer)
    assert "Nobody is waiting" in await said(houses, "character waiting")
    assert houses.posts() == []


async def test_staff_hear_of_a_request_and_the_player_hears_the_answer(server, sam):
    office = server.guild.create_text_channel("office")
    await configure(server, staff_channel=office.id)
    await server.slash("character create", sam, name="Ann")
    await server.slash("character create", sam, name="Bo")
    [note] = server.posts(office)
    assert "2 sheets wait for approval: Ann and Bo" in text_of(note)
    review = await server.press(server.referee, "Review", note)
    await send(server.referee, await server.press(server.referee, "Send back", review), reason="No")
    assert "1 sheet waits for approval: Bo" in server.channel_text(office)
    await approve(server)
    first, second = map(text_of, server.dms(sam))
    assert "sent back the sheet for Ann: No" in first
    assert "approved Bo" in second
    assert server.posts(office) == server.posts() == []


async def test_with_no_staff_channel_the_note_names_nobody(server, sam):
    await server.slash("character create", sam, name="Ann")
    [note] = server.posts()
    assert "a sheet waits for approval" in text_of(note)
    assert not any(name in text_of(note) for name in ("Ann", "sam", str(sam.id)))
    assert "Only staff" in refused(await server.press(sam, "Review", note))


async def test_a_game_says_that_a_character_awaits_approval(server, sam):
    await server.slash("character create", sam, name="Ann")
    answer = await said(server, "play", sam, game="skirmish", characters="Ann")
    assert "Ann is waiting for approval" in answer


def test_a_whole_build_from_format_1_becomes_only_its_changes():
    sheet = {"name": "Ann", "position": "chaser", "abilities": {"mind": 2, "body": 3, "lore": 1}}
    asked = {"team": 1, "position": "keeper", "abilities": {"mind": 4, "body": 3}, "ruling": {}}
    with closing(sqlite3.connect(":memory:")) as database:
        for script in ("001/matches.sql", "001/rosters.sql"):
            database.executescript((MIGRATIONS / script).read_text())
        database.execute(
            "INSERT INTO characters VALUES (1, 1, 'ann', 1, 7, NULL, 0, 1, ?, '', ?)",
            (json.dumps(asked), json.dumps(sheet | {"ruling": {"lore": "body"}})),
        )
        database.executescript((MIGRATIONS / "002/rosters.sql").read_text())
        [(proposal,)] = database.execute("SELECT proposal FROM characters")
    assert json.loads(proposal) == {
        "position": "keeper",
        "abilities": {"mind": 4, "lore": None},
        "ruling": {"lore": None},
    }
