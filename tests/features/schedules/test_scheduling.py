from datetime import UTC, datetime

import pytest

from quidbot.features.common.request import Actor
from quidbot.features.match.current import Match
from quidbot.features.schedules import replying
from tests.bot.server import labels, options, refused, text_of
from tests.features.match.matches import record
from tests.features.seasons.looking import (
    DAY,
    HOUR,
    configure,
    enter,
    player,
    post_with,
    says,
    stamp,
    told,
)


@pytest.fixture
async def league(school):
    await school.slash("season create", name="1994")
    return school


async def schedule(server, ahead, by=None, channel=None, fixture="1", **given):
    when = " or ".join(
        stamp(server, each) for each in (ahead if isinstance(ahead, list) else [ahead])
    )
    return await server.slash("season schedule", by, channel, fixture=fixture, when=when, **given)


async def press(server, member, label, channel=None):
    return await server.press(member, label, post_with(server, label, channel))


async def the_match(server):
    return await server.do(Match.numbered, 1)


def the_post(server):
    return text_of(post_with(server, "Squads"))


async def test_it_is_posted_reminds_twice_and_opens_on_time_across_a_restart(league):
    adela, jory = await player(league, "Adela"), await player(league, "Jory")
    bram, quiet = await player(league, "Bram"), await player(league, "Cordelia")
    at = stamp(league, 3 * DAY)
    await schedule(league, 3 * DAY)
    assert at in the_post(league) and at in await says(league, "season fixtures")
    assert [event.name for event in league.events()] == ["Gryffindor v Slytherin"]
    for member, label in ((adela, "Going"), (jory, "Maybe"), (bram, "Can't")):
        await press(league, member, label)
    assert "Gryffindor: 1 going · 1 can't" in the_post(league) and "Adela" not in the_post(league)

    await league.env.advance_time(2 * DAY - 60)
    assert not told(league, adela)
    await league.restart(downtime=120)
    await league.env.advance_time(DAY - HOUR)
    assert [len(told(league, each)) for each in (adela, jory, quiet, bram)] == [2, 2, 2, 0]
    assert "not yet sure of 2 Chasers, 2 Beaters" in told(league, adela)[0]
    assert "<@" not in league.channel_text() and league.channel_text().count("⏰") == 1
    await league.env.advance_time(HOUR - 120)
    assert "no match in this channel" in await says(league, "match status")
    await league.env.advance_time(61)
    match = await the_match(league)
    assert (match.row.official, match.row.referee) == (True, league.referee.id)
    assert "being played" in await says(league, "season fixtures")
    assert "Start" in labels(league.board()) and "is open" in told(league, jory)[-1]


async def test_after_long_downtime_it_opens_without_stale_reminders(league):
    adela = await player(league, "Adela")
    await schedule(league, 2 * DAY)
    await press(league, adela, "Going")
    await league.restart(downtime=3 * DAY)
    assert ["is open" in each for each in told(league, adela)] == [True]


async def test_an_ambiguous_time_asks_and_a_bad_one_changes_nothing(league):
    await configure(league, time_zone="Europe/London")
    assert "cannot read" in await says(league, "season schedule", fixture="1", when="soon")
    asked = await league.slash("season schedule", fixture="1", when="tomorrow at 7")
    assert len(league.posts()) == 1
    morning, evening = labels(asked.response)
    assert "07:00" in morning and "19:00" in evening
    assert "The lobby opens" in text_of(await league.press(league.referee, evening, asked))


async def test_captains_propose_players_tick_and_staff_fix(league):
    staff_room = league.guild.create_text_channel("staff")
    await configure(league, staff_channel=staff_room.id, show_owners=True)
    adela, bram = await player(league, "Adela"), await player(league, "Bram", "Jory")
    assert "Only staff" in refused(await schedule(league, DAY, bram))
    await schedule(league, [2 * DAY, 3 * DAY], adela)
    assert "proposed times" in league.channel_text(staff_room) and not league.events()
    vote = post_with(league, "Squads")
    first, second = labels(vote)[:2]
    for member, label in ((bram, first), (bram, second), (adela, second), (bram, first)):
        await league.press(member, label, vote)
    assert [line.split(" · ")[1] for line in the_post(league).splitlines()[-2:]] == [
        "Gryffindor 0, Slytherin 0",
        "Gryffindor 2, Slytherin 1",
    ]
    assert "Only staff" in refused(await league.press(adela, f"Fix {second}", vote))
    await league.press(league.referee, f"Fix {second}", vote)
    assert "Gryffindor: 2 going" in the_post(league) and not league.posts(staff_room)
    assert "You are down to come" in told(league, bram)[-1]


