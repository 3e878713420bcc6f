"""Each event's rules, on loaded dice. Every pool starts at 7 dice."""

import pytest

from quidbot.core.errors import Refusal
from quidbot.games.camp import GAME
from quidbot.rulebooks.tables import default_text, load_tables
from tests.games.camp.support import BOTCH, camp_of, idle, play_round


def last_pools(event):
    throw = event.throws[-1]
    return len(throw.check.dice), throw.against and len(throw.against.dice)


@pytest.mark.parametrize(
    ("move", "hits", "against", "held"),
    [
        ("steady", 2, 1, 4),
        ("steady", 5, 1, 5),
        ("steady", 1, 3, 3),
        ("steady", BOTCH, 0, 2),
        ("daring", 2, 2, 3),
        ("daring", 2, 3, 2),
        ("daring", 1, 0, 2),
    ],
)
def test_pickpocketing_moves_trinkets_between_thief_and_mark(move, hits, against, held):
    event = play_round(camp_of("pickpocketing", 3), c1=(f"{move} cy", hits, against))
    assert event.trinkets == {"c1": held, "c2": 3, "c3": 6 - held}


def test_the_quickest_pickpocket_empties_the_pocket_first():
    event = play_round(camp_of("pickpocketing", 3), c1=("steady cy", 2), c2=("steady cy", 3))
    assert event.trinkets == {"c1": 4, "c2": 5, "c3": 0}


def test_a_tie_goes_to_one_more_round_among_the_tied():
    play = camp_of("pickpocketing", 3)
    play_round(play, c1=("steady cy", 1), c2=("steady cy", 1))
    idle(play, 3)
    assert play.step.waiting == ["c1", "c2"]
    assert play_round(play, c2=("steady", 2)).podium == [["c2"], ["c1"], ["c3"]]


def test_the_lots_end_a_tie_that_will_not_break():
    assert idle(camp_of("pickpocketing", 2), 4 + 3).podium == [["c1"], ["c2"]]


def test_knockm_knocks_out_at_body_plus_two_and_the_fallen_still_swing():
    play = camp_of("knockm", 3)
    event = play_round(play, c1=("steady bo", 5, 1), c2=("steady cy", 1), c3=("daring ann", 1, 2))
    assert event.left == {"c1": 4, "c2": 0, "c3": 4 - 1 - 2}
    assert play.step.waiting == ["c1", "c3"]
    with pytest.raises(Refusal, match="cannot pick Bo"):
        play.make(play.state.seats["c1"], "steady bo")


def test_knockm_swarms_from_round_five():
    play = camp_of("knockm", 2)
    play_round(play, c1=("steady", 1))
    assert idle(play, 3).left == {"c1": 4, "c2": 3}
    assert idle(play, 3).podium == [["c1"], ["c2"]]


def test_a_quod_pass_adds_two_dice_a_hit_and_leaves_only_a_shot():
    play = camp_of("quod", 4)
    play_round(play, c2=("steady pass", 2))
    with pytest.raises(Refusal, match="nobody to name"):
        play.make(play.state.seats["c4"], "steady pass to bo")
    event = play_round(play, c4=("daring shoot", 2, 1))
    assert last_pools(event) == (7 + 4 + 2, 7 - 2)
    assert (event.score(1), event.holder, event.fuse) == (2, "c1", 2)


def test_the_quod_bursts_after_two_rounds_and_the_last_team_flying_wins():
    play = camp_of("quod", 3)
    event = idle(play, 2)
    assert last_pools(event)[0] == 7 - 2
    assert event.podium == [["c1", "c3"], ["c2"]]
    assert play.result().summary == "Ann and Cy win at Quod."
    assert play.result().winner == 0


def test_a_quod_mishap_gives_away_two_goals_and_the_ball_and_five_goals_win():
    play = camp_of("quod", 4)
    event = play_round(play, c2=("daring", 1, 0))
    assert (event.score(0), event.holder) == (2, "c1")
    assert play_round(play, c1=("steady", 1)).score(0) == 3
    assert play_round(play, c4=("steady", BOTCH)).podium == [["c1", "c3"], ["c2", "c4"]]


def test_a_daring_knockm_hit_shakes_off_only_knocks_already_taken():
    play = camp_of("knockm", 2)
    assert play_round(play, c1=("daring", 3), c2=("steady", 1)).left == {"c1": 3, "c2": 1}
    assert play_round(play, c2=("daring", 2, 1)).left == {"c1": 2, "c2": 3}


