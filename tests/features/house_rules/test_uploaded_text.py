"""Whatever an uploaded table says, Discord shows it as typed and notifies nobody."""

import re

import yaml

from quidbot.rulebooks.tables import default_text
from tests.bot.server import markdown_of, text_of
from tests.features.house_rules.support import DECK, adopt, deck_of

BRACES = "{0} {player.name} {nobody} {{x}} %s ${team"
LIVE = [
    r"@everyone",
    r"@here",
    r"<@&",
    "<@42>",
    r"\[click\]\(",
    r"https://",
    r"\*\*loud",
    r"\|\|",
    r"<t:1>",
]


def prank(server):
    return (
        f"# @everyone @here <@&{server.staff_role.id}> <@42> <t:1> **loud** "
        "||hidden|| [click](https://a.test)"
    )


def assert_inert(server, messages):
    assert any(prank(server) in text_of(message) for message in messages)
    for message in messages:
        unescaped = re.sub(r"\\.", "·", markdown_of(message))
        assert [live for live in LIVE if re.search(live, unescaped)] == []
        assert not re.search("^# ", unescaped, re.MULTILINE)
    sent = [call.json for verb in ("POST", "PATCH") for call in server.requests(verb)]
    assert sent
    for allowed in (body["allowed_mentions"] for body in sent):
        assert not any(allowed.get(kind) for kind in ("parse", "users", "roles"))


async def test_a_deck(server):
    text, title = f"{prank(server)} {BRACES}", "@everyone **loud** {0}"
    option = {"label": "@here [click](x)", "win": {"text": text}, "lose": {"text": text}}
    option["rolls"] = [{"name": "<t:1> ||@here||"}]
    await adopt(server, DECK, deck_of(title=title, scene=f"{text} {{team}}", options=[option]))
    listing = await server.slash("rules", page="deck")
    card = await server.press(server.referee, title, await server.slash("rules", page="deck"))
    await server.slash("match practice")
    await server.move_on_until("Full time")
    assert re.search(re.escape(text) + " (Gryffindor|Slytherin)", server.channel_text())
    assert_inert(server, [listing.response.message, card.response.message, *server.posts()])


async def test_another_games_commentary(server):
    file = "tokens/commentary.yaml"
    commentary = yaml.safe_load(default_text(file))
    commentary["flips"] = {token: [prank(server)] for token in commentary["flips"]}
    await adopt(server, file, yaml.safe_dump(commentary))
    await server.slash("play", game="tokens")
    await server.press(server.referee, "Ada Thorne")
    await server.move_on_until("loud")
    assert_inert(server, server.posts())
