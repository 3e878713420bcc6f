"""Making a pose of a message that is already in a channel.

Proxy bots such as Tupperbox post through a webhook under the character's name, and Discord does
not say for whom. So that name is all there is to go by.
"""

import re
from dataclasses import dataclass

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.state import Seat
from quidbot.core.text import bold, command
from quidbot.core.view import Choice, Tone, View
from quidbot.core.words import fold
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.stories import poses
from quidbot.features.stories import store as stored
from quidbot.features.stories.addresses import address
from quidbot.features.stories.store import Draft


@dataclass(frozen=True)
class Clipping:
    draft: Draft
    author: int
    proxy_name: str | None  # Set when a webhook posted it.


async def clip(request: Request, clipping: Clipping) -> View:
    draft = clipping.draft
    if clipping.proxy_name is None and clipping.author != request.user:
        raise Forbidden(
            "You can add only your own messages, or those that a bot such as Tupperbox posted as "
            "your character. Ask whoever wrote this one to add it."
        )
    if not poses.tidy(draft.text):
        raise Refusal(f"That message has no text. {command('pose add')} lets you write a pose.")
    match = await _match_in_mind(request)
    seat, round = _speaker(match, clipping.proxy_name), await poses.round_at(match, draft.at)
    await stored.keep_draft(request.tx, request.user, draft)
    if seat is None:
        return poses.ask_whose(match, "clip", round, draft.message)
    return await place(match, round, seat.id, draft.message)


async def _match_in_mind(request: Request) -> Match:
    """Many servers pose in one channel and roll in another."""
    if not await matches.in_channel(request.tx, request.actor.channel):
        playing = await matches.held_by(request.tx, request.user)
        if len(playing) == 1:
            return await Match.load(request, playing[0])
    return await Match.here(request)


def _speaker(match: Match, proxy_name: str | None) -> Seat | None:
    """Whose pose it is, if that is beyond doubt."""
    mine = poses.my_seats(match)
    if proxy_name is None:
        return mine[0] if len(mine) == 1 else None
    named = _named(proxy_name, list(match.state.seats.values()))
    own = [seat for seat in named if seat in mine]
    if named and not own:
        raise Forbidden(
            f"That was posted as {named[0].name}, whom you do not play in this match. Ask their "
            f"player to add it, or write your own with {command('pose add')}."
        )
    return own[0] if len(own) == 1 else None


def _named(proxy_name: str, seats: list[Seat]) -> list[Seat]:
    """A proxy's name may add a tag to the character's, or give only a part of it."""

    def words(name: str) -> set[str]:
        return set(re.findall(r"\w+", fold(name)))

    given, names = words(proxy_name), [(seat, words(seat.name)) for seat in seats]
    return (
        [seat for seat, name in names if name and name == given]
        or [seat for seat, name in names if name and name < given]
        or [seat for seat, name in names if given and given < name]
    )


async def place(match: Match, round: int, who: str, message: int, how: str = "clip") -> View:
    """Save the kept message. If the character has posed already, ask to `append` or `replace`."""
    request, seat = match.request, poses.my_seat(match, who)
    draft = await stored.draft(request.tx, request.user)
    if draft is None or draft.message != message:
        raise Refusal("I no longer have that message to hand. Choose it from its menu again.")
    old, text = await stored.get(request.tx, match.row.id, round, seat.id), poses.tidy(draft.text)
    if old and how == "clip" and old.text != text:
        return _ask_how(match, round, seat, message)
    if old and how == "append":
        text = f"{old.text}\n\n{text}"
    await stored.drop_draft(request.tx, request.user)
    return await poses.save(match, round, seat.id, text, draft.at)


def _ask_how(match: Match, round: int, seat: Seat, message: int) -> View:
    buttons = [
        Choice("Add to it", address(match, "append", round, seat.id, message), tone=Tone.MAIN),
        Choice("Replace it", address(match, "replace", round, seat.id, message), tone=Tone.RISKY),
    ]
    question = f"{bold(seat.name)} has a pose already ({poses.period(round)})."
    return View(lines=[question], rows=[buttons])
