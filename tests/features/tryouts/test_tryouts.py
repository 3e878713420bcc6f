import re

from quidbot.features.match.current import Match
from tests.bot.server import refused, text_of
from tests.features.match.matches import HOME

ADELA = HOME[0]


async def club(server):
    """Gryffindor's captain, and someone who has applied to be its Seeker."""
    await server.import_roster()
    captain, hopeful = server.member("Cap"), server.member("Hopeful")
    await server.slash("character give", name=ADELA, to=captain)
    await server.slash("character create", hopeful, name="Newt", team="Gryff", position="seeker")
    return captain, hopeful


async def starters(server):
    seats = (await server.do(Match.numbered, 1)).state.seats.values()
    return {seat.name: (seat.side, seat.role) for seat in seats if not seat.benched}


async def test_a_team_plays_itself_with_its_applicants_and_the_captain_gets_a_ranking(server):
    captain, hopeful = await club(server)
    await server.slash("match new", captain, home="Gryffindor", away="gryff")
    sides = await starters(server)
    assert set(HOME) < set(sides)
    assert {sides["Newt"], sides[HOME[6]]} == {(0, "Seeker"), (1, "Seeker")}
    rival = server.member("Rival")
    await server.press(rival, HOME[6])
    for person in captain, hopeful:
        await server.press(person, "Check in")
    for _ in range(3):
        await server.slash("match next")
    await server.slash("referee end")
    [ranking] = [text_of(dm) for dm in server.dms(captain) if "Ranking" in text_of(dm)]
    assert "Newt (applicant)" in ranking and "Imogen" in ranking.partition("on the bench")[2]
    seekers = re.findall(r"(\d)\. .*?(-?\d+) Performance", ranking.partition("Seekers")[2])
    assert [place for place, _ in seekers] == ["1", "2"]
    assert int(seekers[0][1]) >= int(seekers[1][1])
    assert "Newt" in text_of(await server.press(captain, "Ranking"))
    assert "Only the captain" in refused(await server.press(hopeful, "Ranking"))


async def test_it_never_counts_even_when_staff_open_it(server):
    await club(server)
    await server.slash("match new", home="Gryffindor", away="Gryffindor")
    await server.slash("match next")
    await server.slash("referee end")
    await server.slash("match count")
    assert not (await server.do(Match.numbered, 1)).row.official


async def test_with_nobody_there_everyone_is_ranked_and_the_referee_hears(server):
    await server.import_roster()
    member = server.member("Member")
    await server.slash("match new", member, home="Gryffindor", away="Gryffindor")
    await server.move_on_until("Full time")
    ranking = text_of(server.dms(member)[-1]).partition("Stayed on the bench")[0]
    assert all(f"{name} 🤖: " in ranking for name in HOME)


async def test_the_captain_changes_the_sides_until_the_whistle(server):
    captain, _ = await club(server)
    await server.slash("match new", home="Gryffindor", away="Gryffindor")
    before = await starters(server)
    rival = next(
        name for name, place in before.items() if place == (1 - before[ADELA][0], "Chaser")
    )
    [invitation] = server.dms(captain)
    asked = await server.press(
        captain.user, ADELA, await server.press(captain.user, "Change the sides", invitation)
    )
    changed = await server.press(captain.user, rival, asked)
    assert await starters(server) == before | {ADELA: before[rival], rival: before[ADELA]}
    seats = (await server.do(Match.numbered, 1)).state.seats.values()
    captains = {seat.side: seat.name for seat in seats if seat.captain}
    assert len(captains) == 2 and captains[before[rival][0]] == ADELA
    assert "Cap" not in server.channel_text().replace("Captain", "")
    await server.move_on_until("Full time")
    assert "before the whistle" in refused(await server.press(captain.user, ADELA, changed))
