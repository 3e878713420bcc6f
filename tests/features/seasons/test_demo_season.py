from quidbot.bot import demo_season
from tests.bot.server import text_of
from tests.features.seasons.looking import says


async def test_a_visitor_finds_results_a_table_and_a_fixture_to_answer(server):
    captain, player = server.member("Captain"), server.member("Player")
    await demo_season.stage(
        server.env, server.guild, server.channel, server.referee, captain, player
    )
    *results, table, fixture = server.posts()
    assert len(results) == 2 and all(each.attachments for each in results)
    assert "Fixtures settled: 2 of 6" in text_of(table)
    assert "Gryffindor: 1 going" in text_of(fixture)
    assert "No official match" not in await says(server, "career", player)
