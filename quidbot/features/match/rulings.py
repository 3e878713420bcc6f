"""The referee's rulings. Each is public, with its reason, and can be undone."""

from quidbot.core.errors import Refusal
from quidbot.core.state import Control, Ending
from quidbot.core.text import clean, command, mention
from quidbot.core.view import View, say
from quidbot.core.words import find, split
from quidbot.features.common.request import Person, Request
from quidbot.features.match import results, seats
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Status

LONGEST_REASON = 200
_LOCKS = {
    "replaced": "Its fixture has since been opened again or settled by hand. Staff can take that "
    f"back first, with {command('season void')} or {command('season clear')}.",
    "closed": f"Its season is closed. Staff can open it again with {command('season reopen')}.",
}


def read_reason(typed: str) -> str:
    if len(typed) > LONGEST_REASON:
        raise Refusal(f"A reason can be at most {LONGEST_REASON} characters. Shorten it.")
    return clean(typed)


async def announce(match: Match, news: str, reason: str, kind: Kind = Kind.RULING) -> View:
    await match.save(Entry(kind=kind, by=By.REFEREE, announcement=news, reason=read_reason(reason)))
    return say(f"✓ {news}")


def require_unsealed(match: Match) -> None:
    if match.row.status is Status.SEALED:
        raise Refusal("That match is sealed and its seed is public, so it can no longer change.")


async def require_changeable(match: Match) -> None:
    require_unsealed(match)
    if match.state.ending and (why := await matches.lock(match.request.tx, match.id)):
        raise Refusal(_LOCKS[why])


async def correct(
    request: Request, typed: str, reason: str = "", number: int | None = None
) -> View:
    """A typed ruling. A match that has been abandoned here since is not the one that is meant."""
    match = await Match.here(request, number)
    ruling = match.play.game.rulings.get(split(typed.lower())[0])
    unstarted = not match.state.started and (ruling is None or ruling.after_full_time)
    if number is None and (match.row.abandoned or unstarted):
        played = await matches.last_played(request.tx, request.actor.channel)
        if played and match.row.abandoned:
            match = await Match.load(request, played)
        elif played and played.status is Status.FINISHED and ruling:
            raise Refusal(
                f"That could be for match {played.id}, which has finished, or for match "
                f"{match.id}, which has not started. Give the number too."
            )
    return await rule(match, typed, reason)


async def rule(match: Match, typed: str, reason: str = "") -> View:
    """One of the game's own rulings, such as "score home +10"."""
    await match.require_referee("make a ruling")
    await require_changeable(match)
    if match.row.abandoned:
        raise Refusal(f"Match {match.id} was abandoned, so it has no result to correct.")
    game = match.play.game
    if not game.rulings:
        raise Refusal(f"{game.title} has no corrections of its own. Try {command('match undo')}.")
    word, words = split(clean(typed))
    ruling = game.rulings[find(word, game.rulings, f"{game.title} ruling")]
    if match.state.ending and not ruling.after_full_time:
        raise Refusal(f"That match is over. To change it, {command('match undo')} first.")
    return await announce(match, ruling.make(match.play, words), reason)


async def substitute(match: Match, on: str, off: str, reason: str = "") -> View:
    """By seat, since a name could itself hold the word "for"."""
    await match.require_referee("make a substitution")
    joining, leaving = match.state.seat(on), match.state.seat(off)
    return await rule(match, f"substitute {joining.id} for {leaving.id}", reason)


async def set_presence(match: Match, who: str, online: bool, reason: str = "") -> View:
    await match.require_referee("mark a player off-line or back")
    match.require_step()
    seat = match.state.seat(who)
    if online == (seat.control is Control.PERSON):
        raise Refusal(f"{seat.name} is {'on' if online else 'off'}-line already.")
    await seats.require_impartial(match, [seat])
    seat.control, seat.missed = Control.PERSON if online else match.state.cover, 0
    return await announce(match, f"{seat.name} is {'back' if online else 'off-line'}.", reason)


