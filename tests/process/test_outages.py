"""Discord's bad days, on one real bot process. Each test has a server of its own."""

import resource
from copy import deepcopy

import pytest
import pytest_asyncio

from tests.process import audit
from tests.process.api import TOKEN
from tests.process.host import Bot
from tests.process.standin import stand_in, until
from tests.process.world import BOT, PRIVATE_THREAD, VOICE, text_of

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    async with stand_in(latency=0.002, window=0.02) as discord:
        with Bot(discord, tmp_path_factory.mktemp("bot"), edit_delay=0, seed="outages") as bot:
            await bot.start()
            yield bot


class Pitch:
    def __init__(self, bot, channel):
        self.bot, self.discord, self.channel = bot, bot.discord, channel
        self.referee = channel.id + 1

    async def slash(self, name, /, **given):
        return await self.discord.slash(self.channel, self.referee, name, **given)

    async def play(self, name, /, **given):
        """A command, after which the channel must be just right."""
        await self.slash(name, **given)
        await self.is_right()

    async def is_right(self):
        await self.bot.caught_up(self.channel)
        assert audit.faults_in(self.bot, self.channel) == []

    def plant(self, verb, *args, **kwargs):
        return self.discord.plant(f"{verb} /api/channels/{self.channel.id}/", *args, **kwargs)

    async def letter(self):
        return await until(self.discord.inbox(self.referee).text)

    @property
    def paused(self):
        return self.bot.of_match(self.channel, "json_extract(clock, '$.paused')")


@pytest_asyncio.fixture(loop_scope="module")
async def pitch(bot):
    seen = len(bot.log)
    yield Pitch(bot, await bot.discord.add_channel())
    secrets = [TOKEN, "Traceback", *(seed for (seed,) in bot.query("SELECT seed FROM matches"))]
    assert not any(secret in bot.log[seen:] for secret in secrets), bot.log[seen:]
    assert bot.discord.api.broken_limits == []


@pytest_asyncio.fixture(loop_scope="module")
async def thread(pitch):
    pitch.channel = await pitch.discord.add_channel(parent=pitch.channel)
    await pitch.play("match practice")
    return pitch


@pytest.mark.parametrize("verb", ["POST", "PATCH", "DELETE"])
@pytest.mark.parametrize(
    "fault",
    [
        {"status": 503},
        {"status": 429, "times": 6},
        {"status": 503, "applied": True},
        {"applied": True},
    ],
    ids=["503", "429", "503 after acting", "reset after acting"],
)
async def test_a_passing_fault_costs_nothing(pitch, verb, fault):
    await pitch.play("match practice")
    planted = pitch.plant(verb, **fault, then=pitch.discord.api.nonces.clear)
    await pitch.play("match pause", reason="tea")
    await pitch.play("match status")
    assert not planted.times


async def test_nonces_stop_duplicates_where_the_history_cannot_be_read(pitch):
    await pitch.discord.deny(pitch.channel, "read_message_history")
    for command in ("match practice", "match status"):
        planted = pitch.plant("POST", applied=True)
        await pitch.play(command)
        assert not planted.times


async def test_a_reset_answer_is_sent_again(pitch):
    asked = pitch.discord.command(pitch.channel, pitch.referee, "match practice")
    pitch.discord.plant(f"/interactions/{asked.id}/")
    assert "is open" in (await pitch.discord.ask(asked)).text


@pytest.mark.parametrize("code", [10062, 10015, 50027])
async def test_a_dead_token_loses_no_step_and_publishes_only_what_was_public(pitch, code):
    for name, given in (("match practice", {}), ("roll", {"roll": "5"})):
        asked = pitch.discord.command(pitch.channel, pitch.referee, name, **given)
        pitch.discord.plant(f"/interactions/{asked.id}/", 404, code)
        await pitch.discord.send(asked)
        await pitch.bot.caught_up(pitch.channel)
    await until(lambda: len(pitch.channel.posts()) == 3)
    assert "roll" in text_of(pitch.channel.posts()[-1])
    assert "you are its referee" not in pitch.channel.text()


