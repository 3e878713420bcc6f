"""Making poses of the messages in a match's channel, and following their edits and deletions."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.text import command
from quidbot.core.view import View, say
from quidbot.features.common import alarms, notices
from quidbot.features.common.durations import DAY
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries, matches
from quidbot.features.match.store.matches import Status
from quidbot.features.rosters.store import rosters
from quidbot.features.stories import editing, names, poses, prose, speakers, store
from quidbot.features.stories.buttons import ASK_WHO
from quidbot.features.stories.speakers import PROXY_DELAY, Bylines
from quidbot.features.stories.store import Logged, Pose, Via, Voice

_LONGEST_OUTAGE = 7 * DAY  # After full time, for the last words to be caught up on.


@dataclass(frozen=True)
class Message:
    id: int
    channel: int
    at: float
    text: str
    name: str  # That the channel shows above it.
    author: int | None  # None from a webhook.
    by_proxy_bot: bool = False  # A webhook that is known to be Tupperbox's or PluralKit's.

    async def as_pose(self, match: Match) -> Pose:
        """Filed, but with no speaker yet."""
        via, text = Via.TYPED if self.author else Via.PROXY, prose.in_character(self.text)
        pose = Pose(match=match.id, via=via, text=text, at=self.at, user=self.author)
        pose.channel, pose.message = self.channel, self.id
        await poses.place(match, pose)
        return pose


async def listen(request: Request, message: int, started: float) -> None:
    """Log the open match's channel from this message on. The bot has listened since `started`."""
    tx, channel = request.tx, request.actor.channel
    row = await matches.in_channel(tx, channel)
    if row is None or row.status is not Status.OPEN:
        return
    before = await store.logged(tx, row.id)
    if before and before.channel == channel:
        return
    await store.start_logging(tx, row.id, channel, message)
    [opening] = await entries.after(tx, row.id, 0, 1)
    if before or opening.at < started:  # Otherwise its opening post says so.
        news = (
            f"📜 From now on, what is written here goes in the log of match {row.id}, except "
            f"((out-of-character)) lines. {command('pose list')} removes yours."
        )
        await notices.post(request, channel, say(news))


async def hear_new(request: Request, message: Message, started: float) -> None:
    await listen(request, message.id, started)
    await hear(request, [replace(message, at=request.now)])  # Discord's clock is not the match's.


async def hear(request: Request, messages: Sequence[Message]) -> None:
    """Take in messages that may be known already, the oldest first."""
    tx = request.tx
    row = await matches.in_channel(tx, request.actor.channel)
    logged = await store.logged(tx, row.id) if row else None
    first = logged.first if logged and logged.channel == request.actor.channel else math.inf
    for message in messages:
        text = prose.in_character(message.text)
        if pose := await store.of_message(tx, message.id):
            if pose.channel and text != pose.text:
                await _follow_edit(request, pose, message)
        elif text and row and message.id >= first and poses.scene_is_on(row, message.at):
            await _capture(await _load(request, row.id), message)


async def _follow_edit(request: Request, pose: Pose, message: Message) -> None:
    """With no words in character, it is out of the log until another edit gives it some."""
    match, pose.text = await _load(request, pose.match), prose.in_character(message.text)
    named = (await Bylines.of(match)).seat(pose)
    if message.author and match.seats_of(message.author) and not named:
        await speakers.attribute_typed(match, pose, message.author, message.name)
    await poses.keep(match, pose)


async def _load(request: Request, number: int) -> Match:
    """The bot acts here for itself, so no member's view of the channel counts."""
    row = await matches.get(request.tx, number)
    assert row
    return await Match.load(request, row)


async def forget(request: Request, messages: Collection[int]) -> None:
    """They are all of one match."""
    known = [await store.of_message(request.tx, message) for message in messages]
    if gone := [pose for pose in known if pose]:
        await poses.take_down(await _load(request, gone[0].match), gone)


async def keep_purged(request: Request, messages: Collection[int]) -> None:
    """Someone who clears the channel must not take other people's story with it."""
    await store.detach(request.tx, messages)


async def to_catch_up(request: Request) -> dict[Logged, float | None]:
    """Each with the time at which its logging ends, once that is known."""
    channels = await store.being_logged(request.tx, request.now - _LONGEST_OUTAGE)
    rows = {logged: await matches.get(request.tx, logged.match) for logged in channels}
    return {logged: poses.scene_ends(row) for logged, row in rows.items() if row}


async def forget_missing(request: Request, logged: Logged, seen: set[int], newest: int) -> None:
    """`seen` is the channel's whole history since it was first logged, up to `newest`."""
    row = await matches.get(request.tx, logged.match)
    if row and row.status is Status.OPEN:
        kept = await store.messages(request.tx, row.id, logged.channel)
        await forget(request, [each for each in kept - seen if logged.first <= each <= newest])


