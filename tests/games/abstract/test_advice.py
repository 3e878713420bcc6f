from collections import Counter
from math import comb

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.games.abstract import GAME
from quidbot.games.abstract.computer.chances import Odds
from quidbot.games.abstract.rules.scene import Scene
from tests.games.abstract.pitch import AMAZING, GOOD, GREAT, Pitch, text
from tests.games.support import new_play


def exactly(hits, dice):
    return comb(dice, hits) * 0.25**hits * 0.75 ** (dice - hits)


def at_least(hits, dice):
    return sum(exactly(n, dice) for n in range(hits, dice + 1))


def page(pitch, seat):
    return text(GAME.pages["odds"](pitch.state, pitch.tables, pitch[seat], ""))


def chance(pitch, number):
    moment = pitch.state.moment
    return Odds(Scene(pitch.state, pitch.tables, moment)).if_chosen(moment.parts[0], number - 1)


def test_the_odds_page_uses_the_real_pool_and_both_captains():
    pitch = Pitch().declaration()
    pitch["h2"].fatigue = -6
    pitch.rate("h1", mind=1, presence=1)
    pitch.do("a2", "luck hinder Ada strategy")
    pitch.do("h3", "luck hinder Juno strategy")
    # One die each is always Even. Ben's die botches 1 time in 8, fails 5 and succeeds 2.
    shown = page(pitch, "h2")
    assert "1 die in Broomflying. Strategy: Winning 0%, Even 100%, Losing 0%." in shown
    assert "Cautious: Performance 0.6 · Fatigue −1.9 · ★ 0%" in shown
    assert "Reckless: Performance −0.6 · Fatigue −5.1 · ★ 0%" in shown
    assert "Fly Cautious: " in shown


def test_the_odds_page_counts_pledged_luck_and_opens_only_in_declaration():
    pitch = Pitch().declaration(2)
    pitch.do("h3", "luck boost Ben")
    assert "12 dice" in page(pitch, "h2")
    with pytest.raises(Refusal, match="Odds open with each Declaration"):
        page(pitch.fly(), "h2")


def test_a_seeker_hunts_only_when_a_catch_would_win():
    pitch = Pitch().declaration(5)
    assert GAME.policy(pitch, pitch["h7"]) == "declare reckless"
    assert "Fly Reckless: it is your best chance of a Star Moment" in page(pitch, "h7")
    pitch = Pitch().declaration(5)
    pitch.rule("score away 200")
    assert GAME.policy(pitch, pitch["h7"]) == "declare defensive"
    assert "a catch now would lose" in page(pitch, "h7")


def test_a_tired_player_rests_unless_there_is_no_next_round():
    styles = []
    for last_round in (20, 2):
        pitch = Pitch({"rules.last_round": last_round}).declaration(2)
        pitch["h2"].fatigue = -3
        styles.append(GAME.policy(pitch, pitch["h2"]))
    assert styles == ["declare cautious", "declare defensive"]


def test_a_moments_chances_are_exact_and_on_the_board():
    pitch = Pitch().star("h2", "Hawkshead")
    bold = at_least(1, 7) * at_least(2, 7)
    assert chance(pitch, 1) == pytest.approx((bold, 0))
    assert f"Straight through them · {bold:.0%}" in text(GAME.board(pitch.state, pitch.tables))


@pytest.mark.parametrize(
    ("luck", "catch"),
    [
        ("withdraw", at_least(2, 7)),
        ("boost", at_least(2, 12)),
        ("retry", 1 - (1 - at_least(2, 7)) ** 2),
    ],
)
def test_a_chases_chances_count_luck_and_the_rival_taking_over(luck, catch):
    pitch = Pitch().declaration(5).declare().fly(h7=AMAZING, a1=GREAT, a2=GREAT, a3=GOOD)
    pitch.do("h7", f"luck {luck}")
    spot, race = at_least(1, 7), sum(exactly(n, 7) * at_least(n, 7) for n in range(8))
    assert chance(pitch, 1) == pytest.approx(
        (spot * race * catch, spot * (1 - race) * at_least(2, 7))
    )


def test_the_computer_spends_luck_on_a_catch_that_would_win():
    for behind, move in [(0, "luck"), (300, "moment")]:
        pitch = Pitch().declaration(5).declare().fly(h7=AMAZING)
        pitch.rule(f"score away {behind}")
        assert GAME.policy(pitch, pitch["h7"]).startswith(move)


@pytest.mark.parametrize(("seeker", "use"), [(0, "boost"), (8, "retry")])
def test_the_computer_picks_the_luck_that_helps_the_catch_most(seeker, use):
    pitch = Pitch().declaration(5).declare().fly(h7=AMAZING, a1=GREAT, a2=GREAT, a3=GOOD)
    pitch.rate("h7", seeker=seeker)
    pool = seeker + 2
    odds = {"boost": at_least(2, pool + 5), "retry": 1 - (1 - at_least(2, pool)) ** 2}
    assert max(odds, key=odds.get) == use
    assert GAME.policy(pitch, pitch["h7"]) == f"luck {use} h7"


def test_team_mates_boost_a_computer_seeker_but_leave_a_persons_roll_alone():
    pitch = Pitch().declaration(5)
    assert GAME.policy(pitch, pitch["h2"]).startswith("declare")
    pitch["h7"].control = Control.COMPUTER
    assert GAME.policy(pitch, pitch["h2"]) == "luck boost h7"


def test_temperaments_differ_as_their_names_say():
    def habits(temperament):
        seen = Counter()
        for seed in "ab":
            play = new_play(GAME, seed)
            for seat in play.state.seats.values():
                seat.temperament = temperament
            play.play_out()
            for round in play.state.rounds[1:]:
                seen.update(flight.style for flight in round.flights.values())
        return seen

    advised = habits("")
    assert habits("canny") == advised
    assert habits("showman")["reckless"] > advised["reckless"]
    assert habits("firebrand").most_common(1)[0][0] == "reckless"
    assert habits("workhorse").most_common(1)[0][0] == "defensive"
