"""The rules, starting with the cases worked out on paper."""

from collections import Counter

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Lineup, Team
from quidbot.core.text import plain
from quidbot.games.tokens import GAME
from quidbot.games.tokens.rules import chance
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables
from tests.games.support import new_play
from tests.games.tokens.table import Table


def test_a_new_game_has_the_listed_tokens_and_everyone_on_k_spaces():
    play = new_play(GAME, people="all")
    play.close()
    mix = {"snitch": 1, "quaffle": 20, "speed": 20, "slow_potion": 15, "penalty": 15}
    assert Counter(play.state.hidden.values()) == mix | {"no_effect": 29}
    assert not any(space[0] in "AN" for space in play.state.hidden)
    for column in "AN":
        roles = [play.state.by_space()[f"{column}{row}"].role[0] for row in range(2, 9)]
        assert "".join(roles) == "BCCKSCB"


def test_a_chaser_moves_up_to_the_die():
    table = Table(3)
    assert "E3 is 4 steps from A3" in table.refusal("Ada", "fly E3")
    table.turn(Ada="fly D6")
    assert table["Ada"].at == "D6"


def test_a_keeper_keeps_to_k_spaces():
    table = Table(2, at={"Ada": "F5"})
    assert "K spaces" in table.refusal("Finn", "fly B5")
    table.turn(Finn="fly A3")
    assert table["Finn"].at == "A3"


@pytest.mark.parametrize(
    ("space", "reason"), [("N4", "other team's K"), ("L4", "Juno Blythe is on"), ("K5", "Bludger")]
)
def test_where_no_piece_may_stop(space, reason):
    table = Table(3, at={"Ada": "L5", "Juno": "L4", "Kit": "F1"}, bludgers=[("K5", "Mina", 1)])
    assert reason in table.refusal("Ada", f"fly {space}")


def test_one_chaser_and_then_the_seeker_flip():
    table = Table(2)
    table.turn(Ada="fly B3", Ben="fly B4", Gita="fly B6", flip="Ben", search="yes")
    assert [flip.at for flip in table.match.turns[0].flips] == ["B4", "B6"]
    assert "B3" in table.match.hidden and len(table.match.hidden) == 98


def test_beaters_never_flip():
    table = Table(2)
    table.make("Dov", "fly B2")
    assert "not a Chaser" in table.refusal("Ada", "flip Dov")


def test_speed_replaces_the_team_die_for_one_turn():
    table = Table(2, 2, 2, tokens={"B3": "speed"})
    table.dice.load(4, 5, purpose="speed")
    table.turn(Ada="fly B3", flip="Ada")
    table.idle()
    assert "has 9 steps" in table.refusal("Ada", "fly L3")
    assert "has 2 steps" in table.refusal("Ben", "fly D4")
    table.turn(Ada="fly K3")
    table.idle()
    assert (table["Ada"].at, table["Ada"].reach) == ("K3", 2)


def test_a_slow_potion_stops_a_move_and_a_flip():
    table = Table(2, 2, 6, tokens={"B3": "slow_potion"})
    table.turn(Ada="fly B3", flip="Ada")
    table.idle()
    table.match.hidden["B3"] = table.match.hidden["B4"]
    assert "Slow Potion" in table.refusal("Ada", "fly C3")
    assert "nothing to flip" in table.refusal("Ada", "flip Ada")
    table.idle(2)
    assert table["Ada"].reach == 2


def test_a_slowed_carrier_may_still_shoot():
    table = Table(2, at={"Ada": "M5"}, carrier="Ada", tokens={"M5": "slow_potion"})
    table.dice.load(6, 6, purpose="shot")
    table.turn(flip="Ada")
    table.idle()
    table.turn(Ada="shoot top")
    assert table.match.scores == [10, 0]


def test_a_penalty_costs_one_turn_and_the_quaffle():
    table = Table(tokens={"B3": "penalty"}, carrier="Ada")
    table.idle(4)
    table.turn(Ada="fly B3", flip="Ada")
    table.idle()
    assert (table["Ada"].at, table.match.carrier) == (None, None)
    table.idle(2)
    assert table["Ada"].at == "A3"
    table.turn(Ada="fly C3")
    assert table["Ada"].at == "C3"


