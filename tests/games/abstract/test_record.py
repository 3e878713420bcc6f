import json

import pytest
from pydantic import ValidationError

from quidbot.core.errors import Refusal
from quidbot.games.abstract import GAME
from tests.games.abstract.pitch import AMAZING, GOOD, GREAT, Pitch, text

KEYS = ("position", "online", "style", "dice", "level", "fatigue", "performance", "star")


@pytest.fixture
def pitch():
    pitch = Pitch(offline=["a2", "a7"]).fly("winning", h2=GREAT, team2=GOOD, a7=GOOD)
    pitch.rule("pick One on One")
    pitch.do("h2", "moment safe")
    return pitch


def test_the_record_has_the_published_shape(pitch):
    record = json.loads(json.dumps(GAME.record(pitch.state, pitch.tables)))
    assert [(team["name"], team["score"]) for team in record["teams"]] == [
        ("Gryffindor", 20),
        ("Slytherin", 10),
    ]
    (round,) = record["rounds"]
    home, away = round["teams"]
    assert round["number"] == 1
    assert (home["status"], home["performance"], home["points"]) == ("winning", 7 + 15 + 3, 20)
    players = {p["name"]: [p[key] for key in KEYS] for p in home["players"] + away["players"]}
    assert [players[name] for name in ("Ben Okafor", "Kit Varley", "Pax Winter")] == [
        ["chaser", True, "defensive", [8, 8, 8, 8, 3, 3, 3], "great_success", 0, 7, True],
        ["chaser", False, None, [8, 8, 3, 3], "good_success", 0, 2, False],
        ["seeker", False, "defensive", [8, 8, 3, 3, 3, 3, 3], "good_success", 0, 0, False],
    ]


def test_tallies_count_performance_moments_glory_and_the_snitch(pitch):
    pitch.declaration(5).declare().fly(h7=AMAZING).rule("rule won")
    result = pitch.result()
    tallies = {tally.name: tally for tally in result.tallies}
    ben, gita = tallies["Ben Okafor"], tallies["Gita Rao"]
    assert (ben.performance, ben.moments, ben.moments_won, ben.glory) == (7 + 3 + 4, 1, 1, 1)
    assert (gita.snitches, gita.glory, result.glory_worth, len(tallies)) == (1, 3, 5, 14)
    assert GAME.record(pitch.state, pitch.tables)["rounds"][1]["teams"][0]["points"] == 30 + 150


def test_explain_shows_where_each_number_came_from(pitch):
    def explained(seat, round=None):
        return text(GAME.explain(pitch.state, pitch.tables, pitch[seat], round)[1])

    ben = explained("h2")
    assert "Strategy: Solid Victory" in ben
    assert "7 dice: Broomflying +5, Reaction +2. 4 hits." in ben
    assert "Chaser and Beater table, row Great Success, column 2 (Winning and Defensive)" in ben
    assert "One on One: Wait for support, won" in ben and "+3 from scenes, is 25" in ben
    assert "Off-line table, Losing and Good Success" in explained("a2")
    assert "only to see whether a Star Moment comes" in explained("a7")

    pitch.declaration().declare(h2="reckless").until("strategy")
    assert explained("h2") == explained("h2", 1) == ben
    with pytest.raises(Refusal, match="no roll in round 2"):
        explained("h2", 2)


def test_a_saved_match_or_result_with_an_unknown_field_is_refused(pitch):
    state, result = pitch.state, pitch.result()
    for saved, load, body, fields in (
        (state, state.from_json, state.to_json().decode(), ("phase", "declared", "hits")),
        (result, result.model_validate_json, result.model_dump_json(), ("moments_won",)),
    ):
        assert load(body.encode()) == saved
        for field in fields:
            with pytest.raises(ValidationError, match="renamed"):
                load(body.replace(f'"{field}":', f'"renamed":0,"{field}":', 1).encode())