async def test_a_press_during_a_dropped_gateway_is_heard_on_resuming(pitch):
    await pitch.play("match practice")
    await pitch.discord.gateway.drop()
    await pitch.discord.ask(pitch.discord.press(pitch.channel, pitch.referee, "Start"))
    await pitch.is_right()
    assert "Round" in pitch.channel.text() or "Full time" in pitch.channel.text()
    assert pitch.discord.gateway.resumes


async def test_a_deleted_board_comes_back_by_itself(pitch):
    await pitch.play("match practice")
    await pitch.discord.delete(pitch.channel, pitch.channel.boards()[0])
    await until(pitch.channel.boards)
    await pitch.is_right()


async def test_an_archived_thread_is_reopened(thread):
    await thread.discord.archive(thread.channel)
    await thread.play("match join", seat="Ada Thorne")
    assert "✅ Ada Thorne" in thread.channel.text()


async def test_a_locked_thread_pauses_until_it_is_unlocked(thread):
    await thread.discord.archive(thread.channel, locked=True)
    await thread.slash("match next")
    assert "thread is locked" in await thread.letter()
    assert thread.paused == "trouble"
    thread.channel.locked = False
    await thread.slash("match status")
    await until(lambda: not thread.paused)
    await thread.is_right()


@pytest.mark.parametrize("cause", ["permission", "limit", "archived thread"])
async def test_a_picture_that_cannot_be_uploaded_falls_back_to_text(pitch, cause):
    home = pitch.channel
    if cause == "archived thread":
        pitch.channel = await pitch.discord.add_channel(parent=home)
    await pitch.play("play", game="tokens")
    await pitch.play("match join", seat="side0")
    if cause == "limit":
        home.guild.uploads_limited = True
    else:
        await pitch.discord.deny(home, "attach_files")
    if cause == "archived thread":
        await pitch.discord.archive(pitch.channel)
    await pitch.play("match next")
    [board] = pitch.channel.boards()
    assert (board["attachments"], "```" in text_of(board), pitch.paused) == ([], True, None)


async def test_a_private_thread_asks_for_a_mention_and_then_gets_its_board(pitch):
    pitch.channel = await pitch.discord.add_channel(parent=pitch.channel, type=PRIVATE_THREAD)
    opened = await pitch.slash("match practice")
    await until(lambda: "Mention me there" in opened.text)
    assert "private thread" in await pitch.letter()
    await pitch.discord.write(pitch.channel, pitch.referee, {"content": f"<@{BOT}>"})
    await until(pitch.channel.boards)
    await pitch.is_right()


async def test_a_match_can_leave_a_private_thread_that_the_bot_is_not_in(pitch):
    home = pitch.channel
    pitch.channel = await pitch.discord.add_channel(parent=home, type=PRIVATE_THREAD)
    await pitch.slash("match practice")
    await pitch.letter()
    pitch.channel = home
    await pitch.play("match here")
    assert home.boards()


async def test_a_voice_channels_chat_asks_for_connect(pitch):
    pitch.channel = await pitch.discord.add_channel(pitch.channel.guild, type=VOICE)
    await pitch.discord.deny(pitch.channel, "connect")
    await pitch.slash("match practice")
    assert "I need Connect" in await pitch.letter()


async def test_a_thread_needs_only_its_own_permission_to_send(thread):
    await thread.discord.deny(thread.channel.parent, "send_messages")
    await thread.play("match next")
    await thread.discord.deny(thread.channel.parent, "send_messages_in_threads")
    await thread.slash("match status")
    assert "I need Send Messages in Threads" in await thread.letter()


async def test_a_menus_entry_can_be_picked_twice_running(pitch):
    """On the board it is refused, and on the desk it opens a form: neither edits the menu."""
    await pitch.play("match practice")
    discord, [board] = pitch.discord, pitch.channel.boards()
    seen = deepcopy(board)
    for person in (1, 2):  # The second has not yet seen that the seat is taken.
        await discord.pick(pitch.channel, person, "Ada Thorne", seen)
        await until(lambda: not discord.picked)
    await pitch.play("match next")
    [desk] = (await discord.ask(discord.press(pitch.channel, pitch.referee, "Referee"))).answers
    await discord.ask(discord.press(pitch.channel, pitch.referee, "More…", desk))
    for _ in range(2):
        assert await discord.pick(pitch.channel, pitch.referee, "Abandon", desk)
        await until(lambda: not discord.picked)


