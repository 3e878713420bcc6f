import pytest

from tests.bot.server import DATA, text_of

SAMPLES = sorted(path.name for path in DATA.iterdir() if path.name.startswith(("four-", "pasted")))


@pytest.mark.parametrize("sample", SAMPLES)
async def test_each_sample_roster_imports_and_plays_to_full_time(server, sample):
    assert "Roster imported" in text_of(await server.import_roster(sample))
    rolled = await server.slash("roll", roll="Adela=Chaser vs Odile=Keeper")
    assert "Adela Quarrie rolls Chaser" in text_of(rolled)
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    assert "Greta Varma" in server.board_text()
    await server.move_on_until("Full time")
    assert server.is_over()
