from collections import Counter

from quidbot.features.common import servers
from quidbot.features.common.request import Actor
from quidbot.features.seasons.pictures.card import Career, draw
from tests.bot.server import refused, text_of
from tests.features.seasons.looking import alt, enter, finish, play, player, says, spreadsheets

ADELA, JORY = "Adela Quarrie", "Jory Birtwhistle"


async def award(server, **glory):
    """End the channel's match with this glory, by first name."""
    await server.slash("match next")
    for name, change in glory.items():
        await server.slash("referee adjust", what="glory", whose=name, change=change)
    await server.slash("referee end")


async def points(server, **given):
    teams, characters = await spreadsheets(server, **given)
    everyone = {name: int(row["House Points"]) for name, row in (teams | characters).items()}
    return {name: points for name, points in everyone.items() if points}


async def test_glory_follows_corrections_undo_and_voiding(school):
    await school.slash("season create", name="1994")
    await school.slash("season play", fixture="1")
    await award(school, Adela=3)
    assert await points(school) == {"Gryffindor": 15, ADELA: 15}
    await school.slash("referee adjust", what="glory", whose="Adela", change=-1)
    assert "1. Gryffindor · 10 from 2 glory" in await says(school, "glory")
    await school.slash("season void", match="1")
    assert await points(school) == await points(school, season="All time") == {}
    await school.slash("season restore", match="1")
    assert await points(school) == {"Gryffindor": 10, ADELA: 10}
    for _ in range(2):
        await school.slash("match undo")
    assert await points(school) == {}
    await school.slash("referee abandon")
    assert await points(school) == {}


async def test_a_members_match_reaches_nothing_until_staff_count_it(school):
    await school.slash("season create", name="1994")
    await school.slash("match new", school.member("Pupil"), home="Gryffindor", away="Slytherin")
    await award(school, Adela=10)
    assert await points(school, season="All time") == {}
    assert "Nobody yet" in await says(school, "leaders", season="All time")
    assert "No official match" in await says(school, "career", character=ADELA)
    question = await school.slash("season link", fixture="1", match="1")
    assert "official for good" in refused(question)
    assert await points(school, season="All time") == {}
    assert "match 1" in text_of(await school.press(school.referee, "Confirm", question))
    assert await points(school) == {"Gryffindor": 50, ADELA: 50}


async def test_a_forfeit_over_a_match_takes_its_glory_and_a_score_only_its_win(school):
    await school.slash("season create", name="1994")
    await school.slash("season play", fixture="1")
    await award(school, Adela=3)
    await school.slash("season forfeit", fixture="1", team="Gryffindor")
    assert await points(school) == await points(school, season="All time") == {}
    for scores, won in (((10, 0), 1), ((0, 10), 0)):
        await enter(school, 1, *scores)
        assert f"Matches: 1 ({won} won)" in alt(await school.slash("career", character=ADELA))
    assert await points(school) == {"Gryffindor": 15, ADELA: 15}
    await school.slash("season adjust", what="annul", team="Slytherin", reason="Left")
    assert await points(school) == {} != await points(school, season="All time")


async def test_a_friendly_counts_for_all_time_and_practice_for_nothing(school):
    await school.slash("season create", name="1994")
    await school.slash("match practice")
    await award(school, Ada=9)
    await school.slash("match new", home="Gryffindor", away="Slytherin")
    await award(school, Jory=2)
    assert await points(school) == {}
    assert await points(school, season="All time") == {"Slytherin": 10, JORY: 10}
    assert "House Points: 10 (2 glory)" in alt(await school.slash("career", character="Jory"))
    assert "only practice" in await says(school, "season void", match="1")


async def test_glory_stays_with_the_team_it_was_earned_for_and_follows_a_new_name(school):
    await school.slash("season create", name="1994")
    await school.slash("season play", fixture="1")
    await school.slash("character edit", name=ADELA, team="Hufflepuff")
    await award(school, Adela=1)
    await school.slash("match new", home="Gryffindor", away="Slytherin")
    await award(school, Jory=2)
    await school.slash("character edit", name=JORY, team="Ravenclaw")
    await school.slash("character rename", name=JORY, to="=Jory")
    assert "Ravenclaw" in alt(await school.slash("career", character="=Jory"))
    expected = {"Gryffindor": 5, ADELA: 5, "Slytherin": 10, "'=Jory": 10}
    assert await points(school, season="All time") == expected