def test_only_one_quaffle_is_ever_in_play():
    table = Table(tokens={"B3": "quaffle"}, carrier="Juno")
    table.turn(Ada="fly B3", flip="Ada")
    assert table.match.face_up == {"B3": "quaffle"}
    assert table.match.carrier == table["Juno"].id


def test_a_seeker_leaves_a_quaffle_for_a_chaser_to_claim():
    table = Table(tokens={"B6": "quaffle"})
    table.turn(Gita="fly B6", search="yes")
    assert table.match.carrier is None
    table.idle()
    table.turn(Gita="fly C6", Cleo="fly B6", flip="Cleo")
    assert (table.match.carrier, table.match.face_up) == (table["Cleo"].id, {})


def test_a_chaser_only_uncovers_the_snitch_and_blocks_it():
    table = Table(at={"Pax": "D3"}, tokens={"B3": "snitch"})
    table.turn(Ada="fly B3", flip="Ada")
    assert (table.match.snitch, table.match.ending) == ("B3", None)
    assert "Ada Thorne is on B3" in table.refusal("Pax", "fly B3")
    table.idle()
    table.turn(Ada="fly C4")
    table.turn(Pax="fly B3", search="no")
    assert table.match.ending and table.play.result().scores == [0, 150]


@pytest.mark.parametrize(
    ("dice", "points", "told"), [((3, 4), 10, "goal"), ((3, 3), 0, "guarded"), ((1, 1), 0, "miss")]
)
def test_a_shot_from_m5_past_a_keeper_on_n5(dice, points, told):
    table = Table(at={"Ada": "M5"}, carrier="Ada")
    table.dice.load(*dice, purpose="shot")
    assert "guards the middle hoop" in table.refusal("Ada", "shoot middle")
    table.turn(Ada="shoot top")
    shot = table.match.turns[0].shot
    assert (shot.needs, shot.outcome) == (7, told)
    assert (table.match.scores, table.match.carrier) == ([points, 0], None)
    explained = GAME.explain(table.match, table.tables, table["Ada"], 1)[1]
    assert "2 columns + 3 rows = 5, which needs 7" in plain(explained.lines[-1])


@pytest.mark.parametrize("keeper", ["N2", None])
def test_a_shot_at_an_unguarded_middle_hoop(keeper):
    table = Table(at={"Ada": "M5", "Mina": "F1", "Orla": keeper}, carrier="Ada")
    table.dice.load(2, 3, purpose="shot")
    table.turn(Ada="shoot middle")
    assert (table.match.turns[0].shot.needs, table.match.scores) == (5, [10, 0])


def test_the_shooting_table():
    rules = load_tables(GAME).rules
    needs = [rules.needed(distance) for distance in range(2, 18)]
    assert needs == [5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 12]
    assert [round(100 * chance(n)) for n in range(5, 13)] == [83, 72, 58, 42, 28, 17, 8, 3]


def test_a_shooter_cannot_flip_but_frees_the_quaffle_for_another():
    table = Table(at={"Ada": "M5"}, carrier="Ada", tokens={"B4": "quaffle"})
    table.make("Ada", "shoot")
    assert "nothing to flip" in table.refusal("Ada", "flip Ada")
    table.turn(Ada="shoot", Ben="fly B4", flip="Ben")
    assert table.match.carrier == table["Ben"].id


def test_only_the_first_two_ones_bring_in_bludgers():
    table, counts = Table(1, 1, 1), []
    for _ in range(3):
        counts.append(len(table.match.bludgers))
        assert table["Ada"].reach + table["Juno"].reach == 1
        table.idle()
    assert counts == [1, 2, 2]
    assert [table.match.batter(each).side for each in table.match.bludgers] == [0, 1]


def test_a_one_is_not_counted_without_a_beater():
    table = Table(1, 1, at={"Dov": None, "Edie": None})
    assert not table.match.bludgers
    table.idle()
    assert len(table.match.bludgers) == 1


def test_a_bludger_knocks_out_friend_and_foe_for_two_turns():
    table = Table(at={"Ada": "G5", "Juno": "I5"}, bludgers=[("F5", "Mina", 3)], carrier="Ada")
    table.idle(10)
    table.turn()
    table.make("Mina", "send F5 G5 H5 I5")
    assert (table.match.carrier, len(table.match.hidden)) == (None, 100)
    flying = []
    for _ in range(6):
        flying.append(bool(table["Ada" if table.match.turn.side == 0 else "Juno"].at))
        table.idle()
    assert flying == [False, False, False, False, True, True]
    assert table["Ada"].id in table.match.turns[16].returned  # Home's ninth turn.


