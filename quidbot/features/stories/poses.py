"""A pose's life: where it is filed, whose name it shows, and reading, changing and removing it."""

from dataclasses import dataclass
from typing import Self
from zoneinfo import ZoneInfo

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.state import Seat
from quidbot.core.text import bold, clean, command, counted, plain, shorten, small
from quidbot.core.view import Blank, Choice, Form, Menu, Row, Tone, View, say
from quidbot.features.common import notices, servers
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import posing
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.matches import MatchRow, Status
from quidbot.features.stories import prose, store
from quidbot.features.stories.buttons import (
    ASK_REMOVE,
    ASK_REMOVE_ALL,
    EDIT,
    READ,
    REMOVE,
    REMOVE_ALL,
    SIGN,
)
from quidbot.features.stories.store import Pose, Via, Voice

LONGEST = 4000  # All that a Discord form can hold.
# Counted apart, so that a crowd cannot fill the players' log.
MOST_IN_A_MATCH = {Voice.PLAYER: 5000, Voice.REFEREE: 2000, Voice.STANDS: 2000}
MENU = 25
REFEREE = "The referee"
_LAST_WORDS = {Pace.LIVE: HOUR, Pace.POST: 24 * HOUR}  # The catch is written after the whistle.
_RECENT_ENTRIES, _PREVIEW = 50, 1500


def period(round: int) -> str:
    return f"round {round}" if round else "before the whistle"


def scene_is_on(row: MatchRow, at: float) -> bool:
    return row.finished_at is None or at <= row.finished_at + _LAST_WORDS[row.clock.pace]


@dataclass
class Bylines:
    """The names that poses show. A message under someone's own account is there for all to match
    against the log, so with owners hidden it bears a character's name only once they have put
    that name to one themselves."""

    match: Match
    zone: ZoneInfo
    owners_shown: bool
    signatures: set[tuple[int, str]]

    @classmethod
    async def of(cls, match: Match) -> Self:
        tx = match.request.tx
        settings, signatures = await servers.settings(tx), await store.signatures(tx, match.row.id)
        return cls(match, ZoneInfo(settings.time_zone), settings.show_owners, signatures)

    def seat(self, pose: Pose) -> Seat | None:
        shown = pose.signed or self.owners_shown or (pose.user, pose.seat) in self.signatures
        return self.match.state.seats.get(pose.seat) if shown else None

    def name(self, pose: Pose) -> str:
        """Empty for one that is unsigned."""
        if pose.in_stands:
            return f"{pose.name}, in the stands" if pose.name else "From the stands"
        if pose.voice is Voice.REFEREE:
            return pose.name or REFEREE
        return seat.name if (seat := self.seat(pose)) else pose.name * pose.signed

    def colour(self, pose: Pose) -> str | None:
        return self.match.state.sides[seat.side].colour if (seat := self.seat(pose)) else None

    def title(self, pose: Pose) -> str:
        return f"{self.name(pose) or 'Unsigned'}, {period(pose.round)}"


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
    news = False
    for entry in before:
        told = [note.round for note in entry.notes] + [entry.round] * bool(entry.announcement)
        news = entry.restored is None and (news or round in told)
    under_way = news or step is None or step.scene or step.posing
    pose.round = round if under_way or round < 2 else round - 1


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
    theirs = bylines.seat(pose) in match.seats_of(pose.user)
    if theirs and pose.entry == match.row.head and match.row.status is Status.OPEN:
        await posing.mark_posed(match, pose.seat)
    if pose.via is Via.FORM and pose.channel:
        lines = prose.marked(pose.text, bylines.zone)
        post = View(bylines.name(pose), lines, colour=bylines.colour(pose))
        await notices.post(match.request, pose.channel, post, key=f"pose:{pose.id}")
    return bylines


def blank(label: str, text: str = "", hint: str = "") -> Blank:
    return Blank("pose", label, text, hint, required=True, longest=LONGEST)


def from_form(request: Request) -> str:
    typed = (request.answers or {}).get("pose", "")
    if len(typed) > LONGEST:
        raise Refusal(f"A pose can be at most {LONGEST:,} characters. Send it in two parts.")
    if text := prose.tidy(typed):
        return text
    raise Refusal(f"That pose has no words. To remove a pose, use {command('pose list')}.")


async def listing(
    request: Request, who: str = "", round: int | None = None, number: int | None = None
) -> View:
    """The actor's own poses, or everyone's for the referee."""
    match = await Match.here(request, number)
    seat, referee = match.state.seat(who) if who else None, await match.is_referee()
    bylines = await Bylines.of(match)
    found = [
        pose
        for pose in reversed(await store.of_match(request.tx, match.row.id))
        if (referee or pose.user == request.user) and round in (None, pose.round)
        if seat is None or seat is bylines.seat(pose)
    ]
    if not found:
        raise Refusal(f"There is no such pose for you to change. {command('pose add')} adds one.")
    lines = [f"{counted(len(found), 'pose')} in {match.row.title}."]
    shown = found[: 4 * MENU]
    if len(found) > len(shown):
        lines.append(small(f"These are the last {len(shown)}. Name a character or a round."))
    choices = [
        READ(bylines.title(p), p.id, detail=clean(plain(" ".join(_preview(bylines, p)))))
        for p in shown
    ]
    rows: list[Row] = [
        Menu("Earlier poses" if start else "Choose a pose", choices[start : start + MENU])
        for start in range(0, len(choices), MENU)
    ]
    if sum(pose.user == request.user for pose in found) > 1:
        rows.append([ASK_REMOVE_ALL("Remove all of mine", match.id)])
    return View(lines=lines, rows=rows)


