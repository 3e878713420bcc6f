"""The suggested plan, who is asked, and changing it by menu or by typing."""

import contextlib
import random

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.core.text import plain
from quidbot.games.tokens import GAME, rules
from quidbot.games.tokens.pitch import COLUMNS, STEPS, XY
from tests.games.support import new_play, reloaded
from tests.games.tokens.secrets import disguise
from tests.games.tokens.table import Table


def labels(view):
    return [choice.label for choice in view.choices()]


def waiting(table):
    return {table[seat].name.split()[0] for seat in table.play.step.waiting}


def test_one_press_plays_a_whole_team():
    table = Table(4)
    assert labels(table.board())[:3] == ["Go", "🤖 Auto", "Ada Thorne (Chaser)"]
    assert table.play.step.seconds == 180
    planned = {piece.id: piece.to for piece in table.match.team(0)}
    table.make("Ada", "go")
    table.play.settle()
    assert {piece.id: piece.at for piece in table.match.team(0)} == planned
    assert table.match.turn.side == 1
    table.idle()
    assert table.play.step.seconds == 60


def test_a_shared_team_waits_for_everyone_unless_the_captain_says_go():
    table = Table()
    table["Gita"].person, table["Dov"].person = 5, 6
    assert "only their own" in table.refusal("Gita", "fly Ada B3")
    assert "Only the captain" in table.refusal("Gita", "flip nobody")
    assert "Only the captain" in table.refusal("Gita", "go all")
    table.make("Ada", "go")
    assert waiting(table) == {"Gita", "Dov"}
    planning = table.play.step.id
    table.make("Ada", "go all")
    assert table.play.step.id != planning


def test_auto_hands_over_and_can_be_taken_back():
    table = Table()
    table.make("Ada", "auto")
    assert table["Gita"].control is Control.COMPUTER and not waiting(table)
    assert "Take back from Auto" in labels(table.board())
    table.make("Ada", "auto off")
    assert len(waiting(table)) == 7


def test_highlights_stop_only_for_the_quaffle_and_the_snitch():
    table = Table(carrier="Ben")
    table.make("Ada", "ask highlights")
    assert waiting(table) == {"Ben"}
    table.turn_up("H5", "snitch")
    assert waiting(table) == {"Ben", "Gita"}


@pytest.mark.parametrize(("ask", "asked"), [("turns", set()), ("always", {"Mina"})])
def test_a_bludger_that_can_hit_nobody_stops_play_only_on_request(ask, asked):
    table = Table(bludgers=[("H5", "Mina", 2)])
    table.make("Mina", f"ask {ask}")
    table.turn()
    assert waiting(table) == asked


def bludger_prompt():
    at = {"Gita": "H3", "Ada": "H7", "Dov": "E5", "Juno": "H4"}
    table = Table(at=at, bludgers=[("H5", "Mina", 3)], carrier="Ada")
    table.turn()
    return table


def test_routes_are_listed_by_victims_with_the_seeker_first():
    table = bludger_prompt()
    victims = ["Gita Rao (Seeker)", "Ada Thorne (Chaser)", "Dov Harker (Beater)"]
    assert labels(table.board())[3:] == [*victims, "Leave it where it is"]
    table.make("Mina", "go")
    assert (table["Gita"].at, table["Juno"].at) == (None, "H4")


@pytest.mark.parametrize("move", ["send h7", "send H6, H7", "send H5-H6-H7", "send ada"])
def test_a_route_can_be_typed(move):
    table = bludger_prompt()
    table.make("Mina", move)
    assert table["Ada"].at is None


def test_a_route_can_be_steered_through_a_friend():
    table, action = bludger_prompt(), "steer"
    for label in ("H4", "H3", "Send it"):
        action = next(c.action for c in table.page("Mina", action).choices() if c.label == label)
    table.make("Mina", action)
    assert (table["Gita"].at, table["Juno"].at) == (None, None)


@pytest.mark.parametrize(
    "words", ["c5", "5C", "Gita to C5", "seeker c5", "A6 C5", "a6-c5", "A6 -> C5", "to c5."]
)
def test_a_move_can_be_spelt_many_ways(words):
    table = Table()
    table.make("Gita", f"fly {words}")
    assert table["Gita"].to == "C5"


@pytest.mark.parametrize("name", ["Gita", "Gita Rao", "Rao", "Nita", "Nita Rao"])
def test_a_renamed_piece_answers_to_both_names(name):
    table = Table()
    seeker = table["Gita"]
    seeker.character.name, table.match.former_names = "Nita Rao", {"Gita Rao": "Nita Rao"}
    table.play.make(seeker, f"fly {name} C5")
    assert seeker.to == "C5"


def test_each_of_a_persons_pieces_gives_the_same_reason():
    table = Table()
    reasons = {table.refusal(piece.id, "fly Gita H5") for piece in table.match.team(0)}
    assert len(reasons) == 1 and "7 steps from A6" in reasons.pop()


