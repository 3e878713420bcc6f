"""Who is speaking in a message, and which name the log may put to it.

Anyone can see who typed a message. So while owners are hidden, one under its writer's own account
bears their character's name only once they have signed it: made that link in public themselves.

Tupperbox and PluralKit post a writer's words again through a webhook, under a character's name,
and then delete the writer's own message. Discord does not say for whom a webhook posted.
"""

import re
from dataclasses import dataclass
from typing import Self
from zoneinfo import ZoneInfo

from quidbot.core.state import Seat
from quidbot.features.common import servers
from quidbot.features.match.current import Match
from quidbot.features.stories import names, prose, store
from quidbot.features.stories.store import Pose, Via, Voice

REFEREE = "The referee"
PROXY_DELAY = 15  # Seconds within which a proxy bot posts a message again.
_BRACKET = re.compile(r"\S{,20}|[\w ]{,30}:")


@dataclass
class Bylines:
    match: Match
    zone: ZoneInfo
    secret: bool  # Who plays whom. The characters in a practice match are nobody's own.
    signatures: set[tuple[int, str]]

    @classmethod
    async def of(cls, match: Match) -> Self:
        tx = match.request.tx
        settings, signatures = await servers.settings(tx), await store.signatures(tx, match.id)
        secret = not (settings.show_owners or match.row.practice)
        return cls(match, ZoneInfo(settings.time_zone), secret, signatures)

    def seat(self, pose: Pose) -> Seat | None:
        shown = pose.signed or not self.secret or (pose.user, pose.seat) in self.signatures
        return self.match.state.seats.get(pose.seat) if shown else None

    def name(self, pose: Pose) -> str:
        """An unsigned pose looks as it would if its writer had no seat."""
        if seat := self.seat(pose):
            return seat.name
        if self.in_stands(pose):
            return f"{pose.name}, in the stands" if pose.name else "From the stands"
        if pose.name and pose.signed:
            return pose.name
        return REFEREE if pose.voice is Voice.REFEREE or _referees(self.match, pose.user) else ""

    def in_stands(self, pose: Pose) -> bool:
        """A proxy with no seat may be anyone: a commentator, say, or a player's other name."""
        plainly = pose.via is Via.FORM or (pose.via is Via.TYPED and not self.secret)
        return pose.voice is Voice.STANDS and plainly

    def colour(self, pose: Pose) -> str | None:
        return self.match.state.sides[seat.side].colour if (seat := self.seat(pose)) else None


def _referees(match: Match, user: int | None) -> bool:
    """In a game without teams, the opener's character is seated at once. Calling them the referee
    would show whose it is."""
    entered = match.seats_of(user) and not match.play.game.fields_teams
    return user is not None and user == match.row.referee and not entered


async def attribute_typed(match: Match, pose: Pose, author: int, nickname: str) -> None:
    """It is left with no name if it could be that of several of the author's characters."""
    tx, mine, refereeing = match.request.tx, match.seats_of(author), _referees(match, author)
    if not mine:
        pose.voice = Voice.REFEREE if refereeing else Voice.STANDS
        return
    earlier = await store.speakers(tx, match.id, author)
    everyone = [seat.name for seat in match.state.seats.values()]
    # Whoever keeps a character behind a proxy is not owning up by writing about them.
    masked = {each.seat for each in earlier if each.via is Via.PROXY}
    unmasked = {seat.name: seat for seat in mine if seat.id not in masked}
    one_voice = len(mine) == 1 and not refereeing and all(e.via is Via.TYPED for e in earlier)
    told_of = [each.name for each in names.narrated(pose.text, everyone) if each.leads or one_voice]
    named = [unmasked[name] for name in told_of if name in unmasked]
    if refereeing and not named and not prose.is_personal(pose.text):
        pose.voice = Voice.REFEREE
        return
    goes_by = names.in_nickname(nickname, everyone)
    nicknamed = [seat for seat in mine if seat.name in goes_by]
    typed_first = sorted(earlier, key=lambda each: each.via is not Via.TYPED)
    last = [seat for each in typed_first for seat in mine if seat.id == each.seat]
    pose.signed = False
    for fitting in (named[:1], nicknamed, last[:1], mine):
        if len(fitting) == 1:
            pose.give_to(seat := fitting[0])
            pose.signed = seat in named + nicknamed or await _signed_before(match, pose)
            return


async def _signed_before(match: Match, pose: Pose) -> bool:
    """Somewhere that all who can read this pose can read too."""
    earlier = await store.signed_in(match.request.tx, pose)
    return any(match.request.actor.is_public(each, beside=pose.channel or 0) for each in earlier)


async def original_of(match: Match, proxied: Pose) -> Pose | None:
    """The writer's own message, which has brackets such as "e:" around it, or around each part."""
    tx, at = match.request.tx, proxied.at
    for typed in reversed(await store.typed_between(tx, match.id, at - PROXY_DELAY, at)):
        before, same, after = typed.text.partition(proxied.text)
        around = before.rpartition("\n")[2], after.partition("\n")[0]
        if same and all(_BRACKET.fullmatch(each.strip()) for each in around):
            return typed
    return None


def proxied_as(match: Match, proxy_name: str) -> list[Seat]:
    """The seats that it could mean. A proxy may still have a character's former name."""
    seats = {seat.name: seat for seat in match.state.seats.values()}
    seats |= {old: seats[new] for old, new in match.state.former_names.items() if new in seats}
    fitting = [seats[name] for name in names.of_proxy(proxy_name, list(seats))]
    return [seat for seat in match.state.seats.values() if seat in fitting]
