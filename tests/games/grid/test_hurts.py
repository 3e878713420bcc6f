import pytest

from quidbot.core.errors import Refusal
from quidbot.core.health import Health, Injury, Scar
from quidbot.games.grid import GAME, turns
from quidbot.games.grid.rules import balls, mishaps
from quidbot.rulebooks.practice import practice_lineup
from tests.games.grid.scenes import CHASER, RIVAL, move, scene, turn_of

ON = {"rules.lasting_injuries": True}
FALL, BODY_HIT = (12, 6), (11, 6)


def struck(*dice, settings=ON):
    play = scene(settings=settings, h1=(2, 17))
    play.dice.load(*dice)
    balls.hunt(play, 0)
    return play


def carrying(health, settings=ON):
    lineup = practice_lineup()
    lineup.teams[0].characters[0].health = health
    play = scene(CHASER, carrier=RIVAL, settings=settings, lineup=lineup)
    play.state.seats[CHASER].next_roll = 0
    return play


def tally(play, name="Ada Thorne"):
    return next(each for each in play.result().tallies if each.name == name)


def test_it_is_off_by_default():
    assert tally(struck(*FALL, 1, 1, settings=None)).health is None
    hurt = Health(injuries=[Injury(location="head", severity="severe")])
    assert "17–16" in move(carrying(hurt, settings=None), "intercept", 10, 10)


def test_only_a_fall_deals_damage():
    assert tally(struck(*BODY_HIT)).health == Health()
    assert tally(struck(*FALL, 3, 4)).health == Health(damage=1)


def test_an_injury_leaves_with_the_player_and_the_referee_can_heal_it():
    play = struck(*FALL, 3, 3, 5, 6)
    assert tally(play).health.injuries == [Injury(location="torso", severity="minor")]
    assert tally(play).injuries == 1
    assert play.state.seats[CHASER].character.health is None
    GAME.rulings["heal"].make(play, "Ada")
    assert tally(play).health == Health()


def test_injuries_brought_to_the_match_cost_two_however_many():
    hurt = Health(injuries=[Injury(location=at, severity="severe") for at in ("head", "torso")])
    assert "15–15" in move(carrying(hurt), "intercept", 10, 9)


def test_a_reserve_takes_the_seat_once_the_lost_turns_are_served():
    play = struck(*FALL, 2, 2, 6, 1)
    seat, names = play.state.seats[CHASER], []
    for _ in range(3):
        turns.take_turn(play, CHASER)
        names.append(seat.name)
    assert names == ["Ada Thorne", "Ada Thorne", "Hal Brewer"]
    assert (seat.stats, tally(play, "Hal Brewer").health) == ((3, 4, 3, 2), Health())
    assert tally(play).health == Health(
        damage=1,
        injuries=[Injury(location="head", severity="severe")],
        scars=[Scar(location="head")],
    )


def test_a_scar_costs_two_now_for_two_later():
    play = carrying(Health(scars=[Scar(location="head")]))
    move(play, "scar")
    with pytest.raises(Refusal, match="already has"):
        move(play, "inspire")
    assert "15–16" in move(play, "intercept", 10, 10)
    turn_of(play, CHASER)
    with pytest.raises(Refusal, match="once a match"):
        move(play, "scar")
    move(play, "inspire")
    assert "19–14" in move(play, "blatch Juno", 10, 10)


@pytest.mark.parametrize(("die", "change"), [(1, -2), (2, 0)])
def test_a_scar_flares_on_a_one(die, change):
    play = carrying(Health(scars=[Scar(location="head")]))
    play.dice.load(die)
    mishaps.flare(play, play.state.seats[CHASER])
    assert play.state.seats[CHASER].next_roll == change
