"""What the manual of a release has shown still works. Each line of promised.txt is one promise."""

import json
import re
from pathlib import Path

from typer.testing import CliRunner

from quidbot import cli, games
from quidbot.softcode.language import Line
from tests.bot.server import DATA
from tests.promises import surface

PROMISED = Path(__file__).with_name("promised.txt").read_text(encoding="utf-8").splitlines()
DOCUMENTS = {
    "odds": ["odds", "7"],
    "odds --vs": ["odds", "7", "--vs", "5"],
    "simulate": ["simulate", "--matches", "5", "--seed", "1", "--workers", "1"],
    "roster check": ["roster", "check", str(DATA / "four-houses.csv")],
    "abstract record": ["play", "--auto", "--seed", "1"],
}


def after(head):
    found = [line.removeprefix(head) for line in PROMISED if line.startswith(head)]
    assert found, head
    return found


def words(head):
    return set(" ".join(after(f"{head} ")).split())


def test_slash_commands_take_their_options_and_need_no_new_one():
    commands = surface.slash_commands()
    for usage in after("/"):
        options = commands[re.sub(r" \[?\w+:\]?", "", usage)].parameters
        assert set(re.findall(r"(\w+):", usage)) <= {o.display_name for o in options}, usage
        assert {o.display_name for o in options if o.required} <= set(re.findall(r" (\w+):", usage))
    assert set(after("menu ")) <= set(commands)


def test_shell_commands_take_their_flags_and_settings():
    commands = surface.shell_commands()
    for usage in after("quidbot "):
        options = commands[f"quidbot {usage.partition(' --')[0]}"].params
        flags = {flag for each in options for flag in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", usage)) <= flags, usage
    assert words("settings") <= set(surface.settings())


def test_plus_commands():
    assert all(Line.read(typed).command() for typed in words("softcode"))


def test_games_keep_their_moves_rulings_and_options():
    for line in PROMISED:
        name, _, rest = line.partition(" ")
        if name in games.NAMES:
            game, (kind, *promised) = games.get(name), rest.split()
            options = {f"{key}={value}" for key, values in game.options.items() for value in values}
            offered = {
                "moves": {*game.verbs, *game.pages},
                "rulings": game.rulings,
                "options": options,
            }
            assert set(promised) <= set(offered[kind]), line


def test_json_keeps_its_keys():
    for name, arguments in DOCUMENTS.items():
        printed = CliRunner().invoke(cli.app, [*arguments, "--json"], catch_exceptions=False).stdout
        keys = set()
        json.loads(printed, object_hook=keys.update)
        assert words(f"json {name}:") <= keys, name
