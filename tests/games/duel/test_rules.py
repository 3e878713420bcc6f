import pytest

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.core.text import plain
from quidbot.games.duel import GAME
from tests.games.duel.table import Table

BEHIND_A_TREE = {"h1": (2, 8), "a1": (11, 8)}
PAIR = {"h1": (2, 8), "h2": (2, 9), "a1": (8, 8)}


def test_a_tie_in_round_one_is_rolled_again():
    assert Table(initiative=(3, 3, 2, 5)).waiting == ["a1"]


@pytest.mark.parametrize(
    ("difference", "needs"),
    list(enumerate([[3], [3], [4], [4], [5], [5], [6], [6], [6, 4], [6, 5], [6, 6], []], -3)),
)
def test_the_wound_table(difference, needs):
    assert Table().tables.rules.to_wound(5, 5 + difference) == needs


@pytest.mark.parametrize(("dice", "wounds"), [((5,), 2), ((6, 4), 2), ((6, 5), 0)])
def test_a_two_part_wound_roll(dice, wounds):
    table = Table(home="death-eater")
    table.clash("Avada", "Protego", 6, 3, *dice)
    assert table["a1"].wounds == wounds


@pytest.mark.parametrize(
    ("caster", "covered"), [((2, 8), True), ((20, 8), False), ((9, 8), False), ((8, 8), True)]
)
def test_a_tree_covers_only_from_beyond_it(caster, covered):
    assert Table().tables.ground.covers((11, 8), caster) is covered


def test_a_counter_carries_on_when_the_curse_is_blocked():
    table = Table(BEHIND_A_TREE)
    table.clash("Stupefy", "Stupefy", 3, 3, 4)
    assert table["h1"].wounds == 1


def test_protego_cannot_be_strengthened_and_a_lone_success_does_nothing():
    table = Table()
    with pytest.raises(Refusal, match="cannot be strengthened"):
        table.clash("Stupefy", "Protego +1")
    assert "misses" in table.make("a1", "counter Protego", 2, 6)


def test_lumos_passes_cover_on_three():
    table = Table(BEHIND_A_TREE)
    table.make("h1", "charm lumos", 4)
    table.clash("Stupefy", "nothing", 3, 3, 4)
    assert table["a1"].wounds == 1


def test_charm_dice_cost_the_free_die_then_wand_will_then_ones_own():
    table = Table()
    table.make("h1", "charm engorgio 3", 1, 4, 2)
    wizard = table["h1"]
    assert (wizard.charms, wizard.wand_will, wizard.will) == (["Engorgio"], 0, 2)
    with pytest.raises(Refusal, match="already worked"):
        table.make("h1", "charm engorgio")
    table.to_round(2)
    assert (wizard.charms, wizard.free_die, wizard.wand_will, wizard.will) == ([], True, 1, 2)


def test_each_wizard_is_healed_once():
    table = Table(PAIR, size="2")
    table["h2"].wounds = 1
    table.make("h1", "charm episkey", 5)
    assert table["h2"].wounds == 2
    table["h2"].wounds = 1
    with pytest.raises(Refusal, match="one healing"):
        table.make("h2", "charm episkey")


def test_the_field_is_bare_from_round_nine():
    table = Table(BEHIND_A_TREE).to_round(8)
    assert "hits a tree" in table.clash("Stupefy", "nothing", 3)
    table.to_round(9)["h1"].wounds = 1
    with pytest.raises(Refusal, match="bare"):
        table.make("h1", "charm episkey")
    table.clash("Stupefy", "nothing", 3, 4)
    assert table["a1"].wounds == 1


def test_a_frozen_wizard_is_hit_unrolled_gains_no_time_and_thaws():
    table = Table()
    table.clash("Petrificus", "nothing", 3, 4)
    table.to_shoot().make("h1", "curse Petrificus", 4)
    assert (table.duel.clashes[-1].landed, table["a1"].frozen_through) == (True, 3)
    table.to_round(4).make("h1", "stay")
    assert table.waiting == ["a1"]


def test_crucio_wounds_and_freezes_for_a_round():
    table = Table(home="death-eater")
    table.clash("Crucio", "nothing", 3, 5)
    assert (table["a1"].wounds, table["a1"].frozen_through) == (1, 2)


