import re

import pytest

from quidbot.games.abstract import GAME
from quidbot.rulebooks.tables import default_text
from tests.games.abstract.pitch import AMAZING, AWAY, FAIL, GOOD, GREAT, SUCCESS, Pitch, text
from tests.games.support import new_play


@pytest.mark.parametrize("file", ["cues", "commentary", "scenes", "deck"])
def test_no_line_guesses_a_gender_or_has_a_blank_that_nothing_fills(file):
    words = default_text(f"abstract/{file}.yaml")
    assert not re.search(r"\b(he|she|him|her|his|hers|himself|herself)\b", words, re.IGNORECASE)
    everywhere = "player team opponents mate"
    known = {
        "cues": "their_chaser their_beater their_keeper their_seeker",
        "commentary": "deed rival captain other_captain call other_call goals gap "
        "their_chaser their_beater their_keeper",
        "scenes": "rival earners dice",
        "deck": "rival chaser",
    }
    assert set(re.findall(r"\{(\w+)\}", words)) <= {*everywhere.split(), *known[file].split()}


def test_three_matches_in_a_row_have_no_blanks_and_few_repeats():
    cues = []
    for seed in "abc":
        play = new_play(GAME, seed)
        play.play_out()
        assert not any("{" in line for note in play.notes for line in note.lines)
        names = "|".join(seat.name for seat in play.state.seats.values())
        flights = [flight for each in play.state.rounds for flight in each.flights.values()]
        cues.append([re.sub(names, "", flight.cue) for flight in flights])
    assert sum(cue in cues[0] + cues[1] for cue in cues[2]) < len(cues[2]) / 4


def test_a_cue_follows_style_and_fatigue():
    frames = {"commentary.styles.chaser.reckless": ["Wildly, {player} {deed}."]}
    pitch = Pitch(frames | {"commentary.tired": ["Wearily, {player} {deed}."]}).declaration(2)
    pitch["h3"].fatigue = -4
    flights = pitch.declare(h2="reckless").fly().now.flights
    assert flights["h2"].cue.startswith("Wildly, Ben Okafor ")
    assert flights["h3"].cue.startswith("Wearily, Cleo Marsh ")


def test_the_dice_are_in_the_details_which_say_what_was_needed():
    pitch = Pitch().star("h2", "Hawkshead")
    pitch.do("h2", "moment bold")
    assert "Straight through them" in pitch.posts()
    assert "(8 " not in pitch.posts() and "could have been" not in pitch.posts()
    assert "✗ Chaser, Ben Okafor: Success (8 3 3 3 3 3 3), but it needed Good" in pitch.details()
    assert "It could have been" not in pitch.details()  # It was picked, not drawn.
    assert "It could have been" in Pitch().fly(h2=AMAZING).until("posing").details()


def test_a_round_is_told_in_order_and_its_cues_do_not_wait_for_a_moment():
    pitch = Pitch(scenes=True).star("h2", "Penalty")
    assert [note.title for note in pitch.notes] == ["Round 1"]
    assert "Your round 1: " in text(pitch.panel("h7"))
    pitch.until("posing").declaration(7).declare().fly()
    pitch.rule("rule won")
    assert [note.title for note in pitch.notes] == [
        *("Round 1", "⭐ Penalty", "Round 1: the score"),
        *("Round 7", "⭐ Capture the Snitch", "Round 7: the score"),
    ]


def test_a_moment_keeps_its_sums_in_the_details():
    pitch = Pitch().star("h2", "One on One")
    pitch.do("h2", "moment safe")
    assert "Glory for Ben Okafor" in pitch.posts() and "+" not in pitch.posts()
    assert "Performance in all: Gryffindor +3.\nGlory: Ben Okafor +1." in pitch.details()


def test_without_scenes_the_post_still_says_that_a_chase_changed_hands():
    pitch = Pitch().declaration(5).declare().fly(h7=AMAZING)
    pitch.load("moment", h7=[SUCCESS, FAIL], a7=[GOOD, GOOD])
    pitch.until("posing")
    assert "Pax Winter gets in front, and takes over." in pitch.posts()
    assert "Pax Winter has the Snitch!" in pitch.posts()


def test_luck_is_credited_to_whoever_spent_it():
    pitch = Pitch().star("h2", "Penalty")
    pitch.do("a4", "luck hinder")
    pitch.do("h2", "moment bold")
    lucky = [line for line in (pitch.posts() + pitch.details()).splitlines() if "🍀" in line]
    assert lucky == ["🍀 Mina Crewe: −5 on Ben Okafor's deciding roll"]


def test_explain_shows_both_rolls_of_a_second_try():
    pitch = Pitch().declaration(2)
    pitch.do("h2", "luck retry")
    pitch.load("broomflying-retry", h2=GOOD)
    explained = pitch.fly(h2=FAIL).explained("h2")
    assert "First try: Failure" in explained and "Second try: Good Success" in explained


def test_the_panel_and_odds_agree_on_the_dice():
    pitch = Pitch().declaration()
    pitch.do("h3", "luck boost Ben")
    assert "9 dice" in text(pitch.panel("h2")) and "9 dice" in pitch.shown("odds", "h2")


def test_chasers_share_the_goals_by_performance_and_keepers_have_saves():
    pitch = Pitch().fly(h1=FAIL, h2=GREAT, h3=SUCCESS, h4=GREAT, h6=GOOD)  # 0, 8, 4, 8, 4 and 6.
    scorers = pitch.record()["rounds"][0]["teams"][0]["scorers"]
    assert sorted(scorers) == ["Ben Okafor", "Ben Okafor", "Cleo Marsh"]
    assert "3 goals (Ben Okafor 2, Cleo Marsh) · 2 saves (Finn Alder)" in pitch.posts()
    assert "2 goals." in text(pitch.panel("h2"))
    assert (pitch.tally("h2").goals, pitch.tally("h6").saves) == (2, 2)
    assert "Gryffindor saves: Finn Alder 2." in pitch.match_card().text


def test_a_save_never_cancels_a_goal_that_has_been_told():
    pitch = Pitch().fly(**dict.fromkeys(AWAY, FAIL) | {"h6": AMAZING})
    pitch.rule("pick Off the Line")
    pitch.now.teams[0].saves = 2
    pitch.rule("rule lost bold")
    assert (pitch.state.scores[1], pitch.tally("a1").goals) == (10, 1)


def test_the_catch_alone_does_not_make_the_player_of_the_match():
    pitch = Pitch().fly(h4=GREAT).declaration(7).declare().fly(h4=GREAT)
    pitch.rule("rule won")
    card = pitch.match_card()
    assert (card.catch.name, card.best.name) == ("Gita Rao", "Dov Harker")
