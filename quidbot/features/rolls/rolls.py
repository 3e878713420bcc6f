"""FS3 rolls outside a match, and who can make them."""

import math
import re
import secrets
from contextlib import suppress
from typing import NamedTuple, Self

from quidbot.core.dice import KeyedDice
from quidbot.core.errors import Forbidden, Refusal, Unknown
from quidbot.core.lineup import Character
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import (
    bold,
    clean,
    code,
    command,
    counted,
    italic,
    plain,
    shorten,
    small,
    titled,
    when,
)
from quidbot.core.view import View, say
from quidbot.core.words import find
from quidbot.features.common import notices
from quidbot.features.common.request import Request
from quidbot.features.common.servers import fs3_of
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status
from quidbot.features.rolls import buttons, store
from quidbot.features.rolls.store import Audience, KeptRoll
from quidbot.features.rosters import finding, sheets
from quidbot.features.rosters.store.rosters import Label
from quidbot.mechanics.fs3 import SIDES, Check, Fs3
from quidbot.mechanics.notation import Roller, read_roll, roll_lines, roller_names
from quidbot.mechanics.odds import odds_view

_HOW_TO_NAME = f"Put a name first, as in {code('Ann=Chaser')}, or roll a number of dice."
LONGEST_REASON = 200
_MENTION = re.compile(r"<@[!&]?\d+>")
_SEEN_BY = {
    Audience.EVERYONE: "It is posted for everyone, without saying who plays whom.",
    Audience.REFEREE: "Only you, this channel's referee and staff can see this roll.",
    Audience.ROLLER: "Only you can see this roll.",
}


class Cast(NamedTuple):
    """Everyone who can roll here: stored characters, and visitors in this channel's match."""

    user: int
    stored: list[Label]
    visitors: list[Character]  # Built-in teams, and the terminal's roster, are never stored.
    mine: list[Character]  # The visitors whose seats the user holds.

    @classmethod
    async def here(cls, request: Request) -> Self:
        cast = cls(request.user, await finding.labels(request), [], [])
        if row := await matches.in_channel(request.tx, request.actor.channel):
            match = await Match.load(request, row)
            for seat in match.state.seats.values():
                if seat.character.id is None:
                    cast.visitors.append(seat.character)
                    if match.holders.get(seat.id) == request.user:
                        cast.mine.append(seat.character)
        return cast

    def named(self, name: str | None, how_to_name: str = _HOW_TO_NAME) -> Label | Character:
        """Stored characters come first, so a practice match changes nobody's usual roll."""
        if not name:
            return self._own(how_to_name)
        if not self.visitors:
            return finding.among(self.stored, name)
        with suppress(Unknown):
            return finding.among(self.stored, name)
        known: list[Label | Character] = [*(s for s in self.stored if s.approved), *self.visitors]
        return find(name, known, "character", lambda each: each.name)

    def _own(self, how_to_name: str) -> Label | Character:
        if not self.visitors:
            return finding.own(self.stored, self.user, how_to_name)
        with suppress(Unknown):
            return finding.own(self.stored, self.user, how_to_name)
        if len(self.mine) != 1:
            played = counted(len(self.mine), "character") if self.mine else "nobody"
            raise Refusal(f"You play {played} here. {how_to_name}")
        return self.mine[0]


class Rolled(NamedTuple):
    rollers: list[Roller]  # One, or two if opposed.
    checks: list[Check]
    fs3: Fs3
    typist: str
    reason: str
    own: bool  # To show who asked for this roll would give away a hidden owner.

    def mush_lines(self) -> list[str]:
        lines = roll_lines(self.rollers, self.checks, self.fs3, self.typist)
        return [*lines, f"< Reason: {self.reason}"] if self.reason else lines

    def lines(self) -> list[str]:
        names = roller_names(self.rollers, self.typist)
        lines = [italic(self.reason)] if self.reason else []
        for name, roller, check in zip(names, self.rollers, self.checks, strict=True):
            hits = counted(max(check.hits, 0), "hit")
            lines += [
                f"🎲 {bold(name)} rolls {roller.typed}: {bold(titled(check.level))}",
                small(f"{hits} on {len(check.dice)}d{SIDES} ({check.faces()})"),
            ]
        if len(self.checks) == 2:
            contest = self.fs3.contest(*self.checks)
            winner = f"{names[contest.lost]} wins: " if contest.won or contest.lost else ""
            lines.append(bold(winner + contest.verdict))
        return lines


