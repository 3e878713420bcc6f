"""A school year as its staff run it, in simulated time."""

from collections import Counter

from tests.bot.server import DATA, text_of
from tests.features.seasons.looking import (
    DAY,
    HOUR,
    configure,
    finish,
    player,
    post_with,
    rows,
    says,
    told,
)


async def test_from_the_draw_to_next_years_first_lobby(server):
    heading, *pupils = (DATA / "four-houses.csv").read_text().splitlines()
    years = [f"{row},{7 if 'Adela' in row or 'Greta' in row else 4}" for row in pupils]
    await server.import_roster("school.csv", "\n".join([f"{heading},year", *years]).encode())
    results, staff = server.guild.create_text_channel("results"), server.referee
    await configure(server, results_channel=results.id, time_zone="Europe/London", growth=True)
    bram, wins = await player(server, "Bram"), Counter()
    await server.slash("season create", name="House Cup 1994")

    for fixture in range(1, 7):
        await server.slash("season schedule", fixture=str(fixture), when="in 6 weeks")
        await server.press(bram, "Going", post_with(server, "Going"))
        if fixture == 3:
            await server.restart(downtime=DAY)
            await server.slash("season forfeit", fixture="3", team="both", reason="Dragon pox")
        await server.env.advance_time(42 * DAY + 60)
        if fixture != 3:
            match = await finish(server)
            wins[match["teams"][match["result"]["winner"]]["name"]] += 1
        await server.env.advance_time(HOUR)
    assert sum("⏰" in each for each in told(server, bram)) == 10

    closed = await server.slash("season close")
    assert {team: won for _, team, won, *_ in rows(closed) if won} == wins
    assert "🏆" in text_of(closed) and "Most House Points" in text_of(closed)
    assert len(server.posts(results)) == 7 and "🏆" in text_of(server.posts(results)[-1])
    xp = await server.press(bram, "XP", await server.slash("career", bram))
    played = 3 - (
        "Gryffindor" in (await says(server, "season fixtures")).split("\n3. ")[1].split("\n")[0]
    )
    assert f"Bram Coldwell: {2 * played + wins['Gryffindor']} XP" in text_of(xp)

    preview = await server.press(staff, "Next year", closed)
    assert "Gryffindor will need a captain." in text_of(preview)
    begun = await server.press(staff, "Begin next year", preview)
    form = await server.press(staff, "Schedule the first fixture", begun)
    await staff.submit_modal(form, {"when": "Saturday 7pm"})
    assert "House Cup 1995 · fixture 1" in text_of(post_with(server, "Going"))
    await server.env.advance_time(8 * DAY)
    assert "match 6" in await says(server, "season fixtures")
    assert "1. Gryffindor v Slytherin" not in await says(server, "season fixtures")
