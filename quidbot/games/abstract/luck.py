"""Luck is pledged on a roll in advance, and spent only if it comes to bear."""

from collections.abc import Callable, Container

from quidbot.core.errors import Refusal
from quidbot.core.state import PERSON
from quidbot.core.text import signed
from quidbot.core.words import find, split
from quidbot.games.abstract.bench import require_flying, strategist
from quidbot.games.abstract.state import (
    BOOST,
    CANCEL,
    DECLARATION,
    DETERMINATION,
    HINDER,
    MOMENT,
    RETRY,
    STRATEGY,
    Luck,
    LuckyRoll,
    Match,
    Player,
    Pledge,
    Quidditch,
)
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import RANKS, Check, Level, Pool

USAGE = "luck <boost, hinder, retry, cancel or withdraw> [<player>] [strategy]"
_USES = {use.value: use for use in Luck}


def open_pledges(match: Match) -> list[Pledge]:
    """Those whose roll is still to come."""
    pledges = match.now.pledges
    if match.moment:
        return [p for p in pledges if p.roll == "moment" and not p.spent]
    before_rolls = match.phase in (DECLARATION, STRATEGY, DETERMINATION)
    return [p for p in pledges if not p.spent] if before_rolls else []


def bearing_on(match: Match, seat: str, roll: LuckyRoll) -> dict[Luck, Pledge]:
    pledged = {}
    for pledge in match.rounds[-1].pledges:
        if pledge.on == seat and pledge.roll == roll and not pledge.spent:
            pledged[pledge.kind] = pledge
    return pledged


def dice_from(tables: Tables, uses: Container[Luck]) -> int:
    hindered = HINDER in uses and CANCEL not in uses
    return tables.fs3.luck_dice * ((BOOST in uses) - hindered)


def dice_on(match: Match, tables: Tables, seat: str, roll: LuckyRoll) -> int:
    """What the luck pledged so far will do to a pool."""
    pledged = bearing_on(match, seat, roll) if match.rounds[-1].pledges else None
    return dice_from(tables, pledged) if pledged else 0


def spare(match: Match, player: Player) -> int:
    left = player.luck
    for each in open_pledges(match):
        left -= each.by == player.id
    return left


def could_sway_chase(match: Match, tables: Tables) -> bool:
    """Whether an off-line Seeker's moment is a chase on which someone could still spend luck."""
    if match.moment is None or match.moment.card != tables.deck.chase.title or open_pledges(match):
        return False
    return any(p.control is PERSON and p.luck > 0 for p in match.flying())


def require_open(match: Match, player: Player) -> None:
    require_flying(player)
    if match.phase not in (DECLARATION, MOMENT):
        raise Refusal("Luck is pledged during Declaration, or on an open Star Moment.")


def pledge(play: Quidditch, player: Player, words: str) -> str:
    match = play.state
    word, rest = split(words)
    kind = _USES.get(word) or find(word, [*Luck, "withdraw"], "use of luck")
    if match.phase is not STRATEGY or kind != CANCEL:  # A last-second jinx can be met.
        require_open(match, player)
    if not isinstance(kind, Luck):
        mine = [each for each in open_pledges(match) if each.by == player.id]
        match.now.pledges = [each for each in match.now.pledges if each not in mine]
        return f"{player.name} has no luck pledged now."
    if spare(match, player) < 1:
        raise Refusal(f"{player.name} has no luck to spare. The referee can award more.")
    target, roll = _target(match, player, rest)
    if roll == "strategy" and match.now.teams[target.side].strategy:
        raise Refusal("That Strategy is rolled already. Keep your luck for another roll.")
    new = Pledge(player.id, target.id, roll, kind)
    _check_allowed(match, new)
    match.now.pledges.append(new)
    if not play.narrated:
        return ""
    return f"{describe(match, play.tables, new)}. It is spent only if it comes to bear."


def describe(match: Match, tables: Tables, pledge: Pledge) -> str:
    whose = "their own" if pledge.by == pledge.on else f"{match.seats[pledge.on].name}'s"
    roll = "deciding roll" if pledge.roll == "moment" else pledge.roll.title()
    use = {
        BOOST: f"{signed(tables.fs3.luck_dice)} on",
        HINDER: f"{signed(-tables.fs3.luck_dice)} on",
        RETRY: "a second try at",
        CANCEL: "cancelling luck against",
    }[pledge.kind]
    return f"🍀 {match.seats[pledge.by].name}: {use} {whose} {roll}"


def release(match: Match, roll: LuckyRoll) -> None:
    now = match.now
    now.pledges = [each for each in now.pledges if each.spent or each.roll != roll]


def _is_good(check: Check) -> bool:
    return check.level.reaches(Level.GOOD_SUCCESS)


def check(
    play: Quidditch,
    player: Player | None,
    roll: LuckyRoll,
    key: str,
    purpose: str,
    pool: Pool,
    good_enough: Callable[[Check], bool] = _is_good,
) -> Check:
    """Roll, with whatever luck is pledged on this player's roll."""
    if player and (pledged := bearing_on(play.state, player.id, roll)):
        return _lucky_check(play, pledged, key, purpose, pool, good_enough)
    return play.tables.fs3.check(play, key, purpose, pool)


def _lucky_check(
    play: Quidditch,
    pledged: dict[Luck, Pledge],
    key: str,
    purpose: str,
    pool: Pool,
    good_enough: Callable[[Check], bool],
) -> Check:
    match, fs3 = play.state, play.tables.fs3

    def spend(kind: Luck) -> bool:
        if kind not in pledged or match.seats[pledged[kind].by].luck < 1:
            return False
        pledged[kind].spent = True
        match.seats[pledged[kind].by].luck -= 1
        return True

    if spend(BOOST):
        pool = pool.plus("luck", fs3.luck_dice)
    if spend(HINDER) and not spend(CANCEL):
        pool = pool.plus("luck", -fs3.luck_dice)
    first = fs3.check(play, key, purpose, pool)
    if good_enough(first) or not spend(RETRY):
        return first
    second = fs3.check(play, key, f"{purpose}-retry", pool)
    return max(first, second, key=lambda each: (RANKS[each.level], each.hits))


def _target(match: Match, player: Player, words: str) -> tuple[Player, LuckyRoll]:
    if match.moment:
        star = match.seats[match.moment.seat]
        if words and match.seat(words) is not star:
            raise Refusal(f"During this Star Moment, luck can bear only on {star.name}'s roll.")
        return star, "moment"
    on_strategy = words.lower().endswith("strategy")
    name = words[: -len("strategy")].strip() if on_strategy else words
    target = match.seat(name) if name else player
    if target.benched or not target.online:
        raise Refusal(f"{target.name} is not flying on-line this round. Choose someone who is.")
    if on_strategy and strategist(match, target.side) is not target:
        raise Refusal(f"{target.name} is not rolling Strategy. Choose a captain.")
    return target, "strategy" if on_strategy else "broomflying"


def _check_allowed(match: Match, new: Pledge) -> None:
    if new.on != new.by and new.kind in (RETRY, CANCEL):
        raise Refusal("That works only on your own roll. You can boost or hinder someone else's.")
    if new.on == new.by and new.kind is HINDER:
        raise Refusal("Name someone else to hinder.")
    kinds = bearing_on(match, new.on, new.roll)
    if kinds and (new.kind in kinds or {*kinds, new.kind} != {HINDER, CANCEL}):
        raise Refusal("Only one point of luck can bear on a roll, and this one has it. Keep yours.")
