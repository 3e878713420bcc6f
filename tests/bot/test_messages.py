"""Views within Discord's limits."""

import discord

from quidbot.bot.messages import as_one, as_text, compose
from quidbot.core.text import spoiler
from quidbot.core.view import Choice, View

ALLOWED = discord.Permissions.all()


async def test_a_board_that_is_too_long_keeps_its_score_foot_and_buttons():
    lines = [*(f"Player {n} " + "x" * 60 for n in range(90)), "", "Waiting for you."]
    view = View("Lions 10 – 20 Snakes", lines, [[Choice("Referee", "desk")]])
    full = as_one(await compose([view], ALLOWED))
    for board in (full, as_one(as_text(full))):
        assert board.content.startswith("### Lions 10 – 20 Snakes\nPlayer 0")
        assert board.content.endswith("Waiting for you.")
        assert (len(board.content) <= 4000, board.sections[0].rows) == (True, view.rows)


async def test_a_long_line_loses_no_word_and_its_spoiler_stays_hidden():
    words = [f"*{n}*" for n in range(800)]
    messages = await compose([View("Ada", [spoiler(" ".join(words))])], ALLOWED)
    pieces = [line for each in messages for line in each.sections[0].lines]
    assert len(messages) > 1
    assert all(len(each.content) <= 4000 for each in messages)
    assert all(piece.startswith("||") and piece.endswith("||") for piece in pieces)
    assert " ".join(pieces).replace("|", "").replace("\\", "").split() == words
