import pytest

from quidbot.core.state import Ending
from tests.games.abstract.pitch import AMAZING, AWAY, FAIL, GOOD, GREAT, HOME, SUCCESS, Pitch, dice

CHASE = "Capture the Snitch"


def chase(round=5, hits=None, **setup):
    """Home's Seeker is about to chase. Without `hits` the teams' Performance is level."""
    pitch = Pitch(**setup).declaration(round).declare()
    return pitch.fly(**{"h7": AMAZING, "a1": GREAT, "a2": GREAT, "a3": GOOD} | (hits or {}))


def pools(pitch):
    pitch.until("posing")
    return [dice(roll.check) for roll in pitch.now.moments[0].rolls]


@pytest.mark.parametrize(("round", "percent"), [(2, 0), (3, 25), (4, 50), (5, 100), (6, 100)])
def test_the_chance_that_a_seekers_moment_is_the_chase(round, percent):
    for face in {1, max(percent, 1), min(percent + 1, 100), 100}:
        pitch = Pitch().declaration(round).declare()
        pitch.load("snitch", h7=face)
        assert (pitch.fly(h7=AMAZING).state.moment.card == CHASE) == (face <= percent)


@pytest.mark.parametrize(("lot", "order"), [(1, ["a6", "h7", "a7"]), (2, ["a6", "a7", "h7"])])
def test_chases_come_last_and_in_random_order(lot, order):
    pitch = Pitch().declaration(5).declare()
    pitch.load("order", snitch=lot)
    pitch.fly(h7=AMAZING, a6=AMAZING, a7=AMAZING).until("posing")
    assert [moment.seat for moment in pitch.now.moments] == order


@pytest.mark.parametrize(
    ("own", "rival", "catcher"),
    [
        ([FAIL], [], None),
        ([SUCCESS, 2, SUCCESS], [1], None),
        ([SUCCESS, 2, GOOD], [2], "h7"),
        ([SUCCESS, FAIL, GOOD], [FAIL], "h7"),
        ([SUCCESS, 1], [2, GOOD], "a7"),
        ([SUCCESS, 1], [2, SUCCESS], None),
    ],
)
def test_spot_race_and_catch(own, rival, catcher):
    pitch = chase()
    pitch.load("moment", h7=own, a7=rival)
    pitch.do("h7", "moment")
    assert pitch.state.catcher == catcher
    assert (pitch.state.ending is Ending.PLAYED) == bool(catcher)
    assert [p.id for p in pitch.state.flying() if p.glory == 3] == [catcher] * bool(catcher)


@pytest.mark.parametrize(("lead", "support"), [(-4, 0), (1, 0), (2, 1), (5, 2), (12, 6), (30, 6)])
def test_support_is_a_die_for_each_full_2_of_the_lead(lead, support):
    pitch = chase()
    pitch.now.teams[0].performance = pitch.now.teams[1].performance + lead
    assert pools(pitch) == [7 + support] * 3
    assert dice(pitch.now.moments[0].rolls[1].rival) == 7 + max(0, -lead) // 2


def test_an_edge_is_capped_and_lasts_for_one_chase():
    pitch = Pitch()
    pitch["h7"].edge = 2
    pitch.star("h4", "Bodyguard").rule("rule won bold")
    pitch.declaration(7).declare().fly()
    assert pools(pitch) == [10] * 3
    assert pitch["h7"].edge == 0


def test_neither_support_nor_an_edge_helps_an_off_line_seeker():
    pitch = chase(hits=dict.fromkeys(AWAY, FAIL), offline=["h7"])
    pitch["h7"].edge = 3
    assert pools(pitch) == [7] * 3


@pytest.mark.parametrize(("round", "pool"), [(7, 7), (8, 9), (10, 13)])
def test_from_dusk_each_seeker_chases_once_a_round_with_more_dice(round, pool):
    pitch = Pitch().declaration(round).declare().fly()
    assert pools(pitch) == [pool] * 3
    assert [(m.seat, m.card) for m in pitch.now.moments] == [("h7", CHASE), ("a7", CHASE)]


def test_a_star_at_dusk_is_no_second_chase():
    assert [m.seat for m in chase(7).until("posing").now.moments] == ["h7", "a7"]


@pytest.mark.parametrize(("head_start", "winner"), [(140, 0), (150, 0), (160, 1)])
def test_a_catch_scores_150_after_the_goals_and_a_tie_goes_to_the_catchers(head_start, winner):
    pitch = chase(7)
    pitch.rule(f"score away {head_start}")
    pitch.rule("rule won")
    result = pitch.result()
    assert (result.scores, result.winner) == ([20 + 30 + 150, 20 + 30 + head_start], winner)
    assert len(pitch.now.moments) == 1 and pitch.step is None


def test_after_round_20_the_match_ends_as_it_stands():
    pitch = Pitch(offline=HOME + AWAY)
    pitch.play_out()
    result = pitch.result()
    assert (pitch.state.round, result.scores, result.winner) == (20, [200, 200], None)
    assert result.summary == "The Snitch was never caught. It is a draw."


def test_a_seeker_who_takes_over_and_catches_has_won_a_moment():
    pitch = chase()
    pitch.load("moment", h7=[SUCCESS, 1], a7=[2, GOOD])
    pitch.do("h7", "moment")
    assert [(pitch.tally(s).moments, pitch.tally(s).moments_won) for s in ("h7", "a7")] == [
        (1, 0),
        (1, 1),
    ]
    assert pitch.match_card().moments_won(1) == "1 of 1"
