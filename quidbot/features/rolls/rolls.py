"""FS3 rolls outside a match, and who can make them."""

import secrets
from contextlib import suppress
from typing import NamedTuple, Self

from quidbot.core.dice import KeyedDice
from quidbot.core.errors import Refusal, Unknown
from quidbot.core.lineup import Character
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import bold, code, command, counted, shorten, small, titled
from quidbot.core.view import View, say
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.common.servers import fs3_of
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.rosters import finding
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import Label
from quidbot.mechanics.fs3 import SIDES, Check, Fs3
from quidbot.mechanics.notation import Roller, read_roll, roll_lines
from quidbot.mechanics.odds import odds_view

_HOW_TO_NAME = f"Put a name first, as in {code('Ann=Chaser')}, or roll a number of dice."


class Cast(NamedTuple):
    """Everyone who can roll here: stored characters, and visitors in this channel's match."""

    user: int
    stored: list[Label]
    visitors: list[Character]  # Built-in teams, and the terminal's roster, are never stored.
    mine: list[Character]  # The visitors whose seats the user holds.

    @classmethod
    async def here(cls, request: Request) -> Self:
        cast = cls(request.user, await rosters.labels(request.tx), [], [])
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

    def mush_lines(self) -> list[str]:
        return roll_lines(self.rollers, self.checks, self.fs3, self.typist)


async def read(request: Request, typed: str) -> tuple[Fs3, list[Roller]]:
    fs3, everyone = await fs3_of(request.tx), await Cast.here(request)

    def sheet_of(name: str | None) -> Character:
        found = everyone.named(name)
        if isinstance(found, Character):
            return found
        if not found.approved:
            raise Refusal(
                f"{found.name} can roll once staff have approved the sheet. "
                f"Ask them to look at {command('character waiting')}."
            )
        return found.read()

    return fs3, read_roll(typed, fs3, sheet_of)


async def odds(request: Request, typed: str) -> View:
    fs3, rollers = await read(request, typed)
    return odds_view(fs3, *(roller.pool for roller in rollers))


async def throw(request: Request, typed: str) -> Rolled:
    (fs3, rollers), dice = await read(request, typed), KeyedDice(secrets.token_hex(16), {})
    checks = [
        fs3.rules.read(dice.roll(0, "", "roll", fs3.rules.clamp(each.pool.size), SIDES), each.pool)
        for each in rollers
    ]
    return Rolled(rollers, checks, fs3, shorten(request.actor.name, LONGEST_NAME) or "Someone")


async def roll(request: Request, typed: str) -> View:
    rollers, checks, fs3, typist = await throw(request, typed)
    names = [each.name or other for each, other in zip(rollers, (typist, "NPC"), strict=False)]
    lines = []
    for name, roller, check in zip(names, rollers, checks, strict=True):
        dice = " ".join(map(str, sorted(check.dice, reverse=True)))
        lines += [
            f"🎲 {bold(name)} rolls {roller.typed}: {bold(titled(check.level))}",
            small(f"{counted(max(check.hits, 0), 'hit')} on {len(check.dice)}d{SIDES} ({dice})"),
        ]
    if len(checks) == 2:
        contest = fs3.contest(*checks)
        winner = f"{names[contest.lost]} wins: " if contest.won or contest.lost else ""
        lines.append(bold(winner + contest.verdict))
    return say(*lines)
