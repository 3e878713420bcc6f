"""What the events share: entrants, calls, odds, medals and rulings."""

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Lineup
from quidbot.core.state import Control
from quidbot.core.text import plain
from quidbot.games.camp import GAME
from quidbot.games.camp.events.rolls import Approach, Attempt, chances, odds
from quidbot.games.camp.tables import EVENT_NAMES
from quidbot.mechanics.fs3 import Pool
from quidbot.render import to_png
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables
from tests.games.camp.secrets import disguise
from tests.games.camp.support import camp_of, idle, play_round
from tests.games.support import new_play, random_play, reloaded


def names(play):
    return [seat.name for seat in play.state.seats.values()]


def test_guests_enter_first_under_distinct_names_and_the_teams_fill_up():
    lineup = practice_lineup(options={"event": "knockm", "size": "5"})
    lineup.guests = [Character(name=name) for name in ("Zed", "zed", "Dov Harker")]
    entered = names(new_play(GAME, lineup=lineup))
    assert entered == ["Zed", "zed 2", "Dov Harker", "Mina Crewe", "Edie Stroud"]


def test_walk_ons_fill_a_field_and_thirteen_guests_are_too_many():
    assert len(set(names(new_play(GAME, lineup=Lineup(teams=[], options={"size": "12"}))))) == 12
    with pytest.raises(Refusal, match="holds 12"):
        new_play(GAME, lineup=Lineup(teams=[], guests=[Character(name="Zed")] * 13))


def test_an_untrained_skill_counts_as_broomflying_less_two():
    play = camp_of("quod", 2)
    play.state.seats["c1"].character.abilities |= {"seeker": 0, "chaser": 4}
    sheets = play.state.sheets(play.tables)
    assert (sheets.pool("c1", "seeker").size, sheets.pool("c1", "chaser").size) == (5, 6)


def test_the_odds_are_exact():
    rules = load_tables(GAME).fs3.rules
    two_dice = Attempt("c1", Pool({"any": 2}, 2))
    assert odds(chances(rules, two_dice, Approach.STEADY)) == pytest.approx((7 / 16, 1 / 64))
    assert odds(chances(rules, two_dice, Approach.DARING)) == pytest.approx((7 / 16, 9 / 16))
    opposed = two_dice._replace(against=Pool({"any": 1}))
    won = 1 / 16 + 6 / 16 * 3 / 4
    assert odds(chances(rules, opposed, Approach.STEADY)).made == pytest.approx(won)


def test_two_silences_hand_a_seat_to_the_computer():
    play = camp_of("pickpocketing", 2)
    ann, bo = play.state.seats.values()
    for control in (Control.PERSON, Control.COMPUTER):
        play.make(ann, "steady")
        play.close()
        assert (ann.control, bo.control) == (Control.PERSON, control)


def test_a_run_of_events_has_a_medal_table_a_champion_and_glory():
    play = camp_of("shuntbumps", 2)
    GAME.rulings["programme"].make(play, "Shunt, knock'm")
    play_round(play, c1=("steady", 2))
    play_round(play, c2=("steady", 2))
    play_round(play, c2=("steady", 4))
    result = play.result()
    assert (result.scores, result.winner) == ([3, 6], 1)
    assert [tally.glory for tally in result.tallies] == [1, 2 + 2]
    assert result.summary == "Bo is Camp Champion, with 6 medal points."


def test_the_referee_corrects_points_and_cuts_a_camp_short():
    play = camp_of("all", 2)
    with pytest.raises(Refusal, match="below 0"):
        GAME.rulings["score"].make(play, "Bo -1")
    GAME.rulings["score"].make(play, "Bo 4")
    GAME.rulings["programme"].make(play, "none")
    idle(play, 7)
    assert play.state.ending
    assert (play.result().scores, play.result().winner) == ([3, 4], 1)


def test_explain_shows_both_pools():
    play = camp_of("pickpocketing", 2)
    play_round(play, c1=("daring", 2, 1))
    round, view = GAME.explain(play.state, play.tables, play.state.seats["c1"], None)
    assert round == 1
    assert "Seeker +5, Reaction +2, Daring +2" in map(plain, view.lines)
    assert "Reaction +2, Mind +2" in map(plain, view.lines)


def test_a_table_without_a_cue_is_refused():
    with pytest.raises(Refusal, match="the cues must be"):
        load_tables(GAME, settings={"quod.cues": {"goal": ["In."]}})


