"""Filing a pose where it belongs, and keeping the board and the channel in step with it."""

from itertools import takewhile

from quidbot.core.errors import Refusal
from quidbot.core.text import command
from quidbot.core.view import View
from quidbot.features.common import notices
from quidbot.features.common.durations import HOUR
from quidbot.features.common.servers import Pace
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import Entry
from quidbot.features.match.store.matches import MatchRow, Status
from quidbot.features.stories import prose, store
from quidbot.features.stories.speakers import Bylines
from quidbot.features.stories.store import Pose, Via, Voice

# Counted apart, so that a crowd cannot fill the players' log.
MOST_IN_A_MATCH = {Voice.PLAYER: 5000, Voice.REFEREE: 2000, Voice.STANDS: 2000}
_LAST_WORDS = {Pace.LIVE: HOUR, Pace.POST: 24 * HOUR}  # The catch is written after the whistle.
_RECENT_ENTRIES = 50


def period(round: int) -> str:
    return f"round {round}" if round else "before the whistle"


def scene_ends(row: MatchRow) -> float | None:
    return row.finished_at and row.finished_at + _LAST_WORDS[row.clock.pace]


def scene_is_on(row: MatchRow, at: float) -> bool:
    return at <= (scene_ends(row) or at)


async def place(match: Match, pose: Pose) -> None:
    """File it where play stood at its time. Until a round has news, people write of the last."""
    row, play, current = match.row, match.play, pose.at >= match.last.at
    history = await match.history(max(row.head - _RECENT_ENTRIES, 0) if current else 0)
    before = [entry for entry in history if entry.at <= pose.at] or history[:1]
    pose.entry = before[-1].number
    round = next((entry.round for entry in history[len(before) :]), play.state.round)
    if not current and row.status is not Status.SEALED:  # Sealing drops the earlier states.
        play = match.replay_from(await entries.state(match.request.tx, row.id, pose.entry))
    step = play.step
    pose.in_scene = bool(step and step.scene)
    under_way = step is None or step.scene or step.posing or _has_news(round, before)
    pose.round = round if under_way or round < 2 else round - 1


def _has_news(round: int, history: list[Entry]) -> bool:
    """Since the last undo."""
    return any(
        (entry.announcement and entry.round == round) or any(n.round == round for n in entry.notes)
        for entry in takewhile(lambda entry: entry.restored is None, reversed(history))
    )


async def require_room(match: Match, voice: Voice) -> None:
    if await store.count(match.request.tx, match.row.id, voice) >= MOST_IN_A_MATCH[voice]:
        whose = "players" if voice is Voice.PLAYER else voice
        raise Refusal(
            f"The log of match {match.row.id} is full, with {MOST_IN_A_MATCH[voice]:,} poses from "
            f"the {whose}. To make room for more, remove some with {command('pose list')}."
        )


async def keep(match: Match, pose: Pose) -> Bylines:
    """Save it, and keep the board and the bot's own post of it up to date."""
    await store.save(match.request.tx, pose)
    bylines = await Bylines.of(match)
    await _tick(bylines, pose.seat)
    if pose.via is Via.FORM and pose.channel:
        lines = prose.marked(pose.text, bylines.zone)
        post = View(bylines.name(pose), lines, colour=bylines.colour(pose))
        await notices.post(match.request, pose.channel, post, key=f"pose:{pose.id}")
    return bylines


async def _tick(bylines: Bylines, seat: str) -> None:
    """Keep the board's word on whether this character has posed."""
    match, posed = bylines.match, bylines.match.row.clock.posed
    if match.row.status is not Status.OPEN or seat not in match.holders:
        return
    pose = await store.latest(match.request.tx, match.id, match.holders[seat], seat)
    has_posed = pose is not None and bool(bylines.seat(pose)) and await _is_fresh(match, pose)
    if has_posed != (seat in posed):
        match.row.clock.posed = sorted({*posed} ^ {seat})
        await match.save_row()


async def _is_fresh(match: Match, pose: Pose) -> bool:
    """By post, posing stays open all round."""
    for since in await match.history(pose.entry or 0, most=1):
        return since.round == match.state.round if match.by_post else since.step == match.step_id
    return True


async def take_down(match: Match, poses: list[Pose]) -> None:
    for pose in poses:
        await store.remove(match.request.tx, pose)
        if pose.via is Via.FORM:
            await notices.withdraw(match.request, f"pose:{pose.id}")
    bylines = await Bylines.of(match)
    for seat in {pose.seat for pose in poses}:
        await _tick(bylines, seat)
