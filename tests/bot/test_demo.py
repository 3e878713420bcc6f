"""`quidbot demo`, as a newcomer meets it."""

import asyncio
import re
import sys

import pytest
from playwright.async_api import expect

from quidbot.bot.demo import simulated_server, take_turns
from tests.bot.browser import DESKTOP, PHONE, browser, open_page

expect.set_options(timeout=30_000)


@pytest.fixture
async def url():
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "quidbot", "demo", "--no-browser", stdout=asyncio.subprocess.PIPE
    )
    yield re.search(r"http://127\.0\.0\.1\S+", (await demo.stdout.readline()).decode())[0]
    demo.terminate()
    await demo.wait()


@pytest.mark.browser
@pytest.mark.parametrize("size", [PHONE, DESKTOP])
async def test_a_newcomer_referees_and_plays_a_round(url, size):
    async with browser() as chromium:
        page = await open_page(chromium, url, size)
        channel = page.locator("#channel-message-list")

        async def act(action):
            async with page.expect_response(lambda answer: answer.request.method == "POST"):
                await action
            await page.wait_for_function("() => window.simcordPreview.ready")

        async def press(who, label):
            await act(page.get_by_label("Viewing as").select_option(label=who))
            await act(channel.get_by_role("button", name=label, exact=True).last.click())

        start = channel.get_by_role("button", name="Start", exact=True)
        await expect(start).to_be_in_viewport(ratio=1)
        await press("Referee", "Start")
        await expect(channel).to_contain_text("Round 1 · Strategy")
        await press("Captain", "Roll Strategy")
        await expect(channel).to_contain_text("Round 1 · Resolution")
        while "Resolution: posing" not in await channel.inner_text():
            await press("Referee", "Move on")
        await act(page.get_by_label("Viewing as").select_option(label="Player"))
        await page.get_by_placeholder("Message #").fill("Pax circles, high above the hoops.")
        await act(page.keyboard.press("Enter"))
        await expect(channel).to_contain_text("Posed: Pax Winter")
        await press("Player", "Done")
        await press("Captain", "Done")
        await press("Player", "Reckless")
        await expect(channel).to_contain_text("Pax Winter will fly Reckless in round 2")


@pytest.mark.browser
async def test_a_countdown_starts_from_the_press_however_long_the_page_was_open():
    async with simulated_server() as demo, browser() as chromium:
        shown = demo.env.preview(demo.channel, viewers=[demo.referee], layout="channel")
        async with shown as preview:
            take_turns(preview)
            page = await open_page(chromium, preview.url)
            await demo.env.advance_time(600)
            await page.get_by_role("button", name="Start", exact=True).click()
            await expect(page.locator("#channel-message-list")).to_contain_text("on in 2 minutes")