@pytest.mark.parametrize(
    ("event", "size", "edition"),
    [
        *((event, "3", "3.3") for event in EVENT_NAMES),
        ("knockm", "12", "3.2"),
        ("swivenhodge", "12", "3.2"),
    ],
)
def test_every_event_shows_well_and_keeps_calls_secret(event, size, edition):
    setup = {"options": {"event": event, "size": size}, "settings": {"fs3.edition": edition}}
    for count, play in enumerate(random_play(GAME, event, **setup)):
        if count % int(size) and play.step:
            continue
        camp, tables, other = play.state, play.tables, reloaded(play, event)
        board = GAME.board(camp, tables)
        disguise(other.state)
        assert GAME.board(other.state, tables) == board
        assert "{" not in "".join(board.lines)
        assert len("".join(board.lines)) < 3500 and len(board.picture.text) < 1200
        assert len(board.rows) <= 4
        for seat in camp.asked()[:1]:
            assert GAME.policy(other, other.state.seats[seat]) == GAME.policy(
                play, camp.seats[seat]
            )
            for choice in GAME.panel(camp, tables, camp.seats[seat]).choices():
                if choice.seat:
                    other.make(other.state.seats[seat], choice.action)
    assert len(camp.event.podium) > 1
    assert to_png(board.picture).startswith(b"\x89PNG")


@pytest.mark.parametrize(("named", "entered"), [(0, 4), (1, 2), (2, 2), (3, 3), (5, 5)])
def test_nobody_joins_the_named_campers_unless_one_needs_a_rival(named, entered):
    lineup = practice_lineup()
    lineup.guests = [Character(name=name) for name in "ABCDE"[:named]]
    assert len(names(new_play(GAME, lineup=lineup))) == entered


def test_the_board_shows_only_the_last_round_and_the_ending_is_posted():
    play = camp_of("pickpocketing", 2)
    play_round(play, c1=("steady", 2))
    play_round(play, c2=("daring", 2, 1))
    board = plain("\n".join(GAME.board(play.state, play.tables).lines))
    assert "Round 2 of 4" in board and "1 trinket" in board
    assert "Round 1 of 4" not in board and "2 trinkets" not in board
    idle(play, 2)
    post = play.notes[-1]
    assert post.title == "🪙 Pickpocketing"
    assert [plain(post.lines[0]), plain(post.lines[-1])] == ["Round 4 of 4", "🥇 Ann"]
    assert plain(post.details[0]).startswith("Ann, Steady: Failure")


def test_a_person_who_goes_out_sees_how_before_the_event_plays_on():
    play = camp_of("aingingein", 3)
    play_round(play, c2=("daring", 0))
    assert play.notes[-1].title == "🔥 Aingingein: the end for Bo"


def test_a_first_call_in_an_event_has_time_to_read_whenever_it_comes():
    play = camp_of("quod", 4)
    play_round(play, c2=("steady pass", 2))
    assert (play.step.waiting, play.step.seconds) == (["c4"], 180)
    play_round(play)  # The ball bursts.
    play_round(play)  # A miss, and the same camper shoots again.
    assert (play.step.waiting, play.step.seconds) == (["c1"], 90)


def test_a_secret_call_does_not_pass_to_the_next_holder_of_a_seat():
    play = new_play(GAME, people="all")
    play.close()
    camper = play.state.seats["c1"]
    play.make(camper, "daring")
    GAME.vacate(camper)
    assert "Your call" not in str(GAME.panel(play.state, play.tables, camper).lines)


@pytest.mark.parametrize("event", EVENT_NAMES)
def test_each_rounds_story_and_dice_stay_under_that_round(event):
    play = new_play(GAME, options={"event": event, "size": "2"})
    play.play_out()
    rolled = {throw.round for throw in play.state.event.throws}
    assert {note.round for note in play.notes if note.details} == rolled


def test_the_rounds_that_lead_to_an_ending_are_posted_each_under_its_own():
    play = camp_of("pickpocketing", 2)
    play_round(play, c1=("steady", 2))
    play_round(play)
    for camper in play.state.seats.values():
        play.make(camper, "steady")
    play.close()
    for camper in play.state.seats.values():
        camper.control = Control.COMPUTER
    play.settle()
    assert [
        (note.round, note.title, plain(note.lines[0])) for note in play.notes if note.title
    ] == [
        (3, "🪙 Pickpocketing: 1 round from the end", "Round 3 of 4"),
        (4, "🪙 Pickpocketing", "Round 4 of 4"),
    ]
    assert [note.round for note in play.notes if "🥇 Ann" in map(plain, note.lines)] == [4]
