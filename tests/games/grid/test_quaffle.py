import pytest

from quidbot.core.errors import Refusal
from quidbot.games.grid import turns
from quidbot.games.grid.terms import Foul
from tests.games.grid.scenes import (
    CHASER,
    RIVAL,
    RIVAL_KEEPER,
    RIVAL_WINGER,
    WINGER,
    log,
    move,
    scene,
    turn_of,
)


@pytest.mark.parametrize(("die", "carrier", "square"), [(3, WINGER, (30, 9)), (2, None, (31, 9))])
def test_a_catch_needs_a_total_above_five(die, carrier, square):
    play = scene(CHASER, carrier=CHASER, h2=(30, 9))
    move(play, "pass Ben", 10, handling=[die])
    assert (play.state.carrier_id, play.state.quaffle) == (carrier, square)


def test_a_natural_one_costs_the_thrower_but_not_the_receiver():
    thrown, caught = (scene(CHASER, carrier=CHASER) for _ in range(2))
    move(thrown, "pass Ben", 1)
    move(caught, "pass Ben", 10, handling=[1])
    assert (thrown.state.seats[CHASER].out, thrown.state.quaffle) == (3, (26, 9))
    assert (caught.state.seats[WINGER].out, caught.state.quaffle) == (0, (23, 5))


@pytest.mark.parametrize(("die", "carrier", "square"), [(3, RIVAL, (26, 2)), (2, None, (25, 2))])
def test_picking_up_is_a_handling_roll(die, carrier, square):
    play = scene(RIVAL, a1=(26, 2))
    move(play, "pickup", die)
    assert (play.state.carrier_id, play.state.quaffle) == (carrier, square)


@pytest.mark.parametrize(
    ("dice", "holder", "square"),
    [
        ((15, 5), CHASER, (31, 9)),
        ((14, 5), CHASER, (29, 9)),
        ((9, 10), CHASER, (27, 9)),
        ((4, 10), RIVAL, (24, 9)),
        ((4, 11), RIVAL, (22, 9)),
        ((19, 20), RIVAL, (24, 9)),  # Level totals, overturned into the narrowest band.
    ],
)
def test_an_intercept_gives_the_holder_a_free_move(dice, holder, square):
    play = scene(CHASER, carrier=RIVAL)
    move(play, "intercept", *dice)
    assert (play.state.carrier_id, play.state.quaffle) == (holder, square)


def test_no_second_intercept_until_the_holder_begins_a_turn():
    play = scene(CHASER, carrier=RIVAL, h2=(24, 8))
    move(play, "intercept", 4, 10)
    turn_of(play, WINGER)
    with pytest.raises(Refusal, match="until the holder has begun a turn"):
        move(play, "intercept")
    turns.take_turn(play, RIVAL)
    assert not play.state.protected


def shooting(**places):
    return scene(CHASER, carrier=CHASER, **{"h1": (40, 9), "a2": (35, 9), **places})


@pytest.mark.parametrize(
    ("dice", "points", "totals"),
    [
        ((12, 10), 10, "23–22"),
        ((11, 10), 0, "22–22"),
        ((20, 19), 10, "31–31"),
        ((20, 20), 0, "31–32"),
    ],
)
def test_a_shot_must_beat_the_keeper_and_a_restart_follows(dice, points, totals):
    play = shooting()
    assert totals in move(play, "shoot", *dice)
    assert play.state.scores == [points, 0]
    assert (play.state.carrier_id, play.state.quaffle) == (RIVAL_WINGER, (40, 9))
    assert play.state.protected


def test_a_shot_from_eleven_squares_is_refused_with_the_way_there():
    with pytest.raises(Refusal, match=r"11 squares.*fly 40 9 shoot"):
        move(shooting(h1=(39, 9)), "shoot")


@pytest.mark.parametrize(
    ("dice", "foul", "out", "points"),
    [
        ((1, 5), Foul.HAVERSACKING, CHASER, 0),
        ((1, 1), Foul.HAVERSACKING, CHASER, 0),
        ((2, 1), Foul.FLACKING, RIVAL_KEEPER, 10),
    ],
)
def test_a_natural_one_in_a_shot_is_a_foul(dice, foul, out, points):
    play = shooting()
    move(play, "shoot", *dice)
    assert [offence.foul for offence in play.state.offences] == [foul]
    assert {p.id: p.out for p in play.state.seats.values() if p.out} == {out: 3}
    assert (play.state.scores[0], play.state.carrier_id) == (points, RIVAL_WINGER)


@pytest.mark.parametrize(("die", "points"), [(3, 10), (2, 0)])
def test_a_hoop_more_than_three_from_the_keeper_takes_only_a_handling_roll(die, points):
    play = shooting(a6=(50, 8))
    move(play, "shoot", die)
    assert play.state.scores[0] == points
    assert "open hoop" in log(play)


def test_with_no_active_chaser_the_keeper_drops_the_restart():
    play = shooting()
    for chaser in play.state.chasers(1):
        chaser.out = 2
    move(play, "shoot", 11, 10)
    assert (play.state.carrier_id, play.state.quaffle) == (None, (49, 9))


@pytest.mark.parametrize(
    ("thrown", "caught", "told"),
    [
        (2, 10, "Ada Thorne sends a pass wide of Ben Okafor."),
        (10, 2, "Ben Okafor drops Ada Thorne's pass."),
    ],
)
def test_a_failed_pass_is_told_as_a_pass(thrown, caught, told):
    play = scene(CHASER, carrier=CHASER)
    assert told in move(play, "pass Ben", thrown, handling=[caught])
    assert "🎲 2 + 3 = 5, needing 6" in play.notes[-1].details[0]


@pytest.mark.parametrize(("dice", "goals", "saves"), [((12, 10), 1, 0), ((11, 10), 0, 1)])
def test_goals_and_saves_are_tallied(dice, goals, saves):
    play = scene(CHASER, carrier=CHASER, h1=(40, 9))
    move(play, "shoot", *dice)
    tallies = {each.name: each for each in play.result().tallies}
    assert (tallies["Ada Thorne"].goals, tallies["Orla Quill"].saves) == (goals, saves)