def test_tables_without_the_daring_stakes_play_with_none():
    def without_stakes(file):
        stakes = ("daring_", "mishap_")
        lines = default_text(file).splitlines()
        return "\n".join(line for line in lines if not line.startswith(stakes))

    uploads = {file: without_stakes(file) for file in ("camp/knockm.yaml", "camp/quod.yaml")}
    knockm, quod = camp_of("knockm", 2), camp_of("quod", 4)
    knockm.tables = quod.tables = load_tables(GAME, uploads)
    play_round(knockm, c1=("daring", 0), c2=("daring", 1))
    assert play_round(knockm, c1=("daring", 1)).left == {"c1": 2, "c2": 3}
    play_round(quod, c2=("daring", 1))
    event = play_round(quod, c1=("daring", 0))
    assert (event.score(0), event.score(1)) == (0, 2)


def test_stichstock_needs_a_solid_victory_and_the_widest_wins():
    play = camp_of("stichstock", 4)
    assert not play_round(play, c2=("steady", 2, 1)).podium
    event = play_round(play, c2=("steady", 2), c3=("steady", 4, 1), c4=("steady", 1))
    assert event.podium == [["c3"], ["c2"], ["c4"], ["c1"]]


def test_the_hexed_and_the_tangled_miss_a_round_and_the_guardian_wins_by_lasting():
    play = camp_of("stichstock", 3)
    event = play_round(play, c1=("steady hex bo", 1), c3=("daring", 1, 2))
    assert [throw.seat for throw in event.throws] == ["c1", "c3"]
    assert play.step.waiting == ["c1", "c2"]
    assert idle(play, 2).podium[0] == ["c1"]


def test_a_round_with_every_flier_tangled_passes_unasked():
    play = camp_of("stichstock", 2)
    play_round(play, c2=("daring", 0))
    assert idle(play, 1).podium == [["c1"], ["c2"]]


def test_aingingein_times_barrels_and_shots():
    play = camp_of("aingingein", 3)
    event = play_round(play, c1=("steady", 3), c3=("daring", 1))
    assert (event.seconds["c1"], event.seconds["c2"], event.out) == (7, 15, ["c3"])
    assert len(event.throws[0].check.dice) == 6
    idle(play, 4)
    play_round(play, c1=("steady", [0, 0, 0]), c2=("daring", [0, 1]))
    assert (event.seconds["c1"], event.seconds["c2"]) == (7 + 60 + 15, 75 + 15)
    assert event.podium == [["c2"], ["c1"], ["c3"]]


def test_creaothceann_counts_hits_and_an_injury_ends_your_game():
    play = camp_of("creaothceann", 3)
    play_round(play, c1=("daring", 5), c2=("steady", 1), c3=("steady", 2))
    play.dice.load(3, 4, purpose="strength", seat="c1")  # 7 + Strength 4 is short of 12.
    play.dice.load(4, 4, purpose="strength", seat="c3")
    event = play_round(play, c1=("daring", 2), c3=("steady", BOTCH))
    assert event.rocks == {"c1": 5, "c2": 1, "c3": 2}
    assert play.step.waiting == ["c2", "c3"]
    assert idle(play, 1).podium[0] == ["c1"]
    assert [tally.injuries for tally in play.result().tallies] == [1, 0, 0]


@pytest.mark.parametrize(
    "passes",
    [
        [{"c2": ("steady", 2)}],
        [{"c2": ("steady", 1)}, {"c2": ("steady", 1)}],
        [{"c1": ("daring", 2), "c2": ("steady", 3)}],
        [{"c1": ("daring", 1)}],
        [{"c1": ("daring", 0), "c2": ("daring", 0)}, {"c2": ("steady", 2)}],
        [{"c2": ("steady", 1)}, {}, {}, {}, {}],
        [{}, {}, {}, {}, {}, {"c2": ("steady", 1)}],
    ],
)
def test_the_ways_to_win_at_shuntbumps(passes):
    play = camp_of("shuntbumps", 2)
    for calls in passes:
        assert not play.state.ending
        play_round(play, **calls)
    assert play.result().summary == "Bo wins at Shuntbumps."


def test_a_knock_out_gives_byes_and_ranks_by_the_stage_reached():
    play = camp_of("shuntbumps", 5)
    assert play.step.waiting == ["c4", "c5"]
    play_round(play, c5=("steady", 2))
    play_round(play, c1=("steady", 2), c5=("steady", 2))
    assert play_round(play, c5=("steady", 2)).podium == [["c5"], ["c1"], ["c2", "c3"], ["c4"]]
    assert play.result().scores == [2, 1, 1, 0, 3]


def test_a_swivenhodge_return_must_match_the_shot_and_serve_alternates():
    play = camp_of("swivenhodge", 2)
    [bout] = play_round(play, c1=("steady", [2, 3]), c2=("steady", [2, 2])).bouts
    assert bout.points == {"c1": 1, "c2": 0}
    play_round(play, c2=("steady", 1), c1=("daring", 0))
    assert bout.points == {"c1": 1, "c2": 2}
    assert idle(play, 1).podium == [["c2"], ["c1"]]
