"""A match's record, sealing it, and explaining its numbers."""

import json
from datetime import UTC, datetime
from typing import Any

from quidbot.core.dice import seed_hash
from quidbot.core.errors import Refusal
from quidbot.core.text import bold, code, command, plain, small, when
from quidbot.core.view import Download, View, say
from quidbot.core.words import split
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Status

FORMAT = 1
_MOST_EXPLAINED_MOVES = 12


async def document(match: Match) -> dict[str, Any]:
    """Until the match is sealed, it leaves out the seed, the moves and the raw rolls."""
    row, play = match.row, match.play
    sealed = row.status is Status.SEALED
    history = await match.history()
    undone = entries.undone(history)
    hidden = not (await servers.settings(match.request.tx)).show_owners
    unlinked = _unlinked(history, sealed) if hidden else None
    told = [_entry(match, each, each.number in undone, sealed) for each in unlinked or history]
    if unlinked:  # Gaps would count the presses, which are fewer when one speaks for two.
        told = [each | {"number": number} for number, each in enumerate(told, 1)]
    result = row.result and row.result.model_dump(mode="json")
    return {
        "game": row.game,
        "format": FORMAT,
        "match": row.id,
        "status": row.status,
        "official": row.official,
        "void": row.void,
        "overruled": row.overruled,
        "ending": match.state.ending,
        "seed_hash": seed_hash(row.seed),
        "seed": row.seed if sealed else None,
        "result": result and result | {"summary": plain(result["summary"])},
        **play.game.record(play.state, play.tables),
        "history": told,
    }


def _unlinked(history: list[Entry], sealed: bool) -> list[Entry] | None:
    """Where anyone plays several characters, no press says whose it was, by name, time or dice."""
    presses = [entry for entry in history if entry.by is By.PLAYER]
    played = {(entry.user, seat) for entry in (history[0], *presses) for seat in entry.seats}
    history[0].seats = []  # The opener may have entered their own character.
    if len(played) == len({user for user, _ in played}):
        return None
    shown: list[Entry] = []
    unseen: list[Entry] = []
    for entry in history:
        if entry.by is By.PLAYER and not (entry.turning or entry.notes):
            unseen.append(entry)
            continue
        if entry.turning and sealed:  # Until then, they would show which ticks had been held back.
            shown += _pooled(unseen, shown[-1].at)
            entry.rolls = sorted([*(roll for each in unseen for roll in each.rolls), *entry.rolls])
            unseen = []
        entry.seats = [] if entry.by is By.PLAYER else entry.seats
        shown.append(entry)
    return shown + _pooled(unseen, shown[-1].at) * sealed


def _pooled(presses: list[Entry], at: float) -> list[Entry]:
    """One for each character that they spoke for, in an order that says nothing."""
    blank = {"at": at, "seats": [], "rolls": []}
    each = [press.model_copy(update=blank) for press in presses for _ in press.seats or [""]]
    return sorted(each, key=lambda press: (press.kind, press.move))


def _entry(match: Match, entry: Entry, undone: bool, sealed: bool) -> dict[str, Any]:
    public = {
        "number": entry.number,
        "at": datetime.fromtimestamp(entry.at, UTC).isoformat(timespec="seconds"),
        "kind": entry.kind,
        "by": entry.by,
        # Naming players or captains would publish who owns which character.
        "referee": entry.user_name if entry.by is By.REFEREE else None,
        "round": entry.round,
        "step": entry.step,
        "for": [match.state.seats[seat].name for seat in entry.seats if seat in match.state.seats],
        "announcement": plain(entry.announcement),
        "reason": entry.reason,
        "undone": undone,
        "told": [plain(line) for note in entry.notes for line in (note.title, *note.lines) if line],
        "details": [plain(line) for note in entry.notes for line in note.details],
    }
    secret = {"move": entry.move, "rolls": [roll._asdict() for roll in entry.rolls]}
    return public | secret if sealed else public


async def fetch(request: Request, number: int | None = None) -> View:
    return await download(await Match.here(request, number))


async def download(match: Match) -> View:
    content = json.dumps(await document(match), ensure_ascii=False, indent=1).encode()
    if match.row.status is Status.SEALED:
        line = f"Anyone can check its dice with {code('quidbot verify')}."
    else:
        line = "The seed and the players' moves are added once the match is sealed."
    return View(lines=[line], downloads=[Download(f"match-{match.row.id}.json", content)])


async def require_sealable(match: Match) -> None:
    await match.require_referee("seal the match")
    if match.row.status is Status.OPEN:
        raise Refusal(f"Only a finished match can be sealed. {command('referee end')} ends it.")
    if match.row.status is Status.SEALED:
        raise Refusal(f"That match is sealed already. {command('match record')} downloads it.")


async def seal(match: Match) -> View:
    await require_sealable(match)
    await reveal(match, By.REFEREE)
    return say("✓ Sealed. The seed is public, and the result can no longer change.")


async def reveal(match: Match, by: By) -> None:
    """The board shows the seed. A post would interrupt whatever the channel is doing by now."""
    match.row.status = Status.SEALED
    await match.save(Entry(kind=Kind.NOTICE, by=by))


async def explain(match: Match, who: str, round: int | None = None) -> View:
    game, seat = match.play.game, match.state.seat(who)
    if game.explain is None or not match.state.started:
        raise Refusal(
            f"There is nothing to explain here yet. {command('match record')} has the log."
        )
    round, view = game.explain(match.state, match.play.tables, seat, round)
    history = await entries.after(match.request.tx, match.row.id)
    undone = entries.undone(history)
    theirs = [each for each in history if each.round == round and seat.id in each.seats]
    moves = [each for each in theirs if each.number not in undone and _is_disclosed(match, each)]
    # Equal times would show that two characters share a player.
    timed = (await servers.settings(match.request.tx)).show_owners or await match.request.is_staff()
    user, latest = match.request.actor.user, moves[-_MOST_EXPLAINED_MOVES:]
    view.lines += [bold("Moves"), *(_who(each, timed or each.user == user) for each in latest)]
    if not moves:
        view.lines.append(small("None that round, so the defaults or the computer played."))
    return view


def _is_disclosed(match: Match, entry: Entry) -> bool:
    """Standing orders stay secret, and so does anything said in the step that is still open."""
    verb = match.play.game.verbs.get(split(entry.move)[0])
    return verb is not None and not verb.anytime and entry.step != match.step_id


def _who(entry: Entry, timed: bool) -> str:
    referee = f"referee {entry.user_name}" if entry.user_name else "the referee"
    who = {By.PLAYER: "their player", By.CAPTAIN: "their captain"}.get(entry.by, referee)
    return small(f"{code(entry.move)} by {who}" + f", {when(entry.at)}" * timed)
