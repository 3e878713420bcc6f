"""Auto, silence and unique names, tried on the games that share them."""

import pytest

from quidbot import games
from quidbot.core.lineup import Character
from quidbot.core.state import Control
from quidbot.games.common.seats import answer_for, distinct
from tests.games.support import new_play

SEATS = {"duel": ("h1", "a1"), "skirmish": ("h1", "h2"), "camp": ("c1", "c2")}
PITCHES = {"tokens": ("home1", "away1"), "grid": ("h1", "a1")}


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


@pytest.mark.parametrize("name", [*SEATS, *PITCHES])
def test_someone_who_has_gone_quiet_stops_holding_up_another_player(name):
    present, quiet = (SEATS | PITCHES)[name]
    play = started(name, (present, quiet))
    seats, silences = play.state.seats, 0
    while play.step and seats[quiet].control is Control.PERSON:
        answer_for(play, [seats[present]])
        play.settle()
        if play.step and list(play.step.waiting) == [quiet]:
            silences += 1
            play.close()
            play.settle()
    assert silences == 2 and seats[present].control is Control.PERSON