async def test_a_button_pressed_elsewhere_leaves_it_in_its_channel_but_the_command_moves_it(league):
    office, staff = league.private_channel("office", league.staff_role), league.referee
    await schedule(league, DAY)
    listed = await league.slash("season fixtures", None, office)
    form = await league.press(staff, "Schedule 1. Gryffindor v Slytherin", listed)
    await staff.submit_modal(form, {"when": "in 2 days"})
    assert the_post(league) and not league.posts(office)
    assert "Not everyone can see" in text_of(await schedule(league, DAY, None, office))
    assert post_with(league, "Squads", office) and "Going" not in labels(league.posts()[-1])


async def test_a_friendly_is_never_scheduled_twice_and_a_clash_is_pointed_out(league):
    when, friendly = stamp(league, DAY), {"fixture": "Raven v Huff", "friendly": True}
    assert "⚠️" not in await says(league, "season schedule", when=when, **friendly)
    assert "already" in await says(league, "season schedule", when=when, **friendly)
    assert "later lobby will wait" in text_of(await schedule(league, DAY + HOUR))


async def test_a_vote_that_nobody_settles_lapses(league):
    await schedule(league, [HOUR, 2 * HOUR])
    await league.env.advance_time(3 * HOUR)
    assert "none was fixed" in league.channel_text()


async def test_a_captain_sees_the_gaps_and_a_reserve_who_is_called_up_starts(league):
    adela, hamish = await player(league, "Adela"), await player(league, "Hamish")
    both = await player(league, "Bram", "Greta")
    await schedule(league, 2 * HOUR)
    await press(league, adela, "Going")
    await league.press(both, "Greta Varma: Can't", await press(league, both, "Going"))
    await league.env.advance_time(HOUR)
    assert "Only the captains" in refused(await press(league, both, "Squads"))
    squads = await press(league, adela, "Squads")
    assert "5 gaps" in text_of(squads) and "Jory" not in text_of(squads)
    assert list(options(squads.response)) == ["Call up Hamish Ainsley"]
    await league.press(adela, "Call up Hamish Ainsley", squads)
    assert "Hamish Ainsley is called up" in told(league, hamish)[0]
    await league.env.advance_time(HOUR + 1)
    seats = (await the_match(league)).state.seats.values()
    benched = {seat.name for seat in seats if seat.side == 0 and seat.benched}
    assert benched == {"Cordelia Gale", "Greta Varma"}


@pytest.mark.parametrize(("shown", "going"), [(False, 1), (True, 2)])
async def test_one_press_answers_for_two_only_where_owners_are_shown(league, shown, going):
    await configure(league, show_owners=shown)
    adela, both = await player(league, "Adela"), await player(league, "Bram", "Greta")
    await schedule(league, 2 * HOUR)
    assert ("Going again" in text_of(await press(league, both, "Going"))) is not shown
    assert text_of(await press(league, adela, "Squads")).count("✅") == going
    assert "Going again" not in text_of(await press(league, both, "Going"))
    assert text_of(await press(league, adela, "Squads")).count("✅") == going
    await league.env.advance_time(HOUR)
    assert text_of(await press(league, adela, "Squads")).count("✅") == 2


async def test_others_see_a_second_characters_change_of_answer_later(league):
    adela, both = await player(league, "Adela"), await player(league, "Bram", "Greta")
    await schedule(league, 3 * DAY)
    for _ in range(2):
        await press(league, both, "Going")
    await league.env.advance_time(6 * HOUR)
    await press(league, both, "Can't")
    assert "Others see Greta Varma's later" in text_of(await press(league, both, "Can't"))
    await league.env.advance_time(599)
    assert "Greta Varma: going" in text_of(await press(league, adela, "Squads"))
    assert "1 going · 1 can't" in text_of(post_with(league, "Squads"))
    await league.restart()
    await league.env.advance_time(3 * HOUR)
    assert "Gryffindor: 2 can't" in text_of(post_with(league, "Squads"))


async def test_a_tick_does_not_show_a_captain_who_shares_a_player(league):
    adela, both = await player(league, "Adela"), await player(league, "Bram", "Greta")
    await schedule(league, [2 * DAY, 3 * DAY])
    first = labels(post_with(league, "Squads"))[0]
    await press(league, both, first)
    await league.press(league.referee, f"Fix {first}", post_with(league, "Squads"))
    assert text_of(await press(league, adela, "Squads")).count("✅") == 1


async def test_moving_it_asks_again_and_an_old_button_answers_for_nothing(league):
    adela = await player(league, "Adela")
    await schedule(league, DAY + HOUR)
    await press(league, adela, "Going")
    await press(league, busy := await player(league, "Bram"), "Can't")
    await league.env.advance_time(HOUR + 1)
    await schedule(league, 5 * DAY)
    assert "Can you come?" in told(league, busy)[-1]
    assert "has moved" in told(league, adela)[-1] and "Gryffindor: no answers" in the_post(league)
    stale = await league.press(adela.user, "Going", league.dms(adela)[0])
    assert "time has changed" in text_of(stale)
    await league.press(adela.user, "Going", league.dms(adela)[-1])
    assert "Gryffindor: 1 going" in the_post(league) and len(league.events()) == 1
    await league.env.advance_time(2 * DAY)
    assert "no match in this channel" in await says(league, "match status")


