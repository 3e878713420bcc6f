import pytest

from quidbot.core.errors import Refusal
from quidbot.core.health import Health, Injury, Scar
from quidbot.games.abstract import GAME
from quidbot.rulebooks.practice import practice_lineup
from tests.games.abstract.pitch import Pitch, dice

HURT = Health(injuries=[Injury(location="head", severity="severe")])


def with_ben(health, lasting=True):
    lineup = practice_lineup()
    lineup.teams[0].characters[1].health = health
    return Pitch({"rules.lasting_injuries": True} if lasting else None, lineup=lineup)


def bens_health(pitch):
    return next(tally.health for tally in pitch.result().tallies if tally.name == "Ben Okafor")


def test_by_default_nothing_comes_in_or_goes_out():
    pitch = with_ben(HURT, lasting=False).fly()
    pitch.do("h2", "injury")
    assert (dice(pitch.now.flights["h2"].check), bens_health(pitch)) == (7, None)
    with pytest.raises(Refusal, match="house rule"):
        pitch.declaration().do("h3", "scar")


def test_an_old_injury_costs_two_dice_on_every_flying_roll():
    pitch = with_ben(HURT)
    pitch.rate("h2", broomflying=7)
    pitch.star("h2", "Penalty").do("h2", "moment bold")
    assert dice(pitch.now.flights["h2"].check) == 9 - 2
    assert dice(pitch.now.moments[0].rolls[0].check) == 7 - 2
    assert bens_health(pitch) == HURT


@pytest.mark.parametrize(("die", "severity", "scars"), [(6, "minor", 0), (1, "severe", 1)])
def test_an_injury_rolls_location_and_severity_with_no_strength_test(die, severity, scars):
    pitch = with_ben(None).star("h2", "Dionysus")
    pitch.load("location", h2=5)
    pitch.load("severity", h2=die)
    pitch.rule("rule lost bold")
    health = bens_health(pitch)
    assert (health.injuries, health.damage) == ([Injury(location="torso", severity=severity)], 0)
    assert len(health.scars) == scars and "torso Injury" in pitch.posts()
    assert pitch["h2"].character.health is None


def test_a_scar_costs_two_dice_now_and_inspires_a_later_round():
    pitch = with_ben(Health(scars=[Scar(location="head")]))
    for round, move, pool in [(2, "scar", 5), (3, "inspire", 9)]:
        pitch.declaration(round)
        assert move in [
            c.action for c in GAME.panel(pitch.state, pitch.tables, pitch["h2"]).choices()
        ]
        pitch.do("h2", move)
        with pytest.raises(Refusal, match="already has"):
            pitch.do("h2", "inspire")
        assert dice(pitch.declare().fly().now.flights["h2"].check) == pool
    with pytest.raises(Refusal, match="once a match"):
        pitch.declaration().do("h2", "scar")
