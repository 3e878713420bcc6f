from tests.bot.server import labels, options, refused, text_of
from tests.features.rosters.looking import said, send, sheet, squad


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
