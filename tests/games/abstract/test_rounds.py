import pytest

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.games.abstract import GAME
from quidbot.rulebooks.practice import practice_lineup
from tests.games.abstract.pitch import (
    AMAZING,
    AWAY,
    BOTCH,
    FAIL,
    GOOD,
    GREAT,
    HOME,
    Pitch,
    dice,
    text,
)


def test_round_1_asks_nothing_and_everyone_is_defensive():
    pitch = Pitch()
    pitch.do("h2", "orders reckless")
    assert (pitch.step.kind, pitch.step.waiting) == ("strategy", ["h1", "a1"])
    with pytest.raises(Refusal, match="Styles are closed"):
        pitch.do("h1", "declare reckless")
    assert {flight.style for flight in pitch.fly().now.flights.values()} == {"defensive"}


def test_a_style_can_be_changed_and_the_board_shows_only_who_has_chosen():
    pitch = Pitch().declaration()
    pitch.do("h2", "declare reckless")
    pitch.do("h2", "declare CAUT")
    board = text(GAME.board(pitch.state, pitch.tables))
    assert "✅ Ben Okafor" in board and "⏳ Cleo Marsh" in board
    assert board.count("Cautious") == board.count("Reckless")
    assert pitch.fly().now.flights["h2"].style == "cautious"


def test_whoever_has_not_chosen_flies_their_order_else_their_last_style():
    pitch = Pitch().declaration().declare(h2="cautious", h3="cautious").declaration()
    pitch.do("h3", "orders aggressive")
    assert "h3" not in pitch.step.waiting
    flights = pitch.fly().now.flights
    assert (flights["h2"].style, flights["h3"].style) == ("cautious", "aggressive")


@pytest.mark.parametrize(
    ("fatigue", "style"), [(0, "reckless"), (-1, "reckless"), (-2, "defensive"), (-6, "cautious")]
)
def test_standing_orders_follow_fatigue(fatigue, style):
    pitch = Pitch().declaration()
    pitch.do("h2", "orders reckless, -2: defensive 5 cautious")
    pitch["h2"].fatigue = fatigue
    assert pitch.fly().now.flights["h2"].style == style


@pytest.mark.parametrize("words", ["-3 cautious", "reckless -3", "reckless cautious", "fast"])
def test_unclear_orders_are_refused(words):
    with pytest.raises(Refusal):
        Pitch().do("h2", f"orders {words}")


def test_a_reserve_who_comes_on_after_declaration_flies_their_order():
    pitch = Pitch().declaration().declare().until("strategy")
    pitch.do("h8", "orders cautious")
    pitch.rule("substitute Hal for Ben")
    assert pitch.fly().now.flights["h8"].style == "cautious"


def test_a_seat_that_changes_hands_forgets_its_secrets():
    pitch = Pitch().declaration()
    pitch.do("h2", "orders reckless bold")
    pitch.do("h2", "declare cautious")
    GAME.vacate(pitch["h2"])
    assert "h2" in pitch.step.waiting and not pitch["h2"].bold
    assert pitch.fly().now.flights["h2"].style == "defensive"


def test_two_missed_rounds_in_a_row_put_a_player_off_line():
    pitch = Pitch().declaration()
    pitch.do("h3", "orders cautious")
    pitch.declaration().do("h4", "declare cautious")
    assert pitch["h2"].online
    pitch.declaration()
    assert [pitch[seat].online for seat in ("h2", "h3", "h4")] == [False, True, True]


def test_a_player_who_comes_back_has_two_more_rounds_to_miss():
    pitch = Pitch().declaration().declaration().declaration().fly()
    pitch["h2"].control = Control.PERSON
    assert pitch.declaration().declaration()["h2"].online


@pytest.mark.parametrize(
    ("home", "away", "statuses"),
    [
        (FAIL, BOTCH, "even even"),
        (2, 2, "even even"),
        (2, 1, "even even"),
        (3, 1, "winning losing"),
        (0, 4, "losing winning"),
    ],
)
def test_only_a_solid_or_crushing_victory_gives_the_upper_hand(home, away, statuses):
    pitch = Pitch()
    pitch.load("strategy", team1=home, team2=away)
    assert [team.status for team in pitch.until("posing").now.teams] == statuses.split()


def test_strategy_is_the_captains_mind_and_presence_without_fatigue():
    pitch = Pitch()
    pitch["h1"].fatigue = -3
    pitch.rate("h1", mind=4, presence=3)
    with pytest.raises(Refusal, match="Ada Thorne is making it"):
        pitch.do("h2", "roll")
    pitch.do("h1", "roll")
    with pytest.raises(Refusal, match="is rolled"):
        pitch.do("h1", "roll")
    assert dice(pitch.now.teams[0].strategy) == 7
    assert pitch.step.waiting == ["a1"]


def test_an_off_line_captain_is_replaced_by_the_deputy_else_the_stand_in():
    pitch = Pitch({"rules.level": "professional"}, offline=["h1", "a1", "a6"])
    assert pitch.step.waiting == ["h6"]
    teams = pitch.fly().now.teams
    assert [(team.strategist, dice(team.strategy)) for team in teams] == [("h6", 4), (None, 6)]


def test_a_computer_captain_rolls_at_once_and_waits_only_for_a_person():
    pitch = Pitch()
    pitch["a1"].control = Control.COMPUTER
    pitch.settle()
    assert pitch.step.waiting == ["h1"]
    assert [bool(team.strategy) for team in pitch.now.teams] == [False, True]

    pitch = Pitch()
    pitch["h1"].control = pitch["a1"].control = Control.COMPUTER
    pitch.settle()
    assert pitch.step.kind == "posing"
    assert [team.strategist for team in pitch.now.teams] == ["h1", "a1"]


