from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import discord
import pytest
from PIL import Image

from quidbot import games
from quidbot.bot.messages import compose
from quidbot.core.state import Ending
from quidbot.core.view import View
from quidbot.render import to_png
from tests.bot.server import titles_of
from tests.features.match.matches import lobby, record
from tests.games.support import new_play


def played(seed):
    play = new_play(games.get("abstract"), seed)
    play.play_out()
    return play


@pytest.mark.parametrize("seed", "123")
def test_the_card_agrees_with_what_the_channel_was_told(seed):
    play = played(seed)
    card, names = play.match_card(), [side.name for side in play.state.sides]
    posts = {note.title: note.lines for note in play.notes}
    totals = [0, 0]
    for round in card.rounds:
        totals = [total + points for total, points in zip(totals, round.points, strict=True)]
        told = posts[f"Round {round.number}: the score"][-1]
        assert f"{names[0]} {totals[0]}, {names[1]} {totals[1]}" in told
    assert totals == card.scores
    starred = {note.title.partition(":")[0] for note in play.notes if note.title.startswith("⭐")}
    assert {f"⭐ {moment.title}" for moment in card.moments} == starred
    goals = [sum(count for _, count in scorers) for scorers in card.scorers]
    assert 10 * sum(goals) + 150 == sum(card.scores)
    assert card.catch.name == play.state.seats[play.state.catcher].name


def test_an_abandoned_match_has_no_winner_and_no_player_of_the_match():
    play = played("1")
    play.finish(Ending.ABANDONED)
    card = play.match_card()
    assert (card.winner, card.best) == (None, None) and card.verdict.startswith("Abandoned")


def test_cards_drawn_at_once_are_the_same_as_one_by_one_and_in_the_teams_colours():
    cards = [played(seed).match_card() for seed in "123"]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(to_png, cards))
    assert together == [to_png(card) for card in cards]
    image = Image.open(BytesIO(together[0]))
    bands = ["#" + bytes(image.getpixel((10, y))).hex() for y in (40, 130)]
    assert bands == [side.colour.lower() for side in cards[0].sides]


async def test_without_attach_files_the_card_is_a_table_of_text():
    play = played("1")
    card = play.match_card()
    [post] = await compose([View(picture=card)], discord.Permissions(attach_files=False))
    assert not post.files and f"The catch: {card.catch.name}" in post.content
    rows = [line.replace("▲", "").split() for line in post.content.splitlines()]
    assert ["Total", *map(str, play.state.scores)] in rows
    assert all([str(each.number), *map(str, each.points)] in rows for each in card.rounds)


def closing(server):
    return next(p for p in server.posts() if "Full time" in titles_of(p))


async def test_full_time_brings_the_card_with_alt_text(server):
    await lobby(server)
    await server.move_on_until("Full time")
    home, away = (await record(server))["teams"]
    [picture] = closing(server).attachments
    assert f"Gryffindor {home['score']}, Slytherin {away['score']}" in picture.description
    assert "Player of the match" in picture.description
