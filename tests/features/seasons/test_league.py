"""Tables worked out by hand. G, H, R and S are the houses, and fixtures are home team first."""

import discord

from quidbot.features.common.request import Actor
from quidbot.features.match.current import Match
from quidbot.features.seasons.results import enter as enter_directly
from tests.bot.server import options, refused, text_of
from tests.features.match.matches import record
from tests.features.rosters.looking import offered
from tests.features.seasons.looking import alt, end_at_100, enter, quick_match, rows, says, table

G, H, R, S = "Gryffindor", "Hufflepuff", "Ravenclaw", "Slytherin"


async def results(server, *scores):
    """Each is (team, score, team, score), in either order."""
    for one, ours, other, theirs in scores:
        last = await enter(server, f"{one} v {other}", ours, theirs)
    return last


def order(result):
    return [(place, team) for place, team, *_ in rows(result)]


async def test_scores_follow_the_order_typed(school):
    await school.slash("season create", name="1994")
    for typed in (f"{S} v {G}", f"1. {S} vs {G}"):
        assert "1. Gryffindor 50–200 Slytherin" in text_of(await enter(school, typed, 200, 50))
    for typed in ("1", f"1. {G} v {S}", f"{G} v {S}"):
        assert "1. Gryffindor 200–50 Slytherin" in text_of(await enter(school, typed, 200, 50))
    for typed in (f"1. {R} v {H}", f"1. {S} - {G}"):
        assert "number or its teams alone" in refused(await enter(school, typed, 200, 50))


async def test_the_main_game_takes_the_snitchs_worth_as_an_option(school):
    await school.slash("season create", name="1994", options="snitch=30")
    await school.slash("season play", fixture="1")
    assert (await school.do(Match.numbered, 1)).play.tables.rules.snitch.points == 30


async def test_head_to_head_comes_before_points_difference_and_is_named(school):
    await school.slash("season create", name="1994")
    shown = await results(
        school,
        *[(G, 20, S, 10), (G, 20, H, 10), (R, 20, G, 10)],
        *[(S, 500, H, 0), (S, 500, R, 0), (H, 20, R, 10)],
    )
    assert order(shown) == [(1, G), (2, S), (3, H), (4, R)]
    assert "Gryffindor are above Slytherin on head-to-head." in text_of(shown)
    assert "Slytherin are above" not in text_of(shown)

    by_points = await school.slash("season edit", rank_by="points")
    assert order(by_points) == [(1, S), (2, G), (3, H), (4, R)]  # 1,010, 50, 30 and 30.
    assert "Hufflepuff are above Ravenclaw on head-to-head." in text_of(by_points)


async def test_a_three_way_tie_goes_to_difference_and_then_to_points_scored(school):
    await school.slash("season create", name="1994", teams="Gryff, Slyth, Raven")
    assert (await says(school, "season fixtures")).count("Bye: ") == 3
    shown = await results(school, (G, 50, S, 20), (S, 220, R, 200), (R, 20, G, 10))
    assert rows(shown) == [
        (1, G, 1, 0, 1, 60, 40),
        (2, S, 1, 0, 1, 240, 250),
        (3, R, 1, 0, 1, 220, 230),
    ]
    assert "Gryffindor are above Slytherin on points difference." in text_of(shown)
    assert "Slytherin are above Ravenclaw on points scored." in text_of(shown)


async def test_many_tie_breaks_take_one_line(server):
    roster = "\n".join(["name,team", *(f"P{team},{team}" for team in "ABCDEF")])
    await server.import_roster("six.csv", roster.encode())
    await server.slash("season create", name="1994")
    for fixture in (1, 2, 3):
        shown = text_of(await enter(server, fixture, 10 * fixture, 0))
    assert "Points difference decides places 1, 2, 3, 4, 5 and 6." in shown
    assert "are above" not in shown


async def test_teams_that_nothing_parts_share_the_title(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}")
    assert rows(await enter(school, 1, 70, 70)) == [
        (1, G, 0, 1, 0, 70, 70),
        (1, S, 0, 1, 0, 70, 70),
    ]
    assert "Gryffindor and Slytherin share the title" in await says(school, "season close")


async def test_undo_and_abandoning_show_at_once(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}")
    unplayed = await table(school)
    await quick_match(school, 1, S)
    assert await table(school) == [(1, S, 1, 0, 0, 100, 0), (2, G, 0, 0, 1, 0, 100)]
    await school.slash("match undo")
    assert await table(school) == unplayed
    assert "being played" in refused(await enter(school, 1, 10, 0))
    assert "still being played" in await says(school, "season close", early=True)
    await school.slash("referee abandon")
    assert await table(school) == unplayed
    assert "match 1 was abandoned" in await says(school, "season fixtures")
    await quick_match(school, 1, G)
    assert (await table(school))[0] == (1, G, 1, 0, 0, 100, 0)


