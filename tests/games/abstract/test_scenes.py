"""Casts, stakes, clashes, calls and Support. The numbers are those of scenes.yaml."""

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.games.abstract import GAME
from quidbot.rulebooks.tables import default_text
from tests.games.abstract.pitch import AMAZING, AWAY, FAIL, GOOD, GREAT, Pitch, dice, text
from tests.games.support import new_play


def round_2(**styles):
    return Pitch(scenes=True).declaration(2).declare(**styles)


def one_on_one(**styles):
    """Ben is the star, Orla the rival and Dov, who is the most engaged, the team-mate."""
    return round_2(**{"h2": "reckless", "h4": "reckless"} | styles).star("h2", "One on One")


def cast(moment):
    return [(part.seat, part.role) for part in moment.parts]


def test_a_moment_waits_for_its_star_a_rival_and_a_team_mate():
    pitch = one_on_one()
    assert cast(pitch.state.moment) == [("h2", "star"), ("a6", "rival"), ("h4", "mate")]
    assert pitch.step.waiting == ["h2", "a6", "h4"] and pitch.step.scene
    assert [c.label for c in pitch.panel("a6").rows[0]] == ["Charge out", "Hold the middle"]
    pitch.do("a6", "moment bold")
    assert "✅ Orla Quill" in text(pitch.board()) and not pitch.now.moments


def test_whoever_has_had_no_part_is_cast_before_the_more_engaged():
    pitch = round_2(h2="reckless", h4="reckless", h5="cautious")
    for seat in ("h1", "h3", "h4"):
        pitch[seat].parts = 1
    assert cast(pitch.star("h2", "One on One").state.moment)[2] == ("h5", "mate")


@pytest.mark.parametrize(
    ("rival", "mate", "pool"),
    [
        ("safe", "safe", 7 - 1 + 2),
        ("bold", "safe", 7 - 3 + 2),
        ("safe", "bold", 6),
        ("bold", "bold", 4),
    ],
)
def test_each_part_changes_the_stars_dice(rival, mate, pool):
    pitch = one_on_one()
    for seat, way in (("a6", rival), ("h4", mate), ("h2", "safe")):
        pitch.do(seat, f"moment {way}")
    assert dice(pitch.now.moments[0].rolls[0].check) == pool


@pytest.mark.parametrize(
    ("hits", "glory", "earned", "rested"),
    [(1, [1, 0, 2], [3, -3, 2 + 2], ["h2", "h4"]), (FAIL, [0, 2, 0], [0, 1, 0], ["a6"])],
)
def test_the_winning_side_earns_glory_stakes_and_a_second_wind(hits, glory, earned, rested):
    pitch, seats = one_on_one(), ("h2", "a6", "h4")
    pitch.load("moment", h2=hits)
    for seat, way in zip(seats, ("safe", "bold", "bold"), strict=True):
        pitch.do(seat, f"moment {way}")
    assert [pitch[seat].glory for seat in seats] == glory
    assert [pitch.now.flights[seat].earned for seat in seats] == earned
    assert [seat for seat in seats if not pitch[seat].fatigue] == rested


def test_a_rival_who_takes_over_earns_the_cards_glory_beside_their_parts():
    card = """
  - title: Long Dive
    positions: [seeker]
    rival: seeker
    scene: "{player} dives."
    options:
      - label: Dive
        rolls: [{against: seeker, takeover: true}, {}]
        win: {text: "{player} has it.", snitch: true}
        lose: {text: "It is gone."}
"""
    uploads = {"abstract/deck.yaml": default_text("abstract/deck.yaml") + card}
    pitch = Pitch(scenes=True, uploads=uploads).star("h7", "Long Dive")
    pitch.load("moment", h7=FAIL)
    pitch.close()
    assert (pitch.state.catcher, pitch["a7"].glory) == ("a7", 3 + 1)


def test_a_rounds_moments_open_together_and_nobody_has_two_parts():
    pitch = round_2().fly(**dict.fromkeys(["h1", "h2", "h4", "a1", "a4", "a6"], AMAZING))
    assert len(pitch.state.open_moments) == 6
    assert len(pitch.step.waiting) == len(set(pitch.step.waiting)) > 10
    pitch.close()
    assert (len(pitch.now.moments), pitch.step.kind) == (6, "posing")


def test_nobody_waits_on_an_absentee_whose_standing_order_answers():
    pitch = Pitch(scenes=True).declaration(2)
    pitch.do("a6", "orders defensive bold")
    pitch.do("h2", "declare reckless")
    pitch.star("h2", "One on One")
    assert pitch.step.waiting == ["h2"]
    pitch.do("h2", "moment safe")
    rival = pitch.record()["rounds"][1]["moments"][0]["cast"][1]
    assert rival == {
        "name": "Orla Quill",
        "team": "Slytherin",
        "part": "rival",
        "option": "Charge out",
    }


def test_an_off_line_rival_is_named_but_has_no_choice():
    pitch = Pitch(scenes=True, offline=AWAY).star("h2", "One on One").until("posing")
    rival = pitch.record()["rounds"][0]["moments"][0]["cast"][1]
    assert (rival["name"], rival["option"], pitch["a6"].parts) == ("Orla Quill", None, 0)


def test_from_round_2_a_round_with_no_star_still_has_one_moment():
    assert not Pitch(scenes=True).fly().state.moment
    assert [each.seat for each in round_2(a5="reckless").fly().state.open_moments] == ["a5"]