async def read(request: Request, id: int) -> View:
    match, pose = await _changeable(request, id)
    bylines = await Bylines.of(match)
    if pose.user == request.user:
        return shown_to_writer(bylines, pose)
    lines = [bold(bylines.title(pose)), *_preview(bylines, pose)]
    return View(lines=lines, rows=[[ASK_REMOVE("Remove", id)]])


def shown_to_writer(bylines: Bylines, pose: Pose, *news: str) -> View:
    match = bylines.match
    lines = [*news, bold(bylines.title(pose)), *_preview(bylines, pose)]
    buttons = own_buttons(pose)
    others = [s for s in match.seats_of(pose.user) if s is not bylines.seat(pose)][:MENU]
    if not others:
        return View(lines=lines, rows=[buttons])
    if pose.via is Via.TYPED and not bylines.owners_shown:
        lines.append(small("You wrote this under your own name, so signing shows whom you play."))
    signatures = [SIGN(seat.name, pose.id, seat.id, detail=seat.role) for seat in others]
    return View(lines=lines, rows=[Menu("Whose pose is this?", signatures), buttons])


def own_buttons(pose: Pose) -> list[Choice]:
    fits_the_form = len(pose.text) <= LONGEST
    return [*[EDIT("Edit", pose.id)] * fits_the_form, ASK_REMOVE("Remove", pose.id)]


async def edit(request: Request, id: int) -> View:
    match, pose = await _own(request, id)
    if request.answers is None:
        title = f"Pose: {period(pose.round)}"
        return View(form=Form(title, EDIT.id(id), [blank("Your words", pose.text)]))
    pose.text = from_form(request)
    if pose.message:
        pose.channel = None  # Catching up must not bring the message's words back.
    return shown_to_writer(await keep(match, pose), pose, "✓ Changed.")


async def sign(request: Request, id: int, who: str) -> View:
    """It also answers for those of theirs that were waiting for a speaker."""
    match, pose = await _own(request, id)
    seat = my_seat(match, who)
    for waiting in await store.unattributed(request.tx, pose.match, request.user):
        waiting.seat, waiting.name = seat.id, seat.name
        await store.save(request.tx, waiting)
    pose.voice, pose.seat, pose.name, pose.signed = Voice.PLAYER, seat.id, seat.name, True
    return shown_to_writer(await keep(match, pose), pose, f"✓ Signed as {seat.name}.")


async def ask_remove(request: Request, id: int) -> View:
    match, pose = await _changeable(request, id)
    bylines = await Bylines.of(match)
    question = f"Remove this from the log for good? {bold(bylines.title(pose))}"
    buttons = [REMOVE("Remove", id, tone=Tone.RISKY), READ("Keep it", id)]
    return View(lines=[question, *_preview(bylines, pose)], rows=[buttons])


async def remove(request: Request, id: int) -> View:
    _, pose = await _changeable(request, id)
    await _take_down(request, pose)
    return say("✓ Removed from the log.")


async def ask_remove_all(request: Request, number: int) -> View:
    mine = await _all_mine(request, number)
    question = (
        f"Remove all that you wrote in match {number}, {counted(len(mine), 'pose')}, for good?"
    )
    last = max((pose.id for pose in mine), default=0)
    return View(lines=[question], rows=[[REMOVE_ALL("Remove all", number, last, tone=Tone.RISKY)]])


async def remove_all(request: Request, number: int, last: int) -> View:
    mine = [pose for pose in await _all_mine(request, number) if pose.id <= last]
    for pose in mine:
        await _take_down(request, pose)
    return say(f"✓ Removed {counted(len(mine), 'pose')} from the log.")


async def _all_mine(request: Request, number: int) -> list[Pose]:
    return [pose for pose in await store.of_match(request.tx, number) if pose.user == request.user]


async def _take_down(request: Request, pose: Pose) -> None:
    await store.remove(request.tx, pose)
    if pose.via is Via.FORM:
        await notices.withdraw(request, f"pose:{pose.id}")


def my_seat(match: Match, who: str) -> Seat:
    seat = match.state.seat(who)
    if seat not in match.seats_of(match.request.user):
        raise Forbidden(f"You do not play {seat.name} in this match. Pose as one of your own.")
    return seat


async def _changeable(request: Request, id: int) -> tuple[Match, Pose]:
    pose = await store.get(request.tx, id)
    if pose is None:
        raise Refusal(f"That pose has been removed. {command('pose list')} shows the rest.")
    match = await Match.numbered(request, pose.match)
    if pose.user != request.user:
        await match.require_referee("remove someone else's pose")
    return match, pose


async def _own(request: Request, id: int) -> tuple[Match, Pose]:
    match, pose = await _changeable(request, id)
    if pose.user != request.user:
        raise Forbidden("Only its writer can change a pose. You can remove it.")
    return match, pose


def _preview(bylines: Bylines, pose: Pose) -> list[str]:
    """Shortened by whole lines, since a cut could open a spoiler."""
    lines, room = prose.marked(pose.text, bylines.zone), _PREVIEW
    for number, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return [*lines[:number], shorten(plain(line), max(room + len(line), 1))]
    return lines
