"""Who is asked what, and flying by hand."""

import re

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Lineup, Side, Team
from quidbot.core.state import Control
from quidbot.core.text import plain
from quidbot.core.words import split
from quidbot.games.grid import GAME, computer, pitch, turns
from quidbot.games.grid.commentary import tell
from quidbot.games.grid.rules import actions
from quidbot.games.grid.state import SQUADS, Question
from quidbot.games.grid.terms import Act, Ask, Fouling
from quidbot.render import to_png
from tests.games.grid.scenes import (
    BEATER,
    CHASER,
    RIVAL,
    RIVAL_KEEPER,
    WINGER,
    WITNESS,
    hold,
    move,
    scene,
)
from tests.games.support import LoadedDice, new_play, reloaded


def questions(seats, seeds="abcdef"):
    """The kind of each question put to one person, and for a turn the standing order's action."""
    for seed in seeds:
        play = new_play(GAME, seed)
        hold(play, *seats)
        play.state.ask(Question(kind=Ask.TURN, seat=seats[0]))  # Their first is asked regardless.
        play.close()
        while step := play.step:
            player = play.state.seats[step.waiting[0]]
            turn = step.kind == Ask.TURN
            yield computer.plan(play.state, play.tables, player).act if turn else step.kind
            play.close()


@pytest.mark.parametrize(
    ("seats", "asked"),
    [
        (SQUADS[0], {Act.SHOOT, Act.INTERCEPT, Act.CATCH}),
        (["h1"], {Act.SHOOT, Act.INTERCEPT, Act.PASS, Act.HOLD}),
        (["h4"], {Act.SWING}),
        (["h6"], {Ask.SAVE}),
        (["h7"], {Act.CATCH}),
    ],
)
def test_people_are_asked_only_about_real_choices(seats, asked):
    assert set(questions(seats)) == {*asked, Ask.HUDDLE}


def test_the_order_is_highest_first_and_the_better_centre_chaser_has_the_quaffle():
    play = new_play(GAME, dice=LoadedDice())
    play.dice.load(*range(1, 18), purpose="order")
    turns.kick_off(play)
    assert play.state.order[:5] == ["bludger2", "bludger1", "snitch", "a7", "a6"]
    assert play.state.carrier_id == RIVAL
    assert [play.state.seats[seat].at for seat in ("a2", "a5", "a7")] == [
        (29, 5),
        (36, 12),
        (39, 9),
    ]


def test_play_pauses_every_ten_rounds_until_everyone_is_ready():
    play = scene()
    hold(play, CHASER)
    play.state.round, play.state.turn = 10, len(play.state.order)
    turns.play_on(play)
    play.make(play.state.seats[CHASER], "go")
    assert (play.step.kind, play.step.waiting, play.step.seconds) == ("huddle", [WITNESS], 30)
    play.make(play.state.seats[WITNESS], "go")
    play.settle()
    assert (play.state.round, play.step.kind) == (11, "turn")


def test_the_line_up_and_a_first_choice_leave_time_to_read():
    play = new_play(GAME)
    hold(play, *SQUADS[0])
    play.close()
    assert (play.state.round, play.state.turn) == (1, 0)
    steps = []
    for _ in range(3):
        steps.append((play.step.kind, play.step.seconds))
        play.close()
    assert steps == [("huddle", 120), ("turn", 120), ("turn", 30)]


def test_the_board_is_short_and_shows_no_dice():
    play = new_play(GAME, "short", people=[CHASER])
    play.close()
    while play.step:
        text = plain(" ".join(GAME.board(play.state, play.tables).lines))
        assert len(text.split()) <= 100
        assert not re.search(r"🎲|\d–\d|\d!", text)
        play.close()


def test_a_goal_stays_on_the_board_until_someone_answers():
    play = scene()
    tell(play, "A goal.", headline=True)
    for _ in range(10):
        tell(play, "Something else.")
    assert "A goal." in GAME.board(play.state, play.tables).lines[0]


def test_silence_and_the_first_button_do_the_same():
    play = new_play(GAME, "s", people="all")
    play.close()
    for _ in range(40):
        pressed = reloaded(play, "s")
        first, *others = GAME.board(play.state, play.tables).choices()
        assert len(others) < 5
        for seat in play.step.waiting:
            pressed.make(pressed.state.seats[seat], first.action)
        pressed.settle()
        play.close()
        for seat in play.state.seats.values():
            seat.missed = 0
        assert pressed.state == play.state


def test_a_lone_keeper_rolls_the_save():
    play = scene(CHASER, carrier=CHASER, h1=(40, 9))
    hold(play, RIVAL_KEEPER)
    move(play, "shoot")
    assert (play.step.kind, play.step.waiting) == ("save", [RIVAL_KEEPER])
    assert "23–22" in move(play, "save", 12, 10)