async def test_a_result_by_hand_calls_it_off_until_that_is_taken_back(league):
    adela = await player(league, "Adela")
    await schedule(league, 2 * DAY)
    await press(league, adela, "Going")
    await enter(league, 1, 10, 0)
    assert "No longer scheduled" in told(league, adela)[-1] and not league.events()
    await league.slash("season clear", fixture="1")
    assert "Gryffindor: 1 going" in the_post(league) and "on again" in told(league, adela)[-1]
    asked = await press(league, league.referee, "Call off")
    assert league.events()
    await league.press(league.referee, "Yes, call it off", asked)
    await league.env.advance_time(3 * DAY)
    assert not league.events() and "no match in this channel" in await says(league, "match status")


async def test_it_waits_for_a_busy_channel(league):
    await schedule(league, HOUR)
    await league.slash("match practice", pace="post")
    await league.slash("match next")
    await league.env.advance_time(HOUR + 600)
    assert "still being played" in the_post(league) and len(told(league, league.referee)) == 1
    await league.slash("referee abandon")
    await league.env.advance_time(120)
    assert (await record(league))["match"] == 2


async def test_a_members_idle_lobby_makes_way_for_a_fixture(league):
    await schedule(league, HOUR)
    await league.slash("match practice", league.member("Pupil"))
    await league.env.advance_time(HOUR + 1)
    assert "A scheduled match needs the channel" in league.channel_text()
    assert (await record(league))["official"] and "Check in" in labels(league.board())


async def test_anyone_can_schedule_a_few_friendlies_which_do_not_count(league):
    pupil, rival, teams = league.member("Pupil"), league.member("Rival"), "Raven v Gryff"
    answers = [
        await schedule(league, n * HOUR, pupil, fixture=teams, friendly=True) for n in (1, 2, 3, 4)
    ]
    assert "the limit" in refused(answers[-1]) and not league.events()
    assert "Only its organiser" in refused(await press(league, rival, "Call off"))
    await league.env.advance_time(HOUR + 1)
    row = (await the_match(league)).row
    assert (row.title, row.official, row.referee) == ("Ravenclaw v Gryffindor", False, pupil.id)


async def test_a_private_friendly_is_nobodys_next_match_and_makes_no_event(league):
    adela, hidden = (
        await player(league, "Adela"),
        league.private_channel("secret", league.staff_role),
    )
    await schedule(league, 2 * HOUR, None, hidden, fixture="Gryff v Huff", friendly=True)
    await league.env.advance_time(HOUR)

    async def next_match(channel):
        actor = Actor(league.guild.id, channel.id, adela.id)
        return (await league.env.bot.service.do(actor, replying.next_for)).label

    assert await next_match(league.channel) == "Next: Gryffindor v Slytherin"
    assert (await next_match(hidden)).endswith("UTC: Gryffindor v Hufflepuff")
    assert not league.events() and not told(league, adela)


async def test_buttons_alone_start_a_season_and_schedule_its_first_fixture(school):
    form = await school.press(school.referee, "Start a season", await school.slash("season list"))
    drawn = await school.referee.submit_modal(form, {"name": "House Cup"})
    form = await school.press(school.referee, "Schedule the first fixture", drawn)
    await school.referee.submit_modal(form, {"when": "tomorrow 7pm"})
    assert "House Cup · fixture 1" in the_post(school)


async def test_no_lobby_opens_in_a_channel_that_has_been_deleted(league):
    doomed = league.guild.create_text_channel("doomed")
    await schedule(league, HOUR, None, doomed)
    league.env.backend.delete_channel(doomed.id)
    await league.env.advance_time(2 * HOUR)
    assert "1. Gryffindor v Slytherin\n" in await says(league, "season fixtures")
    assert not league.events()


async def test_someone_who_unlinks_leaves_no_answer_and_no_lobby_without_a_referee(league):
    adela = await player(league, "Adela")
    await schedule(league, 2 * HOUR, adela, fixture="Raven v Huff", friendly=True)
    await schedule(league, 2 * DAY)
    await press(league, adela, "Going")
    await league.press(adela, "Unlink", await league.slash("data unlink", adela))
    await league.env.advance_time(DAY + HOUR)
    assert "no longer has an organiser" in league.channel_text()
    assert "Gryffindor: no answers" in the_post(league) and not told(league, adela)


async def test_it_opens_at_the_time_on_the_wall_after_the_clocks_change(league):
    await configure(league, time_zone="Europe/London")
    await league.slash("season schedule", fixture="1", when="29 March 2026 7pm")
    summer_time = datetime(2026, 3, 29, 18, tzinfo=UTC).timestamp()
    await league.env.advance_time(summer_time - 30 - league.env.bot.service.now())
    assert "no match in this channel" in await says(league, "match status")
    await league.restart(downtime=60)
    await league.restart()
    assert league.channel_text().count("Match 1:") == 1
