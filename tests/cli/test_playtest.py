import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from quidbot.cli import app
from quidbot.core.errors import Refusal
from quidbot.rulebooks.tables import default_text

ROSTER = Path(__file__).parents[1] / "data" / "four-houses.csv"


def run(words, *more):
    arguments = [*words.split(), *map(str, more)]
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_odds_for_a_plain_roll():
    levels = json.loads(run("odds 3 --attribute 2 --json"))["levels"]
    assert list(levels.values()) == [1 / 32, 25 / 64, 27 / 64, 5 / 32, 0, 0]
    assert json.loads(run("odds 1 --edition 3.3 --json"))["levels"]["success"] == 3 / 8
    assert "Success: 42.2% · 57.8% for this or better" in run("odds 3")
    assert "20 dice (the limit)" in run("odds 25")


def test_a_simulation_gives_the_shares_of_styles_and_scenes():
    summary = json.loads(run("simulate --matches 10 --seed 1 --workers 1 --json"))
    assert set(summary["styles"]["keeper"]) == {"cautious", "defensive", "aggressive", "reckless"}
    assert sum(summary["styles"]["chaser"].values()) == pytest.approx(1)
    assert set(summary["in_a_scene"]) == {"all", "chaser", "beater", "keeper", "seeker"}
    assert summary["in_a_scene"]["all"] > 0.8


def test_odds_for_an_opposed_roll():
    outcomes = json.loads(run("odds 1 --vs 1 --json"))["outcomes"]
    assert len(outcomes) == 8
    assert {name: 16 * chance for name, chance in outcomes.items() if chance} == {
        "marginal_win": 3,
        "draw": 1,
        "both_fail": 9,
        "marginal_loss": 3,
    }
    assert "Win 18.8%, lose 18.8%" in run("odds 1 --vs 1")


def test_simulate_prints_the_published_json():
    printed = run("simulate --matches 4 --seed 3 --json --roster", ROSTER)
    document = json.loads(printed)
    assert document["matches"] == sum(document["wins"].values()) == 4
    assert list(document["wins"]) == ["home", "away", "draw"]
    assert document["rounds"]["median"] <= document["rounds"]["p95"] <= document["rounds"]["max"]
    assert run("simulate --matches 4 --seed 3 --json --roster", ROSTER) == printed


def test_simulate_compares_two_sets_of_house_rules_and_draws_them(tmp_path):
    table, chart = tmp_path / "short-rules.yaml", tmp_path / "chart.png"
    table.write_text(default_text("abstract/rules.yaml").replace("round: 20", "round: 2"), "utf-8")
    words = "simulate --matches 3 --set fs3.edition=3.3 --vs-set rules.last_round=1 --table"
    document = json.loads(run(words, table, "--json", "--chart", chart))
    assert (document["rounds"]["max"], document["vs"]["rounds"]["max"]) == (2, 1)
    assert chart.read_bytes().startswith(b"\x89PNG")
    assert "Second rules" in run(words, table)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("odds 3 --edition 4", "no edition called"),
        ("simulate --game chess", "no game called"),
        ("simulate --set ruls.luck=2", "Did you mean rules"),
        ("simulate --set rules.luck.more=2", "Set it as a whole"),
        ("simulate --set rules.luck=lots", "a whole number"),
        ("simulate --set rules.luck", "NAME=VALUE"),
        ("simulate --table missing.yaml", "Cannot read"),
        ("simulate --table pyproject.toml", "which table"),
        ("simulate --chart no/such/chart.png", "no folder"),
        ("simulate --preset star --roster x.csv", "either"),
    ],
)
def test_bad_input_is_refused_before_any_match_is_played(words, cause, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    with pytest.raises(Refusal, match=cause):
        run(words)
