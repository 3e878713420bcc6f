import pytest

from quidbot.core.errors import Refusal
from quidbot.games.grid import GAME, computer, turns
from quidbot.games.grid.terms import Act, Order
from tests.games.grid.scenes import RIVAL_SEEKER, SEEKER, log, move, scene, turn_of


def near_snitch(*, sight=False, **setup):
    play = scene(SEEKER, h7=(10, 17), **setup)
    play.state.seats[SEEKER].sight = sight
    return play


def test_the_snitch_bounces_off_the_edges():
    play = scene()
    play.state.snitch = (48, 2)
    play.dice.load(9, 3, 12, 5)
    turns.take_turn(play, "snitch")
    assert play.state.snitch == (45, 6)


def test_the_first_spot_gives_speed_and_a_later_catch_ends_the_match():
    play = near_snitch()
    with pytest.raises(Refusal, match="spot the Snitch first"):
        move(play, "catch")
    assert "22–21" in move(play, "hold", 13, 7)
    assert play.state.seats[SEEKER].stats.speed == 6
    turn_of(play, SEEKER)
    assert "29–28" in move(play, "catch", 16, 8)
    result = play.result()
    assert (result.scores, result.winner, play.step) == ([150, 0], 0, None)
    assert [tally.name for tally in result.tallies if tally.snitches] == ["Gita Rao"]


def test_the_second_seeker_to_spot_gains_nothing():
    play = near_snitch(a7=(12, 12))
    move(play, "hold", 13, 7)
    turn_of(play, RIVAL_SEEKER)
    move(play, "hold", 13, 7)
    rival = play.state.seats[RIVAL_SEEKER]
    assert (rival.sight, rival.stats.speed) == (True, 5)


def test_a_failed_spot_looks_just_like_a_snitch_out_of_range():
    near, far = near_snitch(), near_snitch()
    far.state.snitch = (40, 1)
    faces = [
        (
            move(p, "hold", 12, 7),
            log(p),
            GAME.board(p.state, p.tables),
            GAME.record(p.state, p.tables),
        )
        for p in (near, far)
    ]
    assert len(near.dice.rolls) == len(far.dice.rolls) + 2
    assert faces[0] == faces[1]


def test_an_unseen_snitch_steers_nobody():
    play = near_snitch()
    plans = set()
    for play.state.snitch in ((10, 18), (40, 1)):
        plans.add(GAME.policy(play, play.state.seats[SEEKER]))
    assert plans == {"fly 16 11 hold"}


@pytest.mark.parametrize(("round", "plays"), [(48, True), (49, False), (50, True), (51, True)])
def test_seekers_play_even_rounds_and_then_every_round(round, plays):
    play = scene()
    play.state.round, play.state.snitch = round, (50, 1)
    turns.take_turn(play, SEEKER)
    assert play.state.seats[SEEKER].at == ((18, 9) if plays else (12, 9))


def test_a_seeker_serves_lost_turns_in_odd_rounds_too():
    play = scene()
    play.state.round, play.state.seats[SEEKER].out = 3, 2
    turns.take_turn(play, SEEKER)
    assert play.state.seats[SEEKER].out == 1


@pytest.mark.parametrize(("theirs", "winner"), [(30, 0), (40, 1)])
def test_the_higher_score_wins_and_a_tie_goes_to_the_catchers(theirs, winner):
    play = near_snitch(sight=True, settings={"rules.snitch.points": 30})
    play.state.scores[1] = theirs
    move(play, "catch", 20, 19)
    assert (play.result().scores, play.result().winner) == ([30, theirs], winner)


@pytest.mark.parametrize(
    ("theirs", "round", "order", "act"),
    [
        (150, 48, Order.USUAL, Act.CATCH),
        (160, 48, Order.USUAL, Act.HOLD),
        (160, 50, Order.USUAL, Act.CATCH),
        (160, 48, Order.SNATCH, Act.CATCH),
    ],
)
def test_the_standing_order_declines_an_early_losing_catch(theirs, round, order, act):
    play = near_snitch(sight=True)
    seeker = play.state.seats[SEEKER]
    play.state.scores[1], play.state.round, seeker.order = theirs, round, order
    assert computer.plan(play.state, play.tables, seeker).act is act


def test_level_scores_after_round_one_hundred_are_a_draw():
    play = scene()
    play.state.round, play.state.turn = 100, len(play.state.order)
    turns.play_on(play)
    assert (play.step, play.result().winner, play.state.round) == (None, None, 100)
