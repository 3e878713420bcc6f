"""The real bot and database on SimCord's Discord-like page, in mid-season, with a match waiting."""

import asyncio
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord

from quidbot.bot import demo_season
from quidbot.bot.client import QuidBot
from quidbot.bot.options import Options
from quidbot.core.errors import Refusal

_TICK = 0.5


@dataclass(frozen=True)
class Demo:
    env: simcord.Env
    channel: simcord.ChannelHandle
    referee: simcord.MemberActor
    captain: simcord.MemberActor
    player: simcord.MemberActor


@asynccontextmanager
async def simulated_server() -> AsyncIterator[Demo]:
    with TemporaryDirectory(prefix="quidbot-demo-") as folder:
        options = Options(database=Path(folder, "demo.db"), edit_delay=0)
        bot = QuidBot(options, message_content=True)
        async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
            env.backend.bot_user.name = "quidbot"
            guild = env.create_guild("Hogwarts")
            staff = guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
            demo = Demo(
                env,
                guild.create_text_channel("quidditch-pitch"),
                guild.add_member(env.create_user("Referee"), roles=[staff]),
                guild.add_member(env.create_user("Captain")),
                guild.add_member(env.create_user("Player")),
            )
            await env.settle()
            await demo_season.stage(
                env, guild, demo.channel, demo.referee, demo.captain, demo.player
            )
            await _open_practice(demo)
            yield demo


async def _open_practice(demo: Demo) -> None:
    await demo.referee.slash(demo.channel, "match practice")
    await demo.captain.slash(demo.channel, "match join", seat="Ada Thorne")
    await demo.player.slash(demo.channel, "match join", seat="Pax Winter")


async def serve(port: int, browser: bool) -> None:
    async with simulated_server() as demo:
        viewers = [demo.referee, demo.captain, demo.player]
        try:
            async with demo.env.preview(
                demo.channel, viewers=viewers, layout="channel", port=port
            ) as preview:
                print(f"The demo is at {preview.url}")
                print("Press Start, and switch between Referee, Captain and Player as you go.")
                print("Scroll up for the season so far, or try /help.")
                print("Nothing is kept. Ctrl+C stops it.", flush=True)
                if browser:
                    webbrowser.open(preview.url)
                await _keep_time(demo.env, preview)
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"The demo could not start ({error}). Try another --port.") from None


async def _keep_time(env: simcord.Env, preview: simcord.Preview) -> None:
    """SimCord's clock stands still unless driven, and its page does not refresh by itself."""
    closed, turn = asyncio.ensure_future(preview.wait_closed()), take_turns(preview)
    then = time.perf_counter()
    while not (await asyncio.wait([closed], timeout=_TICK))[0]:
        async with turn:
            now, calls = time.perf_counter(), len(env.http_requests)
            await env.advance_time(now - then)
            then = now
            # A refresh can swallow a click, so there is one only when the clock has done something.
            if len(env.http_requests) > calls:
                await preview.refresh()


def take_turns(preview: Any) -> asyncio.Lock:
    """A click that met a tick would lock the page for good, so each waits for the other.

    SimCord has no public hook for this, which is one reason for its pinned version.
    """
    turn, act = asyncio.Lock(), preview._action

    async def in_turn(*arguments: object) -> object:
        async with turn:
            preview._advance_presentation_time()  # Or countdowns would run from the last refresh.
            return await act(*arguments)

    preview._action = in_turn
    return turn
