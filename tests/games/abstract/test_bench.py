import pytest

from quidbot.core.errors import Refusal
from quidbot.rulebooks.practice import practice_lineup
from tests.games.abstract.pitch import Pitch, text


def lobby(*away):
    return Pitch(offline=away, whistle=False)


def seven(pitch):
    pitch.close()
    return [player.id for player in pitch.state.flying(0)]


@pytest.mark.parametrize(
    ("away", "starting"),
    [
        ([], "h1 h2 h3 h4 h5 h6 h7"),
        (["h2", "h7"], "h1 h8 h3 h4 h5 h6 h9"),
        (["h2", "h8", "h9"], "h1 h2 h3 h4 h5 h6 h7"),
        (["h1", "h2", "h9"], "h1 h8 h3 h4 h5 h6 h7"),
        (["h6", "h9"], "h1 h2 h3 h4 h5 h8 h7"),
        (["h7", "h9"], "h1 h2 h3 h4 h5 h6 h7"),
    ],
)
def test_a_reserve_who_has_checked_in_starts_ahead_of_a_starter_who_has_not(away, starting):
    assert seven(lobby(*away)) == starting.split()


def test_the_captain_can_say_otherwise():
    pitch = lobby("h2", "h9")
    assert "Hal Brewer will start ahead of Ben Okafor" in text(pitch.panel("h1"))
    with pytest.raises(Refusal, match="The captain picks"):
        pitch.do("h8", "start Hal for Ben")
    pitch.do("h1", "start Ben")
    assert "h2" in seven(pitch)
    assert "You are on the bench" in text(pitch.panel("h8"))
    with pytest.raises(Refusal, match="the referee makes any change"):
        pitch.do("h1", "start Hal for Ben")


def test_the_captain_can_start_a_reserve_ahead_of_someone_who_is_here():
    pitch = lobby()
    pitch.do("h1", "start Hal for Cleo")
    assert seven(pitch)[:3] == ["h1", "h2", "h8"]


def test_an_empty_seat_has_a_name_that_is_nobody_elses():
    lineup = practice_lineup()
    lineup.teams[0].characters = []
    lineup.teams[1].characters[0].name = "Robin Blythe"
    names = [player.name for player in Pitch(lineup=lineup).state.flying()]
    assert len({name.split()[0] for name in names}) == 14
    assert not any("Stand-in" in name for name in names)
