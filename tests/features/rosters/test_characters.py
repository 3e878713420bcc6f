import pytest

from quidbot.core.health import Health, Injury, Scar, Severity
from quidbot.features.common import servers
from quidbot.features.rosters.store import rosters
from tests.bot.server import labels, options, refused, text_of
from tests.features.rosters.looking import load, offered, said, send, sheet, squad, title


@pytest.mark.parametrize(
    ("preset", "dice"), [("rookie", 5), (None, 7), ("star", 9), ("professional", 10)]
)
async def test_a_name_and_a_position_are_enough(server, preset, dice):
    given = {"preset": preset} if preset else {}
    text = await said(server, "character create", name="Ann", position="keeper", **given)
    assert text.count(f"+ Reaction: {dice} dice") == 2


async def test_case_does_not_make_a_new_name_but_more_letters_do(server):
    await server.slash("character create", name="Daniel")
    assert "Created Dan." in await said(server, "character create", name="Dan")
    assert "already a character called Dan" in await said(server, "character create", name="DAN")
    assert title(await sheet(server, "dan")) == "Dan"
    await server.slash("character retire", name="Dan")
    assert title(await sheet(server, "dan")) == "Dan"
    assert "Dan is now DAN" in await said(server, "character rename", name="Dan", to="DAN")
    assert "already" in await said(server, "character rename", name="Dan", to="daniel")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"name": "A" * 41}, "over 40 characters"),
        ({"name": "\u200d"}, "proper name"),
        ({"name": "Ann", "stats": "Body 5"}, "from 1 to 4"),
        ({"name": "Ann", "preset": "godlike"}, "no preset called"),
        ({"name": "Ann", "team": "Owls"}, "no teams yet"),
    ],
)
async def test_a_bad_character_is_refused_with_its_cause(server, given, cause):
    assert cause in await said(server, "character create", **given)
    assert "Characters (0)" in await said(server, "character list")


async def test_a_form_makes_a_character(houses, sam):
    form = await houses.slash("character create", sam)
    made = await send(sam, form, name="Ann", team="gryff", position="seek", stats="Lore 3")
    assert "Gryffindor Seeker" in refused(made)
    assert "Lore 3 + Mind: 5 dice" in text_of(made)


async def test_the_edit_form_renames_moves_and_removes_a_skill(houses):
    await houses.slash("character edit", name="Adela", stats="Potions 4, Lore (Body) 2")
    form = await houses.slash("character edit", name="Adela")
    stats = "Body 1, Chaser 9, Lore (Body) 2"
    text = text_of(await send(houses.referee, form, name="Addie", team="", stats=stats))
    assert title(text) == "Addie"
    assert "Lore 2 + Body: 3 dice" in text
    assert not any(gone in text for gone in ("Potions", "Gryffindor", "captain"))


async def test_a_preset_in_the_form_outweighs_stats_that_were_left_alone(houses):
    form = await houses.slash("character edit", name="Adela")
    text = text_of(await send(houses.referee, form, position="Keeper", preset="star"))
    assert "Keeper 6 + Reaction: 9 dice" in text


async def test_a_refused_form_saves_nothing_and_repeats_what_was_typed(houses):
    form = await houses.slash("character edit", name="Adela")
    text = refused(await send(houses.referee, form, name="Addie", stats="Body 9, Lore 2"))
    assert "Body 9, Lore 2" in text
    assert "no character called" in await sheet(houses, "Addie")


async def test_an_old_form_does_not_undo_a_newer_edit(houses):
    form = await houses.slash("character edit", name="Adela")
    await houses.slash("character edit", name="Adela", stats="Body 4")
    assert "nothing was saved" in refused(await send(houses.referee, form))
    assert "Body 4" in await sheet(houses, "Adela")


@pytest.mark.parametrize("verb", ["edit", "rename", "retire", "restore", "delete", "release"])
async def test_nobody_else_changes_a_character(houses, sam, kit, verb):
    await houses.slash("character claim", sam, name="Adela")
    given = {"to": "Mine"} if verb == "rename" else {}
    text = await said(houses, f"character {verb}", kit, name="Adela", **given)
    assert "Only their own player or staff" in text


async def test_a_claimed_character_is_seated_and_cannot_be_claimed_again(houses, sam, kit):
    free = await houses.press(sam, "Adela Quarrie", await houses.slash("character claim", sam))
    assert "You play Adela Quarrie" in text_of(await houses.press(sam, "Claim", free))
    assert "Someone else plays" in await said(houses, "character claim", kit, name="Adela")
    await houses.slash("match new", home="Gryffindor", away="Slytherin")
    assert "You are playing Adela Quarrie" in await said(houses, "match join", sam)