def test_with_several_open_the_referee_and_luck_say_whose():
    pitch = round_2().fly(h2=AMAZING, h4=AMAZING)
    with pytest.raises(Refusal, match="for Ben Okafor"):
        pitch.rule("skip")
    with pytest.raises(Refusal, match="Say whose"):
        pitch.do("h7", "luck boost")
    pitch.do("h7", "luck boost Dov")
    pitch.rule("rule won for Ben")
    assert [each.seat for each in pitch.state.open_moments] == ["h4"]
    assert pitch.until("posing")["h7"].luck == 0


@pytest.mark.parametrize(
    ("style", "defence"), [("cautious", 7), ("defensive", 10), ("aggressive", 9), ("reckless", 7)]
)
def test_an_aggressive_success_takes_on_the_opposite_number(style, defence):
    pitch = round_2(h1="aggressive", a3=style)
    assert "opposite number, Lev Sorrel" in text(pitch.panel("h1"))
    pitch.load("clash", h1=2)
    (clash,) = pitch.fly().now.clashes
    assert (clash.defender, dice(clash.attack), dice(clash.defence)) == ("a3", 9, defence)
    assert (pitch.now.flights["h1"].earned, pitch.now.flights["h1"].next_fatigue) == (7, 0)


def test_a_failure_or_a_keeper_starts_no_clash():
    assert not round_2(h1="aggressive", h6="aggressive").fly(h1=FAIL).now.clashes


@pytest.mark.parametrize(
    ("home", "away", "clash", "moment"),
    [
        ("straight", "straight", 0, 0),
        ("press", "hunt", 2 + 1, 1),
        ("press", "hold", 2, -2),
        ("hunt", "hold", 1, 1 - 2),
    ],
)
def test_calls_shape_scenes_but_never_the_roll(home, away, clash, moment):
    pitch = round_2(h1="aggressive", h2="reckless")
    pitch.do("h1", f"call {home}")
    pitch.do("a1", f"call {away}")
    now = pitch.star("h2", "One on One").until("posing").now
    assert now.clashes[0].attack.parts.get("calls", 0) == clash
    assert now.moments[0].rolls[0].check.parts.get("calls", 0) == moment
    assert [dice(team.strategy) for team in now.teams] == [4, 4]
    assert dice(now.flights["h2"].check) == 7
    assert [team["call"] for team in pitch.record()["rounds"][1]["teams"]] == [home, away]


def test_a_call_rolls_strategy_and_stays_secret_until_both_have():
    pitch = Pitch(scenes=True)
    with pytest.raises(Refusal, match="captain's roll"):
        pitch.do("h2", "call press")
    pitch.do("h1", "call hunt")
    assert pitch.step.waiting == ["a1"] and "called" not in text(pitch.board())
    pitch.do("a1", "roll")
    assert [team.call for team in pitch.fly().now.teams] == ["hunt", "straight"]
    assert "Hunt" in pitch.posts() and "Straight" in pitch.posts()


def test_a_call_can_be_left_with_the_style_or_as_a_standing_order():
    pitch = round_2()
    pitch.do("h1", "declare cautious hold")
    pitch.do("a1", "orders press")
    assert pitch.until("strategy").step.waiting == ["a1"]
    assert [team.call for team in pitch.fly().now.teams] == ["hold", "press"]
    assert [team.call for team in pitch.declaration().fly().now.teams] == ["straight", "press"]


def test_every_rounds_lead_builds_support_on_the_board():
    pitch = Pitch(scenes=True).fly(h1=GREAT, h2=GOOD)  # A lead of 4 + 2.
    assert "Gita Rao has 1 more die" in text(pitch.board())
    pitch.declaration(2).declare().fly(h1=GREAT, h2=GOOD).rule("skip")
    assert "Gita Rao has 2 more dice" in text(pitch.board())


def test_a_goal_in_a_scene_counts_towards_support():
    pitch = Pitch(scenes=True).star("h2", "One on One")  # A lead of 6.
    pitch.rule("rule won bold")
    assert pitch.state.lead(pitch.tables) == 6 + 10 + 1


def test_with_scenes_off_none_of_it_is_played():
    play = new_play(GAME, settings={"scenes.enabled": False})
    play.play_out()
    rounds = play.state.rounds
    assert not any(each.clashes or each.teams[0].call for each in rounds)
    assert {len(moment.parts) for each in rounds for moment in each.moments} == {1}
    with pytest.raises(Refusal, match="without scenes"):
        Pitch().do("h1", "call press")


@pytest.mark.parametrize("seed", "abc")
def test_a_round_asks_nobody_for_more_than_three_presses_besides_the_chase(seed):
    play, presses = new_play(GAME, seed, people="all"), []
    while step := play.step:
        moment = play.state.moment
        for seat in step.waiting:
            if not (moment and moment.card == "Capture the Snitch"):
                presses.append((play.state.round, seat))
            while (move := GAME.policy(play, play.state.seats[seat])).startswith("luck"):
                play.make(play.state.seats[seat], move)
            play.make(play.state.seats[seat], move)
        play.close()
    assert 2 <= max(map(presses.count, presses)) <= 3


def test_the_computer_keeps_a_quiet_players_luck():
    play = new_play(GAME, people="all")
    for seat in play.state.seats.values():
        seat.control = Control.COMPUTER
    play.play_out()
    assert {seat.luck for seat in play.state.seats.values()} == {1}


def test_a_captain_picks_a_style_and_a_call_in_one_press():
    pitch = Pitch(scenes=True).declaration()
    [menu] = [row for row in pitch.panel("h1").rows if not isinstance(row, list)]
    [both] = [each for each in menu.choices if each.label == "Reckless, and call Hunt"]
    pitch.do("h1", both.action)
    pitch.until("posing")
    assert (pitch.now.flights["h1"].style, pitch.now.teams[0].call) == ("reckless", "hunt")
