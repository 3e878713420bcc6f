import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from quidbot import games
from quidbot.cli import app
from quidbot.features.match import verify

ROSTER = Path(__file__).parents[1] / "data" / "four-houses.csv"


def auto(*arguments):
    words = ["play", "--auto", *map(str, arguments)]
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


@pytest.mark.parametrize("game", games.NAMES)
def test_every_game_ends_sealed_with_dice_that_verify(game):
    printed = auto("--game", game, "--seed", 3, "--json")
    record = json.loads(printed)
    assert (record["game"], record["status"], record["ending"]) == (game, "sealed", "played")
    assert verify.verify(printed.encode())[0] > 0


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_the_same_seed_prints_the_same_bytes(form):
    assert auto("--seed", 0, *form) == auto("--seed", 0, *form) != auto("--seed", 1, *form)


def test_all_that_the_record_tells_is_printed_in_order():
    arguments = "--game", "duel", "--option", "size=2", "--seed", 5
    history = json.loads(auto(*arguments, "--json"))["history"]
    told = [line for entry in history for line in entry["told"]]
    assert len(told) > 10
    assert [line for line in auto(*arguments).splitlines() if line in told] == told


def test_a_rosters_names_stay_text(tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text(ROSTER.read_text("utf-8").replace("Gryffindor", "[red]:smile:\\"), "utf-8")
    assert "Match 1: [red]:smile:\\ v " in auto("--roster", roster, "--seed", 1)


def test_a_database_keeps_each_match(tmp_path):
    numbers = [json.loads(auto("--db", tmp_path / "q.db", "--json"))["match"] for _ in range(2)]
    assert numbers == [1, 2]
