"""Editing tables as a server's manager would."""

import yaml

from quidbot.rulebooks.tables import default_text
from tests.bot.server import text_of

RULES, DECK = "abstract/rules.yaml", "abstract/deck.yaml"


def edited(file, old, new):
    text = default_text(file)
    assert old in text
    return text.replace(old, new, 1)


def deck_of(**card):
    """A deck with the usual chase and one other card, which is open to everyone."""
    ending = {"text": "It is over."}
    plain = {
        "title": "The Only Card",
        "positions": ["chaser", "beater", "keeper", "seeker"],
        "scene": "{player} has a moment.",
        "options": [{"label": "Try", "win": ending, "lose": ending}],
    }
    chase = yaml.safe_load(default_text(DECK))["chase"]
    return yaml.safe_dump({"chase": chase, "moments": [plain | card]})


def attached(file, text):
    return file.replace("/", "-"), text.encode()


async def upload(server, file, text, by=None, **given):
    return await server.slash("houserules upload", by, file=attached(file, text), **given)


async def adopt(server, file, text):
    assert "Tables accepted" in text_of(await upload(server, file, text))