async def test_a_team_that_forfeits_keeps_no_points(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}", format="double")
    await school.slash("season play", fixture="1")
    await school.slash("match next")
    await school.slash("referee adjust", what="score", whose=G, change=400)
    behind = (await record(school))["teams"][1]["score"]
    await school.slash("referee adjust", what="score", whose=S, change=200 - behind)
    await school.slash("referee forfeit", team=G)
    both = await school.slash("season forfeit", fixture="2", team="both")
    assert rows(both) == [(1, S, 1, 0, 1, 200, 0), (2, G, 0, 0, 2, 0, 200)]


async def test_an_entry_by_hand_stands_over_a_match_until_it_is_cleared(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}")
    await quick_match(school, 1, G)
    await enter(school, 1, 10, 20)
    corrected = await enter(school, 1, 30, 30, winner=S, reason="Caught the Snitch")
    assert "Slytherin win · entered by hand (Caught the Snitch)" in text_of(corrected)
    assert rows(corrected)[0] == (1, S, 1, 0, 0, 30, 30)
    assert rows(await school.slash("season clear", fixture="1"))[0] == (1, G, 1, 0, 0, 100, 0)


async def test_a_void_match_can_be_restored_but_not_beside_its_replay(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}")
    await quick_match(school, 1, G)
    assert "season void" in await says(school, "season play", fixture="1")
    await school.slash("season void", match="1. Gryffindor v Slytherin")
    await quick_match(school, 1, S)
    assert "now has match 2" in await says(school, "season restore", match="1")
    await school.slash("season void", match="2")
    assert order(await school.slash("season restore", match="1")) == [(1, G), (2, S)]


async def test_a_friendly_counts_only_once_linked_even_with_the_ends_swapped(school):
    await school.slash("season create", name="1994")
    await school.slash("match new", home=S, away=G)
    await end_at_100(school, S)
    assert not any(won for _, _, won, *_ in await table(school))
    assert "is not Hufflepuff v Ravenclaw" in await says(
        school, "season link", fixture="Ravenclaw v Hufflepuff", match="1"
    )
    linked = await school.slash("season link", fixture="1", match="1")
    assert "1. Gryffindor 0–100 Slytherin · match 1" in text_of(linked)
    assert rows(linked)[0] == (1, S, 1, 0, 0, 100, 0)


async def test_a_season_plays_its_own_game_with_its_options(school):
    assert "Choose abstract, tokens or grid" in await says(
        school, "season create", name="X", game="camp"
    )
    await school.slash("season create", name="Board", game="tokens", options="snitch=30")
    await school.slash("season play", fixture="1")
    await school.slash("referee forfeit", team=S)
    assert b'"game": "tokens"' in school.download(await school.slash("match record"))
    assert (await table(school))[0] == (1, G, 1, 0, 0, 150, 0)


async def test_a_closed_season_keeps_its_names_and_changes_only_when_reopened(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}", format="double")
    await quick_match(school, 1, G)
    await school.slash("team rename", name=G, to="Lions")
    assert "1 fixture still to settle" in await says(school, "season close")
    assert "Lions are champions" in await says(school, "season close", early=True)
    await school.slash("team rename", name="Lions", to="Cubs")
    await school.slash("season create", name="1995")
    assert (await table(school, season="1994"))[0][1] == "Lions"
    assert "1994 · Double round robin · 🏆 Lions" in await says(school, "season list")
    assert "is closed" in refused(await enter(school, 2, 500, 0, season="1994"))
    assert "is closed" in await says(school, "season void", match="1")

    await school.slash("season reopen", season="1994")
    assert "say which" in refused(await enter(school, 2, 500, 0))
    await enter(school, 2, 500, 0, season="1994")
    assert "Slytherin are champions" in await says(school, "season close", season="1994")


async def test_a_deleted_seasons_buttons_never_reach_the_next(school):
    await school.slash("season create", name="1994")
    first, second = [await school.slash("season delete", season="1994") for _ in range(2)]
    await school.press(school.referee, "Delete for good", first)
    await school.slash("season create", name="1994")
    assert "has been deleted" in text_of(
        await school.press(school.referee, "Delete for good", second)
    )
    assert len(await table(school)) == 4


