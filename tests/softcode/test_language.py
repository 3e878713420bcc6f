from contextlib import suppress
from inspect import signature
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quidbot.core.errors import Refusal
from quidbot.core.text import command, plain
from quidbot.core.view import say
from quidbot.softcode.language import COMMANDS, Line, respelt

MANUAL = Path(__file__).parents[2] / "docs" / "softcode.md"


def read(typed):
    line = Line.read(typed)
    return line.command().name, line.command().read(line.words)


@pytest.mark.parametrize(
    ("typed", "name", "blanks"),
    [
        ("+STYLE  reckless", "style", ["", "reckless"]),
        ("+style Ann Lee = reckless", "style", ["Ann Lee", "reckless"]),
        ("+roll Ann=Chaser vs Bo/Keeper", "roll", ["Ann=Chaser vs Bo/Keeper", ""]),
        ("+roll/ref 6 # A bluff, #2", "roll/referee", ["6", "A bluff, #2"]),
        ("+match/adjust Ann=luck -1/a=b/c", "match/adjust", ["", "Ann", "luck", "-1", "a=b/c"]),
        ("+match/adjust #3=Ann=luck 1", "match/adjust", ["3", "Ann", "luck", "1", ""]),
        ("+match/undo #1 mistake", "match/undo", ["", "#1 mistake"]),
        ("2=home 10", "choose", ["2", "home 10"]),
        ("+match/appoint Ann/x=y", "match/appoint", ["Ann", "", "x=y"]),
        ("+play duel/size=3", "match/play", ["duel", "", "size=3"]),
        ("+match/new Red Caps V. Owls", "match/new", ["Red Caps", "Owls", ""]),
        ("+match/new Red Caps=Owls/pace=post", "match/new", ["Red Caps", "Owls", "pace=post"]),
        ("+referee/sub Hal=Ann", "match/substitute", ["Hal", "Ann", ""]),
        ("+match/panel", "panel", [""]),
    ],
)
def test_reading(typed, name, blanks):
    assert read(typed) == (name, blanks)


def test_the_wrong_shape_is_answered_with_the_right_one():
    with pytest.raises(Refusal) as refusal:
        read("+match/substitute Hal")
    assert "as in +match/substitute Hal=Ann" in plain(str(refusal.value))


@given(st.sampled_from(list(COMMANDS)), st.text("ab =/\n<@1>v|[]\\"))
def test_any_words_fill_every_blank_or_are_refused(name, words):
    with suppress(Refusal):
        assert len(read(f"+{name} {words}")[1]) == len(COMMANDS[name].blanks)


def test_every_command_has_a_working_example_and_is_in_the_manual():
    manual = MANUAL.read_text("utf-8")
    for each in COMMANDS.values():
        name, blanks = read(each.sample)
        assert name == each.name
        for action in filter(None, (each.run, each.unasked)):
            signature(action).bind(None, *blanks)
        assert f"`{each.shape}`" in manual


async def test_every_match_and_referee_slash_command_has_a_switch(server):
    groups = [server.env.bot.tree.get_command(name) for name in ("match", "referee")]
    switches = {f"match/{each.name}" for group in groups for each in group.commands}
    assert switches <= set(COMMANDS)


def test_commands_are_spelt_with_a_plus_where_they_can_be():
    line = " ".join(map(command, ("match next", "referee end", "panel", "roster import")))
    assert plain(respelt(say(line)).lines[0]) == "+match/next +match/end +panel /roster import"


@pytest.mark.parametrize("typed", ["+stlye reckless", "+match/jion Ann", "+style/x reckless"])
def test_a_misspelt_secret_is_still_a_secret(typed):
    assert Line.read(typed).private


def test_a_long_line_is_cut_before_it_is_read_and_then_refused():
    line = Line.read("+" + "ﷺ" * 100_000)
    assert len(line.name) <= 40
    with pytest.raises(Refusal, match="at most 600"):
        read("+roll " + "ﷺ" * 100_000)
