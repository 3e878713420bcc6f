"""The chase by stages. Gita (h7) has it, against Pax (a7), with Dov and Mina helping."""

from math import comb

import pytest

from quidbot.core.errors import Refusal
from quidbot.games.abstract.computer.chances import Odds
from quidbot.games.abstract.rules.scene import Scene
from quidbot.rulebooks.tables import default_text
from tests.games.abstract.pitch import AMAZING, FAIL, GOOD, GREAT, SUCCESS, Pitch, dice

LEVEL = {"h7": AMAZING, "a1": GREAT, "a2": GREAT, "a3": GOOD}


def chase(hits=LEVEL, **setup):
    pitch = Pitch(scenes=True, **setup).declaration(5)
    pitch.state.carried = 0
    return pitch.declare(h4="reckless", a4="reckless").fly(**hits)


def answer(pitch, **moves):
    for seat, words in moves.items():
        pitch.do(seat, f"moment {words}")
    return pitch


def pools(pitch):
    rolls = pitch.now.moments[0].rolls
    return [(roll.seat, dice(roll.check), roll.rival and dice(roll.rival)) for roll in rolls]


def test_both_seekers_choose_at_each_stage_and_a_team_mate_each_at_the_first():
    pitch, asked = chase(), []
    while pitch.state.moment:
        asked.append((pitch.step.id, pitch.step.waiting))
        answer(pitch, **dict.fromkeys(pitch.step.waiting, "safe"))
    assert [waiting for _, waiting in asked] == [["h7", "a7", "h4", "a4"], *[["h7", "a7"]] * 2]
    assert len({step for step, _ in asked}) == 3
    stages = [note.title.partition(": ")[2] for note in pitch.notes if "Snitch" in note.title]
    assert stages == ["Spot", "Race", "Catch"]


def test_each_choice_counts_at_its_own_stage():
    pitch = answer(chase(), h7="bold", a7="safe", h4="safe", a4="bold")
    answer(answer(pitch, h7="bold", a7="safe"), h7="safe", a7="bold")
    assert pools(pitch) == [
        ("h7", 7 - 1, None),
        ("h7", 7 + 1 + 2 + 2, 7 + 1),
        ("h7", 7 - 2 - 1 - 1, None),
    ]


def test_one_answer_can_cover_every_stage():
    pitch = answer(chase(), h7="safe bold safe", a7="safe safe safe", h4="safe", a4="safe")
    pitch.settle()
    star = pitch.record()["rounds"][1]["moments"][0]["cast"][0]
    assert star["option"] == "Make sure of it; Take the short way; Close in"
    with pytest.raises(Refusal, match="room for 3"):
        chase().do("h7", "moment bold bold bold bold")


def test_by_post_the_first_answer_stands_for_the_whole_chase():
    pitch = answer(chase(), h7="bold", a7="safe", h4="safe", a4="safe")
    pitch.settle(by_post=True)
    chosen = pitch.state.rounds[1].moments[0].parts[0].chosen
    assert chosen == ["Dive on the glint", "Take the short way", "Leap for it"]
    assert pitch.step.kind == "declaration"


def test_a_missed_leap_gives_the_other_seeker_one_grab_and_the_credit():
    pitch = chase()
    pitch.load("moment", h7=[SUCCESS, GOOD, FAIL], a7=[SUCCESS, GOOD])
    answer(pitch, h7="safe safe bold", a7="safe safe safe", h4="safe", a4="safe").settle()
    assert pools(pitch)[2:] == [("h7", 7 + 2, None), ("a7", 7 + 2, None)]
    assert [pitch[seat].glory for seat in ("h7", "a7", "h4", "a4")] == [0, 3, 0, 1]
    assert (pitch.tally("a7").moments_won, pitch.tally("h7").moments_won) == (1, 0)


def test_the_chase_names_the_support_and_who_earned_it():
    pitch = chase({"h7": AMAZING, "h1": GREAT, "h2": GREAT})  # A lead of 10 + 4 + 4.
    pitch.close()
    assert "three dice of Support" in pitch.posts()
    assert "Ada Thorne and Ben Okafor" in pitch.posts()
    assert pitch.state.moment.rolls[0].check.parts["support"] == 3


def test_only_luck_helps_or_hinders_an_off_line_seeker():
    pitch = chase(offline=["h7"])
    assert pitch.step.waiting == ["a7", "a4"]
    answer(pitch, a7="bold bold bold", a4="bold").settle()
    assert [pool for _, pool, _ in pools(pitch)] == [7, 7, 7]


def test_luck_can_be_pledged_on_the_seeker_who_takes_over():
    pitch = chase()
    pitch.load("moment", a7=GOOD)
    assert "Pax Winter's" in pitch.do("a2", "luck boost")
    pitch.until("posing")
    assert pools(pitch)[2] == ("a7", 7 + 5, None)


def test_the_chances_at_the_catch_count_the_fumble():
    def good(pool):
        return 1 - sum(comb(pool, n) * 0.25**n * 0.75 ** (pool - n) for n in (0, 1))

    pitch = chase()
    pitch.close()
    pitch.close()
    odds = Odds(Scene(pitch.state, pitch.tables, pitch.state.moment))
    leap_and_wait = odds.given({"h7": 0, "a7": 1, "h4": 1, "a4": 1})
    assert leap_and_wait == pytest.approx((good(9), (1 - good(9)) * good(9)))


def test_a_servers_chase_against_a_beater_is_played_as_its_card_says():
    deck = default_text("abstract/deck.yaml").replace("rival: seeker", "rival: beater", 1)
    pitch = chase(uploads={"abstract/deck.yaml": deck.replace(", takeover: true", "")})
    assert (pitch.state.moment.rival, pitch.step.waiting) == ("a4", ["h7"])
    assert len(answer(pitch, h7="1").now.moments[0].rolls) == 3
