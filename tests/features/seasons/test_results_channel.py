import pytest

from tests.bot.server import text_of
from tests.features.seasons.looking import (
    configure,
    end_at_100,
    enter,
    quick_match,
    says,
    take_back,
)

G, S = "Gryffindor", "Slytherin"


@pytest.fixture
async def results(school):
    channel = school.guild.create_text_channel("results")
    await configure(school, results_channel=channel.id)
    await school.slash("season create", name="1994")
    return channel


def leader(post):
    return post.attachments[0].description.split(":")[0].removeprefix("1994 table. 1 ")


async def test_a_result_and_the_table_are_posted_and_follow_every_change(school, results):
    await quick_match(school, 1, G)
    report, table = school.posts(results)
    assert "Gryffindor 100–0 Slytherin" in text_of(report) and report.attachments
    assert leader(table) == G

    await school.slash("referee adjust", what="score", whose=S, change=300)
    corrected, table = school.posts(results)
    assert corrected.id == report.id and "Gryffindor 100–300 Slytherin" in text_of(corrected)
    assert leader(table) == S

    await enter(school, 1, 20, 10, reason="Appeal")
    replaced, entry, table = school.posts(results)
    assert "withdrawn" in text_of(replaced) and not replaced.attachments
    assert "20–10" in text_of(entry) and leader(table) == G

    await school.slash("season clear", fixture="1")
    assert "100–300" in school.channel_text(results) and "20–10" not in school.channel_text(results)
    await school.slash("season void", match="1")
    assert "is void" in school.channel_text(results) and "300" not in school.channel_text(results)


async def test_undoing_full_time_withdraws_the_result(school, results):
    await quick_match(school, 1, G)
    await school.slash("match undo")
    assert "withdrawn" in school.channel_text(results) and "100" not in school.channel_text(results)


async def test_a_members_match_is_posted_only_once_staff_count_it(school, results):
    await school.slash("match new", school.member("Pupil"), home=G, away=S)
    await end_at_100(school, S)
    assert not school.posts(results)
    await school.press(
        school.referee, "Confirm", await school.slash("season link", fixture="1", match="1")
    )
    assert "Gryffindor 0–100 Slytherin" in school.channel_text(results)


async def test_a_private_friendly_is_not_posted_at_all(school, results):
    school.channel = school.private_channel("secret", school.staff_role)
    await school.slash("match new", home=G, away=S)
    await end_at_100(school, G)
    assert not school.posts(results)


async def test_a_private_match_shows_only_its_score_on_every_route(school, results):
    pupil, pitch = school.member("Pupil"), school.channel
    school.channel = hidden = school.private_channel("secret", school.staff_role)
    await school.slash("season play", fixture="1")
    assert str(hidden.id) in await says(school, "season fixtures")
    school.channel = pitch
    shown = [
        await says(school, "season fixtures", pupil),
        await says(school, "season fixtures", share=True),
        await says(school, "season schedule", pupil, fixture="1", when="tomorrow 7pm"),
    ]
    assert all("being played" in each and str(hidden.id) not in each for each in shown)
    assert not await pupil.autocomplete(pitch, "season void", "match", "")

    school.channel = hidden
    await end_at_100(school, G)
    report, _ = school.posts(results)
    assert text_of(report).splitlines()[1:] == ["Gryffindor 100–0 Slytherin"]
    assert not report.attachments


async def test_house_points_under_the_table_are_kept_up_in_place(school, results):
    await enter(school, 1, 20, 10)
    table = school.posts(results)[-1]
    given = await school.slash("season adjust", what="glory", team=S, points=5, reason="Sweeping")
    assert school.posts(results)[-1].id == table.id and "Sweeping" in school.channel_text(results)
    await take_back(school, given)
    assert "Sweeping" not in school.channel_text(results)


async def test_a_deleted_seasons_matches_stand_there_as_friendlies(school, results):
    await quick_match(school, 1, G)
    await school.slash("season forfeit", fixture="1", team=G)
    asked = await school.slash("season delete", season="1994")
    await school.press(school.referee, "Delete for good", asked)
    [report] = school.posts(results)
    assert text_of(report).startswith("Friendly\nGryffindor 100–0 Slytherin")