def test_a_bludger_is_bound_by_its_die_and_the_other_bludger():
    table = Table(bludgers=[("F5", "Mina", 3), ("G5", "Dov", 1)])
    table.turn()
    assert "has 3 steps" in table.refusal("Mina", "send J5")
    assert "Another Bludger" in table.refusal("Mina", "send G5 H5")


def test_a_bludger_lies_still_while_its_beater_is_off():
    table = Table(at={"Mina": None}, bludgers=[("B5", "Mina", 6)])
    table.turn()
    assert (table.match.round, table.match.bludgers[0].at) == (2, "B5")


def test_a_beater_takes_over_a_bludger_and_cancels_its_move():
    table = Table(bludgers=[("C2", "Mina", 6)])
    table.turn(Dov="fly B2")
    assert (table.match.round, table.match.bludgers[0].at) == (2, "C2")
    table.turn()
    assert table.play.step.kind == "bludger"
    assert table.match.bludgers[0].beater == table["Dov"].id


def test_a_bludger_placed_last_turn_cannot_be_taken():
    table = Table(1, at={"Dov": "F5", "Mina": "I5"})
    table.make("Dov", "place G5")
    table.turn()
    table.turn(Mina="fly H5")
    table.make("Dov", "send H5")
    assert table["Mina"].at is None


def test_the_keeper_returns_first_and_others_wait_for_room():
    lying = [("A5", "Dov", 1)]
    table = Table(at={"Ada": None, "Finn": None}, bludgers=lying)
    table["Ada"].misses = table["Finn"].misses = 0
    table.idle(2)
    assert (table["Finn"].at, table["Ada"].at) == ("A3", None)


@pytest.mark.parametrize(("behind", "winner"), [(160, 1), (150, 0)])
def test_catching_the_snitch_while_behind(behind, winner):
    table = Table(tokens={"B6": "snitch"})
    GAME.rulings["score"].make(table.play, f"away {behind}")
    table.turn(Gita="fly B6", search="yes")
    result = table.play.result()
    assert (result.scores, result.winner) == ([150, behind], winner)
    assert [tally.name for tally in result.tallies if tally.snitches] == ["Gita Rao"]


def test_the_host_may_set_the_snitch_to_30():
    table = Table(tokens={"B6": "snitch"}, options={"snitch": "30"})
    table.turn(Gita="fly B6", search="yes")
    assert table.match.scores == [30, 0]


def test_sixty_turns_each_end_in_a_draw():
    table = Table()
    table.idle(119)
    assert not table.match.ending
    table.idle()
    assert table.match.ending and table.play.result().winner is None


def test_a_pardon_brings_a_piece_back_next_turn():
    table = Table(at={"Juno": None})
    GAME.rulings["pardon"].make(table.play, "Juno")
    table.idle()
    assert table["Juno"].at == "N3"


def test_short_and_twin_teams_get_fourteen_distinct_pieces():
    home = practice_lineup().teams[0]
    short = Team(side=home.side, characters=home.characters[:2])
    play = new_play(GAME, lineup=Lineup(teams=[short, short]))
    assert len({piece.name for piece in play.state.seats.values()}) == 14


@pytest.mark.parametrize(
    ("setting", "value", "problem"),
    [
        ("rules.tokens.speed", 21, "add up to 100"),
        ("rules.line_up", ["seeker"] * 7, "3 chasers"),
        ("rules.shot_needs", {"5": 7}, "must start"),
        ("commentary.shots.goal", ["{who} scores"], "can be filled in"),
    ],
)
def test_house_rules_that_cannot_be_played_are_refused(setting, value, problem):
    with pytest.raises(Refusal, match=problem):
        load_tables(GAME, settings={setting: value})


def test_a_goal_is_tallied_and_its_dice_are_in_the_details():
    table = Table(at={"Ada": "M5"}, carrier="Ada")
    table.dice.load(3, 4, purpose="shot")
    table.turn(Ada="shoot top")
    assert [each.name for each in table.play.result().tallies if each.goals] == ["Ada Thorne"]
    note = table.play.notes[-1]
    assert "3+4, needing 7" in note.details[0] and "3+4" not in note.lines[0]
