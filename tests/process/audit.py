"""Comparing a channel with the history that the database holds."""

import json
import re
from difflib import unified_diff

from quidbot.core.text import plain
from tests.process.world import is_board, text_of

_STRUCK_OUT = "corrected or withdrawn"
_TOLD = re.compile(rf"seed's hash|Reason: \w+|^### Full time|^### .*|{_STRUCK_OUT}", re.MULTILINE)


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
        marks += ["Full time"] * (entry["ended"] or entry.get("amends", False))
    return marks


def own_posts(bot, channel):
    """The match's. A notice that the bot has lost track of counts as one, and so as a fault."""
    sql = "SELECT value FROM notices, json_each(messages) WHERE channel = ?"
    notices = {str(message) for (message,) in bot.query(sql, channel.id)}
    return [post for post in channel.posts() if post["id"] not in notices]


def shown(posts):
    found = [mark for post in posts if not is_board(post) for mark in _TOLD.findall(text_of(post))]
    found = ["### Full time" if mark == _STRUCK_OUT else mark for mark in found]
    return [mark.removeprefix("### ") for mark in found if mark != "### How it ended"]


def faults_in(bot, channel):
    """Every post once and in order, and below them one board: the one that the bot will edit."""
    faults, posts = [], own_posts(bot, channel)
    if changes := list(unified_diff(owed(bot, channel), shown(posts), "owed", "shown", n=2)):
        faults.append("\n".join(map(str.strip, changes)))
    boards = [int(each["id"]) for each in channel.boards()]
    known = bot.of_match(channel, "json_extract(board, '$.message')")
    if boards != [known]:
        faults.append(f"the board is {known}, but the channel has {boards}")
    elif below := [text_of(post) for post in posts if int(post["id"]) > known]:
        faults.append(f"below the board: {below}")
    return faults