def test_the_menus_reach_every_legal_space():
    table = Table(6, at={"Ada": "G5", "Juno": "H5"})
    columns = [c.action for c in table.page("Ada", "spaces").choices() if "Column" in c.label]
    actions = {c.action for column in columns for c in table.page("Ada", column).choices()}
    field = {f"fly {space}" for space in XY if space[0] not in "AN"}
    assert {a for a in actions if a[:3] == "fly" and a[4] != "A"} == field - {"fly H5"}


def test_useful_spaces_come_first():
    table = Table(3, at={"Gita": "G5"})
    table.turn_up("J8", "snitch")
    first = next(table.page("Gita", "spaces").choices())
    assert (first.label, first.detail) == ("J8", "face-up Snitch")


def test_a_piece_may_follow_a_team_mate_but_not_swap_with_one():
    table = Table()
    table.make("Ada", "fly B3")
    table.make("Ben", "fly A3")
    assert "one at a time" in table.refusal("Ada", "fly A4")
    assert "already set to end on A3" in table.refusal("Ada", "stay")


def test_the_owner_picks_where_a_piece_returns():
    table = Table(at={"Juno": None, "Mina": "F1"})
    table["Juno"].misses = 0
    table.idle()
    assert "Choose N2 or N3" in table.refusal("Juno", "enter N5")
    table.make("Juno", "enter N2")
    assert table["Juno"].at == "N2" and STEPS["N2"][table["Juno"].to] <= 2


def test_a_new_bludger_goes_next_to_either_beater():
    table = Table(1)
    assert "next to a Beater" in table.refusal("Dov", "place B5")
    table.make("Edie", "place B8")
    assert [(each.at, each.beater) for each in table.match.bludgers] == [("B8", table["Edie"].id)]


@pytest.mark.parametrize(("space", "shoots"), [("M5", True), ("L5", True), ("K5", False)])
def test_the_carrier_shoots_when_needing_seven_or_less(space, shoots):
    table = Table(at={"Ada": space}, carrier="Ada")
    assert bool(table["Ada"].order.hoop) == shoots


def test_the_coach_sends_beaters_to_bludgers_and_the_keeper_to_the_carrier():
    at = {"Juno": "C2", "Ada": "F1", "Dov": "F5"}
    table = Table(3, at=at, carrier="Juno", bludgers=[("J5", "Mina", 1)])
    assert STEPS[table["Dov"].to]["J5"] == 1
    assert table["Finn"].to == "A2"


def test_a_team_mate_makes_way_for_the_seeker():
    table = Table(at={"Ada": "G5", "Gita": "F5"})
    table.turn_up("G5", "snitch")
    assert "catches the Snitch" in plain("\n".join(table.board().lines))
    table.play.close()
    assert table.match.catcher == table["Gita"].id


def test_the_coach_does_not_catch_a_snitch_that_loses():
    table = Table(at={"Gita": "F5"})
    table.match.scores[1] = 160
    table.turn_up("G5", "snitch")
    assert table["Gita"].to != "G5"
    assert "catches the Snitch and loses" in table.make("Gita", "fly G5")


@pytest.mark.parametrize("die", range(1, 7))
def test_the_coach_treats_both_ends_alike(die):
    home, away = Table(die), Table(2, die)
    away.idle()
    mirror = dict(zip(COLUMNS, reversed(COLUMNS), strict=True))
    mirrored = [mirror[piece.to[0]] + piece.to[1] for piece in away.match.team(1)]
    assert [piece.to for piece in home.match.team(0)] == mirrored


def assert_playable_one_at_a_time(match):
    left, taken = match.flying(match.turn.side), match.occupied()
    while left:
        piece = next(each for each in left if each.to == each.at or each.to not in taken)
        assert STEPS[piece.at][piece.to] <= piece.reach
        taken = taken - {piece.at} | {piece.to}
        left = [each for each in left if each is not piece]
    assert len(taken) == len(match.occupied())


@pytest.mark.parametrize("seed", "xy")
def test_any_changes_leave_a_legal_plan_that_knows_no_secrets(seed):
    chance, play = random.Random(seed), new_play(GAME, seed, people="all")
    play.close()
    while play.step and play.state.round < 20:
        for _ in range(6 if play.state.planning else 0):
            play = change_something(play, chance, seed)
            assert_playable_one_at_a_time(play.state)
        play.close()


def change_something(play, chance, seed):
    piece = chance.choice(play.state.flying(play.state.turn.side))
    crowd = [at for each in play.state.flying(piece.side) for at in (each.at, each.to)]
    space = chance.choice(crowd + rules.legal_spaces(play.state, piece)[:8])
    move = f"{chance.choice(['fly', 'fly', 'fly', 'enter', 'place'])} {space}"
    trial, blind = reloaded(play, seed), reloaded(play, seed)
    disguise(blind.state)
    with contextlib.suppress(Refusal):
        for each in (trial, blind):
            each.make(each.state.seats[piece.id], move)
        assert blind.state.seats == trial.state.seats
        return trial
    return play