async def _capture(match: Match, message: Message) -> None:
    request, row, pose = match.request, match.row, await message.as_pose(match)
    if message.author:
        await speakers.attribute_typed(match, pose, message.author, message.name)
    elif not await _attribute_proxied(match, pose, message):
        return
    if row.finished_at and pose.at > row.finished_at and not await _is_epilogue(match, pose):
        return
    try:
        await poses.require_room(match, pose.voice)
    except Refusal as full:
        if not await notices.posted(request, key := f"full:{row.id}:{pose.voice}"):
            await notices.post(request, row.channel, say(str(full)), key=key)
        return
    bylines = await poses.keep(match, pose)
    if pose.voice is Voice.PLAYER and not (bylines.seat(pose) or prose.is_chat(pose.text)):
        await alarms.set(request, ASK_WHO.id(pose.id), request.now + PROXY_DELAY)


async def _attribute_proxied(match: Match, pose: Pose, message: Message) -> bool:
    """False for a webhook that shows no sign of speaking for a character."""
    if original := await speakers.original_of(match, pose):
        pose.user = original.user
        await poses.take_down(match, [original])
    fitting = speakers.proxied_as(match, message.name)
    if len(fitting) > 1:
        fitting = [seat for seat in fitting if seat in match.seats_of(pose.user)]
    if len(fitting) == 1:
        pose.give_to(fitting[0])
        pose.user = pose.user or match.holders.get(pose.seat)
        return True
    pose.voice, pose.name = Voice.STANDS, names.untagged(message.name)
    if original or message.by_proxy_bot:
        return True
    stored = [each.name for each in await rosters.labels(match.request.tx)]
    return bool(names.of_proxy(message.name, stored))


async def _is_epilogue(match: Match, pose: Pose) -> bool:
    """After full time, the channel goes back to other uses."""
    mine = match.seats_of(pose.user)
    if pose.via is Via.PROXY or any(names.opens(pose.text, seat.name) for seat in mine):
        return True
    if pose.voice is not Voice.STANDS and (await Bylines.of(match)).name(pose):
        return not prose.is_chat(pose.text)
    return prose.is_personal(pose.text)


async def ask_who(request: Request, id: int) -> View:
    """Put off for a moment, since a proxy bot may be about to answer that. What its users type
    under their own names is seldom in character."""
    pose = await store.get(request.tx, id)
    if pose is None or pose.user is None:
        return View()
    bylines = await Bylines.of(match := await _load(request, pose.match))
    proxies = any(e.via is Via.PROXY for e in await store.speakers(request.tx, match.id, pose.user))
    if match.seats_of(pose.user) and not (proxies or bylines.seat(pose)):
        question = (
            f"This is in the log of {match.row.title}, but not under a character's name. Sign it "
            "once, and what you type counts as their pose."
        )
        view = editing.shown_to_writer(bylines, pose, question)
        await notices.tell(request, pose.user, view, key=f"speaker:{match.id}")
    return View()


async def add_message(request: Request, message: Message) -> View:
    """For a message that was not read by itself: from another channel, or without the intent."""
    if message.author not in (None, request.user):
        raise Forbidden(
            "You can add only your own messages, or those that a bot such as Tupperbox posted as "
            "your character. Ask whoever wrote this one to add it."
        )
    known = await store.of_message(request.tx, message.id)
    if known and known.text:
        return await editing.read(request, known.id)
    if not prose.in_character(message.text):
        raise Refusal(
            f"That message has nothing in character. {command('pose add')} lets you write a pose."
        )
    match = await _match_in_mind(request)
    mine = match.seats_of(request.user)
    if not mine and request.user != match.row.referee:
        raise Forbidden(f"You have no character in match {match.row.id}. Try its Stands button.")
    named = [] if message.author else speakers.proxied_as(match, message.name)
    if named and not any(seat in mine for seat in named):
        raise Forbidden(
            f"That was posted as {named[0].name}, whom you do not play in this match. Ask their "
            f"player to add it, or write your own with {command('pose add')}."
        )
    pose = await message.as_pose(match)
    pose.id, pose.user = known.id if known else 0, request.user
    fitting = mine if message.author else [seat for seat in named if seat in mine]
    if len(fitting) == 1:
        pose.give_to(fitting[0])
    elif not message.author:
        pose.name = names.untagged(message.name)
    elif mine:
        pose.signed = False
    else:
        pose.voice = Voice.REFEREE
    await poses.require_room(match, pose.voice)
    return editing.shown_to_writer(
        await poses.keep(match, pose), pose, f"✓ In the log of {match.row.title}."
    )


async def _match_in_mind(request: Request) -> Match:
    """Many servers pose in one channel and roll in another."""
    if not await matches.in_channel(request.tx, request.actor.channel):
        playing = await matches.held_by(request.tx, request.user)
        if len(playing) == 1:
            return await Match.numbered(request, playing[0].id)
    return await Match.here(request)
