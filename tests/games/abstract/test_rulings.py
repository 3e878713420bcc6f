import pytest

from quidbot.core.errors import Refusal
from quidbot.games.abstract import GAME
from tests.games.abstract.pitch import AMAZING, GOOD, Pitch


def test_figures_are_corrected_by_a_change():
    pitch = Pitch().fly()
    assert pitch.rule("score Slyth -10") == "Slytherin's score: −10, now 10."
    for ruling in ("fatigue Ben Okafor +2", "luck ben 2", "glory h2 4"):
        pitch.rule(ruling)
    assert pitch.state.scores == [20, 10]
    assert (pitch["h2"].fatigue, pitch["h2"].luck, pitch["h2"].glory) == (-1, 3, 4)


@pytest.mark.parametrize(
    ("ruling", "cause"),
    [
        ("score home -10", "below 0"),
        ("score home", "whole number"),
        ("fatigue Ben 1", "Give the change"),
        ("luck Ben -2", "between 0 and 20"),
        ("substitute Hal", "for whom"),
        ("substitute Rhea for Ben", "not a fit reserve"),
        ("substitute Ada for Ben", "not a fit reserve"),
        ("substitute Hal for Ivy", "not flying"),
        ("seeker Ben reckless", "not a Seeker"),
        *((word, "No Star Moment is open") for word in ("redraw", "pick x", "skip", "rule won")),
    ],
)
def test_a_wrong_ruling_says_why(ruling, cause):
    with pytest.raises(Refusal, match=cause):
        Pitch().rule(ruling)


def test_a_substitute_takes_the_position_but_not_in_the_middle_of_a_moment():
    pitch = Pitch().star("h2", "Penalty")
    with pytest.raises(Refusal, match="Play it first"):
        pitch.rule("substitute Rhea for Orla")
    assert pitch.rule("substitute Hal FOR Finn") == "Hal Brewer comes on for Finn Alder as Keeper."


def test_a_new_captain_or_deputy_rolls_strategy():
    pitch = Pitch(offline=["a1"])
    pitch.rule("captain Dov")
    pitch.rule("deputy Pax")
    assert pitch.step.waiting == ["h4", "a7"]


def test_the_referee_sets_an_off_line_seekers_style():
    pitch = Pitch(offline=["h7"])
    pitch.rule("seeker Gita reckless")
    assert pitch.fly(h7=GOOD).now.flights["h7"].star


def test_drawing_again_gives_another_card_and_puts_the_first_back():
    pitch = Pitch().fly(h2=AMAZING)
    first, step = pitch.state.moment.card, pitch.step.id
    pitch.rule("redraw")
    assert pitch.state.used_cards == [pitch.state.moment.card] != [first]
    assert pitch.step.id != step


def test_only_the_positions_cards_can_be_picked():
    pitch = Pitch().fly(h2=AMAZING)
    assert "Penalty" in GAME.rulings["pick"].suggest(pitch.state, pitch.tables)
    with pytest.raises(Refusal, match="no moment for this position"):
        pitch.rule("pick Wronski")


@pytest.mark.parametrize(("ruling", "how"), [("redraw", "drawn_again"), ("pick Pen", "picked")])
def test_the_record_says_that_the_referee_stepped_in(ruling, how):
    pitch = Pitch().fly(h2=AMAZING)
    pitch.rule(ruling)
    pitch.rule("rule won")
    (moment,) = GAME.record(pitch.state, pitch.tables)["rounds"][0]["moments"]
    assert (moment["how"], moment["ruled"], moment["won"]) == (how, True, True)


def test_a_skipped_moment_costs_no_luck():
    pitch = Pitch().fly(h2=AMAZING, h3=AMAZING)
    pitch.do("h2", "luck boost")
    pitch.rule("skip")
    assert "Ben Okafor" in pitch.do("h2", "luck hinder")
    assert (pitch.now.moments, pitch.state.moment.seat) == ([], "h3")


@pytest.mark.parametrize(("change", "next_round"), [(-2, -3), (1, 0)])
def test_a_fatigue_correction_in_a_star_moment_outlasts_the_round(change, next_round):
    pitch = Pitch().star("h2", "Penalty")  # An Amazing Success, for Fatigue −1.
    assert f"{next_round} next round".replace("-", "−") in pitch.rule(f"fatigue Ben {change}")
    assert pitch.until("posing")["h2"].fatigue == next_round
