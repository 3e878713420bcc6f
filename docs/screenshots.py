"""Remakes the manual's screenshots from the real bot: `make screenshots`."""

import asyncio
import sys
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from PIL import Image

from tests.bot.browser import browser, open_page
from tests.bot.server import Server, hurry, labels, make_bot
from tests.bot.server import options as menu_entries

IMAGES = Path(__file__).parent / "images"
_WIDTH, _GUTTER, _GAP, _SCALE = 400, 60, 12, 1.5


class Studio:
    def __init__(self, server, chromium):
        self.server, self.chromium = server, chromium

    async def shoot(self, viewer, height=760, *, last=1, title=None):
        """The foot of the channel as this person sees it on a phone, from the `last` messages.

        With `title`, it starts at that heading instead.
        """
        env, channel = self.server.env, self.server.channel
        async with env.preview(channel, viewers=[viewer], layout="channel") as preview:
            page = await open_page(self.chromium, preview.url, (_WIDTH, 2400), _SCALE)
            await page.wait_for_function("() => [...document.images].every(i => i.complete)")
            messages = await page.locator("#channel-message-list > [data-message-id]").all()
            top, bottom = [await each.bounding_box() for each in (messages[-last], messages[-1])]
            if title:
                top = await messages[-last].get_by_text(title).first.bounding_box()
                top["y"] -= 22
            tall = min(height, bottom["y"] + bottom["height"] - top["y"])
            clip = {"x": _GUTTER, "y": top["y"], "width": _WIDTH - _GUTTER, "height": tall}
            png = await page.screenshot(clip=clip)
            await page.close()
        return Image.open(BytesIO(png)).convert("RGB")

    def fresh_channel(self):
        self.server.channel = self.server.guild.create_text_channel("quidditch-pitch")


def save(name, *shots):
    width = sum(shot.width + _GAP for shot in shots) - _GAP
    sheet = Image.new("RGB", (width, max(s.height for s in shots)), shots[0].getpixel((1, 1)))
    for number, shot in enumerate(shots):
        sheet.paste(shot, (number * (shot.width + _GAP), 0))
    sheet.quantize(256, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)
    print(f"docs/images/{name}.png")


async def match(studio):
    server = studio.server
    home, away, watcher = (server.member(name) for name in ("Robin", "Sam", "Alex"))
    await server.slash("match practice")
    await server.press(home, "Ada Thorne")
    await server.press(away, "Pax Winter")
    lobby = await studio.shoot(watcher, last=2, height=900)
    await server.press(home, "All of Gryffindor")
    await server.press(away, "All of Slytherin")
    await server.move_on_until("Round 2 · Declaration")
    for player, name in (
        (home, "Ada"),
        (home, "Dov"),
        (home, "Finn"),
        (away, "Kit"),
        (away, "Pax"),
    ):
        await server.slash("move", player, move="declare aggressive", character=name)
    declaration = await studio.shoot(watcher, 900)
    await server.press(home, "My panel")
    panel = await studio.shoot(home, 900)
    await server.press(server.referee, "Referee")
    desk = await studio.shoot(server.referee, 900)
    await _play_until(server, "Star Moment", home, away)
    moment = await studio.shoot(watcher, 900)
    await server.move_on_until("posing")
    cues = await studio.shoot(watcher, 900, last=2, title="Round 2")
    await _play_until(server, "Full time", home, away)
    card = await studio.shoot(watcher, 900, last=2, title="Full time")
    save("match", declaration, moment, card)
    save("player", lobby, panel, cues)
    save("referee", desk)
    save("card", card)


async def _play_until(server, text, *players):
    while text not in server.board_text():
        for player, style in zip(players, ("Aggressive", "Reckless"), strict=True):
            if style in labels(server.board()):
                await server.press(player, "All of them", await server.press(player, style))
        if text not in server.board_text():
            await server.slash("match next")


async def season(studio):
    server = studio.server
    await server.import_roster()
    await server.slash("season create", name="Quidditch Cup")
    for fixture in "1234":
        await server.slash("season play", fixture=fixture)
        for seat in [each for each in menu_entries(server.board()) if each.startswith("All of")]:
            await server.press(server.referee, seat)
        await server.move_on_until("Full time")
    shots = []
    for command, given in (("season table", {}), ("career", {"character": "Greta"})):
        await server.slash(command, **given)
        shots.append(await studio.shoot(server.referee, 1000))
    save("season", *shots)


async def games(studio):
    """Each game part-way through, beside the panel of someone who is playing it."""
    server = studio.server
    for game, options, steps in OTHER_GAMES:
        studio.fresh_channel()
        player, watcher = server.member(f"{game}-player"), server.member(f"{game}-watcher")
        await server.slash("play", game=game, options=options, pace="post")
        seats = list(menu_entries(server.board()))
        await server.press(player, next((s for s in seats if s.startswith("All of")), seats[0]))
        for _ in range(steps):
            await server.slash("match next")
        board = await studio.shoot(watcher, 1400)
        await server.press(player, "My panel")
        save(game, board, await studio.shoot(player, 1400))
        await server.slash("referee abandon")


OTHER_GAMES = [
    ("tokens", "", 4),
    ("grid", "", 4),
    ("duel", "size=2", 3),
    ("skirmish", "", 3),
    ("camp", "event=stichstock", 1),
]
SCENES = [match, season, games]


async def main(wanted):
    with TemporaryDirectory() as folder:
        database = Path(folder, "screenshots.db")
        async with simcord.run(make_bot(database)) as env, browser() as chromium:
            hurry(env)
            env.backend.bot_user.name = "quidbot"
            studio = Studio(Server(env, database), chromium)
            for scene in SCENES:
                seeds = (f"{scene.__name__}-{n}" for n in count())
                if not wanted or scene.__name__ in wanted:
                    studio.fresh_channel()
                    with patch("quidbot.features.match.opening.new_seed", seeds.__next__):
                        await scene(studio)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
