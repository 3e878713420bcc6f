import json
import re
from pathlib import Path

import pytest
from prompt_toolkit.document import Document
from typer.testing import CliRunner

from quidbot import games
from quidbot.cli import app
from quidbot.cli.terminal import server
from quidbot.cli.terminal.completion import Commands
from quidbot.features.match import verify

ROSTER = Path(__file__).parents[1] / "data" / "four-houses.csv"
DECLARING = ["+match/join Ada", "+match/start", "+move roll", "+match/next"]


def play(lines, *arguments):
    words = ["play", "--seed", "1", *map(str, arguments)]
    script = lines if isinstance(lines, bytes) else "\n".join(lines)
    result = CliRunner().invoke(app, words, input=script, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def answer(lines, *arguments):
    """What the last line printed."""
    return play(lines, *arguments).rpartition(f"> {lines[-1]}\n")[2]


def test_a_match_from_a_script():
    rounds = ["+style reckless", "+move roll", "+match/next"] * 25
    script = ["# Adela flies flat out.", "", "+match/join Adela", *rounds, "+match/seal"]
    printed = play(script, "--roster", ROSTER, "--json")
    assert verify.verify(printed.encode())[0] > 0
    adela = json.loads(printed)["rounds"][1]["teams"][0]["players"][0]
    assert (adela["name"], adela["style"]) == ("Adela Quarrie", "reckless")


@pytest.mark.parametrize("game", games.NAMES)
def test_moving_on_reaches_full_time_in_every_game(game):
    assert "\nFull time\n" in play(["+match/next"] * 30, "--game", game)


@pytest.mark.parametrize("game", ["duel", "skirmish", "camp"])
def test_always_taking_the_first_choice_plays_a_seat(game):
    record = json.loads(play(["1", "+match/start", *["1"] * 4], "--game", game, "--json"))
    assert [each["kind"] for each in record["history"]].count("move") >= 3


def test_the_dice_are_shown_on_request_and_the_ending_once():
    lines = ["+match/join Ada", "+match/start", "1", "1"]
    assert "🎲" not in play(lines, "--game", "grid")
    assert "🎲" in answer([*lines, "+details"], "--game", "grid")
    assert play(["+match/start"], "--game", "grid").count("catches the Snitch") == 1


def test_a_board_is_drawn_in_text():
    assert "@ Bludger" in answer(["1", "+match/start"], "--game", "tokens")


def test_the_same_script_and_seed_print_the_same():
    assert play([*DECLARING, "+match/end"]) == play([*DECLARING, "+match/end"])


def test_a_deadline_that_the_referee_sets_is_kept(tmp_path, monkeypatch):
    database = "--db", tmp_path / "q.db"
    play([*DECLARING, "+match/deadline 1m"], *database)
    assert "Round 2 · Declaration" in play([], *database)
    monkeypatch.setattr(server, "_STOPPED_AT", server._STOPPED_AT + 61)
    assert "Round 2 · Strategy" in play([], *database)


def test_a_database_resumes_its_open_match(tmp_path):
    database = "--db", tmp_path / "q.db"
    play(DECLARING, *database)
    resumed = play(["+style cautious", "+match/abandon"], *database, "--game", "duel")
    assert "Resuming match 1" in resumed
    assert "Ada Thorne will fly Cautious in round 2." in resumed
    assert "Match 2: Wizard Duel" in play([], *database, "--game", "duel")


def test_rolls_and_sheets_know_the_roster():
    assert re.match(
        r"<FS3> Jory Birtwhistle rolls Chaser \+ Body: ",
        answer(["+roll jory/chaser+body"], "--roster", ROSTER),
    )
    assert "Chaser in this match" in answer(["+sheet Adela"], "--roster", ROSTER)
    assert "Put a name first, as in Ann=Chaser" in answer(["+roll Chaser"])


def test_bad_lines_are_refused_and_play_goes_on():
    printed = play(b"\xef\xbb\xbf+fly\r\n\xff\xfe\n99\n+match/end/x\nnext\nquit\n+match/end\n")
    assert "There is no command called “fly”" in printed
    assert "A choice must be a whole number from 1 to" in printed
    assert "Round 1" in printed
    assert "Full time" not in printed


def test_the_log_is_saved_from_its_numbered_choice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ended = [*DECLARING, "+match/end"]
    log = re.search(r"\[(\d+)\] Log", answer(ended))[1]
    assert "Saved as" in answer([*ended, log])
    assert "Ada Thorne" in next(tmp_path.glob("*.html")).read_text("utf-8")


def test_the_record_never_overwrites_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "match-1.json").write_text("mine")
    assert "Saved as match-1-2.json" in answer(["+match/record"])
    assert (tmp_path / "match-1.json").read_text() == "mine"
    assert json.loads((tmp_path / "match-1-2.json").read_bytes())["game"] == "abstract"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["+match/adjust Ada = luck +2 / Fine pose"], "luck: +2, now 3. Reason: Fine pose"),
        (["+match/adjust Ada=speed 2"], "Choose score, fatigue, luck or glory"),
        (["+match/offline Ada/Gone"], "Ada Thorne is off-line. Reason: Gone"),
        (["+match/offline Ada", "+match/back Ada"], "Ada Thorne is back."),
        (["+match/substitute Hal=Ben"], "Hal Brewer comes on for Ben Okafor"),
        (["+match/appoint Ben"], "Ben Okafor is now Gryffindor's captain"),
        (["+referee/appoint Cleo=dep/Why"], "Cleo Marsh is now Gryffindor's deputy. Reason: Why"),
        (["+match/rule seeker Pax reckless"], "While off-line, Pax Winter flies Reckless"),
        (["+match/act Pax=declare cautious"], "Done for Pax Winter"),
        (["+match/act Pax"], "Acting for Pax Winter"),
        (["+match/injury Ada"], "🩹 Injury"),
        (["+match/moment won"], "No Star Moment is open"),
        (["+match/pick Penalty"], "No Star Moment is open"),
        (["+match/undo Oops"], "Reason: Oops"),
        (["+match/pause Tea", "+match/resume"], "The clock is running again"),
        (["+match/deadline posing=10m"], "The posing step now lasts 10 minutes"),
        (["+match/deadline 1m", "+match/extend 5m"], "This step has 5 minutes more"),
        (["+match/pace post"], "now played by post"),
        (["+match/explain Ada=1"], "Moves\nroll by their player"),
        (["+match/forfeit away/Rain"], "Slytherin forfeit, so Gryffindor win"),
        (["+match/undo", "+done"], "Round 2"),
        (["+match/undo", "+match/hold"], "Posing stays open"),
        (["+match/undo", "+match/hold", "+match/release"], "Posing ends once"),
        (["+match/count"], "only practice"),
        (["+match/end", "+match/seal"], "seed was 1"),
        (["+match/end"], "The match ends as it stands"),
        (["+match/start"], "started already. +match/next moves it on"),
        (["+match/leave"], "The match will cover for Ada Thorne"),
        (["+match"], "Round 2 · Declaration"),
        (["+match/abandon", "+match/practice pace=post players_roll=yes"], "Match 2: "),
        (["+luck hinder Pax"], "−5 on Pax Winter's Broomflying"),
        (["+luck"], "[1] +5 dice for me"),
        (["+orders Ada="], "Standing orders for Ada Thorne"),
        (["+match/desk", "2", "2=-"], "Undone: "),
        (["+help move"], "declare <Style>"),
        (["+help +match/adjust"], "+match/adjust Ann=fatigue 2/Second wind"),
    ],
    ids=lambda each: each[-1] if isinstance(each, list) else "",
)
def test_each_command_reaches_its_action(lines, expected):
    assert expected in answer([*DECLARING, *lines])


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("+match/adj", ["+match/adjust"]),
        ("+style r", ["Reckless"]),
        ("+style th", ["Ada Thorne"]),
        ("+style Ada=", ["Reckless"]),
        ("+match/offline Ada/a", []),
        ("+nonsense a", []),
    ],
)
def test_completion_follows_the_blanks(typed, offered):
    completer = Commands({"character": ["Ada Thorne"], "Style": ["Reckless"]})
    assert [each.text for each in completer.get_completions(Document(typed), None)] == offered
