"""Comparing a channel with the history that the database holds."""

import json
import re
from difflib import unified_diff

from quidbot.core.text import plain
from tests.process.world import is_board, text_of

_TOLD = re.compile(r"seed's hash|Reason: \w+|^### .*", re.MULTILINE)
_UNMARKED = ("### How it ended", "### Full time, corrected")


def owed(bot, channel):
    """A mark for each post that the match's entries call for, in order."""
    sql = (
        "SELECT body FROM entries JOIN matches ON entries.server = matches.server AND match = id "
        "WHERE channel = ? ORDER BY id, number"
    )
    marks = []
    for (body,) in bot.query(sql, channel.id):
        entry = json.loads(body)
        marks += ["seed's hash"] * (entry["kind"] == "opening")
        marks += [f"Reason: {entry['reason']}"] * bool(entry["reason"])
        marks += [plain(note["title"]) for note in entry["notes"] if note["title"]]
        marks += ["Full time"] * entry["ended"]
    return marks


def shown(channel):
    posts = [text_of(post) for post in channel.posts() if not is_board(post)]
    found = [mark for post in posts for mark in _TOLD.findall(post)]
    return [mark.removeprefix("### ") for mark in found if mark not in _UNMARKED]


def faults_in(bot, channel):
    """Every post once and in order, and below them one board: the one that the bot will edit."""
    faults = []
    if changes := list(unified_diff(owed(bot, channel), shown(channel), "owed", "shown", n=2)):
        faults.append("\n".join(map(str.strip, changes)))
    boards = [int(each["id"]) for each in channel.boards()]
    known = bot.of_match(channel, "json_extract(board, '$.message')")
    if boards != [known] or int(channel.posts()[-1]["id"]) != known:
        faults.append(f"the board is {known}, but the channel has {boards}")
    return faults
