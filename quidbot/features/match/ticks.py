"""Keeping one person's characters apart on the board, while owners are hidden.

Two that are ticked together, or seconds apart, plainly share a player. So an answer counts at once,
but everyone else is shown the second character as they were, until a random time has passed.
"""

from dataclasses import replace
from random import SystemRandom

from quidbot.core.game import AnyPlay
from quidbot.core.text import listed, small
from quidbot.features.common import servers
from quidbot.features.common.durations import HOUR, MINUTE
from quidbot.features.common.servers import Pace
from quidbot.features.match import clock
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import Entry
from quidbot.features.match.store.matches import Tick

GAPS = {Pace.LIVE: (5, 30), Pace.POST: (10 * MINUTE, 3 * HOUR)}
_A_TEAM = 4  # So many seats that nobody owns are a team being covered, and tick together.
_SOMEONE = 0
luck = SystemRandom()  # Not the match's dice, which once sealed would give every gap away.


async def save(match: Match, entry: Entry) -> None:
    """Save a player's own press."""
    mine, since = {*_mine(match), *entry.seats}, match.row.head
    await match.save(entry)
    several = len(mine) > 1 or entry.handed_over  # Whoever takes one seat may take another.
    if not (several and (step := match.play.step) and await _is_secret(match)):
        return
    went_on = clock.shows_everyone(entry, step)
    told = {*entry.seats} if entry.notes or went_on else set()
    match.row.clock.ticks |= dict.fromkeys(told, Tick(at=match.request.now))
    if not went_on:
        earlier = await _after(match, since)
        asked = {*step.waiting} ^ {*(earlier.step or step).waiting}
        moved = {s for s in mine if s in asked or match.state.seats[s] != earlier.state.seats[s]}
        _space_out(match, mine, moved - told, since)
    await match.save_row()


async def mark_done(match: Match) -> None:
    mine, timer = _mine(match), match.row.clock
    if len(mine) > 1 and await _is_secret(match):
        _space_out(match, mine, mine - {*timer.done}, match.row.head)
    timer.done = sorted({*timer.done, *mine})


async def _is_secret(match: Match) -> bool:
    """The characters in a practice match are nobody's own, and at a terminal nobody is watching."""
    if match.row.practice or not match.request.actor.sight:
        return False
    return not (await servers.settings(match.request.tx)).show_owners


def _space_out(match: Match, mine: set[str], moved: set[str], since: int) -> None:
    ticks, now = match.row.clock.ticks, match.request.now
    moved -= match.row.clock.held_back(now).keys()
    groups = [group for group in _groups(match, mine) if group & moved]
    for group in luck.sample(groups, len(groups)):
        gap = luck.uniform(*GAPS[match.row.clock.pace])
        others = [ticks[seat].at for seat in mine - group if seat in ticks]
        too_soon = any(now - gap < at <= now for at in others)
        tick = Tick(at=max(others) + gap if too_soon else now, since=since)
        ticks |= dict.fromkeys(group & moved, tick)


def _groups(match: Match, mine: set[str]) -> list[set[str]]:
    owned = {seat for seat, stored in match.stored.items() if stored.owner or stored.owner_name}
    team = mine - owned if len(mine - owned) >= _A_TEAM else set()
    return [team, *({seat} for seat in sorted(mine - team))]


async def as_shown(match: Match) -> Match:
    """The match as the actor may see it, which is never to be saved."""
    late = match.row.clock.held_back(match.request.now)
    late = {seat: late[seat] for seat in late.keys() - _mine(match)}
    if not late:
        return match
    play, holders, row = match.replay_from(match.state.to_json()), {**match.holders}, match.row
    earlier = {since: await _after(match, since) for since in {t.since for t in late.values()}}
    for seat, tick in late.items():
        was = earlier[tick.since].state
        if was.seats[seat].benched != play.state.seats[seat].benched:
            continue  # A team must keep its seven.
        play.state.seats[seat] = was.seats[seat]
        if play.game.take_back:
            play.game.take_back(play.state, was, seat)
        holders[seat] = _SOMEONE
        if was.seats[seat].person is None:
            del holders[seat]
    timer = row.clock.model_copy(update={"done": [s for s in row.clock.done if s not in late]})
    return replace(match, row=row.model_copy(update={"clock": timer}), play=play, holders=holders)


async def _after(match: Match, entry: int) -> AnyPlay:
    """Before the first entry, nobody had checked in."""
    play = match.replay_from(await entries.state(match.request.tx, match.id, entry or 1))
    for seat in () if entry else play.state.seats.values():
        seat.control = play.state.cover
    return play


async def catch_up(match: Match, seat: str) -> bool:
    """For someone who would answer for a seat. False unless it had only seemed to be waiting."""
    shown = await as_shown(match)
    if seat not in {*shown.require_step().waiting} - {*match.require_step().waiting}:
        return False
    match.row.clock.ticks.pop(seat, None)
    await match.save_row()
    return True


def explanation(match: Match) -> list[str]:
    """For the actor, who would otherwise take the board for stuck."""
    late = match.row.clock.held_back(match.request.now)
    names = listed(seat.name for seat in match.seats_of(match.request.user) if seat.id in late)
    line = f"That counts now. The board shows {names} later, so that nobody links your characters."
    return [small(line)] if names else []


def _mine(match: Match) -> set[str]:
    return {seat for seat, holder in match.holders.items() if holder == match.request.actor.user}
