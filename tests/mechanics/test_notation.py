from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from quidbot.core.dice import Roll
from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character
from quidbot.core.words import find
from quidbot.mechanics.fs3 import Fs3
from quidbot.mechanics.notation import read_roll, roll_lines
from quidbot.rulebooks.tables import load_common

FS3 = load_common(Fs3, "fs3")
ANN = Character(
    name="Ann",
    abilities={"body": 1, "mind": 2, "reaction": 3, "presence": 4, "broomflying": 5, "chaser": 6}
    | {"dark arts": 7, "wand-making": 8},
    ruling={"wand-making": "body"},
)
BO = Character(name="Bo", abilities={"keeper": 9})


def sheet_of(name):
    return find(name or "Ann", [ANN, BO], "character", lambda each: each.name)


def lines(text, *dice):
    rollers = read_roll(text, FS3, sheet_of)
    checks = [FS3.rules.read(Roll("", 8, d), r.pool) for r, d in zip(rollers, dice, strict=True)]
    return roll_lines(rollers, checks, FS3, "Cy")


@pytest.mark.parametrize(
    ("text", "typed", "dice", "attribute"),
    [
        ("Broomflying", "Broomflying", 8, 3),
        (" broom FLYING−2 ", "Broomflying - 2", 6, 3),
        ("Chaser+Body", "Chaser + Body", 7, 1),
        ("Body + Chaser + 1", "Body + Chaser + 1", 8, 1),
        ("Mind + Presence", "Mind + Presence", 6, 4),
        ("Presence+Mind", "Presence + Mind", 6, 2),
        ("Body+Body", "Body + Body", 2, 1),
        ("Presence", "Presence", 4, 4),
        ("dark  arts", "Dark Arts", 9, 2),
        ("wand-making-1", "Wand-making - 1", 8, 1),
        ("Seeker", "Seeker", 3, 3),
        ("Body+Mind-8+5", "Body + Mind - 8 + 5", 0, 2),
        ("6", "6", 6, None),
        ("6 - 1", "6 - 1", 5, None),
    ],
)
def test_a_plain_roll(text, typed, dice, attribute):
    (roller,) = read_roll(text, FS3, sheet_of)
    assert (roller.typed, roller.pool.size, roller.pool.attribute) == (typed, dice, attribute)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann=Mind + Presence vs Bo=Mind + Presence", [("Ann", 6), ("Bo", 4)]),
        ("ann/Chaser VS. bo / Keeper", [("Ann", 9), ("Bo", 11)]),
        ("Ann/Chaser vs 5", [("Ann", 9), (None, 5)]),
        ("Chaser versus Troll=7", [("Ann", 9), ("Troll", 7)]),
        ("6vs5", [(None, 6), (None, 5)]),
    ],
)
def test_an_opposed_roll(text, expected):
    assert [(r.name, r.pool.size) for r in read_roll(text, FS3, sheet_of)] == expected


def test_a_bare_number_needs_no_sheet_and_gains_two_dice_in_3_3():
    ares = replace(FS3, edition="3.3")
    assert [r.pool.size for r in read_roll("6-1 vs Troll=3", ares, pytest.fail)] == [7, 5]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Say what to roll"),
        ("Chaser+Broomflying", "Chaser and Broomflying are both skills"),
        ("Bromflying", "Did you mean Broomflying"),
        ("Anne=Chaser", "Did you mean Ann"),
        ("Body+Mind+Chaser", "or two attributes"),
        ("Chaser+", "nothing to add"),
        ("Chaser vs", "each side"),
        ("1 vs 2 vs 3", "two sides"),
        ("=Chaser", "name before"),
        ("2d6", "eight sides"),
        ("9" * 30, "too large"),
        ("1+" * 200, "200 characters"),
    ],
)
def test_an_unclear_roll_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_roll(text, FS3, sheet_of)


def test_results_have_the_shape_that_mush_players_know():
    assert lines("broomflying", [3, 8, 5, 7, 3, 2, 1]) == [
        "<FS3> Ann rolls Broomflying: Good Success. (8 7 5 3 3 2 1)"
    ]
    assert lines("Ann=mind+presence vs Bo=mind+presence", [8, 8, 7, 4, 2], [7, 6, 2, 1]) == [
        "<FS3> Opposed Roll -- Ann=Mind + Presence vs Bo=Mind + Presence",
        "< Ann: Good Success (8 8 7 4 2)     Bo: Success (7 6 2 1)",
        "< Net Result: Ann wins - Solid Victory",
    ]
    assert lines("1", [1]) == ["<FS3> Cy rolls 1: Embarrassing Failure. (1)"]


@pytest.mark.parametrize(
    ("dice", "result"),
    [(([2], [8]), "NPC wins - Marginal Victory"), (([7], [8]), "Draw"), (([2], [3]), "Both Fail")],
)
def test_the_net_result(dice, result):
    assert lines("1 vs 1", *dice)[-1] == f"< Net Result: {result}"


PIECES = ["Ann", "Bo", "Chaser", "Body", "dark arts", " vs ", "6", "0", "²", "٣", *"+-=/ "]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8).map("".join))
def test_any_text_is_refused_or_rolls_as_its_tidy_form_does(text):
    try:
        rollers = read_roll(text, FS3, sheet_of)
    except Refusal as refusal:
        assert str(refusal).endswith((".", "?"))
        return
    for roller in rollers:
        tidy = f"{roller.name}={roller.typed}" if roller.name else roller.typed
        assert read_roll(tidy, FS3, sheet_of) == [roller]


ARES = replace(load_common(Fs3, "fs3"), edition="3.3")
SCHOLAR = Character(
    name="Sy",
    abilities={"mind": 3, "body": 4, "grit": 1, "chaser": 2, "potions": 2, "duelling": 5},
)


@pytest.mark.parametrize(
    ("roll", "dice"),
    [
        ("Mind", 4),
        ("Wits", 4),
        ("Grit", 2),
        ("Potions", 7),
        ("Potions+Brawn", 8),
        ("Herbology", 4),
        ("Duelling", 8),
        ("Chaser", 4),
        ("Keeper", 2),
        ("Mind+Body", 7),
    ],
)
def test_the_third_edition_builds_pools_as_ares_does(roll, dice):
    [roller] = read_roll(roll, ARES, lambda _: SCHOLAR)
    assert roller.pool.size == dice


@pytest.mark.parametrize("slip", ["Potoins", "Seekr", "Mnid", "Reflexs", "Flying"])
def test_a_slip_is_not_a_skill_that_the_sheet_lacks(slip):
    with pytest.raises(Refusal, match="no skill or attribute called"):
        read_roll(slip, ARES, lambda _: SCHOLAR)


def test_a_rulebook_from_before_ares_pools_keeps_its_dice():
    stored = TypeAdapter(Fs3).dump_python(ARES)
    del stored["editions"]["3.3"]["ares_pools"]
    assert TypeAdapter(Fs3).validate_python(stored).pool(SCHOLAR, "potions").size == 5
