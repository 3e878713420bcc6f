"""Writing, reading and removing poses."""

import re

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.state import Seat
from quidbot.core.text import bold, clean, command, counted, shorten, small
from quidbot.core.view import Blank, Choice, Form, Menu, Row, Tone, View
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.stories import store as poses
from quidbot.features.stories.addresses import address
from quidbot.features.stories.store import Pose

LONGEST = 4000  # All that a Discord form or message can hold.
MOST_IN_A_MATCH = 300  # Keeps the log within what Discord lets a bot upload.
_MENU, _PREVIEW = 25, 1500


def period(round: int) -> str:
    return f"round {round}" if round else "before the whistle"


def tidy(text: str) -> str:
    """Clean, but with its lines and paragraphs kept."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(clean, text.splitlines()))).strip()


async def round_at(match: Match, time: float) -> int:
    """People pose what they have just read, even if the next round has opened since."""
    history = await entries.after(match.request.tx, match.row.id)
    undone = entries.undone(history)
    told = [n for e in history if e.at <= time and e.number not in undone for n in e.notes]
    return min(told[-1].round if told else 0, match.state.round)


def my_seats(match: Match) -> list[Seat]:
    if seats := match.seats_of(match.request.user):
        return seats
    raise Forbidden(
        f"Poses are for the players of match {match.row.id}, and you have no character in it. "
        f"While it is open, {command('match join')} takes a free seat."
    )


def my_seat(match: Match, who: str) -> Seat:
    mine, seat = my_seats(match), match.state.seat(who)
    if seat not in mine:
        raise Forbidden(f"You do not play {seat.name} in this match. Pose as one of your own.")
    return seat


def ask_whose(match: Match, word: str, round: int, message: int = 0) -> View:
    choices = [
        Choice(seat.name, address(match, word, round, seat.id, message), detail=seat.role)
        for seat in my_seats(match)
    ]
    starts = range(0, len(choices), _MENU)
    rows: list[Row] = [Menu("Choose a character", choices[n : n + _MENU]) for n in starts]
    return View(lines=[f"Whose pose is this? ({match.row.title}, {period(round)})"], rows=rows)


async def add(
    request: Request, who: str = "", round: int | None = None, number: int | None = None
) -> View:
    return await write(await Match.here(request, number), who, round)


async def write(match: Match, who: str = "", round: int | None = None) -> View:
    """The form, holding the character's pose for that round if there is one already."""
    mine = [my_seat(match, who)] if who else my_seats(match)
    if round is None:
        round = await round_at(match, match.request.now)
    if round > match.state.round:
        raise Refusal(f"This match has not reached round {round}. Choose an earlier one.")
    if len(mine) > 1:
        return ask_whose(match, "write", round)
    [seat] = mine
    old = await _replaced(match, round, seat)
    hint = "This goes in the match's log, and is not posted in the channel."
    blank = Blank("pose", seat.name, old.text if old else "", hint, required=True, longest=LONGEST)
    return View(
        form=Form(f"Pose: {period(round)}", address(match, "write", round, seat.id), [blank])
    )


async def save(match: Match, round: int, who: str, typed: str, at: float | None = None) -> View:
    request, seat, text = match.request, my_seat(match, who), tidy(typed)
    if not text:
        raise Refusal(f"That pose has no words. To remove a pose, use {command('pose list')}.")
    if len(text) > LONGEST:
        raise Refusal(
            f"A pose can be at most {LONGEST:,} characters, and that would be {len(text):,}. "
            f"Nothing was changed. Shorten it with {command('pose add')}."
        )
    old = await _replaced(match, round, seat)
    pose = Pose(round, seat.id, seat.name, text, old.at if old else at or request.now, request.user)
    await poses.save(request.tx, match.row.id, pose)
    return _shown(match, pose, f"✓ In the log of {match.row.title}. {command('log')} downloads it.")


async def _replaced(match: Match, round: int, seat: Seat) -> Pose | None:
    """The pose that a new one would replace. Without one, the log must have room."""
    old = await poses.get(match.request.tx, match.row.id, round, seat.id)
    if old is None and await poses.count(match.request.tx, match.row.id) >= MOST_IN_A_MATCH:
        raise Refusal(
            f"This match's log is full, with {MOST_IN_A_MATCH} poses. "
            f"Remove one with {command('pose list')} first."
        )
    return old


async def listing(
    request: Request, who: str = "", round: int | None = None, number: int | None = None
) -> View:
    """The actor's own poses, or everyone's for the referee."""
    match = await Match.here(request, number)
    seat, referee = who and match.state.seat(who).id, await match.is_referee()
    found = [
        pose
        for pose in reversed(await poses.of_match(request.tx, match.row.id))
        if (referee or _is_mine(match, pose)) and seat in ("", pose.seat)
        if round in (None, pose.round)
    ]
    if not found:
        raise Refusal(f"There is no such pose for you to change. {command('pose add')} adds one.")
    lines = [f"{counted(len(found), 'pose')} in {match.row.title}."]
    if len(found) > _MENU:
        lines.append(small(f"These are the last {_MENU}. Name a character or a round for others."))
    choices = [
        Choice(_title(pose), address(match, "read", pose.round, pose.seat), detail=clean(pose.text))
        for pose in found[:_MENU]
    ]
    return View(lines=lines, rows=[Menu("Choose a pose", choices)])


async def read(match: Match, round: int, seat: str) -> View:
    return _shown(match, await _changeable(match, round, seat))


async def remove(match: Match, round: int, seat: str) -> View:
    pose = await _changeable(match, round, seat)
    await poses.remove(match.request.tx, match.row.id, pose)
    return View(lines=[f"✓ Removed from the log: {bold(_title(pose))}.", *_preview(pose)])


async def _changeable(match: Match, round: int, seat: str) -> Pose:
    pose = await poses.get(match.request.tx, match.row.id, round, seat)
    if pose is None:
        raise Refusal(f"That pose has been removed. {command('pose list')} shows the rest.")
    if not _is_mine(match, pose):
        await match.require_referee("remove someone else's pose")
    return pose


def _is_mine(match: Match, pose: Pose) -> bool:
    return match.request.user in (pose.user, match.holders.get(pose.seat))


def _shown(match: Match, pose: Pose, *news: str) -> View:
    buttons = [Choice("Remove", address(match, "remove", pose.round, pose.seat), tone=Tone.RISKY)]
    if match.holders.get(pose.seat) == match.request.user:
        buttons.insert(0, Choice("Edit", address(match, "write", pose.round, pose.seat)))
    return View(lines=[*news, bold(_title(pose)), *_preview(pose)], rows=[buttons])


def _title(pose: Pose) -> str:
    return f"{pose.name}, {period(pose.round)}"


def _preview(pose: Pose) -> list[str]:
    return shorten(pose.text, _PREVIEW).split("\n")