def test_a_dancer_cannot_move_fly_hide_or_aim():
    table = Table(BEHIND_A_TREE)
    table.clash("Tarantallegra", "nothing", 4, 3, 3)
    table.to_round(2).make("h1", "stay")
    for move in ("go 11,9", "charm wingardium"):
        with pytest.raises(Refusal, match="dancing"):
            table.make("a1", move)
    table.clash("Tarantallegra", "Stupefy", 3, 4, 3)
    assert table["a1"].dancing_through == 4


def test_a_wand_flies_far_and_is_fetched():
    table = Table()
    table.clash("Expelliarmus", "nothing", 3, 3)
    wizard = table["a1"]
    column, row = wizard.dropped_wand
    assert 81 < (column - 8) ** 2 + (row - 8) ** 2 <= 144
    for round in (2, 3):
        table.to_round(round).make("h1", "stay")
        table.make("a1", "go wand")
    assert wizard.dropped_wand is None


def test_a_recovered_wand_gives_its_will_only_from_the_next_round():
    table = Table()
    wizard = table["h1"]
    wizard.dropped_wand = (4, 9)
    table.to_round(2).make("h1", "go 3,8")
    assert (wizard.dropped_wand, wizard.wand_will) == (None, 0)
    assert table.to_round(3)["h1"].wand_will == 1


def test_accio_reaches_twelve():
    table = Table(PAIR, size="2")
    table["h2"].dropped_wand = (15, 8)
    with pytest.raises(Refusal, match="within 12"):
        table.make("h1", "charm accio on h2")
    table["h2"].dropped_wand = (14, 8)
    table.make("h1", "charm accio", 3)
    assert table["h2"].dropped_wand is None


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("go 6,4", "tree"),
        ("go 8 8", "Juno Blythe is on"),
        ("go 9,8", "7 away"),
        ("go 0,8", "from 1 to 24"),
        ("go wand", "no square"),
        ("charm lumos 6", "from 1 to 5"),
        ("charm episkey", "still has all"),
        ("curse stupefy", "Move phase"),
        ("orders crucio", "Dark Curse"),
        ("profile auror", "fixed"),
    ],
)
def test_refusals_name_the_cause(move, cause):
    with pytest.raises(Refusal, match=cause):
        Table().make("h1", move)


@pytest.mark.parametrize(
    "words",
    ["petrificus juno +1", "PETRIFICUS TOTALUS at x with 1 Will", "petr+1", "totalus Juno Bly 1"],
)
def test_a_curse_can_be_typed_loosely(words):
    table = Table().to_shoot()
    table.make("h1", f"curse {words}")
    assert table.duel.pending.curse == ("Petrificus Totalus", 1)


def test_a_fight_rerolls_ties_and_the_loser_steps_clear():
    table = Table()
    table.make("h1", "charm engorgio", 4)
    table.make("h1", "charge", 2, 2, 5, 1, 4)
    assert (table.duel.round, table["h1"].square) == (2, (7, 8))
    assert (table["a1"].wounds, table["a1"].square[0]) == (1, 9)


def test_a_frozen_wizard_loses_a_fight_unrolled_and_two_do_not_fight():
    table = Table()
    table["a1"].frozen_through = 1
    table.make("h1", "charge", 5)
    assert (table["a1"].wounds, table["a1"].square) == (1, (8, 8))
    table = Table({"h1": (7, 8), "a1": (20, 8), "a2": (20, 9)}, size="2")
    table["a1"].square = (8, 8)
    table["h1"].frozen_through = table["a1"].frozen_through = 1
    assert not any("fight" in roll.key for roll in table.to_round(2).dice.rolls)


def test_the_first_side_pairs_the_fighters():
    table = Table({"h1": (2, 8), "a1": (8, 8), "a2": (8, 9)}, size="2")
    table.make("h1", "go 7,8")
    table.idle(lambda: table.play.step.kind == "fight")
    assert table.waiting == ["h1"]
    table.make("h1", "fight kit", 6, 1, 5)
    assert (table["a1"].wounds, table["a2"].wounds) == (2, 1)


