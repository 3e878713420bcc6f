import pytest

from tests.bot.server import colour_of, markdown_of, options, refused, text_of, title_of
from tests.features.rosters.looking import load, offered, said, send, squad


async def test_a_team_has_a_colour_and_an_emoji(server):
    made = await server.slash("team create", name="Owls", colour="#ae0001", emoji="🦉")
    assert (title_of(made.response), colour_of(made.response)) == ("🦉 Owls", "#ae0001")
    assert text_of(made).count(": vacant") == 7
    assert "already a team" in await said(server, "team create", name="OWLS")
    assert "means no team" in await said(server, "team create", name="None")
    assert "not a colour" in await said(server, "team edit", name="Owls", colour="plaid")


@pytest.mark.parametrize("verb", ["create", "edit", "rename", "retire", "restore"])
async def test_a_player_cannot_change_teams(houses, sam, verb):
    await houses.slash("character claim", sam, name="Bram")
    given = {"to": "Owls"} if verb == "rename" else {}
    assert "Only" in await said(houses, f"team {verb}", sam, name="Gryffindor", **given)


async def test_the_form_sets_captain_deputy_and_reserves(houses):
    form = await houses.slash("team edit", name="Gryffindor")
    saved = await send(
        houses.referee, form, captain="Bram", deputy="Adela", reserves="Greta, Hamish"
    )
    starters, reserves = text_of(saved).split("Reserves")
    assert "Adela Quarrie (deputy)\nChaser: Bram Coldwell (captain)" in starters
    assert "Seeker: Imogen" in starters
    assert "Seeker: Greta" in reserves


async def test_a_form_sent_as_it_came_changes_nothing(server):
    await load(server, "name,team,position,captain,reserve", "Nan,Owls,Keeper,x,x")
    await load(server, "name,team,position,reserve", '"Ann, Jr",Owls,Seeker,x', "Ann,Owls,Seeker,")
    before = await squad(server, "Owls")
    await send(server.referee, await server.slash("team edit", name="Owls"))
    assert await squad(server, "Owls") == before


async def test_an_old_form_does_not_undo_a_newer_edit(houses):
    form = await houses.slash("team edit", name="Gryffindor")
    await houses.slash("team edit", name="Gryffindor", captain="Bram")
    assert "nothing was saved" in refused(await send(houses.referee, form))


async def test_offices_go_to_two_different_members(houses):
    edit = {"name": "Gryffindor"}
    assert "no Gryffindor player" in await said(houses, "team edit", **edit, captain="Odile")
    assert "both captain and deputy" in await said(houses, "team edit", **edit, deputy="Adela")
    assert len(await offered(houses, houses.referee, "team edit", "deputy", **edit)) == 9
    await houses.slash("team edit", **edit, deputy="Bram")
    assert "(deputy)" not in await said(houses, "team edit", **edit, captain="Bram")


async def test_a_captain_runs_their_own_team_only(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    assert "Seeker: Greta" in await said(houses, "team edit", sam, name="Gryffindor", deputy="Bram")
    await houses.slash("team reserve", sam, character="Greta")
    picked = await said(houses, "team reserve", sam, character="Imogen", reserve=False)
    assert "Seeker: Imogen" in picked.split("Reserves")[0]
    assert "Only staff" in await said(houses, "team edit", sam, name="Gryffindor", captain="Effie")
    assert "Only its captain" in await said(houses, "team reserve", sam, character="Piers")


async def test_a_renamed_team_keeps_its_players(houses):
    assert "Adela Quarrie" in await said(houses, "team rename", name="Gryffindor", to="Lions")
    assert "already" in await said(houses, "team rename", name="Lions", to="slytherin")


async def test_a_retired_team_plays_again_once_it_is_brought_back(houses):
    retired = await houses.slash("team retire", name="Gryffindor")
    assert "is open" not in await said(houses, "match new", home="Gryffindor", away="Slytherin")
    assert "is retired" in await said(houses, "character create", name="Ann", team="Gryffindor")
    await houses.press(houses.referee, "Bring back", retired)
    assert "is open" in await said(houses, "match new", home="Gryffindor", away="Slytherin")
    assert "Adela Quarrie" in options(houses.board())


async def test_a_servers_own_emoji_reaches_discord_unescaped(server):
    await server.slash("team create", name="Owls", emoji="<:owl:123456789012345678>")
    listing = markdown_of((await server.slash("team list")).response)
    assert "<:owl:123456789012345678> Owls" in listing
