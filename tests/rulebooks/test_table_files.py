import re

import pytest

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.games.abstract import GAME
from quidbot.rulebooks.tables import default_text, load_tables, read_text, table_named


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("deck.yaml", "abstract/deck.yaml"),
        ("My DECK (1).yml.txt", "abstract/deck.yaml"),
        ("house-rules-deck.yaml", "abstract/deck.yaml"),
        ("abstract-rules_2.yaml", "abstract/rules.yaml"),
        ("fs3.yaml", "common/fs3.yaml"),
    ],
)
def test_a_copy_is_known_by_its_name(name, file):
    assert table_named(GAME, name) == file


def test_an_unknown_name_is_told_the_known_ones():
    with pytest.raises(Refusal, match=r"deck\.yaml"):
        table_named(GAME, "cards.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_reads_the_same_however_notepad_saved_it(encoding):
    assert read_text("a: 0 / 4 ★\r\n".encode(encoding), "a.yaml") == "a: 0 / 4 ★\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\3\4\0\0", "plain text"),
        (b"{\\rtf1 luck: 2}", "plain text"),
        (b"#" * 300_001, "over 300 kB"),
    ],
    ids=["word", "textedit", "large"],
)
def test_what_is_not_a_table_is_refused(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(content, "a.yaml")


def test_a_table_saved_as_windows_text_keeps_its_accents():
    line = "scene: Zoë swerves past the café’s awning.\n"
    assert read_text(line.encode("cp1252"), "a.yaml") == line


def test_an_fs3_file_uploaded_before_the_correction_rolls_as_ares_does():
    older = re.sub(r" *ares_pools:.*\n", "", default_text("common/fs3.yaml"))
    tables = load_tables(games.get("abstract"), {"common/fs3.yaml": older}, {"fs3.edition": "3.3"})
    assert tables.fs3.rules.ares_pools
