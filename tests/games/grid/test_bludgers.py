import pytest

from quidbot.core.errors import Refusal
from quidbot.games.grid import turns
from quidbot.games.grid.rules import balls
from tests.games.grid.scenes import BEATER, CHASER, RIVAL, SEEKER, WINGER, move, scene


def attacked(*dice, **setup):
    play = scene(**{"h1": (22, 9), **setup})
    play.state.bludgers[0] = (20, 9)
    play.dice.load(*dice)
    balls.hunt(play, 0)
    return play.state


@pytest.mark.parametrize(
    ("dice", "out", "chaser", "bludger"),
    [
        ((12, 6), 3, (22, 9), (22, 9)),
        ((11, 6), 1, (22, 9), (21, 9)),
        ((5, 10), 0, (22, 9), (23, 9)),
        ((4, 10), 0, (21, 9), (23, 9)),
        ((2, 13), 0, (20, 9), (23, 9)),
        ((19, 20), 0, (21, 9), (23, 9)),  # The dodge's 20 overturns 29–25.
        ((1, 6), 0, (22, 9), (23, 9)),  # A ball's 1 is just a 1.
    ],
)
def test_each_band_of_a_bludger_attack(dice, out, chaser, bludger):
    match = attacked(*dice)
    assert (match.seats[CHASER].out, match.seats[CHASER].at) == (out, chaser)
    assert match.bludgers[0] == bludger


@pytest.mark.parametrize(
    ("dice", "kept"), [((11, 6), False), ((5, 10, 2), False), ((5, 10, 3), True)]
)
def test_a_carrier_may_lose_the_quaffle(dice, kept):
    match = attacked(*dice, carrier=CHASER)
    assert match.quaffle == ((22, 9) if kept else (23, 9))


def test_the_nearest_is_attacked_and_the_earlier_in_the_order_on_a_tie():
    assert attacked(12, 6, h2=(19, 9)).seats[WINGER].out == 3
    assert attacked(12, 6, h2=(18, 9)).seats[CHASER].out == 3
    assert attacked(12, 6, h1=(23, 9)).contests == []


def test_a_bludger_costs_a_seeker_their_sight():
    play = scene(h7=(2, 17))
    play.state.seats[SEEKER].sight = True
    play.dice.load(15, 8)
    balls.hunt(play, 0)
    assert play.state.seen_snitch is None


def test_a_bludger_drifts_on_its_own_turn():
    play = scene()
    play.dice.load(1, 4, 2, 6)
    turns.take_turn(play, "bludger1")
    assert play.state.bludgers[0] == (5, 15)  # Column −3 and row 21, bounced.


def swinging(target):
    play = scene(BEATER, h4=(29, 3), a1=target)
    play.state.bludgers[0] = (30, 3)
    return play


@pytest.mark.parametrize(
    ("target", "dice", "bludger", "out"),
    [
        ((38, 3), [5], (30, 3), {}),
        ((38, 3), [10], (35, 3), {}),
        ((38, 3), [11, 7], (37, 3), {RIVAL: 1}),
        ((35, 3), [6, 2], (34, 3), {RIVAL: 1}),
        ((38, 3), [1], (29, 3), {BEATER: 3}),
    ],
)
def test_a_swing_is_read_on_the_bare_die(target, dice, bludger, out):
    play = swinging(target)
    move(play, "swing at Juno", *dice)
    assert play.state.bludgers[0] == bludger
    assert {p.id: p.out for p in play.state.seats.values() if p.out} == out


def test_a_target_must_be_an_opponent_within_ten_of_the_bludger():
    with pytest.raises(Refusal, match="more than 10"):
        move(swinging((41, 3)), "swing Juno")
    with pytest.raises(Refusal, match="your own team"):
        move(swinging((38, 3)), "swing Ada")
