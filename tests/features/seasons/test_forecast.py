from quidbot.features.common.request import Actor
from quidbot.features.seasons.forecasts import matchup
from tests.bot.server import refused
from tests.features.seasons.looking import enter, says


async def test_anyone_can_forecast_a_final_once_its_teams_are_known(school, monkeypatch):
    monkeypatch.setattr("quidbot.bot.cogs.seasons.forecast.MOST_MATCHES", 5)
    seeds = "Gryffindor, Hufflepuff, Ravenclaw"
    await school.slash("season create", name="Cup", teams=seeds, format="knockout")
    pupil = school.member("Pupil")
    assert "Winner of 1" in refused(await school.slash("forecast", pupil, fixture="2"))
    await enter(school, 1, 0, 10)
    shown = await says(school, "forecast", pupil, fixture="2")
    assert "Gryffindor v Ravenclaw: 5 simulated matches" in shown


async def test_a_fixture_brings_its_own_seasons_game_and_options(school):
    await school.slash("season create", name="Board", game="tokens", options="snitch=30")
    await school.slash("season create", name="Newer")
    asked = {"game": "", "home": "", "away": "", "fixture": "1", "season": "Board"}
    ahead = await school.env.bot.service.do(Actor(school.guild.id), matchup, **asked)
    assert (ahead.game.name, ahead.lineup.options) == ("tokens", {"snitch": "30"})
    assert "Leave out" in refused(await school.slash("forecast", fixture="1", game="grid"))
    assert "Say which" in refused(await school.slash("forecast", season="Board"))
