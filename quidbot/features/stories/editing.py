"""Listing poses, and reading, changing, signing and removing them."""

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.state import Seat
from quidbot.core.text import bold, clean, command, counted, plain, shorten, small
from quidbot.core.view import MENU_SIZE, Blank, Choice, Form, Menu, Row, Tone, View, say
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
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
from quidbot.features.stories.poses import keep, period, take_down
from quidbot.features.stories.speakers import Bylines
from quidbot.features.stories.store import Pose, Via

LONGEST = 4000  # All that a Discord form can hold.
_PREVIEW = 1500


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
    shown = found[: 4 * MENU_SIZE]
    if len(found) > len(shown):
        lines.append(small(f"These are the last {len(shown)}. Name a character or a round."))
    choices = [
        READ(_title(bylines, p), p.id, detail=clean(plain(" ".join(_preview(bylines, p)))))
        for p in shown
    ]
    rows: list[Row] = [
        Menu("Earlier poses" if start else "Choose a pose", choices[start : start + MENU_SIZE])
        for start in range(0, len(choices), MENU_SIZE)
    ]
    if sum(pose.user == request.user for pose in found) > 1:
        rows.append([ASK_REMOVE_ALL("Remove all of mine", match.id)])
    return View(lines=lines, rows=rows)


async def read(request: Request, id: int) -> View:
    match, pose = await _changeable(request, id)
    bylines = await Bylines.of(match)
    if pose.user == request.user:
        return shown_to_writer(bylines, pose)
    lines = [bold(_title(bylines, pose)), *_preview(bylines, pose)]
    return View(lines=lines, rows=[[ASK_REMOVE("Remove", id)]])


def shown_to_writer(bylines: Bylines, pose: Pose, *news: str) -> View:
    match = bylines.match
    lines = [*news, bold(_title(bylines, pose)), *_preview(bylines, pose)]
    buttons = own_buttons(pose)
    others = [s for s in match.seats_of(pose.user) if s is not bylines.seat(pose)][:MENU_SIZE]
    if not others:
        return View(lines=lines, rows=[buttons])
    if pose.via is Via.TYPED and bylines.secret:
        lines.append(small("You wrote this under your own name, so signing shows whom you play."))
    choices = [SIGN(f"Sign as {seat.name}", pose.id, seat.id, tone=Tone.MAIN) for seat in others]
    signatures = choices if len(choices) <= 3 else Menu("Whose pose is this?", choices)
    return View(lines=lines, rows=[signatures, buttons])


def own_buttons(pose: Pose) -> list[Choice]:
    edit, remove = EDIT("Edit", pose.id), ASK_REMOVE("Remove", pose.id)
    return [edit, remove] if len(pose.text) <= LONGEST else [remove]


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
        waiting.give_to(seat)
        await store.save(request.tx, waiting)
    pose.give_to(seat)
    pose.signed = True
    return shown_to_writer(await keep(match, pose), pose, f"✓ Signed as {seat.name}.")


async def ask_remove(request: Request, id: int) -> View:
    match, pose = await _changeable(request, id)
    bylines = await Bylines.of(match)
    question = f"Remove this from the log for good? {bold(_title(bylines, pose))}"
    buttons = [REMOVE("Remove", id, tone=Tone.RISKY), READ("Keep it", id)]
    return View(lines=[question, *_preview(bylines, pose)], rows=[buttons])


async def remove(request: Request, id: int) -> View:
    match, pose = await _changeable(request, id)
    await take_down(match, [pose])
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
    await take_down(await Match.numbered(request, number), mine)
    return say(f"✓ Removed {counted(len(mine), 'pose')} from the log.")


async def _all_mine(request: Request, number: int) -> list[Pose]:
    return [pose for pose in await store.of_match(request.tx, number) if pose.user == request.user]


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


def _title(bylines: Bylines, pose: Pose) -> str:
    return f"{bylines.name(pose) or 'Unsigned'}, {period(pose.round)}"


def _preview(bylines: Bylines, pose: Pose) -> list[str]:
    """Shortened by whole lines, since a cut could open a spoiler."""
    lines, room = prose.marked(pose.text, bylines.zone), _PREVIEW
    for number, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return [*lines[:number], shorten(plain(line), max(room + len(line), 1))]
    return lines
