"""Many presses at once. `python -m benchmarks.load` is the long version, and times them."""

from tests.process.loading import league
from tests.process.scripts import rehearse


async def test_a_crowd_loses_no_press_and_the_boards_catch_up(tmp_path):
    rehearsed = await rehearse(tmp_path / "scripts.db", 1)
    async with league(tmp_path, rehearsed, 20, history=2) as running:
        pitch = running.pitches.pop(0)  # It has yet to begin.
        while ":declare " not in pitch.script.presses[pitch.made][1]:
            await running.answered([await running.bot.discord.ask(pitch.press())])
        burst = [pitch.press() for _ in range(14)]
        for press in burst:
            await running.bot.discord.send(press)
        await running.answered(burst)
        presses = await running.play(per_second=50, count=50)
        await running.caught_up()
        assert running.unsaved(burst + presses) == 0
        assert "Traceback" not in running.bot.log
        assert running.bot.discord.api.broken_limits == []
