"""Luck is pledged on a roll in advance, and spent only if it comes to bear."""

from collections.abc import Callable, Container

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.core.text import listed
from quidbot.core.words import find, split
from quidbot.games.abstract.commentary import phrases
from quidbot.games.abstract.rules.lineup import require_flying
from quidbot.games.abstract.state import (
    Luck,
    LuckyRoll,
    MatchState,
    Moment,
    Phase,
    Player,
    Pledge,
    Quidditch,
)
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import RANKS, Check, Level, Pool

USAGE = "luck <boost, hinder, retry, cancel or withdraw> [<player>] [strategy]"
_USES = {use.value: use for use in Luck}


def open_pledges(match: MatchState) -> list[Pledge]:
    """Those whose roll is still to come."""
    if not (match.latest and match.now.pledges) or match.phase is Phase.POSING:
        return []
    unspent = [pledge for pledge in match.now.pledges if not pledge.spent]
    return [pledge for pledge in unspent if pledge.roll == "moment"] if match.moment else unspent


def bearing_on(match: MatchState, seat: str, roll: LuckyRoll) -> dict[Luck, Pledge]:
    return {p.kind: p for p in match.now.pledges if p.on == seat and p.roll == roll and not p.spent}


def dice_from(tables: Tables, uses: Container[Luck]) -> int:
    hindered = Luck.HINDER in uses and Luck.CANCEL not in uses
    return tables.fs3.luck_dice * ((Luck.BOOST in uses) - hindered)


def dice_on(match: MatchState, tables: Tables, seat: str, roll: LuckyRoll) -> int:
    """What the luck pledged so far will do to a pool."""
    uses = [p.kind for p in open_pledges(match) if (p.on, p.roll) == (seat, roll)]
    return dice_from(tables, uses) if uses else 0


def spare(match: MatchState, player: Player) -> int:
    return player.luck - sum(pledge.by == player.id for pledge in open_pledges(match))


def could_sway_chase(match: MatchState, tables: Tables) -> bool:
    """Whether an off-line Seeker is starting a chase on which someone could still spend luck."""
    chase = match.moment
    if not chase or chase.card != tables.deck.chase.title or chase.stage or open_pledges(match):
        return False
    lucky = any(p.control is Control.PERSON and p.luck > 0 for p in match.flying())
    return lucky and not any(match.seats[part.seat].online for part in chase.parts)


def rollers(match: MatchState, tables: Tables) -> list[Player]:
    """Those whose deciding roll is still to come. In a chase by stages, that is either Seeker."""
    seats = [moment.seat for moment in match.open_moments]
    chase = match.moment
    if chase and chase.rival and tables.stages_of(chase.card):
        seats.append(chase.rival)
    return [match.seats[seat] for seat in seats]


def require_open(match: MatchState, player: Player) -> None:
    require_flying(player)
    if match.phase not in (Phase.DECLARATION, Phase.MOMENT):
        raise Refusal("Luck is pledged during Declaration, or on an open Star Moment.")


def pledge(play: Quidditch, player: Player, words: str) -> str:
    match = play.state
    word, rest = split(words)
    kind = _USES.get(word) or find(word, [*Luck, "withdraw"], "use of luck")
    if match.phase is not Phase.STRATEGY or kind != Luck.CANCEL:  # A last-second jinx can be met.
        require_open(match, player)
    if not isinstance(kind, Luck):
        mine = [each for each in open_pledges(match) if each.by == player.id]
        match.now.pledges = [each for each in match.now.pledges if each not in mine]
        return f"{player.name} has no luck pledged now."
    if spare(match, player) < 1:
        raise Refusal(f"{player.name} has no luck to spare. The referee can award more.")
    if match.moment:
        new = Pledge(player.id, _in_moment(play, player, kind, rest).id, "moment", kind)
    else:
        new = _before_the_rolls(match, player, kind, rest)
    _check_allowed(match, new)
    match.now.pledges.append(new)
    return f"{phrases.pledge(match, play.tables, new)}. It is spent only if it comes to bear."


def _in_moment(play: Quidditch, player: Player, kind: Luck, name: str) -> Player:
    """With no name it is the only roll that could be meant: one's own, or that of one's scene."""
    match, able = play.state, rollers(play.state, play.tables)
    if name:
        meant = [each for each in able if each is match.seat(name)]
    elif len(able) == 1:
        meant = able
    else:
        fitting = [p for p in able if (p.side != player.side) == (kind is Luck.HINDER)]
        scenes = [each.seats for each in match.open_moments if player.id in each.seats]
        own = [p for p in fitting if p is player]
        meant = own or [p for p in fitting if any(p.id in seats for seats in scenes)] or fitting
    if len(meant) != 1:
        names = listed((f"{each.name}'s" for each in able), "or")
        raise Refusal(f"Just now, luck can bear only on {names} roll. Say whose.")
    return meant[0]


def _before_the_rolls(match: MatchState, player: Player, kind: Luck, words: str) -> Pledge:
    on_strategy = words.lower().endswith("strategy")
    name = words[: -len("strategy")].strip() if on_strategy else words
    target = match.seat(name) if name else player
    if target.benched or not target.online:
        raise Refusal(f"{target.name} is not flying on-line this round. Choose someone who is.")
    if on_strategy and match.strategist(target.side) is not target:
        raise Refusal(f"{target.name} is not rolling Strategy. Choose a captain.")
    if on_strategy and match.now.teams[target.side].strategy:
        raise Refusal("That Strategy is rolled already. Keep your luck for another roll.")
    return Pledge(player.id, target.id, "strategy" if on_strategy else "broomflying", kind)


def _check_allowed(match: MatchState, new: Pledge) -> None:
    if new.on != new.by and new.kind in (Luck.RETRY, Luck.CANCEL):
        raise Refusal("That works only on your own roll. You can boost or hinder someone else's.")
    if new.on == new.by and new.kind is Luck.HINDER:
        raise Refusal("Name someone else to hinder.")
    kinds = bearing_on(match, new.on, new.roll)
    if kinds and (new.kind in kinds or {*kinds, new.kind} != {Luck.HINDER, Luck.CANCEL}):
        raise Refusal("Only one point of luck can bear on a roll, and this one has it. Keep yours.")


def release(match: MatchState, moment: Moment) -> None:
    """Give back what was pledged on a moment that is no longer open."""
    stars = {each.seat for each in match.open_moments if each is not moment}
    kept = [p for p in match.now.pledges if p.spent or p.roll != "moment" or p.on in stars]
    match.now.pledges = kept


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
    match, fs3 = play.state, play.tables.fs3
    pledged = bearing_on(match, player.id, roll) if player else {}
    if not pledged:
        return fs3.check(play, key, purpose, pool)

    def spend(kind: Luck) -> bool:
        if kind not in pledged or match.seats[pledged[kind].by].luck < 1:
            return False
        pledged[kind].spent = True
        match.seats[pledged[kind].by].luck -= 1
        return True

    if spend(Luck.BOOST):
        pool = pool.plus("luck", fs3.luck_dice)
    if spend(Luck.HINDER) and not spend(Luck.CANCEL):
        pool = pool.plus("luck", -fs3.luck_dice)
    first = fs3.check(play, key, purpose, pool)
    if good_enough(first) or not spend(Luck.RETRY):
        return first
    pledged[Luck.RETRY].tries = tries = [first, fs3.check(play, key, f"{purpose}-retry", pool)]
    return max(tries, key=lambda each: (RANKS[each.level], each.hits))