def test_nobody_curses_into_a_friends_fight():
    table = Table({**PAIR, "a2": (8, 10)}, size="2")
    table.make("h1", "go 7,7")
    with pytest.raises(Refusal, match="next to your friend"):
        table.to_shoot().make("h2", "curse stupefy at a1")


@pytest.mark.parametrize(("wounds", "winner"), [(2, None), (1, 0)])
def test_wounds_decide_after_round_25(wounds, winner):
    table = Table()
    table["a1"].wounds = wounds
    table.to_round(26)
    assert (table.duel.round, table.play.result().winner) == (25, winner)


def test_a_standing_order_answers_without_a_prompt():
    table = Table()
    table.make("a1", "orders protego")
    table.to_shoot().make("h1", "curse stupefy", 3, 5, 4)
    assert (table["h1"].wounds, table["a1"].all_will) == (1, 3)


def test_a_new_order_answers_the_curse_in_the_air():
    table = Table().to_shoot()
    table.make("h1", "curse stupefy")
    assert "collide" in table.make("a1", "orders stupefy", 4, 4)


def fall_silent_twice(table):
    table.play.close()
    table.play.settle()
    if table.waiting == ["a1"]:
        table.make("a1", "stay")
    table.play.close()


def test_an_absentee_stops_holding_others_up():
    table = Table()
    fall_silent_twice(table)
    assert [wizard.control for wizard in table.duel.standing()] == [
        Control.COMPUTER,
        Control.PERSON,
    ]


def test_a_lone_player_keeps_their_seat_through_silence():
    table = Table()
    table["a1"].control, table["a1"].person = Control.COMPUTER, None
    fall_silent_twice(table)
    assert (table["h1"].control, table["h1"].missed) == (Control.PERSON, 2)


def test_the_referee_corrects_a_duel():
    table = Table()
    table["a1"].frozen_through = 3
    for word, words in [("will", "Juno -2"), ("place", "Juno Blythe 9, 9"), ("release", "x")]:
        GAME.rulings[word].make(table.play, words)
    assert (table["a1"].will, table["a1"].square, table["a1"].frozen) == (1, (9, 9), False)
    GAME.rulings["wounds"].make(table.play, "Juno -2")
    assert (table.play.step, table.play.result().winner) == (None, 0)


def test_the_working_names_each_change_to_defence():
    table = Table()
    table.make("h1", "stay")
    table.make("a1", "charm engorgio", 4)
    table.clash("Expelliarmus", "Protego", 6, 4, 3)
    _, view = GAME.explain(table.duel, table.tables, table["a1"], None)
    assert plain(view.lines[-1]) == (
        "✗ Strength 5 against Defence 4 (5, −2 Expelliarmus, +2 Protego, −1 Charms) needs 4+"
        ": rolled 3"
    )


def test_the_computer_leaves_a_quiet_players_own_will_unspent():
    table = Table(home="death-eater").to_shoot()
    table.play.close()  # With Courage 4, it would add 1 Will for a wizard of its own.
    assert (table.duel.pending.curse, table["h1"].will) == (("Crucio", 0), 3)
    table.make("a1", "counter nothing", 1)
    table.make("a1", "curse stupefy")
    table.play.close()
    assert (table.duel.clashes[-1].counter, table["h1"].will) == (None, 3)


def test_the_deciding_blow_is_posted_in_plain_words_with_its_dice_apart():
    table = Table()
    table["a1"].wounds = 1
    table.clash("Stupefy", "nothing", 3, 4)
    post = table.play.notes[-1]
    assert post.title == "💥 The deciding blow"
    assert [plain(line) for line in post.lines] == [
        "⚡ Ada Thorne casts Stupefy at Juno Blythe. It strikes. Juno Blythe is out."
    ]
    assert post.details == [
        "✓ Ada Thorne, to hit: rolled 3, needing 3+",
        "✓ Strength 5 against Defence 5 needs 4+: rolled 4",
    ]


def test_the_first_of_each_prompt_leaves_time_to_read():
    table = Table()
    assert table.play.step.seconds == 180
    assert table.to_round(2).play.step.seconds == 60
    assert table.to_shoot().play.step.seconds == 180
