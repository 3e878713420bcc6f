"""The two worked examples, played in order, and the other cases worked out on paper."""

import pytest

from quidbot.core.errors import Refusal
from quidbot.games.duel.rules import abilities
from quidbot.games.duel.state import Blow, Verdict
from tests.games.duel.table import Table

AUROR, EATER = "h1", "a1"


def first_example():
    squares = {AUROR: (3, 13), EATER: (10, 5)}
    table = Table(squares, initiative=(1, 6, 1, 6), home="auror", away="death-eater").to_shoot()
    table.make(EATER, "curse Stupefy +1")
    table.make(AUROR, "counter Petrificus", 4, 2, 3)
    return table


def second_example(moves):
    table = first_example()
    script = [
        (AUROR, "hold"),
        (EATER, "charm Engorgio", 2),
        (EATER, "charm Engorgio", 5),
        (EATER, "go 20,5"),
        (AUROR, "charm Wingardium Leviosa", 4),
        (AUROR, "go 9,8"),
        (EATER, "curse Crucio"),
        (AUROR, "counter nothing", 2),
        (AUROR, "curse Petrificus Totalus"),
    ]
    for move in script[:moves]:
        table.make(*move)
    return table


def test_1_the_counter_fails_and_the_curse_does_not_wound():
    table = first_example()
    clash = table.duel.clashes[-1]
    assert (clash.verdict, clash.blow) == (Verdict.CURSE, Blow(AUROR, "Stupefy", 5, 5))
    assert clash.checks[-1].needs == 4
    assert (table[AUROR].wounds, table[EATER].frozen, table[EATER].will) == (2, False, 2)


def test_2_the_round_ends_when_the_auror_holds_fire():
    table = second_example(1)
    assert (table.duel.round, table.waiting) == (2, [EATER])


def test_3_engorgio_fails_then_works_and_carries_him_out_of_range():
    table = second_example(2)
    eater = table[EATER]
    assert (eater.charms, eater.wand_will) == ([], 1)
    table = second_example(4)
    eater, tables = table[EATER], table.tables
    figures = abilities.strength, abilities.reach, abilities.curse_defence
    assert [figure(tables, eater) for figure in figures] == [5, 10, 4]
    assert (eater.square, eater.wand_will, eater.will) == ((20, 5), 0, 2)
    assert not abilities.targets(table.duel, tables, table[AUROR])


def test_4_the_auror_flies_into_range_with_both_in_cover():
    with pytest.raises(Refusal, match="can go 6"):
        second_example(4).make(AUROR, "go 9,8")
    table = second_example(6)
    auror, eater = table[AUROR], table[EATER]
    assert abilities.targets(table.duel, table.tables, auror) == [eater]
    assert abilities.in_cover(table.duel, table.tables, auror, eater)
    assert abilities.in_cover(table.duel, table.tables, eater, auror)


def test_5_crucio_hits_the_tree():
    table = second_example(8)
    assert "hits a tree" in table.duel.recent[-1]
    assert (table[AUROR].wounds, table[EATER].will) == (2, 1)


@pytest.mark.parametrize(
    ("dice", "defence", "needs", "frozen_through"),
    [((5, 6, 4, 6), 6, 5, 4), ((5, 6, 4, 4), 6, 5, None), ((5, 6, 2, 4), 4, 4, 4)],
    ids=["6", "7", "8"],
)
def test_petrificus_against_protego(dice, defence, needs, frozen_through):
    table = second_example(9)
    table.make(EATER, "counter Protego", *dice)
    clash = table.duel.clashes[-1]
    assert (clash.blow.defence, clash.checks[-1].needs) == (defence, needs)
    assert (table[EATER].frozen_through, table[EATER].will) == (frozen_through, 0)


def test_9_equal_dice_collide_and_both_pay():
    table = Table()
    assert "collide" in table.clash("Stupefy", "Stupefy", 5, 5)
    assert [(wizard.wounds, wizard.all_will) for wizard in table.duel.standing()] == [(2, 3)] * 2


@pytest.mark.parametrize(
    ("counter", "dice"), [("Stupefy", (3, 6, 4)), ("Protego", (3, 5, 4))], ids=["10", "11"]
)
def test_the_higher_answer_wounds_the_attacker(counter, dice):
    table = Table()
    table.clash("Stupefy", counter, *dice)
    assert (table["h1"].wounds, table["a1"].wounds) == (1, 2)


@pytest.mark.parametrize(("die", "wounds", "over"), [(5, 2, False), (6, 0, True)])
def test_12_avada_kedavra_needs_a_six(die, wounds, over):
    table = Table(home="death-eater", away="auror")
    table.clash("Avada Kedavra", "nothing", 3, die)
    assert table.duel.clashes[-1].blow == Blow("a1", "Avada Kedavra", 4, 8)
    assert (table["a1"].wounds, table.play.step is None) == (wounds, over)


def test_13_range_is_twelve_exactly():
    table = Table({"h1": (2, 8), "a1": (14, 8), "a2": (14, 9)}, size="2").to_shoot()
    with pytest.raises(Refusal, match=r"out of range: 12\.1 away"):
        table.make("h1", "curse Stupefy at a2")
    table.make("h1", "curse Stupefy at a1")
    assert table.waiting == ["a1"]


def test_14_one_curse_a_round():
    table = Table({"h1": (2, 8), "h2": (2, 9), "a1": (8, 8)}, size="2")
    table.clash("Stupefy", "nothing", 1)
    with pytest.raises(Refusal, match="one Curse"):
        table.make("h1", "curse Stupefy")


def test_14_no_spell_without_a_wand():
    table = Table({"h1": (2, 8), "h2": (2, 9), "a1": (8, 8)}, size="2")
    table["h1"].dropped_wand = (13, 8)
    with pytest.raises(Refusal, match="no wand"):
        table.make("h1", "charm Lumos")
    with pytest.raises(Refusal, match="no wand"):
        table.to_shoot().make("h1", "curse Stupefy")
    table.make("h2", "hold")
    table.make("a1", "curse Stupefy at h1", 1)
    with pytest.raises(Refusal, match="nothing to counter"):
        table.make("h1", "counter Protego")


def test_15_a_tie_passes_the_initiative():
    table = Table(initiative=(6, 1, 6, 1, 4, 4))
    assert (table.to_round(2).duel.first, table.to_round(3).duel.first) == (0, 1)
