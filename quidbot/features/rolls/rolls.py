"""FS3 rolls outside a match."""

import secrets
from typing import NamedTuple

from quidbot.core.dice import KeyedDice
from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import bold, command, counted, shorten, small, titled
from quidbot.core.view import View, say
from quidbot.features.common.request import Request
from quidbot.features.common.servers import fs3_of
from quidbot.features.rolls.sheets import Cast
from quidbot.mechanics.chances import odds_view
from quidbot.mechanics.fs3 import SIDES, Check, Fs3
from quidbot.mechanics.notation import Roller, read_roll, roll_lines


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
