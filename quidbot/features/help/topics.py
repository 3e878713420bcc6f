"""The pages of `/help` that read the same for everyone."""

from typing import NamedTuple

from quidbot import games
from quidbot.core.text import bold, command, small
from quidbot.core.view import Menu, View
from quidbot.core.words import find
from quidbot.db.ledger import COPIES_GO_IN_DAYS
from quidbot.features.common.request import Request
from quidbot.features.help import buttons
from quidbot.features.server_data.departures import DAYS_KEPT


class Topic(NamedTuple):
    title: str
    commands: dict[str, str]  # Each with what it is for.
    footnote: str = ""


_OTHER_GAMES = [games.get(name) for name in games.NAMES if name != games.MAIN]

_PRIVACY = (
    "I keep your account's id beside your characters, moves and replies, and what you write in a "
    "match's channel until soon after full time. I use them only to run this server's games.",
    f"What you remove leaves my backups within {COPIES_GO_IN_DAYS} days. All of a server's data "
    f"goes {DAYS_KEPT} days after it removes me.",
)

# Buttons carry the keys.
TOPICS = {
    "playing": Topic(
        "Playing",
        {
            "match join": "check in, or take a seat, even late",
            "panel": "all your characters, and what each is asked",
            "orders": "what to play whenever you have not chosen",
            "match explain": "where a number came from",
            "match leave": "step away without holding anyone up",
            "rules": "the tables and the deck",
            "roll": "dice outside a match",
            "odds": "the exact chances of a roll",
        },
        "From a MUSH? Mention me, and then type +help.",
    ),
    "refereeing": Topic(
        "Refereeing",
        {
            "match new": "open a match here, as its referee",
            "match practice": "the same, with built-in teams and the computer",
            "match next": "close the step, answering for whoever has not",
            "match undo": "take back a step or a ruling",
            "match deadline": "how long steps wait",
            "referee desk": "pause, substitute, correct, end or hand over",
        },
    ),
    "characters": Topic(
        "Characters and teams",
        {
            "character create": "a name, team and position are enough",
            "character claim": "take a character whom nobody plays",
            "character show": "a sheet",
            "character edit": "change one; staff approve stats",
            "team show": "a team's seven and reserves",
            "team edit": "captains: colour, emoji and deputy",
            "injury describe": "say what a Scar looks like",
        },
    ),
    "seasons": Topic(
        "Seasons and stories",
        {
            "season table": "the standings",
            "season fixtures": "who plays whom, and the results",
            "season schedule": "give a fixture or a friendly a time",
            "glory": "House Points or League Points",
            "leaders": "who leads for glory, Snitches and more",
            "career": "a character's record",
            "forecast": "who is likely to win a fixture",
            "log": "a match and its poses, to keep",
        },
    ),
    "server": Topic(
        "Running the server",
        {
            "setup": "referee role, results channel, time zone, and my permissions",
            "roster import": "characters and teams from a file",
            "character waiting": "sheets to approve",
            "season create": "start a league or a cup",
            "houserules show": "the Snitch's value, luck, and your own tables",
            "injury heal": "clear a character's lasting Injuries",
            "match list": "every open match",
            "data download": "all that I hold on this server",
        },
    ),
    "privacy": Topic(
        "Privacy and problems",
        {
            "pose list": "remove your words from a log",
            "data unlink": "remove your account from my records",
            "data erase": "Manage Server: erase all that I hold on this server",
        },
    ),
    "games": Topic(
        "Other games",
        {f"play game:{game.name}": game.blurb for game in _OTHER_GAMES},
        "The computer takes every seat that nobody does.",
    ),
}


def menu() -> Menu:
    return Menu("More help…", [buttons.HELP(topic.title, key) for key, topic in TOPICS.items()])


def page(request: Request, key: str) -> View:
    topic = TOPICS[find(key, TOPICS, "help topic")]
    lines = [f"{command(name)} {use}" for name, use in topic.commands.items()]
    if topic.footnote:
        lines.append(small(topic.footnote))
    if topic is TOPICS["privacy"]:
        lines = [*_PRIVACY, "", *lines, "", _reporting(request.contact)]
    return View(topic.title, lines, [[buttons.HELP("What can I do here?", "")], menu()])


def _reporting(contact: str) -> str:
    host = f"my host, {contact}" if contact else "whoever hosts me"
    return f"{bold('To report a problem,')} or for the full privacy policy, write to {host}."
