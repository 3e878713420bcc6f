"""Running the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import re
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import discord

from quidbot.bot import errors
from quidbot.bot.client import QuidBot
from quidbot.bot.options import Options
from quidbot.core.errors import Refusal
from quidbot.db.database import Database
from quidbot.db.running import exclusive
from quidbot.features.common.durations import HOUR, MINUTE

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_WELCOME = discord.Permissions(create_events=True)
_BAD_TOKEN = (
    "Discord rejected DISCORD_TOKEN. In the developer portal, open Bot > Reset Token, and copy the "
    "new one. It is not the application id or the client secret."
)
_NO_CONTENT = (
    "Poses typed in a channel will not be logged. To log them, switch on Message Content Intent "
    "under Bot in the developer portal, and restart."
)
_GATEWAY_REFUSALS = {
    4004: _BAD_TOKEN,
    4010: "Discord refused these shards. Check QUIDBOT_SHARD_COUNT and QUIDBOT_SHARD_IDS.",
    4011: "The bot is in too many servers for so few shards. Raise QUIDBOT_SHARD_COUNT.",
}
_SECRETS = (
    r"\b[0-9a-f]{32}\b",  # A seed.
    r"(?<=input_value=).*(?=, input_type=)",  # pydantic quotes the state that it refused.
)
_FREE_STARTS = 3
_FIRST_WAIT, _LONGEST_WAIT = 5, 5 * MINUTE


class Discreet(logging.Formatter):
    """Blanks secrets, whichever library wrote the line."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile("|".join((re.escape(token), *_SECRETS)))

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[secret]", super().format(record))


def _start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord.client").addFilter(lambda line: "voice will NOT" not in line.msg)


class Starts:
    """The last hour's starts since a clean stop. At 1,000 a day, Discord resets the token."""

    def __init__(self, database: Path) -> None:
        self._file = Path(f"{database}.starts")

    def add(self) -> int:
        """Count this start, and return the seconds that it should wait."""
        now, recent = time.time(), []
        with suppress(OSError, ValueError):
            recent = [at for at in map(float, self._file.read_text().split()) if now - at < HOUR]
        with suppress(OSError):
            self._file.write_text("\n".join(map(str, [*recent, now])))
        beyond = len(recent) - _FREE_STARTS
        return min(_FIRST_WAIT << beyond, _LONGEST_WAIT) if beyond >= 0 else 0

    def clear(self) -> None:
        with suppress(OSError):
            self._file.unlink()


async def serve(options: Options, token: str) -> None:
    if not all(0 <= shard < options.shard_count for shard in options.shard_ids or []):
        raise Refusal(
            f"QUIDBOT_SHARD_IDS must lie from 0 to {options.shard_count - 1}, as "
            f"QUIDBOT_SHARD_COUNT is {options.shard_count}."
        )
    _start_logging(token)
    starts = Starts(options.database)
    with exclusive(options.database):
        serving = asyncio.create_task(_start(options, token, starts))
        for stop in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(stop, _stop, serving)
        with suppress(asyncio.CancelledError):
            await serving
        starts.clear()
    print("Stopped. Every match is saved.")


def _stop(serving: asyncio.Task[None]) -> None:
    """A second signal must not cut the stopping short."""
    if not serving.cancelling():
        serving.cancel()


async def _start(options: Options, token: str, starts: Starts) -> None:
    """Whatever is wrong with the database is said before Discord is troubled."""
    async with await Database.open(options.database) as database:
        await database.check()
    if wait := starts.add():
        print(f"The last few runs failed, so this one waits {wait} seconds.", flush=True)
        await asyncio.sleep(wait)
    await _connect(options, token)


async def _has_message_content(token: str) -> bool:
    """Discord hangs up on a bot that asks for an intent that its application lacks."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


async def _connect(options: Options, token: str) -> None:
    try:
        async with QuidBot(options, await _has_message_content(token)) as bot:
            await bot.login(token)
            assert bot.application_id
            invite = discord.utils.oauth_url(bot.application_id, permissions=NEEDED | _WELCOME)
            print(f"Invite the bot to your server: {invite}", flush=True)
            if not bot.intents.message_content:
                print(_NO_CONTENT, flush=True)
            _tune_python()
            await bot.connect()
    except discord.LoginFailure:
        raise Refusal(_BAD_TOKEN) from None
    except discord.ConnectionClosed as closed:
        otherwise = f"Discord closed the connection (code {closed.code}). Start the bot again."
        raise Refusal(_GATEWAY_REFUSALS.get(closed.code, otherwise)) from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal("Message Content Intent was just switched off. Start again.") from None
    except errors.FAILED_CALL as error:
        why = errors.describe(error)
        raise Refusal(
            f"Could not reach Discord ({why}). Check the network, and try again."
        ) from None


def _tune_python() -> None:
    # Loading one match makes thousands of short-lived objects, and 700 would start a collection.
    gc.freeze()
    gc.set_threshold(20_000)
    # While a thread draws a picture, each query and socket call waits this long to resume.
    sys.setswitchinterval(0.0001)