async def give(match: Match, who: str, to: Person, reason: str = "") -> View:
    """For this match only. Who gets the seat is not announced."""
    await match.require_referee("give a character to someone else")
    match.require_step()
    seat = match.state.seat(who)
    await seats.require_impartial(match, [seat])
    seats.hand_over(match, seat, to.human())
    seats.turn_up(seat)
    match.row.clock.ticks.pop(seat.id, None)
    await announce(match, f"{seat.name} has a new player.", reason, Kind.NOTICE)
    return say(f"{mention(to.id)} now plays {seat.name} in this match.")


async def hand_over(match: Match, to: Person, reason: str = "") -> View:
    await match.require_referee("hand the match over")
    require_unsealed(match)
    match.row.referee = to.human()
    await announce(match, "This match has a new referee.", reason, Kind.NOTICE)
    return say(f"{mention(to.id)} now referees this match.")


def why_not_count(match: Match) -> str | None:
    if match.row.practice or match.is_training:
        return f"Match {match.id} is only {'practice' if match.row.practice else 'training'}."
    if match.row.official:
        return f"Match {match.id} is official already."
    return f"Match {match.id} was abandoned." if match.row.abandoned else None


async def require_countable(match: Match) -> None:
    await match.request.require_staff("count a match")
    if cause := why_not_count(match):
        raise Refusal(f"{cause} Nothing was changed.")


async def count(match: Match, reason: str = "") -> View:
    """A referee can change the score, so whoever counts a match takes it over."""
    await require_countable(match)
    match.row.official, match.row.referee = True, match.request.user
    news = f"Match {match.id} is now official, and counts. Staff referee it from here."
    view = await announce(match, news, reason, Kind.NOTICE)
    await results.report(match.request, match.row, match.play)
    return view


async def set_void(match: Match, reason: str | None) -> None:
    """Strike the match out, or with None put it back. The caller has checked that they may."""
    match.row.void = reason
    news = f"Match {match.id} is {'no longer ' * (reason is None)}void."
    amends = match.row.result is not None
    await match.save(
        Entry(
            kind=Kind.NOTICE, by=By.REFEREE, announcement=news, reason=reason or "", amends=amends
        )
    )
    await results.report(match.request, match.row, match.play)


async def set_overruled(request: Request, number: int, overruled: bool) -> None:
    row = await matches.get(request.tx, number)
    if row is None or row.overruled == overruled:
        return
    row.overruled = overruled
    if not row.counts:  # Being void or abandoned, it names no winner as it is.
        await matches.save(request.tx, row)
        return
    news = f"The result of match {number} {'has been replaced' if overruled else 'stands again'}."
    entry = Entry(kind=Kind.NOTICE, by=By.REFEREE, announcement=news, amends=True)
    await (await Match.load(request, row)).save(entry)


def can_forfeit(match: Match) -> bool:
    return len(match.state.sides) == len({seat.side for seat in match.state.seats.values()}) == 2


async def forfeit(match: Match, team: str, reason: str = "") -> View:
    await match.require_referee("declare a forfeit")
    match.require_step()
    if not can_forfeit(match):
        raise Refusal(f"Only a two-sided game can be forfeited. Use {command('referee end')}.")
    match.state.forfeited_by = side = match.state.side(team)
    match.play.finish(Ending.FORFEIT)
    return await announce(match, f"{match.state.sides[side].name} forfeit.", reason)


async def end(match: Match, reason: str = "") -> View:
    """A match that never started has no score to stand, so it is abandoned."""
    await match.require_referee("end the match")
    if not match.state.started:
        return await abandon(match, reason)
    match.require_step()
    match.play.finish(Ending.ENDED)
    return await announce(match, "The match ends as it stands.", reason)


async def abandon(match: Match, reason: str = "") -> View:
    await match.require_referee("abandon the match")
    match.require_step()
    match.play.finish(Ending.ABANDONED)
    return await announce(match, "The match is abandoned.", reason)
