"""Making poses of the messages in a match's channel, and following their edits and deletions.

Tupperbox and PluralKit post a writer's words again through a webhook, under a character's name,
and then delete the writer's own message. Discord does not say for whom a webhook posted.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.state import Seat
from quidbot.core.text import command
from quidbot.core.view import View, say
from quidbot.features.common import alarms, notices
from quidbot.features.common.durations import DAY
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries, matches
from quidbot.features.match.store.matches import Status
from quidbot.features.rosters.store import rosters
from quidbot.features.stories import poses, prose, store
from quidbot.features.stories.buttons import ASK_WHO
from quidbot.features.stories.store import Logged, Pose, Via, Voice

_PROXY_DELAY = 15  # Seconds within which a proxy bot posts a message again.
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


async def hear(request: Request, messages: Sequence[Message]) -> bool:
    """Take in messages that may be known already. Returns whether the scene outlasts them."""
    tx, match = request.tx, None
    row = await matches.in_channel(tx, request.actor.channel)
    logged = await store.logged(tx, row.id) if row else None
    first = logged.first if logged and logged.channel == request.actor.channel else math.inf
    for message in messages:
        text = prose.in_character(message.text)
        if pose := await store.of_message(tx, message.id):
            if pose.channel and text != pose.text:
                pose.text = text  # With none, it is out of the log until an edit gives it some.
                await store.save(tx, pose)
        elif text and row and message.id >= first and poses.scene_is_on(row, message.at):
            match = match or await Match.load(request, row)
            await _capture(match, message, text)
    return row is not None and all(poses.scene_is_on(row, message.at) for message in messages)


async def forget(request: Request, messages: Collection[int]) -> None:
    for message in messages:
        if pose := await store.of_message(request.tx, message):
            await store.remove(request.tx, pose)


async def forget_purged(request: Request, messages: Collection[int]) -> None:
    """Clearing the channel for the next match must not take the last one's story with it."""
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row and row.status is Status.OPEN:
        logged = await store.messages(request.tx, row.id, row.channel)
        await forget(request, logged.intersection(messages))


async def to_catch_up(request: Request) -> list[Logged]:
    return await store.being_logged(request.tx, request.now - _LONGEST_OUTAGE)


async def forget_missing(request: Request, logged: Logged, seen: set[int], newest: int) -> None:
    """`seen` is the channel's whole history since it was first logged, up to `newest`."""
    row = await matches.get(request.tx, logged.match)
    if row and row.status is Status.OPEN:
        kept = await store.messages(request.tx, row.id, logged.channel)
        await forget(request, [each for each in kept - seen if logged.first <= each <= newest])


async def _capture(match: Match, message: Message, text: str) -> None:
    request, row = match.request, match.row
    pose = await _pose_of(match, message, text)
    late = row.finished_at is not None and message.at > row.finished_at
    if pose is None or (late and pose.in_stands):
        return
    try:
        await poses.require_room(match, pose.voice)
    except Refusal as full:
        if not await notices.posted(request, key := f"full:{row.id}:{pose.voice}"):
            await notices.post(request, row.channel, say(str(full)), key=key)
        return
    await poses.keep(match, pose)
    if pose.voice is Voice.PLAYER and not pose.name:
        await alarms.set(request, ASK_WHO.id(pose.id), request.now + _PROXY_DELAY)


async def _pose_of(match: Match, message: Message, text: str) -> Pose | None:
    """None for a webhook that shows no sign of speaking for a character."""
    via = Via.TYPED if message.author else Via.PROXY
    pose = Pose(match=match.row.id, via=via, text=text, at=message.at, user=message.author)
    pose.channel, pose.message = message.channel, message.id
    await poses.place(match, pose)
    if message.author:
        await _attribute_typed(match, pose, message.author, message.name)
        return pose
    return pose if await _attribute_proxied(match, pose, message) else None


async def _attribute_typed(match: Match, pose: Pose, author: int, nickname: str) -> None:
    mine, names = match.seats_of(author), [seat.name for seat in match.state.seats.values()]
    if not mine:
        pose.voice = Voice.REFEREE if author == match.row.referee else Voice.STANDS
        return
    earlier = await store.speakers(match.request.tx, match.row.id, author)
    # Whoever keeps a character behind a proxy is not owning up by writing about them.
    masked = {each.seat for each in earlier if each.via is Via.PROXY}
    nicknamed = prose.called(nickname, names)
    owned_up = [prose.subject(pose.text, names), *(nicknamed if len(nicknamed) == 1 else [])]
    named = [s for name in owned_up for s in mine if s.name == name and s.id not in masked]
    last = [seat for each in earlier for seat in mine if seat.id == each.seat]
    pose.signed = bool(named)
    if not named and earlier and earlier[0].voice is Voice.REFEREE:
        pose.voice = Voice.REFEREE
    elif seat := next(iter(named or last or (mine if len(mine) == 1 else [])), None):
        pose.seat, pose.name = seat.id, seat.name


