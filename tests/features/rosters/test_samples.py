import pytest

from tests.bot.server import DATA, options, text_of

SAMPLES = sorted(
    path.name for path in DATA.iterdir() if path.match("four-*.csv") or path.match("pasted-*")
)


@pytest.mark.parametrize("sample", SAMPLES)
async def test_each_sample_roster_imports_and_plays_to_full_time(server, sample):
    assert "Roster imported" in text_of(await server.import_roster(sample))
    rolled = await server.slash("roll", roll="Adela=Chaser vs Odile=Keeper")
    assert "Adela Quarrie rolls Chaser" in text_of(rolled)
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    assert "Greta Varma" in options(server.board())
    await server.move_on_until("Full time")
    assert server.is_over()
