import csv
import json
from pathlib import Path

import pytest

from quidbot.analysis.proving import prove
from quidbot.core.errors import Refusal
from quidbot.games.abstract import GAME
from quidbot.rulebooks.tables import compile_tables, default_text, load_tables, parse
from tests.games.abstract.pitch import AWAY, HITS, HOME, Pitch

with (Path(__file__).parents[2] / "data" / "quidditch-table.csv").open() as file:
    CELLS = {
        (row["table"], row["level"], int(row["column"])): (
            int(row["fatigue"]),
            int(row["performance"]),
            row["star"] == "1",
        )
        for row in csv.DictReader(file)
    }
STYLES = ["cautious", "defensive", "aggressive", "reckless"]
READERS = {"h1": "chaser_beater", "h4": "chaser_beater", "h6": "keeper", "h7": "seeker"}


def test_all_108_cells_are_read_by_position_roll_status_and_style():
    seen = {}
    for first, status in enumerate(["winning", "even", "losing"], 1):
        for column, style in enumerate(STYLES, first):
            for level, hits in HITS.items():
                pitch = Pitch().declaration(2).declare(**dict.fromkeys(READERS, style))
                pitch.fly(status, **dict.fromkeys(READERS, hits))
                for seat, table in READERS.items():
                    flight = pitch.now.flights[seat]
                    cell = seen[table, level, column] = (
                        flight.fatigue,
                        flight.performance,
                        flight.star,
                    )
                    assert cell == CELLS[table, level, column]
    assert len(seen) == 108


@pytest.mark.parametrize(
    ("status", "earned"),
    [("losing", [0, 0, 1, 2, 3, 5]), ("even", [0, 0, 2, 3, 4, 5]), ("winning", [0, 0, 3, 4, 5, 6])],
)
def test_the_off_line_table(status, earned):
    for hits, each in zip(HITS.values(), earned, strict=True):
        pitch = Pitch({"rules.level": "professional"}, offline=HOME).fly(status, team1=hits)
        assert [pitch.now.flights[seat].performance for seat in HOME] == [each] * 6 + [0]


def test_the_worked_round_totals_31_each():
    winning = "cautious 1, defensive 2, aggressive 1, reckless 2, aggressive 2, defensive 2"
    losing = "reckless 2, aggressive 1, defensive 2, cautious 4, defensive 2, aggressive 2"
    rows = [row.split() for row in f"{winning}, cautious 2, {losing}, reckless 4".split(", ")]
    grid = json.loads(compile_tables(GAME))["determination"]["chaser_beater"]
    one_table = {"determination.keeper": grid, "determination.seeker": grid}  # As the example has.
    pitch, fliers = Pitch(one_table).declaration(2), HOME + AWAY
    pitch.declare(**{seat: style for seat, (style, _) in zip(fliers, rows, strict=True)})
    pitch.load("strategy", team1=3, team2=1)
    pitch.load("broomflying", **{s: int(hits) for s, (_, hits) in zip(fliers, rows, strict=True)})
    pitch.until("moment")
    while pitch.state.moment:
        pitch.rule("skip")

    flights = list(pitch.now.flights.values())
    assert [f.fatigue for f in flights] == [0, 0, -3, -3, -2, 0, 0, -5, -5, -3, -1, -3, -4, -4]
    assert [f.performance for f in flights] == [2, 5, 4, 5, 6, 5, 4, 2, 2, 5, 8, 5, 4, 5]
    assert [n for n, flight in enumerate(flights) if flight.star] == [6, 7, 12, 13]
    assert [(t.status, t.performance, t.points) for t in pitch.now.teams] == [
        ("winning", 31, 30),
        ("losing", 31, 30),
    ]


@pytest.mark.parametrize(
    ("file", "right", "wrong", "place", "cause"),
    [
        ("determination", "-8 / -5", "-8", "embarrassing_failure > item 6", "Fatigue / Perf"),
        ("determination", "-7 / -2", "7 / -2", "chaser_beater > failure", "less than or equal"),
        ("determination", ",   -7 / -2", "", "chaser_beater > failure", "at least 6"),
        ("determination", "reckless: 6", "reckless: 7", "columns > losing > reckless", "it is 7"),
        ("offline", "success: 3, good_success: 4,", "success: 3,", "winning", "good_success is"),
        ("rules", "last_round:", "final_round:", "final_round", "no such entry"),
        ("rules", "players_roll: false", "players_roll: maybe", "players_roll", "true or false"),
        ("rules", "per_goal: 10", "per_goal: 0", "performance_per_goal", "it is 0"),
        ("deck", "title: Hawkshead", "title: Penalty", "", "two moments are called penalty"),
        ("deck", "snitch: true", "goals: 1", "", "must have `snitch: true`"),
        ("deck", "goals: 2}", "snitch: true}", "moments > item 7", "for Seekers only"),
        ("deck", "    rival: keeper\n", "", "moments > item 1", "needs `rival"),
    ],
)
def test_a_wrong_table_is_refused_with_file_place_and_cause(file, right, wrong, place, cause):
    name = f"abstract/{file}.yaml"
    good = default_text(name)
    with pytest.raises(Refusal) as refusal:
        load_tables(GAME, {name: good.replace(right, wrong, 1)})
    message = str(refusal.value)
    assert message.startswith(f"{name}, line ") and place in message and cause in message
    if file != "deck":
        assert f"line {good[: good.index(right)].count(chr(10)) + 1} (" in message


def deck_with(skill):
    deck = default_text("abstract/deck.yaml").replace("skill: seeker", f"skill: {skill}", 1)
    return {"abstract/deck.yaml": deck}


@pytest.mark.parametrize(
    ("slip", "meant"), [("seekr", "seeker"), ("seeking", "seeker"), ("flying", "broomflying")]
)
def test_a_slip_for_a_skill_is_refused_on_upload_but_a_stored_deck_still_loads(slip, meant):
    uploads = deck_with(slip)
    with pytest.raises(Refusal, match=rf"line \d+ .*The nearest is {meant}"):
        prove(uploads, uploads, {})
    assert load_tables(GAME, uploads).deck.chase.options[0].rolls[0].skill == slip


@pytest.mark.parametrize(("typed", "skill"), [("charms", "charms"), ("Seeker", "seeker")])
def test_a_further_skill_or_a_capital_is_accepted(typed, skill):
    tables = parse(GAME.tables_type, compile_tables(GAME, deck_with(typed), fresh=True))
    assert tables.deck.chase.options[0].rolls[0].skill == skill


def test_a_style_may_have_a_capital():
    rules = default_text("abstract/rules.yaml").replace("style: defensive", "style: Reckless")
    assert load_tables(GAME, {"abstract/rules.yaml": rules}).rules.first_style == "reckless"


def test_a_deck_with_no_cast_of_its_own_plays_with_scenes():
    def option(effect):
        return {"label": "Go", "win": {"text": "Yes.", **effect}, "lose": {"text": "No."}}

    card = {"title": "Any", "positions": ["chaser", "beater", "keeper", "seeker"], "scene": "Now."}
    chase = card | {"title": "End", "positions": ["seeker"], "options": [option({"snitch": True})]}
    deck = {"chase": chase, "moments": [card | {"options": [option({"goals": 1})]}]}
    pitch = Pitch(uploads={"abstract/deck.yaml": json.dumps(deck)}, scenes=True).fly(h2=6)
    assert [part.role for part in pitch.state.moment.parts] == ["star", "rival", "mate"]
    pitch.until("posing").declaration(7).declare().fly().play_out()
    assert pitch.state.catcher == "h7" and "{" not in pitch.posts()
