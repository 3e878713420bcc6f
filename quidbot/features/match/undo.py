"""Undo: an earlier state is added to the history again, and nothing is erased."""

from collections.abc import Mapping
from contextlib import suppress

from quidbot.core.dice import KeyedDice
from quidbot.core.errors import Refusal
from quidbot.core.game import LOBBY, AnyPlay
from quidbot.core.state import Control
from quidbot.core.view import View, say
from quidbot.core.words import split
from quidbot.features.match import opening
from quidbot.features.match.current import Match
from quidbot.features.match.rulings import read_reason, require_changeable
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Status


async def undo(match: Match, reason: str = "") -> View:
    await match.require_referee("undo")
    await require_changeable(match)
    tx, row, target = match.request.tx, match.row, match.last.undo_to
    if target is None:
        raise Refusal("There is nothing to undo yet.")
    if row.status is not Status.OPEN:
        [first] = await entries.after(tx, row.id, most=1)
        await opening.require_room(match.request, row.channel, first.user)
    news = f"Undone: {await describe(match)}"
    restored, mistake, *since = await entries.after(tx, row.id, target - 1)
    earlier = match.replay_from(await entries.state(tx, row.id, target))
    handed_over = {seat: each.number for each in (mistake, *since) for seat in each.handed_over}
    _vacate(earlier, handed_over)
    _keep_people(match, earlier, since, handed_over)
    earlier, kept = _with_later_answers(match, earlier, since, handed_over)
    _keep_people(match, earlier, since, handed_over)  # An old Auto must not outrank a return.
    match.play = earlier
    await match.save(
        Entry(
            kind=Kind.UNDO,
            by=By.REFEREE,
            announcement=news,
            reason=read_reason(reason),
            restored=target,
            kept=kept,
            undo_to=restored.undo_to,
        )
    )
    return say(f"✓ {news}")


def _vacate(earlier: AnyPlay, handed_over: Mapping[str, int]) -> None:
    for seat in earlier.state.seats.values():
        if seat.id in handed_over and earlier.game.vacate:
            earlier.game.vacate(seat)


def _keep_people(
    match: Match, earlier: AnyPlay, since: list[Entry], handed_over: Mapping[str, int]
) -> None:
    """Whoever has taken a seat, come back or stepped away since stays as they are now."""
    acted = {s for e in since if e.kind in (Kind.SEATING, Kind.MOVE) for s in e.seats}
    present = {match.holders[seat] for seat in acted if seat in match.holders}
    for seat in earlier.state.seats.values():
        now = match.state.seats.get(seat.id, seat)
        new_player = seat.id in handed_over or now.person != seat.person
        came_along = now.control is Control.PERSON and match.holders.get(seat.id) in present
        if new_player or came_along or seat.id in acted:
            seat.person, seat.control, seat.missed = now.person, now.control, 0


def _with_later_answers(
    match: Match, earlier: AnyPlay, since: list[Entry], handed_over: Mapping[str, int]
) -> tuple[AnyPlay, list[int]]:
    """Undoing a ruling must not cost players the Styles or standing orders they gave after it."""
    kept = []
    for entry in since:
        verb = earlier.game.verbs.get(split(entry.move)[0])
        seats = [seat for seat in entry.seats if entry.number > handed_over.get(seat, 0)]
        if verb is None or entry.turning or earlier.step is None or not seats:
            continue
        if verb.anytime or entry.step == earlier.step.id:
            trial = _copy(match, earlier)
            with suppress(Refusal):
                for seat in seats:
                    trial.make(trial.state.seat(seat), entry.move)
                earlier = trial
                kept.append(entry.number)
    return earlier, kept


def _copy(match: Match, play: AnyPlay) -> AnyPlay:
    """With its rolls so far, which the record needs."""
    twin = match.replay_from(play.state.to_json())
    assert isinstance(twin.dice, KeyedDice) and isinstance(play.dice, KeyedDice)
    twin.dice.rolls = [*play.dice.rolls]
    return twin


async def describe(match: Match) -> str:
    """What an undo would now take back, as the end of a sentence."""
    target = match.last.undo_to
    assert target is not None
    [mistake] = await match.history(target, 1)
    if mistake.ended and not match.row.abandoned:
        return "full time. The result is withdrawn, and play goes on."
    if mistake.announcement:
        return f"“{mistake.announcement}”"
    if mistake.step == LOBBY.id:
        return "the whistle. The match goes back to its lobby."
    saved = await entries.state(match.request.tx, match.id, target)
    step = match.replay_from(saved).step
    assert step is not None
    help = match.play.game.step_help.get(step.kind)
    name = f"round {mistake.round}'s {help.name if help else step.kind}"
    what = "the last move in" if step.waiting and not step.simultaneous else "the end of"
    return f"{what} {name}. Play goes back there, with the same dice to come."