async def test_only_staff_change_a_season(school):
    drawn, pupil = await school.slash("season create", name="1994"), school.member("Pupil")
    attempts = {
        "create": {"name": "Mine"},
        "play": {"fixture": "1"},
        "result": {"fixture": "1", "home": 10, "away": 0},
        "forfeit": {"fixture": "1", "team": G},
        "clear": {"fixture": "1"},
        "link": {"fixture": "1", "match": "1"},
        "void": {"match": "1"},
        "restore": {"match": "1"},
        "edit": {"name": "Mine"},
        "close": {"early": True},
        "reopen": {"season": "1994"},
        "delete": {"season": "1994"},
    }
    for name, given in attempts.items():
        assert "Only staff" in refused(await school.slash(f"season {name}", pupil, **given)), name
    assert "Only staff" in refused(await school.press(pupil, "1. Gryffindor v Slytherin", drawn))
    assert len(rows(await school.press(pupil, "Table", drawn))) == 4


async def test_mistakes_are_refused_with_the_way_out(school):
    assert "season create" in await says(school, "season table")
    await school.slash("season create", name="1994")
    await school.slash("team retire", name=S)
    mistakes = [
        ("create", {"name": "1994"}, "already a season"),
        ("create", {"name": "all TIME"}, "Choose another name"),
        ("create", {"name": "x" * 41}, "up to 40"),
        ("create", {"name": "B", "teams": G}, "2 to 20 teams"),
        ("create", {"name": "B", "teams": "Gryffindor, gryff"}, "named twice"),
        ("create", {"name": "B", "game": "tokens", "options": "snitch=7"}, "Choose usual or 30"),
        ("table", {"season": "1995"}, "Did you mean 1994?"),
        ("play", {"fixture": "7"}, "they go up to 6"),
        ("play", {"fixture": "0"}, "they go up to 6"),
        ("play", {"fixture": "tomorrow"}, "Give its number"),
        ("play", {"fixture": "Gryff v Gryff"}, "no fixture together"),
        ("play", {"fixture": "1"}, "Slytherin is retired"),
        ("result", {"fixture": "1", "home": 10, "away": 0, "winner": S}, "cannot win"),
        ("forfeit", {"fixture": "1", "team": R}, "Choose Gryffindor or Slytherin"),
        ("clear", {"fixture": "1"}, "Nothing was entered"),
        ("void", {"match": "9"}, "no match 9"),
        ("void", {"match": "last"}, "not a match's number"),
        ("edit", {}, "Say what to change"),
    ]
    for name, given, advice in mistakes:
        assert advice in refused(await school.slash(f"season {name}", **given))


async def test_autocomplete_offers_what_can_be_played_first(school):
    await school.slash("season create", name="1994")
    await enter(school, 1, 10, 0)
    labels = await offered(school, school.referee, "season play", "fixture")
    assert len(labels) == 6 and labels[-1] == "1. Gryffindor v Slytherin"
    teams = await offered(school, school.referee, "season forfeit", "team", fixture=labels[-1])
    assert teams == [G, S, "Both teams"]


async def test_the_largest_season_pages_and_opens_at_the_next_fixture(server):
    names = [f"{n:02} {'W' * 37}" for n in range(20)]
    await server.import_roster(
        "big.csv", "\n".join(["name,team", *(f"P{t[:2]},{t}" for t in names)]).encode()
    )
    drawn = await server.slash("season create", name="W" * 40, format="double")
    assert "Page 1 of 32" in text_of(drawn) and len(options(drawn.response)) == 2 * 12
    staff = Actor(server.guild.id, manager=True)
    for fixture in range(1, 12):
        await server.env.bot.service.do(staff, enter_directly, fixture, 9999, 0)
    last = await enter(server, 12, 9999, 0)
    assert not last.followups and all(name in alt(last) for name in names)
    listed = await server.slash("season fixtures")
    assert "Page 2 of 32" in text_of(listed)
    assert "Page 3 of 32" in text_of(await server.press(server.referee, "Next", listed))
    assert "of 4" in await says(server, "season fixtures", team=names[3])


async def test_without_attach_files_the_table_is_text(school):
    await school.slash("season create", name="1994", teams=f"{G}, {S}")
    deny = {school.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    school.channel = school.guild.create_text_channel("no-files", overwrites=deny)
    shown = await enter(school, 1, 30, 210)
    assert not shown.response.attachments
    expected = "# P W L For  +/−\n1 1 1 0 210 +180 Slytherin\n2 1 0 1  30 −180 Gryffindor"
    assert expected in text_of(shown)
