"""`quidbot doctor`, `quidbot tables check`, and the files that a host starts from."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from quidbot.cli import app
from quidbot.cli.settings import PREFIX, Settings, read_settings
from quidbot.core.errors import Refusal
from quidbot.db.database import Database
from quidbot.rulebooks.copies import copy_name, players_of
from quidbot.rulebooks.tables import default_text
from tests.features.house_rules.support import RULES, adopt, edited

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / ".env.example").read_text("utf-8")
TOKEN = f"{'a' * 24}.{'b' * 6}.{'c' * 27}"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith((PREFIX, "DISCORD_"))]:
        monkeypatch.delenv(name)
    Path(".env").write_text(EXAMPLE.replace("TOKEN=", f"TOKEN={TOKEN}"))


@pytest.fixture
async def database():
    await (await Database.open(Path("quidbot.db"))).close()
    return Path("quidbot.db")


def run(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


def faults(*words):
    result = run("doctor", *words)
    found = re.findall(r"^FAULT (.*(?:\n  .*)*)", result.stdout, re.MULTILINE)
    assert result.exit_code == bool(found)
    assert TOKEN not in result.stdout
    return found


def execute(database, *statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(*statement)


def test_the_example_with_a_token_is_ready_and_nothing_is_created():
    assert faults() == []
    assert list(Path().iterdir()) == [Path(".env")]


def test_the_example_and_the_manual_have_every_setting_at_its_default():
    names = {PREFIX + name.upper() for name in Settings.model_fields if name != "token"}
    assert set(re.findall(r"QUIDBOT_\w+", EXAMPLE)) == names
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert set(re.findall(r"^\| `(QUIDBOT_\w+)`", manual, re.MULTILINE)) == names
    Path(".env").write_text(EXAMPLE.replace("#QUIDBOT", "QUIDBOT"))
    assert read_settings().model_dump() == Settings.model_construct().model_dump()


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        (EXAMPLE.encode(), "DISCORD_TOKEN is not set"),
        (TOKEN.encode(), "DISCORD_TOKEN is not set"),
        (b"DISCORD_TOKEN=123456789012345678", "not the application id"),
        (f"DISCORD_TOKEN={TOKEN}\nQUIDBOT_EDIT_DELAY=soon".encode(), "QUIDBOT_EDIT_DELAY"),
        (f"DISCORD_TOKEN={TOKEN}\nQUIDBOT_SHARD_IDS=[1]".encode(), "from 0 to 0"),
        (f"DISCORD_TOKEN={TOKEN}".encode("utf-16"), "UTF-8"),
    ],
    ids=["empty", "bare token", "application id", "word", "shards", "wide"],
)
def test_a_faulty_setting_is_named(env, cause):
    Path(".env").write_bytes(env)
    [fault] = faults()
    assert cause in fault


def test_slips_of_the_hand_are_noticed():
    Path(".env").rename(".env.txt")
    assert "Rename it" in faults()[0]
    Path(".env").write_text(f"DISCORD_TOKN={TOKEN}")
    assert "Is it DISCORD_TOKEN?" in run("doctor").stdout


def test_a_sound_database_is_left_as_it_was(database):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert faults() == []
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_database_that_would_stop_the_bot(database):
    Path("cut.db").write_bytes(database.read_bytes()[:10_000])
    execute(database, "PRAGMA user_version = 999")
    execute("other.db", "CREATE TABLE recipes (name)")
    for path, cause in {
        "cut.db": "damaged",
        "quidbot.db": "newer quidbot",
        "other.db": "not a quidbot",
        ".": "cannot be a database",
    }.items():
        [fault] = faults("--db", path)
        assert cause in fault


def test_one_fault_does_not_hide_another(database):
    Path(".env").unlink()
    execute(database, "INSERT INTO uploads VALUES (7, ?, ?)", (RULES, "luck: 3"))
    execute(database, "INSERT INTO servers VALUES (8, 'nonsense')")
    token, settings, rules = faults()
    assert "DISCORD_TOKEN" in token
    assert "Server 8's settings" in settings
    assert rules.startswith("Server 7") and RULES in rules


async def test_it_reads_beside_a_running_bot(server):
    await adopt(server, RULES, edited(RULES, "luck: 1 ", "luck: 4 "))
    await server.slash("match practice")
    report = run("doctor").stdout
    assert "sound, with 1 open match" in report
    assert "house rules of 1 server load" in report


def test_every_default_table_passes_the_check():
    for file in players_of():
        Path(copy_name(file)).write_text(default_text(file), "utf-8")
    report = run("tables", "check", *map(copy_name, players_of())).stdout
    assert report.startswith("No faults")
    assert "Quidditch Camp" in report


def test_a_table_is_known_by_its_folder_or_by_an_option():
    assert "Wizard Duel" in run("tables", "check", str(ROOT / "tables/duel/rules.yaml")).stdout
    Path("rules.yaml").write_text(edited(RULES, "dusk: 7", "dusk: 0"), "utf-8")
    with pytest.raises(Refusal, match="say which game"):
        run("tables", "check", "rules.yaml")
    with pytest.raises(Refusal, match=r"line 26 \(snitch > dusk\)"):
        run("tables", "check", "rules.yaml", "--game", "abstract")
    with pytest.raises(Refusal, match="Cannot read"):
        run("tables", "check", "deck.yaml")
