import sqlite3
from contextlib import closing

import discord
import pytest

from quidbot.features.rosters.formats import read_roster
from tests.bot.server import DATA, Server, labels, refused, text_of
from tests.features.rosters.looking import load, preview, said, send, sheet, squad, title

HEAD = "name,team,position"


async def test_nothing_is_saved_before_confirm_or_after_cancel(server):
    shown = await preview(server, HEAD, "Ann,Owls,Chaser")
    assert "1 new team and 1 new character" in refused(shown)
    assert "no teams yet" in await said(server, "team list")
    await server.press(server.referee, "Cancel", shown)
    assert "no teams yet" in await said(server, "team list")


@pytest.mark.parametrize("command", ["roster import", "roster paste", "roster export"])
async def test_only_staff_handle_whole_rosters(houses, sam, command):
    given = {"file": ("a.csv", b"name\nAnn")} if command == "roster import" else {}
    assert "Only staff" in await said(houses, command, sam, **given)


async def test_confirm_checks_again_that_the_presser_is_staff(server):
    shown = await preview(server, HEAD, "Ann,Owls,Chaser")
    server.env.backend.remove_member_role(server.guild.id, server.referee.id, server.staff_role.id)
    assert "Only staff" in refused(await server.press(server.referee, "Confirm", shown))
    assert "no teams yet" in await said(server, "team list")


async def test_one_bad_row_stops_the_whole_file(server):
    shown = await preview(server, HEAD, "Ann,Owls,Chaser", "Bo,Owls,Goalie")
    assert "Row 3" in refused(shown)
    assert not labels(shown.response)


async def test_many_problems_are_one_message_and_a_file(server):
    shown = await preview(server, HEAD, *(f"P{n},Owls,Goalie" for n in range(200)))
    assert not shown.followups
    assert server.download(shown).decode().count("Goalie") == 200


async def test_a_large_file_is_refused_without_being_downloaded(server, monkeypatch):
    monkeypatch.delattr(discord.Attachment, "read")
    assert "over 1 MB" in await said(server, "roster import", file=("a.csv", b"x" * 1_000_001))