async def _read(request: Request, typed: str) -> tuple[Fs3, list[Roller], list[int | None]]:
    """Also the owners of the stored characters who roll."""
    fs3, everyone = await fs3_of(request.tx), await Cast.here(request)
    owners = []

    def sheet_of(name: str | None) -> Character:
        found = everyone.named(name)
        if isinstance(found, Character):
            return found
        finding.require_approved(found, "roll")
        owners.append(found.owner)
        return found.read()

    return fs3, read_roll(typed, fs3, sheet_of), owners


async def odds(request: Request, typed: str) -> View:
    fs3, rollers, _ = await _read(request, typed)
    view = odds_view(fs3, *(roller.pool for roller in rollers))
    view.rows.append([buttons.TALLY("Are our dice fair?")])
    return view


async def throw(
    request: Request, typed: str, audience: Audience = Audience.EVERYONE, reason: str = ""
) -> Rolled:
    """Roll, and keep it. A roll for the referee leaves them a button in the channel."""
    if len(reason) > LONGEST_REASON:
        raise Refusal(f"A reason holds {LONGEST_REASON} characters. Shorten it, and roll again.")
    fs3, rollers, owners = await _read(request, typed)
    dice, rules = KeyedDice(secrets.token_hex(16), {}), fs3.rules
    checks = [
        rules.read(dice.roll(0, "", "roll", rules.clamp(each.pool.size), SIDES), each.pool)
        for each in rollers
    ]
    own = await sheets.gives_away(request, owners)
    typist = "" if own else shorten(request.actor.name, LONGEST_NAME)
    rolled = Rolled(rollers, checks, fs3, typist or "Someone", clean(reason), own)
    await _keep(request, rolled, audience)
    return rolled


async def _keep(request: Request, rolled: Rolled, audience: Audience) -> None:
    nameless = rolled._replace(typist="Someone", reason=_MENTION.sub("@someone", rolled.reason))
    told = "" if audience is Audience.ROLLER else plain("\n".join(nameless.lines()))
    row = await matches.in_channel(request.tx, request.actor.channel)
    match = row.id if row and row.status is Status.OPEN and audience is Audience.REFEREE else None
    kept = KeptRoll(request.now, audience, match, told)
    id = await store.keep(request.tx, kept, [check.dice for check in rolled.checks])
    if audience is Audience.REFEREE:
        line = f"🎲 A roll has been made for {'the referee' if match else 'staff'} to see."
        note = View(lines=[line], rows=[[buttons.SEE("See the roll", id)]])
        await notices.post(request, request.actor.channel, note)


async def roll(
    request: Request, typed: str, audience: Audience = Audience.EVERYONE, reason: str = ""
) -> View:
    rolled = await throw(request, typed, audience, reason)
    view = say(*rolled.lines())
    if audience is Audience.EVERYONE and not rolled.own:
        return view
    if audience is Audience.EVERYONE:
        await notices.post(request, request.actor.channel, view)
    return View(lines=[*view.lines, small(_SEEN_BY[audience])], private=True)


async def see(request: Request, id: int) -> View:
    kept = await store.for_referee(request.tx, id)
    match = await matches.get(request.tx, kept.match) if kept and kept.match else None
    if not ((match and match.referee == request.user) or await request.is_staff()):
        raise Forbidden("Only the referee or staff can see that roll.")
    if kept is None:
        raise Refusal("That roll is no longer kept.")
    return say(*kept.told.split("\n"), small(f"Rolled {when(kept.at)}."))


async def tally(request: Request) -> View:
    """Every face that the server's free rolls have shown, beside what fair dice give."""
    faces = await store.faces(request.tx)
    if not faces:
        return say(f"Nobody has used {command('roll')} here yet, so there is nothing to count.")
    total = faces.total()
    expected = total / SIDES
    spread = 2 * math.sqrt(expected * (1 - 1 / SIDES))
    lines = [
        f"{face}: {bold(f'{faces[face]:,}')} ({faces[face] / total:.1%})"
        for face in range(1, SIDES + 1)
    ]
    fair = (
        f"Fair dice give each face {expected:,.1f} times ({1 / SIDES:.1%}), give or take "
        f"{spread:,.0f}. About one face in twenty falls outside that by chance."
    )
    return View(f"{total:,} {'die' if total == 1 else 'dice'} rolled here", [*lines, "", fair])