async def test_one_player_cannot_claim_the_whole_roster(houses, sam):
    names = await offered(houses, sam, "character claim", "name")
    for name in names[:10]:
        await houses.slash("character claim", sam, name=name)
    assert "already have 10" in await said(houses, "character claim", sam, name=names[10])
    assert "now plays" in await said(houses, "character give", name=names[10], to=sam)


async def test_staff_give_a_character_away_and_old_buttons_stop_working(houses, sam, kit):
    mine = await houses.slash("character claim", sam, name="Adela")
    assert "Only staff" in await said(houses, "character give", sam, name="Adela", to=kit)
    await houses.slash("character give", name="Adela", to=kit)
    assert "Only their own player" in refused(await houses.press(sam, "Retire", mine))
    question = await houses.slash("character release", kit, name="Adela")
    assert "Played by nobody" not in await sheet(houses, "Adela")
    await houses.press(kit, "Confirm", question)
    assert "Played by nobody" in await sheet(houses, "Adela")


async def test_owners_are_published_only_where_the_server_chooses(houses, sam, kit):
    await houses.slash("character claim", sam, name="Adela")

    async def published():
        answers = [
            await houses.slash("character show", kit, name="Adela"),
            await houses.slash("character show", name="Adela", share=True),
            await houses.slash("character list", kit),
            await houses.slash("team show", kit, name="Gryffindor"),
            await houses.slash("team show", name="Gryffindor", share=True),
        ]
        return {str(sam.id) in text_of(each) for each in answers}

    assert await published() == {False}
    async with houses.env.bot.service.database.transaction(houses.guild.id) as tx:
        await servers.save_settings(tx, servers.ServerSettings(show_owners=True))
    assert await published() == {True}


async def test_a_retired_character_sits_out_and_comes_back_as_a_reserve(houses):
    await houses.slash("character retire", name="Fergus")
    assert "Keeper: vacant" in await squad(houses, "Gryffindor")
    assert await offered(houses, houses.referee, "character restore", "name") == ["Fergus Kettle"]
    await houses.slash("character create", name="Ann", team="Gryffindor", position="keeper")
    assert "Gryffindor Keeper, reserve" in await said(houses, "character restore", name="Fergus")


async def test_a_deleted_characters_buttons_never_reach_another(server):
    old = await server.slash("character create", name="Ann")
    assert "is in play" in await said(server, "character delete", name="Ann")
    await server.slash("character retire", name="Ann")
    asked = await server.slash("character delete", name="Ann")
    await server.press(server.referee, "Delete for good", asked)
    await server.slash("character create", name="Ann")
    assert "has been deleted" in refused(await server.press(server.referee, "Retire", old))


async def test_a_sheet_shows_health(server):
    await server.slash("character create", name="Ann")
    assert "Strength" not in await sheet(server, "Ann")
    async with server.env.bot.service.database.transaction(server.guild.id) as tx:
        [ann] = await rosters.characters(tx)
        hurt = Injury(location="Arm", severity=Severity.SEVERE)
        ann.sheet.health = Health(injuries=[hurt], scars=[Scar(location="Leg")])
        await rosters.save_character(tx, ann)
    text = await sheet(server, "Ann")
    assert "Severe Arm Injury" in text
    assert "Scar 1, Leg" in text


async def test_each_person_is_offered_only_what_they_may_do(houses, sam, kit):
    await houses.slash("character claim", sam, name="Adela")
    await houses.slash("character create", sam, name="Ann")
    assert await offered(houses, sam, "character edit", "name") == ["Adela Quarrie", "Ann"]
    assert "Ann" not in await offered(houses, kit, "character show", "name", "ann")
    assert labels((await houses.slash("character show", kit, name="Adela")).response) == ["Team"]
    mine = await houses.slash("character list", sam, show="mine")
    assert list(options(mine.response)) == ["Adela Quarrie", "Ann"]
    assert "waiting for approval" in text_of(mine)


async def test_a_player_describes_their_character_without_waiting(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    saved = await said(houses, "character edit", sam, year="6th", pronouns="she/her")
    assert "Year 6 · she/her" in saved
    assert "approval" not in saved
    assert "from 1 to 7" in await said(houses, "character edit", sam, year="9")


async def test_sharing_your_own_sheet_does_not_show_who_you_play(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    assert "Shared Adela" in await said(houses, "character show", sam, share=True)
    assert title(houses.channel_text()) == "Adela Quarrie"


async def test_a_character_kept_for_a_user_name_is_theirs_at_once(houses):
    await load(houses, "name,owner", "Effie Kemble,robin")
    assert title(await sheet(houses, "", houses.member("robin"))) == "Effie Kemble"


async def test_nobody_is_given_a_name_that_an_export_would_lose(houses):
    assert "means an empty place" in await said(houses, "character create", name="Open")
    assert "means an empty place" in await said(houses, "character rename", name="Adela", to="TBA")