async def test_importing_again_updates_and_keeps_what_is_not_mentioned(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    shown = await load(houses, "name,body,potions", "ADELA QUARRIE,4,6")
    assert "Adela Quarrie: Body 2 → 4, Potions 0 → 6" in shown
    adela = await sheet(houses, "", sam)
    assert "Gryffindor Chaser, captain" in adela
    assert "Body 4 · Mind 3" in adela
    assert "Characters (36)" in await said(houses, "character list")


async def test_a_list_without_stats_leaves_stats_alone(houses):
    file = ("list.txt", (DATA / "pasted-from-discord.txt").read_bytes())
    text = await said(houses, "roster import", file=file)
    assert "Nothing to change. 18 characters unchanged" in text


async def test_a_new_captain_replaces_one_that_the_file_does_not_mention(houses):
    shown = await load(houses, "name,captain", "Bram Coldwell,yes")
    assert "Adela Quarrie: no longer captain" in shown
    team = await squad(houses, "Gryffindor")
    assert team.count("(captain)") == team.count("Bram Coldwell (captain)") == 1


async def test_a_captain_who_changes_team_leaves_the_office_behind(houses):
    await load(houses, "name,team", "Adela Quarrie,Slytherin")
    team = await squad(houses, "Slytherin")
    assert team.count("(captain)") == team.count("Odile Crake (captain)") == 1


async def test_a_draft_survives_a_restart(server):
    shown = await preview(server, HEAD, "Ann,Owls,Chaser")
    await server.restart(3600)
    await server.press(server.referee, "Confirm", shown)
    assert "Owls Chaser" in await sheet(server, "Ann")


async def test_confirm_pressed_twice_imports_once(server):
    shown = await preview(server, HEAD, "Ann,Owls,Chaser")
    async with server.burst():
        presses = [await server.referee.click(shown.response, label="Confirm") for _ in range(2)]
    imported, refused = sorted(map(text_of, presses))
    assert "Roster imported" in imported
    assert "nothing more was done" in refused
    assert "Characters (1)" in await said(server, "character list")


async def test_confirm_after_an_edit_asks_again(houses):
    shown = await preview(houses, "name,body", "Adela Quarrie,4")
    await houses.slash("character edit", name="Adela", stats="Body 1")
    again = await houses.press(houses.referee, "Confirm", shown)
    assert "Body 1 → 4" in text_of(again)
    assert "Body 1" in await sheet(houses, "Adela")
    await houses.press(houses.referee, "Confirm", again)
    assert "Body 4" in await sheet(houses, "Adela")


async def test_owners_come_as_a_mention_an_id_or_a_user_name(server, sam, kit):
    lee = server.member("lee.j")
    await load(server, "name,owner", f"Ann,<@{sam.id}>", f"Bo,{kit.id}", "Cy,@Lee.J")
    for person, name in ((sam, "Ann"), (kit, "Bo"), (lee, "Cy")):
        assert title(await sheet(server, "", person)) == name


async def test_a_long_preview_is_one_message_with_every_change_attached(houses, sam):
    names = [row.split(",")[0] for row in (DATA / "four-houses.csv").read_text().splitlines()[1:]]
    rows = [f"{name},Keeper,<@{sam.id}>" for name in names] + [f"P{n},,user{n}" for n in range(60)]
    shown = await preview(houses, "name,position,owner", *rows)
    assert labels(shown.response) == ["Confirm", "Cancel"]
    changes = houses.download(shown).decode()
    assert all(row.split(",")[0] + ":" in changes for row in rows)


async def test_imports_do_not_pile_up_more_than_60_abilities(server):
    def skills(letter):
        return "; ".join(f"{letter}{a}{b} 1" for a in "abcdef" for b in "abcde")

    await load(server, "name,skills", f"Ann,{skills('x')}")
    assert "over 60" in refused(await preview(server, "name,skills", f"Ann,{skills('z')}"))


async def test_a_draft_keeps_accounts_out_of_its_json(server, sam):
    await preview(server, "name,owner", f"Ann,<@{sam.id}>")
    with closing(sqlite3.connect(server.database)) as database:
        [(roster,)] = database.execute("SELECT roster FROM roster_drafts")
    assert "Ann" in roster
    assert str(sam.id) not in roster


async def test_an_unknown_user_name_is_kept_for_exactly_that_person(server):
    lookalike = server.guild.add_member(server.env.create_user("robin2", global_name="robin"))
    assert "No account is linked yet for @robin" in await load(server, "name,owner", "Ann,Robin")
    assert "keeps Ann for a user name" in await said(
        server, "character claim", lookalike, name="Ann"
    )
    robin = server.member("robin")
    assert "kept Ann for you" in await said(server, "character claim", robin)
    assert f"Played by <@{robin.id}>" in await sheet(server, "Ann")


async def test_checking_in_claims_what_was_kept_for_a_user_name(houses):
    await load(houses, "name,owner", "Effie Kemble,Robin")
    await houses.slash("match new", home="Gryffindor", away="Slytherin")
    greeting = await houses.press(houses.member("robin"), "Check in")
    assert "You are playing Effie Kemble" in text_of(greeting)


async def test_an_unknown_user_name_does_not_unseat_an_owner(houses, sam):
    await houses.slash("character claim", sam, name="Adela")
    assert "keeps their owner" in await load(houses, "name,owner", "Adela Quarrie,Sammy")
    assert "Adela Quarrie" in await sheet(houses, "", sam)


async def test_a_file_that_names_a_waiting_character_says_that_it_approves_them(server, sam):
    await server.slash("character create", sam, name="Ann", stats="Broomflying 12")
    shown = await load(server, HEAD, "Ann,Owls,Chaser")
    assert "this approves them" in shown
    assert "Broomflying 12" in shown


async def test_a_pasted_list_is_previewed_and_imported(server):
    pasted = (DATA / "pasted-from-discord.txt").read_text()
    shown = await send(server.referee, await server.slash("roster paste"), list=pasted)
    await server.press(server.referee, "Confirm", shown)
    assert "Keeper: Odile Crake (captain)" in await squad(server, "Slytherin")


async def test_a_paste_that_is_refused_is_handed_back(server):
    pasted = "**Owls**\nChaser: Ann\nKeeper: Ann"
    shown = await send(server.referee, await server.slash("roster paste"), list=pasted)
    assert "listed twice" in refused(shown)
    assert server.download(shown).decode() == pasted


@pytest.mark.parametrize("format", ["csv", "xlsx", "yaml"])
async def test_an_export_reads_back_the_same_here_and_elsewhere(houses, sam, format):
    await houses.slash("character create", name="=Zoë", stats="Lore (Body) 4", owner=sam)
    await houses.slash("character retire", name="Bram")
    await houses.slash("team create", name="Owls", colour="teal", emoji="🦉")
    await houses.slash("team retire", name="Hufflepuff")
    file = (f"roster.{format}", houses.download(await houses.slash("roster export", format=format)))
    assert "Nothing to change. 37 characters" in await said(houses, "roster import", file=file)
    other = Server(houses.env, houses.database, "Beauxbatons")
    await houses.env.settle()
    assert "no teams yet" in await said(other, "team list")
    await other.import_roster(*file)
    for name in ("=Zoë", "Bram", "Adela", "Imogen"):
        assert await sheet(other, name) == (await sheet(houses, name)).replace(" (sam)", "")
    assert await said(other, "team list") == await said(houses, "team list")


@pytest.mark.parametrize("format", ["csv", "xlsx", "yaml"])
async def test_the_template_is_a_whole_team(server, sam, format):
    content = server.download(await server.slash("roster template", sam, format=format))
    roster = read_roster(f"template.{format}", content)
    assert sum(not entry.reserve for entry in roster.entries) == 7


async def test_a_server_holds_2000_sheets_and_100_teams(server):
    rows = [f"{n:_>40},{n % 100:*>40},Chaser" for n in range(2000)]
    shown = await preview(server, HEAD, *rows)
    await server.press(server.referee, "Confirm", shown)
    assert "2,001 characters" in await said(server, "character create", name="Ann")
    assert "2,001 characters" in refused(await preview(server, "name", "Ann"))
    assert "101 teams" in await said(server, "team create", name="Owls")
    assert "101 teams" in refused(await preview(server, "name,team", f"{0:_>40},Owls"))
    for command, pages in (("character list", 100), ("team list", 5)):
        second = await server.press(server.referee, "Next", await server.slash(command))
        assert f"Page 2 of {pages}" in text_of(second)
        assert not second.followups


async def test_a_transfer_benches_nobody_unasked(houses):
    shown = await load(houses, "name,team", "Fergus Kettle,Slytherin")
    assert "Team Gryffindor → Slytherin, now reserve" in shown
    assert "Keeper: Odile Crake (captain)\nSeeker" in await squad(houses, "Slytherin")


async def test_the_preview_names_whoever_gains_or_loses_a_place(houses):
    rows = ("Fergus Kettle,Slytherin,no", "Greta Varma,Slytherin,yes")
    shown = await load(houses, "name,team,reserve", *rows)
    assert "Odile Crake (Slytherin Keeper, captain) loses their place" in shown
    assert "Imogen Brack (Gryffindor Seeker, reserve) now starts" in shown


async def test_a_name_without_its_accents_its_nickname_or_a_rename_is_the_same(server):
    await load(
        server, "name,team", "Zoë,Élan", "Bjørn,Élan", "Rosalind 'Roz' Hale,Élan", "Ann,Élan"
    )
    await server.slash("character rename", name="Ann", to="Addie")
    shown = await load(server, "name,team", "Zoe,Elan", "Bjorn,", "Rosalind Hale,", "Ann,")
    assert "Nothing to change. 4 characters unchanged" in shown
    assert "“Zoe” was taken to be Zoë" in shown


async def test_two_who_differ_by_an_accent_stay_two(server):
    await load(server, "name", "Zoë")
    assert "Zoe would be added, but is very like Zoë" in await load(server, "name", "Zoë", "Zoe")
    assert "Characters (2)" in await said(server, "character list")


@pytest.mark.parametrize("name", ["Adela Quarry", "Adlea Quarrie", "Quarrie Adela", "Adela"])
async def test_the_preview_asks_before_adding_a_near_twin(houses, name):
    shown = await preview(houses, "name,body", f"{name},4")
    assert f"{name} would be added, but is very like Adela Quarrie" in text_of(shown)
    again = await houses.press(houses.referee, f"{name} is Adela Quarrie", shown)
    await houses.press(houses.referee, "Confirm", again)
    assert "Body 4" in await sheet(houses, "Adela Quarrie")
    assert "Characters (36)" in await said(houses, "character list")


async def test_a_team_made_after_an_import_does_not_replace_one(houses):
    await houses.slash("team create", name="Owls")
    await load(houses, HEAD, "Ann,Bats,Chaser")
    assert "Teams (6)" in await said(houses, "team list")


async def test_other_columns_reach_the_sheet_and_the_export(server, sam):
    await load(server, "name,year,pronouns,broom,Wand,Notes", "Ann,5,she/her,Comet,Oak,On hiatus")
    seen = await sheet(server, "Ann", sam)
    assert "Year 5 · she/her · Broom: Comet" in seen
    assert "Wand: Oak" in seen
    assert "hiatus" not in seen
    assert "Notes: On hiatus" in await sheet(server, "Ann")
    exported = server.download(await server.slash("roster export")).decode()
    assert all(cell in exported for cell in ("5,she/her,Comet", "Wand,Notes", "Oak,On hiatus"))
    assert "Year 5 → 6, Wand Oak → none" in await load(server, "name,year,Wand", "Ann,6,(none)")


async def test_a_file_retires_a_team_or_brings_it_back_only_by_saying_so(houses):
    assert "Ravenclaw: now retired" in await load(
        houses, "name,team,team retired", ",Ravenclaw,yes"
    )
    assert "is a retired team, and stays so" in await load(houses, HEAD, "Ann,Ravenclaw,Chaser")
    assert "no longer retired" in await load(houses, "name,team,team retired", ",Ravenclaw,no")
    assert "retired" not in await said(houses, "team list")


async def test_the_preview_asks_about_a_new_team_that_is_like_an_old_one(houses):
    shown = await preview(houses, HEAD, "Ann,The Ravenclaw Team,Chaser")
    assert "would be a new team. Did you mean Ravenclaw?" in text_of(shown)


async def test_what_is_made_while_an_import_is_worked_out_is_kept(houses):
    shown = await preview(houses, HEAD, "Ann,Owls,Chaser")
    async with houses.burst():
        await houses.referee.click(shown.response, label="Confirm")
        await houses.referee.slash(houses.channel, "character create", name="Bo")
    assert "Owls Chaser" in await sheet(houses, "Ann")
    assert "Characters (38)" in await said(houses, "character list")