async def test_a_post_whose_nonce_was_spent_on_a_deleted_message_is_sent_anew(pitch):
    def sweep():
        pitch.channel.messages.clear()

    planted = pitch.plant("POST", 503, applied=True, then=sweep)
    await pitch.play("match practice")
    assert (planted.times, pitch.paused) == (0, None)


async def test_an_old_board_that_is_told_to_wait_for_an_hour_is_posted_again(pitch):
    pitch.channel.backdated = 2 * 3600
    await pitch.play("match practice")
    pitch.channel.backdated = 0
    pitch.plant("PATCH", 429, 30046, wait=3600)
    await pitch.play("match join", seat="Ada Thorne")
    assert "✅ Ada Thorne" in pitch.channel.text()


async def test_an_answer_with_a_file_is_deferred_and_then_edited(pitch):
    await pitch.play("match practice")
    pressed = await pitch.slash("match record")
    assert pressed.deferred
    assert [len(each["attachments"]) for each in pressed.answers] == [1]


async def test_a_mention_that_does_not_ping_comes_with_a_name(pitch):
    await pitch.play("match practice")
    assert f"<@{pitch.referee}> (user{pitch.referee})" in pitch.channel.text()


async def test_the_bot_finds_out_that_it_may_read_messages(pitch):
    assert pitch.discord.gateway.reads_content


@pytest.mark.parametrize("code", [200000, 240000])
async def test_a_post_that_a_filter_blocks_does_not_block_the_rest(pitch, code):
    await pitch.play("match practice")
    pitch.discord.filters["mudblood"] = code
    await pitch.slash("match pause", reason="mudblood")
    await pitch.slash("match resume")
    await pitch.bot.caught_up(pitch.channel)
    _, refused, resumed, _ = map(text_of, pitch.channel.posts())
    assert "Discord refused a post" in refused
    assert "running again" in resumed


async def test_removal_pauses_at_once_and_an_invitation_resumes(pitch):
    await pitch.play("match practice")
    calls = len(pitch.channel.calls)
    await pitch.discord.kick(pitch.channel.guild)
    assert "removed from the server" in await pitch.letter()
    assert (pitch.paused, len(pitch.channel.calls)) == ("trouble", calls)
    assert f"server {pitch.channel.guild.id} match 1: paused" in pitch.bot.log
    await pitch.discord.invite(pitch.channel.guild)
    await until(lambda: not pitch.paused)
    await pitch.is_right()


async def test_a_deleted_channel_is_noticed_before_anyone_acts(pitch):
    await pitch.play("match practice")
    await pitch.discord.remove(pitch.channel)
    assert "channel is gone" in await pitch.letter()
    pitch.channel = await pitch.discord.add_channel(pitch.channel.guild)
    [question] = (await pitch.slash("match here")).answers
    confirm = pitch.discord.press(pitch.channel, pitch.referee, "Confirm", question)
    assert "carries on" in (await pitch.discord.ask(confirm)).text
    await until(pitch.channel.boards)


async def test_a_disk_that_takes_no_more_refuses_and_then_recovers(pitch):
    await pitch.play("match practice")
    limit = pitch.bot.process.pid, resource.RLIMIT_FSIZE
    usual = resource.prlimit(*limit, (0, resource.prlimit(*limit)[1]))
    try:
        refused = await pitch.slash("match next")
    finally:
        resource.prlimit(*limit, usual)
    assert "full or failing disk, so nothing was changed" in refused.text
    assert pitch.bot.of_match(pitch.channel, "head") == 1
    await pitch.play("match next")
    assert pitch.bot.of_match(pitch.channel, "head") == 2