def test_two_matches_from_one_lineup_share_no_seats_and_a_new_sheet_counts():
    lineup = practice_lineup()
    first = Pitch(lineup=lineup).fly()
    first.do("h2", "injury")
    squad = lineup.teams[0].characters
    squad[2] = squad[2].model_copy(update={"abilities": {"broomflying": 1, "reaction": 3}})
    for _ in range(2):
        flights = Pitch(lineup=lineup).fly().now.flights
        assert (dice(flights["h2"].check), dice(flights["h3"].check)) == (7, 4)


def test_a_house_rule_lets_each_player_roll():
    pitch = Pitch({"rules.players_roll": True}, offline=AWAY).until("determination")
    pitch.load("broomflying", h2=GOOD)
    assert "Good Success" in pitch.do("h2", "roll")
    assert pitch.step.waiting == [seat for seat in HOME if seat != "h2"]
    with pytest.raises(Refusal, match="has rolled"):
        pitch.do("h2", "roll")
    assert pitch.until("posing").now.flights["h2"].performance == 6


def test_fatigue_comes_off_the_next_round_and_is_then_replaced():
    pitch = Pitch().fly()
    assert pitch["h2"].fatigue == -3
    pitch.declaration().declare(h2="cautious").fly()
    assert (dice(pitch.now.flights["h2"].check), pitch["h2"].fatigue) == (4, -1)


def test_a_star_moment_is_played_under_last_rounds_fatigue():
    pitch = Pitch().declaration().declare(h2="reckless").fly(h2=GOOD)
    pitch.rule("pick One on One")
    pitch.do("h2", "moment safe")
    assert (dice(pitch.now.moments[0].rolls[0].check), pitch["h2"].fatigue) == (7 - 3, -5 + 1)


def test_fatigue_waits_for_a_players_first_round_back():
    pitch = Pitch().declaration()
    pitch["h2"].control = Control.NOBODY
    pitch.rule("substitute Hal for Cleo")
    pitch.declare().declaration()
    pitch["h2"].control = Control.PERSON
    pitch.rule("substitute Cleo for Hal")
    assert [dice(pitch.fly().now.flights[seat].check) for seat in ("h2", "h3")] == [4, 4]


@pytest.mark.parametrize(
    ("hits", "performance", "points"),
    [
        ([GOOD, 1, BOTCH, FAIL, FAIL, FAIL, FAIL], 8, 0),
        ([GOOD, 1, FAIL, FAIL, FAIL, FAIL, FAIL], 10, 10),
        ([GREAT, GREAT, GOOD, FAIL, FAIL, FAIL, FAIL], 22, 20),
        ([BOTCH] * 7, -12, 0),
    ],
)
def test_every_full_10_is_a_goal(hits, performance, points):
    team = Pitch().fly(**dict(zip(HOME, hits, strict=True))).now.teams[0]
    assert (team.performance, team.points) == (performance, points)


def test_the_remainder_is_lost():
    pitch = Pitch().fly(h1=GREAT).declaration(2).declare().fly(h1=GREAT)
    assert [each.teams[0].performance for each in pitch.state.rounds] == [28, 28]
    assert pitch.state.scores[0] == 40


def test_posing_waits_and_everyone_gets_a_cue_for_their_roll():
    pitch = Pitch({"cues.cues.keeper.success": ["frustrates {their_seeker}"]}).fly()
    assert pitch.step.holds and not pitch.step.waiting
    assert all(flight.cue in pitch.posts() for flight in pitch.now.flights.values())
    assert "frustrates Pax Winter" in text(pitch.panel("h6"))


@pytest.mark.parametrize(("level", "pool"), [("school", 4), ("professional", 7)])
def test_one_stand_in_roll_covers_a_teams_off_line_players(level, pool):
    pitch = Pitch({"rules.level": level}, offline=["h2", "h6"]).fly(team1=GREAT)
    for seat in ("h2", "h6"):
        flight = pitch.now.flights[seat]
        assert (dice(flight.check), flight.performance, flight.star) == (pool, 4, False)
        assert pitch[seat].fatigue == 0


def test_an_off_line_seeker_rolls_their_own_dice_only_for_a_star_moment():
    pitch = Pitch(offline=["h7"])
    pitch["h7"].fatigue = -4
    flight = pitch.fly(h7=AMAZING).now.flights["h7"]
    assert (dice(flight.check), flight.style, flight.star) == (7, "defensive", True)
    assert (flight.fatigue, flight.performance) == (0, 0)


@pytest.mark.parametrize("hits", [GOOD, FAIL])
def test_an_off_line_seekers_moment_brings_no_performance_or_fatigue(hits):
    pitch = Pitch(offline=["h7"]).star("h7", "Both Bludgers")
    pitch.load("moment", h7=hits)
    pitch.until("posing")
    assert (pitch.now.teams[0].performance, pitch["h7"].fatigue) == (24, 0)


def test_empty_seats_are_off_line_and_an_empty_seeker_uses_the_stand_in_sheet():
    lineup = practice_lineup()
    lineup.teams[0].characters = lineup.teams[0].characters[3:4]
    pitch = Pitch(lineup=lineup, offline=set(HOME) - {"h4"}).fly()
    assert pitch["h4"].captain
    assert [dice(pitch.now.flights[seat].check) for seat in HOME] == [4, 4, 4, 7, 4, 4, 4]


def test_the_third_edition_counts_sixes_and_needs_three_hits_for_a_good_success():
    flights = Pitch({"fs3.edition": "3.3"}).fly(h1=2, h2=3).now.flights
    assert (flights["h1"].performance, flights["h2"].performance) == (4, 6)
