"""Keeping one person's characters apart on the board, while owners are hidden.

Two that are ticked together, or seconds apart, plainly share a player. So an answer counts at once,
but everyone else is shown the second character as they were, until a random time has passed.
"""

from dataclasses import replace
from random import SystemRandom

from quidbot.core.game import AnyPlay
from quidbot.core.state import Seat
from quidbot.core.text import listed, small
from quidbot.features.match import clock
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import Entry, Kind
from quidbot.features.match.store.matches import Tick

_A_TEAM = 4  # So many seats that nobody owns are a team being covered, and tick together.
_SOMEONE = 0
luck = SystemRandom()  # Not the match's dice, which once sealed would give every gap away.


async def save(match: Match, entry: Entry) -> None:
    """Save a player's own press."""
    mine, since, before = {*_mine(match), *entry.seats}, match.row.head, match.saved
    await match.save(entry)
    several = len(mine) > 1 or entry.handed_over  # Whoever takes one seat may take another.
    if not (several and match.play.step and await _is_secret(match)):
        return
    moved_on = entry.step != match.step_id
    # A new step's board, or a move's line in the log, shows these whatever is held back.
    plain = {*entry.seats} if moved_on or (entry.kind is Kind.MOVE and entry.notes) else set()
    match.row.clock.ticks |= dict.fromkeys(plain, Tick(at=match.request.now))
    if not moved_on:
        earlier = match.replay_from(before) if since else await _after(match, since)
        changed = {seat for seat in mine if _standing(match.play, seat) != _standing(earlier, seat)}
        _space_out(match, mine, changed - plain, since)
    await match.save_row()


def _standing(play: AnyPlay, seat: str) -> tuple[Seat, bool]:
    return play.state.seats[seat], bool(play.step and seat in play.step.waiting)


async def mark_done(match: Match) -> None:
    mine, timer = _mine(match), match.row.clock
    if len(mine) > 1 and await _is_secret(match):
        _space_out(match, mine, mine - {*timer.done}, match.row.head)
    timer.done = sorted({*timer.done, *mine})


async def _is_secret(match: Match) -> bool:
    return not match.request.actor.alone and await match.hides_owners()


def _space_out(match: Match, mine: set[str], changed: set[str], since: int) -> None:
    ticks, now = match.row.clock.ticks, match.request.now
    changed -= match.row.clock.held_back(now).keys()
    groups = [group for group in _groups(match, mine) if group & changed]
    for group in luck.sample(groups, len(groups)):
        gap = luck.uniform(*clock.TICK_GAPS[match.row.clock.pace])
        others = [ticks[seat].at for seat in mine - group if seat in ticks]
        too_soon = any(now - gap < at <= now for at in others)
        tick = Tick(at=max(others) + gap, since=since) if too_soon else Tick(at=now)
        ticks |= dict.fromkeys(group & changed, tick)


def _groups(match: Match, mine: set[str]) -> list[set[str]]:
    owned = {seat for seat, stored in match.stored.items() if stored.owner or stored.owner_name}
    team = mine - owned if len(mine - owned) >= _A_TEAM else set()
    return [team, *({seat} for seat in sorted(mine - team))]


async def as_shown(match: Match) -> Match:
    """The match as the actor may see it, which is never to be saved."""
    late, step = match.row.clock.held_back(match.request.now), match.play.step
    up = step.waiting if step and not step.simultaneous else ()  # All must know whose turn it is.
    late = {seat: late[seat] for seat in late.keys() - _mine(match) - {*up}}
    if not late:
        return match
    play, holders, row = match.replay_from(match.state.to_json()), {**match.holders}, match.row
    earlier = {since: await _after(match, since) for since in {t.since for t in late.values()}}
    for id, tick in late.items():
        seat, was = play.state.seats[id], earlier[tick.since].state.seats[id]
        seat.control, seat.person, seat.missed = was.control, was.person, was.missed
        if play.game.take_back and play.state.started:
            play.game.take_back(play.state, earlier[tick.since].state, id)
        holders[id] = _SOMEONE
        if was.person is None:
            del holders[id]
    timer = row.clock.model_copy(update={"done": [s for s in row.clock.done if s not in late]})
    return replace(match, row=row.model_copy(update={"clock": timer}), play=play, holders=holders)


async def _after(match: Match, entry: int | None) -> AnyPlay:
    """Before the first entry, nobody had checked in."""
    play = match.replay_from(await entries.state(match.request.tx, match.id, entry or 1))
    for seat in () if entry else play.state.seats.values():
        seat.control = play.state.cover
    return play


async def catch_up(match: Match, seat: str) -> None:
    match.row.clock.ticks.pop(seat, None)
    await match.save_row()


def explanation(match: Match) -> list[str]:
    """For the actor, who would otherwise take the board for stuck."""
    late = match.row.clock.held_back(match.request.now)
    names = listed(seat.name for seat in match.seats_of(match.request.user) if seat.id in late)
    line = f"The board catches up with {names} later, so that nobody links your characters."
    return [small(line)] if names else []


def _mine(match: Match) -> set[str]:
    return {seat.id for seat in match.seats_of(match.request.actor.user)}