def test_every_turn_also_asks_about_a_free_move():
    play = scene(CHASER, carrier=RIVAL)
    hold(play, CHASER)
    move(play, "ask always")
    move(play, "intercept", 9, 10)
    with pytest.raises(Refusal, match="can fly 2"):
        move(play, "fly 25 12")
    move(play, "fly south")
    assert (play.state.quaffle, play.step.waiting) == ((25, 11), [WITNESS])


def test_auto_hands_the_seat_to_the_computer():
    play = new_play(GAME, people=[CHASER])
    play.close()
    player = play.state.seats[CHASER]
    assert player.fouling is Fouling.NEVER
    play.make(player, "auto end")
    play.settle()
    assert (play.step, player.control, player.person) == (None, Control.COMPUTER, 0)
    assert player.fouling is Fouling.SOMETIMES


@pytest.mark.parametrize(
    "typed",
    [
        "fly 28 6 pass h2",
        "fly to (28,6) and pass to ben",
        "FLY NE 3, then Pass Okafor",
        "fly north east 3 pa Ben",
    ],
)
def test_typed_moves_are_forgiving(typed):
    play = scene(CHASER, carrier=CHASER)
    move(play, typed, 10)
    assert (play.state.seats[CHASER].at, play.state.carrier_id) == ((28, 6), WINGER)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("fly 32 9", "7 squares"),
        ("fly 0 9", "from 1 to 50"),
        ("fly sideways", "Say where"),
        ("fly 26 9 dance", "no action called"),
        ("pass Dov", "another of your Chasers"),
        ("swing Juno", "Only a Beater"),
        ("save", "no shot"),
        ("orders hunt", "no order for a Chaser"),
        ("stats 3 3 3 3", "fixed"),
        ("scar", "house rule"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(typed, cause):
    play = scene(CHASER, carrier=CHASER)
    before = play.state.to_json()
    with pytest.raises(Refusal, match=cause):
        move(play, typed)
    assert play.state.to_json() == before


def test_flying_first_leaves_the_action_open_but_not_a_second_flight():
    play = scene(CHASER, carrier=CHASER)
    before = play.step.id
    move(play, "fly 28 6")
    assert play.step.waiting == [CHASER] and play.step.id != before
    with pytest.raises(Refusal, match="has flown"):
        move(play, "fly 29 6")
    assert "passes to Ben" in move(play, "pass Ben", 10)


def menu_moves(play, player):
    moves, pending = set(), {"more"}
    while pending:
        moves.add(action := pending.pop())
        word, words = split(action)
        if word in GAME.pages:
            view = GAME.pages[word](play.state, play.tables, player, words)
            pending |= {choice.action for choice in view.choices()} - moves
    return moves


def test_menus_reach_every_square_and_every_action_even_in_a_scrum():
    play = scene(CHASER, carrier=RIVAL, **dict.fromkeys(SQUADS[1], (26, 9)))
    player = play.state.seats[CHASER]
    offered = menu_moves(play, player)
    assert {f"fly {column} {row}" for column in range(19, 32) for row in range(3, 16)} <= offered
    plans = actions.legal(play.state, play.tables, player, player.at)
    assert len(plans) == 2 + 7 * 6
    assert {plan.typed(player.at) for plan in plans} <= offered


def test_a_button_shows_the_exact_odds():
    # 11 against 12: by two or more among faces 2 to 19 (136), their 1 (19), or our 20 (18).
    play = scene(CHASER, carrier=CHASER, h1=(40, 9))
    assert next(GAME.board(play.state, play.tables).choices()).label.endswith(f"{173 / 400:.0%}")


@pytest.mark.parametrize(
    ("seat", "carrier", "order", "expected"),
    [
        (WINGER, CHASER, "usual", "fly 28 5 hold"),
        (CHASER, CHASER, "usual", "fly 31 9 pass h3"),
        (CHASER, CHASER, "solo", "fly 31 9 hold"),
        (WINGER, CHASER, "defend", "fly 16 5 hold"),
        (WINGER, RIVAL, "defend", "fly 25 8 intercept"),
        (WINGER, RIVAL, "stay", "hold"),
        (BEATER, RIVAL, "usual", "swing a1"),
        (BEATER, CHASER, "usual", "swing a2"),
        (BEATER, RIVAL, "hunt", "swing a7"),
    ],
)
def test_standing_orders(seat, carrier, order, expected):
    play = scene(seat, carrier=carrier, h3=(34, 13), h4=(29, 3), a7=(39, 9))
    play.state.bludgers[0] = (30, 3)
    move(play, f"orders {order}")
    assert GAME.policy(play, play.state.seats[seat]) == expected


def test_standing_orders_favour_neither_end():
    def opposite(seat):
        return seat and {"h": "a", "a": "h"}[seat[0]] + seat[1]

    play = new_play(GAME, "mirror", people="all")
    play.close()
    while play.step:
        match, image = play.state, reloaded(play, "mirror").state
        for seat, player in match.seats.items():
            twin = image.seats[opposite(seat)]
            twin.at, twin.out, twin.sight = pitch.mirrored(player.at, 1), player.out, player.sight
        image.loose, image.snitch, *image.bludgers = (
            pitch.mirrored(square, 1) for square in (match.loose, match.snitch, *match.bludgers)
        )
        image.carrier_id, image.scores = opposite(match.carrier_id), match.scores[::-1]
        for seat, player in match.seats.items():
            plan = computer.plan(match, play.tables, player)
            reflected = plan._replace(to=pitch.mirrored(plan.to, 1), target=opposite(plan.target))
            assert computer.plan(image, play.tables, image.seats[opposite(seat)]) == reflected
        play.close()


def test_stats_are_shared_out_in_the_lobby():
    play = new_play(GAME, people=[CHASER])
    player = play.state.seats[CHASER]
    assert "stats 2 5 3 2" in menu_moves(play, player)
    for typed, cause in (
        ("5 5 5 5", "add up to 12"),
        ("6 2 2 2", "from 1 to 5"),
        ("4 4 4", "four"),
    ):
        with pytest.raises(Refusal, match=cause):
            play.make(player, f"stats {typed}")
    play.make(player, "stats 1/5/5/1")
    assert player.stats == (1, 5, 5, 1)


def test_a_seat_that_is_given_up_loses_its_stats_and_orders():
    play = new_play(GAME, people=[CHASER])
    player = play.state.seats[CHASER]
    for typed in ("stats 1 1 5 5", "stats 1 2 4 5", "orders stay", "fouling always"):
        play.make(player, typed)
    GAME.vacate(player)
    assert (player.stats, player.order, player.chosen_fouling) == ((3, 4, 3, 2), "usual", None)


def test_short_teams_of_one_colour_can_play_and_be_told_apart():
    team = Team(side=Side(name="Twins"), characters=[Character(name="Sam", position="seeker")])
    play = new_play(GAME, lineup=Lineup(teams=[team, team]))
    play.play_out()
    assert len({seat.name for seat in play.state.seats.values()}) == 14
    drawn = GAME.board(play.state, play.tables).picture
    assert to_png(drawn).startswith(b"\x89PNG")
    assert len(drawn.text) <= 1200 and len(drawn.alt) <= 1024


def test_a_roll_is_explained_and_recorded_with_its_key():
    play = scene(CHASER, carrier=CHASER, h1=(40, 9))
    move(play, "shoot", 20, 19)
    round, view = GAME.explain(play.state, play.tables, play.state.seats[CHASER], None)
    assert round == 2
    assert "20 + 11 = 31 against Orla Quill's 🎲 19 + 12 = 31" in plain(view.lines[1])
    assert "critical overturns" in view.lines[1]
    shot = GAME.record(play.state, play.tables)["contests"][0]["acting"]
    assert (shot["key"], shot["sides"], shot["dice"]) == ("2/h1/action/1", 20, [20])


def test_the_referee_can_correct_scores_places_and_lost_turns():
    play = scene(CHASER, carrier=RIVAL)
    for ruling, words in (("score", "away +20"), ("place", "Juno Blythe 30, 2"), ("out", "Juno 2")):
        GAME.rulings[ruling].make(play, words)
    assert (play.state.scores, play.state.seats[RIVAL].out, play.state.quaffle) == (
        [0, 20],
        2,
        (29, 2),
    )
    with pytest.raises(Refusal, match="middle of a move"):
        GAME.rulings["out"].make(play, "Ada 1")


@pytest.mark.parametrize("seed", range(8))
def test_by_post_a_match_does_not_end_without_asking_a_lone_keeper(seed):
    play = new_play(GAME, str(seed), people=["h6"])
    play.close()
    play.settle(by_post=True)
    assert play.step and play.step.waiting == ["h6"]


def test_a_pause_can_be_ended_from_the_orders_that_it_is_for():
    play = new_play(GAME, people=["h6"])
    play.close()
    panel = GAME.panel(play.state, play.tables, play.state.seats["h6"])
    assert "go" in [choice.action for choice in panel.choices()]


def test_the_board_forgets_a_former_name():
    play = new_play(GAME, people="all")
    play.close()
    tell(play, "Ada Thorne scores!", headline=True)
    play.state.rename("Ada Thorne", "Zed")
    assert "Ada" not in str(GAME.board(play.state, play.tables).lines)
