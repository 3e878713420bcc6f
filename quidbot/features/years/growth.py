"""XP from official matches, spent at FS3's costs.

XP is never stored: it is counted again from the matches. A bought level is written on the sheet,
so that every roll, line-up and export has it, and comes off if the XP that paid for it is voided.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from quidbot.core.errors import Refusal, Stale
from quidbot.core.text import bold, command, small, when
from quidbot.core.view import MENU_SIZE, Menu, Tone, View, say
from quidbot.features.common import notices, servers
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.rosters import finding
from quidbot.features.rosters.buttons import GROW, stamp
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.seasons.glory import is_quidditch
from quidbot.features.seasons.store import careers
from quidbot.features.seasons.store.careers import Appearance
from quidbot.features.years import buttons, store
from quidbot.features.years.store import Raise
from quidbot.mechanics.fs3 import ATTRIBUTES, SKILL_RANGE, STANDARD, rating

FOR_PLAYING, FOR_WINNING = 2, 1  # Our ruling. The rest are FS3's.
MOST_HELD = 16
SPENDS_EVERY = 72 * HOUR
_COST_FROM_LEVEL = {9: 12, 6: 8, 3: 4, 1: 2, 0: 1}


def cost(skill: str, level: int) -> int:
    """Of the next level. A skill other than the five of Quidditch costs half, and at least 1."""
    full = next(price for lowest, price in _COST_FROM_LEVEL.items() if level >= lowest)
    return full if skill in STANDARD else max(1, full // 2)


@dataclass
class Account:
    xp: int = 0
    paid: list[Raise] = field(default_factory=list)
    unpaid: list[Raise] = field(default_factory=list)

    @classmethod
    def of(cls, played: Iterable[Appearance], bought: Iterable[Raise]) -> Self:
        account = cls()
        events: list[Appearance | Raise] = [*played, *bought]
        for each in sorted(events, key=lambda each: each.at):
            if isinstance(each, Raise):
                account._spend(each)
            elif is_quidditch(each.game):
                account._earn(FOR_PLAYING + FOR_WINNING * each.won)
        return account

    def _earn(self, xp: int) -> None:
        """It pays for any lapsed level, since a match that is undone and replayed ends later."""
        self.xp = min(MOST_HELD, self.xp + xp)
        owed, self.unpaid = self.unpaid, []
        for bought in owed:
            self._spend(bought)

    def _spend(self, bought: Raise) -> None:
        if bought.cost > self.xp or any(each.skill == bought.skill for each in self.unpaid):
            self.unpaid.append(bought)
        else:
            self.xp -= bought.cost
            self.paid.append(bought)


async def follow_match(request: Request, number: int) -> View:
    """Its seats say who played, since it may have lost its result."""
    buyers, row = await store.buyers(request.tx), await matches.get(request.tx, number)
    if buyers and row:
        seats = (await Match.load(request, row)).state.seats.values()
        for character in buyers & {seat.character.id for seat in seats}:
            if stored := await rosters.character(request.tx, character):
                await _settle(request, stored)
    return View()


async def _settle(request: Request, stored: StoredCharacter) -> Account:
    """Bring the sheet into line. A rating that staff have changed since is theirs, and stays."""
    tx, sheet = request.tx, stored.sheet
    account = Account.of(
        await careers.appearances(tx, stored.id), await store.raises(tx, stored.id)
    )
    lost = [each for each in reversed(account.unpaid) if each.held]
    for each in lost + [each for each in account.paid if not each.held]:
        before, after = (each.level, each.level - 1) if each.held else (each.level - 1, each.level)
        await store.save_raise(tx, each._replace(held=not each.held))
        if rating(sheet, each.skill) == before:
            sheet.abilities[each.skill] = after
            await rosters.save_character(tx, stored)
            if stored.owner:
                why = "a result that paid for it is gone" if each.held else "the XP is there again"
                news = f"{stored.name}'s {each.skill.title()} is back at {after}: {why}."
                await notices.tell(request, stored.owner, say(news))
    return account


async def _own(request: Request, character: int) -> tuple[StoredCharacter, Account]:
    stored = await finding.character(request, character)
    await finding.require_owner(request, stored, "spend the XP of")
    if not (await servers.settings(request.tx)).growth:
        raise Refusal(
            f"Characters earn no XP here. Staff switch that on in {command('houserules show')}."
        )
    return stored, await _settle(request, stored)


def _skills(stored: StoredCharacter) -> dict[str, int]:
    """Those that can still rise. XP never raises an attribute."""
    levels = {name: rating(stored.sheet, name) for name in (*STANDARD, *stored.sheet.abilities)}
    return {
        name: level
        for name, level in levels.items()
        if name not in ATTRIBUTES and level + 1 in SKILL_RANGE
    }


def _next_spend(account: Account) -> float:
    return max((each.at + SPENDS_EVERY for each in account.paid), default=0)


async def show(request: Request, character: int, news: str = "") -> View:
    stored, account = await _own(request, character)
    view = View(f"{stored.name}: {account.xp} XP", [*filter(None, [news])])
    choices = []
    for skill, level in list(_skills(stored).items())[:MENU_SIZE]:
        offer = f"{skill.title()} {level} → {level + 1}"
        view.lines.append(f"{offer} · {cost(skill, level)} XP")
        if cost(skill, level) <= account.xp:
            choices.append(buttons.RAISE(offer, character, level + 1, False, stamp(skill)))
    for each in account.unpaid:
        lapsed = f"{each.skill.title()} {each.level} returns by itself at {each.cost} XP"
        view.lines.append(f"{lapsed}, unless you raise something first.")
    if (at := _next_spend(account)) > request.now:
        view.lines.append(bold(f"The next skill can be raised {when(at)}."))
    else:
        view.rows.append(Menu("Raise a skill", choices))
    earns = f"An official match earns {FOR_PLAYING} XP, and a win {FOR_WINNING} more."
    view.lines.append(small(f"{earns} Nobody holds more than {MOST_HELD}."))
    return view


async def buy(request: Request, character: int, level: int, confirmed: bool, which: str) -> View:
    stored, account = await _own(request, character)
    offered = [
        name for name, now in _skills(stored).items() if (stamp(name), now + 1) == (which, level)
    ]
    if not offered:
        raise Stale
    skill, price = offered[0], cost(offered[0], level - 1)
    if (at := _next_spend(account)) > request.now:
        raise Refusal(f"XP is spent once in 72 hours. {stored.name} can spend again {when(at)}.")
    if price > account.xp:
        raise Refusal(f"That costs {price} XP, and {stored.name} has {account.xp}.")
    if not confirmed:
        question = f"Spend {price} XP for good, to raise {skill.title()} to {level}?"
        yes = buttons.RAISE("Raise it", character, level, True, which, tone=Tone.MAIN)
        return View(stored.name, [question], [[yes, GROW("Back", character)]])
    for lapsed in account.unpaid:  # Its XP is being spent afresh, so it must not come back.
        await store.drop_raise(request.tx, lapsed)
    id = await request.tx.next_id("raises")
    await store.save_raise(
        request.tx, Raise(id, character, request.now, skill, level, price, held=True)
    )
    stored.sheet.abilities[skill] = level
    await rosters.save_character(request.tx, stored)
    return await show(
        request, character, f"{skill.title()} is now {level}, from the next match that opens."
    )
