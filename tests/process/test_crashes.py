"""kill -9. `python -m benchmarks.crashes` is the long version."""

from tests.process import audit
from tests.process.crashing import crash
from tests.process.host import Bot
from tests.process.standin import stand_in, until

REFEREE = 7


async def test_kills_at_random_moments_lose_and_repeat_nothing(tmp_path):
    found = await crash(tmp_path, kills=2, seed=1)
    assert found.faults == []
    assert found.confirmed


async def test_a_kill_just_after_discord_has_acted_leaves_no_duplicate_or_orphan(tmp_path):
    """Every channel's call is held at its worst moment, so that one kill tries them all."""
    moments = [
        ("match pause", "PATCH", "post"),  # The board has become the post.
        ("match pause", "POST", "board after a post"),
        ("match pause", "POST", "post under a pose"),
        ("match status", "POST", "summoned board"),
        ("match status", "DELETE", "old board"),
    ]
    async with stand_in(window=0.1) as discord:
        channels = [await discord.add_channel() for _ in moments]
        with Bot(discord, tmp_path, edit_delay=0) as bot:
            await bot.start()
            for channel, (command, call, what) in zip(channels, moments, strict=True):
                await discord.slash(channel, REFEREE, "match practice")
                await bot.caught_up(channel)
                if "pose" in what:
                    await discord.write(channel, REFEREE, {"content": "She dives."})
                trap = discord.plant(f"{call} /api/channels/{channel.id}", applied=True, hangs=True)
                given = {"reason": "tea"} if command == "match pause" else {}
                await discord.slash(channel, REFEREE, command, **given)
                await until(lambda trap=trap: not trap.times)
            bot.kill()
            discord.api.nonces.clear()
            await bot.start()
            for channel in channels:
                await bot.caught_up(channel)
                assert audit.faults_in(bot, channel) == []
            assert [each.text().count("Reason: tea") for each in channels] == [1, 1, 1, 0, 0]