async def test_a_camp_counts_for_the_season_that_was_running(school):
    async def camp():
        campers = f"{ADELA}, Bram Coldwell, Effie Kemble, Greta Varma"
        await school.slash("play", game="camp", characters=campers, options="event=aingingein")
        result = (await finish(school))["result"]
        return result["glory_worth"] * sum(tally["glory"] for tally in result["tallies"])

    before = await camp()
    await school.slash("season create", name="1994")
    during = await camp()
    await school.slash("season close", early=True)
    after = await camp()
    await school.slash("season reopen", season="1994")
    assert min(before, during, after) > 0
    assert (await points(school))["Gryffindor"] == during
    assert (await points(school, season="All time"))["Gryffindor"] == before + during + after
    card = await school.slash("career", character=ADELA)
    assert "Outings: 3" in alt(card) and "Matches" not in alt(card)


async def test_professionals_earn_league_points(school):
    async def turn_professional(request):
        rules = {"abstract": {"rules.level": "professional"}}
        await servers.save_settings(request.tx, servers.ServerSettings(house_rules=rules))

    assert "House Points: All time" in await says(school, "glory")
    await school.env.bot.service.do(Actor(school.guild.id), turn_professional)
    assert "League Points: All time" in await says(school, "glory")


async def test_a_career_and_the_boards_add_up_the_match_records(school):
    await school.slash("season create", name="1994", teams="Gryffindor, Slytherin", format="double")
    played = [await play(school, fixture) for fixture in (1, 2)]
    catcher = played[0]["caught_by"]
    own = [t for match in played for t in match["result"]["tallies"] if t["name"] == catcher]
    wins = sum(t["side"] == m["result"]["winner"] for t, m in zip(own, played, strict=True))
    total = {key: sum(t[key] for t in own) for key in own[0] if isinstance(own[0][key], int)}
    card = alt(await school.slash("career", character=catcher)).replace("−", "-")
    assert f"Matches: 2 ({wins} won). Performance: {total['performance']} " in card
    assert f"Star Moments: {total['moments']} ({total['moments_won']} won)" in card
    assert f"Snitches: {total['snitches']}." in card
    tallies = [each for match in played for each in match["result"]["tallies"]]
    for figure in ("goals", "saves"):
        earned = Counter()
        for each in tallies:
            earned[each["name"]] += each[figure]
        [(best, most)] = earned.most_common(1)
        assert f"{figure.title()}: {most}." in alt(await school.slash("career", character=best))
        assert f"1. {best} (" in await says(school, "leaders", board=figure.title())
        assert (await spreadsheets(school))[1][best][figure.title()] == str(most)
    board = text_of(await school.press(school.referee, "Snitches", await school.slash("leaders")))
    assert f"1. {catcher} (" in board and "Performance" not in board


async def test_level_leaders_share_a_place_and_none_is_silently_left_off(school):
    await school.slash("match new", home="Gryffindor", away="Slytherin")
    await award(school, Jory=5, Adela=2, Bram=2, Kezia=2, Piers=1)
    assert (
        "Glory\n1. Jory Birtwhistle (Slytherin) · 5\n2. Adela Quarrie (Gryffindor) · 2\n"
        "2. Bram Coldwell (Gryffindor) · 2\n-# and 1 more on 2"
    ) in await says(school, "leaders")


async def test_a_crowd_at_the_top_is_counted_and_named_on_its_own_board(school):
    await school.slash("match new", home="Gryffindor", away="Slytherin")
    await award(school, Jory=2, Adela=2, Bram=2, Kezia=2)
    assert "Glory\n4 share the lead · 2" in await says(school, "leaders")
    assert (await says(school, "leaders", board="Glory")).count("\n1. ") == 4


async def test_sharing_your_own_career_does_not_say_who_asked(school):
    answer = await school.slash("career", await player(school, "Adela"), share=True)
    post = school.posts()[-1]
    assert answer.response.ephemeral and f"{ADELA}: career" in text_of(post)
    assert post.attachments and post.interaction_metadata is None


def test_the_card_of_someone_with_only_outings_and_scars_shows_those():
    career = Career("Ann", "Duellist", None, "House Points", Counter(outings=7), 3, [])
    shown = draw(career).text
    assert "Outings: 7" in shown and "Scars: 3" in shown
    assert "Matches" not in shown and "Injuries" not in shown
