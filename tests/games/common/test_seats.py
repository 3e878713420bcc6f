"""Auto, silence and unique names, tried on the games that share them."""

import pytest

from quidbot import games
from quidbot.core.lineup import Character
from quidbot.core.state import Control
from quidbot.games.common.seats import distinct
from tests.games.support import new_play

SEATS = {"duel": ("h1", "a1"), "skirmish": ("h1", "h2"), "camp": ("c1", "c2")}


def started(name, people):
    play = new_play(games.get(name), people=people)
    play.close()
    play.settle()
    return play


def test_a_taken_name_is_numbered_within_the_longest_name():
    others = [Character(name=name) for name in ("ANN", "Ann 2", "B" * 40)]
    assert distinct(Character(name="Ann"), others).name == "Ann 3"
    assert distinct(Character(name="B" * 40), others).name == "B" * 37 + " 2"
    assert distinct(Character(name="Cy"), others).name == "Cy"


@pytest.mark.parametrize("name", SEATS)
def test_auto_takes_one_turn_for_a_lone_player_and_finishes_only_when_told(name):
    play = started(name, SEATS[name][:1])
    seat, before = play.state.seats[SEATS[name][0]], play.step.id
    play.make(seat, "auto")
    play.settle()
    assert play.step.id != before and list(play.step.waiting) == [seat.id]
    play.make(seat, "auto end")
    play.settle()
    assert play.state.ending


@pytest.mark.parametrize("name", SEATS)
def test_auto_lasts_while_someone_else_is_playing(name):
    play = started(name, SEATS[name])
    one, other = (play.state.seats[seat] for seat in SEATS[name])
    play.make(one, "auto")
    play.settle()
    assert one.control is Control.COMPUTER and list(play.step.waiting) == [other.id]


@pytest.mark.parametrize("name", SEATS)
def test_silence_never_hands_the_last_player_to_the_computer(name):
    play = started(name, SEATS[name][:1])
    for _ in range(3):
        play.close()
        play.settle()
    assert play.step and play.state.seats[SEATS[name][0]].control is Control.PERSON
