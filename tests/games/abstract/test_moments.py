from collections import Counter

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.games.abstract import GAME
from quidbot.games.abstract.rules import casting
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables
from tests.games.abstract.pitch import AMAZING, AWAY, FAIL, GOOD, Pitch, dice, text

DECK = load_tables(GAME).deck
SEATS = {"chaser": "h2", "beater": "h4", "keeper": "h6", "seeker": "h7"}


def test_the_deck_is_as_large_and_varied_as_the_rules_ask():
    assert len(DECK.moments) >= 24
    assert all(len(DECK.by_position[position]) >= 6 for position in Position)
    assert 2 * sum(len(card.options) > 1 for card in DECK.moments) >= len(DECK.moments)


@pytest.mark.parametrize("card", DECK.moments, ids=lambda card: card.title)
def test_every_card_can_be_won_and_lost_every_way(card):
    for position in card.positions:
        for number, option in enumerate(card.options, 1):
            for won, outcome in [(True, option.win), (False, option.lose)]:
                pitch = Pitch().star(seat := SEATS[position], card.title)
                before = pitch.now.teams[0].performance
                assert "{" not in text(GAME.board(pitch.state, pitch.tables))
                pitch.load("moment", **{seat: [GOOD] * 3 if won else FAIL})
                pitch.do(seat, f"moment {number}")

                assert pitch.now.moments[0].won == won
                assert pitch[seat].glory == won * (2 if option.bold else 1) + outcome.glory
                assert pitch.now.teams[0].performance == before + outcome.performance
                assert "{" not in pitch.posts()


def played(seat, title, verdict, **setup):
    pitch = Pitch(**setup).star(seat, title)
    pitch.rule(f"rule {verdict}")
    return pitch


@pytest.mark.parametrize(
    ("seat", "title", "verdict", "scores"),
    [
        ("h2", "Penalty", "lost", [30, 20]),
        ("h2", "Penalty", "won bold", [40, 20]),
        ("h6", "Double Eight Loop", "won bold", [30, 10]),
        ("h6", "Off the Line", "lost bold", [30, 30]),
    ],
)
def test_goals_scored_saved_and_conceded(seat, title, verdict, scores):
    assert played(seat, title, verdict).state.scores == scores


def test_a_save_cannot_take_away_a_goal_that_was_never_scored():
    pitch = Pitch()
    pitch.load("broomflying", **dict.fromkeys(AWAY, FAIL))
    pitch.star("h6", "Under Siege").rule("rule won bold")
    assert pitch.state.scores[1] == 0


def test_a_moments_fatigue_is_added_to_the_rounds_and_never_gives_dice():
    pitch = played("h4", "Clear Shot", "won bold")
    assert (pitch["a7"].fatigue, pitch["a7"].edge) == (-2, -2)
    assert played("h2", "Hawkshead", "lost bold")["h2"].fatigue == -1 - 2
    assert played("h6", "Under Siege", "won safe")["h6"].fatigue == 0


def test_a_card_names_the_skill_attribute_and_modifier_and_the_rival_rolls_their_own():
    pitch = Pitch().star("h7", "Fool's Gold")
    pitch.rate("h7", presence=4)
    pitch["a7"].fatigue = -2
    pitch.do("h7", "moment bold")
    roll = pitch.now.moments[0].rolls[0]
    assert roll.check.parts == {"seeker": 5, "presence": 4, "card": 1}
    assert dice(roll.rival) == 5


@pytest.mark.parametrize(("title", "won"), [("Penalty", True), ("One on One", False)])
def test_a_tie_is_lost_unless_the_card_says_otherwise(title, won):
    pitch = Pitch().star("h2", title)
    pitch.do("h2", "moment 1")
    assert pitch.now.moments[0].won == won


def test_only_its_player_plays_a_moment_and_a_late_one_follows_their_order():
    pitch = Pitch().star("h2", "One on One")
    with pytest.raises(Refusal, match="is Ben Okafor's"):
        pitch.do("h3", "moment 1")
    pitch.do("h2", "orders bold")
    assert pitch.until("posing").now.moments[0].option == "Go for the far hoop"


def test_cards_are_drawn_by_weight_from_those_open_to_position_round_and_status():
    pitch, drawn = Pitch().fly("winning"), Counter()
    weights = {"One on One": 3, "Hawkshead": 2, "The Porskoff Ploy": 2, "Highway Robbery": 2}
    weights |= {"Penalty": 2, "Sloth Grip Roll": 2, "Behind the Referee's Back": 2}
    for face in range(1, sum(weights.values()) + 1):
        pitch.state.used_cards = []
        pitch.load("draw", h2=face)
        moment = casting.cast(pitch, pitch["h2"])
        drawn[moment.card] += 1
        assert {moment.card, *moment.could_have_been} == set(weights)
    assert drawn == weights


def test_no_card_returns_until_its_positions_cards_run_out():
    pitch = Pitch().fly("winning")
    titles = [casting.cast(pitch, pitch["h2"]).card for _ in range(14)]
    assert len(set(titles[:7])) == 7 and set(titles[7:]) == set(titles[:7])


def test_a_rival_is_on_line_where_possible():
    assert Pitch(offline=["a1", "a2"]).star("h2", "Highway Robbery").state.moment.rival == "a3"


def test_an_injured_players_seat_goes_to_a_reserve_of_that_position():
    pitch = played("h2", "Dionysus", "lost bold")
    assert [player.id for player in pitch.state.flying(0)][:3] == ["h1", "h8", "h3"]
    with pytest.raises(Refusal, match="is injured"):
        pitch.declaration().do("h2", "declare cautious")
    pitch.do("h7", "injury")
    assert pitch.state.seeker(0).name == "Ivy Lowe"


def test_with_no_reserve_an_injured_players_seat_goes_off_line():
    lineup = practice_lineup()
    del lineup.teams[1].characters[7:]
    pitch = played("h4", "Haymaker", "won bold", lineup=lineup).declaration().fly()
    assert pitch["a1"].injured
    assert [f.online for s, f in pitch.now.flights.items() if s[0] == "a"] == [False] + [True] * 6


def test_nobody_is_injured_while_off_line():
    pitch = played("h4", "Haymaker", "won bold", offline=AWAY)
    assert not any(player.injured for player in pitch.state.seats.values())
    assert "flies on unhurt" in pitch.posts()


def test_an_injured_player_loses_a_moment_still_to_come():
    pitch = Pitch().fly(h4=AMAZING, a1=AMAZING)
    pitch.rule("pick Haymaker")
    pitch.rule("rule won bold")
    assert pitch.step.kind == "posing"
