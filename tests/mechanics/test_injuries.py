from dataclasses import replace
from itertools import product

import pytest

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.health import Health, Injury, Scar, Severity
from quidbot.core.lineup import Character
from quidbot.mechanics import injuries
from quidbot.mechanics.injuries import Grit, Injuries
from quidbot.rulebooks.tables import load_common
from tests.games.support import LoadedDice, new_play

TABLE = load_common(Injuries, "injuries")
MINOR, SEVERE, GRIEVOUS = Severity
PLAY = new_play(games.get(games.MAIN))


def rolling(*faces):
    PLAY.dice = LoadedDice()
    PLAY.dice.load(*faces)
    return PLAY


def hurt(damage=0, **severities):
    places = [Injury(location=at, severity=how) for at, how in severities.items()]
    return Health(damage=damage, injuries=places)


@pytest.mark.parametrize(
    ("strength", "passes"), [(6, 26), (5, 21), (4, 15), (3, 10), (2, 6), (1, 3), (0, 1)]
)
def test_the_strength_test_over_all_36_rolls(strength, passes):
    table = replace(TABLE, strength=7)
    rolls = product(range(1, 7), repeat=2)
    blows = [table.damage(rolling(*dice), "a", Health(), 7 - strength) for dice in rolls]
    assert sum(blow.wound is None for blow in blows) == passes


@pytest.mark.parametrize(
    ("before", "damage", "dice", "after"),
    [
        (hurt(), 1, (3, 4), hurt(1)),
        (hurt(), 1, (3, 3, 5, 6), hurt(1, torso=MINOR)),
        (hurt(), 1, (3, 3, 5, 2), hurt(1, torso=SEVERE)),
        (hurt(1, torso=MINOR), 2, (4, 4, 5, 4), hurt(3, torso=GRIEVOUS)),
        (hurt(), 3, (2, 2, 6, 1), hurt(3, head=GRIEVOUS)),
        (hurt(5), 3, (6, 6), hurt(6)),
        (hurt(5), 0, (), hurt(5)),
    ],
)
def test_damage(before, damage, dice, after):
    play = rolling(*dice)
    TABLE.damage(play, "a", before, damage)
    assert before == after
    assert tuple(die for roll in play.dice.rolls for die in roll.dice) == dice


@pytest.mark.parametrize(
    ("die", "exerted", "dead"),
    [(1, False, True), (2, False, False), (2, True, True), (3, True, False)],
)
def test_dying(die, exerted, dead):
    assert TABLE.dies(rolling(die), "a", exerted=exerted) == (die, dead)


def test_healing_eases_the_worst_injury_and_scars_the_dying():
    health = hurt(torso=MINOR, head=GRIEVOUS)
    assert injuries.ease(health) == Scar(location="head")
    assert not health.dying
    assert injuries.ease(health) is None
    assert [each.severity for each in health.injuries] == [MINOR, MINOR]
    assert len(health.scars) == 1
    with pytest.raises(Refusal, match="Minor"):
        injuries.ease(health)


def test_a_rest_treats_severe_injuries_before_minor_ones_clear():
    treated, untreated = hurt(5, head=SEVERE), hurt(2, head=SEVERE, torso=MINOR)
    TABLE.rest(treated, lambda _: True)
    TABLE.rest(untreated)
    assert (treated, untreated) == (hurt(1), hurt(head=SEVERE))


def test_town_restores_all_but_scars():
    health = hurt(6, head=GRIEVOUS, torso=SEVERE)
    injuries.heal_fully(health)
    assert health == Health(scars=[Scar(location="head")])


def test_a_location_hampers_its_own_skills():
    assert TABLE.hampers(Scar(location="left arm"), "charms")
    assert not TABLE.hampers(Scar(location="left arm"), "fighting")


def test_nobody_dies_of_a_fall():
    health = Health()
    blow = TABLE.knock(rolling(1, 1, 6, 1), "a", health)
    assert blow.carried_off
    assert blow.shown().startswith("Strength 5, test 1+1: a Grievous head Injury, treated")
    assert health == hurt(1, head=SEVERE).model_copy(update={"scars": [Scar(location="head")]})


def test_an_inflicted_injury_skips_the_test_and_costs_two_dice_however_many():
    health = Health()
    assert TABLE.penalty(health) == TABLE.penalty(None) == 0
    assert not TABLE.inflict(rolling(5, 6), "a", health).carried_off
    TABLE.inflict(rolling(6, 3), "a", health)
    assert health == hurt(torso=MINOR, head=SEVERE)
    assert TABLE.penalty(health) == -2
    assert TABLE.inflict(rolling(5, 6), "a", health).carried_off


def test_a_scar_is_invoked_once_a_match_for_inspiration():
    health, grit = Health(scars=[Scar(location="head")]), Grit()
    assert grit.invoke_in_flight(TABLE, health) == -2
    with pytest.raises(Refusal, match="once a match"):
        grit.invoke_in_flight(TABLE, health)
    assert grit.spend(TABLE) == 2
    with pytest.raises(Refusal, match="no Inspiration"):
        grit.spend(TABLE)


def test_no_scar_is_invoked_on_a_roll_that_is_already_deadly():
    health = hurt(head=GRIEVOUS)
    injuries.stabilise(health)
    with pytest.raises(Refusal, match="already hampers"):
        Grit().invoke_in_flight(TABLE, health)


def test_a_described_scar_shows_on_the_sheet():
    health = hurt(2, head=GRIEVOUS, torso=GRIEVOUS)
    injuries.stabilise(health)
    injuries.describe_scar(injuries.find_scar(health, "hea"), " a  white\nstreak ")
    assert injuries.find_scar(health, "") is injuries.find_scar(health, "2") is health.scars[1]
    assert TABLE.sheet(health) == [
        "Strength 4 of 6",
        "Severe head Injury: clears in Town",
        "Severe torso Injury: clears in Town",
        "Scar 1, head: a white streak",
        "Scar 2, torso: not yet described",
    ]
    for typed in ("", "x" * 101):
        with pytest.raises(Refusal):
            injuries.describe_scar(health.scars[0], typed)


def test_a_match_changes_only_its_own_copy():
    character = Character(name="Ada", health=hurt(head=SEVERE))
    injuries.heal_fully(injuries.health_of(character))
    assert character.health == hurt(head=SEVERE)
