import pytest

from quidbot.core.errors import Refusal
from quidbot.features.rosters.formats import read_abilities, read_colour, read_emoji


@pytest.mark.parametrize(
    "line",
    [
        "Body 3, Broomflying 5, Potions (Mind) 4",
        "body: 3; broom flying = 5.0\nPOTIONS 4 (mind).",
        "Body 3 Flying - 5 Potions(Mind)4",
    ],
)
def test_abilities(line):
    assert read_abilities(line) == (
        {"body": 3, "broomflying": 5, "potions": 4},
        {"potions": "mind"},
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Body 5", "from 1 to 4"),
        ("Chaser -1", "not “-1”"),
        ("Chaser 2.5", "not “2.5”"),
        ("Chaser 2,5", "a name and a number"),
        ("Potions", "a name and a number"),
        ("Body 2, body 3", "twice"),
        ("Potions (Luck) 3", "no attribute called"),
        ("Body (Mind) 3", "is an attribute"),
        ("Broomflyng 3", "slip for Broomflying"),
        ("A+B 3", "cannot name a skill"),
    ],
)
def test_unclear_abilities_are_refused(line, cause):
    with pytest.raises(Refusal, match=cause):
        read_abilities(line)


@pytest.mark.parametrize(
    ("typed", "colour"),
    [("#AE0001", "#ae0001"), ("ae0001", "#ae0001"), ("#f80", "#ff8800"), ("Dark Green", "#006400")],
)
def test_colours(typed, colour):
    assert read_colour(typed) == colour


@pytest.mark.parametrize("typed", ["", "bad", "#12345", "red and gold"])
def test_other_text_is_no_colour_or_emoji(typed):
    with pytest.raises(Refusal, match="not a colour"):
        read_colour(typed)
    with pytest.raises(Refusal, match="not an emoji"):
        read_emoji(typed)
