"""The host's commands beside the real `quidbot run`."""

import pytest

from quidbot.core.errors import Refusal
from tests.features.server_data.support import host, rows
from tests.process.host import Bot
from tests.process.standin import stand_in, until

REFEREE = 7


async def test_a_running_bot_is_healthy_and_backed_up_but_not_replaced(tmp_path):
    async with stand_in(window=0.1) as discord:
        channel = await discord.add_channel()
        with Bot(discord, tmp_path, edit_delay=0) as bot:
            await bot.start()
            await discord.slash(channel, REFEREE, "match practice")
            await bot.caught_up(channel)
            await until(lambda: list(tmp_path.glob("*.heartbeat")))
            assert "running and connected" in await host("health")
            await host("backup", "copy.db")
            await discord.slash(channel, REFEREE, "match next")
            with pytest.raises(Refusal, match="Stop it first"):
                await host("restore", "copy.db")
            assert "The bot is running" in await host("servers", "export", channel.guild.id, "s")
        with pytest.raises(Refusal, match="has stopped"):
            await host("health")
        assert rows(bot.database) != rows("copy.db")
        await host("restore", "copy.db")
        assert rows(bot.database) == rows("copy.db")
