"""Whatever is done to any game's table, the upload's checks accept it or say why not."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from quidbot import games
from quidbot.features.house_rules.reading import Book, summary
from quidbot.rulebooks.copies import copy_name, read_copies
from quidbot.rulebooks.tables import compile_tables, default_text, files_of
from quidbot.rulebooks.yaml_reader import Document
from tests.features.rosters.formats.test_any_input import damaged, outcome, trees

each_game = pytest.mark.parametrize("game", list(map(games.get, games.NAMES)), ids=games.NAMES)


def check(game, file, content):
    """What is accepted can also be shown by /rules."""
    uploads = outcome(read_copies, [(copy_name(file), content)])
    if compiled := uploads and outcome(compile_tables, game, uploads):
        assert summary(Book(game, compiled)).lines


def a_file(game):
    return st.sampled_from(sorted(files_of(game).values()))


@each_game
@settings(max_examples=25)
@given(data=st.data())
def test_any_damage(game, data):
    file = data.draw(a_file(game))
    check(game, file, data.draw(damaged(default_text(file).encode())))


@each_game
@settings(max_examples=25)
@given(data=st.data(), value=st.integers(-1, 30) | trees, removed=st.booleans())
def test_any_entry_changed_or_removed(game, data, value, removed):
    file = data.draw(a_file(game))
    table = entry = Document(default_text(file), file).data
    for _ in range(data.draw(st.integers(1, 5))):
        if entry and isinstance(entry, dict | list):
            keys = list(entry) if isinstance(entry, dict) else range(len(entry))
            parent, key = entry, data.draw(st.sampled_from(keys))
            entry = parent[key]
    if removed:
        del parent[key]
    else:
        parent[key] = value
    check(game, file, yaml.safe_dump(table).encode())
