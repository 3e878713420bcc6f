"""The lobby, the odds on each choice, and a server's own tables."""

from itertools import islice, product

import pytest

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character
from quidbot.core.view import Menu
from quidbot.core.words import split
from quidbot.games.duel import GAME
from quidbot.games.duel.rules.odds import Exchange
from quidbot.games.duel.state import Cast
from quidbot.render import to_png
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables
from tests.games.duel.table import Table
from tests.games.support import LoadedDice, new_play, random_play, reloaded


def names(lineup):
    duel = new_play(GAME, lineup=lineup).state
    return [[wizard.name for wizard in duel.standing(side)] for side in (0, 1)]


def test_guests_face_each_other_and_the_teams_fill_the_gaps():
    lineup = practice_lineup()
    lineup.guests = [Character(name=name) for name in ("Ann", "Juno Blythe", "Cy")]
    assert names(lineup) == [["Ann", "Juno Blythe"], ["Cy", "Kit Varley"]]
    sides = new_play(GAME, lineup=lineup).state.sides
    assert [side.name for side in sides] == ["Ann's side", "Cy's side"]
    lineup.guests *= 3
    with pytest.raises(Refusal, match="at most 6"):
        names(lineup)


def test_short_teams_get_stand_ins():
    lineup = practice_lineup(options={"size": "3"})
    for team in lineup.teams:
        team.characters = []
    home, away = names(lineup)
    assert len(home) == 3 and len({*home, *away}) == 6


def test_a_profile_is_chosen_in_the_lobby():
    play = new_play(GAME, people="all", options={"home": "death-eater"})
    wizard = play.state.seats["h1"]
    play.make(wizard, "orders crucio")
    panel = GAME.panel(play.state, play.tables, wizard)
    play.make(wizard, next(c.action for c in panel.choices() if c.label == "Auror"))
    assert (wizard.role, wizard.will, wizard.order) == ("Auror", 2, None)


def test_the_odds_shown_are_those_worked_by_hand():
    table = Table().to_shoot()
    # Shooting 3+ is 4/6. Then the wound roll: 4+ is 1/2, and 3+ is 4/6.
    assert table.choice("Stupefy ·").label == "Stupefy · 33%"
    assert table.choice("Stupefy +").label == "Stupefy +2 · 44%"
    # Of 36 pairs of Shooting dice, each caster wins 14.
    assert table.choice("Stupefy ·").detail.endswith("if countered 19%, risk 19%")
    table.make("h1", "curse stupefy")
    # Protego fails in 8 pairs (4+ wounds), and is lower in 6 (5+) and higher in 6 (4+).
    assert table.choice("Protego").label == "Protego · risk 17% · hit 8%"
    assert table.choice("Nothing").label == "Nothing · risk 33%"


@pytest.mark.parametrize("counter", ["Protego", "Stupefy"])
def test_the_odds_agree_with_every_way_the_dice_can_fall(counter):
    table = Table({"h1": (2, 8), "a1": (11, 8)}).to_shoot()
    wizards, casts = (table["h1"], table["a1"]), (Cast("Stupefy"), Cast(counter))
    shown = Exchange(table.duel, table.tables, *wizards, *casts).odds()
    table.make("h1", "curse stupefy")
    hurt = {"h1": 0, "a1": 0}
    # The in-the-way roll needs 4+, so one face either side of it stands for all six.
    falls = list(product((3, 4), *[range(1, 7)] * 3))
    for fall in falls:
        play = reloaded(table.play, "unused")
        play.dice = dice = LoadedDice()
        purposes = ("in-the-way", "shooting", "counter-shooting", "wound")
        for purpose, face in zip(purposes, fall, strict=True):
            dice.load(face, purpose=purpose)
        play.make(play.state.seats["a1"], f"counter {counter}")
        for seat in hurt:
            hurt[seat] += 2 - play.state.seats[seat].wounds
    assert shown == pytest.approx((hurt["a1"] / len(falls), hurt["h1"] / len(falls)))


def test_the_move_menu_finds_cover_in_range():
    table = Table({"h1": (4, 8), "a1": (20, 8)})
    cover = next(c for c in table.board.choices() if c.label.startswith("Take cover") and c.detail)
    assert cover.action == "go 9,8"
    assert cover.detail == "In cover · your Curse lands 33% · theirs 17%"


def test_any_square_can_be_reached_by_column_then_row():
    table = Table()
    page = GAME.pages["squares"](table.duel, table.tables, table["h1"], "6")
    columns, rows = page.rows[:2]
    assert [choice.label for choice in columns.choices] == [f"Column {n}" for n in range(1, 8)]
    assert [choice.action for choice in rows.choices] == [f"go 6,{n}" for n in range(5, 12)]


@pytest.mark.parametrize("seed", "ab")
def test_three_a_side_offers_only_legal_choices_that_fit_discord(seed):
    options = {"size": "3", "home": "death-eater"}
    for play in islice(random_play(GAME, seed, options=options), 0, 160, 8):
        board = GAME.board(play.state, play.tables)
        assert len(board.rows) <= 4 and len(board.picture.text) <= 1200
        for menu in (row for row in board.rows if isinstance(row, Menu)):
            assert len({choice.action for choice in menu.choices}) == len(menu.choices) <= 25
        for choice in board.choices():
            assert len(choice.label) <= 80 and len(choice.detail) <= 100
            if split(choice.action)[0] in GAME.verbs:
                trial = reloaded(play, seed)
                assert trial.make(
                    trial.state.seats[choice.seat or play.step.waiting[0]], choice.action
                )
    assert to_png(board.picture).startswith(b"\x89PNG")


def test_a_server_can_add_a_curse():
    table = Table(settings={"spells.curses.Rictusempra": {"wounds": 1, "dances": 1}}).to_shoot()
    assert table.choice("Rictusempra").detail.startswith("1 Wound, dancing 1 round")
    table.clash("rictus", "nothing", 3, 4)
    assert (table["a1"].wounds, table["a1"].dancing_through) == (1, 2)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("ground.trees", [[2, 8]], "used twice"),
        ("ground.columns", 20, "off the table"),
        ("profiles.Auror.favours", "Crucio", "knows no such Curse"),
        ("spells.shield.name", "Lumos", "is taken"),
        ("rules.wound_roll", [{"up_to": 1, "needs": [4]}] * 2, "higher than the last"),
    ],
)
def test_unplayable_tables_are_refused(path, value, cause):
    with pytest.raises(Refusal, match=cause):
        load_tables(GAME, settings={path: value})


def test_the_rival_of_a_named_wizard_duels_in_their_own_name():
    lineup = practice_lineup().model_copy(update={"guests": [Character(name="Ann")]})
    duel = new_play(GAME, lineup=lineup).state
    assert [side.name for side in duel.sides] == ["Ann", duel.seats["a1"].name]


def test_a_renamed_wizard_answers_to_both_names():
    play = new_play(GAME, people="all")
    play.close()
    play.state.rename("Juno Blythe", "Zed")
    assert "Zed's personal Will" in GAME.rulings["will"].make(play, "Juno 1")
