import pytest

from quidbot.core.errors import Ambiguous, Unknown
from quidbot.core.words import find, fold, matching

ROZ = 'Rosalind "Roz" Hale'
NAMES = [ROZ, "Bjørn Łęcki", "Zoë Underhay", "Theodore Nott (Teo)", "Wil ‘Bill’ O'Dea", "Rozalia"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Roz", ROZ),
        ("roz hale", ROZ),
        ("Rosalind Hale", ROZ),
        ("Rosalind “Roz” Hale", ROZ),
        ("Bjorn", "Bjørn Łęcki"),
        ("bjorn lecki", "Bjørn Łęcki"),
        ("Zoe", "Zoë Underhay"),
        ("Teo Nott", "Theodore Nott (Teo)"),
        ("bill", "Wil ‘Bill’ O'Dea"),
        ("roza", "Rozalia"),
    ],
)
def test_a_name_is_found_without_accents_and_by_nickname(typed, name):
    assert find(typed, NAMES, "character") == name


def test_accents_decide_when_they_are_all_that_differs():
    assert find("Zoe", ["Zoë", "Zoe"], "character") == "Zoe"
    with pytest.raises(Ambiguous, match="Zoë or Zoé"):
        find("Zoe", ["Zoë", "Zoé"], "character")


def test_a_nickname_that_is_also_a_first_name_is_asked_about():
    with pytest.raises(Ambiguous):
        find("Roz", [ROZ, "Roz Finch"], "character")


def test_whole_words_leave_out_a_mere_start():
    assert matching("Ros", NAMES, whole_words=True) == []
    assert matching("Roz", NAMES, whole_words=True) == [ROZ]


def test_a_slip_is_answered_with_the_nearest_of_many():
    crowd = [f"Player {number}" for number in range(500)]
    with pytest.raises(Unknown, match="Did you mean Zoë Underhay"):
        find("Zoë Undrehay", [*crowd, *NAMES], "character")


def test_only_the_start_of_an_endless_name_is_read():
    assert fold("ﷺ" * 6000) == fold("ﷺ" * 500)
    with pytest.raises(Unknown, match="no character called"):
        find("ﷺ" * 6000, NAMES, "character")
