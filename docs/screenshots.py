"""Remakes the manual's screenshots from the real bot: `make screenshots`."""

import asyncio
import re
import sys
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from PIL import Image

from quidbot.bot.demo_season import stage
from quidbot.features.match.current import Match
from tests.bot.browser import PHONE, browser, open_page
from tests.bot.server import Server, labels, make_bot, title_of
from tests.bot.server import options as menu_entries

IMAGES = Path(__file__).parent / "images"
_GUTTER, _GAP, _SCALE = 60, 12, 1.5


class Studio:
    def __init__(self, server, chromium):
        self.server, self.chromium = server, chromium

    async def shoot(self, viewer, message=None, tallest=1100):
        """A message as this person sees it on a phone: by default, their last."""
        env, channel = self.server.env, self.server.channel
        async with env.preview(channel, viewers=[viewer], layout="channel") as preview:
            page = await open_page(self.chromium, preview.url, (PHONE[0], 2400), _SCALE)
            await page.wait_for_function("() => [...document.images].every(i => i.complete)")
            which = f'="{message.id}"' if message else ""
            shown = page.locator(f"#channel-message-list > [data-message-id{which}]").last
            await shown.scroll_into_view_if_needed()
            box = await shown.bounding_box()
            size = {"width": PHONE[0] - _GUTTER, "height": min(box["height"], tallest)}
            png = await page.screenshot(clip={"x": _GUTTER, "y": box["y"], **size})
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
    robin, sam, watcher = (server.member(name) for name in ("Robin", "Sam", "Alex"))
    players = {robin: ["Ada Thorne", "Ben Okafor", "Dov Harker"], sam: ["Kit Varley", "Pax Winter"]}
    await server.slash("match practice")
    for player, names in players.items():
        for name in names:
            await server.press(player, name)
    lobby = await studio.shoot(watcher)
    await server.move_on_until("Round 2 · Declaration")
    for player, name in ((robin, "Ben"), (robin, "Dov"), (sam, "Pax")):
        await server.slash("move", player, move="declare aggressive", character=name)
    declaration = await studio.shoot(watcher)
    await server.slash("panel", sam, character="Pax")
    panel = await studio.shoot(sam)
    await server.press(server.referee, "Referee")
    desk = await studio.shoot(server.referee)
    await _play_until(server, "Resolution: Star Moment", players)
    moment = await studio.shoot(watcher)
    await server.move_on_until("posing")
    told = [post for post in server.posts() if re.fullmatch(r"Round \d+", title_of(post))][-1]
    cues = await studio.shoot(watcher, told, tallest=590)
    await _play_until(server, "Full time", players)
    card = await studio.shoot(watcher, server.posts()[-2])
    save("match", declaration, moment, card)
    save("player", lobby, panel, cues)
    save("referee", desk)
    save("card", card)


async def _play_until(server, text, players):
    while text not in server.board_text():
        for player in players:
            if "Aggressive" in labels(server.board()):
                await server.press(player, "All of them", await server.press(player, "Aggressive"))
        if text not in server.board_text():
            await server.slash("match next")


async def season(studio):
    server = studio.server
    captain, player = server.member("Robin"), server.member("Sam")
    await stage(server.env, server.guild, server.channel, server.referee, captain, player)
    shots = []
    for command, given in (("season table", {}), ("career", {"character": "Maeve"})):
        await server.slash(command, **given)
        shots.append(await studio.shoot(server.referee))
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
        await server.slash("match next")
        for _ in range(steps):
            await server.slash("move", player, **await server.do(_sound_move))
        board = await studio.shoot(watcher)
        await server.press(player, "My panel")
        save(game, board, await studio.shoot(player))
        await server.slash("referee abandon")


async def _sound_move(request):
    play = (await Match.here(request)).play
    seat = play.state.seats[play.step.waiting[0]]
    return {"move": play.game.policy(play, seat), "character": seat.name}


OTHER_GAMES = [
    ("tokens", "", 3),
    ("grid", "", 3),
    ("duel", "size=2", 3),
    ("skirmish", "", 3),
    ("camp", "event=stichstock", 0),
]
SCENES = [match, games, season]


async def main(wanted):
    with TemporaryDirectory() as folder:
        database = Path(folder, "screenshots.db")
        async with simcord.run(make_bot(database)) as env, browser() as chromium:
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
