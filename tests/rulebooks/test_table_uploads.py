import re

import pytest

from quidbot.core.errors import Refusal
from quidbot.games.abstract import GAME
from quidbot.rulebooks.tables import default_text, load_tables

FILE = "common/fs3.yaml"
TEXT = default_text(FILE)
LUCK_LINE = TEXT.splitlines().index("luck_dice: 5") + 1


def with_luck(value):
    return TEXT.replace("luck_dice: 5", f"luck_dice: {value}")


@pytest.mark.parametrize(
    "text",
    [
        with_luck(7),
        "\ufeff" + with_luck(7).replace("\n", "\r\n"),
        f"```yaml\n{with_luck(7)}```",
        with_luck(7).replace(" ", "\xa0"),
    ],
    ids=["plain", "notepad", "code block", "hard spaces"],
)
def test_an_upload_replaces_its_file(text):
    assert load_tables(GAME, {FILE: text}).fs3.luck_dice == 7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_luck("lots"), f"line {LUCK_LINE} (luck_dice)"),
        (with_luck("1.0e+999"), "but it is '1.0e+999'"),
        (with_luck("x" * 5000), f"line {LUCK_LINE}: this text is over 4,000"),
        (with_luck("5\nluck_dice: 6"), "appears twice"),
        (with_luck("5\nluck: 6"), "no such entry"),
        ("", "as in the default file"),
        (TEXT + "".join(f"k{n}: 1\n" for n in range(20)), "…and 12 more."),
    ],
    ids=lambda value: value[-20:],
)
def test_a_fault_is_named_with_its_line(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        load_tables(GAME, {FILE: text})
