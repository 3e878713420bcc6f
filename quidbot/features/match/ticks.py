"""Keeping one person's characters apart on the board, while owners are hidden.

Two that are ticked together, or seconds apart, plainly share a player. So an answer counts at once,
but everyone else is shown the second character as they were, until a random time has passed. The
step stays open for as long as the board says that it is waiting for them.
"""

from collections import Counter
from dataclasses import replace
from math import inf
from random import SystemRandom

from quidbot.core.game import AnyPlay
from quidbot.core.state import Seat
from quidbot.core.text import listed, small, when
from quidbot.core.view import Choice, View, say
from quidbot.features.match import clock
from quidbot.features.match.buttons import HURRY
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Tick

_A_TEAM = 4  # So many unowned seats on one side are a team being covered, and tick together.
_SOMEONE = 0
luck = SystemRandom()  # Not the match's dice, which once sealed would give every gap away.


async def save(match: Match, entry: Entry) -> None:
    """Save a player's own press."""
    mine = {*_mine(match), *entry.seats}
    several = len(mine) > 1 or bool(match.handed_over)  # Whoever takes one seat may take another.
    shared = _anyone_plays_several(match)
    if not ((several or shared) and match.play.step and await _is_secret(match)):
        await match.save(entry)
        return
    if several:
        _time_ticks(match, entry, mine)
    # Had only a step that waited for a tick a closing entry, the record would show which did.
    await match.save(entry, closing=not shared)
    if match.row.clock.may_close(match.request.now):
        await go_on(match)


async def mark_done(match: Match) -> None:
    mine, timer = _mine(match), match.row.clock
    if len(mine) > 1 and await _is_secret(match):
        awaited = _awaited(match)
        _space_out(match, mine, mine & awaited, awaited)
    timer.done = sorted({*timer.done, *mine})
    timer.answered = match.waiting.is_over()
    await go_on(match)


async def catch_up(match: Match, *seats: str) -> None:
    for seat in seats:
        match.row.clock.ticks.pop(seat, None)
    await go_on(match)


async def go_on(match: Match) -> None:
    """Close a step that everyone has answered, if the board can show that they have."""
    if match.row.clock.may_close(match.request.now):
        await match.save(Entry(kind=Kind.CLOSE, by=By.PLAYER))
    else:
        await match.save_row()


async def _is_secret(match: Match) -> bool:
    return not match.request.actor.alone and await match.hides_owners()


def _anyone_plays_several(match: Match) -> bool:
    busy = (user for user, seats in Counter(match.holders.values()).items() if seats > 1)
    return any(len(_groups(match, {s.id for s in match.seats_of(user)})) > 1 for user in busy)


def _time_ticks(match: Match, entry: Entry, mine: set[str]) -> None:
    play = match.replay_from(match.saved) if match.saved else _empty(match)
    earlier = replace(match, play=play, holders=match.holders | dict.fromkeys(mine, _SOMEONE))
    moved_on = earlier.step_id != match.step_id
    # A new step's board, or a move's line in the log, shows these whatever is held back.
    plain = {*entry.seats} if moved_on or (entry.kind is Kind.MOVE and match.play.notes) else set()
    match.row.clock.ticks |= dict.fromkeys(plain, Tick(at=match.request.now))
    if not moved_on:
        changed = {seat for seat in mine if _standing(match, seat) != _standing(earlier, seat)}
        _space_out(match, mine, changed - plain, _awaited(earlier))


def _awaited(match: Match) -> set[str]:
    return {seat.id for seat in match.waiting.seats()}


def _standing(match: Match, seat: str) -> tuple[Seat, bool]:
    return match.state.seats[seat], seat in match.require_step().waiting


def _space_out(match: Match, mine: set[str], changed: set[str], awaited: set[str]) -> None:
    timer, now = match.row.clock, match.request.now
    changed -= timer.held_back(now).keys()
    groups = [group for group in _groups(match, mine) if group & changed]
    for group in luck.sample(groups, len(groups)):
        gap = luck.uniform(*clock.TICK_GAPS[timer.pace])
        last = max((timer.ticks[s].at for s in mine - group if s in timer.ticks), default=-inf)
        at = last + gap
        if timer.deadline and at > timer.deadline > now:  # The deadline would show it up.
            at = luck.uniform(max(last, now), timer.deadline)
        for seat in group & changed:
            late = Tick(at=at, since=match.row.head, awaited=seat in awaited)
            timer.ticks[seat] = late if at > now else Tick(at=now)


def _groups(match: Match, mine: set[str]) -> list[set[str]]:
    if mine <= {*match.row.clock.hurried} - {*match.handed_over}:
        return [mine]
    owned = {seat for seat, stored in match.stored.items() if stored.owner or stored.owner_name}
    sides = {seat: match.state.seats[seat].side for seat in mine - owned}
    team = {seat for seat, side in sides.items() if [*sides.values()].count(side) >= _A_TEAM}
    return [*[team] * bool(team), *({seat} for seat in sorted(mine - team))]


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
    done = [seat for seat in row.clock.done if not (seat in late and late[seat].awaited)]
    timer = row.clock.model_copy(update={"done": done})
    return replace(match, row=row.model_copy(update={"clock": timer}), play=play, holders=holders)


async def _after(match: Match, entry: int | None) -> AnyPlay:
    if not entry:
        return _empty(match)
    return match.replay_from(await entries.state(match.request.tx, match.id, entry))


def _empty(match: Match) -> AnyPlay:
    """Its lobby before the first entry, when nobody had checked in."""
    play = match.replay_from(match.state.to_json())
    for seat in play.state.seats.values():
        seat.control = play.state.cover
    return play


def explanation(match: Match) -> list[str]:
    """For the actor, who would otherwise take the board for stuck."""
    late = _own_ticks(match)
    if not late:
        return []
    names = listed(seat.name for seat in match.state.seats.values() if seat.id in late)
    last = when(max(tick.at for tick in late.values()))
    return [small(f"The board catches up with {names} {last}, so nobody links your characters.")]


def shortcut(match: Match) -> list[Choice]:
    """Offered while the step may have to wait for one of the actor's ticks."""
    waits = any(tick.awaited for tick in _own_ticks(match).values())
    return [HURRY("Tick mine at once", match.id, False)] * waits


def explained(match: Match, *lines: str) -> View:
    row = shortcut(match)
    return replace(say(*lines, *explanation(match)), rows=[row] if row else [])


def _own_ticks(match: Match) -> dict[str, Tick]:
    late = match.row.clock.held_back(match.request.now)
    return {seat: late[seat] for seat in late.keys() & _mine(match)}


def _mine(match: Match) -> set[str]:
    return {seat.id for seat in match.seats_of(match.request.actor.user)}
