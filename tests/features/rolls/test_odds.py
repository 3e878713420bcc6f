"""`/odds` and `/forecast`."""

from quidbot.rulebooks.tables import default_text
from tests.bot.server import refused, text_of


async def test_odds_are_exact_for_a_sheet_and_for_an_opposed_roll(server):
    await server.import_roster()
    # Two dice miss with chance (3/4)², and one in 64 is a pair of 1s.
    assert "Failure: 54.7%" in text_of(await server.slash("odds", roll="2"))
    assert "7 dice" in text_of(await server.slash("odds", roll="Bram=Broomflying"))
    assert "Solid" in text_of(await server.slash("odds", roll="Bram/Chaser vs Odile/Keeper"))
    assert "Broomflying" in refused(await server.slash("odds", roll="Bram=Bromflying"))


async def test_a_forecast_compares_an_uploaded_table_while_a_match_goes_on(server, monkeypatch):
    monkeypatch.setattr("quidbot.bot.cogs.seasons.forecast.MOST_MATCHES", 20)
    await server.import_roster()
    await server.slash("match practice")
    board = server.board()
    short = default_text("abstract/rules.yaml").replace("last_round: 20", "last_round: 1")
    fixture = {"home": "Ravenclaw", "away": "Hufflepuff", "table": ("rules.yaml", short.encode())}
    async with server.burst():
        forecast = await server.referee.slash(server.channel, "forecast", **fixture)
        second = await server.referee.slash(server.channel, "forecast")
        start = await server.referee.click(board, label="Start")
    assert start.acknowledged
    assert "another forecast" in refused(second)
    assert "Ravenclaw" in text_of(forecast)
    assert "→ median 1" in text_of(forecast)
    assert "line" in refused(await server.slash("forecast", table=("deck.yaml", b"moments: 3")))