async def ask_who(request: Request, id: int) -> View:
    """Put off for a moment, since a proxy bot may be about to answer that."""
    pose = await store.get(request.tx, id)
    if pose and pose.user and not pose.name:
        match = await Match.numbered(request, pose.match)
        question = (
            f"You play more than one character in {match.row.title}, so who is speaking? I will "
            "remember, until you open a sentence with another's name."
        )
        view = poses.shown_to_writer(await poses.Bylines.of(match), pose, question)
        await notices.tell(request, pose.user, view, key=f"speaker:{pose.match}")
    return View()


async def _attribute_proxied(match: Match, pose: Pose, message: Message) -> bool:
    tx = match.request.tx
    recent = await store.typed_between(tx, pose.match, pose.at - _PROXY_DELAY, pose.at)
    original = next((each for each in reversed(recent) if _repeats(pose.text, each.text)), None)
    if original:
        pose.user = original.user
        await store.remove(tx, original)
    fitting = _seats_called(match, message.name)
    if len(fitting) > 1:
        fitting = [seat for seat in fitting if match.holders.get(seat.id, 0) == pose.user]
    if len(fitting) == 1:
        pose.seat, pose.name = fitting[0].id, fitting[0].name
        pose.user = pose.user or match.holders.get(pose.seat)
        return True
    pose.voice, pose.name = Voice.STANDS, prose.untagged(message.name)
    if original or message.by_proxy_bot:
        return True
    return bool(prose.called(message.name, [each.name for each in await rosters.labels(tx)]))


def _repeats(proxied: str, typed: str) -> bool:
    """The writer's own message has a few more characters, which chose the proxy."""
    return proxied in typed and len(typed) - len(proxied) <= 40


def _seats_called(match: Match, proxy_name: str) -> list[Seat]:
    seats = {seat.name: seat for seat in match.state.seats.values()}
    seats |= {old: seats[new] for old, new in match.state.former_names.items() if new in seats}
    return list({seats[n].id: seats[n] for n in prose.called(proxy_name, list(seats))}.values())


async def add_message(request: Request, message: Message) -> View:
    """For a message that was not read by itself: from another channel, or without the intent."""
    if message.author not in (None, request.user):
        raise Forbidden(
            "You can add only your own messages, or those that a bot such as Tupperbox posted as "
            "your character. Ask whoever wrote this one to add it."
        )
    known = await store.of_message(request.tx, message.id)
    if known and known.text:
        return await poses.read(request, known.id)
    if not (text := prose.in_character(message.text)):
        raise Refusal(
            f"That message has nothing in character. {command('pose add')} lets you write a pose."
        )
    match = await _match_in_mind(request)
    mine = match.seats_of(request.user)
    if not mine and request.user != match.row.referee:
        raise Forbidden(f"You have no character in match {match.row.id}. Try its Stands button.")
    named = [] if message.author else _seats_called(match, message.name)
    if named and not any(seat in mine for seat in named):
        raise Forbidden(
            f"That was posted as {named[0].name}, whom you do not play in this match. Ask their "
            f"player to add it, or write your own with {command('pose add')}."
        )
    via = Via.TYPED if message.author else Via.PROXY
    pose = Pose(match=match.row.id, via=via, text=text, at=message.at, user=request.user)
    pose.id, pose.channel, pose.message = known.id if known else 0, message.channel, message.id
    await poses.place(match, pose)
    fitting = mine if message.author else [seat for seat in named if seat in mine]
    if len(fitting) == 1:
        pose.seat, pose.name = fitting[0].id, fitting[0].name
    elif not message.author:
        pose.name = prose.untagged(message.name)
    elif mine:
        pose.signed = False
    else:
        pose.voice = Voice.REFEREE
    await poses.require_room(match, pose.voice)
    return poses.shown_to_writer(
        await poses.keep(match, pose), pose, f"✓ In the log of {match.row.title}."
    )


async def _match_in_mind(request: Request) -> Match:
    """Many servers pose in one channel and roll in another."""
    if not await matches.in_channel(request.tx, request.actor.channel):
        playing = await matches.held_by(request.tx, request.user)
        if len(playing) == 1:
            return await Match.numbered(request, playing[0].id)
    return await Match.here(request)
