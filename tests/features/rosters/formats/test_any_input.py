"""Whatever a reader is fed, it gives a sound result or a refusal."""

from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from quidbot.core.errors import Refusal
from quidbot.core.text import clean
from quidbot.core.words import fold
from quidbot.features.rosters.formats import read_abilities, read_roster, write_roster
from quidbot.games.abstract import GAME
from quidbot.mechanics.fs3 import ATTRIBUTES
from quidbot.rulebooks.tables import compile_tables, default_text, files_of, load_tables
from quidbot.rulebooks.yaml_reader import Document
from tests.features.rosters.formats.support import CLEAN, DATA, read

TABLES = {file: Document(default_text(file), file).data for file in files_of(GAME).values()}
SMALL = "\n".join(CLEAN.splitlines()[:4])
SAMPLES = [
    ("r.txt", (DATA / "pasted-from-discord.txt").read_bytes()),
    ("r.csv", (DATA / "four-houses-from-excel.csv").read_bytes()[:400]),
    *((f"r.{format}", write_roster(read(SMALL), format)) for format in ("yaml", "xlsx")),
]
WORDS = ["name", "team", "teams", "players", "position", "captain", "colour", "skills", "body"]
WORDS += ["owner", "Ann", "Reds", "Chaser", "Reserves", "(C)", "3", "-1", "1e99", "<@1>", "@", "🦁"]
MARKS = [*",;\t|:\n\n\n\"'()[]#*- ", "**", ": ", " - ", "  ", "\ufdd0", "\u202e", "ß", "²"]

words = st.sampled_from(WORDS) | st.text(max_size=4)
soup = st.lists(words | st.sampled_from(MARKS), max_size=40).map("".join)
grids = st.lists(st.lists(words | st.just(""), max_size=5).map(",".join), max_size=6).map(
    lambda rows: "name," + "\n".join(rows)
)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | words
trees = st.recursive(
    scalars, lambda below: st.lists(below, max_size=3) | st.dictionaries(words, below, max_size=4)
)


@st.composite
def damaged(draw, content):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        patch = draw(st.binary(max_size=3) | st.sampled_from(MARKS).map(str.encode))
        content = content[:start] + patch + content[start + draw(st.integers(0, 3)) :]
    return content


def outcome(reader, *arguments):
    """The result, or None after checking that the refusal is fit to show."""
    try:
        return reader(*arguments)
    except Refusal as refusal:
        assert all(line and line == clean(line) for line in str(refusal).split("\n"))
        return None


def check_roster(name, content):
    if roster := outcome(read_roster, name, content):
        names = [fold(entry.name) for entry in roster.entries]
        assert all(names) and len(set(names)) == len(names)
        assert {e.team for e in roster.entries} <= {None, *(t.side.name for t in roster.as_teams())}
        assert all(remark == clean(remark) for remark in roster.remarks)
        for entry in roster.entries:
            check_ratings(entry.over(None).abilities)


def check_ratings(abilities):
    for name, rating in abilities.items():
        assert 1 <= rating <= 4 if name in ATTRIBUTES else 0 <= rating <= 12


def check_upload(file, text):
    if outcome(compile_tables, GAME, {file: text}):
        assert load_tables(GAME, {file: text}).fs3.rules.level_by_hits


@given(st.sampled_from(["r.csv", "r.txt", "r.yaml"]), (soup | grids).map(str.encode) | st.binary())
def test_any_roster_file(name, content):
    check_roster(name, content)


@pytest.mark.parametrize(("name", "content"), SAMPLES, ids=[name for name, _ in SAMPLES])
@settings(max_examples=30)
@given(st.data())
def test_any_damaged_roster(name, content, data):
    check_roster(name, data.draw(damaged(content)))


@given(trees)
def test_any_yaml_roster(tree):
    check_roster("r.yaml", yaml.safe_dump(tree).encode())


@given(soup)
def test_any_line_of_abilities(line):
    if result := outcome(read_abilities, line):
        check_ratings(result[0])
        assert set(result[1].values()) <= set(ATTRIBUTES)


@settings(max_examples=30)
@given(st.sampled_from(sorted(TABLES)), st.data())
def test_any_damaged_table(file, data):
    text = data.draw(damaged(default_text(file).encode())).decode(errors="surrogateescape")
    check_upload(file, text)


@settings(max_examples=30)
@given(st.sampled_from(sorted(TABLES)), st.lists(st.integers(0, 99), max_size=7), trees)
def test_any_value_anywhere_in_a_table(file, path, value):
    root = [deepcopy(TABLES[file])]
    parent, key = root, 0
    for step in path:
        if (child := parent[key]) and isinstance(child, dict | list):
            keys = list(child) if isinstance(child, dict) else range(len(child))
            parent, key = child, keys[step % len(keys)]
    parent[key] = value
    check_upload(file, yaml.safe_dump(root[0]))
